creatinine:
  label: Creatinine in mg/dL
  laboratory: yes
  phrases: [(creatinine|creatinin|creatnine|creatininemia|creatininaemia)]
  exact: [creat, creat., scr, cr]
  # Without a unit, a number from 25 is taken as µmol/L.
  scales:
    - {units: [mg/dl, mg%], between: 0.1 to 24.9, normal: 0.5 to 1.3}
    - {units: [(umol|mumol|micromol|mcmol) /l, mmol/l], between: 15 to 3000, convert: value / 88.4}  # mmol is a common misprint
    - {units: [mg/dl, mg%], between: 24.9 to 60, needs_unit: yes}
    - {units: [mg/l], between: 2 to 400, convert: value / 10, needs_unit: yes}
  examples:
    creatinine 2.9 mg/dL: 2.9
    creatinine rose from 74 to 305 µmol/L: 3.45
    BUN/Cr 45/3.2: 3.2
    BUN/creatinine ratio 22: none
    creatinine clearance 35: none
    urine protein to creatinine was 6.5: none
other_creatinine:
  label: Creatinine that is not that of the blood
  phrases:
    - (creatinine|creat|cr) (clearance|cl|ratio)
    - (urine|urinary) creatinine
    - (urine|urinary) (protein|albumin) (/|:|to) (creatinine|creat|cr)
    - bn / cr
    - / (g|gram|mmol) (creatinine|creat|cr)
    - "(bun|urea|protein|albumin) (/|:|to) (creatinine|creat|cr) (ratio|<number>|: <number>|- <number>)"
egfr:
  label: Glomerular filtration rate in mL/min/1.73 m²
  laboratory: yes
  phrases: [(estimated|) glomerular filtration rate]
  exact: [gfr, egfr]
  scales:
    - {units: [ml/min], between: 2 to 200, normal: 60 to 150}
  examples:
    eGFR 28 mL/min: 28
urine_output:
  label: Urine output in mL/kg/h
  phrases: [(urine|urinary) (output|volume), diuresis]
  exact: [uop]
  scales:
    - {units: [(ml|cc) /kg/ (h|hr|hour)], between: 0 to 1.9, normal: 0.5 to 2, needs_unit: yes}
  examples:
    urine output fell to 0.3 mL/kg/h: 0.3
    urine output 300 mL: none
kidney_tests:
  phrases: [(kidney|renal) (function|) (test|number|value|lab|panel|profile|parameter)]
