label: Acute kidney injury (KDIGO)
source: KDIGO Clinical Practice Guideline for Acute Kidney Injury, Kidney Int Suppl 2012;2:1
description: >
  Reports seldom date a baseline, so the lowest creatinine that a report gives stands for it, whether
  from before or from recovery, and the 7 days for a rise of 1.5 times are presumed. Level 2 is this
  project's own: a high creatinine with no baseline, or dialysis, in a patient with no known chronic
  kidney disease. A stage is the highest that the report shows, so the true one may be higher.
coded_terms: [Acute kidney injury, Renal failure acute, Renal tubular necrosis, Nephropathy toxic, Tubulointerstitial nephritis, "10069339"]
unconfirmed: The criteria were read in later papers' tables. The coded terms were not checked against MedDRA.

criteria:
  risen_by_half:
    label: creatinine at least 1.5 times its lowest value
    when: >
      creatinine_ratio >= 1.5 and (peak > 1.1 or peak - lowest >= 0.3)
      or creatinine_doubled or creatinine_tripled
    ask: What was the creatinine before the illness, and at its highest?
    answered: creatinine_ratio > 1
    points: 2
  risen_quickly:
    label: creatinine up by 0.3 mg/dL within 48 hours
    when: (creatinine[value = baseline] and creatinine[value - baseline >= 0.3]) within 48 hours
    ask: What was the creatinine before the illness, and at its highest?
    answered: creatinine_ratio > 1
    points: 0.5
  little_urine:
    label: urine under 0.5 mL/kg/h for 6 hours
    when: urine_output[value < 0.5 and duration >= 6 hours] or anuria[duration >= 6 hours]
    ask: What was the urine output, and for how long?
    points: 1
  kdigo: risen_by_half or risen_quickly or little_urine
  chronic:
    label: chronic kidney disease
    when: chronic_kidney_disease[present or historical] or dialysis[historical] or renal_failure[historical]
    points: -0.5
  high_creatinine:
    label: creatinine of 2 mg/dL or more, with no chronic kidney disease
    when: creatinine[value >= 2] and not chronic
    ask: What was the creatinine before the illness, and at its highest?
    answered: creatinine
    points: 1
  stated_diagnosis:
    label: acute kidney injury is named
    when: acute_kidney_injury or tubular_necrosis or interstitial_nephritis
    points: 2
  new_dialysis:
    label: renal replacement was begun
    when: >
      dialysis[present] and not dialysis[historical] and not chronic_kidney_failure[present or historical]
      and (dialysis_begun or kidney_shorthand or stated_diagnosis or kdigo or renal_failure or kidney_injury or oliguria or anuria or raised_creatinine)
    ask: Was dialysis needed?
    points: 1.5
  denied:
    label: an acute injury is denied
    when: acute_kidney_injury[negated or withdrawn] and not acute_kidney_injury

quantities:
  peak: highest value of creatinine
  lowest: lowest value of creatinine[present or uncertain or historical]
  creatinine_ratio: peak / lowest

grades:
  stage:
    3: >
      new_dialysis or creatinine_tripled or kdigo and (creatinine_ratio >= 3 or peak >= 4 or age < 18 years and egfr[value < 35])
      or urine_output[value < 0.3 and duration >= 24 hours] or anuria[duration >= 12 hours]
    2: creatinine_doubled or kdigo and creatinine_ratio >= 2 or urine_output[value < 0.5 and duration >= 12 hours]
    1: kdigo

levels:
  1: {name: KDIGO criteria met, when: kdigo}
  2: {name: likely, when: high_creatinine or new_dialysis}
  4: {name: stated, when: stated_diagnosis or renal_failure or kidney_injury}

flag:
  stated:
    label: Acute kidney injury is named, and not withdrawn
    when: stated_diagnosis
  measured:
    label: A rise in creatinine, or too little urine
    when: kdigo or new_dialysis
    unless: denied or chronic_kidney_failure[present or historical]
  high_value:
    label: A high creatinine
    when: high_creatinine
    unless: denied
  impaired:
    label: Kidney failure or impairment that is not said to be chronic
    when: renal_failure or kidney_injury or anuria or oliguria and raised_creatinine
    unless: denied or chronic and not raised_creatinine
  filtration:
    label: A filtration rate that has fallen by a quarter, or with no value given
    when: low_egfr and not egfr or lowest value of egfr < 60 and lowest value of egfr <= 0.75 x first value of egfr
    unless: denied or chronic_kidney_failure[present or historical]
  abbreviated:
    label: ARF or AIN, with nothing to say that it is of the lungs
    when: kidney_shorthand
    unless: denied or (respiratory_failure or hypoxia or pneumonia) and not raised_creatinine
  raised:
    label: A raised creatinine with no value, or of 1.5 mg/dL or more with no other to compare
    when: (raised_creatinine or abnormal_kidney_tests) and not creatinine or peak >= 1.5 and peak = lowest
    unless: denied or chronic

examples:
  - {text: Creatinine rose from 0.9 to 1.2 mg/dL by the next day., flagged: yes, level: 1, grades: {stage: 1}}
  - {text: Creatinine 1.7 (baseline 1.0)., level: 1, grades: {stage: 1}}
  - {text: "Creatinine 171 µmol/L, up from 78.", level: 1, grades: {stage: 2}}
  - {text: Serum creatinine had doubled., level: 1, grades: {stage: 2}}
  - {text: Urine output fell to 0.4 mL/kg/h for 14 hours., level: 1, grades: {stage: 2}}
  - {text: Creatinine had gone from 0.8 to 2.5., level: 1, grades: {stage: 3}}
  - {text: Known CKD. Creatinine rose from 3.0 to 4.6., level: 1, grades: {stage: 3}}
  - {text: "Acute renal failure, and hemodialysis was begun.", level: 2, grades: {stage: 3}}
  - {text: Creatinine was 388 µmol/L., flagged: yes, level: 2, grades: {stage: none}}
  - {text: Contrast-induced acute kidney injury., flagged: yes, level: 4}
  - {text: An elevated creatinine was found., flagged: yes, level: none}
  - {text: Creatinine 1.8 after a week of vancomycin., flagged: yes, level: none}
  - {text: Creatinine 0.9 on 1/10/2023 and creatinine 1.2 on 6/10/2023., flagged: no}
  - {text: "Long-standing CKD, creatinine 2.1. There is no acute kidney injury.", flagged: no, level: none}
  - {text: Has ESRD and attends hemodialysis. Creatinine 7.2., flagged: no}
  - {text: "Has ESRD. Now acute on chronic renal failure.", flagged: yes}
  - {text: eGFR fell from 75 to 22 within a week., flagged: yes}
  - {text: eGFR 52 and then 49., flagged: no}
  - {text: She needed emergency dialysis., flagged: yes, level: 2, grades: {stage: 3}}
  - {text: Creatinine increased by 0.6 mg/dL., flagged: yes}
  - {text: ARF after acyclovir., flagged: yes}
  - {text: Pneumonia and ARF., flagged: no}
  - {text: "Creatinina de 3,4 mg/dl (basal 0,9).", language: es, level: 1, grades: {stage: 3}}
  - {text: Fracaso renal agudo por AINE., language: es, flagged: yes, level: 4}
  - {text: Insuficiencia renal crónica en hemodiálisis., language: es, flagged: no}
