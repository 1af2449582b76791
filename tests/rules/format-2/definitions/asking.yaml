first_signs: cough
criteria:
  hot: {when: fever, ask: "What was the temperature?", answered: "temperature[value < 38]"}
  tissue: {when: myocarditis_in_tissue, ask: "Was there a biopsy?", last_resort: yes}
levels:
  1: cough and (hot or tissue)
flag:
  coughing: cough
examples:
  - {text: Cough and fever., flagged: yes, level: 1}
