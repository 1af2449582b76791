hypotension:
  label: Low blood pressure
  hides: yes
  system: vessels
  phrases:
    - (hypotension|hypotensive|hypotention|hypotens|hypotensiv)
    - (blood pressure|bp) (tanked|crashed|plummeted|bottomed out)
    - (loss of|no measurable|no palpable|no detectable) (blood pressure|bp)
    - (unable to get|unable to obtain|unable to hear|could not get|could not obtain|unobtainable|undetectable) (blood pressure|bp)
  exact: [(dec|decr) (bp|b/p|blood pressure), (bp|b/p) (dec|decr)]
  denied_by: [normotensive]
  test: blood_pressure
  results: [lowered]
  measured:
    - value < 70 if age < 1 year
    - value < 70 + 2 * age if age <= 10 years
    - value < 90
  examples:
    BP 78/40: present
    blood pressure dropped: present
    BP 120/80: negated
    seen on 10/20: none
hypertension:
  underlying: yes
  label: High blood pressure
  system: vessels
  phrases: [hypertension, hypertensive]
  exact: [htn]
  test: blood_pressure
  results: [raised]
  examples:
    blood pressure was elevated: present
    hypotension: none
tachycardia:
  label: Fast pulse
  hides: yes
  system: rhythm
  phrases:
    - (tachycardia|tachycardic|tachycardiac|tachychardia|tachychardic|tachy)
    - (racing|rapid|fast) heart
    - heart (was|is|started|began|started to|began to|) (race|beating fast|beat fast|beating rapidly)
  test: pulse
  results: [raised]
  measured:
    - value > 160 if age < 1 year
    - value > 140 if age < 6 years
    - value > 120 if age < 13 years
    - value > 100
  examples:
    heart was racing: present
    HR 132: present
    pulse 72: negated
    for 1 hr: none
bradycardia:
  label: Slow pulse
  system: rhythm
  phrases: [bradycardia, bradycardic]
  test: pulse
  results: [lowered]
  examples:
    slow pulse: present
    no bradycardia: negated
palpitations:
  phrases: [palpitation, palpatation, heart (was|started|) (pounding|fluttering), pounding heart]
  examples:
    heart was pounding: present
    tender to palpation: none
weak_pulse:
  hides: yes
  phrases: [(weak|thready|faint|feeble|absent) pulse, pulse (was|became|) (weak|thready|faint), pulseless]
  examples:
    thready pulse: present
    weak legs: none
slow_refill:
  label: Capillary refill over 3 seconds
  test: capillary_refill
  results: [raised, lowered]
  measured: value > 3
  examples:
    capillary refill 5: present
    cap refill 2: negated
poor_perfusion:
  phrases: [(poor|decreased|reduced) (peripheral|) (perfusion|circulation), hypoperfusion]
  examples:
    decreased peripheral perfusion: present
    good perfusion: none
shock:
  hides: yes
  system: vessels
  phrases: [(circulatory|cardiovascular|vascular) (collapse|shock), (went into|going into|hypotensive|distributive) shock]
  examples:
    circulatory collapse: present
    like an electric shock: none
syncope:
  label: Faint or loss of consciousness
  hides: yes
  system: vessels
  phrases:
    - (syncope|syncopal|syncopy|sycope|syncopized|unconscious|unconcious|unconsciousness|unconciousness)
    - (loss of|lost|lose|loosing|loss) (consciousness|conciousness|consiousness|consciouness|conscious)
    - (pass|black) out
    - blackout
  exact: [fainted, fainting, faints, loc, (to|not|didn't) faint]
  examples:
    passed out in the hall: present
    no LOC: negated
    felt faint: none
reduced_consciousness:
  hides: yes
  phrases:
    - (unresponsive|nonresponsive|non responsive|unarousable|obtunded|semiconscious|semi conscious)
    - (not|less|barely|minimally) (responsive|responding)
    - (decreased|altered|reduced|depressed) (level of|) (consciousness|responsiveness|loc)
    - (decreased|reduced|depressed) (level of|) mental status
  examples:
    was unresponsive for a minute: present
    alert and responsive: none
collapse:
  phrases: [collapse]
  examples:
    collapsed in the car park: present
    did not collapse: negated
dizziness:
  hides: yes
  system: nerves
  phrases:
    - (dizzy|dizzyness|dizziness|lightheaded|light headed|lightheadedness|light headedness|woozy|vertigo)
    - (presyncope|presyncopal|pre syncope|pre syncopal|near syncope|near syncopal|faintness)
    - (almost|nearly|near|about to|going to|gonna|would|might|could|was going to) (faint|pass out|black out)
    - (felt|feel) like (fainting|passing out)
  exact: [faint]
  examples:
    nearly fainted: present
    denies dizziness: negated
chest_pain:
  hides: yes
  system: heart
  phrases: [angina]
  exact: [cp]
  sign: pain
  sites: [chest]
  examples:
    chest and abdominal pain: present
    no chest pain: negated
chest_discomfort:
  sign: discomfort
  sites: [chest]
  examples:
    pressure in the chest: present
    blood pressure checked: none
cardiac_arrest:
  hides: yes
  system: rhythm
  phrases:
    - (cardiac|cardiopulmonary|cardiorespiratory|cardio respiratory|cardio pulmonary|pea) arrest
    - (asystole|chest compression|code blue|defibrillate|resuscitate)
  exact: [cpr, acls, rosc, pea, vfib, v fib, coded]
  examples:
    CPR was started: present
    no cardiac arrest: negated
