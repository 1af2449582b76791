infarction: {exact: [infarto, infartos]}
transient_ischemic_attack: {phrases: [(accidente|ataque) isquémico transitorio], exact: [ait]}
cerebrovascular_disease: {phrases: [enfermedad cerebrovascular]}
cerebral_vasoconstriction: {phrases: [(síndrome de|) vasoconstricción cerebral (reversible|)]}
aneurysm: {phrases: [aneurisma]}
atherosclerosis: {phrases: [aterosclerosis, arteriosclerosis, ateromatosis, arterioesclerosis]}
peripheral_artery_disease:
  phrases: [arteriopatía periférica, enfermedad arterial periférica, claudicación intermitente]
arterial_occlusion: {phrases: [oclusión (arterial|vascular)]}
phlebitis: {phrases: [flebitis]}
varicose_veins: {exact: [varices]}
raynaud_phenomenon: {phrases: [(fenómeno de|síndrome de|) raynaud]}
vasospasm: {phrases: [vasoespasmo, vasoconstricción]}
vasodilation: {phrases: [vasoplejia], exact: [vasodilatación]}
gangrene: {phrases: [gangrena]}
erythromelalgia: {phrases: [eritromelalgia]}
capillary_leak: {phrases: [(síndrome de|) fuga capilar]}
orthostatic_intolerance: {phrases: [intolerancia ortostática], exact: [ortostatismo]}
hypovolemia: {phrases: [hipovolemia, depleción de volumen]}
cold_extremities: {phrases: [frialdad (acra|distal|de extremidades)]}
purple_toe_syndrome: {phrases: [síndrome del dedo azul]}
arteriovenous_malformation: {phrases: [malformación arteriovenosa]}
carotid_stenosis: {phrases: [estenosis carotídea]}
artery_dissection: {phrases: [disección (carotídea|vertebral|arterial)]}
cerebral_ischemia: {phrases: [isquemia cerebral]}
pseudoaneurysm: {phrases: [pseudoaneurisma]}
venous_insufficiency: {phrases: [insuficiencia venosa]}
ergotism: {phrases: [ergotismo]}
dysautonomia: {phrases: [disautonomía]}
postural_tachycardia:
  phrases: [(síndrome de|) taquicardia (postural ortostática|ortostática postural)]
vena_cava_syndrome: {phrases: [síndrome de vena cava superior]}
angiodysplasia: {phrases: [angiodisplasia]}
angiopathy: {phrases: [vasculopatía, angiopatía, microangiopatía]}
amaurosis_fugax: {phrases: [amaurosis fugaz]}
cavernoma: {phrases: [cavernoma]}
