# Examinations of the brain, nerves and spinal fluid, and the blood tests that go with them.

reflexes:
  label: Tendon reflexes
  phrases: [(deep tendon|tendon|muscle stretch|patellar|achilles) reflex]
  exact: [reflexes, reflexs, dtrs, dtr's, dtr]
nerve_study:
  label: Nerve conduction study or EMG
  phrases:
    - (electromyography|electromyogram|electromyograph|electroneurography|electrodiagnostic) (study|test|)
    - nerve conduction (velocity|) (study|test|)
    - nerve (condution|conductive|conductivity) (study|test|)
  exact: [emg, emgs, ncs, ncv, ncvs, enmg]
eeg:
  label: EEG
  phrases: [electroencephalogram, electroencephalography]
  exact: [eeg, eegs, eeg's, veeg]
brain_scan:
  label: MRI or CT of the brain
  exact:
    - (brain|head|cranial|cerebral) (mri|ct|ct scan|cat scan|scan|imaging|magnetic resonance imaging)
    - (mri|ct|ct scan|cat scan|mri scan|magnetic resonance imaging) (of|) (brain|head)
    - neuroimaging
spine_scan:
  label: MRI or CT of the spine
  exact:
    - (spine|spinal|lumbar|cervical) (mri|ct)
    - (mri|ct) (of|) (cervical|thoracic|lumbar|c|t|l|) spine

spinal_fluid:
  label: Spinal fluid (white cells per µL)
  phrases: [(cerebrospinal|cerebral spinal|cerebro spinal|spinal) fluid, spinal tap, lumbar puncture]
  exact: [csf, lp]
  scales:
    - units: [cells, lymphocytes]
      between: [0, 50000]
      needs_unit: yes
csf_protein:
  label: Spinal-fluid protein in mg/dL
  laboratory: yes
  exact:
    - (csf|lp|spinal fluid|cerebrospinal fluid|spinal tap|lumbar puncture) (showed|revealed|with|w/|:|-|) (protein|proteins|prot|total protein) (level|)
    - protein (level|levels|) (in|on|of) (csf|lp|spinal fluid|cerebrospinal fluid|spinal tap|lumbar puncture)
    - protein , (csf|spinal fluid|cerebrospinal fluid)
  scales:
    - {units: [mg/dl, mg%], between: [8, 3000], normal: [15, 45]}
    - {units: [g/l], between: [0.08, 7.9], normal: [0.15, 0.45], convert: value * 100}
    - {units: [mg/l], between: [80, 30000], normal: [150, 450], convert: value / 10, needs_unit: yes}
  examples:
    CSF protein 1.2 g/L: 120
    CSF protein was sent: none
    CSF glucose 60, protein 110: 110
csf_white_cells:
  label: Spinal-fluid white cells per µL
  counted: yes
  laboratory: yes
  exact:
    - (csf|lp|spinal fluid|cerebrospinal fluid|spinal tap|lumbar puncture) (showed|revealed|with|w/|:|-|) (wbc|wbcs|wbc count|white cells|white cell count|white blood cells|cell count|cells|nucleated cells)
    - (wbc|wbcs|white cells|white blood cells|cells) in (csf|spinal fluid)
  scales:
    - {units: [/mm3, /ul, cells/ul, cells/mm3], between: [0, 50000], needs_unit: yes}
    - {between: [0, 5000], whole: yes}  # a fraction or a higher count is most often of blood
  examples:
    "CSF: WBC 12/mm3": 12
    blood WBC 12: none
    "CSF: glucose 57, protein 64 and WBC 7": 7
    CSF protein 96 with 3 nucleated cells: 3
    LP done, CBC showed WBC 12: none
    LP was clear; WBC 17.7: none
protein:
  label: Protein in mg/dL, in no stated fluid
  laboratory: yes
  exact: [protein, prot]
  after: {spinal_fluid: csf_protein, csf_white_cells: csf_protein, blood_work: protein}
  scales:
    - {units: [mg/dl, mg%], between: [15, 3000], normal: [15, 45]}
white_cells:
  label: White cells, in no stated fluid
  laboratory: yes
  exact: [wbc, wbcs, wbc's, wbc count, white cells, white blood cells, nucleated cells]
  also: [white_count]
  after:
    spinal_fluid: csf_white_cells
    csf_protein: csf_white_cells
    blood_work: white_cells
  scales:
    - {between: [0, 50000]}

lyme_test:
  phrases: [(lyme|lymes|lyme disease) (titer|titre|test|serology|antibody|screen|panel)]
blood_work:
  phrases: [blood (work|test), bloodwork, lab (work|test), laboratory test]
  exact: [labs, cbc]
