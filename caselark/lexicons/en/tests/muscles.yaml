ck:
  label: Creatine kinase in U/L
  laboratory: yes
  phrases: [(creatine|creatinine|creatin) (kinase|phosphokinase|phospho kinase), muscle enzyme]
  exact: [ck, cpk, cks, cpks]
  scales:
    - {units: [(u|iu|ui|unit|units) / (l|liter|litre), (u|iu) /ml, iu, units], between: 10 to 3000000, normal: 30 to 200}
    - {units: [k], between: 1 to 3000, convert: value * 1000, needs_unit: yes}
    - {units: [million], between: 0.1 to 3, convert: value * 1000000, needs_unit: yes}
    - {units: [ukat/l], between: 0.1 to 50000, convert: value * 60, needs_unit: yes}
  examples:
    CK peaked at 96,000: 96000
    CPK 45k: 45000
    CK 720 µkat/L: 43200
    CK-MB 36: none
    CPK 82 K+ 3.4: 82
