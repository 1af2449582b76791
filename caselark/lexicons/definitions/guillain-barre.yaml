label: Guillain-Barré and Fisher syndromes (Brighton)
source: Sejvar et al., Vaccine 2011;29:599–612, as tabulated in Front Immunol 2022;13:1038411. The window is that of 42 CFR 110.100.
description: >
  Levels follow the published formulas; the Fisher triad with weak limbs is graded as Guillain-Barré
  syndrome. A single phase, flaccid tone and the lack of another cause are assumed unless the report
  says otherwise. Lost reflexes and weak eye movements are taken to be on both sides, and so is
  weakness that worsens or goes with the diagnosis, unless it is called one-sided. Protein is raised
  above 45 mg/dL, or the limit that the report gives. The flag also takes a stated diagnosis,
  ascending weakness, and weakness with lost reflexes, typical tests or immunotherapy.
unconfirmed: The formulas for Fisher syndrome, the wording of level 4 and the coded terms.
window: 3 to 42 days
first_signs: >
  stated_diagnosis or any_weakness or severe_weakness or numbness or prickling or ataxia
  or gait_disturbance or lost_reflexes or weak_eyes
coded_terms:
  - Guillain-Barre syndrome
  - 10018767
  - Miller Fisher syndrome
  - 10049567
  - Acute motor axonal neuropathy
  - Acute motor-sensory axonal neuropathy
  - Acute polyneuropathy
  - Demyelinating polyneuropathy
  - Subacute inflammatory demyelinating polyneuropathy

criteria:
  weak_limbs:
    label: Limb weakness on both sides
    when: >
      bilateral_weakness
      or (stated_diagnosis and (limb_weakness or severe_weakness) or progressive_weakness and altered_feeling)
      and not hemiparesis
    ask: Were the limbs weak on both sides?
    points: 2
  flaccid: {label: Flaccid weakness, assumed: yes, unless: pyramidal_signs}
  lost_reflexes:
    label: Reduced or absent tendon reflexes
    when: reflexes_reduced
    ask: Were the tendon reflexes reduced or absent?
    points: 2
  single_phase:
    label: One phase, worst from 12 hours to 28 days after onset
    assumed: yes
    unless: cidp[present]
  no_other_cause: {assumed: yes, unless: other_cause}
  other_cause:
    when: >
      (myelitis or multiple_sclerosis or neuromuscular_disease or adem)[present]
      or (stroke or poliomyelitis or myopathy)[present] and not guillain_barre[present]
    unless: guillain_barre[final]
    points: -1
  core: weak_limbs and flaccid and lost_reflexes and single_phase and no_other_cause

  few_cells:
    label: Spinal-fluid white cells under 50/µL
    when: counted_few_cells or pleocytosis[negated] or csf_dissociation or csf_abnormal[negated]
    unless: many_cells
    ask: What were the white cells and protein in spinal fluid?
    points: 0.3
  counted_few_cells: >
    csf_white_cells[value < 50] or spinal_fluid[value < 50]
    or no_white_cells and csf_protein_raised[present or negated]
  many_cells: csf_white_cells[value >= 50] or spinal_fluid[value >= 50]
  high_protein:
    label: Raised spinal-fluid protein
    when: csf_protein_raised or protein_raised and few_cells
    ask: What were the white cells and protein in spinal fluid?
    answered: csf_protein_raised[negated]
    points: 1.5
  no_cell_count: {label: No raised cell count, assumed: yes, unless: many_cells or pleocytosis}
  typical_nerve_study:
    label: Nerve conduction or EMG that fits
    when: nerve_study_abnormal
    ask: What did nerve conduction studies or EMG show?
    points: 1.5

  weak_eyes:
    when: eye_movement_weakness
    ask: Were eye movements weak on both sides?
    answered: guillain_barre and not fisher_syndrome
    points: 0.5
  unsteady:
    when: ataxia
    ask: Was there ataxia?
    points: 0.3
  triad: weak_eyes and lost_reflexes and unsteady
  no_central_signs:
    assumed: yes
    unless: pyramidal_signs or reduced_consciousness or encephalopathy or encephalitis[present]
    unconfirmed: This criterion of Fisher syndrome.
  normal_nerve_study:
    when: nerve_study_abnormal[negated]
    ask: What did nerve conduction studies or EMG show?
    answered: nerve_study_abnormal
    unconfirmed: This criterion of Fisher syndrome. Changes in sensory nerves alone also meet it, but are not read.
  fisher_core: triad and not limb_weakness and single_phase and no_central_signs and no_other_cause

  stated_diagnosis: guillain_barre or fisher_syndrome
  withdrawn:
    label: Another diagnosis took its place
    when: >
      (myelitis or cidp or multiple_sclerosis or neuromuscular_disease or myopathy)[final]
      and not (guillain_barre or fisher_syndrome)[final]
      or (myelitis or cidp or multiple_sclerosis)[present] and not (guillain_barre or fisher_syndrome)[present]
  limb_paralysis:
    label: Paralysis, other than of the face
    when: paralysis
    unless: bells_palsy or facial_nerve_palsy or facial_droop
  any_weakness: limb_weakness or weakness or limb_paralysis or cannot_walk
  severe_weakness: bilateral_weakness or progressive_weakness or limb_paralysis or cannot_walk
  altered_feeling: {when: numbness or prickling, points: 0.3}
  treated: {when: immunotherapy, points: 1}
  explained: other_cause or cidp[present] or encephalitis or guillain_barre[withdrawn]

levels:
  1: core and typical_nerve_study and few_cells and high_protein
  1F:
    name: 1 (Fisher)
    when: fisher_core and few_cells and high_protein and normal_nerve_study
    unconfirmed: The formula.
  2: core and (few_cells or no_cell_count and typical_nerve_study)
  2F:
    name: 2 (Fisher)
    when: fisher_core and (few_cells or normal_nerve_study)
    unconfirmed: The formula.
  3: core
  3F: {name: 3 (Fisher), when: fisher_core, unconfirmed: The formula.}
  4: {when: stated_diagnosis and single_phase, unconfirmed: The wording of this category.}

flag:
  stated: {label: Stated diagnosis, when: stated_diagnosis, unless: withdrawn, points: 5}
  weak_without_reflexes:
    label: Weakness with reduced or absent reflexes
    when: lost_reflexes and (severe_weakness or weakness or limb_weakness and altered_feeling)
    unless: explained
  ascending:
    label: Weakness that climbs
    when: ascending_weakness or climbing and any_weakness
    unless: explained
  weak_with_tests:
    label: Weakness or numbness with a typical test result or treatment
    when: >
      severe_weakness and (treated or polyneuropathy)
      or bilateral_weakness and typical_nerve_study
      or any_weakness and treated and altered_feeling
      or high_protein and (bilateral_weakness or any_weakness and altered_feeling or climbing)
    unless: explained or many_cells or cidp or white_matter_lesions
  spreading_weakness:
    label: Weakness on both sides that worsens, stops walking or reaches the face
    when: >
      bilateral_weakness and (progressive_weakness or limb_paralysis or cannot_walk or ventilated)
      or (bilateral_weakness or progressive_weakness) and altered_feeling and (facial_droop or facial_nerve_palsy)
    unless: explained or hemiparesis or pyramidal_signs or vasovagal or panic
  fisher_triad:
    label: Weak eye movements with lost reflexes
    when: weak_eyes and lost_reflexes

examples:
  - text: Two weeks after the vaccine he had weakness in both legs and absent reflexes.
    lab: CSF protein 120 mg/dL, CSF WBC 2. Nerve conduction studies were abnormal.
    flagged: yes
    level: 1
  - text: Ascending paralysis with areflexia. EMG showed a demyelinating polyneuropathy. LP pending.
    flagged: yes
    level: 2
  - text: Bilateral leg weakness and areflexia.
    lab: "CSF: protein 98, WBC 1. EMG ordered."
    flagged: yes
    level: 2
  - {text: Her legs became weak over three days. Reflexes were absent., flagged: yes, level: 3}
  - text: Quadriparesis and areflexia. EMG was abnormal.
    lab: CSF WBC 140, protein 90
    flagged: yes
    level: 3
  - text: Ophthalmoplegia, ataxia and areflexia ten days after the dose.
    lab: CSF protein 80, CSF WBC 1. Nerve conduction was normal.
    flagged: yes
    level: 1F
  - {text: "Ophthalmoplegia, ataxia and areflexia. EMG normal.", flagged: yes, level: 2F}
  - {text: "Ophthalmoplegia, an unsteady gait and loss of reflexes.", flagged: yes, level: 3F}
  - {text: "Ophthalmoplegia, ataxia, areflexia and weakness of both arms.", flagged: yes, level: 3}
  - {text: pt recvd vax & 5 months later dx guillian barre synd;, flagged: yes, level: 4}
  - {text: Admitted with possible GBS., flagged: yes, level: 4}
  - {text: "Numb feet, then she could not walk. Given five days of IVIG.", flagged: yes, level: none}
  - {text: Tingling in the feet. Guillain-Barré syndrome was ruled out., flagged: no, level: none}
  - {text: Admitted with possible GBS. GBS was ruled out., flagged: no, level: none}
  - {text: "Bell's palsy with facial droop and a numb cheek.", flagged: no, level: none}
  - {text: "Tingling feet, then weakness that climbed up both legs.", flagged: yes, level: none}
  - {text: "GBS. He could not walk, and had no reflexes.", flagged: yes, level: 3}
  - {text: "Treated for GBS. Final diagnosis: transverse myelitis.", flagged: no, level: none}
  - {text: "Myelitis was noted. Final diagnosis: GBS.", flagged: yes, level: 4}
  - {text: History of GBS. Sore arm for two days., flagged: no, level: none}
  - {text: Weakness in both legs with brisk reflexes. Diagnosed with transverse myelitis and given IVIG., flagged: no, level: none}
  - {text: Felt weak and tired for a day. Reflexes were normal., flagged: no, level: none}
  - {text: Vaccinated in pregnancy. She was GBS positive at delivery., flagged: no, level: none}
