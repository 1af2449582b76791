urticaria:
  label: Hives
  hides: yes
  system: skin
  takes_site: yes
  phrases:
    - (hive|hivey|urticaria|urticarial|uticaria|uticarial|urticara|urticaric|urticaral|uritcaria|urticartial|utricaria)
    - (urticarial|uticarial|hive like|hive type|hivelike|nettle) (rash|eruption|lesion|reaction|bump)
  misspelt: [urticaria, urticarial]
  examples:
    hives all over: generalised
    hives on one arm: one_area
    hives on the face and chest: generalised
    a hive at the injection site: injection_site
    HIV negative: none
welts:
  label: Welts
  takes_site: yes
  phrases: [welt, whelt, whelp, welp, wheal, weal, welty, whelpy, whealt]
  means: [urticaria]
  examples:
    covered in whelps: urticaria present
    no welts: urticaria negated
rash:
  hides: yes
  system: skin
  takes_site: yes
  phrases:
    - (rash|rashy|exanthem|exanthema|eruption|maculopapular|morbilliform|papule)
    - (red|itchy|raised) (spot|bump|dot|patch)
  examples:
    rash at the injection site: injection_site
    no rash: negated
erythema:
  label: Redness
  system: skin
  takes_site: yes
  phrases:
    - (erythema|erythematous|erythemic|erythemia|erythma|erthema|errythema|erytherma|eythema|erytema|erythmatous|erythroderma)
    - (red|redness|reddened|reddish|reddness|redden|blotchy|blotch|splotchy|splotch|blotchiness)
  examples:
    red from head to toe: generalised
    the Red Cross clinic: none
flushing:
  system: skin
  takes_site: yes
  phrases: [flush, flushness]
  examples:
    face was flushed: present
    saline flush: none
pruritus:
  label: Itching
  system: skin
  takes_site: yes
  phrases:
    - (itch|itchy|itchiness|itchyness|ichy|itcy|itchey|iching|itcing|ithcing)
    - (pruritus|pruritis|pruritic|puritis|puritic|puritus|pruitis)
  denied_by: [non (pruritic|itchy|itching), nonpruritic]
  misspelt: [pruritus, pruritic]
  examples:
    itching all over: generalised
    a non-pruritic rash: negated
prickling:
  label: Tingling or prickling
  system: nerves
  takes_site: yes
  phrases: [tingle, tingly, prickle, prickly, pins and needles, paresthesia, paraesthesia, parasthesia]
  examples:
    pins and needles: present
    no tingling: negated
swelling:
  hides: yes
  takes_site: yes
  phrases:
    - (swell|swollen|sweling|swellling|swellin|sweeling|swolen|swolled|swollem|swole)
    - (ballooned|ballooning|blew up|blown up|doubled in size)
    - (edema|oedema|adema|edematous|oedematous|puffy|puffiness|puffed|enlarged|enlargement)
    - (swell|swollen) (up|shut)
    - anasarca
    - water retention
  examples:
    arm swelled up: one_area
    no swelling: negated
angioedema:
  hides: yes
  system: immune
  phrases:
    - (angioedema|angiodema|angioedemia|angioedematous|angiooedema)
    - (angio|angioneurotic|quincke|quincke's|allergic) (edema|oedema)
  misspelt: [angioedema]
  examples:
    angioneurotic edema: present
    negative for angioedema: negated
face_swelling:
  label: Swollen face
  sign: swelling
  sites: [face]
  examples:
    facial edema: present
    swelling of the arm: none
eye_swelling:
  label: Swollen eyes or eyelids
  sign: swelling
  sites: [eye]
  examples:
    eyes swollen shut: present
    no periorbital edema: negated
skin_redness:
  label: Redness away from the limbs
  sign: erythema
  sites: [skin, face, neck, chest, abdomen, back, trunk]
  means: [skin_redness, erythema]
  examples:
    blotchy skin: present
    red over the face and trunk: erythema generalised
    red arm: none
red_eyes:
  phrases: [bloodshot, blood shot, conjunctivitis, conjunctival injection, injected (conjunctiva|eyes|sclera), ocular hyperemia]
  sign: erythema
  sites: [eye]
  examples:
    red, itchy eyes: present
    red arm: none
itchy_eyes:
  sign: pruritus
  sites: [eye]
  means: [itchy_eyes, pruritus]
  examples:
    eyes were itching: present, pruritus present
    itchy arm: none
watery_eyes:
  phrases: [lacrimation]
  sign: watering
  sites: [eye]
  examples:
    eyes watering: present
    watery stools: none
watering:
  needs_site: yes
  exact: [watery, watering, tearing, teary, water]
  examples:
    watery eyes: watery_eyes present
    a glass of water: none
lymphadenopathy:
  label: Swollen glands
  hides: yes
  phrases:
    - (lymphadenopathy|adenopathy)
    - (swollen|enlarged|swelling of|swelling in) (lymph node|gland|node|lymph gland)
    - (lymph node|gland) (swelling|swollen|enlargement)
  examples:
    swollen glands in the neck: present
    no adenopathy: negated
pallor:
  phrases: [pallor, pale, ashen, turned (white|gray|grey)]
  examples:
    pale and clammy: present
    not pale: negated
sweating:
  phrases: [sweat, sweaty, diaphoresis, diaphoretic, clammy, perspire, hyperhidrosis]
  examples:
    became diaphoretic: present
    no sweating: negated
