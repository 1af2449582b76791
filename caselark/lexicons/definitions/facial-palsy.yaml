label: Facial nerve palsy, including Bell's palsy (Brighton)
source: Rath et al., Vaccine 2017;35:1972–1983. The window is that of Wijnans et al., PLoS One 2017;12:e0175539.
description: >
  Levels 1 to 3 grade how firmly a peripheral palsy is Bell's palsy. They need a weak forehead or
  brow, which few reports state, so most cases are level 4. Sudden onset, quick worsening, some
  recovery and an examination that found no cause are assumed unless the report says otherwise. The
  flag takes any drooping or paralysed face, since a report seldom shows whether the nerve or the
  brain is at fault. Unless it is called Bell's palsy, a stroke, encephalitis or Guillain-Barré
  syndrome takes the level away, and a stroke or weakness down one side holds back the flag of a
  mere droop.
unconfirmed: The citation, the criteria, the levels and the coded terms.
window: 0 to 42 days
first_signs: facial_weakness or forehead_affected or numbness or prickling
coded_terms:
  - Bell's palsy
  - Facial paralysis
  - Facial paresis
  - Facial palsy
  - Facial nerve disorder
  - Oculofacial paralysis
  - VIIth nerve paralysis

criteria:
  stated_diagnosis: bells_palsy or facial_nerve_palsy
  facial_weakness:
    when: stated_diagnosis or facial_droop or lost_movement
    ask: Was the face weak?
    points: 1
  forehead_affected:
    label: Weak forehead on the same side
    when: forehead_weakness
    ask: Could the forehead be wrinkled and the eyebrow raised?
    points: 1
  sudden_onset: {assumed: yes}
  rapid_progression: {assumed: yes}
  recovers:
    label: Partial or full recovery
    assumed: yes
    unless: lasting_palsy and not recovery
  no_cause_on_examination: {assumed: yes, unless: known_cause}
  known_cause:
    when: >
      central_cause or facial_palsy_cause[present] or lyme_positive[present]
      or guillain_barre[present] or fisher_syndrome[present] or neuromuscular_disease[present]
    points: -1
  central_cause:
    when: >
      had_stroke or hemiparesis or (multiple_sclerosis or other_brain_disease or encephalitis)[present]
      or forehead_weakness[negated]
    points: -1.5
  had_stroke:
    when: stroke[present]
    unless: stroke[negated] or clear_imaging
  other_diagnosis:
    label: A stroke or another disease explains it
    when: had_stroke or (guillain_barre or fisher_syndrome or encephalitis or adem)[present]
    unless: bells_palsy
  clear_laboratory:
    label: Laboratory tests found no cause
    when: blood_work_abnormal[negated] or lyme_positive[negated] or csf_abnormal[negated]
    ask: What did blood tests show, such as Lyme serology?
    answered: blood_work_abnormal
  clear_imaging:
    label: Imaging found no cause
    when: brain_scan_abnormal[negated] or scan_abnormal[negated]
    ask: What did an MRI or CT of the head show?
    answered: brain_scan_abnormal or scan_abnormal
  core: facial_weakness and forehead_affected and sudden_onset and rapid_progression and recovers and no_cause_on_examination
  lost_movement: {when: cannot_close_eye or cannot_smile, points: 1}

levels:
  1: {when: core and clear_laboratory and clear_imaging, unconfirmed: The formula.}
  2: {when: core and clear_laboratory, unconfirmed: The formula.}
  3: {when: core, unconfirmed: The formula.}
  4: {when: stated_diagnosis and not other_diagnosis, unconfirmed: The wording of this category.}

flag:
  stated: {label: Stated diagnosis, when: stated_diagnosis, points: 5}
  droop: {label: Drooping or weak face, when: facial_droop, unless: had_stroke or hemiparesis and not lost_movement, points: 2}
  unnamed:
    label: Loss of facial movement
    when: lost_movement or forehead_weakness
    unless: had_stroke or (face_swelling or eye_swelling or lip_swelling) and not (numbness or paralysis or weakness)

examples:
  - text: Left facial droop. She could not raise her left eyebrow. Fully recovered in a month.
    lab: Lyme titer normal. MRI of the brain was normal.
    flagged: yes
    level: 1
  - text: Facial palsy involving the forehead. Blood work was normal. MRI ordered.
    flagged: yes
    level: 2
  - {text: "Bell's palsy, unable to wrinkle his forehead. Partial recovery so far.", flagged: yes, level: 3}
  - {text: "Bell's palsy, unable to wrinkle his forehead. Left with permanent paralysis.", flagged: yes, level: 4}
  - {text: pt recvd vax & 3 months later devel bells palsey;, flagged: yes, level: 4}
  - {text: "Ramsay Hunt syndrome with a peripheral facial palsy, and full recovery.", flagged: yes, level: 4}
  - {text: She could not close her right eye and was unable to smile., flagged: yes, level: none}
  - {text: A peripheral facial palsy., flagged: yes, level: 4}
  - {text: Facial droop and right-sided weakness. MRI showed a stroke., flagged: no, level: none}
  - {text: Facial droop. Taken in for a stroke. CT of the head was normal., flagged: yes, level: none}
  - {text: Facial droop with stroke-like symptoms., flagged: yes, level: none}
  - {text: "A stroke in May, and Bell's palsy in June.", flagged: yes, level: 4}
  - {text: Guillain-Barré syndrome with facial paralysis., flagged: yes, level: none}
  - {text: Numbness of the face for an hour. No facial droop., flagged: no, level: none}
  - {text: His left eye would not blink., flagged: yes, level: none}
  - {text: Swollen lips. She could not smile., flagged: no, level: none}
  - {text: Swelling of the face and hives., flagged: no, level: none}
  - {text: History of Bell's palsy. Headache after the second dose., flagged: no, level: none}
