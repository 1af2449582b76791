# Examinations of any part of the body. A longer name, such as "cardiac MRI", is a test of its own.

mri:
  label: MRI
  phrases: [magnetic resonance (imaging|), mri (scan|study|imaging|)]
  exact: [mris, mri's, m.r.i, m.r.i., mr imaging, nmr]
  examples:
    MRI showed a sinus thrombosis: proven_thrombosis present
    MRI was scheduled for a sinus thrombosis: proven_thrombosis hypothetical
ct:
  label: CT
  phrases: [(ct|cat) scan, (computed|computerized|computerised) (axial|) (tomography|tomogram), catscan, ctscan]
  exact: [ct, cts, ct's, c.t., c/t]
  examples:
    a pulmonary embolism was seen on CT: proven_thrombosis present
    pulmonary embolism, CT, labs: proven_thrombosis none
x_ray:
  label: X-ray
  phrases: [x ray, xray, radiograph, radiography, plain film]
  exact: [xr, cxr, kub, axr]
  examples:
    X-ray showed an intussusception: intussusception_on_imaging present
    X-ray was normal: intussusception_on_imaging negated
ultrasound:
  phrases: [(ultrasound|ultra sound|ultrasonography|sonogram|sonography|echography) (scan|)]
  exact: [u/s, sono, usg, (abdominal|abd|venous) us, us (showed|revealed|confirmed)]
  examples:
    ultrasound confirmed a DVT: proven_thrombosis present
    ultrasound showed no DVT: proven_thrombosis negated
biopsy:
  phrases: [biopsy, histology, histopathology, pathology report]
  exact: [bx]
  examples:
    biopsy showed myocarditis: myocarditis_in_tissue present
    myocarditis, no biopsy: myocarditis_in_tissue none
angiography:
  label: Imaging of blood vessels
  phrases:
    - (ct|mr|) (pulmonary|) (angiogram|angiography|angio|venogram|venography|arteriogram)
    - (venous|) (doppler|duplex) (ultrasound|scan|study|)
    - (v/q|vq|ventilation perfusion|lung perfusion) scan
  exact: [cta, ctpa, ctv, mra, mrv]
  examples:
    CTA of the chest showed a pulmonary embolism: proven_thrombosis present
    Doppler was negative for DVT: proven_thrombosis negated
autopsy:
  label: What was found after death
  exact:
    - (autopsy|post mortem|postmortem) (report|results|findings|examination|exam|) (showed|shows|revealed|reveals|confirmed|found|states|stated|demonstrated|dx|diagnosis|proven)
    - (at|on|by|per) (autopsy|post mortem|postmortem)
    - (autopsy|post mortem|postmortem) (noted|indicates|indicated|lists|listed|consistent with)
    - (autopsy|coroner's|post mortem|postmortem) report
  examples:
    autopsy revealed lymphocytic myocarditis: myocarditis_in_tissue present
    myocarditis, autopsy pending: myocarditis_in_tissue none
    the autopsy report of 3/15/07 gave the cause as myocarditis: myocarditis_in_tissue present
    myocarditis, autopsy report pending: myocarditis_in_tissue hypothetical
