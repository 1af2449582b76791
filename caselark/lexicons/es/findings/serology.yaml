hepatitis_b_and_c:
  phrases: ["hepatitis (a ,|) b (,|y|/|o|ni) c"]
  denied_by:
    - "(serología|serologías|marcadores) (de|para|) hepatitis (a ,|) b (,|y) c (y vih|) (fueron|:|) (negativa|negativas|negativos)"
    - "(serología|serologías|marcadores) (de|para|frente a|) vhb (,|y|/) vhc (y vih|) (fue|fueron|resultaron|:|) (negativa|negativas|negativos)"
  examples:
    serologías de hepatitis B y C negativas: hepatitis_b negated, hepatitis_c negated
    tiene hepatitis B y C: hepatitis_b present, hepatitis_c present
