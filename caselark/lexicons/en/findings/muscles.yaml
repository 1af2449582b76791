# Muscle injury.

rhabdomyolysis:
  system: muscles
  phrases: [rhabdomyolysis, rhabdomyolisis, muscle (breakdown|necrosis), myonecrosis]
  exact: [rhabdo]
  misspelt: [rhabdomyolysis]
muscle_injury:
  system: muscles
  vague: yes
  phrases: [muscle injury, muscle (damage|toxicity), myotoxicity]
myopathy:
  system: muscles
  phrases: [myopathy, necrotizing myopathy]
  examples:
    admitted with myopathy: present
    no myopathy: negated
myoglobinuria: {system: kidney, phrases: [myoglobinuria]}
dark_urine:
  system: liver
  phrases: [(dark|brown|tea colored|tea coloured|cola colored) urine,
    (cola coloured|orange|black|discolored|discoloured) urine,
    urine (was|turned|became|is|went) (dark|brown|orange), choluria, chromaturia,
    urine (discoloration|discolouration)]
