ototoxicity: {phrases: [ototoxicidad, toxicidad (vestibular|coclear)]}
hearing_loss: {phrases: [hipoacusia, sordera, pérdida (auditiva|de audición), cofosis]}
tinnitus: {phrases: [acúfeno, tinnitus, zumbido (de|en) (los|) oídos]}
earache: {phrases: [otalgia]}
blocked_ear: {phrases: [(taponamiento|plenitud) (ótico|de oídos)]}
otorrhea: {phrases: [otorrea]}
hyperacusis: {phrases: [hiperacusia, fonofobia, sonofobia]}
labyrinthitis: {phrases: [laberintitis, (neuritis|neuronitis|síndrome) vestibular]}
meniere_disease: {phrases: [(enfermedad de|síndrome de|) ménière]}
eardrum_perforation: {phrases: [perforación timpánica]}
positional_vertigo: {phrases: [vértigo posicional (paroxístico|) (benigno|)], exact: [vppb]}
otosclerosis: {phrases: [otosclerosis]}
