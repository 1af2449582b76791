label: Rhabdomyolysis
source: Stahl et al., J Neurol 2020;267:877; CK grades from CTCAE version 5
description: >
  No formal definition exists. Level 1 is the recommended one: muscle symptoms with a CK over
  1,000 U/L or 5 times the upper limit. Level 2 is such a CK alone. Myoglobinuria or kidney injury
  marks a case severe. A heart injury holds back a CK of up to 5,000 U/L.
coded_terms: [Rhabdomyolysis, Myoglobinuria]
unconfirmed: The source was read only in its abstract. The coded terms were not checked against MedDRA.

criteria:
  high_ck:
    label: CK over 1,000 U/L, or 5 times the upper limit
    when: ck[value > 1000 or multiple > 5] or very_high_ck
    ask: What was the highest creatine kinase?
    answered: ck
    points: 2
  muscle_symptoms:
    label: muscle pain, weakness or dark urine
    when: >
      myalgia or weakness or limb_weakness or (pain or cramps or tenderness)[one_area or generalised] or myopathy or muscle_injury or dark_urine or myoglobinuria
    ask: Was there muscle pain, weakness or swelling?
    points: 1
  from_heart:
    label: the CK may be that of the heart
    when: (myocarditis or heart_attack or troponin_raised) and not ck[value > 5000]
  stated_diagnosis:
    when: rhabdomyolysis
    points: 2
  kidneys:
    label: myoglobinuria or kidney injury
    when: myoglobinuria or acute_kidney_injury or renal_failure or creatinine[value >= 2] and not chronic_kidney_disease[present or historical]
    points: 1

grades:
  CK grade:
    4: ck[multiple > 10]
    3: ck[multiple > 5]
    2: ck[multiple > 2.5]
    1: ck[multiple > 1]
  severity:
    severe: kidneys

levels:
  1: {name: CK with symptoms, when: high_ck and muscle_symptoms}
  2: {name: CK alone, when: high_ck}
  4: {name: stated, when: stated_diagnosis}

flag:
  stated:
    label: Rhabdomyolysis is named, and not withdrawn
    when: stated_diagnosis
  measured:
    label: A high CK
    when: high_ck
    unless: from_heart or rhabdomyolysis[withdrawn]
  unmeasured:
    label: A raised CK of no stated value, with myopathy, muscle damage, or both muscle pain and weakness
    when: (myopathy or muscle_injury or myalgia and (weakness or limb_weakness)) and raised_ck and not ck
    unless: from_heart or rhabdomyolysis[negated or withdrawn]
  pigment:
    label: Myoglobinuria, or dark urine with a raised CK or aching muscles
    when: myoglobinuria or dark_urine and (raised_ck or myalgia and not jaundice and not raised_liver_enzymes and not hepatitis)
    unless: raised_ck[negated] and not raised_ck

examples:
  - text: Thigh pain and weakness. CPK 9,870.
    flagged: yes
    level: 1
    grades: {CK grade: 4, severity: none}
  - text: Myalgia, creatine kinase 95 times the upper limit of normal, and myoglobinuria.
    level: 1
    grades: {CK grade: 4, severity: severe}
  - {text: CK 1400 on a routine test., flagged: yes, level: 2, grades: {CK grade: 3}}
  - {text: "Rhabdomyolysis, now settling. CK 700.", level: 4, grades: {CK grade: 2}}
  - {text: "Rhabdomyolysis, now settling. CK 300.", level: 4, grades: {CK grade: 1}}
  - {text: Muscle aches and cola-coloured urine., flagged: yes, level: none}
  - {text: Muscle aches. CK 350., flagged: no, level: none}
  - {text: "Myocarditis, CK 1200.", flagged: no}
  - {text: "Myocarditis, CK 22,000.", flagged: yes}
  - {text: Severe myopathy with a markedly elevated CK., flagged: yes, level: none}
  - {text: Myopathy with an elevated CK of 420., flagged: no}
  - {text: Mialgias y CPK de 38.900 U/l., language: es, level: 1}
  - {text: Se descartó rabdomiólisis., language: es, flagged: no}
