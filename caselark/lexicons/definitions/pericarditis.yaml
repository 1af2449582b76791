label: Pericarditis (Brighton)
source: Sexson Tejtel et al., Vaccine 2022;40:1499–1511
description: >
  Myopericarditis counts both here and as myocarditis. The flag takes any diagnosis that is not
  withdrawn, and reports with two of the four classic signs: chest pain, a rub, typical ECG changes
  and an effusion. Chest pain with another ST or T change flags under the age of 40, unless
  myocarditis or another illness explains it.
window: 0 to 42 days
first_signs: pericarditis or chest_symptom or palpitations or dyspnea
coded_terms: [Pericarditis, 10034484, Myopericarditis, Viral pericarditis, Pleuropericarditis, Pericarditis constrictive]
unconfirmed: None of the criteria, levels, risk window or coded terms was checked against the paper.

criteria:
  chest_symptom:
    when: chest_pain or chest_discomfort or chest_tightness or heart_pain
    points: 1
  typical_pain:
    when: chest_symptom and positional_pain
    points: 1
  symptoms:
    when: chest_symptom or palpitations or dyspnea or sweating or death or infant_symptoms
    ask: Was there chest pain, breathlessness or palpitation?
  infant_symptoms: age < 12 years and at least 2 of (irritability, vomiting, poor_feeding, tachypnea, lethargy)

  imaging:
    label: pericardial fluid or inflammation on imaging
    when: (pericardial_effusion or pericarditis_on_imaging)[present]
    ask: Did an echocardiogram show pericardial fluid?
    answered: pericardial_effusion[negated] or echo_abnormal[negated]
    points: 1.5
  typical_ecg:
    label: a typical ECG change
    when: widespread_st_elevation or avr_depression or pr_depression or pericarditis_on_ecg[present]
    ask: Did the ECG show widespread ST elevation or PR depression?
    answered: ecg_abnormal[negated]
    points: 1.5
  examination:
    when: pericardial_rub or tamponade_signs
    ask: Was a friction rub heard?
    answered: pericardial_rub[negated]
    points: 1.5
  all_ecg_changes:
    label: all three ECG changes
    when: widespread_st_elevation and avr_depression and pr_depression
    ask: Did the ECG also show PR depression, and ST depression in aVR?
    answered: not typical_ecg
  unspecific_findings:
    when: cardiomegaly or st_elevation or st_t_change or ecg_abnormal
    ask: Did the ECG show widespread ST elevation or PR depression?
    answered: ecg_abnormal[negated]
    points: 0.3
  histology:
    when: pericarditis_in_tissue[present]
    ask: Was there a biopsy or an autopsy?
    last_resort: yes
    points: 3

  no_other_cause: {assumed: yes, unless: other_cause}
  # In the young, or with clear arteries, a "STEMI" is often the first name for this illness.
  infarction: heart_attack[present] and not coronary_disease[negated] and not age < 40 years
  other_cause:
    when: >
      infarction or (coronary_disease or pulmonary_embolism or aortic_dissection or sepsis)[present]
      or effusion_explained
    unless: pericarditis[present]
  effusion_explained:
    label: another disease that gives an effusion
    when: >
      multisystem_inflammation
      or (cancer or metastasis or sarcoma or mesothelioma or lymphoma or lupus or kidney_failure
      or heart_failure or cardiomyopathy)[present]
    unless: pericarditis
  myocarditis_alone:
    label: the signs were put down to myocarditis
    when: myocarditis[present] and not pericarditis
  excluded: other_cause or pericarditis[negated or withdrawn]

  stated_diagnosis:
    when: pericarditis
    points: 3

levels:
  1:
    name: definitive
    when: histology or no_other_cause and at least 2 of (imaging, all_ecg_changes, examination)
  2:
    name: probable
    when: symptoms and no_other_cause and (imaging or typical_ecg or examination)
  3:
    name: possible
    when: symptoms and no_other_cause and unspecific_findings
    unconfirmed: The paper may also ask for two general symptoms.
  4:
    name: reported
    when: stated_diagnosis and no_other_cause

flag:
  stated:
    label: Pericarditis is named, and not withdrawn
    when: stated_diagnosis
  classic_signs:
    label: Two of chest pain, a rub, typical ECG changes and an effusion
    when: at least 2 of (chest_symptom, examination, typical_ecg, imaging)
    unless: excluded
  typical_pain_and_findings:
    label: Chest pain that changes with posture, and eases leaning forward or comes with inflammation or an ECG change
    when: typical_pain and (eased_leaning_forward or inflammatory_markers_raised or unspecific_findings)
    unless: excluded or myocarditis_alone
  pain_and_ecg_change:
    label: Chest pain with an ST or T change, under 40
    when: chest_symptom and (st_elevation or st_t_change) and age < 40 years
    unless: excluded or myocarditis[present] or pneumonia[present] or anaphylaxis[present]
  inflamed_effusion:
    label: An effusion with fever or raised inflammatory markers
    when: pericardial_effusion[present] and (fever or inflammatory_markers_raised)
    unless: excluded or myocarditis_alone

examples:
  - {text: Sharp chest pain and a friction rub. Echo showed a pericardial effusion., flagged: yes, level: 1}
  - {text: He died suddenly. Autopsy showed fibrinous pericarditis., flagged: yes, level: 1}
  - {text: Chest pain on day 4., lab: EKG with diffuse ST elevation and PR depression, flagged: yes, level: 2}
  - {text: "Chest pain, worse when lying flat. ECG showed nonspecific ST changes.", flagged: yes, level: 3}
  - {text: Treated for pericarditis with colchicine., flagged: yes, level: 4}
  - {text: Admitted with myopericarditis., flagged: yes, level: 4}
  - {text: "Chest pain. ECG normal, no pericardial effusion, no sign of pericarditis.", flagged: no, level: none}
  - {text: Chest pain with ST elevation. Heart attack treated with a stent., flagged: no, level: none}
  - {text: Myocarditis. Chest pain with diffuse ST elevation., flagged: yes, level: 2}
  - {text: Chest pain with T wave inversion., age: 19, flagged: yes, level: 3}
  - {text: Myocarditis. Chest pain with T wave inversion., age: 19, flagged: no, level: none}
  - {text: Chest pain and a pericardial effusion from lymphoma., flagged: no, level: none}
  - {text: "Chest pain and a pericardial effusion. Lupus, with possible pericarditis.", flagged: yes, level: 2}
  - {text: Chest pain. Had an ECG done and was diagnosed with pericarditis., flagged: yes, level: 4}
  - {text: Chest wall pain after lifting. Echo ordered., flagged: no, level: none}
  - {text: Medical history included pericarditis. Had a fever., flagged: no, level: none}
