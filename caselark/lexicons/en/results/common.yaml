# What a test showed, in words. A result with a status gives it to every finding of the test.

raised:
  phrases:
    - (elevate|elevation|elavated|elevted|elev|increase|incr|raised|rapid|accelerate|prolonged|delayed|lengthened)
    - (uptrend|climb|skyrocket)
  exact:
    - (high|higher|hi|rose|rising|rise|fast|faster|racing|spiked|jumped|bump|bumped|inc|leak)
    - (went|shot|was|were|going|trended|trending) up
    - (went|shot) (through roof|sky high|off charts)
    - (came|come|comes) back (very|) (high|elevated|raised)
    - (up trending|up trended|as high as|off charts|through roof)
    - above (normal|normal range|reference range|upper limit of normal)
    - (two|three|four|five|2|3|4|5) (to|or|-) (three|four|five|six|ten) times (normal|upper limit of normal)
    - still (high|elevated|raised|rising)
    - (h)
    - (hh)
  examples:
    troponin was elevated: troponin_raised present
    troponin I 0.03 (H): troponin_raised present
    raised BNP and troponin: troponin_raised present
    troponin was normal but then rose: troponin_raised present
    creatinine rose by 0.6 mg/dL: raised_creatinine present, creatinine none
    troponin came back elevated: troponin_raised present
    troponin was drawn: none
lowered:
  phrases: [decrease, decr, reduce, drop, plummet, diminished, slow, decline]
  exact:
    - (low|lowered|fell|fall in|falling|depressed|bottomed out|crashed|unobtainable|undetectable|as low as)
    - (went|going) down
    - declined (from|to) <number>
    - (came|come|comes) back (very|) low
    - still low
    - below (normal|normal range|reference range)
  examples:
    a drop in platelets: thrombocytopenia present
    platelets 250 Hgb low: thrombocytopenia negated
    platelets fell by 40 to 110: platelets 110
    LVEF has declined from 60% to 35%: ventricular_dysfunction present
    platelets were counted: none
settling:
  label: On its way back to normal
  exact: [downtrending, downtrended, down trending, (trending|trended) (down|downward), normalized, normalised, normalization]
  examples:
    troponin is trending down: troponin_raised present
    troponin is normal: none
abnormal:
  phrases: [abnormal, abnormality, not normal, deranged]
  exact: [positive, pos, abn, abnl, +ve, (came|come|comes) back (abnormal|positive)]
  roles: [plus]
  examples:
    the D-dimer was positive: d_dimer_raised present
    the D-dimer came back positive: d_dimer_raised present
    ECG showed no abnormalities: ecg_abnormal negated
    CBC + troponin: none, troponin_raised none
normal:
  status: negated
  overrules: yes
  phrases: [unremarkable, (within|in) (normal limits|normal range|range|reference range)]
  exact: [normal, wnl, nl, nml, nrml, reassuring, (came|come|comes) back (normal|negative|clear)]
  roles: [absent, all_absent, denied]
  examples:
    ECG, CBC, troponin and BMP all within normal limits: troponin_raised negated, ecg_abnormal negated
    troponin 5 (normal): troponin_raised negated
    troponin came back normal: troponin_raised negated
    an ECG was done: none
steady:
  label: Steady or satisfactory, which a value may still contradict
  status: negated
  exact: [stable, fine, ok, okay, good]
  examples:
    BP stable: hypotension negated
    platelets stable at 20: thrombocytopenia present
    BP taken: none
ordered:
  status: hypothetical
  exact: [ordered, pending, requested, scheduled, planned, awaiting, awaited, in process,
    (to be|will be) (done|performed|obtained)]
  examples:
    troponin and ECG ordered: troponin_raised hypothetical
    troponin was high: none
