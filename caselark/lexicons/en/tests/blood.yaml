# Blood tests. Limits differ by assay: `normal` is a usual range, for reports that give none.

troponin:
  label: Troponin in ng/mL
  laboratory: yes
  phrases:
    - (troponin|tropinin|troponen|tropoinin|tropnonin|tropnon|tropomin|triponin|troponine|troponini) (i|t|) (level|value|result|test|)
    - (high sensitivity|high sensitive|highly sensitive|hs) (cardiac|) (troponin|trop) (i|t|) (level|)
    - (troponin|trop) (i|t|) (,|) (high sensitivity|hs|5th generation)
    - "troponin # (1|2|3)"
  exact: [(trop|trops) (i|t|) (level|levels|), tropi, tropt, tni, tnt, ctni, ctnt, hstni, hstnt, hs tni, hs tnt]
  scales:
    - {units: [ng/ml, ug/l, mcg/l], between: [0, 500], normal: [0, 0.04]}
    - {units: [ng/l, pg/ml], between: [0, 500000], normal: [0, 20], convert: value / 1000}
    - {units: [ng/dl], between: [0, 50000], convert: value / 100, needs_unit: yes}
  examples:
    troponin I peaked at 14.5: 14.5
    "high sensitivity troponin: 8,131 ng/L": 8.131
    troponin 6/14 at 1319 was drawn: none
ck_mb:
  label: CK-MB in ng/mL
  laboratory: yes
  exact: [(ck|cpk|creatine kinase) (/|) mb, ckmb, cpkmb, mbck]
  scales:
    - {units: [ng/ml, ug/l], between: [0, 2000], normal: [0, 6]}
  examples:
    CK-MB of 36.2: 36.2
    CK 280: none
cardiac_enzymes:
  phrases: [(cardiac|heart|myocardial) (enzyme|marker|biomarker|isoenzyme) (level|)]
  examples:
    heart enzymes were high: cardiac_enzymes_raised present
    liver enzymes were high: cardiac_enzymes_raised none
crp:
  label: C-reactive protein in mg/L
  laboratory: yes
  phrases: [c reactive protein (level|), (inflammatory|inflammation) marker]
  exact: [crp (level|), hscrp]
  scales:
    - {units: [mg/l], between: [0, 700], normal: [0, 8]}
    - {units: [mg/dl], between: [0, 70], normal: [0, 0.8], convert: value * 10}
  examples:
    CRP 2.5 mg/dL: 25
    CRP and 12 other tests: none
esr:
  label: Erythrocyte sedimentation rate in mm/h
  laboratory: yes
  phrases: [(erythrocyte|) (sed|sed.|sedimentation) rate, sedrate]
  exact: [esr]
  scales:
    - {units: [mm/hr, mm/h, mm/hour, mm], between: [0, 200], normal: [0, 20]}
  examples:
    sed rate 112: 112
    ESR on 6/20/21: none
d_dimer:
  label: D-dimer in ng/mL
  laboratory: yes
  phrases: [(d dimer|ddimer|dimer) (level|test|quantitative|quant|), "(d dimer|ddimer) , (quantitative|quant)"]
  scales:
    - {units: [ug/ml, mcg/ml, mg/l], between: [0, 80], normal: [0, 0.5], convert: value * 1000}
    - {units: [ng/ml, ug/l, mcg/l], between: [0, 500000], normal: [0, 500]}
  examples:
    D-dimer 3.58: 3580
    D-dimer was 4,764.75: 4764.75
    a D-dimer was drawn: none
platelets:
  label: Platelets in 10^9/L
  laboratory: yes
  phrases: [(platelet|platelett|platlet|platlett|plateles|thrombocyte) (count|level|ct|), "platelet (count|) , (auto|automated)"]
  exact: [(plt|plt.|plts|plts.|plat|plats|pltc) (count|ct|)]
  scales:
    - units:
        - k
        - k/ul
        - k/mcl
        - (k|thou|thous|th|thousand) / (mm3|cmm|cumm)
        - (thou|thous|th|thousand) (/ul|/mcl|)
        - (x|) 10 (^|*|e|) 9 /l
        - (x|) 10 (^|*|e|) 3 / (ul|mcl|mm3)
        - x 10 (^|*|e) (3|9)
        - x (109/l|103/ul|1000)
        - (x|) 10 ( (3|9) ) / (l|ul)
        - /nl
        - g/l
      between: [0, 2500]
      normal: [150, 450]
      needs_unit: yes
    - {units: [(lakh|lakhs|lac|lacs|x 10^5) (/cumm|/mm3|/ul|)], between: [0, 25], convert: value * 100, needs_unit: yes}
    - {between: [0, 999]}
    - units: [/ul, /mcl, /mm3, mm3, /cmm, /cumm, cells/ul, cells/mm3, per microliter]
      between: [1000, 2500000]
      convert: value / 1000
    - {units: [/ul, /mcl, /mm3, mm3], between: [1, 999], needs_unit: yes}  # the thousands are left out
  examples:
    platelets 23 K/µL: 23
    platelet count 87 x10^9/L: 87
    platelets - 16,000: 16
    CBC with platelets, sodium 135: none
pf4_antibody:
  label: Antibody to platelet factor 4, or a functional test for it
  phrases:
    - (anti|heparin|) (pf4|platelet factor 4) (heparin|) (antibody|ab|igg|) (elisa|assay|test|)
    - (heparin induced thrombocytopenia|heparin induced platelet|heparin associated|hit) (pf4|) (antibody|panel|elisa|assay|screen)
    - serotonin release assay
  exact: [hit ab, hit test, heparin induced thrombocytopenia test, sra]
  laboratory: yes
  scales:
    - {units: [od, optical density], between: [0, 4], normal: [0, 0.4]}
  examples:
    PF4 ELISA was positive: pf4_positive present
    "platelet factor 4 antibody: 2.8 OD": 2.8
    HIT panel was sent: pf4_positive none
