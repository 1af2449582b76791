adverse_reaction:
  vague: yes
  phrases: [(adverse|side|unwanted|undesirable) (drug|) (effect|event|reaction)]
  exact: [adr]
toxicity: {vague: yes, phrases: [toxicity, poisoning, intoxication]}
overdose: {vague: yes, phrases: [overdose, overdosage]}
inflammation: {vague: yes, phrases: [inflammation]}
injury: {vague: yes, phrases: [injury]}
hypothermia: {phrases: [hypothermia]}
weight_gain: {phrases: [weight gain]}
weight_loss: {phrases: [weight loss]}
fluid_retention: {phrases: [fluid retention]}
withdrawal_syndrome: {phrases: [withdrawal syndrome, withdrawal symptom]}
injection_site_reaction:
  phrases: [injection site reaction, injection site (pain|swelling|redness)]
birth_defect: {phrases: [birth defect, (congenital|) malformation, teratogenicity]}
