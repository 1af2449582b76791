no:
  role: no
  phrases: [no, without, w/o, w/out, wo, neither, nil, zero, sans, with out]
  examples:
    no fever, chills or cough: cough negated
    no fever, hives on both arms: urticaria present
    dose no. 2: none
not:
  role: not
  phrases:
    - (not|never|nor did)
    - (did|does|do|has|had|have) (not|never)
    - (didn't|doesn't|don't|hasn't|hadn't|haven't|wasn't|weren't|isn't|aren't)
  examples:
    she didn?t vomit: vomiting negated
    not only hives: none
unticked:
  label: An empty box of a form
  role: unticked
  phrases: ["[ ]", "[ _ ]", ( ), ( _ ), ☐, (___|____|_____)]
  examples:
    "[ ] hives [x] fever": urticaria negated, fever present
    "hives [ ] fever [x]": urticaria negated, fever present
    "hives [x] fever [x]": none
ticked_no:
  label: A pair of boxes, of which No is ticked
  role: absent
  phrases:
    - "(yes|y) [ ] (no|n) [ (x|+) ]"
    - "(no|n) [ (x|+) ] (yes|y) [ ]"
    - "[ ] (yes|y) [ (x|+) ] (no|n)"
    - "[ (x|+) ] (no|n) [ ] (yes|y)"
    - (yes|y) ( ) (no|n) ( (x|+) )
    - (no|n) ( (x|+) ) (yes|y) ( )
    - ( ) (yes|y) ( (x|+) ) (no|n)
    - ( (x|+) ) (no|n) ( ) (yes|y)
    - (yes ☐ no ☒|☐ yes ☒ no|no ☒ yes ☐|☒ no ☐ yes)
    - (yes|y) (__|___|____) (no|n) (_|__|) x (_|__|)
  examples:
    "Seizure: Yes [ ] No [x]": seizure negated
    "Seizure: Yes [x] No [ ]": none
ticked_yes:
  label: A pair of boxes, of which Yes is ticked
  role: but
  phrases:
    - "(yes|y) [ (x|+) ] (no|n) [ ]"
    - "(no|n) [ ] (yes|y) [ (x|+) ]"
    - "[ (x|+) ] (yes|y) [ ] (no|n)"
    - "[ ] (no|n) [ (x|+) ] (yes|y)"
    - (yes|y) ( (x|+) ) (no|n) ( )
    - (no|n) ( ) (yes|y) ( (x|+) )
    - ( (x|+) ) (yes|y) ( ) (no|n)
    - ( ) (no|n) ( (x|+) ) (yes|y)
    - (yes ☒ no ☐|☒ yes ☐ no|no ☐ yes ☒|☐ no ☒ yes)
    - (yes|y) (_|__|) x (_|__|) (no|n) (__|___|____)
    - (no|n) (__|___|____) (yes|y) (_|__|) x (_|__|)
  examples:
    "Seizure: No [ ] Yes [x] Hives: No [ ] Yes [x]": seizure present, urticaria present
    "Seizure: No [x] Yes [ ]": none
choices:
  label: The answers that a form offers
  role: filler
  phrases: [(yes / no|y / n|yes or no), ( (yes / no|y / n|yes or no) ), "[ (yes / no|y / n) ]", "(answer|response|ans):"]
  examples:
    "Hives (Y/N): N": urticaria negated
    "Hives: yes": none
until:
  role: until
  phrases: [(up|noted|reported|seen|observed|at all|) (until|till|til), (before|prior to) (today|now|yesterday),
    before this (episode|shot|vaccine|vaccination|injection|booster),
    in life before this, before (then|that day|that night)]
  examples:
    no fever until the third day: fever present
    no fever since the third day: none
denies:
  role: denies
  phrases:
    - (deny|denying|denial of)
    - (did not|didn't) (need|have) to (use|give|take)
    - (denies|denied|deny) (ever|ever having|ever had)
    - (did not|didn't) become
    - (negative|neg|neg.|-ve) for
    - (were|are) (all|both|) negative for
    - (no|without|w/o) (evidence|signs|sign|symptoms|s/s|s/sx|sx|complaints|complaint|c/o|reports|report|indication|episodes) of
    - (no|without) signs (or|and|/) symptoms of
    - no (findings|evidence|signs) (to suggest|suggestive of|suggesting|for)
    - (absence of|free of|free from)
    - (not|never) (accompanied by|associated with|suggestive of|indicative of)
    - (no|without|low) (concern|suspicion) (for|of)
    - (did not|does not|didn't|doesn't) (look like|appear to be|appear|seem to be|seem)
    - (failed to reveal|failed to show)
    - at no (time|point) (did|was|were)
    - at no (time|point) (showed|had|developed|displayed|exhibited) (signs of|symptoms of|)
    - unlikely (that|) (he|she|patient) (has|had)
  examples:
    negative for fever and cough: cough negated
    positive for cough: none
    the tests were negative for myocarditis: myocarditis negated
denied:
  role: denied
  phrases: [denies, denied, (-)]
  examples:
    denied nausea but vomited: nausea negated, vomiting present
    reported nausea: none
absent:
  role: absent
  phrases:
    - (absent|none|negative|neg|n|free|unlikely)
    - "(:|?|=) (false|unchecked|not checked|not ticked)"
    - (not|never|wasn't) (present|seen|noted|observed|found|detected|heard|appreciated|evident|identified|suspected)
    - (did not|didn't|never) (occur|happen)
    - (is|was|was then|was later|has been|had been) denied
    - denied by
    - (nope|nah)
    - "? not at all"
    - ( (unchecked|not checked|unticked|not ticked) )
    - (patient|pt|he|she) (answered|replied|responded) no
  examples:
    stridor was not heard: stridor negated
    stridor was heard: none
all_absent:
  role: all_absent
  phrases:
    - (were|are|have been) (all|both|) (denied|absent|negative|ruled out|excluded)
    - (were|are) (not|never) (present|seen|noted|observed|found|detected|reported)
    - "(:|-|) (all|both) (denied|absent|negative)"
  examples:
    nausea and vomiting were denied: nausea negated
    nausea and vomiting were reported: none
present:
  role: present
  phrases: [yes, present, positive for, "[x]", (x), "[ + ]", (_|__|___|____) x (_|__|___|____), noted, observed, persistent]
  examples:
    tachycardia present, stridor absent: tachycardia present
    stridor absent: none
plus:
  role: plus
  phrases: [+, (+)]
  examples:
    +nausea, -vomiting: nausea present, vomiting negated
    nausea and vomiting: none
false_negation:
  label: Words that look like a denial and are none
  role: but
  phrases:
    - (no|without|w/o|little) (significant|much|real|further|) (relief|improvement|change|changes|resolution|decrease|reduction|effect|response|help)
    - (no|without) (doubt|question|warning|delay|hesitation|incident|success)
    - (no|without) (appetite|energy|strength|sleep|pulse|idea)
    - (not|never|didn't|did not|does not|do not|has not|had not|have not|hasn't|hadn't) (stop|stopped|relieve|help|improve|improved|resolve|resolved|recover|recovered|respond|control|go away|gone away|subside|subsided)
    - (could not|couldn't|can't|cannot|would not|wouldn't|won't|unable to) (stop|quit|control|keep from)
    - (not only|not just|no longer|non stop|nonstop|non serious|no matter|no one|not long|no sooner|not to mention|whether or not)
    - (not|never|hardly|barely|rarely) (a|one|a single|) (day|night|moment|hour) (has gone by|goes by|went by|has passed|passes|passed|) without
    - not that (he|she|i|patient|pt|there) (wasn't|isn't|didn't|doesn't|was not|did not|was no|is no|had no)
    - (no|denies|without) (other|known|) (cause|causes|reason|explanation|etiology|trigger|triggers) (of|for)
    - until discharge
    - (hardly|rarely|seldom|scarcely) (been|ever|) (without|free of|free from)
    - (failed|failure|fails) to (prevent|protect against)
    - (did not|didn't) (prevent|protect against)
    - (can't|cannot|couldn't|wouldn't|wrong to|untrue to) say (that|) (i|he|she|there) (had|have|has|was|is) (no|not)
    - (not|is not|isn't) true that (i|he|she|there) (had|have|has|was|is) (no|not)
    - "(systemic|site):"
    - no (further|additional|other|) (information|info|details|data|documentation)
    - not (seen|observed|witnessed) by
    - (no|denies|denied|without) (known|) (drug|food|) allergies
    - not (yet|) (recovered|resolved|relieved)
    - (can't|cannot|couldn't|wouldn't|won't) (say|claim|pretend) (that|) (i|he|she|there) (didn't|did not|don't|do not|doesn't|wasn't|was not)
    - (could not|couldn't|cannot|can't|won't|would not|wouldn't|no) (deny|denying)
    - (wasn't|was not|hasn't been|has not been|isn't|haven't had|have not had|hasn't had|has not had) (one|single|) (day|night|moment|hour) without
  examples:
    no relief of the hives: urticaria present
    no hives: none
    he could not deny having chest pain: chest_pain present
number_sign:
  role: ignore
  phrases: [(dose|lot|batch|case|report|reference|ref|id) no., no. <number>, n <number>]
  examples:
    lot no. 44 hives: urticaria present
    no hives: none
