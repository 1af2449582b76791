# Inflammation of the brain, its signs and tests, and other diseases of the brain.

encephalitis:
  lasting: yes
  hides: yes
  system: nerves
  phrases:
    - (encephalitis|encephalitic|encephalits|encephaliti|enchephalitis|encephylitis|encephilitis|encephelitis|encepalitis|encefalitis|encephlitis|ensephalitis)
    - (meningoencephalitis|meningoencepalitis|meningo encephalitis|panencephalitis|rhombencephalitis|leukoencephalitis|polioencephalitis|hydroencephalitis)
    - (encephalomyelitis|encephalomylitis|encephelomyelitis|encephalo myelitis|meningoencephalomyelitis|encephalomyeloradiculitis)
    - (inflammation|inflamation) (of|in|on) (brain|brainstem|cerebellum|white matter)
    - brain (inflammation|inflamation|was inflamed)
    - (meningoenchephalitis|meningoencephalitic|encephalomyelitic|encephelomyelititis|encephalomeningitis)
    - (temporal lobe|brainstem|brain stem|cerebral|cerebellar) inflammation
    - inflamed brain
  exact:
    - (sspe|cerebritis|cerebellitis)
    - (encephali|encephalit|encephalomyel|encephalomyeli|encephalomyelit)  # cut short
    - (diagnosed with|died of|contracted) (japanese|tick borne) encephalitis
  misspelt: [encephalitis]
  examples:
    admitted with encephalitis: present
    inflammation of the brain: present
    encephalitis was ruled out: negated
    a cerebral aneurysm: none
    had the Japanese encephalitis vaccine: none
adem:
  lasting: yes
  label: Acute disseminated encephalomyelitis
  hides: yes
  phrases:
    - (acute|) (disseminated|disseminating|demyelinating) (encephalomyelitis|encephalomylitis|encephalomyelopathy|encephalitis)
    - acute (disseminated|demyelinating) encephalopathy
    - acute (hemorrhagic|haemorrhagic) (leukoencephalitis|encephalomyelitis)
    - (post vaccinal|postvaccinal|post vaccination|post immunization|post infectious|postinfectious|parainfectious) encephalomyelitis
  exact: [adem]
  examples:
    MRI suggested ADEM: present
    no evidence of acute disseminated encephalomyelitis: negated
encephalopathy:
  system: nerves
  phrases: [encephalopathy, encephalopathic, encepalopathy, encephalapathy, encephelopathy, leukoencephalopathy, encephalomyelopathy]
  examples:
    an acute encephalopathy: present
    metabolic encephalopathy: none
altered_mind:
  label: Confusion, changed behaviour or coma
  hides: yes
  phrases:
    - (disoriented|delirious|comatose|stupor|stuporous)
    - (personality|behavior|behaviour|mental status) change
    - change in (personality|behavior|behaviour|mental status|mentation)
    - altered (behavior|behaviour|mentation|sensorium)
  exact: [confusional, ams, confused]
  examples:
    confused and disoriented: present
    no confusion: negated
altered_mental_status:
  label: Altered mental status
  phrases: [altered (level of|) mental status]
  means: [altered_mental_status, reduced_consciousness]
  examples:
    admitted with altered mental status: present, reduced_consciousness present
    an altered level of consciousness: none
poor_response:
  label: Little response to voice, pain or eye contact
  hides: yes
  phrases:
    - (no|poor|little|decreased|loss of|lost) eye contact
    - (no|poor|little|decreased) response to (pain|voice|stimuli|stimulation|verbal stimuli|painful stimuli)
    - (unable to|inability to|could not|couldn't|cannot|can't|not able to) (be|) (arouse|rouse|awaken|woken|wake him|wake her|wake up)
    - (not arousable|unrousable|no response to name)
  exact:
    - (would not|wouldn't|won't|could not|couldn't|unable to) respond
    - (he|she) (did not|didn't) respond
    - (he|she|) (did not|didn't) respond (to us|to me|to mother|to name|to voice|to touch|to pain|to stimuli|at all)
    - (stopped|quit) responding
    - (not aware|unaware) of (us|surroundings)
    - (did not|didn't) (know|realize|realise) (we|i) (were|was) there
  examples:
    no response to painful stimuli: present
    good eye contact: none
    we could not wake him: present
    she would not respond: present
    the fever did not respond to ibuprofen: none
    she did not respond to antibiotics: none
cortical_sign:
  label: Loss of speech or sight, nystagmus, or a brainstem or cranial nerve sign
  hides: yes
  phrases:
    - aphasia
    - aphasic
    - dysphasia
    - alexia
    - agraphia
    - cortical blindness
    - hemianopia
    - hemianopsia
    - visual field (defect|cut|loss)
    - nystagmus
    - cortical visual (impairment|loss)
    - (brainstem|brain stem|midbrain|mid brain) (dysfunction|sign|syndrome)
    - cranial (nerve palsy|nerve deficit|neuropathy)
    - focal (neurologic|neurological|neuro|) deficit
  examples:
    expressive aphasia: present
    no nystagmus: negated

white_matter_lesions:
  label: White-matter lesions or demyelination
  hides: yes
  phrases:
    - white matter (lesion|change|disease|abnormality|hyperintensity|signal|foci)
    - (demyelinating|demylinating) (lesion|plaque)
    - (demyelination|demylination|demyelinization) (in|of|within) (brain|white matter|cns)
    - (brain|cerebral|cns|multifocal|widespread) demyelination
    - (demyelination|demylination) (in|of|within) (cerebellum|brainstem|brain stem)
  exact:
    - (lesions|foci|signal|hyperintensities|abnormality|abnormalities) (in|of|within) (deep|subcortical|periventricular|) white matter
    - (subcortical|juxtacortical|periventricular) white matter
  examples:
    MRI showed multiple white matter lesions: present
    no demyelinating lesions: negated
brain_swelling:
  label: Swelling or lesions of the brain
  hides: yes
  phrases:
    - (brain|cerebral) (swelling|edema|oedema|lesion)
    - (swelling|edema|lesion) (of|in|on) brain
    - (leptomeningeal|meningeal|gyral) enhancement
    - (t2|flair) (hyperintensity|signal|hyperintense)
    - (t2|flair) (change|abnormality|lesion)
    - (gyral|cortical) (swelling|edema)
    - brain (was|is|had) (swollen|swelled)
    - (temporal|frontal|parietal|occipital|thalamic|limbic) (lobe|) (hyperintensity|lesion|edema|oedema|swelling)
  examples:
    CT showed cerebral edema: present
    no brain lesions: negated
scan_lesion:
  label: What a scan can show of diseased tissue
  reaction: no
  needs_site: yes
  exact: [lesion, lesions, hyperintensity, hyperintensities, hyperintense]
  examples:
    MRI showed two lesions: scan_abnormal present
    two lesions on the arm: scan_abnormal none
brain_scan_abnormal:
  label: Abnormal MRI or CT of the brain
  test: brain_scan
  results: [abnormal, nerve_damage]
  showing: [encephalitis, adem, stroke, other_brain_disease, scan_lesion, swelling, inflammation]
  examples:
    MRI of the brain was abnormal: present
    normal head CT: negated
    brain MRI pending: hypothetical
spine_scan_abnormal:
  label: Abnormal MRI or CT of the spine
  hides: yes
  phrases:
    - (nerve root|cauda equina) enhancement
    - enhancement of (nerve root|cauda equina)
    - demyelinating lesion (in|of) (cervical|thoracic|lumbar|) (spine|cord|spinal cord)
  test: spine_scan
  results: [abnormal]
  examples:
    MRI showed nerve root enhancement: present
    spine MRI was normal: negated
    a demyelinating lesion in the cervical cord: present, white_matter_lesions none
scan_abnormal:
  label: Abnormal MRI or CT, of no stated part
  test: [mri, ct]
  results: [abnormal, nerve_damage]
  showing: [encephalitis, adem, stroke, other_brain_disease, scan_lesion, swelling, inflammation]
  examples:
    the MRI was abnormal: present
    CT scan normal: negated
    MRI was consistent with encephalitis: present
eeg_abnormal:
  label: Abnormal EEG
  phrases: [(diffuse|background|generalized|focal) slowing]
  test: eeg
  results: [abnormal, lowered]
  showing: [encephalitis, encephalopathy, seizure]
  examples:
    EEG was abnormal: present
    EEG showed diffuse slowing: present
    normal EEG: negated
    EEG scheduled: hypothetical
epileptiform_eeg:
  label: Epileptiform EEG
  phrases:
    - epileptiform
    - epileptogenic
    - spike (and|&|) wave
    - (focal|temporal|multifocal) spike
    - sharp wave
    - (temporal|periodic|lateralized) discharge
  means: [epileptiform_eeg, eeg_abnormal]
  examples:
    EEG showed epileptiform discharges: present
    no epileptiform activity: negated
brain_tissue_inflamed:
  label: Inflamed brain tissue on histology
  hides: yes
  exact:
    - (brain biopsy|brain histology|neuropathology) (showed|revealed|confirmed|:) (acute|) inflammation
    - (microglial nodules|perivascular cuffing)
    - (perivascular|parenchymal|lymphocytic) (inflammation|infiltrate|infiltrates|infiltration) (in|of|throughout) (brain|brainstem|cerebrum)
  examples:
    brain biopsy showed acute inflammation: present
    a brain biopsy was planned: none
brain_tissue_demyelinated:
  label: Demyelinated brain tissue on histology
  hides: yes
  exact:
    - (brain biopsy|brain histology|neuropathology) (showed|revealed|confirmed|:) (diffuse|multifocal|) demyelination
    - (perivenous|perivenular) demyelination
  examples:
    brain biopsy revealed multifocal demyelination: present
    no perivenous demyelination: negated
brain_antibody:
  label: Antibody of autoimmune encephalitis
  reaction: no
  phrases: [(nmda|nmda r|nmdar|lgi1|caspr2) (receptor|) (antibody|ab)]
  examples:
    NMDA receptor antibodies were found: present
    negative for NMDA antibodies: negated
encephalitis_in_tissue:
  label: Encephalitis on biopsy or autopsy
  test: [biopsy, autopsy]
  showing: [encephalitis]
  examples:
    autopsy revealed meningoencephalitis: present
    autopsy showed no encephalitis: negated
adem_in_tissue:
  label: ADEM on biopsy or autopsy
  test: [biopsy, autopsy]
  showing: [adem]
  examples:
    brain biopsy confirmed ADEM: present
    a biopsy is planned: hypothetical

other_brain_disease:
  label: Tumour, injury, or toxic or metabolic disease of the brain
  hides: yes
  phrases:
    - (brain tumor|brain tumour|brain metastasis|brain abscess|glioblastoma|glioma|astrocytoma|meningioma|traumatic brain injury|shaken baby)
    - (metabolic|toxic|uremic|hypoxic|anoxic|ischemic|hypertensive|septic|wernicke|wernicke's) encephalopathy
    - (meningeal|brainstem|brain stem) (tumor|tumour)
    - (anoxic|hypoxic) brain injury
    - (blunt|abusive|nonaccidental|non accidental) head (trauma|injury)
  examples:
    toxic-metabolic encephalopathy: present
    no brain tumor: negated
