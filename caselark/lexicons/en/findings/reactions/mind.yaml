psychiatric_disorder:
  system: mind
  vague: yes
  phrases: [(psychiatric|mental|behavioral|behavioural) (symptom|disorder|disturbance)]
depression: {system: mind, phrases: [depression]}
insomnia: {system: mind, phrases: [insomnia]}
agitation: {system: mind, phrases: [agitation, aggression]}
delirium:
  system: mind
  means: [delirium, altered_mind]
  phrases: [delirium, disorientation]
  exact: [confusion]
psychosis: {system: mind, phrases: [psychosis, psychotic]}
hallucination: {system: mind, means: [hallucination, altered_mind], phrases: [hallucination]}
mania: {system: mind, phrases: [mania, manic, hypomania]}
bipolar_disorder: {system: mind, phrases: [bipolar disorder]}
schizophrenia: {system: mind, phrases: [schizophrenia]}
memory_loss:
  system: mind
  phrases: [memory loss, amnesia, (memory|cognitive) (impairment|deficit|dysfunction)]
dementia: {system: mind, phrases: [dementia, alzheimer's disease]}
suicidal_thoughts: {system: mind, phrases: [suicidal thoughts, suicidal ideation, suicide attempt]}
