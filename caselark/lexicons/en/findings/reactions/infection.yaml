# Infections.

infection_nos: {underlying: yes, system: infection, phrases: [infection]}
pneumonia:
  system: infection
  means: [pneumonia, infection]
  phrases: [pneumonia, bronchopneumonia, pnuemonia, lung infection]
  exact: [pna]
  examples:
    admitted with pneumonia: present
    no pneumonia: negated
urinary_tract_infection:
  underlying: yes
  system: infection
  means: [urinary_tract_infection, infection]
  phrases: [urinary tract infection, (urine|urinary) infection]
  exact: [uti]
tuberculosis:
  underlying: yes
  system: infection
  phrases: [tuberculosis, tuberculous]
  exact: [ltbi]
influenza: {underlying: yes, system: infection, phrases: [influenza], exact: [flu]}
candidiasis:
  system: infection
  phrases: [candidiasis, thrush, candidosis, candidemia, candidaemia, moniliasis,
    (yeast|candida|candidal) infection]
herpes_zoster: {system: infection, phrases: [herpes zoster, shingles, zoster]}
hiv_infection:
  underlying: yes
  system: infection
  phrases: [hiv infection, (human immunodeficiency virus|hiv 1) (infection|),
    acquired (immunodeficiency|immune deficiency) syndrome, hiv (/|) aids]
malaria: {underlying: yes, system: infection, phrases: [malaria]}
abscess: {system: infection, phrases: [abscess, abcess, absess, phlegmon]}
covid_19:
  system: infection
  phrases: [(covid|covid 19|coronavirus|sars cov 2) disease]
  exact: [covid, covid 19]
long_covid:
  system: infection
  phrases: [long covid, post covid (syndrome|condition), long haul covid]
common_cold:
  underlying: yes
  system: infection
  phrases: [common cold, head cold, coryza]
  exact: [nasopharyngitis]
chickenpox:
  system: infection
  phrases: [chickenpox, chicken pox, chix pox, varicella (infection|disease|lesion)]
herpes_simplex:
  system: infection
  phrases: [herpes simplex, herpes, cold sore, herpetic, eczema herpeticum]
measles: {system: infection, exact: [measles]}
cytomegalovirus_infection:
  system: infection
  phrases: [(cmv|cytomegalovirus) (infection|disease|reactivation|viremia|viraemia)]
mononucleosis:
  system: infection
  phrases: [mononucleosis, glandular fever,
    (ebv|epstein barr|epstein barr virus) (infection|reactivation)]
roseola: {system: infection, phrases: [roseola, exanthem subitum]}
warts: {system: infection, phrases: [verruca, condyloma], exact: [wart, warts]}
vaccinia_infection:
  system: infection
  phrases: [(generalized|generalised|progressive|ocular) vaccinia, eczema vaccinatum,
    autoinoculation, auto inoculation]
clostridioides_infection:
  system: infection
  phrases: [(clostridium|clostridioides|c|c.) (difficile|diff) (infection|)]
  exact: [cdiff]
helicobacter_infection:
  underlying: yes
  system: infection
  phrases: [(helicobacter|h|h.) pylori (infection|)]
staphylococcal_infection:
  underlying: yes
  system: infection
  phrases: [(staph|staphylococcal|mrsa|staphylococcus aureus) infection]
skin_infection:
  system: infection
  phrases: [skin infection, (wound|soft tissue|surgical site) infection]
necrotizing_fasciitis:
  system: infection
  phrases: [necrotizing fasciitis, necrotising fasciitis, flesh eating]
toxic_shock_syndrome: {system: infection, phrases: [toxic shock syndrome]}
fungal_infection: {system: infection, phrases: [fungal infection, mycosis, fungemia, fungaemia]}
aspergillosis: {system: infection, phrases: [aspergillosis, aspergilloma]}
cryptococcosis: {system: infection, phrases: [cryptococcosis]}
pneumocystis_infection:
  system: infection
  phrases: [pneumocystosis, pneumocystis (jirovecii|jiroveci|carinii|) infection]
mycobacterial_infection:
  underlying: yes
  system: infection
  phrases: [mycobacterial infection, mycobacteriosis, mycobacterium avium (complex|) (infection|)]
  exact: [bcgitis, bcgosis]
leprosy: {underlying: yes, system: infection, phrases: [leprosy, (hansen's|hansen) disease]}
listeriosis: {system: infection, phrases: [listeriosis, listeria infection]}
legionellosis: {system: infection, phrases: [legionellosis, legionnaires disease]}
nocardiosis: {system: infection, phrases: [nocardiosis]}
brucellosis: {system: infection, phrases: [brucellosis]}
leptospirosis: {system: infection, phrases: [leptospirosis]}
syphilis: {system: infection, phrases: [syphilis, neurosyphilis]}
gonorrhea: {system: infection, phrases: [gonorrhea, gonorrhoea]}
lyme_disease:
  system: infection
  phrases: [lyme disease, borreliosis, neuroborreliosis, erythema migrans]
toxoplasmosis: {system: infection, phrases: [toxoplasmosis]}
leishmaniasis: {system: infection, phrases: [leishmaniasis, kala azar]}
chagas_disease: {underlying: yes, system: infection, phrases: [chagas (disease|), trypanosomiasis]}
parasitic_infection: {system: infection, phrases: [parasitic infection, parasitosis, pinworm]}
scabies: {system: infection, exact: [scabies]}
opportunistic_infection:
  system: infection
  phrases: [opportunistic infection, superinfection, secondary infection]
viremia: {system: infection, phrases: [viremia, viraemia]}
pus: {system: infection, phrases: [purulent (drainage|discharge)], exact: [pus, suppuration]}
mumps: {system: infection, exact: [mumps]}
rubella: {system: infection, phrases: [rubella, german measles]}
pertussis: {system: infection, phrases: [pertussis (infection|disease)]}
poliomyelitis:
  system: infection
  phrases: [poliomyelitis]
  examples:
    admitted with poliomyelitis: present
    no poliomyelitis: negated
hand_foot_and_mouth_disease:
  system: infection
  phrases: [hand foot and mouth (disease|), herpangina]
fifth_disease:
  system: infection
  phrases: [fifth disease, erythema infectiosum, parvovirus infection]
molluscum: {system: infection, phrases: [molluscum (contagiosum|)]}
hpv_infection: {system: infection, phrases: [hpv infection, papillomavirus infection]}
impetigo: {system: infection, phrases: [impetigo, ecthyma]}
erysipelas: {system: infection, phrases: [erysipelas]}
furuncle: {system: infection, phrases: [furuncle, furunculosis, carbuncle], exact: [boils]}
tinea: {system: infection, phrases: [tinea, ringworm, (athlete's|athlete) foot, dermatophytosis]}
onychomycosis: {underlying: yes, system: infection, phrases: [onychomycosis, nail fungus]}
mucormycosis: {system: infection, phrases: [mucormycosis, zygomycosis]}
histoplasmosis: {system: infection, phrases: [histoplasmosis]}
coccidioidomycosis: {system: infection, phrases: [coccidioidomycosis]}
blastomycosis: {system: infection, phrases: [blastomycosis]}
actinomycosis: {system: infection, phrases: [actinomycosis]}
rickettsiosis: {system: infection, phrases: [rickettsiosis]}
chlamydia_infection: {system: infection, phrases: [chlamydia infection]}
trichomoniasis: {system: infection, phrases: [trichomoniasis]}
sexually_transmitted_infection:
  system: infection
  phrases: [sexually transmitted (infection|disease)]
strongyloidiasis:
  system: infection
  phrases: [strongyloidiasis, strongyloides (infection|hyperinfection)]
schistosomiasis: {system: infection, phrases: [schistosomiasis]}
giardiasis: {system: infection, phrases: [giardiasis]}
amebiasis: {system: infection, phrases: [amebiasis, amoebiasis]}
cysticercosis: {system: infection, phrases: [cysticercosis, neurocysticercosis]}
echinococcosis: {system: infection, phrases: [echinococcosis, hydatid (disease|cyst)]}
filariasis: {system: infection, phrases: [filariasis, onchocerciasis]}
head_lice: {system: infection, phrases: [head lice, pediculosis]}
babesiosis: {system: infection, phrases: [babesiosis]}
cryptosporidiosis: {system: infection, phrases: [cryptosporidiosis]}
salmonellosis: {system: infection, phrases: [salmonellosis]}
bk_virus_infection:
  system: infection
  phrases: [bk virus infection, (bk|polyomavirus|bk virus) (nephropathy|viremia|viraemia)]
