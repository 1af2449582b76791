# Where on the body a sign is. The grammar joins signs and sites, lists included.

injection_site:
  extent: injection_site
  phrases:
    - (injection|inj|inj.|inject|vaccination|vaccine|vax|vacc|vac|shot|immunization|immunisation|needle) (site|area|spot|point|arm|location|sight)
    - (site|area|place|point|sight) of (injection|inj|vaccination|vaccine|vax|shot|immunization|administration)
    - (vaccinated|injected) (arm|limb|leg|thigh|area)
    - where (shot|vaccine|injection|vax|needle) was
    - at sight
    - (same|left|right|lt|rt|l|r) (deltoid|upper arm)
    - around (injection|shot)
    - site
    - deltoid
  exact: [local, locally, localized, localised]
  examples:
    red around the injection site: erythema injection_site
    the clinic's web site: none
whole_body:
  extent: generalised
  phrases:
    - all over (body|)
    - (whole|entire|full|total|most of|rest of|throughout|much of|majority of) body
    - head to (toe|foot|feet)
    - body
    - (%|percent) of body
    - (multiple|various|several|other|different) (sites|areas|parts) (of body|)
  exact:
    - (generalized|generalised|generalize|genralized|generallized|generlized|gen|gen.|general)
    - (diffuse|diffusely|widespread|wide spread|systemic|everywhere|throughout|overall|extensive|disseminated)
  examples:
    rash over the whole body: rash generalised
    skin rash over 80% of my body: rash generalised
    rash on one arm: none
skin:
  extent: unplaced
  phrases: [skin]
lip:
  extent: unplaced
  phrases: [lip]
  exact: [labial]
tongue:
  extent: unplaced
  phrases: [tongue, tounge, toungue, tonge, lingual, sublingual]
throat:
  extent: unplaced
  phrases:
    - (throat|thraot|throught|uvula|uvular|larynx|laryngeal|laryngial|pharynx|pharyngeal|oropharynx|oropharyngeal)
    - (glottis|glottic|epiglottis|epiglottic|trachea|windpipe|esophagus|palate|vocal cord|airway|air way|air passage)
    - back of throat
mouth:
  extent: unplaced
  phrases: [mouth]
breathing:
  extent: unplaced
  exact:
    - (breathing|breating|breathe|breath|breaths|to breathe|to breath|respiration|respiratory|resp|resp.)
    - (catching|getting|to catch|to get|taking|to take|take) (deep|full|) (breath|air)
swallowing:
  extent: unplaced
  phrases: [swallow, to swallow]
voice:
  extent: unplaced
  phrases: [voice]
face:
  region: head
  phrases: [face, facial, facial nerve, facial muscle, perioral, circumoral, around mouth, cheek, forehead, chin, jaw]
eye:
  region: head
  phrases: [eye, eyelid, eye lid, lid, eyebrow, periorbital, peri orbital, orbital, ocular, conjunctiva, conjunctival, sclera]
ear:
  region: head
  phrases: [ear, earlobe]
nose:
  region: head
  phrases: [nose, nasal]
head:
  region: head
  exact: [head, scalp]
neck:
  phrases: [neck]
chest:
  phrases: [chest, substernal, retrosternal, sternal, precordial, thoracic, thorax, chest wall, lung]
abdomen:
  phrases: [abdomen, abdominal, abdomin, abdomenal, stomach, stomache, stomack, belly, tummy, epigastric, (upper|lower) quadrant]
  exact: [abd, abd., abdo, gi]
trunk:
  phrases: [trunk, truncal, torso, breast, flank, waist, groin, genitals, testicle, buttock, axilla, armpit, (upper|lower) body]
back:
  exact: [back]
arm:
  phrases: [arm, forearm, elbow, shoulder, wrist, upper extremity]
hand:
  region: arm
  phrases: [hand, finger, palm]
leg:
  phrases: [leg, thigh, knee, calf, calves, ankle, hip, lower extremity]
foot:
  region: leg
  phrases: [foot, feet, toe]
  exact: [soles]
limbs:
  extent: generalised
  exact: [(all|both|bilateral|4|four|) (extremities|extremeties|limbs), (both|bilateral) (arms|legs|hands)]
