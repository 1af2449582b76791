neurotoxicity:
  system: nerves
  vague: yes
  phrases: [neurotoxicity, neurotoxic,
    (neurological|neurologic|neuronal|brain) (damage|deficit|toxicity|injury|symptom|disorder|complication)]
migraine: {system: nerves, means: [migraine, headache], phrases: [migraine]}
drowsiness:
  system: nerves
  means: [drowsiness, lethargy]
  phrases: [drowsiness, somnolence, sedation]
  exact: [sleepiness]
fits: {system: nerves, exact: [fits]}
status_epilepticus:
  system: nerves
  means: [status_epilepticus, seizure]
  phrases: [status epilepticus]
  hides: yes
coma: {system: nerves, means: [coma, altered_mind], phrases: [coma]}
neuropathy: {system: nerves, phrases: [(peripheral|sensory) neuropathy]}
myasthenia:
  system: nerves
  means: [myasthenia, neuromuscular_disease]
  phrases: [myasthenia, myasthenia gravis]
neuroleptic_malignant_syndrome:
  system: nerves
  phrases: [neuroleptic malignant syndrome]
  hides: yes
serotonin_syndrome: {system: nerves, phrases: [serotonin syndrome]}
movement_disorder:
  system: movement
  vague: yes
  phrases: [movement disorder, extrapyramidal (symptom|syndrome|side effect|reaction)]
tremor: {system: movement, means: [tremor, shaking], phrases: [tremor]}
dyskinesia: {system: movement, phrases: [dyskinesia, tardive dyskinesia, chorea]}
dystonia: {system: movement, phrases: [dystonia, dystonic reaction]}
akathisia: {system: movement, phrases: [akathisia, restless legs]}
parkinsonism: {system: movement, phrases: [parkinsonism, parkinsonian, catalepsy]}
parkinson_disease: {system: movement, phrases: [parkinson disease, parkinson's disease]}
myoclonus: {system: movement, means: [myoclonus, jerking], phrases: [myoclonus, myoclonic]}
