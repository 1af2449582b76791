stroke:
  hides: yes
  system: vessels
  phrases:
    - (stroke|cerebrovascular accident|cerebral vascular accident)
    - (cerebral|cerebellar|brain|lacunar|pontine|thalamic|mca|frontal|parietal|temporal|occipital|ganglia) (infarct|infarction)
  exact: [cva]
  examples:
    admitted with an ischemic stroke: present
    CT showed no sign of stroke: negated
brain_bleed:
  hides: yes
  system: bleeding
  phrases:
    - (hemorrhagic|haemorrhagic) (stroke|cva)
    - (intracranial|intracerebral|cerebral|subarachnoid|brain|intraparenchymal) (hemorrhage|haemorrhage|bleed)
    - bleed (in|on) brain
    - "(subdural|epidural|extradural|intracranial|intracerebral|cerebral) (hematoma|haematoma)"
    - "(subdural|intraventricular|cerebellar) (hemorrhage|haemorrhage|bleed)"
  means: [brain_bleed, stroke]
  examples:
    died of a hemorrhagic stroke: present, stroke present
    no intracranial hemorrhage: negated
thrombosis:
  label: Thrombosis or embolism, anywhere
  system: vessels
  phrases:
    - (thrombosis|thromboses|thrombus|thrombi|thrombose|thromboembolism|thromboemboli|thromboembolus|thromboembolic)
    - (embolism|embolus|emboli|bloodclot|thrombotic event)
  exact: [(blood|) (clot|clots), vte]
  examples:
    they found a blood clot: present
    no thrombus was seen: negated
deep_vein_thrombosis:
  hides: yes
  phrases: [deep (vein|venous) (thrombosis|thromboses|thrombus|clot)]
  exact: [dvt, dvts]
  means: [deep_vein_thrombosis, thrombosis]
  examples:
    DVT of the left leg: present, thrombosis present
    started on DVT prophylaxis: none
pulmonary_embolism:
  hides: yes
  system: vessels
  phrases:
    - (pulmonary|pulm|lung|saddle) (artery|) (embolism|embolus|emboli|embolis|thromboembolism|thromboemboli|thrombosis)
    - (blood|) clot (in|on|to) (both|left|right|) lung
  exact:  # PE alone is more often a physical examination
    - (bilateral|acute|saddle|massive|submassive|segmental|subsegmental|double|multiple) (pe|pes)
    - (showed|revealed|diagnosed with|dx of|diagnosis of|positive for) pe
    - dvt (/|and|with|) pe
  means: [pulmonary_embolism, thrombosis]
  examples:
    multiple pulmonary emboli: present, thrombosis present
    "PE: lungs clear": none
pe_abbreviation:
  label: PE, which may be a pulmonary embolism or a physical examination
  reaction: no
  exact: [pe]
  examples:
    admitted for PE: present
    "PE: petechiae": none
unusual_thrombosis:
  label: Thrombosis of a cerebral, abdominal or other unusual vein
  hides: yes
  phrases:
    - (sinus|cerebral|cortical|portal|splenic|mesenteric|hepatic|splanchnic|jugular|renal|ovarian) (vein|venous|) (thrombosis|thromboses|thrombus)
    - (thrombosis|thrombus|clot) (of|in) (left|right|superior|) (portal|splenic|mesenteric|hepatic|liver vein|jugular|sagittal|transverse|sigmoid|cavernous|dural)
    - budd chiari
    - (thrombosis|thrombus|clot) (of|in) (cerebral|) (venous sinus|sinus vein)
    - (portal|splenic|mesenteric|hepatic) vein (was|) (occluded|occlusion|thrombosed)
  exact: [cvst, csvt, cvt]
  means: [unusual_thrombosis, thrombosis]
  examples:
    cerebral venous sinus thrombosis: present, thrombosis present
    no portal vein thrombosis: negated
brain_clot:
  label: A clot in the brain, which is more often a stroke than a sinus thrombosis
  hides: yes
  phrases: [(blood|) clot (in|on) brain]
  means: [brain_clot, thrombosis]
  examples:
    they found blood clots in her brain: present, thrombosis present, unusual_thrombosis none
    no clot in the brain: negated
proven_thrombosis:
  label: Thrombosis shown by imaging, a procedure or pathology
  phrases: [thrombectomy, embolectomy]
  test: [angiography, ct, mri, brain_scan, ultrasound, echocardiogram, biopsy, autopsy]
  showing: [thrombosis, deep_vein_thrombosis, pulmonary_embolism, unusual_thrombosis, arterial_occlusion]
  examples:
    venous duplex demonstrated an acute DVT: present
    ultrasound showed a possible DVT: uncertain
    CT with contrast to rule out embolism: none
    CT was ordered and showed a pulmonary embolism: present
thrombosis_with_thrombocytopenia:
  lasting: yes
  label: Thrombosis with thrombocytopenia syndrome, by name
  hides: yes
  phrases:
    - (thrombosis|thrombotic) (with|and|) thrombocytopenia syndrome
    - thrombosis with thrombocytopenia
    - vaccine (induced|associated) (immune|) (thrombotic|prothrombotic) (immune|) thrombocytopenia
  exact: [tts, vitt, vipit]
  examples:
    treated for suspected VITT: uncertain
    diagnosed with thrombosis with thrombocytopenia syndrome: present
    thrombotic thrombocytopenic purpura: none

thrombocytopenia:
  label: Platelets under 150 × 10^9/L
  system: marrow
  phrases:
    - (thrombocytopenia|thrombocytopenic|thrombocytopaenia|thrombopenia)
    - (thrombocytapenia|thrombocytepenia|thrombocyopenia|thromboyctopenia|thrombocytopena|thrombocitopenia)
    - (hardly any|almost no|very few|too few|barely any) platelets
  exact: [itp, ttp]
  test: platelets
  results: [lowered]
  measured: value < 150
  misspelt: [thrombocytopenia]
  examples:
    platelets fell from 300,000 to 3,000: present
    low plt: present
    platelet count 320 thous (140-400): negated
platelet_clumping:
  reaction: no
  hides: yes
  phrases: [pseudothrombocytopenia, platelet clump, clumped platelet]
  examples:
    the smear showed platelet clumping: present
    no platelet clumps: negated
d_dimer_raised:
  label: D-dimer raised
  test: d_dimer
  results: [raised, abnormal]
  measured: value > upper_limit
  examples:
    elevated Ddimer >2000: present
    D dimer 0.27: negated
pf4_positive:
  label: Positive test for antibody to platelet factor 4
  test: pf4_antibody
  results: [abnormal, raised]
  measured: value > upper_limit
  examples:
    positive anti-PF4 antibodies: present
    PF4 negative: negated
heparin:
  treatment: yes
  phrases: [heparin, enoxaparin, lovenox, dalteparin, fragmin, tinzaparin, clexane]
  exact: [lmwh, ufh]
  examples:
    on Lovenox after her operation: present
    heparin was not given: hypothetical
earlier_heparin:
  label: Heparin before the illness
  reaction: no
  hides: yes
  phrases:
    - (recent|prior|previous) (heparin|enoxaparin|lovenox)
    - (recent|prior|previous) (exposure to|use of|treatment with) (heparin|enoxaparin|lovenox)
    - (heparin|enoxaparin|lovenox) exposure
    - had been (on|receiving|taking) (heparin|enoxaparin|lovenox)
  examples:
    she had been on enoxaparin since her hip surgery: present
    no recent heparin exposure: negated
