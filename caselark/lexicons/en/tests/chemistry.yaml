# Values that products often disturb. A number with a dose's unit is on none of these scales.

serum_potassium:
  label: Potassium in mmol/L
  laboratory: yes
  exact: [(serum|) potassium, serum k, k level, k +, k <number>]
  scales:
    - {units: [(mmol|meq) /l], between: 1 to 11, normal: 3.3 to 5.3, needs_decimals: yes}
  examples:
    potassium 6.8 mmol/L: 6.8
    platelets 38 K, vitamin K 2.5 mg given: none
    takes potassium 10 mEq daily: none
serum_sodium:
  label: Sodium in mmol/L
  laboratory: yes
  exact: [(serum|) sodium, serum na, na +, na <number>]
  scales:
    - {units: [(mmol|meq) /l], between: 95 to 195, normal: 133 to 147}
  examples:
    Na 118: 118
    levothyroxine sodium 125 mcg: none
serum_calcium:
  label: Total calcium in mg/dL
  laboratory: yes
  exact: [(serum|corrected|adjusted|total|) calcium]
  scales:
    - {units: [mg/dl], between: 5.6 to 25, normal: 8 to 10.8, needs_decimals: yes}
    - {units: [mmol/l], between: 1.5 to 5.5, convert: value * 4, needs_unit: yes}
  examples:
    corrected calcium 3.4 mmol/L: 13.6
    calcium 600 mg daily: none
blood_glucose:
  label: Blood glucose in mg/dL
  laboratory: yes
  exact: [(blood|serum|plasma|capillary|fingerstick|) glucose, blood (sugar|sugars), bgl, cbg, fsbg, fsbs]
  after: {spinal_fluid: other_glucose, csf_protein: other_glucose, csf_white_cells: other_glucose}
  scales:
    - {units: [mg/dl], between: 15 to 2000, normal: 60 to 200, whole: yes}
    - {units: [mmol/l], between: 0.5 to 100, convert: value * 18, needs_unit: yes}
    - {between: 0.5 to 40, convert: value * 18, needs_decimals: yes}
  examples:
    blood sugar 38: 38
    glucose 2.1 mmol/L: 37.8
    CSF glucose 45: none
    "CSF: protein 64, glucose 45": none
    glucose 50% was given: none
other_glucose:
  label: Glucose that is not that of the blood
  laboratory: yes
  exact: [(urine|urinary) glucose, glucose in (csf|urine)]
hemoglobin:
  label: Haemoglobin in g/dL
  laboratory: yes
  exact: [hemoglobin, haemoglobin, hgb, hb <number>]
  scales:
    - {units: [(g|gm) /dl, g%], between: 2 to 24, normal: 11 to 18}
    - {units: [g/l], between: 30 to 240, convert: value / 10}
  examples:
    Hgb 6.9 g/dL: 6.9
    haemoglobin fell to 74 g/L: 7.4
    hemoglobin A1c 7.2: none
other_hemoglobin:
  label: Haemoglobin that says nothing of anaemia
  laboratory: yes
  exact:
    - (hemoglobin|haemoglobin|hgb|hb) (a1c|a1|a2|f|s)
    - (glycated|glycosylated|mean cell|mean corpuscular|free) (hemoglobin|haemoglobin|hgb) (concentration|)
lipase:
  label: Lipase in U/L, whose limit varies much by assay
  laboratory: yes
  exact: [lipase]
  scales:
    - {units: [(u|iu|units) /l], between: 5 to 100000, normal: 10 to 300}
  examples:
    "lipase 2,400": 2400
