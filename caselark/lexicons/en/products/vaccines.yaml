# Vaccines, by disease, abbreviation and brand.

vaccine:
  vaccine: yes
  atc: J07
  general: yes
  phrases: [vaccine, vaccination, immunization, immunisation, vaccines, vaccinations,
    immunizations, immunisations, vax, vacc, vaxx, toxoid, toxoids]
influenza_vaccine:
  atc: J07BB
  member_of: vaccine
  phrases: [(flu|influenza) (vaccine|vaccination|shot|jab), fluzone, fluarix,
    (flu|influenza) (vaccines|vaccinations|shots|jabs|vax),
    (flu|influenza) (vacc|vac|immunization|immunisation|injection|virus vaccine), flushot, fluvax,
    (h1n1|swine flu) (vaccine|vaccination|shot|vax), fluzone (high dose|hd|quadrivalent), flulaval,
    fluvirin, afluria, flublok, flushield, flu shield, fluogen, flu imune, agriflu, fluad,
    flucelvax, vaxigrip, influvac, pandemrix, focetria, efluelda]
live_influenza_vaccine:
  atc: J07BB03
  member_of: influenza_vaccine
  phrases: [laiv, (nasal|intranasal|live|live attenuated) (flu|influenza) (vaccine|spray),
    flu mist, flumist, fluenz]
covid_19_vaccine:
  atc: J07BN
  member_of: vaccine
  phrases: [(covid|covid 19|pfizer|moderna) (vaccine|vaccination|shot), comirnaty, spikevax,
    vaxzevria, (covid|covid 19|pfizer|moderna) (vaccines|vaccinations|shots|vax),
    (covid|covid 19|pfizer|moderna) (jab|booster|injection|immunization),
    (coronavirus|corona|sars cov 2) (vaccine|vaccines|vaccination|vax|shot|immunization),
    (mrna|covid 19 mrna|mrna covid 19) (vaccine|vaccines|vaccination|vax|shot|immunization),
    (pfizer biontech|biontech|pfizer / biontech) (covid|covid 19) (vaccine|vaccination|shot|),
    (moderna|janssen|j&j) (covid|covid 19) (vaccine|vaccination|shot|),
    johnson & johnson (covid|covid 19) (vaccine|vaccination|shot|),
    (johnson and johnson|astrazeneca) (covid|covid 19) (vaccine|vaccination|shot|),
    (astra zeneca|novavax|pfizer) (covid|covid 19) (vaccine|vaccination|shot|),
    (pfizer biontech|biontech|janssen|j&j) (vaccine|vaccines|vaccination|vax|shot|immunization),
    (johnson & johnson|johnson and johnson) (vaccine|vaccines|vaccination|vax|shot|immunization),
    (astrazeneca|astra zeneca|novavax) (vaccine|vaccines|vaccination|vax|shot|immunization),
    moderna, pfizer (/|) biontech, bnt 162, mnexspike, bnt162b2, tozinameran, mrna 1273,
    elasomeran, ad26.cov2.s, jcovden, chadox1 (ncov 19|), azd1222, covishield, novavax, nuvaxovid,
    nvx cov2373, coronavac, sinovac, sinopharm, covaxin, sputnik v]
covid_19_vaccine_maker:
  atc: J07BN
  ambiguous: yes
  member_of: covid_19_vaccine
  phrases: [j&j, johnson (&|and) johnson, pfizer, janssen, astrazeneca, astra zeneca, biontech]
mmr_vaccine:
  atc: J07BD52
  member_of: vaccine
  phrases: [mmr vaccine, mmr, mmr (ii|2|vaccination|vax|shot|immunization), mmrii, m m r (ii|),
    "measles (,|/|) mumps (,|/|) (and|&|) rubella (vaccine|vaccination|virus vaccine)",
    "measles (,|/|) mumps (,|/|) (and|&|) rubella (vax|shot|immunization|)", priorix]
mmrv_vaccine: {atc: J07BD54, member_of: vaccine, phrases: [mmrv (vaccine|), proquad, priorix tetra]}
measles_vaccine:
  atc: J07BD
  member_of: vaccine
  phrases: [(measles|measles rubella) (virus|) (vaccine|vaccines|vaccination|vax|shot|immunization),
    (measles and rubella|rubeola) (virus|) (vaccine|vaccines|vaccination|vax|shot|immunization),
    attenuvax, m r vax]
mumps_vaccine:
  atc: J07BE01
  member_of: vaccine
  phrases: [mumps (virus|) (vaccine|vaccines|vaccination|vax|shot|immunization), mumpsvax]
rubella_vaccine:
  atc: J07BJ01
  member_of: vaccine
  phrases: [(rubella|german measles) (virus|) (vaccine|vaccines|vaccination|vax|shot|immunization),
    meruvax (ii|)]
varicella_vaccine:
  atc: J07BK01
  member_of: vaccine
  phrases: [(varicella|chickenpox|chicken pox|varicella zoster) (virus|) (vaccine|vaccines|vaccination),
    (varicella|chickenpox|chicken pox|varicella zoster) (virus|) (vax|shot|immunization), varivax,
    varilrix]
zoster_vaccine:
  atc: J07BK
  member_of: vaccine
  phrases: [zoster vaccine, shingles vaccine, shingrix, zostavax,
    (zoster|shingles) (vaccines|vaccination|vax|shot|shots|jab),
    (herpes|recombinant) zoster (vaccine|vaccines|vaccination|vax|shot|immunization), shingrex,
    rzv]
pertussis_vaccine:
  atc: J07AJ52
  member_of: vaccine
  phrases: [pertussis vaccine, (dtap|tdap|dtp) (vaccine|),
    (pertussis|whooping cough) (vaccines|vaccination|vax|shot|immunization),
    whooping cough vaccine, dpt (vaccine|shot|), (dtap|tdap|dtp) (vaccination|vax|shot|booster),
    dtwp, dtpa, tdp,
    "diphtheria (,|/|) tetanus (,|/|) (and|&|) (acellular|) pertussis (vaccine|vaccination)",
    daptacel, tripedia, acel imune, acelimune, certiva, tri immunol, infanrix, boostrix, adacel]
pertussis_combination_vaccine:
  atc: J07CA
  member_of: pertussis_vaccine
  phrases: [(hexavalent|pentavalent|6 in 1|5 in 1) (vaccine|vaccines|vaccination|vax|shot|immunization),
    (dtap|dtp) ipv (hib|), dtph, pediarix, pentacel, kinrix, quadracel, tetramune, trihibit,
    pediacel, repevax, vaxelis, infanrix (hexa|ipv), hexyon, hexaxim, pentavac, pentaxim, tetraxim]
tetanus_vaccine:
  atc: J07AM
  member_of: vaccine
  phrases: [tetanus vaccine, tetanus (toxoid|shot),
    tetanus (vaccines|vaccination|vax|booster|injection|jab|immunization|shots|toxoids),
    td (vaccine|vaccination|vax|shot|booster), dt (vaccine|vaccination|vax|shot|booster),
    tetanus (/|and|&|) diphtheria (vaccine|toxoid|toxoids|shot|booster),
    diphtheria (/|and|&|) tetanus (vaccine|toxoid|toxoids), diphtheria (vaccine|toxoid), tet tox,
    ttox, tenivac, decavac, tdvax, revaxis]
td_vaccine: {atc: J07AM51, ambiguous: yes, member_of: tetanus_vaccine, phrases: [td, dt]}
polio_vaccine:
  atc: J07BF
  general: yes
  member_of: vaccine
  phrases: [(polio|poliovirus) (vaccine|vaccines|vaccination|vax|shot|immunization),
    (poliomyelitis|polio virus|poliomyelitis virus) (vaccine|vaccines|vaccination),
    (poliomyelitis|polio virus|poliomyelitis virus) (vax|shot|immunization)]
oral_polio_vaccine:
  atc: J07BF
  member_of: polio_vaccine
  phrases: [opv, topv, (oral|live) (polio|poliovirus) (vaccine|vaccination|vax), oral polio,
    sabin vaccine, orimune]
inactivated_polio_vaccine:
  atc: J07BF03
  member_of: polio_vaccine
  phrases: [ipv, eipv, inactivated (polio|poliovirus|poliomyelitis virus) (vaccine|vaccination),
    salk vaccine, ipol, poliovax, imovax polio]
hib_vaccine:
  atc: J07AG
  member_of: vaccine
  phrases: [hib (vaccine|vaccination|vax|shot|),
    (haemophilus|hemophilus) (influenzae|influenza|) (type b|b|) (conjugate|) vaccine, hibv, hbcv,
    hibtiter, hib titer, pedvaxhib, pedvax (hib|), omnihib, prohibit vaccine, acthib, act hib,
    hiberix]
hib_hepatitis_b_vaccine: {atc: J07CA08, member_of: vaccine, phrases: [comvax]}
hepatitis_vaccine:
  atc: J07BC
  general: yes
  member_of: vaccine
  phrases: [(hepatitis|hep) (vaccine|vaccines|vaccination|vaccinations|vax|shot|shots|immunization),
    hepatitis (virus vaccine|series|injection|injections|booster|inoculation|dose|inactivated)]
hepatitis_b_vaccine:
  atc: J07BC01
  member_of: hepatitis_vaccine
  phrases: [hepatitis b vaccine, engerix,
    hepatitis b (vaccines|vaccination|vaccinations|vax|shot|immunization|virus vaccine|series),
    (hep b|hepb|hbv|hb) (vaccine|vaccines|vaccination|vax|vac|vacc|shot|series), recombivax (hb|),
    heptavax, prehevbrio, engerix b, heplisav (b|), hbvaxpro, fendrix]
hepatitis_a_vaccine:
  atc: J07BC02
  member_of: hepatitis_vaccine
  phrases: [(hepatitis A|hep A|hepa) (vaccine|vaccines|vaccination|vax|shot|immunization|virus vaccine),
    hav (vaccine|vaccines|vaccination|vax|shot|immunization), havrix, vaqta, avaxim, epaxal]
hepatitis_a_and_b_vaccine: {atc: J07BC20, member_of: hepatitis_vaccine, phrases: [twinrix, ambirix,
  (hepatitis|hep) A (and|/|&) b (vaccine|vaccines|vaccination|vax|shot)]}
hpv_vaccine:
  atc: J07BM
  member_of: vaccine
  phrases: [hpv vaccine, gardasil, cervarix, hpv (vaccines|vaccination|vax|shot|jab),
    (human|) (papillomavirus|papilloma virus) (vaccine|vaccines|vaccination|vax|shot|immunization),
    cervical cancer (vaccine|jab), gardisil, gardasil 9]
pneumococcal_vaccine:
  atc: J07AL
  member_of: vaccine
  phrases: [pneumococcal vaccine, prevnar, pneumovax,
    pneumococcal (vaccines|vaccination|vax|shot|immunization),
    pneumococcal (conjugate|polysaccharide) vaccine,
    (pneumonia|pneumo|pneumococcus) (vaccine|vaccines|vaccination|vax|shot|immunization),
    prevnar (7|13|20), prevenar (13|20|), pcv (7|10|13|15|20|21), pneumovax 23, ppsv (23|), ppv 23,
    pnu imune, pnuimune, pneumovac, synflorix, vaxneuvance, apexxnar, capvaxive]
meningococcal_vaccine:
  atc: J07AH
  member_of: vaccine
  phrases: [meningococcal (conjugate|polysaccharide|c|acwy|) (vaccine|vaccines|vaccination),
    (meningitis|meningococcus) (conjugate|polysaccharide|c|acwy|) (vaccine|vaccines|vaccination),
    meningococcal (conjugate|polysaccharide|c|acwy|) (vax|shot|immunization),
    (meningitis|meningococcus) (conjugate|polysaccharide|c|acwy|) (vax|shot|immunization), menacwy,
    mcv4, mpsv4, menc, menactra, menomune, menhibrix, penbraya, menveo, menquadfi, nimenrix,
    neisvac (c|), menjugate, meningitec]
meningococcal_b_vaccine:
  atc: J07AH09
  member_of: meningococcal_vaccine
  phrases: [(meningococcal|meningitis|men) b (vaccine|vaccines|vaccination|vax|shot|immunization),
    menb (vaccine|), bexsero, trumenba, 4cmenb]
rotavirus_vaccine:
  atc: J07BH
  member_of: vaccine
  phrases: [rotavirus vaccine, rotarix, rotateq,
    (rotavirus|rota) (vaccines|vaccination|vax|immunization), rota vaccine, rotashield,
    rota shield, rrv tv]
rsv_vaccine:
  atc: J07BX05
  member_of: vaccine
  phrases: [(rsv|respiratory syncytial virus) (vaccine|vaccines|vaccination|vax|shot|immunization),
    arexvy, abrysvo, mresvia]
yellow_fever_vaccine:
  atc: J07BL01
  member_of: vaccine
  phrases: [yellow fever vaccine, yellow fever (vaccines|vaccination|vax|shot|immunization),
    yf (vaccine|vax), stamaril]
typhoid_vaccine:
  atc: J07AP
  member_of: vaccine
  phrases: [(typhoid|typhoid fever) (vaccine|vaccines|vaccination|vax|shot|immunization),
    oral typhoid, ty21a, typhim (vi|), vivotif, typherix]
rabies_vaccine:
  atc: J07BG01
  member_of: vaccine
  phrases: [rabies (vaccine|vaccines|vaccination|vax|shot|immunization), hdcv, pcecv, rabavert,
    imovax (rabies|), rabipur, verorab]
japanese_encephalitis_vaccine:
  atc: J07BA02
  member_of: vaccine
  phrases: [(japanese encephalitis|japanese b encephalitis) (vaccine|vaccines|vaccination),
    (japanese encephalitis|japanese b encephalitis) (vax|shot|immunization),
    (je|jev) (vaccine|vaccines|vaccination|vax|shot|immunization), jevax, ixiaro]
tick_borne_encephalitis_vaccine:
  atc: J07BA01
  member_of: vaccine
  phrases: [(tick borne encephalitis|tbe) (vaccine|vaccines|vaccination|vax|shot|immunization),
    ticovac, fsme immun, encepur]
anthrax_vaccine:
  atc: J07AC01
  member_of: vaccine
  phrases: [anthrax (vaccine adsorbed|series),
    anthrax (vaccine|vaccines|vaccination|vax|shot|immunization), biothrax, cyfendus]
smallpox_vaccine:
  atc: J07BX01
  member_of: vaccine
  phrases: [(smallpox|small pox|vaccinia|monkeypox|mpox) (vaccine|vaccines|vaccination),
    (smallpox|small pox|vaccinia|monkeypox|mpox) (vax|shot|immunization), dryvax, acam 2000,
    jynneos, imvanex, imvamune]
bcg_vaccine:
  atc: J07AN01
  member_of: vaccine
  phrases: [bcg (vaccine|vaccination|), (bacillus|bacille) calmette (et|) guerin,
    (tuberculosis|tb) vaccine, oncotice]
cholera_vaccine:
  atc: J07AE
  member_of: vaccine
  phrases: [cholera (vaccine|vaccines|vaccination|vax|shot|immunization), vaxchora, dukoral]
lyme_vaccine:
  member_of: vaccine
  phrases: [lyme (disease|) (vaccine|vaccines|vaccination|vax|shot|immunization), lymerix]
plague_vaccine:
  atc: J07AK01
  member_of: vaccine
  phrases: [plague (vaccine|vaccines|vaccination|vax|shot|immunization)]
adenovirus_vaccine:
  member_of: vaccine
  phrases: [adenovirus (vaccine|vaccines|vaccination|vax|shot|immunization)]
dengue_vaccine:
  atc: J07BX04
  member_of: vaccine
  phrases: [dengue (vaccine|vaccines|vaccination|vax|shot|immunization), dengvaxia, qdenga]
chikungunya_vaccine:
  member_of: vaccine
  phrases: [chikungunya (vaccine|vaccines|vaccination|vax|shot|immunization), ixchiq, vimkunya]
ebola_vaccine:
  atc: J07BX02
  member_of: vaccine
  phrases: [ebola (vaccine|vaccines|vaccination|vax|shot|immunization), ervebo]
malaria_vaccine:
  atc: J07XA01
  member_of: vaccine
  phrases: [malaria (vaccine|vaccines|vaccination|vax|shot|immunization), mosquirix]
