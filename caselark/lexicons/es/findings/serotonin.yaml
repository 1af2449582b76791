serotonin_syndrome:
  phrases: [(síndrome|toxicidad|crisis) (serotoninérgico|serotonérgico|serotonínico)]
  examples: {toxicidad serotoninérgica: present, sin síndrome serotoninérgico: negated}
neuroleptic_malignant_syndrome:
  phrases: [síndrome neuroléptico maligno]
  exact: [snm]
  examples: {síndrome neuroléptico maligno: present, se descartó SNM: negated}
clonus:
  phrases: [clonus (ocular|inducible), clono]
  examples: {clonus inducible: present, sin clonus ocular: negated}
ankle_clonus:
  phrases: [clonus]
  examples: {clonus aquíleo: clonus present, sin clonus: clonus negated}
spontaneous_clonus:
  phrases: [clonus espontáneo]
  examples: {clonus espontáneo: "present, clonus present", clonus inducible: none}
hyperreflexia:
  phrases: [hiperreflexia]
  examples: {con hiperreflexia: present, sin hiperreflexia: negated}
myoclonus:
  phrases: [mioclonía, sacudida mioclónica]
  examples: {sacudidas mioclónicas: present, sin mioclonías: negated}
hypertonia:
  phrases: [hipertonía]
  means: [hypertonia, stiffening]
  examples: {hipertonía de piernas: present, sin hipertonía: negated}
muscle_rigidity:
  phrases: [rigidez muscular]
  examples: {rigidez muscular: present, sin rigidez muscular: negated}
tremor:
  phrases: [temblor]
  examples: {temblor fino: present, sin temblor: negated}
agitation:
  phrases: [agitación, inquietud (psicomotriz|), heteroagresividad]
  exact: [agresividad, hostilidad, agitado, agitada, inquieto, inquieta]
  examples: {muy agitada: present, sin agitación: negated}
