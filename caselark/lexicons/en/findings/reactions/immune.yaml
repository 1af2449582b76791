allergy: {system: immune, vague: yes, phrases: [allergy, allergic, hypersensitivity syndrome]}
intolerance: {system: immune, vague: yes, phrases: [intolerance]}
infusion_reaction: {system: immune, phrases: [infusion reaction, infusion related reaction]}
serum_sickness: {system: immune, phrases: [serum sickness]}
dress_syndrome: {system: immune, phrases: [dress syndrome]}
lupus: {system: immune, phrases: [lupus, (systemic|) lupus erythematosus], hides: yes}
vasculitis: {system: immune, phrases: [vasculitis]}
rheumatoid_arthritis: {system: immune, phrases: [rheumatoid arthritis]}
sarcoidosis: {system: immune, means: [sarcoidosis, facial_palsy_cause], phrases: [sarcoidosis]}
