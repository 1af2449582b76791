ocular_toxicity: {phrases: [toxicidad ocular]}
vision_loss: {phrases: [pérdida de visión, ceguera]}
blurred_vision: {phrases: [visión (borrosa|doble), diplopía]}
glaucoma: {phrases: [glaucoma]}
cataract: {phrases: [catarata]}
retinopathy: {phrases: [retinopatía]}
optic_neuropathy: {phrases: [(neuropatía|neuritis) óptica]}
ototoxicity: {phrases: [ototoxicidad]}
hearing_loss: {phrases: [hipoacusia, sordera]}
tinnitus: {phrases: [acúfeno, tinnitus]}
