label: Anaphylaxis (Brighton, version 1)
source: Rüggeberg et al., Vaccine 2007;25:5675–5684, with the levels of the SPEAC companion guide (2021)
description: >
  Levels follow the published formulas. Hives count as generalised unless they are confined to one
  area, any wheeze counts as bilateral, and a stated hypotension counts as measured. The flag is
  wider than the levels: it also takes a stated diagnosis, a reaction treated with epinephrine,
  and an airway sign with another sign that could be allergic. Version 1 gives no blood pressure
  figure, so the thresholds by age are those of NIAID/FAAN 2006. A version 2 (Gold et al., Vaccine
  2023) calls fewer allergic events anaphylaxis; it is not built in.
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
  # Brighton's major and minor criteria
  major_skin:
    when: generalised_hives or generalised_erythema or skin_angioedema or generalised_itchy_rash
    ask: Were there widespread hives or redness, or a swollen face?
    points: 0.5
  generalised_hives: urticaria[generalised or unplaced]
  generalised_erythema: (erythema or flushing or rash)[generalised]
  skin_angioedema: (angioedema or face_swelling or eye_swelling) and not hereditary_angioedema
  generalised_itchy_rash: generalised_itch and rash[not injection_site]
  generalised_itch: pruritus[generalised] or pruritus[unplaced] and not local_reaction
  minor_skin:
    when: >
      generalised_itch or prickling[generalised] or urticaria[injection_site]
      or (red_eyes and itchy_eyes)
    ask: Was there itching all over, or were the eyes red and itchy?

  major_cardiovascular:
    when: hypotension or shock or signs_of_shock
    ask: What was the lowest blood pressure?
    answered: hypotension[negated]
    points: 2
  signs_of_shock: at least 3 of (tachycardia, slow_refill, weak_pulse, syncope or reduced_consciousness)
  minor_cardiovascular:
    when: poor_perfusion or at least 2 of (tachycardia, slow_refill, reduced_consciousness)
    ask: What were the pulse, capillary refill and level of consciousness?

  major_respiratory:
    when: wheeze or asthma_attack or stridor or upper_airway_swelling or distress
    ask: Was there wheeze, stridor, or a swollen lip, tongue or throat?
    points: 3.5
  upper_airway_swelling: lip_swelling or tongue_swelling or throat_swelling or thick_tongue
  distress: >
    respiratory_distress or respiratory_failure
    or at least 2 of (tachypnea, accessory_muscles, recession, cyanosis, grunting)
  minor_respiratory:
    when: cough or hoarseness or dyspnea or throat_tightness or throat_lump or sneezing or runny_nose
    ask: Was there cough, hoarseness, a tight throat or difficult breathing?
    points: 1.5

  minor_gastrointestinal:
    when: diarrhea or abdominal_pain or nausea or vomiting or upset_stomach
    ask: Was there nausea, vomiting, diarrhoea or abdominal pain?
  minor_laboratory:
    when: tryptase_raised
    ask: What was the tryptase?
    points: 2

  # The signs that each level asks for, and the course that all of them ask for
  level_1_signs: major_skin and (major_cardiovascular or major_respiratory)
  level_2_signs: >
    major_cardiovascular and major_respiratory
    or major_respiratory and (minor_skin or minor_cardiovascular or minor_gastrointestinal or minor_laboratory)
    or major_cardiovascular and (minor_skin or minor_respiratory or minor_gastrointestinal or minor_laboratory)
    or major_skin and (minor_cardiovascular or minor_respiratory)
  level_3_signs: >
    (minor_cardiovascular or minor_respiratory) and at least 3 of (
    minor_skin, minor_cardiovascular, minor_respiratory, minor_gastrointestinal, minor_laboratory)
  sudden_onset: {assumed: yes}
  rapid_progression: {assumed: yes}
  no_other_cause: {assumed: yes, unless: other_cause}

  # Beyond Brighton: what else makes a report worth reading
  stated_diagnosis:
    when: anaphylaxis[any_time]
    unless: (vasovagal or panic)[final and any_time] and not anaphylaxis[present and any_time]
    points: 3
  epinephrine_given:
    when: epinephrine
    points: 3.5
  treated_as_allergy:
    when: antihistamine or allergic_reaction
    points: 1
  skin_sign:
    label: a skin sign beyond the injection site
    when: >
      major_skin or urticaria[one_area] or rash[generalised or one_area] or flushing or skin_redness
      or pruritus[generalised or one_area]
      or (rash[unplaced] or pruritus[unplaced]) and not local_reaction
    points: 1.5
  throat_sign:
    when: throat_tightness or throat_lump or throat_swelling or tongue_swelling or thick_tongue
    points: 1
  breathing_sign:
    when: dyspnea or chest_tightness or hoarseness or dysphagia or cough or hypoxia or asthma_attack
    points: 2
  second_sign:
    label: any other sign that could be allergic
    when: >
      skin_sign or breathing_sign or throat_irritation or mouth_tingling or tachycardia
      or palpitations or dizziness or minor_gastrointestinal or (erythema or swelling)[not injection_site]
  within_the_hour:
    when: >
      (urticaria or rash or dyspnea or wheeze or cough or throat_tightness or throat_swelling
      or tongue_swelling or lip_swelling)[onset > 0 minutes and onset <= 1 hour]
    points: 1.5
  only_next_day:
    when: >
      (dyspnea or wheeze or cough or throat_tightness or throat_swelling or tongue_swelling
      or lip_swelling or hypotension)[onset = 1 day]
    unless: >
      (dyspnea or wheeze or throat_tightness or throat_swelling or tongue_swelling
      or lip_swelling)[onset < 1 day]
    points: -1

  # Other explanations. They hold back only the flags that have no plainly allergic sign.
  local_reaction:
    when: >
      swelling[injection_site] or erythema[injection_site] or induration or pruritus[injection_site]
      or rash[injection_site]
    points: -1.5
  faint:
    when: >
      vasovagal and not (skin_sign and minor_respiratory)
      or (syncope or bradycardia or pallor or dizziness or sweating)
      and not (major_respiratory or minor_respiratory or minor_skin or rash or pruritus
      or major_cardiovascular and (diarrhea or abdominal_pain))
    points: -0.5
  feverish_illness:
    when: (infection or fever) and not within_the_hour
    points: -2.5
  heart_or_lung_disease:
    when: cardiac_arrest or death or heart_attack or heart_failure or chronic_lung_disease
    points: -2.5
  other_cause: >
    (faint or panic or feverish_illness or heart_or_lung_disease or seizure or only_next_day)
    and not (major_skin or urticaria[one_area] or upper_airway_swelling or throat_tightness)
    or feverish_illness and not (major_respiratory or dyspnea or throat_sign or hoarseness or major_cardiovascular)

levels:
  1: level_1_signs and sudden_onset and rapid_progression and no_other_cause
  2: level_2_signs and sudden_onset and rapid_progression and no_other_cause
  3: level_3_signs and sudden_onset and rapid_progression and no_other_cause
  4: stated_diagnosis

flag:
  stated:
    when: stated_diagnosis
    unless: other_trigger[any_time] and not anaphylaxis  # late, and put down to something else
    points: 3
  brighton_signs:
    when: level_1_signs or level_2_signs or level_3_signs
    unless: other_cause
  epinephrine_for_reaction:
    when: >
      epinephrine_given and (skin_sign or throat_sign or breathing_sign or major_respiratory
      or minor_respiratory or cyanosis or major_cardiovascular or weak_pulse or throat_irritation
      or mouth_swelling or treated_as_allergy)
    unless: >
      (heart_or_lung_disease or infection or vasovagal or panic)
      and not (skin_sign or throat_sign or wheeze or stridor or within_the_hour)
  airway_and_skin:
    when: >
      skin_sign and (wheeze or stridor or throat_sign
      or mouth_swelling[onset > 0 minutes and onset <= 1 hour])
    unless: other_cause
  airway_and_another_sign:
    when: >
      at least 2 of (throat_tightness or throat_lump, throat_swelling, tongue_swelling or thick_tongue,
      lip_swelling or mouth_swelling, wheeze or stridor, breathing_sign)
      or lip_swelling and skin_sign
      or lip_swelling[onset > 0 minutes and onset <= 1 hour] and swelling[one_area or generalised]
      or (wheeze or stridor or tongue_swelling or throat_swelling)
      and (throat_irritation or mouth_tingling or tachycardia or cyanosis)
    unless: >
      other_cause or only_next_day or infection and not within_the_hour
      or feverish_illness and not (skin_sign or treated_as_allergy or epinephrine_given or stridor)
  skin_and_circulation:
    when: skin_sign and major_cardiovascular
    unless: other_cause
  rash_and_breathless:
    when: >
      (dyspnea or dysphagia) and (urticaria[one_area] or pruritus[generalised] or skin_redness
      or rash[one_area] or rash[unplaced] and not local_reaction
      or rash[not injection_site and onset > 0 minutes and onset <= 1 hour])
    unless: other_cause or only_next_day
  treated_airway_sign:
    label: an airway or breathing sign treated as allergy
    when: >
      (throat_swelling or tongue_swelling) and (treated_as_allergy or steroid)
      or throat_tightness and (allergic_reaction or steroid or antihistamine and second_sign)
      or (asthma_attack or distress) and allergic_reaction
      or (wheeze or stridor or dysphagia[onset > 0 minutes and onset <= 1 hour]) and treated_as_allergy
      or (dyspnea or dysphagia) and (skin_sign or throat_irritation) and treated_as_allergy
    unless: other_cause or only_next_day

examples:
  - text: >
      Immediately after vaccination she had face edema, difficulty breathing, red eyes, wheezing
      and a rash at the injection site
    flagged: yes
    level: 1
  - {text: "Hives all over, BP 78/40.", age: 30, flagged: yes, level: 1}
  - {text: "Hives all over, BP 78/40.", age: 2, flagged: no, level: none}
  - {text: Hives and a hoarse voice within 20 minutes., flagged: yes, level: 2}
  - {text: Wheezing and vomiting soon after the shot., flagged: yes, level: 2}
  - {text: "Itching all over, a dry cough and nausea.", flagged: yes, level: 3}
  - {text: "Diagnosis: anaphylaxis, three days after the dose.", flagged: yes, level: 4}
  - {text: Her throat was closing and she was given epinephrine., flagged: yes, level: none}
  - {text: Her throat was closing and she was prescribed an EpiPen., flagged: no}
  - {text: Hives and wheezing ten minutes after the shot., days: 30, flagged: yes, level: 1}
  - {text: Hives and wheezing., days: 9, flagged: no, level: none}
  - {text: "No hives, wheezing or swelling; sore arm", flagged: no, level: none}
  - {text: Hives and nausea., flagged: no, level: none}
  - {text: "Fainted, pale, BP 80/50 and nauseous; better lying down.", flagged: no, level: none}
  - {text: "Panic attack with tingling all over, nausea and shortness of breath.", flagged: no}
  - {text: "Bronchitis with fever, cough and wheezing.", flagged: no, level: none}
  - {text: "Cardiac arrest and respiratory failure. CPR and epinephrine given, with hypotension.", flagged: no}
  - {text: Hives after the first dose. Wheezing after the second dose., flagged: no, level: none}
  - {text: Hives that evening. Five days later she began to wheeze., flagged: no, level: none}
  - {text: "Fever of 104 that night, with a tight throat and trouble breathing.", flagged: no}
  - {text: "Ten minutes after the shot, fever, a tight throat and trouble breathing.", flagged: yes}
  - {text: "Pale and dizzy with stomach cramps and diarrhea, BP 72/40.", flagged: yes, level: 2}
  - {text: "A rash on the chest, and hypotension.", flagged: yes, level: none}
  - {text: "Difficulty swallowing 20 minutes after the shot; given Benadryl.", flagged: yes}
  - {text: Anaphylaxis was ruled out., flagged: no, level: none}
  - {text: Suspected anaphylaxis at first. Anaphylaxis was later ruled out., flagged: no}
  - {text: "Initially thought to be anaphylaxis, but this was ruled out.", flagged: no}
  - {text: Hives. She has an EpiPen at home., flagged: no}
  - {text: Two weeks later he had anaphylaxis after eating shrimp., flagged: no}
