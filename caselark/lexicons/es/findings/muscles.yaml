rhabdomyolysis: {phrases: [rabdomiólisis, mionecrosis]}
muscle_injury: {phrases: [toxicidad muscular]}
myopathy:
  phrases: [miopatía, miopático]
  examples:
    ingresó por miopatía: present
    sin miopatía: negated
myoglobinuria: {phrases: [mioglobinuria]}
dark_urine: {phrases: [coluria, orina (oscura|colúrica)]}
