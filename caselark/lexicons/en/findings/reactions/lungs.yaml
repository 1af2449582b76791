lung_injury:
  system: lungs
  vague: yes
  phrases: [(lung|pulmonary) (injury|toxicity|disease|damage)]
asthma: {system: lungs, phrases: [asthma]}
copd: {system: lungs, means: [copd, chronic_lung_disease], phrases: [copd]}
pneumonitis: {system: lungs, phrases: [pneumonitis, interstitial (lung disease|pneumonia)]}
pulmonary_fibrosis:
  system: lungs
  means: [pulmonary_fibrosis, chronic_lung_disease]
  phrases: [pulmonary fibrosis]
pulmonary_edema:
  system: lungs
  means: [pulmonary_edema, heart_failure]
  phrases: [pulmonary edema, pulmonary oedema]
  hides: yes
pulmonary_hypertension: {system: lungs, phrases: [pulmonary hypertension], hides: yes}
pleural_effusion: {system: lungs, phrases: [pleural effusion]}
respiratory_depression: {system: lungs, phrases: [respiratory depression], hides: yes}
apnea: {system: lungs, phrases: [apnea, apnoea]}
ards: {system: lungs, exact: [ards]}
