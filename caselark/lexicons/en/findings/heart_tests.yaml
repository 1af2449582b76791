# What blood tests, the ECG and imaging show of the heart.

troponin_raised:
  hides: yes
  phrases: [troponinemia, troponemia]
  exact: [(troponin|troponins) up]
  test: troponin
  results: [raised, abnormal, settling]
  measured: value > upper_limit
  examples:
    initial troponin is elevated at 2.6: present
    troponin 1.3 (< 0.05): present
    troponin (+): present
    troponin 5.0 pg/mL: negated
    troponins x 2 negative: negated
    troponin pending: hypothetical
ck_mb_raised:
  label: CK-MB raised
  test: ck_mb
  results: [raised, abnormal]
  measured: value > upper_limit
  examples:
    elevated troponin and CKMB: present
    CK-MB 1.4 ng/mL: negated
cardiac_enzymes_raised:
  test: cardiac_enzymes
  results: [raised, abnormal]
  examples:
    elevated cardiac markers: present
    cardiac enzymes were negative: negated
inflammatory_markers_raised:
  label: CRP or ESR raised
  test: [crp, esr]
  results: [raised, abnormal]
  measured: value > upper_limit
  examples:
    CRP 42.9: present
    ESR 8 mm/hr: negated

ecg_abnormal:
  label: Abnormal ECG
  hides: yes
  phrases: [(ecg|ekg|electrocardiogram|electrocardiographic) change]
  test: ecg
  results: [abnormal]
  examples:
    chest pain with EKG changes: present
    EKG unremarkable: negated
st_elevation:
  label: ST elevation
  hides: yes
  phrases: [(st|s t|st.) (segment|seg|) (elevation|elev), elevated st (segment|)]
  test: st_segment
  results: [raised]
  examples:
    ST elevation in the lateral leads: present
    no ST elevation: negated
widespread_st_elevation:
  label: Widespread ST elevation
  hides: yes
  phrases:
    - (diffuse|widespread|extensive|global|generalized|concave) (mild|concave|) st (segment|seg|) (elevation|elev)
    - st (segment|) elevation (throughout|diffusely|in all leads|in multiple leads)
    - diffusely elevated st (segment|)
    - st (segment|) elevation in (most|all) lead
  means: [widespread_st_elevation, st_elevation]
  examples:
    EKG with diffuse ST segment elevations: present, st_elevation present
    ST elevation in lead III: none
pr_depression:
  label: PR depression
  hides: yes
  phrases: [(pr|p r) (segment|interval|) depression, depressed pr]
  examples:
    subtle PR depressions: present
    no PR depression: negated
avr_depression:
  label: ST depression in aVR
  hides: yes
  phrases: [st (segment|) depression in (lead|) avr]
  examples:
    ST depression in aVR: present
    ST depression in V5: none
st_t_change:
  label: Other change of the ST segment or T wave
  hides: yes
  phrases:
    - (st|st t|st/t|st and t|t) (segment|wave) (change|abnormality|depression|inversion|flattening)
    - (st|st t|st/t) (change|abnormality|depression)
    - (inverted|flipped|flattened) t wave
    - repolarization abnormality
    - depressed st (segment|)
  exact: [twi]
  examples:
    nonspecific T-wave abnormalities: present
    no ST changes: negated
arrhythmia:
  label: Atrial or ventricular arrhythmia
  hides: yes
  system: rhythm
  vague: yes
  phrases:
    - (arrhythmia|arrythmia|arrhythmic|arrhthmia|arhythmia|dysrhythmia|tachyarrhythmia)
    - (atrial fib|a fibrillation|a fib|a flutter)
    - (supraventricular|atrial) tachycardia
    - (bigeminy|trigeminy|frequent pvcs|frequent ectopy)
  exact: [svt, nsvt, vtach, v tach]
  denied_by: [sinus arrhythmia]
  examples:
    runs of ventricular tachycardia: present
    no arrhythmias on telemetry: negated
heart_block:
  hides: yes
  system: rhythm
  phrases: [(heart|av|atrioventricular|bundle branch) block, conduction delay]
  exact: [rbbb, lbbb]
  examples:
    complete heart block: present
    no AV block: negated
premature_beats:
  phrases: [premature (ventricular|atrial|) (contraction|beat|complex), ectopy, ectopic beat, extrasystole]
  exact: [pvc, pvcs, pacs]
  examples:
    occasional PVCs: present
    no ectopy: negated

ventricular_dysfunction:
  label: Reduced function or abnormal motion of a ventricle
  hides: yes
  phrases:
    - (ventricular|biventricular|lv|rv|systolic|diastolic|myocardial|cardiac) dysfunction
    - (hypokinesis|hypokinetic|akinesis|akinetic)
    - (global|wall|apical|inferior|septal) hypokinesia
    - wall motion (abnormality|defect)
    - dilated (left|right|) (ventricle|lv)
  exact:
    - (echo|echocardiogram|tte) (with|showed|showing|revealed) (mildly|moderately|severely|) (decreased|depressed|reduced|diminished) function
  test: [ejection_fraction, ventricular_function]
  results: [lowered, abnormal]
  measured:
    - value < 50 if age >= 55 years
    - value < 55
  examples:
    echo showed an EF of 35%: present
    inferior wall hypokinesis: present
    LVEF 60%: negated
echo_abnormal:
  label: Abnormal echocardiogram
  test: echocardiogram
  results: [abnormal]
  examples:
    abnormal echocardiogram: present
    echo was obtained and was normal: negated
myocardial_enhancement:
  label: Late gadolinium enhancement or myocardial oedema
  hides: yes
  phrases:
    - (late|delayed) (gadolinium|myocardial) enhancement
    - (subepicardial|epicardial|myocardial|mid wall|midwall|mid myocardial) (late|delayed|) (enhancement|edema|oedema)
    - (delayed|late) (enhancement|hyperenhancement)
  exact: [lge]
  examples:
    patchy late gadolinium enhancement: present
    no LGE: negated
myocarditis_on_mri:
  label: Myocarditis on MRI
  test: [cardiac_mri, mri]
  showing: [myocarditis, myopericarditis, carditis]
  examples:
    myocarditis was confirmed by cardiac MRI: present
    cardiac MRI is scheduled for his myocarditis: hypothetical
myocarditis_in_tissue:
  phrases:
    - lymphocytic (infiltrate|infiltration) (with|and) (myocyte|myocardial) (necrosis|damage|injury)
    - (lymphocytic|inflammatory) (infiltrate|infiltration) (in|of) myocardium
  test: [biopsy, autopsy]
  showing: [myocarditis, myopericarditis]
  examples:
    endomyocardial biopsy showed giant cell myocarditis: present
    autopsy showed no myocarditis: negated
myocarditis_at_autopsy:
  hides: yes
  exact: [myocarditis (at|on|by|per) autopsy]
  means: [myocarditis, myocarditis_in_tissue, death]
  examples:
    myocarditis on autopsy: myocarditis_in_tissue present
    no myocarditis at autopsy: myocarditis_in_tissue negated

pericardial_effusion:
  hides: yes
  phrases:
    - (pericardial|pricardial|paracardial|percardial|pericardiac) (effusion|fluid|tamponade)
    - pericardial and pleural effusion
    - (cardiac tamponade|pericardiocentesis|pericardial window)
    - (fluid|water|effusion) (build up|buildup|) (around|surrounding|on) heart
    - fluid in heart sac
    - pericardium effusion
    - fluid (build up|buildup|) (in|around) (pericardial sac|pericardium|sac around heart|sac surrounding heart)
  examples:
    small pericardial effusion: present
    echo without pericardial effusion: negated
pericarditis_on_imaging:
  hides: yes
  phrases: [pericardial (late gadolinium|delayed|) enhancement, pericardial thickening, thickened pericardium]
  test: [echocardiogram, cardiac_mri, mri, ct]
  showing: [pericarditis, myopericarditis]
  examples:
    CT showed pericarditis: present
    echo showed no pericarditis: negated
    pericardial late gadolinium enhancement: present, myocardial_enhancement none
pericarditis_on_ecg:
  label: ECG read as pericarditis
  test: ecg
  showing: [pericarditis, myopericarditis]
  examples:
    EKG suggestive of pericarditis: present
    EKG without evidence of pericarditis: negated
pericarditis_in_tissue:
  test: [biopsy, autopsy]
  showing: [pericarditis, myopericarditis]
  examples:
    fibrinous pericarditis was found at autopsy: present
    pericarditis, no biopsy: none
cardiomegaly:
  label: Enlarged heart
  hides: yes
  phrases: [cardiomegaly, enlarged (heart|cardiac silhouette), heart (was|is|) enlarged]
  examples:
    chest X-ray showed an enlarged heart: present
    no cardiomegaly: negated
