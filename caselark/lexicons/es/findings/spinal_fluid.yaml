csf_protein_raised:
  phrases: [hiperproteinorraquia]
  examples:
    LCR con proteínas 120 mg/dl: present
    proteinorraquia normal: negated
pleocytosis:
  phrases: [pleocitosis]
  examples:
    LCR con 85 células: present
    sin pleocitosis: negated
csf_dissociation:
  phrases: [disociación (albúmino citológica|albuminocitológica|proteinocitológica)]
  examples:
    disociación albúmino-citológica: present
    sin disociación albuminocitológica: negated
csf_abnormal:
  examples:
    LCR patológico: present
    punción lumbar normal: negated
protein_raised:
  examples:
    proteínas 90 mg/dl: present
    proteínas 30 mg/dl: negated
no_white_cells:
  exact: [sin células, sin leucocitos, acelular]
  examples:
    LCR acelular: present
    sin hematíes: none
