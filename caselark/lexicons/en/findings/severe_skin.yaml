# Blistering reactions, and drug hypersensitivity with systemic symptoms.

stevens_johnson_syndrome:
  label: Stevens-Johnson syndrome
  system: skin
  lasting: yes
  phrases: [(steven|stevens|steven's|stephen|stephens) (johnson's|johnson) (syndrome|)]
  exact: [sjs]
  examples: {Steven Johnson syndrome: present, SJS was ruled out: negated}
toxic_epidermal_necrolysis:
  system: skin
  hides: yes
  lasting: yes
  phrases: [(toxic|) epidermal necrolysis, toxic epidermal necrosis, (lyell's|lyell) (syndrome|disease)]
  exact: [sjs (/|-|and|or|) ten (overlap|)]
  capitals: [TEN]
  examples: {SJS/TEN overlap: present, TEN was confirmed: present, ten days later: none, FEVER FOR TEN DAYS AFTER: none}
erythema_multiforme:
  system: skin
  phrases: [erythema multiforme]
  examples: {erythema multiforme major: present, no erythema multiforme: negated}
blisters:
  takes_site: yes
  system: skin
  phrases: [blisters, bullae, bulla, bullous, pemphigus, pemphigoid, vesicle, vesiculation, bleb]
  examples: {flaccid bullae: present, no blisters: negated}
autoimmune_blistering:
  label: Pemphigus or pemphigoid, or a scalded skin
  reaction: no
  phrases: [pemphigus (vulgaris|foliaceus), bullous pemphigoid, scalded skin]
  examples: {bullous pemphigoid: present, bullous rash: none}
skin_peeling:
  system: skin
  phrases: [desquamation, desquamate, exfoliation]
  exact: [peeling, peeled, sloughing, flaking, flaky, scaling, scaly, exfoliative]
  examples: {a scaling rash: present, no desquamation: negated}
skin_detachment:
  system: skin
  phrases:
    - (epidermal|skin) (detachment|sloughing|necrosis and detachment)
    - (detachment|sloughing) of (skin|epidermis)
    - epidermal necrosis
    - (came|coming|peeled|peeling|fell|falling|sloughed|sloughing) off in sheets
    - skin (was|is|began|started|) (to|) (sloughing|sloughed|falling off|fall off|fell off|coming off|come off|came off|came away|coming away|peeled off|peeling off|peel off)
    - (blistered|blistering) and (peeled|peeling|came|coming|fell|falling) off
    - (denuded|detached) (skin|epidermis)
    - (skin|epidermis) (had|has|was|) detached
    - (blistering|blisters|bullae) (and|with) sloughing
    - (skin|epidermal) denudation
    - (epidermolysis|sheets of skin)
  test: detached_skin
  measured: value > 0
  examples: {his skin came off in sheets: present, 12% denuded: present, no skin detachment: negated}
several_mucosae:
  label: Erosions of two mucous membranes or more
  reaction: no
  phrases: ["(oral|ocular|genital) (and|,) (oral|ocular|genital) mucosal (involvement|erosion|lesion|ulcer)"]
  examples: {oral and genital mucosal involvement: "present, mucositis present", oral mucosal involvement: none}
skin_erosion:
  system: skin
  exact: [erosion, erosions]
  examples: {painful erosions: present, no erosions: negated}
target_lesions:
  system: skin
  phrases: [(target|targetoid|target like) (lesion|macule), atypical target]
  examples: {atypical target lesions: present, no target lesions: negated}
dusky_macules:
  system: skin
  phrases: [(dusky|purpuric|violaceous) (red|) (macule|rash|patch|lesion)]
  examples: {dusky macules: present, a red rash: none}
nikolsky_sign:
  label: Nikolsky's sign
  system: skin
  phrases: [(nikolsky's|nikolsky|nikolski) (sign|)]
  examples: {Nikolsky positive: present, Nikolsky sign negative: negated}
mucositis:
  system: gut
  phrases:
    - (mucositis|stomatitis|canker sore|aphthae)
    - (mouth|oral|tongue|aphthous|mucosal|buccal|lip) (ulcer|ulceration|erosion)
    - (mouth|oral) (and|,|/) (ocular|eye|genital|urethral|conjunctival) (ulcer|ulceration|erosion|involvement)
    - (mucosal|mucous membrane) (involvement|lesion|sloughing)
    - (ulcer|erosion|blister) (in|of|on|inside) (mouth|lip|oral mucosa)
    - (crusting of|crusted|bleeding and crusted) lip
    - (lip|mouth) (was|were|) (sloughing|peeled)
  exact: [mouth sores, sores in mouth]
  examples: {oral and ocular erosions: present, no mucosal involvement: negated}
genital_ulcer:
  system: reproduction
  phrases: [(genital|vulval|vulvar|vaginal|penile|scrotal|urethral) (erosion|ulcer|ulceration)]
  examples: {vulval erosions: present, no genital ulcers: negated}
purpura:
  system: bleeding
  phrases: [purpura, petechiae]
  examples: {palpable purpura: present, no petechiae: negated}

dress_syndrome:
  label: DRESS
  system: immune
  hides: yes
  lasting: yes
  phrases:
    - dress syndrome
    - (drug reaction|drug rash|drug eruption|reaction) with eosinophilia (and|&) systemic symptoms
    - (drug|drug induced|anticonvulsant|) hypersensitivity syndrome
    - (multi organ|multiorgan) hypersensitivity (reaction|)
  exact: [dihs, (dapsone|sulfone) syndrome, d.r.e.s.s (.|) (syndrome|)]
  capitals: [DRESS]
  examples: {probable DRESS: uncertain, DRESS from allopurinol: present, unable to dress herself: none}
infiltrated_rash:
  reaction: no
  phrases:
    - (infiltrated|infiltrative) (,|) (rash|exanthem|plaque|papule|erythema|lesion|scaling|skin)
    - skin infiltration
  examples: {an infiltrated rash: present, a flat rash: none}
nodes_at_several_sites:
  label: Enlarged nodes at two sites or more
  reaction: no
  phrases:
    - (generalized|generalised|diffuse|widespread|multiple) (lymphadenopathy|adenopathy)
    - (cervical|axillary|inguinal) (and|+|/|,) (cervical|axillary|inguinal) (lymphadenopathy|adenopathy|nodes|lymph nodes|lad)
    - (nodes|glands) in (neck|armpit|groin) and (neck|armpit|groin)
    - (diffuse|generalized|generalised) lad
  means: [nodes_at_several_sites, lymphadenopathy]
  examples: {cervical and inguinal nodes: present, an axillary node: none}
slow_recovery:
  label: Recovery that took 15 days or more
  reaction: no
  exact:
    - (recovery|resolution) took (three|four|five|six|seven|eight|several|3|4|5|6|7|8) (weeks|months)
    - (prolonged|protracted) (course|recovery)
  examples: {recovery took five weeks: present, recovery took five days: none}
pneumonitis:
  system: lungs
  phrases: [pneumonitis, interstitial pneumonia, alveolitis, interstitial (pulmonary|lung) (disease|disorder)]
  exact: [ild]
  examples: {interstitial pneumonitis: present, no pneumonitis: negated}
pancreatitis:
  system: gut
  phrases: [inflamed pancreas, inflammation of pancreas, pancreatic necrosis]
  exact: [pancreatitis]
  examples: {acute pancreatitis: present, no pancreatitis: negated}
abnormal_skin_biopsy:
  reaction: no
  test: skin_biopsy
  results: [abnormal]
  examples: {the skin biopsy was abnormal: present, skin biopsy was normal: negated}
positive_ana:
  label: Antinuclear antibody
  test: ana
  results: [abnormal, raised]
  examples: {ANA positive: present, ANA and blood cultures were negative: negated}
positive_blood_culture:
  reaction: no
  test: blood_culture
  results: [abnormal]
  examples: {blood cultures were positive: present, negative blood cultures: negated}
positive_mycoplasma:
  reaction: no
  test: mycoplasma_test
  results: [abnormal]
  examples: {Mycoplasma PCR positive: present, mycoplasma serology was negative: negated}
positive_chlamydia:
  reaction: no
  test: chlamydia_test
  results: [abnormal]
  examples: {chlamydia IgM positive: present, chlamydia serology negative: negated}
