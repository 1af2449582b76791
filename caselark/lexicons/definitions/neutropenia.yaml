label: Neutropenia and agranulocytosis
source: CTCAE version 5; agranulocytosis as in Andrès and Maloisel, Curr Opin Hematol 2008
description: >
  Level 1 is a neutrophil count under 1.5 × 10^9/L. Level 2 is such a count as worked out from the
  white count and the share of neutrophils, or a white count that is itself so low. Grade 4, under
  0.5, is agranulocytosis. CTCAE version 6 moves each grade down by one. Chemotherapy holds back nothing.
coded_terms: [Neutropenia, Febrile neutropenia, Agranulocytosis, Neutropenic sepsis, Granulocytopenia, Neutrophil count decreased]
unconfirmed: The grades were read in reprinted tables. The coded terms were not checked against MedDRA.

criteria:
  counted:
    label: neutrophils under 1.5 × 10^9/L
    when: (neutrophils or any_neutrophils)[value < 1.5]
    ask: What was the lowest neutrophil count?
    answered: neutrophils or any_neutrophils
    points: 2
  worked_out:
    label: a white count that leaves under 1.5 × 10^9/L neutrophils
    when: estimate < 1.5 and not neutrophils and not any_neutrophils
    unless: (spinal_fluid or csf_protein or csf_white_cells or pleocytosis or meningitis or other_fluid) and not leukopenia
    ask: What was the lowest neutrophil count?
    answered: neutrophils or any_neutrophils
    points: 1
  stated_diagnosis:
    when: neutropenia or agranulocytosis
    points: 1
  febrile:
    label: fever
    when: temperature[value >= 38] or fever and not temperature
    points: 1

quantities:
  estimate: lowest value of white_count x lowest value of neutrophil_share / 100 otherwise lowest value of white_count
  nadir: lowest value of neutrophils otherwise lowest value of any_neutrophils otherwise estimate

grades:
  grade:
    4 (agranulocytosis): (neutrophils or any_neutrophils)[value < 0.5] or worked_out and estimate < 0.5
    3: (neutrophils or any_neutrophils)[value < 1] or worked_out and estimate < 1
    2: counted or worked_out
  course:
    febrile: febrile and (nadir < 1 or stated_diagnosis and not counted)

levels:
  1: {name: counted, when: counted}
  2: {name: worked out, when: worked_out}
  4: {name: stated, when: stated_diagnosis}

flag:
  stated:
    label: Neutropenia is named or counted
    when: stated_diagnosis
  low_white_count:
    label: A white count that leaves too few neutrophils
    when: worked_out
  called_low:
    label: Low neutrophils, with no number
    when: low_neutrophils and not neutrophils and not any_neutrophils and not neutrophil_share

examples:
  - {text: Her neutrophils dropped., flagged: yes, level: none}
  - {text: ANC 1300 at a routine check., flagged: yes, level: 1, grades: {grade: 2, course: none}}
  - {text: Neutrophils 0.7 x 10^9/L. No fever., level: 1, grades: {grade: 3, course: none}}
  - {text: "T 101.9, ANC 180.", level: 1, grades: {grade: 4 (agranulocytosis), course: febrile}}
  - {text: WBC 1.9 with 4% segs., flagged: yes, level: 2, grades: {grade: 4 (agranulocytosis)}}
  - {text: Agranulocytosis on carbimazole., flagged: yes, level: 4, grades: {grade: none}}
  - {text: WBC 3.5 with 60% neutrophils., flagged: no, level: none}
  - {text: Mild leukopenia., flagged: no}
  - {text: The joint fluid had 650 leukocytes/mm3., flagged: no}
  - {text: "CSF: WBC 1, 5% neutrophils.", flagged: no}
  - {text: Neutrófilos 190/µl y fiebre., language: es, level: 1, grades: {course: febrile}}
  - {text: "Neutrófilos 4.200/µl.", language: es, flagged: no}
