# Brain, spinal cord and nerves.

neurotoxicity:
  system: nerves
  vague: yes
  phrases: [neurotoxicity, neurotoxic,
    (neurological|neurologic|neuronal|brain) (damage|deficit|toxicity|injury|symptom|disorder|complication),
    (cns|central nervous system) (toxicity|depression|effect),
    (neurological|neurologic) (problem|impairment|deterioration|dysfunction|sequelae)]
  exact: [icans]
migraine: {underlying: yes, system: nerves, means: [migraine, headache], phrases: [migraine]}
drowsiness:
  system: nerves
  means: [drowsiness, lethargy]
  phrases: [drowsiness, somnolence, sedation, groggy, grogginess, oversedation,
    (could not|couldn't|cannot|can't|unable to|inability to) stay awake, sleep attack]
  exact: [sleepiness]
fits: {system: nerves, exact: [fits]}
status_epilepticus:
  system: nerves
  means: [status_epilepticus, seizure]
  phrases: [status epilepticus]
  hides: yes
coma:
  system: nerves
  means: [coma, altered_mind]
  phrases: [coma]
  examples:
    admitted with coma: present
    no coma: negated
neuropathy:
  system: nerves
  phrases: [(peripheral|sensory|) (neuropathy|polyneuropathy), neuropathic, neuritis, mononeuropathy,
    mononeuritis (multiplex|), nerve injury, neuronopathy, nerve (compression|entrapment),
    wrist drop]
myasthenia:
  system: nerves
  means: [myasthenia, neuromuscular_disease]
  phrases: [myasthenia, myasthenia gravis, myasthenic (syndrome|crisis|)]
posterior_reversible_encephalopathy:
  system: nerves
  phrases: [(posterior reversible|reversible posterior) (encephalopathy|leukoencephalopathy) (syndrome|)]
  exact: [rpls]
  means: [posterior_reversible_encephalopathy, encephalopathy]
multifocal_leukoencephalopathy:
  system: nerves
  phrases: [progressive multifocal leukoencephalopathy]
  exact: [pml]
  means: [multifocal_leukoencephalopathy, encephalopathy]
neuralgia: {system: nerves, phrases: [neuralgia, nerve pain, neuropathic pain, causalgia]}
dysesthesia:
  system: nerves
  phrases: [dysesthesia, dysaesthesia, skin crawling]
  exact: [formication]
sensory_loss:
  system: nerves
  phrases: [sensory loss, (loss of|lost|decreased|reduced|no) (sensation|feeling),
    sensory (deficit|disturbance|impairment)]
radiculopathy: {system: nerves, phrases: [radiculopathy, radiculitis, pinched nerve]}
brachial_neuritis:
  system: nerves
  phrases: [brachial neuritis,
    brachial (plexopathy|plexus neuritis|plexus neuropathy|plexitis|neuropathy|plexus injury),
    parsonage turner (syndrome|), neuralgic amyotrophy, plexopathy]
carpal_tunnel_syndrome: {system: nerves, phrases: [carpal tunnel syndrome, carpal tunnel]}
regional_pain_syndrome:
  system: nerves
  phrases: [(complex|chronic) regional pain (syndrome|), reflex sympathetic dystrophy]
  exact: [crps]
myelopathy: {system: nerves, phrases: [myelopathy, subacute combined degeneration, myeloneuropathy]}
arachnoiditis: {system: nerves, exact: [arachnoiditis]}
demyelinating_disease:
  system: nerves
  phrases: [demyelinating disease, demyelinating (disorder|event|syndrome|process)]
  examples:
    admitted with demyelinating disease: present
    no demyelinating disease: negated
intracranial_hypertension:
  system: nerves
  phrases: [intracranial hypertension, (increased|raised|elevated) intracranial pressure,
    (pseudotumor|pseudotumour) cerebri]
  exact: [iih]
hydrocephalus: {system: nerves, phrases: [hydrocephalus, ventriculomegaly]}
brain_atrophy:
  system: nerves
  phrases: [brain atrophy, (cerebral|cerebellar|cortical) (atrophy|degeneration)]
cerebellar_syndrome:
  system: nerves
  phrases: [cerebellar syndrome, cerebellar (dysfunction|toxicity|sign)]
  examples:
    admitted with cerebellar syndrome: present
    no cerebellar syndrome: negated
head_injury: {system: nerves, phrases: [head injury, head trauma, (hit|hitting|struck|bumped) head]}
meningism: {system: nerves, phrases: [meningismus, meningeal (sign|irritation)], exact: [meningism]}
dysarthria:
  system: nerves
  phrases: [dysarthria, (slurred|slurring|garbled) (of|) (speech|words),
    speech (was|became|) (slurred|garbled)]
  examples:
    admitted with dysarthria: present
    no dysarthria: negated
stuttering: {system: nerves, phrases: [stuttering, stammering]}
mutism: {system: nerves, phrases: [mutism]}
apraxia: {system: nerves, phrases: [apraxia, dyspraxia]}
gait_disturbance:
  system: nerves
  phrases: [gait disturbance, (abnormal|shuffling|antalgic|altered) gait,
    gait (disorder|abnormality|difficulty|impairment|problem),
    (difficulty|trouble|problems) (in|with|) (walking|ambulating)]
  exact: [limping]
  examples:
    admitted with gait disturbance: present
    no gait disturbance: negated
imbalance:
  system: nerves
  phrases: [(loss of|lost|losing|poor|off|impaired) balance,
    balance (problem|disorder|issue|difficulty|disturbance), disequilibrium, dysequilibrium,
    unsteady, unsteadiness, postural instability]
  examples:
    admitted with loss of balance: present
    no loss of balance: negated
hypotonia:
  system: nerves
  phrases: [hypotonia, floppy, floppiness, flaccidity, (went|became|was|go) limp,
    (low|poor|decreased|loss of) muscle tone]
  exact: [hypotonic, limpness]
  examples:
    admitted with hypotonia: present
    no hypotonia: negated
narcolepsy: {system: nerves, phrases: [narcolepsy]}
motor_neuron_disease: {system: nerves, phrases: [motor (neuron|neurone) disease]}
huntington_disease: {system: nerves, phrases: [(huntington's|huntington) (disease|chorea)]}
horner_syndrome: {system: nerves, phrases: [(horner's|horner) syndrome]}
anticholinergic_syndrome:
  system: nerves
  phrases: [anticholinergic syndrome, anticholinergic (toxicity|toxidrome|effect|delirium)]
cholinergic_syndrome:
  system: nerves
  phrases: [cholinergic syndrome, cholinergic (crisis|toxicity)]
neuromuscular_blockade_prolonged:
  system: nerves
  phrases: [neuromuscular blockade prolonged, prolonged neuromuscular (block|blockade),
    residual (neuromuscular|) (blockade|curarization)]
developmental_delay:
  system: nerves
  phrases: [(developmental|speech|language|motor|psychomotor) delay,
    delayed (speech|language|milestones|development), developmentally delayed,
    developmental (disorder|disability), neurodevelopmental (disorder|delay)]
intellectual_disability:
  underlying: yes
  system: nerves
  phrases: [intellectual disability, mental retardation, mentally retarded]
tuberous_sclerosis: {system: nerves, phrases: [tuberous sclerosis]}
motion_sickness: {system: nerves, phrases: [motion sickness, travel sickness, seasickness]}
postherpetic_neuralgia: {system: nerves, phrases: [postherpetic neuralgia, post herpetic neuralgia]}
trigeminal_neuralgia: {underlying: yes, system: nerves, phrases: [trigeminal neuralgia]}
allodynia: {system: nerves, phrases: [allodynia, hyperalgesia]}
hyperesthesia: {system: nerves, phrases: [hyperesthesia, hyperaesthesia]}
brain_zaps:
  system: nerves
  phrases: [brain zaps, electric shock (like|) sensation,
    (lhermitte's|lhermitte) (sign|phenomenon)]
sciatica: {system: nerves, phrases: [sciatica]}
spinal_cord_injury: {system: nerves, phrases: [spinal cord (injury|lesion|damage|infarction)]}
syringomyelia: {system: nerves, phrases: [syringomyelia]}
osmotic_demyelination:
  system: nerves
  phrases: [osmotic demyelination (syndrome|), (central pontine|) myelinolysis]
intracranial_hypotension:
  system: nerves
  phrases: [intracranial hypotension, (csf|cerebrospinal fluid) leak]
leukomalacia: {system: nerves, phrases: [leukomalacia, encephalomalacia]}
leukodystrophy:
  system: nerves
  phrases: [leukodystrophy]
  examples:
    admitted with leukodystrophy: present
    no leukodystrophy: negated
brain_herniation:
  system: nerves
  phrases: [brain herniation, (uncal|tonsillar|cerebral) herniation]
concussion: {system: nerves, phrases: [concussion]}
neck_stiffness: {system: nerves, phrases: [nuchal rigidity, stiff neck, neck (stiffness|rigidity)]}
speech_disorder:
  system: nerves
  phrases: [speech (disorder|disturbance|impairment|problem|difficulty),
    (difficulty|trouble) (speaking|talking),
    (could not|couldn't|cannot|can't|unable to|inability to) (speak|talk), word finding difficulty,
    incoherent (speech|)]
  examples:
    admitted with speech disorder: present
    no speech disorder: negated
agnosia: {system: nerves, phrases: [agnosia]}
clumsiness: {system: nerves, phrases: [clumsiness, clumsy]}
cataplexy: {system: nerves, phrases: [cataplexy]}
hypersomnia:
  system: nerves
  phrases: [hypersomnia, hypersomnolence, (sleeping|slept) (lot|all day|all time|too much),
    excessive sleep]
spinal_muscular_atrophy: {system: nerves, phrases: [spinal muscular atrophy]}
neurofibromatosis: {system: nerves, phrases: [neurofibromatosis]}
charcot_marie_tooth_disease:
  system: nerves
  phrases: [charcot marie tooth disease, charcot marie tooth]
creutzfeldt_jakob_disease:
  system: nerves
  phrases: [creutzfeldt jakob disease, creutzfeldt jakob, prion disease]
korsakoff_syndrome: {system: nerves, phrases: [(wernicke|) (korsakoff's|korsakoff) (syndrome|)]}
lambert_eaton_syndrome: {system: nerves, phrases: [lambert eaton (syndrome|myasthenic syndrome)]}
stiff_person_syndrome: {system: nerves, phrases: [stiff person syndrome]}
rett_syndrome: {system: nerves, phrases: [rett syndrome]}
developmental_regression:
  system: nerves
  phrases: [developmental regression, (speech|language|psychomotor) regression,
    (regression in|regression of|loss of) (speech|language|milestones|skills)]
learning_disability:
  system: nerves
  phrases: [learning (disability|difficulty|disorder), dyslexia]
vegetative_state: {system: nerves, phrases: [vegetative state]}
ventriculitis: {system: nerves, phrases: [ventriculitis]}
