wheeze:
  label: Wheezing
  hides: yes
  system: lungs
  phrases:
    - (wheeze|wheezy|wheeziness|weeze|whezzing|wheezig|bronchospasm|bronchospastic|broncospasm|broncospastic|bronchoconstriction)
    - (bronchial|broncho) (spasm|constriction)
    - (whistling|whistle) (sound|noise|) (when|as|while|with|on) (he|she|i|each|every|) (breathed|breathing|breath|exhaling)
    - whistling (breath|breathing|in chest|in throat|in lungs)
    - (breathing|breath|chest) (was|became|started|) whistling
  denied_by: [(lung|chest|breath sound|lung sound|lung field) (were|are|was|remained|) clear, clear (lung|breath sound), clear to auscultation]
  examples:
    began wheezing ten minutes later: present
    lungs clear: negated
    no wheezes or rales: negated
asthma_attack:
  hides: yes
  phrases:
    - (asthma|asthmatic) (attack|exacerbation|reaction|episode|flare|symptom|like symptom)
    - (exacerbation of|acute) asthma
  examples:
    had an asthma attack that night: present
    takes montelukast for asthma: none
stridor:
  phrases: [stridor, stridorous, strider, stridulous, laryngospasm, (high pitched|crowing) (breathing|inspiration)]
  examples:
    inspiratory stridor on arrival: present
    stridor absent: negated
lip_swelling:
  label: Swollen lips
  sign: [swelling, angioedema]
  sites: [lip]
  examples:
    lips, tongue and throat swelled: present
    hives on the chest, lip and tongue swelling: present
    lips were not swollen: negated
tongue_swelling:
  label: Swollen tongue
  sign: [swelling, angioedema]
  sites: [tongue]
  examples:
    swelling of the lips and tongue: present
    his lips were swollen but not his tongue: negated
throat_swelling:
  label: Swollen throat, uvula or larynx
  hides: yes
  phrases: [laryngoedema, airway compromise, (compromise|compromised) airway]
  sign: [swelling, angioedema]
  sites: [throat]
  examples:
    uvular edema: present
    sore throat and swollen glands: none
mouth_swelling:
  label: Swollen mouth
  hides: yes
  phrases: [oral (swelling|edema)]
  sign: swelling
  sites: [mouth]
  examples:
    her mouth began to swell: present
    mouth sores: none
tightness:
  takes_site: yes
  phrases: [tight, tighten, tighness, thight, squeeze, constrict, constriction]
  examples:
    the skin felt tight: present
    no tightness: negated
closing:
  needs_site: yes
  phrases: [closure, narrow, obstruct, restrict, blocked, spasm, clog]
  exact: [(closing|closed|close|closes) (up|off|in|), shut, shutting]
  examples:
    my throat was closing up: throat_tightness present
    the office was closed: none
fullness:
  hides: yes
  needs_site: yes
  phrases: [thick, thicken, fullness]
  exact: [full, fat, big, bigger]
  examples:
    fullness in her throat: throat_lump present
    a full recovery: none
lump:
  needs_site: yes
  phrases: [lump, something (was|is|) (stuck|caught|lodged), globus, foreign body]
  exact: [ball, golf ball, baseball, frog]
  examples:
    a lump in her throat: throat_lump present
    a lump on the lip: none
odd_feeling:
  needs_site: yes
  phrases: [funny, strange, weird, odd, scratchy, scratchiness, uncomfortable, tickle, irritate, dry]
  examples:
    his throat felt funny: throat_irritation present
    a strange smell: none
throat_tightness:
  label: Tight or closing throat
  sign: [tightness, closing]
  sites: [throat]
  examples:
    throat felt like it was closing: present
    denies throat tightness: negated
throat_lump:
  label: Lump or fullness in the throat
  hides: yes
  phrases: [choking (feeling|sensation), (sensation|feeling) of choking, globus (sensation|pharyngeus)]
  sign: [fullness, lump, induration, discomfort]
  sites: [throat]
  examples:
    something stuck in my throat: present
    a lump on the arm: none
throat_irritation:
  label: Itchy, tingling or odd throat
  phrases: [(clear|clearing of) throat, throat clearing]
  sign: [odd_feeling, prickling, numbness]
  sites: [throat]
  examples:
    scratchy throat: present
    scratchy eyes: none
itchy_throat:
  sign: pruritus
  sites: [throat]
  means: [throat_irritation, pruritus]
  examples:
    itchy throat: throat_irritation present, pruritus present
    itchy arm: throat_irritation none
thick_tongue:
  label: Thick or full tongue or lips
  sign: fullness
  sites: [tongue, lip]
  examples:
    tongue felt thick: present
    thick mucus: none
mouth_tingling:
  label: Tingling or numb lips, tongue or mouth
  sign: [odd_feeling, prickling, numbness]
  sites: [lip, tongue, mouth]
  examples:
    tingling of the lips: present
    tingling of the fingers: none
difficulty:
  needs_site: yes
  phrases:
    - (difficulty|difficult|dificulty|diffculty|difficulity|trouble|problem|issue|struggle|hard|harder) (with|)
    - (labored|laboured|hard time|unable|inability|not easy|impaired|compromise)
    - (could not|couldn't|can't|cannot|can not|could barely|could hardly|can barely|can hardly|not able|not being able|wasn't able)
  exact: [diff, diff.]
  examples:
    trouble breathing: dyspnea present
    trouble sleeping: none
dyspnea:
  label: Difficult breathing
  hides: yes
  system: lungs
  phrases:
    - (dyspnea|dyspnoea|dyspneic|dyspnoeic|dypsnea|dyspeneic|dyspena|dysnea|breathless|air hunger|winded)
    - (shortness|shortess|shorness|shortnes|short|shortage|shortening|out|loss) (of|) (breath|breathe|air)
    - (gasping|gasped|fighting) for (air|breath)
    - (heavy|shallow) (breathing|respirations)
    - (working|worked) (at|hard at|hard to|to) (breathe|breathing)
    - breathing (heavy|heavily)
    - not enough air
    - (catch|not get enough|not get) (breath|air)
    - (couldn't|can't|cannot) get (enough|) (breath|air)
    - (hard|harder|difficult) for (me|him|patient|pt|) to breathe
    - (difficult|tough|rough) time breathing
  exact: [sob, s.o.b, soa, dib, gasping]
  denied_by: [(unlabored|non labored|nonlabored|normal|easy) (breathing|respirations), (breathing|respirations) (was|were|) (unlabored|normal|fine|easy|okay|ok)]
  sign: [difficulty, tightness, closing]
  sites: [breathing]
  misspelt: [dyspnea]
  examples:
    I couldn't breathe: present
    difficulty swallowing or breathing: present
    respirations unlabored: negated
    she sobbed: none
dysphagia:
  label: Difficult swallowing
  system: gut
  phrases: [dysphagia]
  sign: difficulty
  sites: [swallowing]
  examples:
    hard to swallow: present
    no difficulty swallowing: negated
chest_tightness:
  hides: yes
  sign: tightness
  sites: [chest]
  examples:
    chest felt tight: present
    denies chest tightness: negated
respiratory_distress:
  phrases: [(respiratory|resp|resp.|breathing) distress]
  examples:
    in resp. distress: present
    no respiratory distress: negated
respiratory_failure:
  system: lungs
  phrases: [(respiratory|resp|resp.) (failure|arrest)]
  examples:
    went into respiratory arrest: present
    risk of respiratory failure: hypothetical
hoarseness:
  phrases:
    - (hoarse|hoarsness|hoarness|dysphonia|raspy|raspiness)
    - (horse|muffled|husky|loss of|lost|losing|change in) voice
    - voice (change|loss|was horse)
    - change voice
    - voice (was|sounded|became|) (different|muffled|croaky|scratchy|husky)
    - (scratchy|croaky) voice
  exact: [horseness]
  examples:
    voice became hoarse: present
    fell from a horse: none
cough:
  hides: yes
  system: lungs
  phrases: [cough, caugh]
  examples:
    kept coughing: present
    whooping cough vaccine: none
sneezing:
  phrases: [sneeze, snezzing]
  examples:
    sneezed repeatedly: present
    no sneezing: negated
runny_nose:
  phrases: [(runny|running) nose, nose (was|started|) running, rhinorrhea, rhinorrhoea, rhinorrea, rhinitis, nasal (discharge|drainage)]
  examples:
    runny nose and watery eyes: present
    without rhinorrhea: negated
congestion:
  hides: yes
  phrases: [congestion, congested, stuffy]
  examples:
    stuffy nose: present
    not congested: negated
sore_throat:
  exact: [pharyngitis]
  sign: pain
  sites: [throat]
  examples:
    her throat hurt: present
    sore arm: none
tachypnea:
  label: Fast breathing
  hides: yes
  phrases:
    - (tachypnea|tachypnoea|tachypneic|tachypnic)
    - (rapid|fast) (shallow|) breathing
    - breathing (was|became|) (rapid|fast)
  test: breathing_rate
  results: [raised]
  measured:
    - value > 60 if age < 1 year
    - value > 40 if age < 4 years
    - value > 34 if age < 6 years
    - value > 30 if age < 13 years
    - value > 24
  examples:
    rapid breathing: present
    RR 32: present
    RR 16: negated
accessory_muscles:
  label: Use of accessory muscles
  phrases: [accessory muscle, nasal flaring, increased work of breathing]
  means: [accessory_muscles, dyspnea]
  examples:
    using accessory muscles: present
    no nasal flaring: negated
recession:
  label: Chest recession
  phrases: [retraction, (chest|intercostal|subcostal|sternal) (recession|indrawing)]
  examples:
    intercostal retractions: present
    no retractions: negated
cyanosis:
  hides: yes
  phrases:
    - (cyanosis|cyanotic|cynosis|cynotic|dusky)
    - (turn|went|became) blue
  sign: blueness
  sites: [lip, mouth, face, skin, whole_body]
  examples:
    lips turned blue: present
    no cyanosis: negated
blueness:
  needs_site: yes
  phrases: [blue, bluish, purple]
  examples:
    blue around the mouth: cyanosis present
    a blue bandage: none
grunting:
  phrases: [grunt]
  examples:
    grunting respirations: present
    no grunting: negated
hypoxia:
  label: Low oxygen
  phrases: [hypoxia, hypoxic, hypoxemia, hypoxemic, desaturate, desat]
  test: oxygen_saturation
  results: [lowered]
  measured: value < 92
  examples:
    O2 sat 86%: present
    O2 sat 99%: negated
