doubled:
  label: Twice the earlier value
  exact: [doubled, doubling, twice baseline, (2|two) (x|times) baseline]
  examples:
    creatinine had doubled: creatinine_doubled present
    creatinine was checked: none
tripled:
  label: Three times the earlier value, or more
  exact: [tripled, tripling, quadrupled, (3|three|4|four|5|five) (x|times) baseline]
  examples:
    creatinine had tripled: creatinine_tripled present
    creatinine was checked: none
