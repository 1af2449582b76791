# Muscle injury.

rhabdomyolysis:
  system: muscles
  lasting: yes
  phrases:
    - (rhabdomyolysis|rhabdomyolisis|rhabdomylosis|myonecrosis|myolysis|crush syndrome)
    - muscle (breakdown|necrosis)
    - muscle (tissue|) (was|were|is|are|had|) (breaking|broke|broken) down
    - breakdown of muscle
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
  phrases: [myoglobinuria, myoglobinuric, myoglobin in urine, (urine|urinary) myoglobin (was|) (positive|present|elevated)]
  examples: {with myoglobinuria: present, no myoglobinuria: negated}
dark_urine:
  system: liver
  phrases:
    - (dark|brown|orange|black|discolored|discoloured) (urine|pee|wee)
    - (tea|cola|coke|coca cola) (colored|coloured) urine
    - (urine|pee|wee) (was|turned|became|is|went) (very|) (dark|brown|orange)
    - urine (was|) (color of|colour of|like|looked like) (coke|cola|coca cola|tea|iced tea)
    - (choluria|chromaturia)
    - urine (discoloration|discolouration)
  examples: {cola-coloured urine: present, no dark urine: negated}
very_high_ck:
  label: A creatine kinase in the thousands, with no number
  reaction: no
  phrases: [(ck|cpk|creatine kinase) (level|) (was|were|) in (tens of|hundreds of|) thousands]
  examples: {CK in the tens of thousands: present, CK in the normal range: none}
raised_ck:
  label: Raised creatine kinase
  system: muscles
  phrases: [hyperckemia, hyperckaemia]
  test: ck
  results: [raised, abnormal]
  measured: value > upper_limit
  examples: {"CPK 9,870": present, CK was normal: negated}
