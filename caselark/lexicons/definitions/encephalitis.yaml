label: Encephalitis and acute disseminated encephalomyelitis (Brighton)
source: Sejvar et al., Vaccine 2007;25:5771–5792
description: >
  Read literally, the formulas give level 3 to any fever with weakness, so a report is graded only
  if it names encephalitis or ADEM or has brain signs with tests that point to one. ADEM's levels
  are for reports that name it or demyelination. Altered consciousness is taken to last over 24
  hours. A stroke, tumour or other disease of the brain takes the level away, unless the diagnosis
  is stated firmly beside it. Reports do not show three months without relapse, so ADEM reaches
  level 1 only by histology. Myelitis, meningitis and encephalopathy with no sign of inflammation
  are not flagged. The window is this project's choice.
unconfirmed: The citation, the criteria, the levels and the coded terms.
window: 2 to 42 days
first_signs: >
  stated_diagnosis or altered_state or less_responsive or focal_signs or seizure or headache
coded_terms:
  - Encephalitis
  - Encephalitis post immunisation
  - Encephalitis autoimmune
  - Encephalitis viral
  - 10058805
  - Encephalitis brain stem
  - Noninfective encephalitis
  - Limbic encephalitis
  - Encephalomyelitis
  - Acute disseminated encephalomyelitis
  - Acute haemorrhagic leukoencephalitis

criteria:
  stated_diagnosis: encephalitis or adem
  suspected:
    label: Named, or suggested by brain signs and tests
    when: stated_diagnosis or inflamed_brain or demyelinated_brain
    ask: Was encephalitis or ADEM diagnosed?
  inflamed_brain:
    when: >
      altered_state and (cells_raised or brain_antibody or febrile and (brain_scan_abnormal or brain_swelling and not death))
      or seizure and cells_raised and (typical_eeg or typical_imaging or psychosis)
      or focal_signs and febrile and cells_raised and (typical_eeg or brain_scan_abnormal or brain_swelling)
    unless: other_cause or meningitis[present] or encephalitis[withdrawn]
  demyelinated_brain:
    when: (encephalopathy or altered_mind or focal_signs and altered_state) and white_matter
    unless: other_cause or adem[withdrawn] or age >= 60 years and not febrile

  altered_state:
    label: Altered consciousness, lethargy or personality for over 24 hours
    when: encephalopathy or altered_mind or reduced_consciousness or lethargy
    ask: Was consciousness or behaviour altered for over 24 hours?
    points: 1
  less_responsive:
    label: Less response, or a seizure with loss of consciousness
    when: >
      poor_response or coma or reduced_consciousness and not altered_mental_status
      or seizure and (syncope or altered_mind or altered_mental_status or encephalopathy)
    ask: Did the patient respond less to voice or pain?
    points: 0.5
  focal_signs:
    label: Focal or multifocal signs
    when: >
      cortical_sign or dysarthria or vision_loss or optic_neuropathy or eye_movement_weakness
      or facial_nerve_palsy or facial_droop or pyramidal_signs or reflexes_reduced or limb_weakness
      or hemiparesis or paralysis or cannot_walk or ataxia or cerebellar_syndrome
      or vague_signs and (adem or cells_raised or typical_imaging or typical_eeg)
    ask: Was there weakness, ataxia, loss of speech or another focal sign?
    points: 0.7
  vague_signs:
    label: Signs that any fever can bring, and so count only beside ADEM or a test that fits
    when: weakness or numbness or speech_disorder or gait_disturbance or imbalance or hypotonia
  clinical:
    when: focal_signs or altered_state and less_responsive
    unconfirmed: Whether focal signs are enough without altered consciousness.

  cells_raised:
    label: Raised spinal-fluid white cells
    when: pleocytosis
    ask: What was the white-cell count in spinal fluid?
    answered: csf_abnormal[negated]
    points: 1.5
  typical_imaging:
    label: Brain imaging that fits
    when: >
      brain_swelling or white_matter_lesions
      or (brain_scan_abnormal or scan_abnormal and not brain_scan_abnormal[negated]) and not stroke[present]
    ask: What did a brain MRI show?
    answered: (brain_scan_abnormal or scan_abnormal)[present or negated]
    points: 1
  typical_eeg: {label: EEG that fits, when: eeg_abnormal, ask: "What did an EEG show?", points: 1}
  febrile: {label: Fever, when: fever, ask: "Was there a fever of 38 °C or more?", points: 0.3}
  one_indicator: febrile or cells_raised or typical_eeg or typical_imaging
  two_indicators: at least 2 of (febrile, cells_raised, typical_eeg, typical_imaging)
  no_other_cause: {assumed: yes, unless: other_cause}
  other_cause:
    when: >
      multiple_sclerosis[final]
      or (other_brain_disease or leukodystrophy or guillain_barre)[final] and not (encephalitis or adem)[final]
      or (other_brain_disease or stroke or multiple_sclerosis or leukodystrophy or cardiac_arrest)[present]
      and not (encephalitis or adem)[present]
    points: -1
  histology:
    when: inflamed_tissue or demyelinated_tissue
    ask: Was there a brain biopsy or an autopsy?
    last_resort: yes
  inflamed_tissue:
    when: brain_tissue_inflamed or encephalitis_in_tissue[present]
    ask: Was there a brain biopsy or an autopsy?
  encephalitis_core: suspected and clinical and no_other_cause

  demyelination_raised:
    label: ADEM or demyelination is named
    when: adem or demyelinated_brain or stated_diagnosis and (white_matter_lesions or demyelinating_disease)
    ask: What did a brain MRI show?
    answered: typical_imaging or (brain_scan_abnormal or scan_abnormal)[negated]
  white_matter:
    label: Diffuse or multifocal white-matter lesions
    when: white_matter_lesions or adem and typical_imaging
    ask: What did a brain MRI show?
    answered: typical_imaging or (brain_scan_abnormal or scan_abnormal)[negated]
    points: 1
  demyelinated_tissue:
    when: brain_tissue_demyelinated or adem_in_tissue[present]
    ask: Was there a brain biopsy or an autopsy?
  adem_not_excluded: {label: No other diagnosis or relapse, assumed: yes, unless: other_cause}
  adem_core: demyelination_raised and (focal_signs or altered_state) and adem_not_excluded

levels:
  1: {when: histology and inflamed_tissue, unconfirmed: The formula.}
  1D: {name: 1 (ADEM), when: histology and demyelinated_tissue and adem_not_excluded, unconfirmed: The formula.}
  2D: {name: 2 (ADEM), when: adem_core and white_matter, unconfirmed: The formula.}
  2: {when: encephalitis_core and two_indicators, unconfirmed: The formula.}
  3A: {when: encephalitis_core and one_indicator and adem_core and encephalitis, unconfirmed: The formula.}
  3D: {name: 3 (ADEM), when: adem_core, unconfirmed: The formula.}
  3: {when: encephalitis_core and one_indicator, unconfirmed: The formula.}
  4: {when: stated_diagnosis and no_other_cause, unconfirmed: The wording of this category.}

flag:
  stated: {label: Stated diagnosis, when: stated_diagnosis, points: 5}
  unnamed_encephalitis: {label: Brain signs with tests that show inflammation, when: inflamed_brain or inflamed_tissue}
  unnamed_adem: {label: Encephalopathy with white-matter lesions, when: demyelinated_brain or demyelinated_tissue}

examples:
  - {text: He died on day 12. Brain biopsy showed acute inflammation., flagged: yes, level: 1}
  - {text: Autopsy showed encephalitis., flagged: yes, level: 1}
  - {text: Brain biopsy revealed multifocal demyelination., flagged: yes, level: 1D}
  - text: "Fever of 103, confused and barely responsive for three days."
    lab: CSF WBC 85. EEG showed diffuse slowing.
    flagged: yes
    level: 2
  - {text: Ataxia and confusion. MRI showed white matter lesions. Diagnosed with ADEM., flagged: yes, level: 2D}
  - {text: Encephalitis with fever and ataxia. EEG ordered. Brain MRI was normal., flagged: yes, level: 3}
  - {text: "ADEM was diagnosed, with weakness in both legs.", flagged: yes, level: 3D}
  - {text: "Fever and ataxia, thought to be encephalitis or ADEM.", flagged: yes, level: 3A}
  - {text: pt recvd vax & 4 months later dx encephalitis;, flagged: yes, level: 4}
  - {text: "ADEM with slurred speech. MRI showed several lesions.", flagged: yes, level: 2D}
  - {text: "Encephalitis and a small stroke, with fever and a week of coma.", flagged: yes, level: 3}
  - {text: "Possible encephalitis. Fever and ataxia from a brain tumor.", flagged: yes, level: none}
  - {text: "Possible encephalitis. Feverish and weak.", flagged: yes, level: 4}
  - {text: "Encephalitis with fever and altered mental status.", flagged: yes, level: 4}
  - {text: "Ataxia from ADEM. Final diagnosis: multiple sclerosis.", flagged: yes, level: none}
  - {text: "Encephalitis with ataxia. Head CT normal. CT of the chest abnormal.", flagged: yes, level: 4}
  - {text: Fever and weakness of the left arm after the shot., flagged: no, level: none}
  - {text: "Febrile seizure, drowsy afterwards.", lab: CSF WBC 1. EEG normal., flagged: no, level: none}
  - {text: Fever and confusion. Diagnosed with bacterial meningitis., lab: CSF WBC 2400, flagged: no, level: none}
  - {text: Confusion from metabolic encephalopathy. Encephalitis was ruled out., flagged: no, level: none}
  - {text: Hives after the Japanese encephalitis vaccine., flagged: no, level: none}
