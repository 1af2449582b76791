# Eyes and sight.

ocular_toxicity:
  system: eyes
  vague: yes
  phrases: [ocular toxicity, (visual|retinal) (toxicity|disturbance),
    (vision|visual|eye|eyesight) (problem|change|impairment|disorder|symptom|issue|abnormality),
    vision disturbance, (abnormal|impaired|altered) vision, change in vision]
vision_loss:
  system: eyes
  phrases: [vision loss, (visual loss|loss of vision), blindness,
    (decreased|reduced|loss of|diminished|decrease in) visual acuity,
    (decreased|reduced|lost|losing|poor|tunnel) (vision|sight|eyesight), loss of (sight|eyesight),
    (went|going|legally) blind, amaurosis, visual field constriction,
    visual acuity (reduced|decreased)]
  examples:
    admitted with vision loss: present
    no vision loss: negated
blurred_vision:
  system: eyes
  phrases: [blurred vision, diplopia, double vision,
    (blurry|fuzzy|hazy|cloudy|foggy|blurring of) (vision|eyesight|sight),
    (vision|eyesight) (was|is|became|went|got|) (blurry|blurred|fuzzy), visual blurring,
    blurriness, seeing double]
glaucoma: {system: eyes, phrases: [glaucoma, angle closure (glaucoma|)]}
cataract: {system: eyes, phrases: [cataract, lens opacity]}
retinopathy:
  system: eyes
  phrases: [retinopathy, maculopathy, chorioretinopathy, retinal (damage|degeneration|dysfunction)]
optic_neuropathy:
  system: eyes
  phrases: [optic neuropathy, optic neuritis, optic nerve damage, retrobulbar neuritis]
  exact: [papillitis, naion]
  examples:
    admitted with optic neuropathy: present
    no optic neuropathy: negated
papilledema:
  system: eyes
  phrases: [papilledema, papilloedema, (optic|) (disc|disk) (edema|oedema|swelling)]
macular_edema: {system: eyes, phrases: [macular (edema|oedema)]}
macular_degeneration: {underlying: yes, system: eyes, phrases: [macular degeneration]}
retinal_detachment: {system: eyes, phrases: [retinal detachment, detached retina, retinal tear]}
retinal_occlusion:
  system: eyes
  phrases: [retinal occlusion, retinal (vein|artery|vascular|venous|arterial) occlusion]
  exact: [crvo, brvo, crao]
eye_hemorrhage:
  system: eyes
  phrases: [eye (hemorrhage|haemorrhage),
    (retinal|vitreous|subconjunctival|conjunctival|intraocular) (hemorrhage|haemorrhage|bleeding)]
uveitis:
  system: eyes
  phrases: [uveitis, iritis, iridocyclitis, panuveitis, vitritis,
    (intraocular|ocular) inflammation, vogt koyanagi harada (disease|syndrome|)]
retinitis: {system: eyes, phrases: [retinal necrosis], exact: [retinitis]}
endophthalmitis: {system: eyes, phrases: [endophthalmitis]}
keratitis: {system: eyes, phrases: [keratoconjunctivitis], exact: [keratitis]}
scleritis: {system: eyes, phrases: [scleritis]}
blepharitis: {system: eyes, phrases: [blepharitis]}
dry_eye:
  system: eyes
  phrases: [dry eye, xerophthalmia, (eye|ocular) dryness, keratoconjunctivitis sicca]
eye_discharge: {system: eyes, phrases: [eye discharge, (crusty|sticky|goopy) eyes]}
photophobia:
  system: eyes
  phrases: [photophobia, light sensitivity, (sensitive|sensitivity) to light]
floaters: {system: eyes, phrases: [floaters, seeing spots]}
colour_vision_change:
  system: eyes
  phrases: [dyschromatopsia, xanthopsia, cyanopsia,
    (color|colour) (blindness|vision defect|vision loss), (yellow|blue) vision]
night_blindness: {system: eyes, phrases: [night blindness, nyctalopia]}
metamorphopsia: {system: eyes, phrases: [metamorphopsia, distorted vision]}
mydriasis:
  system: eyes
  phrases: [mydriasis, dilated pupil, pupil (were|) (dilated|dilation|dilatation)]
miosis: {system: eyes, phrases: [miosis, (pinpoint|constricted|pin point) pupil]}
ptosis: {system: eyes, phrases: [ptosis, blepharoptosis]}
strabismus: {system: eyes, phrases: [strabismus, esotropia, exotropia, crossed eyes, cross eyed]}
proptosis: {system: eyes, phrases: [proptosis, exophthalmos, bulging eyes]}
myopia: {system: eyes, phrases: [myopia, myopic shift]}
floppy_iris_syndrome: {system: eyes, phrases: [floppy iris syndrome, floppy iris]}
scotoma: {system: eyes, phrases: [scotoma, blind spot]}
amblyopia: {system: eyes, phrases: [amblyopia, lazy eye]}
ocular_hypertension:
  system: eyes
  phrases: [ocular hypertension, (increased|raised|elevated|high) (intraocular|eye) pressure]
optic_atrophy: {system: eyes, phrases: [optic atrophy, optic nerve atrophy]}
vitreous_detachment: {system: eyes, phrases: [vitreous detachment]}
choroidal_effusion: {system: eyes, phrases: [choroidal effusion, choroidal detachment]}
hyphema: {system: eyes, phrases: [hyphema]}
hypopyon: {system: eyes, phrases: [hypopyon]}
chorioretinitis: {system: eyes, exact: [chorioretinitis, choroiditis]}
corneal_ulcer:
  system: eyes
  phrases: [corneal ulcer, corneal (ulceration|erosion|abrasion|perforation|melt)]
corneal_deposits:
  system: eyes
  phrases: [corneal deposits, corneal (opacity|microdeposit), cornea verticillata, keratopathy]
corneal_edema: {system: eyes, phrases: [corneal (edema|oedema)]}
keratoconus: {system: eyes, phrases: [keratoconus]}
episcleritis: {system: eyes, exact: [episcleritis]}
stye: {system: eyes, phrases: [stye, hordeolum, chalazion]}
ectropion: {system: eyes, phrases: [ectropion]}
chemosis: {system: eyes, phrases: [chemosis]}
symblepharon: {system: eyes, phrases: [symblepharon]}
dacryocystitis:
  system: eyes
  phrases: [dacryocystitis, (lacrimal|nasolacrimal|tear) duct (obstruction|stenosis),
    canalicular stenosis]
photopsia:
  system: eyes
  phrases: [photopsia, phosphene, (flashing|flashes of) light, seeing (stars|halos),
    visual (aura|snow), palinopsia]
anisocoria: {system: eyes, phrases: [anisocoria, unequal pupils]}
thyroid_eye_disease: {system: eyes, phrases: [thyroid eye disease, orbitopathy, ophthalmopathy]}
refractive_error: {system: eyes, phrases: [hyperopia, astigmatism, refractive (error|change)]}
cycloplegia: {system: eyes, phrases: [cycloplegia, accommodation (disorder|disturbance)]}
cotton_wool_spots: {system: eyes, phrases: [cotton wool spots, retinal exudate]}
entropion: {system: eyes, phrases: [entropion, trichiasis]}
