label: Serotonin toxicity (Hunter)
source: Dunkley et al., QJM 2003;96:635
description: >
  Level 1 is the Hunter criteria, which ask for a serotonergic drug: one of that class in the text or
  in the input's rows. Level 2 is the signs in a report that names the diagnosis and no such drug.
  Clonus that is not called spontaneous is taken as inducible, and a fever with no reading as over 38 °C.
  The criteria were derived from overdoses.
coded_terms: [Serotonin syndrome]
unconfirmed: The criteria were read in secondary sources. The class of serotonergic drugs is this project's own list.

criteria:
  drug:
    label: a serotonergic drug
    when: given serotonergic
    ask: Which serotonergic drugs were taken, and since when?
  any_clonus:
    label: clonus
    when: clonus
    ask: Was there clonus, spontaneous, inducible or ocular?
    points: 1.5
  aroused:
    label: agitation or sweating
    when: agitation or sweating
    ask: Was there agitation or sweating?
    points: 0.5
  trembling_and_brisk:
    label: tremor with hyperreflexia
    when: tremor and hyperreflexia
    ask: Were there tremor and brisk reflexes?
    points: 1.5
  rigid_and_hot:
    label: raised tone with a temperature over 38 °C
    when: (hypertonia or muscle_rigidity or stiffening) and (temperature[value > 38] or fever and not temperature)
    ask: What were the muscle tone and the temperature?
    points: 1
  signs:
    label: the Hunter signs
    when: spontaneous_clonus and any_clonus or any_clonus and (aroused or rigid_and_hot) or trembling_and_brisk
  stated_diagnosis:
    when: serotonin_syndrome
    points: 3
  other_diagnosis:
    when: serotonin_syndrome[withdrawn or negated] or neuroleptic_malignant_syndrome[present]

levels:
  1: {name: Hunter criteria met, when: signs and drug}
  2: {name: signs without a named drug, when: signs and stated_diagnosis}
  4: {name: stated, when: stated_diagnosis}

flag:
  stated:
    label: Serotonin syndrome is named, and not withdrawn
    when: stated_diagnosis
  hunter:
    label: The Hunter signs, on a serotonergic drug
    when: signs and drug
    unless: other_diagnosis
  suggestive:
    label: Clonus, myoclonus or brisk reflexes with two other signs, on a serotonergic drug
    when: >
      (clonus or myoclonus or hyperreflexia) and drug
      and at least 2 of (agitation, sweating, shaking, fever, hypertonia or muscle_rigidity or stiffening)
    unless: other_diagnosis

examples:
  - {text: Spontaneous clonus after tramadol., flagged: yes, level: 1}
  - {text: "Agitation and ankle clonus, on linezolid and venlafaxine.", flagged: yes, level: 1}
  - {text: Tremor and hyperreflexia on sertraline., flagged: yes, level: 1}
  - {text: "Ocular clonus, hypertonia and a temperature of 39.2 on fluoxetine.", level: 1}
  - {text: "Serotonin toxicity, with sweating and inducible clonus.", level: 2}
  - {text: The doctor said it was serotonin syndrome., flagged: yes, level: 4}
  - {text: "Myoclonus, sweating and fever on mirtazapine.", flagged: yes, level: none}
  - {text: Tremor and hyperreflexia after the vaccine., flagged: no, level: none}
  - {text: Tremor and sweating on sertraline., flagged: no}
  - {text: "On sertraline. Tremor, brisk reflexes. Serotonin syndrome was ruled out.", flagged: no}
  - {text: "Hyperthermic and rigid, with clonus, on moclobemide.", level: 1}
  - {text: "Shaking and sweating, with brisk reflexes, on fluoxetine.", flagged: yes, level: none}
  - {text: "Agitado y sudoroso, con clonus ocular, tras tomar sertralina.", language: es, level: 1}
  - {text: Sin datos de síndrome serotoninérgico., language: es, flagged: no}
