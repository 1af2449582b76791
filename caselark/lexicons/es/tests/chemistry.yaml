serum_potassium:
  exact: [potasio (sérico|), potasemia, kaliemia, k +, k <number>]
  examples: {"potasio 6,8 mEq/L": 6.8}
serum_sodium:
  exact: [sodio (sérico|), natremia, na +, na <number>]
  examples: {natremia de 118 mmol/L: 118}
serum_calcium:
  exact: [calcio (sérico|corregido|total|), calcemia]
  examples: {"calcio corregido 13,6 mg/dL": 13.6}
blood_glucose:
  exact: [glucosa, (glucemia|glicemia) (capilar|)]
  examples: {glucemia capilar de 38 mg/dL: 38}
other_glucose:
  exact: [glucosa en (lcr|orina), glucorraquia]
hemoglobin:
  exact: [hemoglobina, hb]
  examples: {"Hb 6,9 g/dL": 6.9}
other_hemoglobin:
  exact: [hemoglobina (glicosilada|glucosilada|glicada|corpuscular), hb a1c]
lipase:
  exact: [lipasa]
  examples: {lipasa 2400 U/L: 2400}
