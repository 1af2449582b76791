# How what a report says is weighed, in every language.

time:
  first_dose_hour: 7
  clock_slip: 1 hour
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
  by_roles: 0.7
  weakest: 0.25
  unlinked: 0.2
  no_reaction: 0.01
  happened: [present, uncertain]
  not_taken: [negated, hypothetical]
  not_happened: 0.45
  despite_treating: 0.8
  outweighed: 0.5

narrative:
  lengthy: 150
  soon: 2
  weakest_reaction: -1
  recovery: 1.3
  rescue: [A04, A05AA, A07BA, A07DA, A12B, A12CC, B02B, B05X, C01CA, C10AC, D07, H02AB, H04, J06BA,
    L03AA, M03CA, N02BE, N04A, N05BA, R03AC, R06, V03]
  routine: [A10B, A11, B01, B03X, C07, C08, C09, C10A, G03, G04, H01B, H03A, J05A, J07, L02, M04, M05, N01, N04B, N05A, N06,
    V08]
  habits: [alcohol]

opposites:
  taken: untaken
  already: untaken
  started: untaken
  remedy: untaken
  stopped: continued
  continued: stopped
  blamed: cleared
  cleared: blamed
  tolerated: blamed
  caused: noted
  eased: persisted
  resolved: persisted
  returned: stayed_away
  drug_related: harmless
  positive_dechallenge: negative_dechallenge
  positive_rechallenge: negative_rechallenge

# Words for the formulas below. The engine itself asks for `happened`, `elsewhere` and `relieved`.
mentions:
  # Of a product
  giving: taken or already or started or remedy
  anothers: (other_person or relatives) and not told_through_mother
  not_taken: untaken or planned or hypothetical or (negated or anothers) and not (cleared or remedy or blamed)
  former: >
    allergy or past and not (already or started)
    or historical and not (giving or concomitant or usual or continued)
  current: not (not_taken or former)
  of_case: >
    product and (not near_generality or giving or stopped or continued or concomitant or usual
    or restarted or increased or linked_to_arisen)
  too_late: after_harm and not (beside_harm or already)
  # Of a finding
  happened: present or uncertain
  elsewhere: finding and (history or indication or historical or other_person or hypothetical)
  relieved: (first_eased or first_resolved) and not (ever_new or ever_caused or told_stopped)
  indicated: (first_indication or first_given_for) and not (first_linked or first_behind_stopped)
  presented: new or caused or reaction or returned or well_linked
  # A harm is a finding that may be a reaction, whatever is suspect.
  harm: >
    finding and happened and not (history or relieved)
    and (ever_presented or not (first_history or indicated or underlying))
  new_harm: harm and fresh
  arisen: new_harm and (new or caused)
  adverse: new_harm and (near_stopped or near_drug_related or near_causality)
  outcome: finding and (eased or resolved)
  specific: harm and not vague
  # The built-in model clears no flag between two `settled` mentions, and adds none to a `barred` one.
  settled: >
    (well_linked or ever_stopped or ever_blamed or ever_caused or ever_returned
      or ever_outcome and any_stopped)
    and not (unlisted or near_generality or vague)
  barred: >
    finding and (not happened or near_generality and not ever_new)
    or product and (ever_cleared or ever_concomitant or ever_continued)

# The points of each product as a suspect. `roles` says how many it needs.
suspicion:
  # The input's columns
  input_suspect: 20
  beside_input and not input_suspect: -4
  # What the narrative says of it
  reported: 5
  blamed: 4
  overdose: 3
  interacting: 2
  linked_to_harm: 2
  linked_to_new_harm: 1
  well_linked: 2
  linked_across: 1
  linked_to_diagnosis: 3
  adjoining: 1
  stopped and any_harm: 3
  stopped and first_after_harm: -2
  stopped and (told_resolved or told_eased): 1
  stopped and (already or near_resolved or near_eased): 1
  stopped and only and any_harm: 1
  stopped and earliest and first_soon_after_harm and not (giving or lengthy): 2
  restarted: 1
  increased: 2
  cleared: -5
  not current: -5
  concomitant and not already: -4
  continued: -2
  link_denied: -2
  tolerated: -1
  usual and any_started and not (started or blamed or stopped): -1
  substitute: -1
  # Whether it came before the harm
  started and not first_after_harm: 2
  already and beside_harm: 2
  already and earliest and first_after_arisen and not (beside_harm or usual or concomitant): 2
  near_through_mother and before_new_harm: 2
  given_for and not first_after_harm: 1
  vaccine and current and not (concomitant or remedy or cleared): 5
  vaccine and any_harm and not (any_blamed or any_stopped): 2
  vaccine and lengthy and giving: 2
  just_before_harm: 1
  just_before_harm and (started or increased) and not lengthy: 1
  just_before_harm and opening and taken and not (lengthy or given_for or usual or general or only): 2
  before_new_harm: 1
  not (before_new_harm or already or linked_to_harm or blamed or reported or stopped): -2
  first_too_late and not beside_harm: -1
  first_after_diagnosis and not (already or linked_to_harm): -1
  # A later chapter of a long illness
  first_after_diagnosis and last_before_arisen and not rescue: 7
  last_before_adverse and lengthy: 1
  first_after_diagnosis and last_before_adverse and not (rescue and remedy): 7
  first_after_harm and remedy and (treatment_of_harm or not treated_by): -4
  first_after_harm and rescue and remedy and not (blamed or stopped): -3
  rescue and not (blamed or overdose or reported or stopped or linked_to_new_harm): -1
  first_after_harm and rescue and not (blamed or overdose or reported or opening and well_linked): -6
  treatment_of_harm and not stopped: -2
  # How much of the narrative is about it
  earliest: 1
  opening: 1
  opening and not (general or rescue or substitute): 1
  opening and not before_new_harm: 1
  opening and linked_to_harm and not before_new_harm: 1
  repeated: 1
  only: 1
  only and before_harm and not lengthy: 1
  beside_vaccine and not (vaccine or blamed or reported or overdose): -4
  unlisted: -2
  habit and not interacting: -14
  general and not vaccine: -6
  general and only and linked_to_followed and not (vaccine or rescue or told_generality or any_underlying): 1
  general and stopped and repeated and not vaccine: 6
  general and not (any_blamed or stopped or already or started or reported or near_new or vaccine or well_linked): -1
  # Whether the narrative tells of an adverse reaction at all
  unnamed_stopped and not first_too_late: 3
  unnamed_stopped and lengthy and not (first_too_late or near_stopped or last_before_adverse or stopped): -2
  unnamed_blamed: 2
  unnamed_overdose: 2
  told_reaction or told_drug_related or told_causality: 2
  told_several: 1
  told_several and beside_new_harm: 2
  told_harmless: -2
  unnamed_cleared: -2
  not any_harm: -3
  lengthy: -2
  lengthy and not (blamed or stopped or linked_to_new_harm or reported): -1
  near_generality and not (blamed or well_linked): -2
  near_generality and general and not vaccine: -8

# The points of each finding as a reaction, in a report that has a suspect.
reactions:
  ever_caused: 3
  beside_reaction: 3
  ever_new: 1
  ever_negated: 1
  linked_to_suspect and not lengthy: 1
  noted or diagnosis: 1
  near_stopped or persisted or returned: 1
  beside_suspect: 1
  after_suspect: 1
  soon_after_suspect: 1
  after_stopped and not after_restarted: -1
  first_after_outcome and not after_restarted: -2
  ever_eased or ever_resolved: 1
  any_linked_to_suspect and not ever_linked_to_suspect: -1
  beside_product and not beside_suspect: -3
  lengthy: -2
  uncertain: -1
  treatment_of_suspect and not near_stopped: -2
  history or first_history: -3
  indicated: -4
  underlying: -4
  relieved: -9
  vague: -1
  vague and any_specific and not (lasting and linked_to_suspect): -3
  unlisted: -4
  unlisted and (caused or followed or reaction): 2

# A product that meets none of these is concomitant.
roles:
  suspect: >
    input_suspect or not input_concomitant and not input_past and (
      points >= 11 or behind <= 1 and points >= 5 - behind
      or (overdose or blamed) and behind <= 3 and points >= 7
      or told_several and place <= 2 and points >= 2 and points > 5 - behind
        and not (substitute or concomitant or continued))
  past: input_past or former and not (current or input_concomitant)
  none: not (current and of_case or input_concomitant)
  treatment: >
    any_suspect and not (input_concomitant or concomitant or usual or continued or cleared)
    and not (like_suspect and not (rescue or treatment_of_ever_harmed))
    and not (routine and not (remedy or treatment_of_ever_harmed or first_soon_after_suspect)) and (
      treatment_of_ever_harmed
      or first_after_blamed and started and not (substitute or routine)
      or after_harmed and (remedy or rescue and not already)
      or (first_after_stopped or first_behind_stopped and giving) and not (after_harmed or substitute)
      or first_after_harmed and (near_stopped or not beside_suspect) and not (
        already or given_for or substitute or stopped or tolerated or first_after_outcome))

# `-d NAME` chooses a group. These have one definition for each condition.
groups:
  vaccine: [anaphylaxis, encephalitis, facial-palsy, guillain-barre, intussusception, myocarditis,
    pericarditis, seizure, thrombosis-thrombocytopenia]
  drug: [anaphylaxis, dress, kidney-injury, liver-injury, neutropenia, qt-prolongation,
    rhabdomyolysis, serotonin-syndrome, severe-skin-reaction]
