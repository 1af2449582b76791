# What the reporter makes of cause. See giving.yaml.

caused:
  last: blamed
  next: caused
  phrases:
    - (induced|inducing|caused|causing|triggered|provoked|precipitated|led to|leading to|resulted in|resulting in|brought on|gave rise to)
    - (made|makes|making) (me|him|)
    - (gave|gives|giving) me (such|bad|terrible|awful|horrible|severe)
    - (is|was|as|be|were) (cause|causes) of
    - (responsible for|accounts for|account for|accounted for|explains|contributed to|contributing to|to blame for)
    - (exacerbating|exacerbated|aggravated|aggravating|produced|producing)
    - (could|may|might) (also|) have contributed to
    - (not tolerated|poorly tolerated) (because of|due to|owing to|with)
associated:
  last: blamed
  next: caused
  phrases: [associated, related, mediated]
  examples:
    He has alcohol-related pancreatitis.: alcohol concomitant
    Drowsiness from an interaction between alcohol and diazepam.: alcohol suspect
caused_by:
  last: caused
  next: blamed
  phrases:
    - (induced|caused|produced|provoked|precipitated|triggered|elicited|aggravated|exacerbated|worsened|brought on|explained|potentiated) by
    - (due|secondary|attributed|attributable|ascribed|owing|related|linked|put down) to
    - (attributed|attributes|attribute|ascribed|put) (it|this|them|event|events|reaction|symptoms) (to|down to)
    - (associated with|in association with|because of|blamed on|resulting from|resulted from|result of|consequence of|2/2|d/t)
    - (likely|probably|possibly|presumably|presumed|all) from
    - (side|adverse|toxic) (effect|effects|reaction|reactions|event|events) (of|to|from|with)
    - (reaction|reactions|hypersensitivity|anaphylaxis|toxicity|complication|complications) (to|from)
    - complication of
    - (combined|additive) (effect|effects) of
    - (toxicities|hepatotoxicity|nephrotoxicity|neurotoxicity) from
    - (complicating|relation to|in relation to)
    - rxn (to|from)
    - (drug toxicity|drug toxicities) from
    - intolerance of
  examples:
    Jaundice. She takes senna and isoniazid. It was probably due to isoniazid.: isoniazid probable, senna concomitant
    Anaemia due to bleeding. She takes senna.: senna concomitant
blames:
  next: blamed
  field: blamed
  phrases:
    - (blame|blames|blaming|suspect|suspects|suspecting|suspicion of|suspicion fell on|points to|pointed to|incriminates|implicates|implicating)
    - (said|says|thinks|think|thought|believes|believe|sure|convinced|told me|feels|felt) (that|) (it was|it is)
    - (culprit|offender|cause|causative agent|causative drug|offending agent|offending drug) (is|was)
    - (role|contribution) of
    - (ige|tests|test|testing) (was|were|) positive (to|for)
    - (said|says|thinks|think|believes|sure) (that|) it ' s
blamed:
  nearest: blamed
  alone: blamed
  phrases: [blamed, implicated, incriminated, co suspect, cosuspect]
suspected:
  nearest: blamed
  field: blamed
  alone: possible
  phrases: [suspected]
to_blame:
  last: blamed
  phrases:
    - (to blame|responsible|culprit|offender|causal|causative|at fault|did it|did this|contributed|contributing|contributory|involved|as suspect|as suspects)
    - (is|was|as|be|were|been) (most|) (likely|probable|possible|suspected|presumed|) (cause|causes|trigger|problem|reason)
    - (offending|precipitating|causative|responsible|causal) (agent|drug|factor|medication)
    - (toxicity|hepatotoxicity|nephrotoxicity|neurotoxicity|cardiotoxicity|hypersensitivity|anaphylaxis|reaction|side effects|side effect|accumulation)
    - "role: (suspect|interacting)"
    - listed as allergy
  alone: drug_related
cannot_be_excluded:
  last: blamed
  next: blamed
  alone: possible
  phrases:
    - (cannot|can't|could not|can not|couldn't) (be|) (ruled out|excluded|rule out|exclude|discounted)
  examples:
    A role of lamotrigine in the rash cannot be excluded.: lamotrigine suspect, lamotrigine possible
cleared:
  nearest: cleared
  alone: cleared
  phrases: [unrelated, exonerated, coincidental, not related, not drug related, nothing to do with, unconnected,
    (finally|ultimately|eventually|instead) (diagnosed|found to have), turned out to (be|have), (drug|medication) (cause|reaction|etiology|aetiology) (was|) (excluded|ruled out),
    (later|subsequently) (found|shown|proved|diagnosed) to (be|have),
    (turns|turned) out (it's|it was|it is|that it was|i had|i have),
    (irrelevant|not relevant|no bearing|not thought related|not a drug rxn|not drug reaction|no relationship with),
    (drug|medication) (cause|reaction|rxn) (has been|was) (discounted|dismissed|excluded|ruled out)]
  examples:
    Developed a rash on Keflex and senna. Senna was considered unrelated.: Senna unrelated, Senna concomitant, Keflex suspect
ruled_out:
  nearest: cleared
  phrases: [ruled out, excluded, rule out, unrelated to, not related to, independent of,
    misdiagnosed (with|as)]
unlikely:
  nearest: cleared
  alone: unlikely
  phrases: [unlikely, doubtful, improbable, unlikely to be (related|due) to]
tolerated:
  nearest: tolerated
  alone: harmless
  phrases:
    - (tolerated|tolerates|tolerating|tolerate|uneventful|uneventfully)
    - (without|with no|w/o|no) (further|) (problem|problems|trouble|issue|issues|incident|harm|difficulty|ill effects)
overdose:
  nearest: overdose
  alone: overdose
  phrases: [overdose, overdosed, overdoses, overdosage, overdosing, od, poisoning, intoxication, recreationally, in error, by mistake,
    too much, too many, excessive, excess, supratherapeutic, (toxic|massive) (level|levels|dose|doses), abuse, misuse,
    (whole|entire|full) (bottle|pack|packet|box) of, (handful|dozens) of, (twenty|thirty|forty|fifty|sixty|hundred) (tablets|pills|capsules), (self harm|suicide) attempt,
    (days'|weeks'|month's|months'|days|weeks|month) supply of,
    (double|twice|triple) (prescribed|usual|recommended|intended) dose,
    (every|each) couple of hours]
  examples:
    She took 30 tablets of paracetamol. ALT was 4500. Acetylcysteine was started.: paracetamol suspect, Acetylcysteine treatment
    Took an overdose of doxylamine. Drowsiness and vomiting.: doxylamine suspect
interacting:
  nearest: interacting
  alone: several
  phrases: [interaction, interactions, interacting, interaction between, interact, interacts, interacted, mixing, combo, combination,
    (combined|additive) toxicity, taken together, on top of]
  examples:
    Myalgia from an interaction between simvastatin and clarithromycin. Both were stopped, and it resolved.: simvastatin positive dechallenge, clarithromycin positive dechallenge
drug_related:
  alone: drug_related
  phrases:
    - (drug|medication|medicine|treatment|vaccine|therapy) (induced|related|associated)
    - (adverse|toxic|unwanted) (drug|) (event|events|effect|effects|reaction|reactions|experience)
    - (drug|medication|infusion|allergic|idiosyncratic) (reaction|reactions|eruption|toxicity|fever|rash)
    - (adr|adrs|iatrogenic|pharmacovigilance|spontaneous report|spontaneous case|yellow card)
    - poorly tolerated
    - poor tolerance
    - (tolerance|tolerability) was (poor|marked by)
    - pharmacodermy
    - (was|were) marked by grade
    - grade (<number>|i|ii|iii|iv) (toxicity|toxicities)
  field: reaction
harmless:
  alone: harmless
  phrases:
    - (no|without|denies) (significant|serious|other|further|major|obvious|) (side effects|side effect|adverse effects|adverse effect|adverse events|adverse event)
    - (no|without|denies) (significant|serious|other|further|major|obvious|) (adverse reaction|adverse reactions|adverse drug events|adverse drug reaction|reaction)
    - (near miss|did not reach|product quality complaint)
    - none of which (caused|prompted|produced|had) (any|) (adverse|side) effects
    - "(harm|patient harmed|injury): (none|no|nil)"
    - no (adr|adrs|harm) (identified|noted|occurred|resulted)
assessed:
  alone: causality
  phrases: [causality, causal relationship, causal association, relationship, relatedness, naranjo, rucam, who umc, imputability]
certain:
  role: is
  alone: certain
  phrases: [certain, certainly, definite, definitely, undoubtedly]
probable:
  role: is
  alone: probable
  phrases: [probable, probably, likely, likeliest, presumably, presumed]
possible:
  role: is
  alone: possible
  phrases: [possible, possibly, plausible, perhaps, maybe, potentially, (may|might|could) (be|have|have been)]
generality:
  alone: generality
  phrases:
    - (known|well known|recognized|recognised|reported|shown) to (cause|induce|produce|occur|trigger)
    - (can|may|might) (cause|induce|produce|occur|lead to|result in|develop)
    - (should be aware|should be considered|should be monitored|in literature)
    - (review|reviewed|reviews|studies|literature|clinicians|physicians|risk of|risks|incidence|profile)
    - (is|are) (well|) (known|documented|described|recognized|recognised|established|common|uncommon|effective|safe|useful|used|widely used|commonly used|frequently used)
    - (has|have) been (reported|described|associated with|shown|used|implicated)
    - (patients|individuals|those) (who are|at risk|at high risk)
    - (is|are) (rare|common|uncommon|frequent|serious|recognized|recognised|major|important|potential|significant) (but|and|) (serious|important|) (complication|complications|cause|causes|side effect|side effects|adverse effect|adverse effects)
    - (commonly|frequently|usually|rarely|often|generally|typically|increasingly|widely|occasionally|sometimes)
    - (mechanism|mechanisms|pathogenesis|pathophysiology|prevalence|article|paper|discuss|discusses|discussed|emphasize|emphasizes|highlight|highlights|awareness|suggest that|suggests that|recommend|in general)
of_many:
  role: but
  alone: generality
  phrases: [patients, can, may]
  examples:
    Patients may have nausea with chemotherapy.: nausea no reaction
    Statins can cause myopathy.: Statins none
