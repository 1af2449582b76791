ocular_toxicity:
  system: eyes
  vague: yes
  phrases: [ocular toxicity, (visual|retinal) (toxicity|disturbance)]
vision_loss: {system: eyes, phrases: [vision loss, (visual loss|loss of vision), blindness]}
blurred_vision: {system: eyes, phrases: [blurred vision, diplopia, double vision]}
glaucoma: {system: eyes, phrases: [glaucoma]}
cataract: {system: eyes, phrases: [cataract]}
retinopathy: {system: eyes, phrases: [retinopathy, maculopathy]}
optic_neuropathy: {system: eyes, phrases: [optic neuropathy, optic neuritis]}
ototoxicity: {system: ears, vague: yes, phrases: [ototoxicity, ototoxic]}
hearing_loss: {system: ears, phrases: [hearing loss, deafness]}
tinnitus: {system: ears, phrases: [tinnitus]}
