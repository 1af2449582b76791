alt:
  phrases: [alanina (aminotransferasa|transaminasa), alanino aminotransferasa]
  exact: [alt, alat, gpt, tgp]
  examples: {GPT de 2.105 U/l: 2105, GOT/GPT 690/845: 845}
ast:
  phrases: [aspartato (aminotransferasa|transaminasa)]
  exact: [ast, asat, got, tgo]
liver_enzymes:
  phrases:
    - transaminasas
    - (enzimas|perfil|pruebas|función|bioquímica|pruebas de función) hepática
alp:
  phrases: [fosfatasa alcalina]
  exact: [alp, fal, "fa (:|=|de|) <number>"]
  examples: {FA 612: 612, FA paroxística: none}
ggt:
  phrases: [gamma (glutamil transferasa|glutamiltransferasa|gt), gammaglutamiltransferasa]
  exact: [ggt]
bilirubin:
  phrases: [bilirrubina (total|), bilirrubinemia]
  exact: [bt, brt, bili]
  examples: {"BT 9,4": 9.4}
other_bilirubin:
  phrases: [bilirrubina (directa|indirecta|conjugada)]
inr:
  exact: [inr]
hepatitis_a_test:
  phrases: [(serología|igm) (de|del|para|) (hepatitis a|vha)]
hepatitis_b_test:
  phrases: [(serología|antígeno) (de|del|para|) (hepatitis b|vhb)]
  exact: [hbsag, aghbs]
hepatitis_c_test:
  phrases: [serología (de|del|para|) (hepatitis c|vhc)]
hepatitis_ab_test:
  phrases: [(serología|marcadores) (de|del|para|frente a|) (hepatitis a y b|vha y vhb)]
hepatitis_bc_test:
  phrases: [(serología|marcadores) (de|del|para|frente a|) (hepatitis b y c|vhb y vhc|vhb / vhc)]
hepatitis_panel:
  phrases:
    - serología (de hepatitis|viral|vírica|de virus hepatotropos)
    - (serología|marcadores) (de|para|) hepatitis a , b (,|y) c
