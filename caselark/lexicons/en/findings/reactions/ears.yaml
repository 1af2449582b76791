# Ears and balance.

ototoxicity:
  system: ears
  vague: yes
  phrases: [ototoxicity, ototoxic, (vestibular|cochlear) (toxicity|damage), vestibulotoxicity]
hearing_loss:
  system: ears
  phrases: [hearing loss, deafness,
    (loss of|lost|losing|decreased|reduced|impaired|muffled|hard of) hearing,
    hearing (impairment|problem|deficit|difficulty), hypoacusis,
    (could not|couldn't|cannot|can't|unable to|inability to) hear, hearing impaired]
  exact: [snhl]
tinnitus:
  system: ears
  phrases: [tinnitus, tinitus,
    (ringing|buzzing|humming) (noise|sound|) (in|of) (both|left|right|) ear,
    (hissing|roaring|whooshing) (noise|sound|) (in|of) (both|left|right|) ear,
    ear (were|are|started|) (ringing|buzzing), ringing ears]
earache: {system: ears, phrases: [earache, otalgia]}
blocked_ear: {system: ears, phrases: [(blocked|plugged|clogged) ear, (ear|aural) fullness]}
otorrhea: {system: ears, phrases: [otorrhea, otorrhoea, ear (discharge|drainage)]}
hyperacusis:
  system: ears
  phrases: [hyperacusis, phonophobia, (sensitive|sensitivity) to (sound|noise),
    (sound|noise) sensitivity]
labyrinthitis:
  system: ears
  phrases: [vestibular (neuritis|neuronitis|disorder|dysfunction), vestibulopathy, oscillopsia]
  exact: [labyrinthitis]
meniere_disease: {system: ears, phrases: [(meniere's|meniere) (disease|syndrome|)]}
eardrum_perforation:
  system: ears
  phrases: [eardrum perforation, (perforated|ruptured) (eardrum|ear drum),
    tympanic membrane perforation]
positional_vertigo:
  system: ears
  phrases: [positional vertigo, benign (paroxysmal|) positional vertigo]
  exact: [bppv]
  means: [positional_vertigo, dizziness]
otosclerosis: {system: ears, phrases: [otosclerosis]}
