# How what a report says is weighed, in every language.

time:
  first_dose_hour: 7
  clock_slip: 3 hours
  overrules_column: 1 hour
  near_date: 60 days
  before_dose: 120 days
  soon_after_drug: 2 hours
  remedies: [analgesic, antipyretic, nsaid, opioid, antihistamine, corticosteroid, bronchodilator,
    vasopressor, antiemetic, acid_suppressant, benzodiazepine, cough_medicine, decongestant]
  latest_guess: 6 weeks

episodes:
  gap: 1 day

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

# A product that meets none of these is concomitant.
roles:
  suspect: >
    input_suspect or blamed and not input_concomitant
    or vaccine and (present or uncertain) and not (input_concomitant or input_past)
  treatment: remedy and not input_concomitant
  past: input_past or historical and not (present or uncertain or input_concomitant)
  none: not (present or uncertain or input_concomitant)
