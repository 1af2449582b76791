stevens_johnson_syndrome: {phrases: [(síndrome de|) stevens johnson]}
toxic_epidermal_necrolysis: {phrases: [necrólisis epidérmica tóxica]}
erythema_multiforme: {phrases: [eritema multiforme]}
dermatitis: {phrases: [dermatitis, eccema]}
psoriasis: {phrases: [psoriasis]}
acne: {phrases: [acné]}
alopecia: {phrases: [alopecia, caída del (pelo|cabello)]}
photosensitivity: {phrases: [fotosensibilidad]}
hyperpigmentation: {phrases: [hiperpigmentación]}
blisters: {phrases: [vesículas, pénfigo, penfigoide]}
hand_foot_syndrome: {phrases: [síndrome mano pie]}
