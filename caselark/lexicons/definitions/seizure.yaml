label: Generalised convulsive seizure (Brighton)
source: Bonhoeffer et al., Vaccine 2004;22:557–562
description: >
  Levels grade generalised convulsions with loss of consciousness. Movements are taken to be
  generalised unless the seizure is called focal, and being unresponsive counts as being
  unconscious. A fit that is described is taken to have been seen, so level 2 is for one that is
  called unwitnessed. A faint with a few jerks can meet the published wording, so stiffening,
  jerking and shaking are graded only with a sign that points to a seizure. The flag is wider: it
  takes any stated seizure, focal and absence seizures too, new epilepsy, infantile spasms, and a
  convulsion that is described but not named. The window is this project's choice, and covers the
  later fever of live vaccines.
unconfirmed: The criteria, the levels and the coded terms.
window: 0 to 14 days
first_signs: stated_diagnosis or tonic_clonic or jerking or stiffening or eyes_rolled
coded_terms:
  - Seizure
  - 10039906
  - Convulsion
  - 10010904
  - Generalised tonic-clonic seizure
  - Grand mal convulsion
  - Febrile convulsion
  - Tonic convulsion
  - Clonic convulsion
  - Atonic seizures
  - Partial seizures
  - Petit mal epilepsy
  - Status epilepticus
  - Epilepsy
  - Infantile spasms

criteria:
  unconscious:
    label: Loss of consciousness
    when: syncope or came_round or poor_response or reduced_consciousness and not altered_mental_status
    ask: Was consciousness lost?
    answered: (syncope or reduced_consciousness)[negated]
    points: 1
  seen:
    label: Seen by a witness
    assumed: yes
    unless: witnessed[negated] and not witnessed
  convulsive_movements:
    label: Generalised tonic, clonic, tonic-clonic or atonic movements
    when: tonic_clonic or (stiffening or jerking and not twitching) and like_a_seizure
    ask: Did the whole body stiffen, jerk or go limp?
    points: 2
  other_movements:
    label: Other generalised movements
    when: moved and like_a_seizure
    ask: Did the whole body stiffen, jerk or go limp?
    points: 0.5
  moved: jerking or stiffening or shaking
  like_a_seizure: {when: stated_diagnosis or described, unless: focal_seizure and not tonic_clonic}

  stated_diagnosis: seizure or seizures_ceased or seizure_disorder or infantile_spasms
  described:
    label: Signs of a convulsion
    when: >
      moved and not faint_like and (
        at least 3 of (unconscious, eyes_rolled, stiffening, jerking or shaking, incontinence) and (jerking or not syncope)
        or (reduced_consciousness or poor_response) and (jerking or fever and not chills))
      or moved and eyes_rolled and fever and (unconscious or jerking)
      or moved and (seizure_sign or unconscious and (postictal or incontinence and not faint_like))
  faint_like: >
    vasovagal or dizziness or syncope[onset <= 30 minutes and onset > 0 minutes]
    or (syncope or came_round) and (sweating or bradycardia or panic or pallor and not age < 2 years)
  aftermath: {when: postictal or anticonvulsant or epileptiform_eeg or febrile_seizure, points: 1.5}
  no_faint:
    label: Not put down to a faint
    assumed: yes
    unless: (vasovagal or faint_like and syncope and not seizure[present]) and not postictal
  mimic: {when: vasovagal or nonepileptic_spell, points: -1.5}

levels:
  1: {when: unconscious and seen and convulsive_movements and no_faint, unconfirmed: The formula.}
  2: {when: unconscious and convulsive_movements and no_faint, unconfirmed: The formula.}
  3: {when: unconscious and other_movements and no_faint, unconfirmed: The formula.}
  4: {when: stated_diagnosis, unconfirmed: The wording of this category.}

flag:
  stated: {label: Stated seizure, when: seizure or seizures_ceased, points: 5}
  new_epilepsy: {label: Epilepsy or infantile spasms, when: seizure_disorder or infantile_spasms, points: 2}
  convulsion: {label: Tonic or clonic movements, when: tonic_clonic, unless: vasovagal and not postictal}
  unnamed: {label: A convulsion that is described but not named, when: described}
  spell:
    label: A spell that may be a focal or febrile seizure
    when: staring and (jerking or stiffening or unconscious or eeg_abnormal) or fever and eyes_rolled and (unconscious or moved)
    unless: faint_like or seizure[negated]
    points: 0.5
  mentioned:
    label: Signs of a seizure, and the word used of the past, a relative or a risk
    when: seizure[historical or hypothetical or other_person] and (moved or unconscious or eyes_rolled or staring)
  after_effects:
    label: Post-ictal state, or movements with an epileptiform EEG or seizure medicine
    when: postictal or jerking and (epileptiform_eeg or anticonvulsant)

examples:
  - {text: The nurse witnessed him lose consciousness with tonic-clonic movements of all limbs., flagged: yes, level: 1}
  - {text: Grand mal seizure that night. She was unconscious for five minutes., flagged: yes, level: 1}
  - {text: Found unconscious after an unwitnessed tonic-clonic seizure., flagged: yes, level: 2}
  - {text: "Became unresponsive, eyes rolled back, body went stiff and began jerking.", flagged: yes, level: 1}
  - {text: A seizure with jerking. She could not be aroused., flagged: yes, level: 1}
  - {text: Had a seizure. He was unconscious and twitching., flagged: yes, level: 3}
  - {text: A petit mal seizure. His head jerked and he lost consciousness., flagged: yes, level: 4}
  - {text: Passed out and jerked. Vasovagal syncope with a brief seizure., flagged: yes, level: 4}
  - {text: Had a seizure. He was unresponsive and shaking all over., flagged: yes, level: 3}
  - {text: pt recvd vax & 9 days later had febrile sz;, flagged: yes, level: 4}
  - {text: Diagnosed with infantile spasms two months later., flagged: yes, level: 4}
  - {text: "Unresponsive, with his arms and legs jerking.", flagged: yes, level: 1}
  - {text: "She went stiff, her eyes rolled back and she shook all over.", flagged: yes, level: none}
  - {text: Staring spells with jerking of one arm., flagged: yes, level: none}
  - {text: "Felt dizzy and fainted, with a few twitches. Vasovagal reaction.", flagged: no, level: none}
  - {text: A vasovagal faint with brief tonic-clonic movements., flagged: no, level: none}
  - {text: "Thought vasovagal, but tonic-clonic movements and then postictal.", flagged: yes, level: none}
  - {text: Fever with shaking chills. No seizure activity., flagged: no, level: none}
  - {text: "Pale and limp for a minute, a hypotonic-hyporesponsive episode.", flagged: no, level: none}
  - {text: "A breath-holding spell after crying, not a seizure.", flagged: no, level: none}
  - {text: History of febrile seizures. Redness at the injection site., flagged: no, level: none}
