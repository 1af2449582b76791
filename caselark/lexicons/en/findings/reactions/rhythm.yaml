# The heart's rhythm.

atrial_fibrillation:
  underlying: yes
  system: rhythm
  means: [atrial_fibrillation, arrhythmia]
  phrases: [atrial fibrillation, atrial flutter, afib, auricular fibrillation]
irregular_heartbeat:
  system: rhythm
  phrases: [irregular (heartbeat|heart beat|heart rate|heart rhythm|pulse|rhythm),
    abnormal heart rhythm, (skipped|skipping|missed) (beat|heartbeat), heart rate irregular,
    cardiac flutter]
sinus_node_dysfunction:
  system: rhythm
  phrases: [sinus node dysfunction, sick sinus (syndrome|), sinus (arrest|pause|node disease),
    sinoatrial block]
brugada_syndrome: {system: rhythm, phrases: [brugada syndrome, brugada (pattern|)]}
preexcitation:
  underlying: yes
  system: rhythm
  phrases: [wolff parkinson white (syndrome|), preexcitation]
  exact: [wpw]
wide_qrs:
  system: rhythm
  phrases: [qrs (widening|prolongation), (wide|widened|prolonged|broad) qrs]
junctional_rhythm: {system: rhythm, phrases: [junctional rhythm, idioventricular rhythm]}
bradyarrhythmia: {system: rhythm, phrases: [bradyarrhythmia]}
conduction_disorder:
  system: rhythm
  phrases: [conduction disorder, conduction (disturbance|abnormality|defect),
    (av|atrioventricular) dissociation]
