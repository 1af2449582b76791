troponin_raised:
  examples:
    troponina I 2,4 ng/ml: present
    troponina 1.250 ng/L: present
    troponina 1,250 ng/ml: present
    troponina 0,012 ng/ml: negated
    troponinas negativas: negated
ck_mb_raised:
  examples:
    CK-MB elevada: present
    CK-MB normal: negated
cardiac_enzymes_raised:
  examples:
    elevación de enzimas cardíacas: present
    enzimas cardíacas normales: negated
inflammatory_markers_raised:
  examples:
    PCR 85 mg/L: present
    PCR positiva: none
ecg_abnormal:
  phrases: [(cambios|alteraciones) electrocardiográficos]
  examples:
    ECG alterado: present
    ECG sin alteraciones: negated
st_elevation:
  phrases: [(elevación|ascenso|supradesnivel|supradesnivelación) (de|del|) (segmento|) st]
  examples:
    elevación del ST: present
    sin supradesnivel del ST: negated
widespread_st_elevation:
  phrases:
    - (elevación|ascenso|supradesnivel) (cóncava|difusa|generalizada) (y difusa|) (de|del) (segmento|) st
    - (elevación|ascenso|supradesnivel) (de|del) (segmento|) st (difusa|generalizada|cóncava)
  examples:
    elevación difusa del ST: present
    elevación del ST en cara inferior: none
pr_depression:
  phrases: [(descenso|depresión|infradesnivel) (de|del) (segmento|) pr]
  examples:
    descenso del PR: present
    sin descenso del PR: negated
avr_depression:
  phrases: [(descenso|depresión|infradesnivel) (de|del) st en avr]
  examples:
    descenso del ST en aVR: present
    sin descenso del ST en aVR: negated
st_t_change:
  phrases:
    - (descenso|depresión|infradesnivel) (de|del) (segmento|) st
    - (alteración|trastorno) de repolarización
    - ondas t (negativas|invertidas)
    - inversión de (las|) onda t
  examples:
    ondas T negativas: present
    sin alteraciones de la repolarización: negated
arrhythmia:
  phrases:
    - (arritmia|taquiarritmia)
    - (flutter|aleteo) auricular
    - taquicardia (supraventricular|auricular)
  examples:
    fibrilación auricular: present
    sin arritmias: negated
heart_block:
  phrases: [bloqueo (av|auriculoventricular|de rama)]
  examples:
    bloqueo de rama derecha: present
    sin bloqueo AV: negated
premature_beats:
  phrases: [(extrasístole|extrasistolia)]
  examples:
    extrasístoles ventriculares: present
    sin extrasístoles: negated
ventricular_dysfunction:
  phrases:
    - disfunción (ventricular|biventricular|sistólica|diastólica)
    - (hipocinesia|hipoquinesia|acinesia)
    - alteración (segmentaria|) de contractilidad
  examples:
    FEVI del 35 %: present
    función sistólica normal: negated
echo_abnormal:
  examples:
    ecocardiograma patológico: present
    ecocardiograma normal: negated
myocardial_enhancement:
  phrases:
    - (realce|captación) (tardío|subepicárdico|intramiocárdico)
    - edema (miocárdico|subepicárdico)
  examples:
    realce tardío de gadolinio: present
    sin edema miocárdico: negated
myocarditis_on_mri:
  examples:
    la RM cardíaca confirmó la miocarditis: present
    resonancia cardíaca normal: negated
myocarditis_in_tissue:
  examples:
    la biopsia mostró miocarditis: present
    biopsia normal: negated
pericardial_effusion:
  phrases: [(derrame|líquido) pericárdico, taponamiento (cardíaco|pericárdico), pericardiocentesis]
  examples:
    derrame pericárdico leve: present
    sin derrame pericárdico: negated
pericarditis_on_imaging:
  phrases: [(realce|engrosamiento) pericárdico]
  examples:
    engrosamiento pericárdico: present
    sin realce pericárdico: negated
pericarditis_on_ecg:
  examples:
    ECG compatible con pericarditis: uncertain
    el ECG mostró pericarditis: present
    ECG normal: negated
pericarditis_in_tissue:
  examples:
    la biopsia mostró pericarditis: present
    biopsia normal: negated
myocarditis_at_autopsy:
  phrases: [miocarditis en (autopsia|necropsia)]
  examples:
    miocarditis en la autopsia: myocarditis_in_tissue present
    miocarditis en estudio: myocarditis_in_tissue none
