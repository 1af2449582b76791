vaccine: {phrases: [vacuna, vacunación, vacunas, vacunaciones, inmunización]}
influenza_vaccine:
  phrases: [vacuna (de|contra) gripe, vacuna antigripal,
    vacunación (antigripal|de gripe|contra gripe), vacuna (de|contra) influenza,
    vacuna antiinfluenza, antigripal estacional, chiroflu, chiromas, fluarix, fluzone, fluad,
    flucelvax, vaxigrip, influvac, pandemrix, focetria, efluelda]
live_influenza_vaccine: {phrases: [vacuna antigripal intranasal, flumist, fluenz]}
covid_19_vaccine:
  phrases: [vacuna (de|contra|) (covid|covid 19), comirnaty, spikevax, vaxzevria,
    (vacuna|vacunación) (frente a|frente al|anti) (covid|covid 19|sars cov 2),
    vacuna (de|del|contra) (coronavirus|sars cov 2), vacunación (de|contra|) (covid|covid 19),
    vacuna (de|) (pfizer|moderna|astrazeneca|astra zeneca|janssen|arnm), pfizer (/|) biontech,
    bimervax, cansino, bnt162b2, tozinameran, mrna 1273, elasomeran, ad26.cov2.s, jcovden,
    chadox1 (ncov 19|), azd1222, covishield, novavax, nuvaxovid, nvx cov2373, coronavac, sinovac,
    sinopharm, covaxin, sputnik v]
covid_19_vaccine_maker: {phrases: [moderna, pfizer, janssen, astrazeneca, astra zeneca, biontech]}
mmr_vaccine:
  phrases: [(vacuna|) triple vírica, triple viral, vacuna triple viral, srp, m m rvaxpro, mmr,
    priorix]
mmrv_vaccine: {phrases: [(vacuna|) tetravírica, proquad, priorix tetra]}
measles_vaccine: {phrases: [vacuna (de|del|contra) sarampión, vacuna antisarampionosa]}
mumps_vaccine: {phrases: [vacuna (de|del|contra) (parotiditis|paperas)]}
rubella_vaccine: {phrases: [vacuna (de|del|contra) rubéola]}
varicella_vaccine: {phrases: [vacuna (de|del|contra) varicela, varivax, varilrix]}
zoster_vaccine:
  phrases: [vacuna (del|contra) herpes zóster, shingrix,
    vacuna (de|del|contra) (zóster|culebrilla), zostavax]
pertussis_vaccine:
  phrases: [(vacuna|) (dtpa|dtp), vacuna (de|del|contra) (tosferina|tos ferina), tdap, dtap, dpt,
    triaxis, triple bacteriana, infanrix, boostrix, adacel]
pertussis_combination_vaccine:
  phrases: [(vacuna|) (hexavalente|pentavalente), vaxelis, infanrix (hexa|ipv), hexyon, hexaxim,
    pentavac, pentaxim, tetraxim]
tetanus_vaccine:
  phrases: [vacuna (antitetánica|del tétanos), antitetánica, vacunación antitetánica,
    toxoide tetánico, vacuna contra tétanos, vacuna td, diftavax]
polio_vaccine:
  phrases: [vacuna (de|del|contra) (polio|poliomielitis), (vacuna|) antipoliomielítica]
oral_polio_vaccine: {phrases: [vpo, vacuna sabin]}
inactivated_polio_vaccine: {phrases: [vpi, vacuna salk, imovax polio]}
hib_vaccine:
  phrases: [vacuna (de|del|contra) (hib|haemophilus), vacuna hib, acthib, act hib, hiberix]
hepatitis_vaccine: {phrases: [vacuna (de|del|contra) hepatitis]}
hepatitis_b_vaccine:
  phrases: [vacuna (de|contra) hepatitis b, engerix, vacuna (del|contra|anti) vhb,
    vacuna antihepatitis b, engerix b, heplisav (b|), hbvaxpro, fendrix]
hepatitis_a_vaccine: {phrases: [vacuna (de|contra) hepatitis A, havrix, vaqta, avaxim, epaxal]}
hepatitis_a_and_b_vaccine: {phrases: [twinrix, ambirix]}
hpv_vaccine:
  phrases: [vacuna (del|contra) (vph|papiloma), gardasil, cervarix,
    vacuna (del|contra|frente al) virus del papiloma (humano|), vacuna (vph|frente al vph),
    gardasil 9]
pneumococcal_vaccine:
  phrases: [vacuna antineumocócica, prevenar, vacuna (de|del|contra) (neumococo|neumonía),
    vacuna neumocócica, antineumocócica, prevenar (13|20), pneumovax (23|), vnc (13|20), synflorix,
    vaxneuvance, apexxnar, capvaxive]
meningococcal_vaccine:
  phrases: [vacuna (de|del|contra) (meningococo|meningitis),
    vacuna (antimeningocócica|meningocócica), antimeningocócica, menacwy, menveo, menquadfi,
    nimenrix, neisvac (c|), menjugate, meningitec]
meningococcal_b_vaccine:
  phrases: [vacuna (de|del|contra) (meningococo|meningitis) b, bexsero, trumenba, 4cmenb]
rotavirus_vaccine:
  phrases: [vacuna (del|contra) rotavirus, rotarix, rotateq, vacuna antirrotavirus]
rsv_vaccine:
  phrases: [vacuna (de|del|contra) (vrs|vsr|virus respiratorio sincitial), arexvy, abrysvo,
    mresvia]
yellow_fever_vaccine:
  phrases: [vacuna (de|contra) fiebre amarilla, vacuna antiamarílica, stamaril]
typhoid_vaccine:
  phrases: [vacuna (de|del|contra) fiebre tifoidea, vacuna (antitifoidea|antitífica), typhim (vi|),
    vivotif, typherix]
rabies_vaccine: {phrases: [vacuna (de|del|contra) rabia, vacuna antirrábica, rabipur, verorab]}
japanese_encephalitis_vaccine: {phrases: [vacuna (de|del|contra) encefalitis japonesa, ixiaro]}
tick_borne_encephalitis_vaccine: {phrases: [fsme immun, encepur]}
anthrax_vaccine: {phrases: [vacuna (de|del|contra) (ántrax|carbunco)]}
smallpox_vaccine:
  phrases: [vacuna (de|del|contra) (viruela|viruela del mono|mpox), vacuna antivariólica, jynneos,
    imvanex, imvamune]
bcg_vaccine: {phrases: [(vacuna|) bcg, bacilo de calmette (y|) guérin, oncotice]}
cholera_vaccine: {phrases: [vacuna (de|del|contra) cólera, vaxchora, dukoral]}
dengue_vaccine: {phrases: [vacuna (de|del|contra) dengue, dengvaxia, qdenga]}
chikungunya_vaccine: {phrases: [vacuna (de|del|contra) chikunguña, ixchiq, vimkunya]}
ebola_vaccine: {phrases: [vacuna (de|del|contra) ébola, ervebo]}
malaria_vaccine: {phrases: [vacuna (de|del|contra) malaria, mosquirix]}
