muscle_injury: {phrases: [toxicidad muscular]}
myopathy: {phrases: [miopatía]}
rhabdomyolysis: {phrases: [rabdomiólisis]}
arthralgia: {phrases: [artralgia, dolor articular]}
arthritis: {phrases: [artritis, artrosis]}
back_pain: {phrases: [lumbalgia, dolor (lumbar|de espalda)]}
gout: {exact: [gota]}
tendon_injury: {phrases: [tendinitis, rotura tendinosa]}
osteoporosis: {phrases: [osteoporosis]}
osteonecrosis: {phrases: [osteonecrosis]}
fracture: {phrases: [fractura]}
