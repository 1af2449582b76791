# Diseases of the peripheral nerves, their tests and treatment, and other causes of weakness.

guillain_barre:
  lasting: yes
  label: Guillain-Barré syndrome
  hides: yes
  system: nerves
  phrases:
    - (acute|) inflammatory demyelinating (polyneuropathy|polyradiculoneuropathy|polyradiculopathy|neuropathy|polyneuritis)
    - acute (idiopathic|inflammatory|infective|infectious|demyelinating|ascending|) (polyneuritis|polyradiculoneuritis|polyradiculoneuropathy|polyneuropathy)
    - acute motor (sensory|and sensory|) axonal neuropathy
  exact:
    # Either half of the name is enough, so a new misspelling of one half still matches.
    - (guillain|guillian|guillan|guillaine|guilliane|guillane|guillen|guillien|guillion|guillon|guilliain|guilliam|guillaume) (barre|- barre|barr|barres|bare|berre|barret|) (syndrome|synd|)
    - (gullain|gullian|gullan|guilain|guilian|guilan|guiliain|gulliam|gillain|guilland) (barre|barr|bare|berre|) (syndrome|synd|)
    - (gillian|gillan|gilliam|gillion|julian|guiliani) (barre|barr|bar|bare|berre|beret|barret) (syndrome|synd|)
    - (barre|guillainbarre|guillianbarre) (syndrome|synd|)
    - (gb|g b|g.b.|g.b|g/b|lgb) (syndrome|synd|syn|sx|disease)
    - (gbs|g.b.s|aidp|amsan|landry's paralysis)
  misspelt: [guillain, guillian]
  examples:
    diagnosed with Guillain-Barré syndrome: present
    guillian barre synd;: present
    Gwillan Barre: present
    GBS was ruled out: negated
    her swab was GBS positive: none
fisher_syndrome:
  lasting: yes
  label: Fisher syndrome
  phrases: [(miller|millar) (fisher|fischer) (syndrome|variant|), (fisher|fischer|fisher's) (syndrome|variant)]
  examples:
    Miller-Fisher variant: present
    seen by Dr Fisher: none
cidp:
  label: Chronic inflammatory demyelinating polyneuropathy
  lasting: yes
  hides: yes
  phrases:
    - chronic (inflammatory|) (demyelinating|demylinating) (polyneuropathy|polyradiculoneuropathy|polyradiculopathy|neuropathy|polyneuritis)
  exact: [cidp]
  examples:
    later changed to CIDP: present
    no sign of CIDP: negated
polyneuropathy:
  label: Demyelinating or inflammatory polyneuropathy
  hides: yes
  phrases:
    - (polyradiculoneuropathy|polyradiculoneuritis|polyradiculitis|polyradiculopathy|polyneuritis|polyneuroradiculitis)
    - (demyelinating|demylinating|demyelinative|inflammatory) (peripheral|sensorimotor|motor|) (polyneuropathy|neuropathy|polyradiculoneuropathy|polyradiculopathy)
  examples:
    a demyelinating polyneuropathy: present
    diabetic neuropathy: none

nerve_study_abnormal:
  label: Abnormal nerve conduction or EMG
  hides: yes
  phrases:
    - (absent|prolonged|delayed) (f wave|f response|h reflex|distal latency|distal motor latency)
    - (slow|slowing of|decreased|reduced|diminished) (motor|) nerve conduction
    - (motor conduction block|temporal dispersion)
    - (slow|delayed|decreased|reduced) (conduction velocity|ncv)
  test: nerve_study
  results: [abnormal, lowered, nerve_damage]
  showing: [guillain_barre, fisher_syndrome, polyneuropathy, cidp, neuropathy, demyelinating_disease, scan_lesion]
  examples:
    EMG was abnormal: present
    nerve conduction studies consistent with GBS: present, guillain_barre present
    EMG showed a demyelinating polyneuropathy: present, polyneuropathy present
    EMG showed no evidence of GBS: negated
    EMG was normal: negated
    EMG ordered: hypothetical
    EMG to rule out GBS: none
immunotherapy:
  label: Immunoglobulin or plasma exchange
  phrases:
    - (plasmapheresis|plasmaphoresis|plasmaphresis|plasmapharesis|plasma pheresis|plasma phoresis|plasma exchange)
    - (iv|intravenous) (immunoglobulin|immune globulin|gamma globulin|gammaglobulin|ig|igg)
    - (days|course|infusion) of (immunoglobulin|immune globulin)
  exact: [ivig, ivigg, plex]
  examples:
    five days of IVIG: present
    no plasmapheresis: negated
ventilated:
  label: On a ventilator
  reaction: no
  phrases: [ventilator, mechanical ventilation, breathing machine]
  examples:
    needed a ventilator: present
    no mechanical ventilation: negated

myelitis:
  lasting: yes
  phrases: [(transverse|) (myelitis|mylitis|myelitits), neuromyelitis optica]
  examples:
    acute transverse myelitis: present
    myelitis was ruled out: negated
multiple_sclerosis:
  lasting: yes
  underlying: yes
  system: nerves
  phrases: [multiple (sclerosis|sclerosus|scleroses)]
  examples:
    diagnosed with multiple sclerosis: present
    her aunt has multiple sclerosis: other_person
neuromuscular_disease:
  label: Another disease of cord, nerve or muscle
  hides: yes
  phrases:
    - (botulism|porphyria|tick paralysis|periodic paralysis|myositis|polymyositis|amyotrophic lateral sclerosis)
    - (cord compression|cauda equina syndrome|conversion disorder|functional neurological disorder)
    - (paralytic polio|paralytic poliomyelitis|critical illness neuropathy|critical illness polyneuropathy|critical illness myopathy)
  examples:
    found to have myasthenia gravis: present
    MRI showed no cord compression: negated
