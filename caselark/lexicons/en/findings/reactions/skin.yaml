skin_reaction: {system: skin, vague: yes, phrases: [(cutaneous|skin) (reaction|lesion|toxicity)]}
hot_flushes: {system: skin, phrases: [hot flash]}
stevens_johnson_syndrome:
  system: skin
  phrases: [stevens johnson syndrome, stevens johnson]
  exact: [sjs]
toxic_epidermal_necrolysis: {system: skin, phrases: [toxic epidermal necrolysis], hides: yes}
erythema_multiforme: {system: skin, phrases: [erythema multiforme]}
dermatitis: {system: skin, phrases: [dermatitis, eczema]}
psoriasis: {system: skin, phrases: [psoriasis]}
acne: {system: skin, phrases: [acne]}
alopecia: {system: skin, phrases: [alopecia, hair loss]}
photosensitivity: {system: skin, phrases: [photosensitivity, phototoxicity]}
hyperpigmentation: {system: skin, phrases: [hyperpigmentation, pigmentation, discoloration]}
blisters: {system: skin, phrases: [blisters, bullae, pemphigus, pemphigoid]}
hand_foot_syndrome: {system: skin, phrases: [hand foot syndrome]}
