infection_nos: {phrases: [infección]}
pneumonia: {phrases: [neumonía]}
urinary_tract_infection: {phrases: [infección (urinaria|de orina)], exact: [itu]}
tuberculosis: {phrases: [tuberculosis]}
influenza: {phrases: [gripe]}
candidiasis: {phrases: [candidiasis]}
herpes_zoster: {phrases: [herpes zóster]}
hiv_infection: {exact: [vih]}
malaria: {phrases: [malaria, paludismo]}
abscess: {phrases: [absceso]}
