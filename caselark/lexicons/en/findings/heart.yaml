# Diagnoses and signs of the heart. What its tests show is in heart_tests.yaml.

myocarditis:
  lasting: yes
  hides: yes
  system: heart
  phrases:
    - (myocarditis|myo carditis|endomyocarditis)
    - (myocardial|myocardium|heart muscle) inflammation
    - (inflammation|swelling) (of|in) (myocardium|heart muscle)
    - inflamed (myocardium|heart muscle)
    - inflammatory cardiomyopathy
    - heart muscle (was|is|had become|) (inflamed|swollen)
    - (inflammation|swelling) (of|in) muscle of heart
    - heart muscle (got|became|were) (inflamed|swollen)
    - (met|meets|meeting|fulfilled|fulfils) (modified|) lake louise criteria
  exact:  # misspellings, some of which have the stem of "myocardial"
    - (myo|mio|my|myro|myco|mayo)(card|cad|cart)(itis|itus|its|ititis|itits|itdis|idis|iitis|atis|tis|is)
  misspelt: [myocarditis]
  examples:
    diagnosed with acute myocarditis: present
    inflammation of the heart muscle: present
    no evidence of myocarditis: negated
    myocardial ischemia: none
    MRI met the Lake Louise criteria: present
pericarditis:
  lasting: yes
  hides: yes
  system: heart
  phrases:
    - (pericarditis|peri carditis|pleuropericarditis|epicarditis)
    - (pericardial|pericardium) inflammation
    - inflamed pericardium
    - (inflammation|swelling) (of|in) (pericardium|heart lining|heart sac|lining of heart|lining around heart|sac around heart)
    - (inflammation|swelling) (around|surrounding) heart
    - (sac|sack|lining|covering|membrane) (around|of|surrounding|covering|that surrounds) heart (was|is|had become|) (inflamed|swollen|irritated)
    - (inflammation of|inflammation in|inflamed) (sac|sack|lining|covering|membrane) (around|of|surrounding|that surrounds) heart
    - heart (sac|lining) (was|is) (inflamed|swollen)
    - (sac|lining|membrane) (around|of|surrounding|covering) (husband's|wife's|son's|daughter's|patient's) heart (was|is|got|became) (inflamed|swollen|irritated)
    - irritation of (sac|sack|lining|covering|membrane) (around|of|surrounding) heart
    - (sac|lining|covering|membrane) (around|of|surrounding) heart (got|became) (inflamed|swollen|irritated)
  exact:
    - (peri|per|para|pari|perio|perri)(card|cad|cart)(itis|itus|its|ititis|itits|itdis|idis|iitis|atis|tis|is)
  misspelt: [pericarditis]
  examples:
    treated for pericarditis: present
    inflammation of the lining around my heart: present
    pericarditis was ruled out: negated
    a pericardial cyst: none
myopericarditis:
  lasting: yes
  hides: yes
  phrases:
    - (myopericarditis|myopericarditus|myopericardits|myoperocarditis|myopercarditis|myocardiopericarditis)
    - (perimyocarditis|perimyocarditus|perimyocardits|perimyocaditis)
    - myo (/|and|or|) pericarditis
    - peri (/|and|or|) myocarditis
    - myopericardial inflammation
  exact: [myopericardis, perimyocardis]
  means: [myocarditis, pericarditis]
  misspelt: [myopericarditis, perimyocarditis]
  examples:
    admitted with myo/pericarditis: myocarditis present, pericarditis present
    no sign of perimyocarditis: myocarditis negated, pericarditis negated
carditis:
  lasting: yes
  label: Inflammation of the heart, with no layer named
  hides: yes
  phrases:
    - (carditis|pancarditis)
    - (heart|cardiac) inflammation
    - inflammation (of|in|on) heart
    - inflamed heart
    - heart (was|is) (inflamed|swollen)
    - swelling (of|in) heart
  examples:
    they said his heart was inflamed: present
    endocarditis: none
myocardial_injury:
  hides: yes
  phrases: [(myocardial|heart muscle|cardiac) (injury|damage)]
  examples:
    acute myocardial injury: present
    no heart muscle damage: negated
heart_attack:
  hides: yes
  system: heart
  phrases: [(myocardial|cardiac) (infarction|infarct|infraction), heart attack, acute coronary syndrome]
  exact: [stemi, nstemi, non stemi, mi, ami, (non|) st (segment|) (elevation|elevated) (myocardial infarction|mi)]
  examples:
    admitted with an NSTEMI: present
    heart attack was ruled out: negated
coronary_disease:
  underlying: yes
  label: A blocked coronary artery, or its treatment
  hides: yes
  phrases:
    - coronary (artery|) (disease|occlusion|stenosis|bypass|dissection)
    - (stent|angioplasty|multivessel disease|triple vessel disease)
    - (occluded|blocked) (coronary|lad|rca|circumflex)
  exact: [cad, cabg, pci]
  denied_by:
    - (normal|clean|clear|patent) (coronaries|coronary arteries)
    - (coronaries|coronary arteries) (were|are|) (normal|clean|clear|patent)
    - (normal|clean|negative) (cardiac|heart|) (cath|catheterization)
    - (cath|catheterization) (was|-|:|) (normal|clean|negative|wnl)
  examples:
    two stents were placed: present
    angiography showed clean coronaries: negated
heart_failure:
  hides: yes
  system: heart
  phrases: [heart failure, cardiogenic shock, "(congestive|) cardiac failure"]
  exact: [chf]
  examples:
    developed congestive heart failure: present
    no pulmonary edema: negated
cardiomyopathy:
  system: heart
  phrases: [cardiomyopathy, myocardiopathy]
  examples:
    new dilated cardiomyopathy: present
    family history of cardiomyopathy: other_person
takotsubo:
  label: Stress cardiomyopathy
  hides: yes
  phrases: [(takotsubo|tako tsubo|takosubo) (cardiomyopathy|), stress (induced|) cardiomyopathy, broken heart syndrome]
  examples:
    found to have takotsubo cardiomyopathy: present
    under a lot of stress: none
aortic_dissection:
  hides: yes
  phrases: [aortic (dissection|rupture), dissecting aneurysm]
  examples:
    type A aortic dissection: present
    CT was negative for aortic dissection: negated
multisystem_inflammation:
  label: Multisystem inflammatory syndrome, or Kawasaki disease
  phrases: [(multisystem|multi system) inflammatory, kawasaki]
  exact: [mis c, pims, mis a, (symptoms of|diagnosed with|admitted with|criteria for|concern for) misc]
  examples:
    met criteria for MIS-C: present
    no features of Kawasaki disease: negated
positional_pain:
  label: Pain that changes with posture, as in pericarditis
  phrases:
    - (worse|worsen) (when|with|on|while|by|) (lying|laying) (down|flat|)
    - (worse|worsen) (when|while|) supine
    - (better|relieved|improved|eased) (when|with|on|while|by) (leaning|sitting) up
    - (worse|worsen) when (i|he|she) (lay|lie|lies|lays) (down|flat|)
    - positional (chest|) pain
  examples:
    chest pain that is worse when lying flat: present
    felt better after lying down: none
eased_leaning_forward:
  label: Pain that eases on leaning forward
  reaction: no
  phrases: [(better|relieved|improved|eased) (when|with|on|while|by|) (i|he|she|) (leaning|sitting) forward]
  means: [eased_leaning_forward, positional_pain]
  examples:
    it eased when I leaned forward: present, positional_pain present
    worse when lying flat: none
pericardial_rub:
  phrases: [pericardial (friction|) rub, friction rub, rub was (heard|audible), (hear|heard) rub]
  examples:
    a friction rub was heard: present
    no pericardial rub: negated
tamponade_signs:
  label: Paradoxical pulse or distant heart sounds
  hides: yes
  phrases: [pulsus paradoxus, paradoxical pulse, (distant|muffled) heart (sound|tone)]
  examples:
    muffled heart sounds: present
    no pulsus paradoxus: negated
no_blood_pressure:
  label: No measurable blood pressure, which is not a normal one
  hides: yes
  exact: [(bp|blood pressure) (was|) (absent|not detected|not found)]
  means: [hypotension]
  examples:
    BP was not detected: hypotension present
    BP was normal: hypotension negated
heart_pain:
  hides: yes
  exact: [heart (pain|pains|hurt|hurts|was hurting), pain in heart]
  examples:
    he said his heart hurt: present
    no heart pain: negated
