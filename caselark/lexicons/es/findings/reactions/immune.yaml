allergy: {phrases: [alergia, alérgico]}
intolerance: {phrases: [intolerancia]}
infusion_reaction: {phrases: [reacción infusional]}
serum_sickness: {phrases: [enfermedad del suero]}
dress_syndrome: {phrases: [síndrome (de|) dress]}
lupus: {phrases: [lupus (eritematoso|)]}
vasculitis: {phrases: [vasculitis]}
rheumatoid_arthritis: {phrases: [artritis reumatoide]}
sarcoidosis: {phrases: [sarcoidosis]}
