ocular_toxicity:
  phrases: [toxicidad ocular, (alteración|trastorno) (visual|de visión), toxicidad retiniana]
vision_loss:
  phrases: [pérdida de visión, ceguera, (disminución|pérdida) de agudeza visual, pérdida visual,
    amaurosis, disminución de visión, (déficit|disminución brusca) de agudeza visual,
    (pérdida|defecto|reducción) campimétrica]
  examples:
    ingresó por pérdida de visión: present
    sin pérdida de visión: negated
blurred_vision:
  phrases: [visión (borrosa|doble), diplopía, (veía|veo|ve) (borroso|doble), visión nublada]
glaucoma: {phrases: [glaucoma]}
cataract: {phrases: [catarata, opacidad del cristalino]}
retinopathy: {phrases: [retinopatía, maculopatía, coriorretinopatía]}
optic_neuropathy:
  phrases: [(neuropatía|neuritis) óptica, neuritis retrobulbar, papilitis]
  exact: [noia]
  examples:
    ingresó por neuropatía óptica: present
    sin neuropatía óptica: negated
papilledema: {phrases: [papiledema, edema de papila]}
macular_edema: {phrases: [edema macular]}
macular_degeneration: {phrases: [degeneración macular], exact: [dmae]}
retinal_detachment: {phrases: [desprendimiento de retina, desgarro retiniano]}
retinal_occlusion:
  phrases: [(oclusión|obstrucción) de (vena|arteria) central de retina,
    oclusión (venosa|arterial) retiniana]
eye_hemorrhage: {phrases: [hemorragia (retiniana|vítrea|subconjuntival), hemovítreo, hiposfagma]}
uveitis: {phrases: [uveítis, iritis, iridociclitis, panuveítis, vitritis]}
retinitis: {phrases: [retinitis, necrosis retiniana]}
endophthalmitis: {phrases: [endoftalmitis]}
keratitis: {phrases: [queratitis, queratoconjuntivitis]}
scleritis: {phrases: [escleritis]}
blepharitis: {phrases: [blefaritis]}
dry_eye: {phrases: [ojo seco, sequedad ocular, xeroftalmia, sequedad de (los|) ojos]}
eye_discharge: {phrases: [secreción ocular], exact: [legañas]}
photophobia: {phrases: [fotofobia]}
floaters: {phrases: [miodesopsias, moscas volantes]}
colour_vision_change: {phrases: [discromatopsia, xantopsia, cianopsia, visión amarilla]}
night_blindness: {phrases: [ceguera nocturna, nictalopía]}
metamorphopsia: {phrases: [metamorfopsia]}
mydriasis: {phrases: [midriasis, pupilas (dilatadas|midriáticas)]}
miosis: {phrases: [miosis, pupilas (puntiformes|mióticas)]}
ptosis: {phrases: [ptosis (palpebral|)]}
strabismus: {phrases: [estrabismo]}
proptosis: {phrases: [proptosis, exoftalmos]}
myopia: {phrases: [miopía]}
floppy_iris_syndrome: {phrases: [iris flácido]}
scotoma: {phrases: [escotoma]}
amblyopia: {phrases: [ambliopía]}
ocular_hypertension: {phrases: [hipertensión ocular, (aumento|elevación) de presión intraocular]}
optic_atrophy: {phrases: [atrofia óptica]}
vitreous_detachment: {phrases: [desprendimiento (posterior|) de vítreo]}
choroidal_effusion: {phrases: [(desprendimiento|efusión) coroideo]}
hyphema: {phrases: [hipema]}
hypopyon: {phrases: [hipopion]}
chorioretinitis: {phrases: [coroiditis, coriorretinitis]}
corneal_ulcer: {phrases: [(úlcera|erosión|perforación) corneal]}
corneal_deposits: {phrases: [(depósitos|opacidad) corneal, córnea verticilata, queratopatía]}
corneal_edema: {phrases: [edema corneal]}
keratoconus: {phrases: [queratocono]}
episcleritis: {phrases: [epiescleritis]}
stye: {phrases: [orzuelo, chalazión]}
ectropion: {phrases: [ectropión]}
chemosis: {phrases: [quemosis]}
symblepharon: {phrases: [simbléfaron]}
dacryocystitis: {phrases: [dacriocistitis]}
photopsia: {phrases: [fotopsia, fosfenos]}
anisocoria: {phrases: [anisocoria]}
thyroid_eye_disease: {phrases: [orbitopatía, oftalmopatía]}
refractive_error: {phrases: [hipermetropía, astigmatismo]}
cycloplegia: {phrases: [cicloplejía]}
cotton_wool_spots: {phrases: [exudados algodonosos]}
entropion: {phrases: [entropión, triquiasis]}
