# Counts are in 10^9/L. Without a unit, a small number is in that unit and a large one is per µL.

neutrophils:
  label: Neutrophils in 10^9/L
  laboratory: yes
  phrases:
    - (absolute|abs|abs.) (neutrophil|neut|granulocyte) (count|)
    - "(neutrophil|neut) (,|) (absolute|abs|#)"
    - granulocyte count
  exact: [anc]
  named_by: [neutropenia, agranulocytosis]
  scales:
    - units: [k, k/ul, k/mcl, (k|thou|thous|th|thousand) / (mm3|cmm|cumm|ul|mcl), (x|) 10 (^|*|e|) 9 /l, (x|) 10 (^|*|e|) 3 / (ul|mcl|mm3), x 10 (^|*|e) (3|9), x (109/l|103/ul|1000), 1000 / (ul|mcl|mm3), "* 109/l", (x|) 10 ( (3|9) ) / (l|ul), /nl, g/l]
      between: 0 to 49.9
      normal: 1.5 to 8
    - {units: [(cells|) / (ul|mcl|mm3|cmm|cumm), mm3, per microliter], between: 50 to 100000, convert: value / 1000}
    - {units: [(cells|) / (ul|mcl|mm3|cmm|cumm), mm3, per microliter], between: 0 to 50, convert: value / 1000, needs_unit: yes}
  examples:
    ANC 0.4: 0.4
    neutropenia (0.7 x 10^9/L): 0.7
    grade 4 neutropenia: none
    ANC 620: 0.62
    ANC 10/µL: 0.01
any_neutrophils:
  label: Neutrophils in 10^9/L, where the number might have been a share
  laboratory: yes
  phrases: [neutrophil (count|)]
  exact: [granulocytes, neuts, neut, neutros]
  also: [neutrophil_share]
  scales:
    - {units: [k, k/ul, k/mcl, (k|thou|thous|th|thousand) / (mm3|cmm|cumm|ul|mcl), (x|) 10 (^|*|e|) 9 /l, (x|) 10 (^|*|e|) 3 / (ul|mcl|mm3), x 10 (^|*|e) (3|9), x (109/l|103/ul|1000), 1000 / (ul|mcl|mm3), "* 109/l", (x|) 10 ( (3|9) ) / (l|ul), /nl, g/l], between: 0 to 99, needs_unit: yes, normal: 1.5 to 8}
    - {between: 0 to 1.99, needs_decimals: yes}
    - {units: [(cells|) / (ul|mcl|mm3|cmm|cumm), mm3, per microliter], between: 101 to 100000, convert: value / 1000}
    - {units: [(cells|) / (ul|mcl|mm3|cmm|cumm), mm3, per microliter], between: 0 to 100, convert: value / 1000, needs_unit: yes}
  examples:
    neutrophils 0.1: 0.1
    neutrophil count was 200: 0.2
    neuts 0.4: 0.4
    immature granulocytes 0.03: none
    WBC 6.9 NEUT% 55: neutrophil_share 55
    neutrophils 48: none, neutrophil_share 48
    10% neutrophils, 80% lymphocytes: none, neutrophil_share 10
other_neutrophils:
  phrases: [(absolute|abs|) (band|immature|imm|csf) (neutrophil|granulocyte) (count|)]
neutrophil_share:
  label: Neutrophils in % of white cells
  laboratory: yes
  exact: ["(neut|neuts|neutros) %", segs, polys, pmns, segmented neutrophils]
  scales:
    - {units: ["%", percent], between: 0 to 100, needs_unit: yes}
    - {between: 20 to 100}
  examples:
    WBC 1.9 w/ 4% segs: 4
eosinophils:
  label: Eosinophils in 10^9/L
  laboratory: yes
  phrases:
    - (absolute|abs|) eosinophil (count|)
    - "eosinophil (,|) (absolute|abs|#)"
  exact: [eos, aec]
  named_by: [eosinophilia]
  also: [eosinophil_share]
  scales:
    - {units: [k, k/ul, k/mcl, (k|thou|thous|th|thousand) / (mm3|cmm|cumm|ul|mcl), (x|) 10 (^|*|e|) 9 /l, (x|) 10 (^|*|e|) 3 / (ul|mcl|mm3), x 10 (^|*|e) (3|9), x (109/l|103/ul|1000), 1000 / (ul|mcl|mm3), "* 109/l", (x|) 10 ( (3|9) ) / (l|ul), /nl, g/l], between: 0 to 99, needs_unit: yes, normal: 0 to 0.5}
    - {between: 0 to 9.99, needs_decimals: yes}
    - {units: [(cells|) / (ul|mcl|mm3|cmm|cumm), mm3, per microliter], between: 101 to 100000, convert: value / 1000}
  examples:
    eosinophils 2.7 x10^9/L: 2.7
    24% eosinophilia: eosinophil_share 24
    AEC 2900: 2.9
    eos 3: none
    53% segs 3% eos 40% lymphs: none, eosinophil_share 3
eosinophil_share:
  label: Eosinophils in % of white cells
  laboratory: yes
  scales:
    - {units: ["%", percent], between: 0 to 100, needs_unit: yes}
    - {between: 10 to 100, whole: yes}
white_count:
  label: White cells of the blood in 10^9/L
  laboratory: yes
  phrases: [white (blood|) (cell|) count, (leukocyte|leucocyte) (count|)]
  exact: [wcc]
  scales:
    - {units: [k, k/ul, k/mcl, (k|thou|thous|th|thousand) / (mm3|cmm|cumm|ul|mcl), (x|) 10 (^|*|e|) 9 /l, (x|) 10 (^|*|e|) 3 / (ul|mcl|mm3), x 10 (^|*|e) (3|9), x (109/l|103/ul|1000), 1000 / (ul|mcl|mm3), "* 109/l", (x|) 10 ( (3|9) ) / (l|ul), /nl, g/l], between: 0 to 99, needs_unit: yes, normal: 4 to 11}
    - {between: 0.1 to 99, needs_decimals: yes}
    - {between: 6 to 99}  # a smaller whole number is as often of urine or spinal fluid
    - {units: [(cells|) / (ul|mcl|mm3|cmm|cumm), mm3, per microliter], between: 1000 to 500000, convert: value / 1000}
    - {units: [(cells|) / (ul|mcl|mm3|cmm|cumm), mm3, per microliter], between: 50 to 1000, convert: value / 1000, needs_unit: yes, whole: yes}
  examples:
    white count was 1.8: 1.8
    WBC 11,600: 11.6
    WBC 2: none
    WBC 17.0 1000/uL: 17
    WBC of 50.2 /uL: none
    nucleated red cells 0 /100 WBC 0: none
per_white_cells:
  label: A count for each 100 white cells
  exact: [(/|per) 100 (wbc|wbcs|leukocytes)]
