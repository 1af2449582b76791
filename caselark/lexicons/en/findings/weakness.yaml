# Weakness, reflexes and gait.

weakness:
  hides: yes
  system: muscles
  takes_site: yes
  phrases:
    - (weak|weaker|weaken|weakeness|weaknes|paresis)
    - (loss of|lost|decreased|reduced|dec|diminished) (muscle|motor|) strength
  exact: [weekness, (power|strength) (was|of|is|) (0/5|1/5|2/5|3/5|4/5)]
  examples:
    felt weak all day: present
    seen weekly: none
    denies weakness: negated
paralysis:
  system: nerves
  takes_site: yes
  phrases: [paralysis, paralyze, paralyse, paralized, paralisis, paralysi, parlysis, paralyis, paralyzation, paralytic, palsy, palsey]
  examples:
    woke up paralyzed: present
    cerebral palsy: none
limb_weakness:
  label: Weak limb
  phrases: [foot drop, footdrop, monoparesis, monoplegia]
  exact: [(extremity|limb|le) (weakness|paralysis)]
  sign: [weakness, paralysis]
  sites: [arm, hand, leg, foot]
  examples:
    weakness of the left leg: present
    no weakness in the arm: negated
bilateral_weakness:
  label: Weak limbs on both sides
  hides: yes
  phrases:
    - (quadriparesis|quadriplegia|quadriplegic|quadraparesis|quadraplegia|tetraparesis|tetraplegia|paraparesis|paraplegia|paraplegic)
    - flaccid (paralysis|weakness|paresis)
    - (paralyzed|paralysed|paralysis) from (neck|waist|chest|feet|toes)
    - (quadriparalysis|quadraparetic|quadriparetic)
    - flaccid motor (paralysis|weakness)
  exact:
    - (weakness|weak|paralysis|paresis) (in|of|to) (both|bilateral|bilat|) (legs|arms|lower extremities|upper extremities|lower limbs|les|ble)
    - (legs|lower extremities|lower limbs) (were|are|became|felt|got|) (so|very|too|) (weak|weaker|paralyzed|paralysed)
    - (bilateral|bilat|symmetric|symmetrical) (leg|arm|limb|extremity|lower extremity|upper extremity|lower limb|le|leg and arm|arm and leg|) (motor|muscle|) (weakness|paralysis)
    - (weak legs|ble weakness|weakness both legs|weakness bilaterally)
    - (loss|lost|loss of) use of (both|) (legs|arms|hands|limbs|extremities)
    - (unable to|could not|couldn't|cannot) move (both|) (legs|extremities|lower extremities|limbs)
    - (weakness|weak|paralysis|paresis) (in|of|to|involving) (hands|feet|lower extremities)
    - (legs|arms) (got|grew|became|were getting) (weak|weaker)
    - both legs (gave out|gave way|buckled)
    - (both|) legs (stopped working|quit working|would not work|wouldn't work)
    - (weak arms|weak limbs|distal limb weakness)
  sign: [weakness, paralysis]
  sites: [limbs]
  means: [bilateral_weakness, limb_weakness]
  examples:
    weakness in both legs: present
    all four limbs were paralysed: present
    weakness of the left leg: none
ascending_weakness:
  hides: yes
  exact:
    - ascending (muscle|motor|bilateral|flaccid|symmetric|leg|limb|lower extremity|) (weakness|paralysis|paresis)
    - ascending (numbness|tingling|paresthesia|paresthesias) (and|&|/|,) (weakness|paralysis)
    - (weakness|paralysis) (that|which|) (ascended|ascending|climbing|climbed|climbs)
    - (weakness|paralysis) (that|which|) (spread|spreading|moved|moving|crept|creeping|progressed|progressing|traveled|travelled|rose|rising) (up|upward|upwards)
    - (weakness|paralysis) (that|which|) (spread|spreading|progressed|progressing|extending|extended) (from legs|from feet|to arms|to hands|to upper extremities)
    - ascending flaccid motor paralysis
    - (paralysed|paralyzed|paralysis) from (feet|toes|legs) (up|upward|upwards)
  means: [ascending_weakness, bilateral_weakness, limb_weakness]
  examples:
    three days of ascending paralysis: present
    no ascending weakness: negated
climbing:
  label: A sign that climbs the body
  reaction: no
  exact:
    - ascending (numbness|tingling|paresthesia|paresthesias|)
    - (ascended|creeping paralysis|creeping weakness|creeping numbness)
    - (worked|working|works) (its|their|) way up
    - (toes|feet|legs) and (then|) (moved|spread|crept|climbed|traveled|travelled|progressed|went) (up|upward|upwards)
    - (numbness|tingling) (that|which|) (climbed|crept up|spread up|moved up|spread upward)
    - reached (arms|hands|waist)
  examples:
    it began in my feet and crept up: present
    ascending numbness: present, numbness present
    it began in my feet: none
progressive_weakness:
  hides: yes
  exact:
    - (progressive|increasing|worsening) (muscle|muscular|motor|leg|limb|extremity|lower extremity|) (weakness|paralysis)
    - (weakness|paralysis) (progressed|progressing)
    - progressively (weak|weaker)
    - weaker (every day|each day|by day|and weaker|over days)
  means: [progressive_weakness, weakness]
  examples:
    progressive muscle weakness: present
    no progressive weakness: negated
failing_legs:
  label: Legs that grow weaker by the day
  hides: yes
  exact: [(both|) legs (got|grew|became|kept getting) weaker (every day|each day|by day|and weaker)]
  means: [bilateral_weakness, limb_weakness, progressive_weakness]
  examples:
    my legs grew weaker by the day: bilateral_weakness present, progressive_weakness present
    my legs felt weak: progressive_weakness none
hemiparesis:
  label: Weakness down one side
  hides: yes
  phrases:
    - (hemiparesis|hemiplegia|hemiplegic|hemiparetic|hemiparalysis)
    - (left|right|lt|rt|l|r|one) sided (weakness|paralysis)
  examples:
    right-sided weakness: present
    no hemiparesis: negated
cannot_walk:
  label: Unable to walk or stand
  hides: yes
  exact:
    - (unable to|inability to|could not|couldn't|cannot|can't|not able to) (walk|stand|ambulate)
    - lost ability to walk
    - (could|can) (hardly|barely) (walk|stand)
  examples:
    by Friday he could not walk: present
    able to walk: none

reflexes_reduced:
  label: Reduced or absent tendon reflexes
  hides: yes
  phrases:
    - (areflexia|areflexic|arreflexia|areflexive|hyporeflexia|hyporeflexic|hyporeflexive|hypo reflexia)
  exact:
    - (absent|absence of|no|loss of|lost|lack of|without|depressed|hypoactive|dec|unable to elicit) (all|both|) (deep tendon|tendon|muscle stretch|ankle|knee|patellar|) reflexes
    - (absent|absence of|no|loss of|lack of|depressed|dec) (reflex|dtr|dtrs|dtr's|ankle jerks|knee jerks)
    - (deep tendon reflexes|tendon reflexes|reflexes|dtr|dtrs|ankle jerks|knee jerks) (were|are|remain|:|-|) (absent|gone|lost|depressed|hypoactive|dec)
    - reflex decreased
    - (absence of|loss of|no|absent|deceased) (leg|lower extremity|le) reflexes
    - (reflex|reflexes) loss
    - deceased reflexes
    - (could not|couldn't|unable to|cannot|can't) (get|elicit|find|obtain) (any|) (reflexes|dtrs)
    - (reflexes|dtrs|dtr's) (were|are|) (unobtainable|not elicited|difficult to elicit|difficult to illicit|not obtainable|trace|0/4|0+|1/4)
    - (ankle|knee) jerks (were|are|) (diminished|reduced|decreased)
    - (reflexes|dtrs) (could not|couldn't|cannot) be (elicited|obtained|found)
  denied_by: [reflexes (were|) (intact|preserved|present), (intact|preserved) reflexes]
  test: reflexes
  results: [lowered]
  examples:
    deep tendon reflexes were absent: present
    loss of all tendon reflexes: present
    he had no reflexes: present
    diminished reflexes in the legs: present
    reflexes were normal: negated
    the doctor could not get any reflexes: present
pyramidal_signs:
  label: Brisk reflexes, spasticity or Babinski sign
  hides: yes
  phrases:
    - (spasticity|spastic|babinski|upgoing toe|upgoing plantar|extensor plantar)
  test: reflexes
  results: [raised]
  examples:
    increased reflexes and a Babinski sign: present
    no spasticity: negated

ataxia:
  label: Ataxia or unsteady gait
  hides: yes
  system: nerves
  phrases:
    - (ataxia|ataxic|dysmetria|incoordination|uncoordinated)
    - (unsteady|wide based|broad based|staggering|wobbly) gait
    - gait (was|) (unsteady|instability)
    - (loss of|poor|lack of) coordination
  examples:
    an ataxic gait: present
    no ataxia: negated
eye_movement_weakness:
  label: Weak eye movements
  hides: yes
  phrases: [ophthalmoplegia, ophthalmoparesis, opthalmoplegia, opthalmoparesis, ophthalmoplegic]
  exact:
    - (gaze|oculomotor|abducens|ocular|extraocular|extraocular muscle|eye muscle) (palsy|palsies|paresis|paralysis|weakness)
    - (third|sixth|3rd|6th|iii|vi) (cranial|) nerve (palsy|palsies|paresis|paralysis)
    - (unable to|could not|cannot) move eyes
  examples:
    complete ophthalmoplegia: present
    no gaze palsy: negated
