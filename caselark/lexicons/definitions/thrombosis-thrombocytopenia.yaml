label: Thrombosis with thrombocytopenia syndrome (Brighton, interim)
source: Brighton Collaboration, interim case definition v10.16.3, 18 May 2021
description: >
  This version has been superseded by Schönborn et al., Vaccine 2024;42:1799–1811, whose criteria
  are not given here. A level ends in -H when the report speaks of heparin before the illness;
  heparin given as treatment does not count. A named clot, ischaemic stroke or heart attack stands
  for its clinical picture; a clot that is only suspected flags, but gives no level. Platelets that
  marrow disease, cirrhosis or sepsis explain do not count, nor with a stroke or heart attack alone
  do those of any infection. Antibody to platelet factor 4 is no criterion, but it flags and ranks.
window: 4 to 30 days
first_signs: >
  stated_diagnosis or thrombosis or thrombocytopenia or stroke or headache
coded_terms: [Thrombosis with thrombocytopenia syndrome]
unconfirmed: None of the criteria, levels or coded terms was checked against the interim definition.

criteria:
  low_platelets:
    when: thrombocytopenia
    unless: platelet_clumping[present]
    ask: What was the lowest platelet count, and was it low before?
    points: 2
  proven:
    label: thrombosis shown by imaging, a procedure or pathology
    when: proven_thrombosis[present]
    ask: Did imaging, surgery or pathology show a clot?
    points: 1.5
  clot:
    when: thrombosis[present] or proven
    unless: shed_blood
  shed_blood:
    label: the only clots are in blood that was lost
    when: epistaxis or heavy_periods or vaginal_bleeding or gum_bleeding
    unless: deep_vein_thrombosis or pulmonary_embolism or unusual_thrombosis or brain_clot or proven
  syndrome:
    label: clinical picture of thrombosis
    when: clot or stroke[present] and not brain_bleed or heart_attack[present] and not age < 18 years
    ask: Did imaging, surgery or pathology show a clot?
    points: 1.5
  support:
    label: raised D-dimer or suggestive imaging
    when: d_dimer_raised or proven_thrombosis[uncertain]
    ask: What was the D-dimer?
    answered: d_dimer_raised[negated]
    points: 0.7
  recent_heparin:
    when: earlier_heparin[present or historical] or heparin[historical]
    ask: Was heparin given in the 100 days before the onset?
  unusual_site:
    when: unusual_thrombosis
    points: 2
  antibody:
    label: antibody to platelet factor 4
    when: pf4_positive
    points: 3
  stated_diagnosis:
    when: thrombosis_with_thrombocytopenia
    points: 3
  no_other_cause: {label: No other cause of low platelets, assumed: yes, unless: other_cause}
  other_cause:
    when: >
      (leukemia or cirrhosis)[present or historical]
      or (lymphoma or metastasis or neutropenia or pancytopenia or sepsis)[present]
      or infection[present] and not clot
    unless: stated_diagnosis or antibody or unusual_thrombosis[present]
  new_low_platelets: low_platelets and no_other_cause

levels:
  1-H: new_low_platelets and proven and recent_heparin
  1: new_low_platelets and proven
  2-H: new_low_platelets and syndrome and support and recent_heparin
  2: new_low_platelets and syndrome and support
  3-H: new_low_platelets and syndrome and recent_heparin
  3: new_low_platelets and syndrome
  4: stated_diagnosis

flag:
  stated:
    label: The syndrome is named, and not withdrawn
    when: stated_diagnosis
  clot_and_low_platelets:
    label: Thrombosis with a low platelet count
    when: low_platelets and syndrome
    unless: other_cause
  suspected_clot:
    label: A suspected clot with a low platelet count
    when: low_platelets and thrombocytopenia[present] and thrombosis[uncertain]
    unless: other_cause or thrombosis[negated]
    points: 0.5
  pe_and_low_platelets:
    label: '"PE" with a low platelet count, from the age of 12'
    when: low_platelets and pe_abbreviation[present] and not age < 12 years
    unless: other_cause
  positive_antibody:
    label: Antibody to platelet factor 4, with a clot or a low count
    when: antibody and (syndrome or low_platelets)
  brain_bleed_and_low_platelets:
    label: A brain haemorrhage with a low count and a raised D-dimer, as in sinus thrombosis
    when: brain_bleed and low_platelets and d_dimer_raised
    unless: other_cause
  unusual_clot:
    label: A clot in a cerebral or abdominal vein, with no platelet count given
    when: unusual_thrombosis[present]
    unless: thrombocytopenia[negated]

examples:
  - text: Severe headache on day 9. MRV showed a cerebral venous sinus thrombosis.
    lab: Platelets 23 K/µL (150-400), PF4 ELISA positive
    flagged: yes
    level: 1
  - {text: CT showed a pulmonary embolism and heparin was started., lab: plt 88, flagged: yes, level: 1}
  - {text: "She had been on enoxaparin. Ultrasound confirmed a DVT, platelets 61,000.", flagged: yes, level: 1-H}
  - {text: Treated for a DVT., lab: "platelet count 95 x10^9/L, D-dimer 4200 ng/mL", flagged: yes, level: 2}
  - {text: "Recent heparin exposure. DVT, low platelets and an elevated D-dimer.", flagged: yes, level: 2-H}
  - {text: Ischemic stroke with thrombocytopenia., flagged: yes, level: 3}
  - {text: Recent heparin exposure. Blood clots and low platelets., flagged: yes, level: 3-H}
  - {text: Admitted with suspected VITT., flagged: yes, level: 4}
  - {text: Portal vein thrombosis two weeks after the dose., flagged: yes, level: none}
  - {text: CT showed a pulmonary embolism., lab: "platelets 245,000", flagged: no, level: none}
  - {text: "Petechiae, platelets 4,000. Diagnosed with ITP. No thrombosis.", flagged: no, level: none}
  - {text: Hospitalized with clots in both lungs and thrombocytopenia., flagged: yes, level: 3}
  - {text: "Platelets 66,000. CT with contrast to rule out embolism.", flagged: yes, level: none}
  - {text: Blood clots in the brain and very low platelets., flagged: yes, level: 3}
  - {text: A stroke from a blood clot in the brain., flagged: no, level: none}
  - {text: "Nosebleeds, and clots on the tissue. Platelets 9,000.", flagged: no, level: none}
  - {text: "Nosebleeds and a DVT. Platelets 9,000.", flagged: yes, level: 3}
  - {text: "Relapsed leukemia with a DVT. Platelets 57,000.", flagged: no, level: none}
  - {text: "Sepsis. CT showed a portal vein thrombosis. Platelets 57,000.", flagged: yes, level: 1}
  - {text: "Pneumonia, then a heart attack. Platelets 120,000.", flagged: no, level: none}
  - {text: "Pneumonia, then a DVT. Platelets 120,000.", flagged: yes, level: 3}
  - {text: History of DVT. Now has low platelets., flagged: no, level: none}
