dermatitis: {phrases: [dermatitis, eccema, eczema]}
psoriasis: {phrases: [psoriasis, psoriásico, soriasis]}
acne: {phrases: [acné, espinillas]}
alopecia:
  phrases: [alopecia, caída del (pelo|cabello), (caída|pérdida) de (pelo|cabello),
    (cae|caía) (pelo|cabello), calvicie, efluvio telógeno]
photosensitivity: {phrases: [fotosensibilidad, fototoxicidad, fotodermatitis, fotoalergia]}
hyperpigmentation: {phrases: [hiperpigmentación, pigmentación, manchas oscuras]}
hand_foot_syndrome:
  phrases: [síndrome mano pie, eritrodisestesia (palmoplantar|), síndrome palmoplantar]
skin_reaction: {phrases: [dermatosis, toxicidad cutánea, farmacodermia, afectación cutánea]}
generalised_pustulosis:
  phrases: [pustulosis exantemática (generalizada|aguda|) (generalizada|aguda|)]
pustules: {phrases: [pústula, pustulosis]}
fixed_drug_eruption: {phrases: [(exantema|eritema) fijo (medicamentoso|pigmentario|)]}
dry_skin: {phrases: [xerosis, piel seca, sequedad (cutánea|de piel)]}
skin_ulcer: {phrases: [úlcera (cutánea|venosa|vascular)]}
pressure_ulcer: {phrases: [úlcera (por presión|de decúbito)], exact: [escara, escaras]}
skin_necrosis: {phrases: [necrosis cutánea]}
skin_atrophy: {phrases: [atrofia cutánea]}
striae: {exact: [estrías]}
crusting: {exact: [costra, costras]}
macules: {exact: [mácula, máculas]}
erythema_nodosum: {phrases: [eritema nodoso]}
panniculitis: {phrases: [paniculitis]}
lichen_planus: {phrases: [liquen plano]}
lichen_sclerosus: {phrases: [liquen escleroso]}
pityriasis: {phrases: [pitiriasis (rosada|versicolor|)]}
rosacea: {phrases: [rosácea]}
seborrhea: {phrases: [seborrea], exact: [caspa]}
folliculitis: {phrases: [foliculitis]}
hidradenitis: {phrases: [hidradenitis (supurativa|), hidrosadenitis]}
pyoderma_gangrenosum: {phrases: [pioderma (gangrenoso|)]}
sweet_syndrome: {phrases: [síndrome de sweet, dermatosis neutrofílica]}
linear_iga_disease: {phrases: [dermatosis (ampollosa|) iga lineal]}
baboon_syndrome: {phrases: [síndrome del babuino]}
red_man_syndrome: {phrases: [síndrome del hombre rojo]}
radiation_recall: {phrases: [fenómeno de recuerdo]}
granuloma: {phrases: [granuloma, granulomatosis]}
vitiligo: {phrases: [vitíligo]}
livedo: {phrases: [livedo (reticularis|reticular|), livideces]}
hirsutism: {phrases: [hirsutismo]}
nail_disorder: {phrases: [onicodistrofia, distrofia ungueal, onicopatía]}
paronychia: {phrases: [paroniquia, panadizo]}
hyperkeratosis: {phrases: [hiperqueratosis, queratodermia]}
acanthosis_nigricans: {phrases: [acantosis (nigricans|)]}
telangiectasia: {phrases: [telangiectasia, arañas vasculares]}
dermographism: {phrases: [dermografismo]}
chilblains: {phrases: [perniosis, sabañones]}
sunburn: {phrases: [quemadura solar]}
anhidrosis: {phrases: [anhidrosis, hipohidrosis]}
lipodystrophy: {phrases: [lipodistrofia]}
scleroderma: {phrases: [esclerodermia, esclerosis sistémica]}
nephrogenic_fibrosis: {phrases: [fibrosis sistémica nefrogénica]}
calciphylaxis: {phrases: [calcifilaxis, calcifilaxia]}
argyria: {phrases: [argiria]}
pseudolymphoma: {phrases: [pseudolinfoma]}
porphyria_cutanea: {phrases: [porfiria cutánea (tarda|)]}
poor_healing: {phrases: [(retraso de|mala) cicatrización]}
intertrigo: {phrases: [intertrigo]}
prurigo: {phrases: [prúrigo]}
miliaria: {phrases: [miliaria, sudamina]}
gianotti_crosti_syndrome: {phrases: [(síndrome de|) gianotti crosti]}
goosebumps: {phrases: [piloerección, piel de gallina]}
pseudoporphyria: {phrases: [pseudoporfiria]}
hypertrichosis: {phrases: [hipertricosis, tricomegalia]}
hypopigmentation: {phrases: [despigmentación, hipopigmentación]}
melasma: {phrases: [melasma, cloasma]}
keloid: {phrases: [queloide, cicatriz (hipertrófica|queloide)]}
excoriation: {phrases: [excoriación]}
onycholysis: {phrases: [onicólisis]}
ichthyosis: {phrases: [ictiosis]}
keratosis: {phrases: [queratosis]}
morphea: {phrases: [morfea]}
lipoatrophy: {phrases: [lipoatrofia]}
lipohypertrophy: {phrases: [lipohipertrofia, lipomatosis]}
calcinosis: {phrases: [calcinosis]}
acrodermatitis: {phrases: [acrodermatitis]}
radiodermatitis: {phrases: [radiodermitis, radiodermatitis]}
granuloma_annulare: {phrases: [granuloma anular]}
fat_necrosis: {phrases: [necrosis grasa]}
nicolau_syndrome: {phrases: [síndrome de nicolau]}
wound_dehiscence: {phrases: [dehiscencia]}
epidermolysis_bullosa: {phrases: [epidermólisis (ampollosa|bullosa)]}
lichenification: {phrases: [liquenificación]}
xanthoma: {phrases: [xantoma, xantelasma]}
hair_change: {phrases: [despigmentación del (pelo|cabello)]}
enanthem: {phrases: [enantema]}
body_odour: {phrases: [mal olor corporal]}
sensitive_skin: {phrases: [piel sensible]}
purple_glove_syndrome: {phrases: [síndrome del guante púrpura]}
