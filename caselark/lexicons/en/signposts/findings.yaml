# How a finding began and ended. See giving.yaml.

arose:
  nearest: new
  phrases:
    - (develop|develops|developed|developing|development of|devel|experience|experiences|experienced|experiencing|exp)
    - (presented|presents|presenting|admitted|readmitted|hospitalised|hospitalized|attended|woke|woke up|came in|came down|brought in|ended up|emerged) (with|w/|for)
    - (suffered|complained of|complains of|complaining of|c/o|noticed|broke out in|went into|complicated by|onset of|occurrence of|appearance of|emergence of)
    - (admitted|readmitted|hospitalised|hospitalized|referred) (to hospital|to our hospital|to emergency department|) (because of|due to|for evaluation of)
    - (admitted|readmitted|presented|brought|referred) to (our|) (hospital|emergency department|emergency room|clinic|department|ed|er|icu) (with|for)
    - (born|delivered) with
appeared:
  last: new
  phrases: [appeared, occurred, ensued, arose, emerged, set in, supervened, erupted]
noted:
  nearest: noted
  phrases: [showed, shows, showing, revealed, revealing, demonstrated, disclosed, confirmed, found, noted, observed, seen, detected,
    reported, reports, report, describe, describes, described, exhibited, became, case of, cases of]
diagnosed:
  nearest: diagnosis
  phrases: [diagnosed, diagnosis, dx, dx'd, consistent with, compatible with, suggestive of]
  field: diagnosis
after:
  last: followed
  phrases: [after, following, post, during, since, s/p, subsequent to, upon, while, whilst, when]
history:
  next: history
  field: history
  phrases:
    - (history|hx|h/o|pmh|pmhx|background|comorbidities|comorbidity|risk factors)
    - (medical|past medical|past|relevant|relevant medical) (history|hx|conditions)
    - (known|underlying|pre existing|preexisting|suffers from|suffering from|affected by|concurrent conditions)
  examples:
    "Medical history: gout, acne\nReaction: rash\nDrug: Keflex": gout no reaction, rash reaction, Keflex suspect
patient_with:
  next: history
  phrases:
    - (patient|patients|pt|child|children|infant|man|men|woman|women|boy|girl|male|female|lady|gentleman|adult|adolescent|recipient|old|yo) (with|w/)
eased:
  nearest: eased
  alone: eased
  phrases:
    - (improve|improves|improved|improving|improvement|recovering|resolving|settling|easing|eased|fading|healing|subsiding|regressing|regressed|regression|receded|ameliorated|amelioration)
    - (better|responded|stabilised|stabilized|lifted|lessened|diminished|abating|on mend|normalising|normalizing|downtrending|trending down|came down)
    - (approaching|near|nearly|almost|towards|toward) (normal|baseline)
    - (led to|leading to|resulted in|resulting in|followed by|produced) (complete|full|rapid|prompt|gradual|marked|significant|partial|clinical|dramatic|) (resolution|improvement|recovery|disappearance|remission|stabilization|regression|normalization|relief|control|response)
    - (benefited|benefit)
    - (helped|helps) lot
    - (strength|function|appetite|vision|hearing|sight|sensation|count|counts|cells|hair) (returned|came back|grew back|has grown back)
    - (decreased|declined|dropped|fell|diminished|closed|stopped) (rapidly|gradually|promptly|markedly|) (when|once|after|on|upon|following) (stopping|withdrawal|discontinuation|discontinuing|cessation)
    - (in|into|complete|achieved) remission
    - (clinical|marked|gradual) response
    - (trended|drifted) down
    - began to (fall|decline|decrease|regress)
    - started to (fall|decline|decrease|regress)
    - (rewarmed|regained|reverted|reversion)
    - (skin|nails|weight|voice|memory|power|taste|smell|energy|sleep) (returned|came back|grew back|has grown back|has returned|had returned)
    - (count|counts|platelets|neutrophils|leukocytes|hemoglobin|haemoglobin|sodium) (rose|increased|climbed|picked up)
    - (enzymes|transaminases|creatinine|bilirubin|lfts|ck|inr|qtc) (fell|decreased|declined|dropped|shortened)
    - (decreased|declined|dropped|fell|diminished|shortened) (rapidly|gradually|promptly|markedly|steadily|progressively)
    - (enzymes|transaminases|creatinine|bilirubin|ck) halved
    - (reduction|decrease|shrinkage|decline) (of|in) (lesions|lesion|symptoms|severity|frequency|intensity|swelling)
    - (alleviated|alleviation|defervesced|defervescence|shrank|waned|relief of symptoms|symptomatic relief)
    - became (tolerable|milder|less)
    - (effective|successful) in (controlling|relieving|reducing|alleviating|treating|resolving)
    - (weaned from|weaned off) (ventilator|ventilation|oxygen|dialysis|vasopressors)
    - partial (relief|remission)
    - (turning|turned) corner
    - (mended|mending|perked up|picking up|letting up|let up|calmed down|calming down|died down|dying down|went down|going down|drying up|clearing|clearing up)
    - (bounced|bouncing) back
    - (value|values|level|levels|tests|alt|ast|alp|potassium|lipase|eosinophils|lactate|temperature) (fell|decreased|declined|dropped|came down|have fallen|had fallen|are falling|were falling)
    - (fell|fallen|decreased|improved) to grade
    - (lessening|easing off|abatement|relief)
  examples:
    Tremor due to Reglan. It was discontinued without any lessening of the tremor.: Reglan negative dechallenge
resolved:
  nearest: resolved
  alone: resolved
  phrases:
    - (resolve|resolves|resolved|resolution|recover|recovers|recovered|recovery|settled|subsided|subside|abated|abate|remitted|faded|healed|cleared|cleared up)
    - (disappear|disappears|disappeared|disappearance|vanished|gone|went away|go away|goes away|gone away|wore off|reversal|restoration|restored)
    - (normalised|normalized|normalise|normalize|normalisation|normalization|normal again|fine again|well again|myself again|felt fine|got well|get well|symptom free|symptoms free)
    - (back|returned|return|returning|reverted|fell|fallen|declined) (almost|nearly|) to (normal|baseline|usual|previous|pretreatment|reference range|within normal)
    - (normal|nl|wnl|baseline|well|fine|ok|asymptomatic) (by|within|after|in <number>|at <number>)
    - (no|without) further (bleeding|events|episodes|attacks|seizures|symptoms)
    - (was|were) back to (normal|baseline)
    - (right|normal) again in
    - (re epithelialised|re epithelialized|reepithelialization|extubated)
    - (returned|return|back|reverted) to (pre treatment|premorbid|pre drug|former)
    - uneventful recovery
    - (no more|no new) (episodes|attacks|events|bleeding|seizures)
    - (count|counts|platelets|neutrophils|function|levels) (are|is|were|was|) back
    - (back|returned) to (my|his|her|) (old|usual|normal) self
    - (fine|well|ok|okay|clear|normal) (ever|) since
  examples:
    After taking ibuprofen her headache resolved.: ibuprofen concomitant, headache no reaction
well:
  role: plain
  alone: well
  phrases: [normal, wnl, nl, fine, well, ok, okay, clear, asymptomatic, afebrile, awake,
    discharged (home|well), (good|stable|excellent) (condition|health|outcome), (favourable|favorable) (outcome|evolution|course), no (longer|further), free of, doing well, negative again,
    survived, (was|were) discharged, (without|no) sequelae, uneventful course,
    no (complaints|symptoms|residual symptoms), no new (lesions|symptoms), (left|discharged from) hospital, (good|full) health]
stayed_away:
  alone: stayed_away
  phrases:
    - (haven't|hasn't|has not|have not|never) had (it|one|another|problem|problems|attack|episode) (since|again|once|)
    - (haven't|hasn't|has not|have not) had since
    - (none|nothing) since
    - (neither|none) (symptom|symptoms|event|events|) (has|have|) (recurred|returned)
reversible:
  label: It arose and then eased, so it is not what the product relieved
  nearest: [new, eased]
  alone: eased
  phrases: [reversible]
  examples:
    Reversible valproate hepatotoxicity.: valproate suspect
persisted:
  nearest: persisted
  alone: persisted
  phrases:
    - (persist|persists|persisted|persisting|persistence|unresolved|irreversible|no better|no change|still rising|still has|still have|still there|still present)
    - (progressed|worsened|deteriorated|got worse|getting worse|kept rising|continued to rise|continued to worsen|continued to progress|continued to deteriorate)
    - (failed|failing) to (improve|resolve|recover)
    - (remained|remains) (unchanged|elevated|dependent|dialysis dependent)
    - (remained|remains) (impaired|abnormal|blind|deaf|paralysed|paralyzed)
    - (did not|has not|have not|never) (reverse|reversed|regress|regressed)
    - (was|were|is) left with
    - permanent (sequelae|damage|deficit|deficits|disability)
    - (symptoms|lesions|deficits|deficit|signs) (remained|remain|continued)
    - (was|were) unchanged (at|after)
    - (none|nothing) (of it|of them|of this|of these|) (has|have|had|) (improved|changed|resolved|gone|gone away|got better|gotten better|eased)
    - (is|are|be|considered|considers condition) permanent
    - still (suffer|suffering|suffers|get|gets|getting|having|can't|cannot)
  examples:
    Insomnia from Propecia. I quit it and none of it has improved.: Propecia negative dechallenge
died:
  alone: died
  phrases: [died, dies, passed away, expired, fatal, deceased, succumbed, death]
returned:
  nearest: returned
  alone: returned
  phrases:
    - (recur|recurs|recurred|recurrence|reappear|reappeared|reappears|reappearance|relapse|relapsed|reoccurred|re occurred|redeveloped|flared|returned|return)
    - (came|come|comes|was|were) (straight|right|) back
    - (same thing happened|same reaction|same symptoms|similar reaction|similar episode|similar symptoms)
    - (second|another|new|further) (episode|attack|flare|bout)
    - (rose|increased|lengthened|fell|dropped|worsened) again
    - (reproduced|reproducing|recrudescence|recurring|re emerged|reemerged|resurfaced)
    - (developed|appeared|occurred|emerged) again
    - (climbed|climbing|went up|shot up|rising|worse|elevated|raised|flared up|started up|began) again
    - (rose|increased|fell|dropped|appeared) once more
again:
  role: plain
  last: [returned, restarted]
  phrases: [again]
