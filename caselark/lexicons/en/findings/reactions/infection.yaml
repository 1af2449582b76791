infection_nos: {system: infection, phrases: [infection]}
pneumonia: {system: infection, means: [pneumonia, infection], phrases: [pneumonia]}
urinary_tract_infection:
  system: infection
  means: [urinary_tract_infection, infection]
  phrases: [urinary tract infection]
  exact: [uti]
tuberculosis: {system: infection, phrases: [tuberculosis]}
influenza: {system: infection, phrases: [influenza], exact: [flu]}
candidiasis: {system: infection, phrases: [candidiasis, thrush]}
herpes_zoster: {system: infection, phrases: [herpes zoster, shingles]}
hiv_infection: {system: infection, phrases: [hiv infection]}
malaria: {system: infection, phrases: [malaria]}
abscess: {system: infection, phrases: [abscess]}
