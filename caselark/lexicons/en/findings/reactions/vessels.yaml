# Blood vessels and the circulation.

infarction: {system: vessels, phrases: [infarct, infarction]}
transient_ischemic_attack:
  system: vessels
  phrases: [transient (ischemic|ischaemic) attack]
  exact: [tia, tias]
cerebrovascular_disease:
  system: vessels
  phrases: [cerebrovascular disease, cerebral vascular disease, small vessel disease]
cerebral_vasoconstriction:
  system: vessels
  phrases: [(reversible|) cerebral (vasoconstriction|vasospasm) (syndrome|)]
  exact: [rcvs]
aneurysm: {system: vessels, phrases: [aneurysm, aneurism]}
atherosclerosis:
  system: vessels
  phrases: [atherosclerosis, arteriosclerosis, atheroma,
    atherosclerotic (cardiovascular|heart|) disease, hardening of arteries]
  exact: [ascvd]
peripheral_artery_disease:
  system: vessels
  phrases: [peripheral artery disease, peripheral (arterial|vascular) (occlusive|) disease,
    claudication]
  exact: [pvd]
arterial_occlusion:
  system: vessels
  phrases: [arterial occlusion, (artery|vascular|vessel) occlusion]
phlebitis: {system: vessels, phrases: [phlebitis, thrombophlebitis]}
varicose_veins: {system: vessels, phrases: [varicose veins, varicosity]}
raynaud_phenomenon: {system: vessels, phrases: [(raynaud's|raynaud) (phenomenon|syndrome|disease|)]}
vasospasm: {system: vessels, phrases: [vasospasm, vasoconstriction]}
vasodilation: {system: vessels, phrases: [vasoplegia], exact: [vasodilation, vasodilatation]}
gangrene: {system: vessels, phrases: [gangrene, gangrenous, digital necrosis]}
erythromelalgia: {system: vessels, phrases: [erythromelalgia]}
capillary_leak:
  system: vessels
  phrases: [(capillary|vascular) leak (syndrome|), capillary leakage]
orthostatic_intolerance: {system: vessels, phrases: [orthostatic intolerance, orthostasis]}
hypovolemia: {system: vessels, phrases: [hypovolemia, hypovolaemia, volume depletion]}
hemodynamic_instability:
  system: vessels
  phrases: [(hemodynamic|haemodynamic) instability, (hemodynamically|haemodynamically) unstable,
    (hemodynamic|haemodynamic) compromise]
cold_extremities:
  system: vessels
  phrases: [cold (extremities|hands|feet|fingers), peripheral coldness]
purple_toe_syndrome: {system: vessels, phrases: [purple toe syndrome, blue toe syndrome]}
arteriovenous_malformation: {system: vessels, phrases: [arteriovenous malformation], exact: [avm]}
carotid_stenosis: {system: vessels, phrases: [carotid (artery|) (stenosis|disease|occlusion)]}
artery_dissection:
  system: vessels
  phrases: [artery dissection, (carotid|vertebral|arterial) dissection]
cerebral_ischemia: {system: vessels, phrases: [cerebral (ischemia|ischaemia)]}
pseudoaneurysm: {system: vessels, phrases: [pseudoaneurysm]}
venous_insufficiency: {system: vessels, phrases: [venous insufficiency, venous stasis]}
acrocyanosis: {system: vessels, phrases: [acrocyanosis]}
ergotism: {system: vessels, exact: [ergotism]}
dysautonomia:
  system: vessels
  phrases: [dysautonomia, autonomic (dysfunction|instability|failure)]
postural_tachycardia:
  system: vessels
  phrases: [postural (orthostatic|) tachycardia (syndrome|)]
  exact: [pots]
vena_cava_syndrome:
  system: vessels
  phrases: [vena cava syndrome, superior vena cava (syndrome|obstruction)]
angiodysplasia: {system: vessels, phrases: [angiodysplasia]}
angiopathy: {system: vessels, phrases: [angiopathy, vasculopathy, microangiopathy]}
amaurosis_fugax: {system: vessels, phrases: [amaurosis fugax]}
cavernoma: {system: vessels, phrases: [cavernoma]}
