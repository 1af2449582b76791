label: Stevens-Johnson syndrome and toxic epidermal necrolysis
source: Bastuji-Garin et al., Arch Dermatol 1993;129:92
description: >
  The source classes cases by the share of skin that is detached, and has no levels of certainty, so
  these are this project's own. Level 1 is detachment with its extent, and mucosal erosions or the
  diagnosis. Level 2 is the same without the extent. Level 3 is blisters with mucosal erosions and
  targets or dusky macules. Bullous erythema multiforme is not told apart from SJS.
window: 4 to 28 days
coded_terms: [Stevens-Johnson syndrome, Toxic epidermal necrolysis, SJS-TEN overlap, "10044223"]
unconfirmed: The risk window is from memory. The coded terms were not checked against MedDRA.

criteria:
  detached:
    label: skin that detaches
    when: skin_detachment or nikolsky_sign
    ask: Did the skin detach, or was Nikolsky's sign positive?
    points: 2
  extent:
    label: the share of skin that is detached
    when: detached_skin or skin_area and (detached or blisters)
    ask: What share of the body surface was detached?
    points: 1
  mucosal:
    label: mucosal erosions
    when: mucositis or genital_ulcer
    ask: Were the mouth, eyes or genitals eroded?
    points: 1
  blistering:
    label: blisters or erosions
    when: blisters[not injection_site] or skin_erosion
    ask: Were there blisters?
  typical_lesions:
    label: target lesions or dusky macules
    when: target_lesions or dusky_macules
    ask: Were there target lesions, or dusky or purpuric macules?
    points: 0.5
  stated_diagnosis:
    when: stevens_johnson_syndrome or toxic_epidermal_necrolysis
    points: 3
  other_diagnosis:
    label: withdrawn, or another blistering disease
    when: (stevens_johnson_syndrome or toxic_epidermal_necrolysis)[withdrawn] or autoimmune_blistering[present]

quantities:
  area: highest value of detached_skin otherwise highest value of skin_area

grades:
  class:
    TEN: extent and area > 30
    SJS/TEN overlap: extent and area >= 10
    SJS: extent and area < 10

levels:
  1: {name: with extent, when: extent and (mucosal or stated_diagnosis)}
  2: {name: with detachment, when: detached and (mucosal or stated_diagnosis)}
  3: {name: with blisters, when: blistering and mucosal and (typical_lesions or stated_diagnosis)}
  4: {name: stated, when: stated_diagnosis}

flag:
  stated:
    label: SJS or TEN is named, and not withdrawn
    when: stated_diagnosis
  detaching:
    label: Skin that detaches, with blisters, erosions or a measured extent
    when: detached and (mucosal or blistering or typical_lesions or extent) or extent and mucosal
    unless: other_diagnosis
  blisters_and_mucosa:
    label: Mucosal erosions with blisters, and with targets, dusky macules or a second mucosa
    when: >
      blistering and mucosal and (typical_lesions or erythema_multiforme and blisters
      or several_mucosae or at least 2 of (mucositis, genital_ulcer, red_eyes))
    unless: other_diagnosis

examples:
  - {text: "Oral erosions and dusky macules, with epidermal detachment over 8% of the body.", flagged: yes, level: 1, grades: {class: SJS}}
  - {text: "SJS/TEN with 18% detachment.", level: 1, grades: {class: SJS/TEN overlap}}
  - {text: "Bullae spread to 40% of the body surface, with oral and ocular erosions.", flagged: yes, level: 1, grades: {class: TEN}}
  - {text: "Mouth ulcers, and her skin came off in sheets.", flagged: yes, level: 2, grades: {class: none}}
  - {text: Target lesions with blisters and mouth ulcers., flagged: yes, level: 3}
  - {text: Stevens-Johnson syndrome on lamotrigine., flagged: yes, level: 4}
  - {text: Blisters on the arm and a mouth ulcer., flagged: no, level: none}
  - {text: Bullous pemphigoid with blisters. Nikolsky positive., flagged: no}
  - {text: "Blisters at the injection site, and the skin peeled off.", flagged: no}
  - {text: Blisters on the trunk. Nikolsky positive., flagged: yes}
  - {text: Erythema multiforme with mucosal erosions and bullae., flagged: yes}
  - {text: Blisters with oral and genital mucosal involvement., flagged: yes}
  - {text: "Despegamiento epidérmico del 38% y erosiones orales.", language: es, level: 1, grades: {class: TEN}}
  - {text: Exantema sin ampollas ni afectación de mucosas., language: es, flagged: no}
