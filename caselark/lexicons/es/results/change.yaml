doubled:
  exact: [duplicó, duplicado, duplicada, duplicación]
tripled:
  exact: [triplicó, triplicado, triplicada]
