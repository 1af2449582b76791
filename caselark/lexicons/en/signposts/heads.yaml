# Nouns that make a reaction of the words before them.

head_of_any_organ_or_function:
  role: head
  phrases: [syndrome, syndromes, disease, diseases, disorder, disorders, failure, injury, injuries,
    damage, dysfunction, impairment, insufficiency, deficiency, deficiencies, deficit, deficits,
    defect, defects, disturbance, disturbances, abnormality, abnormalities, anomaly, anomalies,
    toxicities, intolerance, complication, complications, crisis, crises, instability, imbalance,
    derangement, decompensation]
  examples:
    Rabbit syndrome after haloperidol.: Rabbit syndrome reaction
head_of_a_tissue:
  role: head
  phrases: [lesion, lesions, necrosis, fibrosis, sclerosis, atrophy, hypertrophy, hyperplasia,
    hypoplasia, dysplasia, metaplasia, aplasia, dystrophy, degeneration, inflammation, irritation,
    infection, infections, infestation, abscess, ulcer, ulcers, ulceration, ulcerations, erosion,
    erosions, eruption, eruptions, rupture, perforation, tear, detachment, dissection, prolapse,
    herniation, torsion, obstruction, occlusion, stenosis, stricture, strictures, dilatation,
    effusion, effusions, infiltrate, infiltrates, infarct, infarction, ischemia, ischaemia,
    hemorrhage, haemorrhage, thrombosis, embolism, spasm, spasms, palsy, paralysis, malformation,
    malformations, deformity, deformities, calcification, calcifications, deposits, opacity,
    opacities, nodule, nodules, cyst, cysts, tumor, tumors, tumour, tumours, pigmentation,
    discoloration, discolouration, enlargement, thickening, overgrowth, overload, depletion,
    suppression, reactivation]
