label: Anaphylaxis (NIAID/FAAN 2006)
source: Sampson et al., J Allergy Clin Immunol 2006;117:391–397
description: >
  The clinical criteria answer yes or no; level 1 stands for yes. The dose counts as a likely
  allergen, and not as a known one, unless the report says that the patient is allergic to it.
  Vomiting or cramps count as persistent. The flag also takes a stated diagnosis.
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
      or angioedema or face_swelling or eye_swelling or lip_swelling or tongue_swelling or throat_swelling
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
  persistent_gut:
    when: vomiting or abdominal_pain
    ask: Were there lasting cramps or vomiting?
    points: 0.5
  acute_onset: {assumed: yes}
  likely_allergen:
    assumed: yes
    unless: (vasovagal or panic or infection or fever or seizure or cardiac_arrest) and not skin_or_mucosa
  known_allergen:
    when: known_vaccine_allergy[present or historical]
    ask: Was the patient known to be allergic to the dose?
  stated_diagnosis: {when: "anaphylaxis[any_time]", points: 3}
  criteria_met: >
    acute_onset and (
      skin_or_mucosa and (respiratory or circulatory)
      or likely_allergen and at least 2 of (skin_or_mucosa, respiratory, circulatory, persistent_gut)
      or known_allergen and hypotension)

levels:
  1: {name: criteria met, when: criteria_met}
  4: {name: reported, when: stated_diagnosis}

flag:
  criteria: criteria_met
  stated: stated_diagnosis

examples:
  - {text: Hives and wheezing within minutes., flagged: yes, level: 1}
  - {text: Hives and repeated vomiting., flagged: yes, level: 1}
  - {text: "History of gelatin allergy. BP 70/40 ten minutes after the shot.", flagged: yes, level: 1}
  - {text: BP 70/40 ten minutes after the shot., flagged: no, level: none}
  - {text: Hives all over and the baby went limp., flagged: yes, level: 1}
  - {text: "Hives, and she was incontinent of urine.", flagged: yes, level: 1}
  - {text: Anaphylactic reaction., flagged: yes, level: 4}
  - {text: "Vasovagal episode: fainted and vomited.", flagged: no, level: none}
  - {text: Hives at the injection site and a cough., flagged: no, level: none}
  - {text: Hives and wheezing a week later., flagged: no, level: none}
