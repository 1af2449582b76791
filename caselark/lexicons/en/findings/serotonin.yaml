# Serotonin toxicity.

serotonin_syndrome:
  system: nerves
  phrases: [serotonin syndrome, serotonin toxicity, serotonergic (syndrome|toxicity)]
neuroleptic_malignant_syndrome:
  system: nerves
  phrases: [neuroleptic malignant syndrome, malignant neuroleptic syndrome]
  hides: yes
  exact: [nms]
clonus: {system: nerves, phrases: [clonus]}
myoclonus: {system: movement, means: [myoclonus, jerking], phrases: [myoclonus, myoclonic]}
hypertonia:
  system: nerves
  phrases: [hypertonia, increased (muscle|) tone]
  exact: [hypertonicity]
muscle_rigidity:
  system: movement
  phrases: [(muscle|muscular|lead pipe) rigidity]
  exact: [rigidity]
tremor: {system: movement, means: [tremor, shaking], phrases: [tremor]}
agitation:
  system: mind
  phrases: [agitation, aggression, restlessness, jittery, jitteriness,
    violent (behavior|behaviour)]
  exact: [hostility, hostile, combative, anger, rage, tantrums]
