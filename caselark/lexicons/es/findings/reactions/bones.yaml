arthralgia: {phrases: [artralgia, dolor articular, poliartralgia]}
arthritis:
  phrases: [artritis, artrosis, poliartritis, oligoartritis, monoartritis, artropatía, gonartrosis,
    coxartrosis, osteoartritis]
back_pain: {phrases: [lumbalgia, dolor (lumbar|de espalda), lumbago, dorsalgia]}
gout: {exact: [gota, tofos], phrases: [artritis gotosa, podagra]}
tendon_injury:
  phrases: [tendinitis, rotura tendinosa, tendinopatía, (rotura|ruptura) (de|del) tendón]
osteoporosis: {phrases: [osteoporosis, osteoporótico]}
osteonecrosis: {phrases: [osteonecrosis, necrosis (avascular|ósea|aséptica)]}
fracture: {phrases: [fractura, aplastamiento vertebral]}
synovitis: {phrases: [sinovitis]}
bursitis: {phrases: [bursitis]}
frozen_shoulder: {phrases: [capsulitis (adhesiva|), hombro congelado]}
shoulder_injury: {phrases: [lesión (de|del) hombro]}
limited_movement: {phrases: [impotencia funcional, limitación (funcional|de movilidad)]}
ankylosing_spondylitis:
  phrases: [espondilitis (anquilosante|), espondiloartritis, espondiloartropatía]
psoriatic_arthritis: {phrases: [(artritis|artropatía) psoriásica]}
juvenile_arthritis: {phrases: [artritis idiopática juvenil]}
reactive_arthritis: {phrases: [artritis reactiva, síndrome de reiter]}
disc_disease: {phrases: [hernia discal, discopatía]}
scoliosis: {phrases: [escoliosis]}
osteomyelitis: {phrases: [osteomielitis, osteítis]}
osteomalacia: {phrases: [osteomalacia]}
paget_disease: {phrases: [enfermedad de paget]}
costochondritis: {phrases: [costocondritis]}
dislocation: {phrases: [luxación, subluxación]}
osteopenia: {phrases: [osteopenia]}
pseudogout: {phrases: [condrocalcinosis, pseudogota]}
tenosynovitis: {phrases: [tenosinovitis]}
enthesitis: {phrases: [entesitis]}
epicondylitis: {phrases: [epicondilitis]}
rotator_cuff_injury: {phrases: [rotura (de|del) manguito]}
joint_effusion: {phrases: [derrame articular]}
sacroiliitis: {phrases: [sacroilitis]}
adult_still_disease: {phrases: [enfermedad de still]}
spinal_stenosis: {phrases: [estenosis (de|del) canal]}
spondylosis: {phrases: [espondilosis, espondiloartrosis, espondilolistesis]}
kyphosis: {phrases: [cifosis]}
discitis: {phrases: [espondilodiscitis]}
periostitis: {phrases: [periostitis]}
rickets: {phrases: [raquitismo]}
polychondritis: {phrases: [policondritis]}
dactylitis: {phrases: [dactilitis]}
hyperostosis: {phrases: [hiperostosis]}
osteolysis: {phrases: [osteólisis, lesiones líticas]}
osteogenesis_imperfecta: {phrases: [osteogénesis imperfecta]}
ehlers_danlos_syndrome: {phrases: [(síndrome de|) ehlers danlos]}
marfan_syndrome: {phrases: [(síndrome de|) marfan]}
temporomandibular_disorder: {phrases: [disfunción temporomandibular]}
