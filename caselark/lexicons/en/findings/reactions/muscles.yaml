# Muscles.

muscle_spasm: {system: muscles, phrases: [muscle cramp, muscle spasm]}
dermatomyositis: {system: muscles, phrases: [dermatomyositis]}
muscle_atrophy:
  system: muscles
  phrases: [(muscle|muscular) (wasting|atrophy|loss), amyotrophy, loss of muscle (mass|)]
muscular_dystrophy: {system: muscles, phrases: [muscular dystrophy, myotonic dystrophy]}
stiffness: {system: muscles, exact: [stiffness, stiff]}
contracture: {system: muscles, phrases: [contracture]}
fibromyalgia: {system: muscles, phrases: [fibromyalgia, myofascial pain (syndrome|)]}
polymyalgia_rheumatica:
  system: muscles
  phrases: [polymyalgia rheumatica, polymyalgia]
  exact: [pmr]
compartment_syndrome: {system: muscles, phrases: [compartment syndrome]}
malignant_hyperthermia:
  system: muscles
  phrases: [malignant hyperthermia]
  means: [malignant_hyperthermia, fever]
fasciitis: {system: muscles, phrases: [fasciitis]}
muscle_strain: {system: muscles, phrases: [muscle strain, (pulled|torn) muscle, muscle tear]}
myotonia: {system: muscles, phrases: [myotonia]}
sarcopenia: {system: muscles, phrases: [sarcopenia]}
sprain: {system: muscles, phrases: [sprain]}
pyomyositis: {system: muscles, phrases: [pyomyositis]}
