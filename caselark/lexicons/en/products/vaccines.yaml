vaccine:
  general: yes
  vaccine: yes
  atc: J07
  phrases: [vaccine, vaccination, immunization, immunisation]
influenza_vaccine:
  member_of: vaccine
  atc: J07BB
  phrases: [(flu|influenza) (vaccine|vaccination|shot|jab), fluzone, fluarix]
covid_19_vaccine:
  member_of: vaccine
  atc: J07BN
  phrases: [(covid|covid 19|pfizer|moderna) (vaccine|vaccination|shot), comirnaty, spikevax,
    vaxzevria]
mmr_vaccine: {member_of: vaccine, atc: J07BD52, phrases: [mmr vaccine, mmr]}
pertussis_vaccine:
  member_of: vaccine
  atc: J07AJ52
  phrases: [pertussis vaccine, (dtap|tdap|dtp) (vaccine|)]
tetanus_vaccine: {member_of: vaccine, atc: J07AM, phrases: [tetanus vaccine, tetanus (toxoid|shot)]}
hepatitis_b_vaccine: {member_of: vaccine, atc: J07BC01, phrases: [hepatitis b vaccine, engerix]}
hpv_vaccine: {member_of: vaccine, atc: J07BM, phrases: [hpv vaccine, gardasil, cervarix]}
pneumococcal_vaccine:
  member_of: vaccine
  atc: J07AL
  phrases: [pneumococcal vaccine, prevnar, pneumovax]
zoster_vaccine:
  member_of: vaccine
  atc: J07BK
  phrases: [zoster vaccine, shingles vaccine, shingrix, zostavax]
rotavirus_vaccine: {member_of: vaccine, atc: J07BH, phrases: [rotavirus vaccine, rotarix, rotateq]}
yellow_fever_vaccine: {member_of: vaccine, atc: J07BL01, phrases: [yellow fever vaccine]}
immunoglobulin: {atc: J06BA, phrases: [immunoglobulin, ivig]}
