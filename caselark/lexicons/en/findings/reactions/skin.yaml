# Skin, hair and nails.

skin_reaction:
  system: skin
  vague: yes
  phrases: [(cutaneous|skin) (reaction|lesion|toxicity), dermatosis, toxicoderma, toxidermia,
    (dermatologic|dermatological|cutaneous) (toxicity|side effect|adverse reaction|adverse event),
    skin (problem|disorder|change|irritation), dermatopathy, cutaneous (involvement|manifestation)]
hot_flushes: {system: skin, phrases: [hot flash]}
dermatitis: {system: skin, phrases: [dermatitis, eczema, neurodermatitis]}
psoriasis: {underlying: yes, system: skin, phrases: [psoriasis, psoriatic]}
acne: {underlying: yes, system: skin, phrases: [acne, pimple]}
alopecia:
  system: skin
  phrases: [alopecia, hair loss, hair (was|is|started|began|) (falling|fell|falls|coming|came) out,
    (loss of|losing|lost|thinning|thinning of) hair, hair (thinning|shedding), baldness,
    bald (spot|patch), (telogen|anagen) effluvium, madarosis]
photosensitivity:
  system: skin
  phrases: [photosensitivity, phototoxicity, photodermatitis, photoallergic, sun sensitivity,
    (sensitive|sensitivity) to (sun|sunlight)]
hyperpigmentation:
  system: skin
  phrases: [hyperpigmentation, pigmentation, discoloration, discolouration, melanosis,
    darkening of skin, skin darkening, dark (spot|patch)]
hand_foot_syndrome:
  system: skin
  phrases: [hand foot syndrome,
    (palmar plantar|palmoplantar) (erythrodysesthesia|erythrodysaesthesia) (syndrome|),
    hand and foot syndrome, hand foot skin reaction]
generalised_pustulosis:
  system: skin
  phrases: [(acute|) (generalized|generalised) (exanthematous|exanthematic) pustulosis]
  exact: [agep]
pustules: {system: skin, phrases: [pustule, pustulosis]}
fixed_drug_eruption: {system: skin, phrases: [fixed drug eruption, fixed (eruption|drug reaction)]}
dry_skin:
  system: skin
  phrases: [dry skin, xerosis, xeroderma, skin dryness, (cracked|chapped) skin]
skin_ulcer:
  system: skin
  phrases: [(cutaneous|leg|foot|venous|skin) (ulcer|ulceration), open sore]
pressure_ulcer:
  system: skin
  phrases: [pressure ulcer, pressure (sore|injury), bedsore, bed sore, decubitus ulcer]
skin_necrosis: {system: skin, phrases: [skin necrosis, cutaneous necrosis, eschar]}
skin_atrophy:
  system: skin
  phrases: [skin atrophy, (cutaneous|subcutaneous) atrophy, skin thinning, thinning of skin]
striae: {system: skin, phrases: [stretch mark], exact: [striae]}
scarring: {system: skin, exact: [scar, scars, scarring]}
crusting: {system: skin, exact: [scab, scabs, scabbed, scabbing, crusted, crusting, crusts]}
macules: {system: skin, phrases: [macule]}
nodule: {system: skin, phrases: [nodule]}
erythema_nodosum: {system: skin, phrases: [erythema nodosum]}
panniculitis: {system: skin, phrases: [panniculitis]}
lichen_planus: {system: skin, phrases: [lichen planus]}
lichen_sclerosus: {system: skin, phrases: [lichen sclerosus]}
pityriasis:
  system: skin
  phrases: [pityriasis, pityriasis (rosea|versicolor|versicolour|rubra pilaris|lichenoides)]
rosacea: {system: skin, phrases: [rosacea]}
seborrhea: {system: skin, phrases: [seborrhea, seborrhoea, dandruff]}
folliculitis: {system: skin, phrases: [folliculitis]}
hidradenitis: {system: skin, phrases: [hidradenitis, hidradenitis suppurativa]}
pyoderma_gangrenosum: {system: skin, phrases: [pyoderma gangrenosum, pyoderma]}
sweet_syndrome: {system: skin, phrases: [(sweet's|sweet) syndrome, neutrophilic dermatosis]}
linear_iga_disease: {system: skin, phrases: [linear iga (bullous|) (disease|dermatosis)]}
baboon_syndrome: {system: skin, phrases: [baboon syndrome, flexural exanthema], exact: [sdrife]}
red_man_syndrome: {system: skin, phrases: [red man syndrome, vancomycin flushing syndrome]}
radiation_recall: {system: skin, phrases: [radiation recall]}
granuloma: {system: skin, phrases: [granuloma, granulomatosis]}
vitiligo: {system: skin, phrases: [vitiligo]}
livedo: {system: skin, phrases: [livedo, livedo (reticularis|racemosa)], exact: [mottling, mottled]}
hirsutism: {system: skin, phrases: [hirsutism]}
nail_disorder:
  system: skin
  phrases: [nail disorder, onychodystrophy, melanonychia,
    nail (change|loss|dystrophy|toxicity|discoloration|discolouration), brittle nail,
    (beau's|beau) lines]
paronychia: {system: skin, phrases: [paronychia, ingrown (nail|toenail)]}
hyperkeratosis: {system: skin, phrases: [hyperkeratosis, keratoderma]}
acanthosis_nigricans: {system: skin, phrases: [acanthosis nigricans]}
telangiectasia: {system: skin, phrases: [telangiectasia, spider (vein|angioma|nevi)]}
dermographism:
  system: skin
  phrases: [dermographism, dermatographia, dermatographism, dermographia]
chilblains: {system: skin, phrases: [chilblains, pernio, perniosis, covid toes]}
sunburn: {system: skin, phrases: [sunburn]}
anhidrosis: {system: skin, phrases: [anhidrosis, hypohidrosis, oligohidrosis]}
lipodystrophy: {system: skin, phrases: [lipodystrophy]}
scleroderma: {system: skin, phrases: [scleroderma, systemic sclerosis]}
nephrogenic_fibrosis:
  system: skin
  phrases: [nephrogenic fibrosis, nephrogenic (systemic fibrosis|fibrosing dermopathy)]
calciphylaxis: {system: skin, phrases: [calciphylaxis]}
argyria: {system: skin, phrases: [argyria]}
pseudolymphoma: {system: skin, phrases: [pseudolymphoma]}
porphyria_cutanea: {system: skin, phrases: [porphyria cutanea, porphyria cutanea tarda]}
poor_healing:
  system: skin
  phrases: [(poor|delayed|impaired|slow) (wound|) healing, (non healing|nonhealing) wound]
intertrigo: {system: skin, phrases: [intertrigo]}
prurigo: {system: skin, phrases: [prurigo, prurigo nodularis]}
miliaria: {system: skin, phrases: [miliaria, prickly heat]}
gianotti_crosti_syndrome: {system: skin, phrases: [gianotti crosti syndrome, gianotti crosti]}
goosebumps: {system: skin, phrases: [goosebumps, goose (bumps|flesh), piloerection]}
pseudoporphyria: {system: skin, phrases: [pseudoporphyria]}
hypertrichosis:
  system: skin
  phrases: [hypertrichosis, trichomegaly, (excessive|excess|unwanted) hair (growth|)]
hypopigmentation: {system: skin, phrases: [hypopigmentation, depigmentation, leukoderma, poliosis]}
melasma: {system: skin, phrases: [melasma, chloasma]}
keloid: {system: skin, phrases: [keloid, hypertrophic scar]}
excoriation: {system: skin, phrases: [excoriation]}
onycholysis: {system: skin, phrases: [onycholysis, onychomadesis]}
ichthyosis: {system: skin, phrases: [ichthyosis]}
keratosis: {system: skin, phrases: [keratosis]}
morphea: {system: skin, phrases: [morphea]}
lipoatrophy: {system: skin, phrases: [lipoatrophy]}
lipohypertrophy: {system: skin, phrases: [lipohypertrophy, lipomatosis, buffalo hump]}
calcinosis: {system: skin, phrases: [calcinosis]}
acrodermatitis: {system: skin, phrases: [acrodermatitis]}
radiodermatitis: {system: skin, phrases: [radiodermatitis, radiation dermatitis]}
granuloma_annulare: {system: skin, phrases: [granuloma annulare]}
fat_necrosis: {system: skin, phrases: [fat necrosis]}
nicolau_syndrome: {system: skin, phrases: [nicolau syndrome, embolia cutis medicamentosa]}
wound_dehiscence: {system: skin, phrases: [wound dehiscence, dehiscence]}
epidermolysis_bullosa: {system: skin, hides: yes, phrases: [epidermolysis bullosa]}
lichenification: {system: skin, phrases: [lichenification]}
xanthoma: {system: skin, phrases: [xanthoma, xanthelasma]}
hair_change:
  system: skin
  phrases: [hair (color|colour|texture) change,
    hair (depigmentation|discoloration|discolouration|curling)]
enanthem: {system: skin, phrases: [enanthem, enanthema]}
body_odour: {system: skin, phrases: [body (odor|odour), bromhidrosis]}
sensitive_skin: {system: skin, phrases: [sensitive skin, skin sensitivity]}
purple_glove_syndrome: {system: skin, phrases: [purple glove syndrome]}
