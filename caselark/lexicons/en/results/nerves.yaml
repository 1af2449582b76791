nerve_damage:
  phrases: [denervation, axonal, nerve damage]
  exact: [demyelination, demyelinating]
  examples:
    EMG showed axonal loss: nerve_study_abnormal present
    EMG was done: none
