# Words that settle a diagnosis, or take one back.

rules_out:
  role: denies
  rules_out: yes
  phrases:
    - (ruled out for|rules out|ruling against|disproved|disproves|refuted)
    - (not|never) (consistent with|considered|thought to be|felt to be|believed to be)
    - (did not|didn't|does not|do not|don't) (think|believe) (that|) (it|this|he|she|patient) (was|is|had|is having)
    - (determined|concluded|decided|confirmed|agreed|turned out) (that|) (it|this|he|she|patient) (was not|wasn't|is not|did not have|didn't have|does not have)
    - (turned out|proved|found|determined|shown) (not to|to not) (be|have)
    - (did not|does not|doesn't|didn't) (support|confirm) (diagnosis of|)
    - not support (diagnosis of|)
    - (did not|does not) meet (criteria|definition) (for|of)
    - (unlikely|doubt) (that|) (it|this) (is|was)
    - unlikely to (be|represent)
    - (were|was) able to (rule out|exclude)
    - (rather than|instead of|as opposed to)
    - no longer (suspect|suspects|considering|thought to be|felt to be)
    - (excluded|dismissed|discounted|rejected|retracted|withdrew|abandoned|dropped|discarded|disproved|ruled out) (this|that|) (diagnosis|possibility) of
    - (ruled|rules) against
    - (not|to not) be having
  examples:
    Possible seizure. The notes disproved a seizure: seizure withdrawn
    Possible seizure. No further seizures: none
    the neurologist dismissed the diagnosis of GBS: guillain_barre negated
ruled_out:
  role: denied
  rules_out: yes
  phrases:
    - (later|subsequently|eventually|ultimately|since|now|effectively|definitively|formally|) (ruled out|excluded)
    - r/o'd
  examples:
    Diagnosed with GBS. The EMG ruled out GBS: guillain_barre withdrawn
    Diagnosed with encephalitis. They ruled out herpetic encephalitis: encephalitis standing
    Admitted to rule out GBS: none
was_ruled_out:
  role: absent
  rules_out: yes
  phrases:
    - (is|was|has been|had been|has since been|has now been|could be|can be) (then|later|also|thus|therefore|subsequently|eventually|ultimately|finally|effectively|definitively|definitely|formally|essentially|quickly|safely|confidently|) (ruled out|excluded)
    - (ruled out|excluded) by
    - (is|was) no longer (suspected|considered|thought likely)
    - (is|was) (later|then|) (disproved|disproven|refuted|discarded)
    - (is|was|has been) (later|then|subsequently|eventually|) (discounted|laid to rest|put to rest|not borne out)
  examples:
    Suspected anaphylaxis. Anaphylaxis was later ruled out: anaphylaxis withdrawn
    Myocarditis was ruled out at first. The MRI then showed myocarditis: myocarditis standing
    Myocarditis was not ruled out: none
taken_back:
  label: Words that take back the finding named last
  role: withdrawn
  phrases:
    - (this|that|it|which) (was|has been|has since been|is) (later|then|subsequently|eventually|ultimately|quickly|effectively|now|) (ruled out|excluded|disproved|disproven|dismissed|refuted)
    - (and|but) (was|was later|was then|was subsequently|later|then|subsequently) (ruled out|excluded|dismissed)
    - (ruled|rules) (it|this|that) out
    - (was|) (considered|suspected|entertained) (but|and|and then) (ruled out|excluded|dismissed|rejected)
    - (did not|didn't) bear (it|this|that) out
    - (it|this|that|which) was not (borne out|case)
    - (showed|found|revealed|there was) (none|no such thing|nothing of kind)
    - (turned out to be|proved to be|it was|this was) false alarm
    - (excluded|disproved) (it|this)
    - "(,|-) (later|subsequently|since|now) (ruled out|excluded)"
    - ( ruled out )
    - (this|that|it) (turned out|proved) (not to be|to not be) (case|so)
    - (excluded|dismissed|discounted|rejected|ruled out) (this|that) (possibility|idea|suspicion)
    - (ruled|rules) against it
    - which (further|later|) (tests|testing|workup|imaging) (disproved|refuted|excluded|ruled out)
    - (later|subsequently|eventually|ultimately) (discounted|dismissed|disproved|disproven|refuted|rejected) by
    - (this|that|it|which|suspicion|diagnosis) (proved|turned out) (to be|) (wrong|false|incorrect|unfounded|mistaken)
    - (diagnosis|suspicion) (no longer stands|did not hold|did not hold up|was not upheld|was not borne out|was set aside|was unfounded)
    - (negative for|no evidence of|no sign of|no signs of|no trace of) it
    - (showed|said|confirmed|found|concluded|turned out) (that|) (i|he|she) (did not|didn't|does not|do not) have it
    - (doctor|doctors|neurologist|cardiologist|allergist|specialist|surgeon|neurology|cardiology) (later|then|has|have|has since|) (excluded it|discounted it|ruled it out|ruled this out|ruled that out)
    - (this|it) (had|has) (since|now|) been (ruled out|excluded)
    - (it|this|that|which) was (later|then|soon|) discounted
  examples:
    Thought to be anaphylaxis, but this was ruled out: anaphylaxis withdrawn
    Possible myocarditis. The MRI was normal and it was ruled out: myocarditis withdrawn
    Possible myocarditis. They looked for pneumonia, but it was ruled out: myocarditis standing
    Possible myocarditis. They looked for flerb, but it was ruled out: myocarditis standing
    It cannot be ruled out: none
    Possible GBS, but tests showed no sign of it.: guillain_barre withdrawn
    Thought to be encephalitis, but this proved wrong.: encephalitis withdrawn
revised:
  label: Words that take back the diagnosis named last
  role: revised
  phrases:
    - (diagnosis|dx) (was|has been|is|) (later|then|subsequently|eventually|) (changed|revised|corrected|amended) to
    - (changed|revised|corrected|amended) (diagnosis|dx) to
    - (diagnosis|dx|suspicion) (was|has been|is) (later|then|subsequently|eventually|) (dropped|abandoned|withdrawn|retracted|rejected|overturned|ruled out|excluded|discarded|disproved|dismissed|wrong|incorrect)
    - (withdrew|retracted|dropped|abandoned) (this|that|) diagnosis
    - (rediagnosed|re diagnosed|reclassified) (as|with)
    - (ruled|rules) (this|that|) diagnosis out
    - (excluded|dismissed|discounted|rejected|discarded|disproved|ruled out) (this|that|) diagnosis
    - (diagnosis|dx|event term) (was|has been) (later|then|subsequently|) (updated|altered|switched) to
    - event term (was|has been) (changed|amended|corrected) to
  examples:
    Diagnosed with GBS. In May the diagnosis was changed to CIDP: guillain_barre withdrawn, cidp final
    Diagnosed with myocarditis. The diagnosis was changed to myopericarditis: myocarditis standing
    The dressing was changed: none
proved:
  label: Words that put another diagnosis in the place of one
  role: proved
  phrases:
    - (it|this|that|which|) (later|eventually|ultimately|) (turned out|turns out|proved|proves) to be
    - (it|this|that|which) (turned out|turns out) (it was|to have been)
    - (concluded|determined|decided|showed|established) (that|) (it|this) was
    - (it|this|that|which) was (actually|really|in fact|later found to be|later shown to be)
    - (it|this|that|which) (is|was) in reality
    - (it|this|that|which) ended up being
  examples:
    GBS that proved to be myelitis: guillain_barre withdrawn
    Chest pain that proved to be myocarditis: chest_pain standing, myocarditis final
    Possible myocarditis, which turned out to be right: myocarditis standing
    Her foot turned out: none
mistaken:
  label: Words before a diagnosis that was wrong
  role: mistaken
  phrases:
    - (misdiagnosed|mislabelled|mislabeled|misread|miscoded) (as|with|as having)
    - (wrongly|incorrectly|mistakenly|erroneously) (diagnosed|reported|labelled|labeled|coded) (as|with)
    - (mistaken for|misdiagnosis of)
    - (diagnosis|dx) (was|has been|) (later|then|subsequently|) (changed|revised|corrected|amended) from
    - (event|event term|term) (was|has been) (changed|revised|corrected|amended|updated) from
    - (diagnosis|dx) (was|has been) updated from
  examples:
    The diagnosis was changed from GBS to CIDP: guillain_barre withdrawn, cidp final
    Myocarditis was misdiagnosed as reflux: myocarditis standing
    Diagnosed with myocarditis: none
final:
  role: final
  phrases:
    - "(final|discharge|dc|d/c|definitive|confirmed|ultimate|revised|corrected) (diagnosis|diagnoses|dx|impression) (: 1.|1.|)"
    - (diagnosis|diagnoses|dx) (at|on) discharge
    - (finally|ultimately|eventually|in end) (diagnosed|dx'd) (with|as)
    - (symptoms|episode|presentation) (was|were) (ultimately|eventually|finally|later|) (attributed to|put down to|explained by)
    - instead (diagnosed|found to have) (with|as|)
    - (correct|actual|real|true) (diagnosis|dx)
    - (discharged|discharged home|sent home|went home) with (diagnosis|dx) of
    - (final|discharge) (assessment|verdict|conclusion)
    - (in end|ultimately) (it|this) was
    - (doctor|doctors|team|they|neurology|cardiology) settled on
    - (doctor|doctors|team|they|neurology|cardiology|neurologist|cardiologist) (concluded|decided on)
    - settled (it|) as
    - (final|closing) word
    - (in end|ultimately) (it|this) (proved|turned out) to be
    - (answer|verdict|culprit) (was|turned out to be)
    - and settled on
  examples:
    "Possible encephalitis. Final diagnosis: migraine": encephalitis withdrawn, migraine final
    "Encephalitis. Final diagnosis: pneumonia": encephalitis standing
    "Possible myocarditis. Discharge diagnosis: chest pain": myocarditis standing
    "Possible seizure. Final diagnosis: otitis": seizure standing
    "Seizure vs syncope. Final diagnosis: syncope": seizure withdrawn
    The diagnosis is not known: none
    Seizure vs syncope. Neurology concluded syncope.: seizure withdrawn
differential:
  role: unsure
  phrases:
    - (differentials|ddx|diff dx|differential diagnosis|differential diagnoses|differential dx|differential considerations) (includes|included|include|including|of|)
    - "differential (includes|included|was|is|:)"
    - (differential|ddx|differential diagnosis) (includes|included) but (is|was) not limited to
    - "(possibilities|considerations) (at this point|at this time|) (include|included|are|were|:)"
    - (torn|undecided|deciding|to decide|to distinguish|to differentiate) between
    - (diagnoses|possibilities) (considered|entertained) (included|include|were|are)
    - (d/d|d/dx|d.d.)
    - differential (at this point|at this time|at present|here|) (is|was|remains) (broad|wide) (and includes|and included|including|)
    - (we|they|doctors|team|doctor) (considered|are weighing|were weighing|weighed|debated|were debating)
    - (diagnoses|possibilities|conditions|causes) (under consideration|being considered|to consider|to be considered|to exclude|to rule out|to be excluded) (include|included|are|were|)
    - (candidate|competing|alternative) diagnoses (include|included|are|were|)
    - list of (possibilities|differentials) (includes|included|is|was)
    - (among|one of) (diagnoses|possibilities) (being|) (considered|entertained) (is|was|are|were)
    - "(rule outs|r/os):"
    - (could|might) (this|it) be
  examples:
    Differential includes reflux, myocarditis and pneumonia: myocarditis uncertain
    "DDx: myocarditis, pneumonia. Diagnosed with pneumonia": myocarditis withdrawn
    "DDx: myocarditis, pericarditis. Treated for pericarditis": myocarditis standing
    A different rash: none
    the doctors are weighing GBS against myelitis: guillain_barre uncertain
versus:
  role: versus
  phrases: [versus, vs, vs., v/s]
  examples:
    seizure vs syncope: seizure uncertain, syncope uncertain
    seizure and syncope: none
ruled:
  label: The first half of a verb that a finding may part
  role: ruled
  rules_out: yes
  phrases: [ruled]
  examples:
    they ruled myocarditis out: myocarditis negated
    myocarditis was confirmed: none
out:
  label: The second half of that verb
  role: out
  phrases: [out]
  examples:
    they ruled a seizure out: seizure negated
    it was ruled a seizure: none
it_was_not:
  label: At the end of a sentence, these take back what was suspected
  role: not
  rules_out: yes
  phrases: [(showed|proved|revealed|thankfully|luckily|fortunately) (that|) it (was not|wasn't)]
  examples:
    Possible GBS, but tests showed it was not.: guillain_barre withdrawn
    Possible GBS, but thankfully it was not severe.: guillain_barre standing
    Possible GBS, but it was not painful.: none
