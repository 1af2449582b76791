label: Myocarditis (Brighton)
source: Sexson Tejtel et al., Vaccine 2022;40:1499–1511
description: >
  Levels 1 and 2 follow the Brighton pictorial algorithm and a published criteria table, which may
  reflect the 2021 drafts. "Raised cardiac enzymes" counts as CK-MB does, towards level 2 only.
  Unless myocarditis is diagnosed, an infarct, embolism or other cause takes away any level but that
  of histology. The flag is wider than the levels in taking any diagnosis that is not withdrawn, and
  narrower in that an arrhythmia with symptoms does not flag by itself.
window: 0 to 42 days
first_signs: myocarditis or carditis or chest_symptom or palpitations or dyspnea or raised_marker
coded_terms:
  - Myocarditis
  - 10028606
  - Myopericarditis
  - Eosinophilic myocarditis
  - Hypersensitivity myocarditis
  - Autoimmune myocarditis
  - Immune-mediated myocarditis
  - Giant cell myocarditis
  - Viral myocarditis
  - Carditis
unconfirmed: Level 3, the lists of symptoms, the risk window and the coded terms were not checked against the paper.

criteria:
  chest_symptom:
    when: chest_pain or chest_discomfort or chest_tightness or heart_pain
    points: 1
  cardiac_symptom:
    when: chest_symptom or palpitations or dyspnea or sweating or death
    unconfirmed: The list of symptoms. Any death is taken as sudden.
  general_symptoms:
    when: at least 2 of (fatigue, abdominal_pain, dizziness or syncope, swelling[not injection_site], cough)
    unconfirmed: The list of symptoms, and that two are enough.
  infant_symptoms:
    when: age < 12 years and at least 2 of (irritability, vomiting, poor_feeding, tachypnea, lethargy)
    unconfirmed: The list of symptoms. The age limit is that of the CDC's working definition.
  symptoms:
    when: cardiac_symptom or general_symptoms or infant_symptoms
    ask: Was there chest pain, breathlessness or palpitation?

  raised_troponin:
    when: troponin_raised
    ask: What was the highest troponin, and the laboratory's limit?
    points: 2
  other_enzymes:
    label: raised CK-MB or cardiac enzymes
    when: ck_mb_raised or cardiac_enzymes_raised
    ask: What was the highest troponin, and the laboratory's limit?
    answered: troponin_raised[negated]
    points: 1
  echo_findings:
    when: ventricular_dysfunction[present]
    ask: What did an echocardiogram show?
    answered: echo_abnormal[negated]
    points: 1
  specific_ecg:
    label: arrhythmia or heart block
    when: arrhythmia or heart_block
    ask: What did the ECG show?
    answered: nonspecific_ecg or ecg_abnormal[negated]
    points: 0.3
  nonspecific_ecg:
    label: ST or T change, or premature beats
    when: st_elevation or st_t_change or premature_beats or ecg_abnormal
    ask: What did the ECG show?
    answered: ecg_abnormal[negated]
    points: 0.7
    unconfirmed: Which changes count.
  mri_findings:
    label: MRI findings
    when: (myocardial_enhancement or myocarditis_on_mri)[present]
    ask: What did a cardiac MRI show?
    answered: (myocardial_enhancement or myocarditis_on_mri)[negated]
    points: 2
  inflammation:
    when: inflammatory_markers_raised or d_dimer_raised
    ask: What were the CRP and ESR?
    answered: inflammatory_markers_raised[negated]
    points: 0.3
  histology:
    when: myocarditis_in_tissue[present]
    ask: Was there a biopsy or an autopsy?
    last_resort: yes
    points: 3

  no_other_cause: {assumed: yes, unless: other_cause}
  # In the young, or with clear arteries, a "STEMI" is often the first name for this illness.
  infarction: heart_attack[present] and not coronary_disease[negated] and not age < 40 years
  other_cause:
    when: >
      infarction or (coronary_disease or pulmonary_embolism or takotsubo or aortic_dissection or sepsis
      or multisystem_inflammation)[present]
    unless: myocarditis[present]
  other_illness:
    label: another illness that can raise troponin
    when: >
      (infection or stroke or anaphylaxis or acidosis or cardiac_arrest)[present]
      or kidney_failure or respiratory_failure

  stated_diagnosis:
    when: myocarditis or carditis and not myocarditis[negated or withdrawn]
    points: 3
  raised_marker: raised_troponin or other_enzymes or myocardial_injury

levels:
  1:
    name: definitive
    when: histology or no_other_cause and raised_troponin and (echo_findings or mri_findings)
  2:
    name: probable
    when: symptoms and no_other_cause and (raised_troponin or other_enzymes or echo_findings or specific_ecg)
  3:
    name: possible
    when: symptoms and no_other_cause and inflammation and nonspecific_ecg
    unconfirmed: Versions differ; the pictorial algorithm asks for either finding, not both.
  4:
    name: reported
    when: stated_diagnosis and no_other_cause

flag:
  stated:
    label: Myocarditis is named, and not withdrawn
    when: stated_diagnosis
  tissue:
    label: Inflamed heart muscle at biopsy or autopsy
    when: histology
  mri:
    label: MRI findings of myocarditis
    when: myocardial_enhancement[present] and (raised_marker or chest_symptom)
    unless: other_cause
  weak_heart_and_troponin:
    label: A raised troponin with a weak ventricle, which is level 1
    when: raised_troponin and echo_findings
    unless: other_cause or myocarditis[negated] or age >= 65 years and other_illness
  chest_pain_and_troponin:
    label: Chest pain with a raised troponin or cardiac enzymes
    when: chest_symptom and raised_marker
    unless: other_cause or age >= 65 years and other_illness
  troponin_in_the_young:
    label: A raised troponin with symptoms or heart findings, under 40
    when: raised_marker and age < 40 years and (symptoms or echo_findings or echo_abnormal or nonspecific_ecg or specific_ecg)
    unless: other_cause or other_illness
  chest_pain_and_heart_findings:
    label: Chest pain with the findings of level 2 or 3, and no troponin result
    when: >
      chest_symptom and (echo_findings or heart_block or ventricular_tachycardia or arrhythmia and premature_beats
      or inflammation and nonspecific_ecg)
    unless: >
      other_cause or other_illness or age >= 50 years or myocarditis[negated]
      or (troponin_raised or cardiac_enzymes_raised)[negated] and not echo_findings
  pericarditis_and_troponin:
    label: Pericarditis that involves the muscle
    when: pericarditis and (raised_marker or echo_findings)
    unless: myocarditis[negated]

examples:
  - text: Chest pain three days after the second dose. Cardiac MRI showed late gadolinium enhancement.
    lab: Troponin I 12.4 ng/mL (normal 0-0.04)
    age: 17
    flagged: yes
    level: 1
  - {text: Found dead in bed. Autopsy revealed lymphocytic myocarditis., flagged: yes, level: 1}
  - {text: "Short of breath. Troponin elevated, echo showed an EF of 35%.", age: 24, flagged: yes, level: 1}
  - {text: Woke with chest pressure on day 2., lab: "hs troponin 840 ng/L, echo normal", flagged: yes, level: 2}
  - {text: "Fussy, vomiting and feeding poorly. Troponin was high.", age: 0.4, flagged: yes, level: 2}
  - {text: "Chest pain, possible myocarditis. CRP 48 mg/L. ECG showed T wave inversion.", flagged: yes, level: 3}
  - {text: Diagnosed with myocarditis five months after the booster., flagged: yes, level: 4}
  - {text: "Chest pain. Troponin <0.01, ECG normal. No evidence of myocarditis.", flagged: no, level: none}
  - {text: Chest pain. Troponin and ECG ordered., flagged: no, level: none}
  - {text: Sent in for possible myocarditis. Myocarditis was ruled out., flagged: no, level: none}
  - {text: "Chest pain, troponin 8.2. Diagnosed with a STEMI and had two stents.", age: 67, flagged: no, level: none}
  - {text: Chest pain and a raised troponin. CT showed a saddle pulmonary embolism., flagged: no, level: none}
  - {text: "Heart attack, treated with a stent. Troponin 40, EF 35%.", age: 70, flagged: no, level: none}
  - {text: "Chest pain and a raised troponin from MIS-C.", age: 9, flagged: no, level: none}
  - {text: "MIS-C with myocarditis. Chest pain and a raised troponin.", age: 9, flagged: yes, level: 2}
  - {text: Breathless with atrial fibrillation., age: 70, flagged: no, level: none}
  - {text: "Chest pain, troponin raised. MRI to rule out myocardial edema.", flagged: yes, level: 2}
  - {text: History of myocarditis in 2015. Sore arm today., flagged: no, level: none}
