csf_abnormal:
  label: Abnormal spinal fluid
  test: spinal_fluid
  results: [abnormal]
  examples:
    the spinal tap was abnormal: present
    lumbar puncture was normal: negated
    LP pending: hypothetical
csf_protein_raised:
  label: Raised spinal-fluid protein
  exact:
    - (csf|lp|spinal fluid|spinal tap|lumbar puncture) (showed|showing|revealed|with|w/|had|:|-|=|) (elevated|high|increased|inc|raised) protein
  test: csf_protein
  results: [raised, abnormal]
  measured: value > upper_limit
  examples:
    CSF protein 120 mg/dL: present
    spinal tap showed elevated protein: present
    CSF protein 0.3 g/L: negated
    CSF protein 52 (normal 15-60): negated
    CSF protein pending: hypothetical
protein_raised:
  label: Raised protein, in no stated fluid
  test: protein
  results: [raised]
  measured: value > upper_limit
  examples:
    glucose 60, protein 110: present
    urine protein 100: none
pleocytosis:
  label: Raised spinal-fluid white cells
  hides: yes
  phrases: [pleocytosis, pleiocytosis]
  exact:
    - (csf|lp|spinal fluid|spinal tap|lumbar puncture) (showed|revealed|with|w/|:|-|) (elevated|increased|inc) (wbc|wbcs|white cells|lymphocytes|lymphs|cells)
  test: csf_white_cells
  results: [raised]
  measured:
    - value > 15 if age < 2 months
    - value > 5
  examples:
    CSF WBC 85: present
    CSF WBC 2: negated
    no pleocytosis: negated
    LP revealed 50 white cells: present
csf_cells_counted:
  label: Spinal-fluid white cells, with the number first
  reaction: no
  test: spinal_fluid
  measured:
    - value > 15 if age < 2 months
    - value > 5
  means: [pleocytosis]
  examples:
    LP revealed 50 cells: pleocytosis present
    CSF had 2 lymphocytes: pleocytosis negated
    LP showed an elevated opening pressure: pleocytosis none
no_white_cells:
  label: No white cells, in no stated fluid
  reaction: no
  hides: yes
  exact: [(no|without|w/o) (wbc|wbcs|wbc's|cells|white cells|white blood cells|leukocytes)]
  examples:
    CSF protein 140 with no cells: present
    no red cells: none
csf_dissociation:
  label: Raised spinal-fluid protein without cells
  phrases:
    - (albuminocytologic|albuminocytological|albumino cytologic|albumino cytological|cytoalbuminologic|cytoalbuminological|cytoalbuminous|albumin cytologic) (dissociation|disassociation)
  means: [csf_dissociation, csf_protein_raised]
  examples:
    LP showed albuminocytologic dissociation: present, csf_protein_raised present
    no albuminocytologic dissociation: negated
