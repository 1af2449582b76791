# Muscle injury.

rhabdomyolysis:
  system: muscles
  lasting: yes
  phrases: [rhabdomyolysis, rhabdomyolisis, rhabdomylosis, muscle (breakdown|necrosis), myonecrosis, crush syndrome]
  exact: [rhabdo]
  misspelt: [rhabdomyolysis]
  examples: {admitted with rhabdo: present, no sign of rhabdomyolysis: negated}
muscle_injury:
  system: muscles
  vague: yes
  phrases: [muscle (injury|damage|toxicity), myotoxicity]
  examples: {muscle damage: present, no myotoxicity: negated}
myopathy:
  system: muscles
  phrases: [myopathy, necrotizing myopathy]
  examples: {a statin myopathy: present, no myopathy: negated}
myoglobinuria:
  system: kidney
  phrases: [myoglobinuria, myoglobinuric, myoglobin in urine]
  examples: {with myoglobinuria: present, no myoglobinuria: negated}
dark_urine:
  system: liver
  phrases:
    - (dark|brown|orange|black|discolored|discoloured) urine
    - (tea|cola|coke|coca cola) (colored|coloured) urine
    - urine (was|turned|became|is|went) (dark|brown|orange)
    - urine (was|) (color of|colour of|like|looked like) (coke|cola|coca cola|tea|iced tea)
    - (choluria|chromaturia)
    - urine (discoloration|discolouration)
  examples: {cola-coloured urine: present, no dark urine: negated}
raised_ck:
  label: Raised creatine kinase
  system: muscles
  phrases: [hyperckemia, hyperckaemia]
  test: ck
  results: [raised, abnormal]
  measured: value > upper_limit
  examples: {"CPK 9,870": present, CK was normal: negated}
