# Limits differ by laboratory: `normal` is a usual range, for reports that give none.

alt:
  label: ALT in U/L
  laboratory: yes
  phrases: [alanine (aminotransferase|amino transferase|transaminase)]
  exact: [alt, alat, sgpt, gpt]
  scales:
    - {units: [(u|iu|ui|unit|units) / (l|liter|litre), (u|iu) /ml, iu, units], between: 1 to 50000, normal: 5 to 40}
    - {units: [ukat/l], between: 0.01 to 800, convert: value * 60, needs_unit: yes}
  examples:
    ALT 412 U/L (ULN 35): 412
    AST/ALT 880/1040: 1040, ast 880
    ALT 12 x ULN: 480
    ALT 2.5 µkat/L: 150
ast:
  label: AST in U/L
  laboratory: yes
  phrases: [aspartate (aminotransferase|amino transferase|transaminase)]
  exact: [ast, asat, sgot]
  scales:
    - {units: [(u|iu|ui|unit|units) / (l|liter|litre), (u|iu) /ml, iu, units], between: 3 to 50000, normal: 5 to 40}
    - {units: [ukat/l], between: 0.01 to 800, convert: value * 60, needs_unit: yes}
  examples:
    AST and ALT were 402 and 655 U/L: 402
liver_enzymes:
  label: Liver enzymes in U/L
  laboratory: yes
  phrases:
    - (transaminase|aminotransferase)
    - (liver|hepatic) (enzyme|test|panel|profile|function|function test|function panel|function study|blood test|biochemical test|chemistry|biochemistry|value|lab value|number|funct)
  exact: [lft, lfts, lft's]
  scales:
    - {units: [(u|iu|ui|unit|units) / (l|liter|litre), iu], between: 20 to 50000, normal: 5 to 40}
  examples:
    liver enzymes were ten times what they should be: 400
alp:
  label: Alkaline phosphatase in U/L
  laboratory: yes
  phrases: [(alkaline|alk|alk.) (phosphatase|phosphate|phos|phos.)]
  exact: [alp, alkp, alkphos]
  scales:
    - {units: [(u|iu|ui|unit|units) / (l|liter|litre), iu, units], between: 10 to 10000, normal: 40 to 120}
    - {units: [ukat/l], between: 0.1 to 160, convert: value * 60, needs_unit: yes}
  examples:
    alk phos 540: 540
ggt:
  label: GGT in U/L
  laboratory: yes
  phrases: [gamma (glutamyl transferase|glutamyltransferase|glutamyl transpeptidase|gt)]
  exact: [ggt, ggtp]
  scales:
    - {units: [(u|iu|ui|unit|units) / (l|liter|litre), iu, units], between: 3 to 10000, normal: 5 to 60}
    - {units: [ukat/l], between: 0.05 to 160, convert: value * 60, needs_unit: yes}
  examples:
    GGT 211: 211
bilirubin:
  label: Total bilirubin in mg/dL
  laboratory: yes
  phrases: [(total|) (bilirubin|bilirubinemia|billirubin)]
  exact: [(t|t.|total|) bili, tbili, tbil]
  # Without a unit, a number up to 35 is taken as mg/dL.
  scales:
    - {units: [mg/dl, mg%], between: 0.05 to 35, normal: 0.1 to 1.2}
    - {units: [mg/dl, mg%], between: 35 to 90, needs_unit: yes}
    - {units: [(umol|mumol|micromol|mcmol) /l], between: 1 to 1500, convert: value / 17.1}
    - {units: [mg/l], between: 1 to 900, convert: value / 10, needs_unit: yes}
  examples:
    Tbili 5.2: 5.2
    bilirubin 342 µmol/L: 20
    direct bilirubin 0.3: none
other_bilirubin:
  label: Bilirubin that is not the total in blood
  phrases:
    - (direct|indirect|conjugated|unconjugated|d|urine|urinary) (bilirubin|bili)
    - bilirubin (,|) (direct|indirect)
inr:
  label: INR
  laboratory: yes
  phrases: [international (normalized|normalised) ratio]
  exact: [inr]
  scales:
    - {between: 0.5 to 20, normal: 0.8 to 1.2}
  examples:
    PT/INR 19.5/1.8: 1.8

# A test for several viruses speaks of each of them.
hepatitis_a_test:
  phrases: [(hepatitis A|hep A|hav) (virus|) (serology|igm|test|antibody|screen|pcr)]
hepatitis_b_test:
  phrases: [(hepatitis b|hep b|hbv) (virus|) (serology|surface antigen|antigen|core igm|dna|pcr|test|screen)]
  exact: [hbsag, hbs ag]
hepatitis_c_test:
  phrases: [(hepatitis c|hep c|hcv) (virus|) (serology|rna|pcr|test|screen|antibody)]
  exact: [anti hcv]
hepatitis_ab_test:
  phrases: [(hepatitis|hep) A (and|or|&|/) b (serology|test|screen|panel)]
hepatitis_bc_test:
  phrases:
    - (hepatitis|hep) b (and|or|&|/|,) (hepatitis|) c (virus|) (serology|test|screen|panel|pcr|antibody)
hepatitis_panel:
  exact:
    - (viral|) (hepatitis|hep) (viral|) (serology|serologies|panel|screen|screening|profile|test|tests|studies|markers|workup|work up)
    - hepatitis (lab work|labs|abc|antigen|surface antigen)
    - (workup|work up|worked up) for hepatitis
  phrases:
    - (hepatitis|hep) A (,|/|) b (,|/|and|, and|&|) c (and e|, and e|) (serology|test|screen|panel)
    - viral serology
    - (test|screen|check) for hepatitis
hepatitis_immunity:
  label: Antibodies after a hepatitis vaccine, which are no sign of disease
  phrases:
    - (hepatitis|hep) (A|b|) (surface|) (titer|titre|immunity)
    - (hepatitis|hep) (b|) (surface|core|) (antibody|ab)
    - (antibody|immunity|immune|response) (to|against|for) (hepatitis|hep) (A|b)
