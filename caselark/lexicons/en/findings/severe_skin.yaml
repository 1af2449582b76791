# Blistering reactions, and drug hypersensitivity with systemic symptoms.

stevens_johnson_syndrome:
  system: skin
  phrases: [stevens johnson syndrome, stevens johnson,
    (steven|stevens|steven's) (johnson's|johnson) (syndrome|)]
  exact: [sjs]
toxic_epidermal_necrolysis:
  system: skin
  phrases: [toxic epidermal necrolysis, (lyell's|lyell) syndrome, epidermal necrolysis]
  hides: yes
erythema_multiforme: {system: skin, phrases: [erythema multiforme]}
blisters:
  system: skin
  phrases: [blisters, bullae, pemphigus, pemphigoid, vesicle, vesiculation, bleb]
skin_peeling:
  system: skin
  phrases: [desquamation, desquamate, exfoliation, (epidermal|skin) detachment]
  exact: [peeling, peeled, sloughing, flaking, flaky]
skin_erosion: {system: skin, phrases: [denudation], exact: [erosion, erosions]}
target_lesions: {system: skin, phrases: [(target|targetoid|target like) lesion]}
nikolsky_sign: {system: skin, phrases: [(nikolsky's|nikolsky) (sign|)]}
mucositis:
  system: gut
  phrases: [mucositis, stomatitis,
    (mouth|oral|tongue|aphthous|mucosal|buccal|lip) (ulcer|ulceration|erosion), canker sore,
    aphthae]
  exact: [mouth sores, sores in mouth]
purpura: {system: bleeding, phrases: [purpura, petechiae]}
dress_syndrome:
  system: immune
  phrases: [dress syndrome, drug (reaction|rash) with eosinophilia and systemic symptoms]
  exact: [dihs]
pneumonitis:
  system: lungs
  phrases: [pneumonitis, interstitial (lung disease|pneumonia), alveolitis,
    interstitial (pulmonary|lung) (disease|disorder)]
  exact: [ild]
pancreatitis:
  system: gut
  phrases: [pancreatitis, inflamed pancreas, inflammation of pancreas, pancreatic necrosis]
