infection_nos: {phrases: [infección]}
pneumonia:
  phrases: [neumonía, infección pulmonar]
  examples:
    ingresó por neumonía: present
    sin neumonía: negated
urinary_tract_infection:
  phrases: [infección (urinaria|de orina), infección del tracto urinario]
  exact: [itu]
tuberculosis: {phrases: [tuberculosis, tuberculoso], exact: [tbc]}
influenza: {phrases: [gripe]}
candidiasis: {phrases: [candidiasis, candidemia, muguet, candidosis]}
herpes_zoster: {phrases: [herpes zóster, zóster, culebrilla]}
hiv_infection:
  exact: [vih, sida]
  phrases: [infección (por|) vih, virus de inmunodeficiencia humana]
malaria: {phrases: [malaria, paludismo]}
abscess: {phrases: [absceso, flemón]}
covid_19: {phrases: [enfermedad por coronavirus], exact: [covid, covid 19]}
long_covid: {phrases: [covid persistente]}
common_cold: {phrases: [nasofaringitis, coriza]}
chickenpox: {phrases: [varicela]}
herpes_simplex: {phrases: [herpes (simple|labial|genital|), herpético]}
measles: {phrases: [sarampión]}
cytomegalovirus_infection:
  phrases: [(infección|enfermedad|reactivación) (por|de) (cmv|citomegalovirus)]
mononucleosis: {phrases: [mononucleosis (infecciosa|)]}
roseola: {phrases: [roséola, exantema súbito]}
warts: {phrases: [verruga, condiloma]}
vaccinia_infection: {phrases: [vaccinia generalizada]}
clostridioides_infection: {phrases: [(infección por|) (clostridium|clostridioides|c.) difficile]}
helicobacter_infection: {phrases: [(infección por|) (helicobacter|h.) pylori]}
staphylococcal_infection: {phrases: [infección (estafilocócica|por sarm)]}
skin_infection: {phrases: [infección (cutánea|de partes blandas|de herida)]}
necrotizing_fasciitis: {phrases: [fascitis (necrotizante|necrosante)]}
toxic_shock_syndrome: {phrases: [síndrome (de|del) shock tóxico]}
fungal_infection: {phrases: [infección fúngica, micosis, fungemia]}
aspergillosis: {phrases: [aspergilosis]}
cryptococcosis: {phrases: [criptococosis]}
pneumocystis_infection: {phrases: [neumocistosis]}
mycobacterial_infection: {phrases: [micobacteriosis, becegeítis]}
leprosy: {phrases: [lepra]}
listeriosis: {phrases: [listeriosis]}
legionellosis: {phrases: [legionelosis]}
nocardiosis: {phrases: [nocardiosis]}
brucellosis: {phrases: [brucelosis]}
leptospirosis: {phrases: [leptospirosis]}
syphilis: {phrases: [sífilis, neurosífilis], exact: [lúes]}
gonorrhea: {phrases: [gonorrea]}
lyme_disease: {phrases: [enfermedad de lyme, borreliosis]}
toxoplasmosis: {phrases: [toxoplasmosis]}
leishmaniasis: {phrases: [leishmaniasis, leishmaniosis, kala azar]}
chagas_disease: {phrases: [(enfermedad de|) chagas]}
parasitic_infection: {phrases: [parasitosis]}
scabies: {phrases: [escabiosis], exact: [sarna]}
opportunistic_infection: {phrases: [infección oportunista, sobreinfección]}
viremia: {phrases: [viremia]}
pus: {phrases: [supuración], exact: [pus]}
mumps: {phrases: [paperas]}
rubella: {phrases: [rubéola]}
pertussis: {phrases: [tosferina]}
poliomyelitis:
  phrases: [poliomielitis]
  examples:
    ingresó por poliomielitis: present
    sin poliomielitis: negated
hand_foot_and_mouth_disease: {phrases: [enfermedad (de|) (mano pie boca|boca mano pie), herpangina]}
fifth_disease: {phrases: [eritema infeccioso]}
molluscum: {phrases: [molusco contagioso]}
hpv_infection: {phrases: [infección por (vph|papilomavirus)]}
impetigo: {phrases: [impétigo]}
erysipelas: {phrases: [erisipela]}
furuncle: {phrases: [forúnculo]}
tinea: {phrases: [dermatofitosis], exact: [tiña]}
onychomycosis: {phrases: [onicomicosis]}
mucormycosis: {phrases: [mucormicosis]}
histoplasmosis: {phrases: [histoplasmosis]}
coccidioidomycosis: {phrases: [coccidioidomicosis]}
blastomycosis: {phrases: [blastomicosis]}
actinomycosis: {phrases: [actinomicosis]}
rickettsiosis: {phrases: [rickettsiosis]}
chlamydia_infection: {phrases: [infección por (clamidia|chlamydia)]}
trichomoniasis: {phrases: [tricomoniasis]}
sexually_transmitted_infection: {phrases: [(infección|enfermedad) de transmisión sexual]}
strongyloidiasis: {phrases: [estrongiloidiasis]}
schistosomiasis: {phrases: [esquistosomiasis]}
giardiasis: {phrases: [giardiasis]}
amebiasis: {phrases: [amebiasis]}
cysticercosis: {phrases: [neurocisticercosis, cisticercosis]}
echinococcosis: {phrases: [hidatidosis, quiste hidatídico]}
filariasis: {phrases: [filariasis, oncocercosis]}
head_lice: {phrases: [pediculosis, piojos]}
babesiosis: {phrases: [babesiosis]}
cryptosporidiosis: {phrases: [criptosporidiosis]}
salmonellosis: {phrases: [salmonelosis]}
bk_virus_infection: {phrases: [nefropatía por (virus|) bk]}
