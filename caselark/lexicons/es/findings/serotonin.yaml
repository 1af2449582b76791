serotonin_syndrome:
  phrases: [síndrome serotoninérgico, toxicidad serotoninérgica, síndrome serotonínico]
neuroleptic_malignant_syndrome: {phrases: [síndrome neuroléptico maligno], exact: [snm]}
myoclonus: {phrases: [mioclonía]}
muscle_rigidity: {phrases: [rigidez muscular]}
tremor: {phrases: [temblor]}
agitation:
  phrases: [agitación, inquietud (psicomotriz|), heteroagresividad]
  exact: [agresividad, hostilidad]
