# Whether a product was stopped, kept or given again. See giving.yaml.

stopped:
  nearest: [stopped]
  alone: stopped
  phrases:
    - (discontinue|discontinued|discontinues|discontinuing|discontinuation|discontinuance|d/c|d/c'd|d/cd|d/ced|dc'd|dcd|dced)
    - (withdraw|withdrew|withdrawn|withdrawing|withdrawal|withhold|withheld|withholding|held|on hold|suspended|suspending|suspension of)
    - (interrupt|interrupted|interrupting|interruption|paused|pausing|omitted|omitting|skipped|halted|terminated|termination|abandoned|cessation|ceasing|stopping|quit|quitting|gave up)
    - (took|taken|take|taking) (me|him|them|patient|pt|) off
    - (came|come|coming|went|got|getting|weaned|tapered|been|months|weeks|days) off
    - (dose|dosage|doses) (was|were|) (reduced|lowered|decreased|halved|cut|reduction|reductions|tapered|adjusted|modified)
    - (reduce|reducing|reduced|reduction|lowering|lowered|decreasing|decreased|decrease|halving|cut|cutting|tapering) (in|of|) (dose|dosage|doses)
    - (cut|cutting) (it|) (back|down|in half)
    - (halved|tapered|no longer takes|no longer taking|out of system)
    - (change|changing|switch|switching) (of|in|) (medication|therapy|treatment|drug|drugs)
    - (threw|thrown) (it|them|bottle|rest|) (away|out)
    - (cut|lowered) to <number>
    - no more (will be|was) given
    - (not|never) taken (again|after|since)
    - (stopped|discontinued|withdrawn) (due to|because of|for|owing to) (disease|tumor|tumour|) (progression|inefficacy|lack of efficacy|cost|pregnancy)
    - (drug|treatment) holiday
    - (avoidance|elimination|discontinuing) of
    - (reduction|decrease) (in|of) (dose|dosage) of
    - (infusion|drip|gtt|pump|pca) (off|turned off)
    - (not|never) (rechallenged|restarted|resumed|reintroduced|readministered|given again)
    - (after|on|upon|following|with) dechallenge
    - (drug|drugs|medication|medications|medicine|agent|treatment|therapy) (was|were) (replaced|removed|changed|switched|modified)
    - (changed|switched|replaced|removed) (drug|drugs|medication|medications|medicine|treatment|therapy)
    - (advised|told|instructed) to avoid (drug|medication|medicine|it)
    - (after|since|following) last dose of
    - dose (omission|modification|interruption|delay|adjustment)
    - (been|is|now|am|stayed|staying|kept) off (it|them|drug|medication|medicine)
    - (dropped|ditched|dumped|binned|chucked|tossed) (it|them)
    - (i|we) (dropped|ditched|binned)
    - (dropped|stepped|brought) (me|him|dose|) (back|down) to <number>
    - (after|since|from|of) last dose
    - (patch|patches|implant|device|ring|coil|iud) (was|were|) (removed|taken out|taken off)
  examples:
    Neuropathy, grade 2. Oxaliplatin was stopped.: Oxaliplatin suspect, Neuropathy reaction
    The cough resolved after lisinopril was stopped.: lisinopril suspect, lisinopril positive dechallenge
    All drugs were withdrawn. Quetiapine was started, and caused a rash, which resolved.: Quetiapine no dechallenge
    Cough from ramipril, which was stopped. It was restarted, and the cough recurred.: ramipril positive dechallenge
    Cough from ramipril. Dialysis was stopped. The cough resolved.: ramipril no dechallenge
    Ramipril caused a cough and was stopped. She was given losartan.: losartan concomitant
    Cough from ramipril, which was not discontinued. The cough resolved.: ramipril no dechallenge
    Twitching after BuSpar. I dropped the BuSpar and it cleared.: BuSpar positive dechallenge
ceased:
  nearest: [stopped, resolved]
  alone: stopped
  phrases: [stop, stops, stopped, ceased]
  examples:
    Rash after Keflex. The antibiotic was stopped, but the rash persisted.: Keflex negative dechallenge
    Rash after Keflex. He stopped smoking, and the rash resolved.: Keflex no dechallenge
stopped_for:
  last: [stopped, blamed]
  next: caused
  alone: stopped
  phrases:
    - (stopped|discontinued|withdrawn|held|withheld|suspended|interrupted|reduced|discontinuation|withdrawal) (because of|due to|owing to|secondary to)
forced_stopping:
  last: caused
  next: [stopped, blamed]
  alone: stopped
  phrases:
    - (requiring|required|necessitating|necessitated|leading to|led to|prompting|prompted|forcing|forced) (discontinuation|withdrawal|cessation|interruption|dose reduction) (of|)
lowered:
  nearest: [stopped, eased]
  phrases: [reduced, lowered, removed, removal]
off:
  nearest: stopped
  phrases: ["off"]
replaced:
  last: stopped
  next: substitute
  alone: stopped
  phrases:
    - (replaced|substituted|exchanged|swapped) (by|with|for)
    - (switched|switching|switch|changed|changing|change|swapped|converted|conversion|transitioned|moved) (me|him|over|) to
    - (drug|drugs|medication|medications|medicine|agent|treatment|therapy) (was|were) (replaced|changed|switched|modified) (to|by|with)
    - (changed|switched|replaced) (drug|drugs|medication|medications|medicine|treatment|therapy) (to|by|with)
  examples:
    Cough on ramipril, which was replaced by losartan. The cough settled.: ramipril positive dechallenge, losartan concomitant
replacing:
  next: stopped
  alone: stopped
  phrases: [(switched|switching|changed|changing|conversion) from, instead of, in place of, replacing, replacement of, substitution of]
instead:
  nearest: substitute
  phrases: [instead, substituted, thereafter, as alternative, now (using|taking|on|uses|takes)]
continued:
  nearest: [continued, persisted]
  field: continued
  phrases: [continue, continues, continued, continuing, cont'd, cont., ongoing, unchanged]
kept:
  nearest: continued
  phrases:
    - (maintained|carried on|carry on|carrying on|left on|kept on|kept taking|remains on|remained on|remain on|stayed on|stay on|not changed|same dose|uninterrupted)
    - still (take|takes|taking|on|use|uses|using|receiving)
    - (taken|given|used|continued) throughout
    - (unable|not able|too ill) to stop
    - (finished|completed) (full|whole|) course
  examples:
    Developed a rash on Keflex and metformin. Metformin was maintained.: Keflex suspect, metformin concomitant
    Rash after Keflex, which was stopped. Hyoscine was taken throughout.: Hyoscine concomitant
restarted:
  nearest: restarted
  alone: restarted
  phrases:
    - (restart|restarted|restarting|resume|resumed|resuming|resumption|recommenced|reinitiated|reinitiation|reinstated|reinstituted|reinstitution)
    - (reintroduce|reintroduced|reintroducing|reintroduction|rechallenge|rechallenged|rechallenging|readministered|readministration|reexposure|reexposed|retried|retreatment)
    - re (started|start|introduced|introduction|challenge|challenged|administered|administration|exposure|exposed|initiated|initiation|instituted|treatment)
    - (took|take|taking|taken|tried|try|trying|started|given|gave|used|received|administered) (it|them|drug|) again
    - (went|go|going|put|started) (me|him|) back on
    - (took|tried|had|given) another (dose|shot|tablet|pill|injection|one)
    - (next|subsequent|further|repeat|test) (dose|doses|infusion|infusions|cycles|course|exposure)
    - (oral|drug|graded) (challenge|provocation)
    - (been|was|am|is) back on
    - tried one more (dose|time|shot)
    - (received|given|took) again
    - (prescribed|injected|infused|applied|introduced) again
    - (used|took|received|given|ingested|tried) another
    - (for|) second time
    - (completed|received) (remaining|subsequent|further) (cycles|courses|doses|infusions) (after|with) (desensitization|desensitisation|premedication)
    - (added|put|brought) back
    - (took|take|taking|tried|gave|given) (it|them) (once more|one more time)
    - (gave|give) it another (go|try|chance)
  examples:
    The cough resolved after lisinopril was stopped and returned when it was restarted.: lisinopril positive rechallenge
    Rash after Keflex. She received Keflex again, and the rash recurred.: Keflex positive rechallenge
    Rash after Keflex, which was stopped. She took Keflex by mistake, and the rash recurred.: Keflex positive rechallenge
    Rash after Keflex. It was restarted without recurrence.: Keflex negative rechallenge
    Rash after Keflex. If it is restarted, the rash will return.: Keflex no rechallenge
eased_on_stopping:
  alone: positive_dechallenge
  phrases:
    - (positive dechallenge|positive de challenge|dechallenge positive|dechallenge was positive|dechallenge +)
    - "(dechallenge|de challenge) (result|outcome|): (positive|pos|yes|+)"
    - (abated|abate|subside|stop|go away) (after|on|when) (use|drug|product|medicine|) (stopped|stopping|withdrawal|withdrawn|discontinuation)
    - (reaction|event|problem) (stopped|stop) (after|when|on) (drug|product|medicine|) (was|) (stopped|stopping)
  examples:
    "Suspect drug: Keflex\nReaction: rash\nAbated after stopping? Yes": Keflex positive dechallenge
    "Suspect drug: Keflex\nReaction: rash\nAbated after stopping? No": Keflex negative dechallenge
    "Suspect drug: Keflex\nReaction: rash\nAbated after stopping? Unknown": Keflex no dechallenge
unchanged_on_stopping:
  alone: negative_dechallenge
  phrases:
    - (negative dechallenge|negative de challenge|dechallenge negative|dechallenge was negative)
    - "(dechallenge|de challenge) (result|outcome|): (negative|neg)"
back_on_restarting:
  alone: positive_rechallenge
  phrases:
    - (positive rechallenge|positive re challenge|rechallenge positive|rechallenge was positive|rechallenge +)
    - "(rechallenge|re challenge) (result|outcome|): (positive|pos|+)"
    - (after|with|following) (each|every) (administration|dose|infusion|injection|cycle|course|exposure)
    - (each|every) time (i|he|she|they) (took|take|takes|used|use|received|restarted|tried)
    - (recurred|reappeared|returned|relapsed) (on|upon|after|with|following) (rechallenge|re challenge|reexposure|re exposure|reintroduction|readministration)
    - on (two|three|four|five|several|repeated|<number>) (separate|different|consecutive|successive) occasions
    - (very same thing|same thing) happened again
quiet_on_restarting:
  alone: negative_rechallenge
  phrases:
    - (negative rechallenge|negative re challenge|rechallenge negative|rechallenge was negative)
    - "(rechallenge|re challenge) (result|outcome|): (negative|neg)"
    - successfully (rechallenged|re challenged|restarted|reintroduced|resumed)
