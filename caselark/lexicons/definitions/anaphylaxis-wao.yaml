label: Anaphylaxis (World Allergy Organization 2020)
source: Cardona et al., World Allergy Organ J 2020;13:100472
description: >
  The clinical criteria answer yes or no; level 1 stands for yes. The dose counts as a highly
  probable allergen if the signs began within the hour with no other explanation, or if the patient
  is known to be allergic to it. Vomiting or cramps count as severe. The flag also takes a stated
  diagnosis.
episode: 24 hours
window: 0 to 1 day
coded_terms:
  - Anaphylactic reaction
  - 10002198
  - Anaphylactic shock
  - 10002199
  - Anaphylactoid reaction
  - 10002216
  - Anaphylactoid shock
  - Anaphylaxis
  - 10002218

criteria:
  skin_or_mucosa:
    when: >
      urticaria[generalised or unplaced] or (pruritus or erythema)[generalised] or flushing
      or angioedema or face_swelling or eye_swelling or lip_swelling or tongue_swelling
    ask: Were there widespread hives, itch or flushing, or swollen lips or tongue?
    points: 2
  respiratory:
    when: dyspnea or wheeze or asthma_attack or stridor or hypoxia or respiratory_distress
    ask: Was there breathlessness, wheeze, stridor or low oxygen?
    points: 2
  circulatory:
    when: >
      hypotension or shock or poor_perfusion or collapse or syncope or hypotonia or incontinence
      or fecal_incontinence
    ask: Was there low blood pressure, collapse, a faint or incontinence?
    points: 1
  severe_gut:
    when: vomiting or abdominal_pain
    ask: Were there severe cramps or repeated vomiting?
    points: 0.5
  laryngeal:
    when: stridor or hoarseness or throat_swelling
    ask: Was there stridor, a changed voice or a swollen throat?
    points: 1
    unconfirmed: What counts as laryngeal involvement is recalled, not checked.
  acute_onset: {assumed: yes}
  probable_allergen:
    when: >
      known_vaccine_allergy[present or historical]
      or (hypotension or wheeze or stridor or hoarseness or throat_swelling)[onset > 0 minutes and onset <= 1 hour]
    unless: vasovagal or panic or infection or cardiac_arrest or syncope and not (respiratory or laryngeal)
    ask: Did the signs begin within the hour?
  stated_diagnosis: {when: "anaphylaxis[any_time]", points: 3}
  criteria_met: >
    acute_onset and (
      skin_or_mucosa and (respiratory or circulatory or severe_gut)
      or probable_allergen and (hypotension or wheeze or laryngeal))

levels:
  1: {name: criteria met, when: criteria_met}
  4: {name: reported, when: stated_diagnosis}

flag:
  criteria: criteria_met
  stated: stated_diagnosis

examples:
  - {text: Hives and wheezing., flagged: yes, level: 1}
  - {text: Hives and repeated vomiting., flagged: yes, level: 1}
  - {text: Wheezing five minutes after the shot., flagged: yes, level: 1}
  - {text: Hives all over and the baby went limp., flagged: yes, level: 1}
  - {text: "Hives, and she was incontinent of urine.", flagged: yes, level: 1}
  - {text: Anaphylactic reaction., flagged: yes, level: 4}
  - {text: Breathless and vomiting., flagged: no, level: none}
  - {text: "Fainted two minutes after the shot, BP 80/50.", flagged: no, level: none}
  - {text: Hives alone., flagged: no, level: none}
