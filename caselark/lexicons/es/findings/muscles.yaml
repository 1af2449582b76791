rhabdomyolysis: {phrases: [rabdomiólisis, mionecrosis]}
muscle_injury: {phrases: [toxicidad muscular]}
myopathy: {phrases: [miopatía, miopático]}
myoglobinuria: {phrases: [mioglobinuria]}
dark_urine: {phrases: [coluria, orina (oscura|colúrica)]}
