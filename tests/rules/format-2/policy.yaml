time:
  first_dose_hour: 6
  clock_slip: 2 hours
  overrules_column: 1 hour
  near_date: 30 days
  before_dose: 90 days
  soon_after_drug: 1 hour
  remedies: [antibiotic]
  latest_guess: 4 weeks

episodes:
  gap: 2 days

links:
  flagged_from: 0.5
  word_cost: 0.015
  sentence_cost: 0.08
  most_sentences: 3
  telling: 0.7
  weakest: 0.25
  unlinked: 0.2
  no_reaction: 0.01
  happened: [present, uncertain]
  not_taken: [negated, hypothetical]
  not_happened: 0.45
  despite_treating: 0.8
  outweighed: 0.5
  by_roles: 0.7
narrative:
  lengthy: 150
  soon: 2
  weakest_reaction: -1
  recovery: 1.3
  rescue: [R06]
  routine: [C09]
  habits: [alcohol]
opposites:
  usual: started
mentions:
  kept: usual or continued
suspicion:
  kept and not blamed: -1
reactions:
  ever_died: 1
roles:
  past: historical
groups:
  mine: [zorp, seizure]
