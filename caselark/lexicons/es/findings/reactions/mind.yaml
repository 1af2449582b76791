psychiatric_disorder: {phrases: [trastorno (mental|psiquiátrico)]}
depression: {phrases: [depresión]}
insomnia: {phrases: [insomnio]}
agitation: {phrases: [agitación]}
delirium: {phrases: [delirium, confusión, síndrome confusional]}
psychosis: {phrases: [psicosis]}
hallucination: {phrases: [alucinación]}
mania: {exact: [manía]}
bipolar_disorder: {phrases: [trastorno bipolar]}
schizophrenia: {phrases: [esquizofrenia]}
memory_loss: {phrases: [amnesia, deterioro cognitivo, pérdida de memoria]}
dementia: {phrases: [demencia, alzheimer]}
suicidal_thoughts: {phrases: [ideación suicida]}
