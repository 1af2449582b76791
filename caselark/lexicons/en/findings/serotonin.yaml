# Serotonin toxicity.

serotonin_syndrome:
  system: nerves
  lasting: yes
  phrases: [(serotonin|serotonergic|serotoninergic|seratonin|serotonin like) (syndrome|toxicity|crisis|toxidrome|storm|excess|poisoning), 5 ht syndrome]
  examples: {serotonergic syndrome: present, serotonin syndrome was ruled out: negated}
neuroleptic_malignant_syndrome:
  system: nerves
  phrases: [neuroleptic malignant syndrome, malignant neuroleptic syndrome]
  hides: yes
  exact: [nms]
  examples: {Dx NMS: present, no neuroleptic malignant syndrome: negated}
clonus:
  system: nerves
  phrases: [clonus]
  examples: {four beats of inducible clonus: present, no clonus: negated}
ankle_clonus:
  system: nerves
  hides: yes
  phrases: [ankle clonus]
  means: [clonus, pyramidal_signs]
  examples: {ankle clonus: clonus present, no ankle clonus: pyramidal_signs negated}
spontaneous_clonus:
  system: nerves
  phrases: [spontaneous (ankle|) clonus]
  examples: {spontaneous clonus in both legs: present, inducible clonus: none}
hyperreflexia:
  system: nerves
  hides: yes
  phrases:
    - (hyperreflexia|hyperreflexic|hyper reflexia)
    - (brisk|hyperactive) (deep tendon|) (reflex|dtr)
  test: reflexes
  results: [raised]
  means: [hyperreflexia, pyramidal_signs]
  examples: {brisk reflexes: "present, pyramidal_signs present", reflexes were normal: negated}
myoclonus:
  system: movement
  means: [myoclonus, jerking]
  phrases: [myoclonus, myoclonic]
  examples: {myoclonic jerks: present, no myoclonus: negated}
hypertonia:
  system: nerves
  phrases: [hypertonia, increased (muscle|) tone]
  exact: [hypertonicity]
  examples: {increased tone in the legs: present, no hypertonia: negated}
muscle_rigidity:
  system: movement
  phrases: [(muscle|muscular|lead pipe) rigidity]
  exact: [rigidity]
  examples: {lead-pipe rigidity: present, no rigidity: negated}
tremor:
  system: movement
  means: [tremor, shaking]
  phrases: [tremor, tremulous]
  examples: {a coarse tremor: present, no tremor: negated}
agitation:
  system: mind
  phrases: [agitation, aggression, restlessness, jittery, jitteriness, violent (behavior|behaviour)]
  exact: [hostility, hostile, combative, anger, rage, tantrums]
  examples: {agitated and sweating: present, no agitation: negated}
