neurotoxicity: {phrases: [neurotoxicidad]}
migraine: {phrases: [migraña]}
drowsiness: {phrases: [somnolencia, sedación]}
status_epilepticus: {phrases: [estatus epiléptico]}
coma: {exact: [coma]}
myasthenia: {phrases: [miastenia]}
neuroleptic_malignant_syndrome: {phrases: [síndrome neuroléptico maligno]}
serotonin_syndrome: {phrases: [síndrome serotoninérgico]}
movement_disorder: {phrases: [(síntomas|síndrome) extrapiramidal, extrapiramidalismo]}
tremor: {phrases: [temblor]}
dyskinesia: {phrases: [discinesia, disquinesia]}
dystonia: {phrases: [distonía]}
akathisia: {phrases: [acatisia]}
parkinsonism: {exact: [parkinsonismo]}
parkinson_disease: {phrases: [(enfermedad de|) parkinson]}
myoclonus: {phrases: [mioclonía]}
