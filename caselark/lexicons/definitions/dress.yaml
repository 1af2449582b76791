label: DRESS (RegiSCAR score)
source: Kardaun et al., Br J Dermatol 2007;156:609
description: >
  The levels follow the score, in a report that has a rash or names the diagnosis. As published,
  silence on the height of the fever and on the course each cost a point, so a short report scores
  low, and the flag is wider than the levels. A fever with no reading scores as unknown. An organ
  counts at this project's thresholds: ALT over twice the upper limit, creatinine of 2 mg/dL, or a
  named injury.
coded_terms: [Drug reaction with eosinophilia and systemic symptoms, Drug rash with eosinophilia and systemic symptoms]
unconfirmed: >
  The score was read in later papers' tables. A rash that is called generalised is taken to cover over
  half the body. The coded terms were not checked against MedDRA.

criteria:
  high_fever:
    label: fever of 38.5 °C or more
    when: temperature[value >= 38.5]
    ask: What was the highest temperature?
    answered: temperature or fever[negated] and not fever
  some_eosinophils:
    label: eosinophils of 0.7 × 10^9/L or more
    when: eosinophilia or eosinophils_worked_out >= 0.7 or eosinophil_share[value >= 10]
    ask: What was the highest eosinophil count?
    answered: eosinophils or eosinophil_share
    points: 1
  many_eosinophils:
    label: eosinophils of 1.5 × 10^9/L or more
    when: eosinophils[value >= 1.5] or eosinophils_worked_out >= 1.5 or eosinophil_share[value >= 20]
    ask: What was the highest eosinophil count?
    answered: eosinophils or eosinophil_share
    points: 0.5
  liver:
    when: >
      (alt or ast or liver_enzymes)[multiple > 2] or raised_liver_enzymes and not alt and not ast and not liver_enzymes
      or hepatitis or liver_injury or liver_dysfunction or liver_failure or jaundice
  kidney: acute_kidney_injury or renal_failure or kidney_injury or nephritis or creatinine[value >= 2] and not chronic_kidney_disease[present or historical]
  heart_or_muscle: myocarditis or myopathy or rhabdomyolysis
  an_organ:
    label: an organ is involved
    when: liver or kidney or pneumonitis or heart_or_muscle or pancreatitis
    ask: What did the liver and kidney tests show?
    answered: raised_liver_enzymes[negated] and raised_creatinine[negated]
    points: 1
  two_organs:
    label: a second organ is involved
    when: at least 2 of (liver, kidney, pneumonitis, heart_or_muscle, pancreatitis)
    ask: What did the liver and kidney tests show?
    answered: raised_liver_enzymes[present or negated] and raised_creatinine[present or negated]
  any_rash:
    label: a rash
    when: (rash or erythema)[not injection_site] or dress_syndrome
    ask: Was there a rash?
  wide_rash:
    label: rash on over half the body
    when: skin_area[value > 50] or (rash or erythema)[generalised] and not skin_area
    ask: How much of the body did the rash cover?
    answered: skin_area
    points: 0.5
  nodes:
    label: enlarged nodes at two sites or more
    when: nodes_at_several_sites
    ask: Were lymph nodes enlarged, and at how many sites?
    answered: lymphadenopathy[negated]
    points: 0.5
  lymphocytes:
    label: atypical lymphocytes
    when: atypical_lymphocytes
    ask: Were there atypical lymphocytes?
    points: 0.5
  suggestive_rash:
    label: two of facial oedema, infiltration, purpura and scaling
    when: at least 2 of (face_swelling or eye_swelling, infiltrated_rash, purpura, skin_peeling)
    ask: Was there facial oedema, infiltration, purpura or scaling?
  unlike_rash:
    label: three of those four are denied
    when: at least 3 of (face_swelling[negated], infiltrated_rash[negated], purpura[negated], skin_peeling[negated])
  unlike_biopsy:
    label: a normal skin biopsy
    when: abnormal_skin_biopsy[negated]
  long_course:
    label: 15 days or more to resolve
    when: slow_recovery or (rash or dress_syndrome)[duration >= 15 days]
    ask: Did it take 15 days or more to resolve?
  others_excluded:
    label: three other causes are excluded, and none found
    when: >
      at least 3 of (positive_ana[negated], positive_blood_culture[negated], hepatitis_a[negated], hepatitis_b[negated],
      hepatitis_c[negated], positive_chlamydia[negated], positive_mycoplasma[negated])
    unless: (positive_ana or positive_blood_culture or hepatitis_a or hepatitis_b or hepatitis_c or positive_chlamydia or positive_mycoplasma)[present]
    ask: What did ANA, blood cultures and hepatitis serology show?
  stated_diagnosis:
    when: dress_syndrome
    points: 3

quantities:
  eosinophils_worked_out: highest value of eosinophil_share x highest value of white_count / 100
  regiscar:
    label: RegiSCAR score
    sum:
      not high_fever: -1
      some_eosinophils: 1
      many_eosinophils: 1
      an_organ: 1
      two_organs: 1
      wide_rash: 1
      nodes: 1
      lymphocytes: 1
      suggestive_rash: 1
      unlike_rash: -1
      unlike_biopsy: -1
      not long_course: -1
      others_excluded: 1

levels:
  1: {name: definite, when: any_rash and regiscar >= 6}
  2: {name: probable, when: any_rash and regiscar >= 4}
  3: {name: possible, when: any_rash and regiscar >= 2}
  4: {name: stated, when: stated_diagnosis}

flag:
  stated:
    label: DRESS is named, and not withdrawn
    when: stated_diagnosis
  rash_and_eosinophils:
    label: Rash and eosinophilia, with an organ, or two of fever, nodes, a swollen face and atypical lymphocytes
    when: >
      some_eosinophils and any_rash
      and (an_organ or at least 2 of (fever, lymphadenopathy, face_swelling or eye_swelling, atypical_lymphocytes))
    unless: dress_syndrome[withdrawn]
  scored:
    label: Rash with eosinophilia or atypical lymphocytes, and a score of 2 or more
    when: (some_eosinophils or lymphocytes) and any_rash and regiscar >= 2
    unless: dress_syndrome[withdrawn]

examples:
  - text: >
      Temperature 39.4, an infiltrated rash over 70% of the skin, facial swelling, cervical and inguinal
      nodes. Eosinophils 3.1, atypical lymphocytes, ALT 486, acute kidney injury. ANA, blood cultures
      and the hepatitis panel were negative. Recovery took five weeks.
    flagged: yes
    level: 1
    grades: {regiscar: 9}
  - text: Temp 39.1, a generalised rash and diffuse lymphadenopathy. Eosinophils 2.3, ALT 300, nephritis. Rash for 3 weeks.
    level: 1
    grades: {regiscar: 6}
  - text: Temp 39.1, a generalised rash and diffuse lymphadenopathy. Eosinophils 2.3, ALT 300.
    level: 2
    grades: {regiscar: 4}
  - {text: "Temp 39.1, a generalised rash. 9% eosinophils, WBC 20.0, ALT 300.", level: 3, grades: {regiscar: 3}}
  - {text: "Fever, a generalised rash, eosinophils 2.3 and ALT 300.", level: 3, grades: {regiscar: 2}}
  - {text: "Fever, rash, eosinophilia and swollen glands.", flagged: yes, level: none, grades: {regiscar: -1}}
  - {text: DRESS from allopurinol., flagged: yes, level: 4, grades: {regiscar: -2}}
  - text: Suspected DRESS. No facial swelling, purpura or scaling. The skin biopsy was normal.
    level: 4
    grades: {regiscar: -4}
  - {text: "Eosinophils 1.6. No fever or rash. DRESS was excluded.", flagged: no, level: none}
  - {text: Fever and a rash., flagged: no}
  - text: "Temperatura de 39 °C, exantema generalizado, adenopatías cervicales y axilares, 2.600 eosinófilos/mm3 y GPT 540."
    language: es
    level: 2
    grades: {regiscar: 4}
  - {text: Exantema leve sin eosinofilia., language: es, flagged: no}
