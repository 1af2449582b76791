# Bones, joints and tendons.

arthralgia:
  system: bones
  means: [arthralgia, myalgia]
  phrases: [arthralgia, joint pain, polyarthralgia]
  hides: yes
arthritis:
  system: bones
  phrases: [arthritis, osteoarthritis, polyarthritis, oligoarthritis, monoarthritis, arthritic,
    arthropathy, osteoarthrosis, arthrosis, degenerative joint disease, joint inflammation]
  exact: [djd]
back_pain: {system: bones, phrases: [back pain, backache, lumbago]}
gout: {system: bones, phrases: [gout, gouty (arthritis|), podagra, tophi]}
tendon_injury:
  system: bones
  phrases: [tendon injury, tendinitis, tendonitis, tendon rupture, tendinopathy, tendinosis,
    (ruptured|torn|rupture of) (achilles|) tendon, tendon (tear|disorder|pain|damage),
    achilles (tendon|) rupture]
osteoporosis:
  underlying: yes
  system: bones
  phrases: [osteoporosis, osteoporotic, bone (loss|thinning)]
osteonecrosis:
  system: bones
  phrases: [osteonecrosis, avascular necrosis, (aseptic|bone|jaw) necrosis, exposed bone]
  exact: [onj, mronj, bronj]
fracture: {system: bones, phrases: [fracture, broken (bone|hip|arm|leg|wrist|rib|ankle)]}
synovitis: {system: bones, phrases: [synovitis]}
bursitis: {system: bones, phrases: [bursitis]}
frozen_shoulder:
  system: bones
  phrases: [frozen shoulder, adhesive capsulitis, shoulder impingement, impingement syndrome]
  exact: [capsulitis]
shoulder_injury: {system: bones, phrases: [shoulder injury], exact: [sirva]}
limited_movement:
  system: bones
  phrases: [(limited|decreased|reduced) (range of|) (motion|movement|mobility),
    (restricted|loss of|limitation of) (range of|) (motion|movement|mobility),
    (limited|decreased|reduced) rom,
    (could not|couldn't|cannot|can't|unable to|inability to) (lift|raise) arm,
    (range of motion|mobility) (decreased|limited)]
ankylosing_spondylitis:
  underlying: yes
  system: bones
  phrases: [ankylosing spondylitis, spondylitis, spondyloarthritis, spondyloarthropathy]
psoriatic_arthritis:
  underlying: yes
  system: bones
  phrases: [psoriatic arthritis, psoriatic arthropathy]
juvenile_arthritis:
  underlying: yes
  system: bones
  phrases: [juvenile arthritis, juvenile (idiopathic|rheumatoid|chronic) arthritis]
  exact: [jia, jra]
reactive_arthritis:
  system: bones
  phrases: [reactive arthritis, (reiter's|reiter) (syndrome|disease)]
disc_disease:
  system: bones
  phrases: [(herniated|slipped|bulging|prolapsed) (disc|disk),
    (disc|disk) (herniation|bulge|disease), (disc|disk) (degeneration|protrusion),
    degenerative (disc|disk) disease]
scoliosis: {system: bones, phrases: [scoliosis, kyphoscoliosis]}
osteomyelitis: {underlying: yes, system: bones, phrases: [osteomyelitis, osteitis]}
osteomalacia: {system: bones, phrases: [osteomalacia]}
paget_disease: {system: bones, phrases: [(paget's|paget) disease]}
costochondritis: {system: bones, exact: [costochondritis]}
dislocation: {system: bones, phrases: [dislocation, subluxation]}
osteopenia: {system: bones, phrases: [osteopenia, (low|decreased|reduced) bone (mineral|) density]}
pseudogout: {system: bones, phrases: [pseudogout, chondrocalcinosis]}
tenosynovitis: {system: bones, phrases: [tenosynovitis]}
enthesitis: {system: bones, phrases: [enthesitis]}
epicondylitis: {system: bones, phrases: [tennis elbow], exact: [epicondylitis]}
rotator_cuff_injury:
  system: bones
  phrases: [rotator cuff (tear|injury|syndrome), torn rotator cuff]
joint_effusion: {system: bones, phrases: [joint effusion]}
sacroiliitis: {system: bones, phrases: [sacroiliitis]}
adult_still_disease: {system: bones, exact: [still's disease, aosd]}
spinal_stenosis: {system: bones, phrases: [spinal stenosis]}
spondylosis: {system: bones, phrases: [spondylosis, spondylolisthesis]}
kyphosis: {system: bones, phrases: [kyphosis]}
discitis: {system: bones, phrases: [discitis, spondylodiscitis]}
periostitis: {system: bones, exact: [periostitis]}
rickets: {system: bones, phrases: [rickets]}
polychondritis: {system: bones, phrases: [polychondritis, chondritis]}
dactylitis: {system: bones, phrases: [dactylitis]}
hyperostosis: {system: bones, phrases: [hyperostosis, osteosclerosis]}
osteolysis: {system: bones, phrases: [osteolysis, lytic lesion]}
osteogenesis_imperfecta: {system: bones, phrases: [osteogenesis imperfecta]}
ehlers_danlos_syndrome: {system: bones, phrases: [ehlers danlos syndrome, ehlers danlos]}
marfan_syndrome: {system: bones, phrases: [(marfan's|marfan) (syndrome|)]}
temporomandibular_disorder:
  system: bones
  phrases: [temporomandibular disorder, temporomandibular joint (disorder|dysfunction|syndrome)]
  exact: [tmj]
