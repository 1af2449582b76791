muscle_injury:
  system: muscles
  vague: yes
  phrases: [muscle injury, muscle (damage|toxicity), myotoxicity]
muscle_spasm: {system: muscles, phrases: [muscle cramp, muscle spasm]}
myopathy: {system: muscles, phrases: [myopathy]}
rhabdomyolysis: {system: muscles, phrases: [rhabdomyolysis]}
arthralgia:
  system: bones
  means: [arthralgia, myalgia]
  phrases: [arthralgia, joint pain]
  hides: yes
arthritis: {system: bones, phrases: [arthritis, osteoarthritis]}
back_pain: {system: bones, phrases: [back pain]}
gout: {system: bones, phrases: [gout]}
tendon_injury: {system: bones, phrases: [tendon injury, tendinitis, tendonitis, tendon rupture]}
osteoporosis: {system: bones, phrases: [osteoporosis]}
osteonecrosis: {system: bones, phrases: [osteonecrosis, avascular necrosis]}
fracture: {system: bones, phrases: [fracture]}
