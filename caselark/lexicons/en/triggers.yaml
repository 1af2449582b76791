# The words that join a drug to a disease. They match exactly, and articles are passed over.
# A pair scores its trigger's `strength`, less a little for each word between the two,
# and is flagged from 0.5.

causes:
  label: The drug comes first
  role: causes
  strength: 0.95
  phrases:
    - (induced|induces|induce|inducing|associated|related|mediated|evoked|provoked|precipitated|triggered)
    - (cause|causes|caused|causing|provoke|provokes|precipitate|trigger|triggers|elicit|elicited|elicits)
    - (produce|produces|produced|producing|led to|leads to|lead to|leading to|gave rise to)
    - (result|results|resulted|resulting) in
    - (responsible for|cause of|causes of|complicated by|implicated in|blamed for|to blame for)
    - (stopped|discontinued|withdrawn|held|withheld|suspended|reduced|discontinuation|withdrawal) (because of|due to|owing to|for|after)
    - (side|adverse) (effects|events|reactions) (were|was|are|include|included|including|such as)
    - (gave|gives) (him|me|them|patient)
    - (increase|increases|increased|increasing|higher|raises|elevated) (risk|incidence) (of|for)
    - risk factor for
  examples:
    warfarin-induced bleeding: reaction
    amoxicillin and ibuprofen caused a rash and itching: reaction
    metformin was stopped because of diarrhea: reaction
    lisinopril did not cause the cough: denied
    history of penicillin-induced urticaria: historical
    warned that codeine can cause constipation: hypothetical
    takes warfarin, has gout: none
worsens:
  role: causes
  strength: 0.65
  phrases:
    - (worsen|worsened|worsens|aggravate|aggravated|aggravates|exacerbate|exacerbated|exacerbates|potentiated|potentiates)
  examples:
    propranolol worsened her asthma: reaction
caused_by:
  label: The disease comes first
  role: caused_by
  strength: 0.95
  phrases:
    - (induced|caused|produced|provoked|precipitated|triggered|evoked|elicited|aggravated|exacerbated|worsened|brought on) (by|with)
    - (due|secondary|attributed|attributable|ascribed|owing|related) to
    - (because of|blamed on|resulting from|resulted from|result of|consequence of|complicating|2/2|d/t)
    - (resolved|improved|disappeared|subsided|cleared|recovered|reversed|reversible|regressed) (completely|rapidly|promptly|) (after|on|upon|with|following|when|once) (stopping|discontinuing|withdrawing|withdrawal|discontinuation|cessation)
  examples:
    hepatitis caused by isoniazid: reaction
    hyperkalemia, probably due to spironolactone: reaction
    the rash resolved after stopping allopurinol: reaction
    the rash was not due to allopurinol: denied
    no bleeding due to warfarin: negated
from:
  role: caused_by
  strength: 0.6
  phrases: [from, by]
  examples:
    nausea from codeine: reaction
linked:
  label: Either may come first
  role: linked
  strength: 0.85
  phrases:
    - (associated|association|linked|correlated|connection|relationship) (with|to)
  examples:
    clozapine was associated with neutropenia: reaction
    neutropenia associated with clozapine: reaction
after:
  role: after
  strength: 0.8
  phrases:
    - (after|following|post|during|since|s/p|subsequent to|in course of|in setting of)
    - (after|following|since) (being|was|he was|she was|patient was) (given|treated with|started on|put on|prescribed)
    - (after|following|since|on|upon|of) (starting|beginning|initiating|initiation of|start of|taking|receiving|rechallenge)
    - (while|when|whilst) (on|maintained on|taking|receiving|using|being treated with|treated with)
    - (patient|patients|child|children|infant|infants|man|men|woman|women|subjects|recipients|rats|mice|animals) (who|who were|who was|being|) (treated with|receiving|received|taking|given|using|on|undergoing|exposed to)
  examples:
    fever and vomiting two days after starting lamotrigine: reaction
    after the first dose of ceftriaxone, generalised urticaria: reaction
    thrombocytopenia in a patient receiving heparin: reaction
    fever before ceftriaxone: none
arises:
  label: The disease is new
  role: event
  strength: 0.8
  phrases:
    - (develop|develops|developed|developing|development of|experience|experiences|experienced|experiencing)
    - (presented|presents|presenting|admitted|returned|woke|woke up|came in) with
    - (appeared|occurred|occur|occurs|occurring|ensued|emerged|recurred|arose|onset of|occurrence of)
    - (suffered|complained of|complains of|noticed|broke out in|went into|became|followed by|exhibited)
  examples:
    took naproxen and developed a duodenal ulcer: reaction
    Started carbamazepine. Ten days later she developed a rash.: reaction
    She developed a rash. Started prednisone.: none
shows:
  role: event
  strength: 0.62
  phrases: [had, showed, observed, noted, seen, reported, felt]
  examples:
    got the flu shot and had a fever: reaction
harm:
  label: Words that blame a drug by themselves
  role: harm
  strength: 0.85
  phrases:
    - (allergy|allergies|allergic|hypersensitivity|hypersensitive|intolerance|intolerant|anaphylaxis|reaction|reactions)
    - (toxicity|toxicities|poisoning|intoxication|overdose|complication|complications)
    - (hepatotoxicity|nephrotoxicity|cardiotoxicity|neurotoxicity|ototoxicity)
    - (side|adverse|toxic|unwanted) (effect|effects|event|events)
  examples:
    became allergic to penicillin: reaction
    digoxin toxicity: reaction
withdrawn:
  role: ended
  strength: 0.6
  phrases: [stopped, discontinued, withdrawn, withheld, held, suspended]
  examples:
    amoxicillin was discontinued and the rash resolved: reaction
    stopped enalapril because of a cough: reaction
    took ibuprofen because of a headache: treatment
treats:
  role: treats
  phrases:
    - (for|against|to treat|to control|to relieve|to manage|treats)
    - (treatment|management|prevention|prophylaxis|control|relief|therapy) (of|for)
    - (prevent|prevents|prevented|preventing|protect|protects|protected|protective|relieve|relieves|relieved)
    - (reduce|reduces|reduced|reducing|decreased|attenuate|attenuates|attenuated|ameliorate|ameliorates|ameliorated|alleviated)
    - (improve|improves|improved|reverse|reverses|reversed|inhibit|inhibits|inhibited|blocked|abolished|suppressed|antagonized|controlled|cured|helped)
    - (given|prescribed|started|administered|taken|used) (because of|due to)
  examples:
    amoxicillin for pneumonia: treatment
    ondansetron relieved the nausea: treatment
treated_by:
  role: treated_by
  phrases:
    - (treated|managed|controlled|relieved|prevented|reversed|attenuated|reduced|inhibited|blocked|abolished|antagonized|ameliorated) (successfully|) (with|by)
    - (resolved|improved|subsided|recovered|cleared|settled) (with|after|on|following) (taking|starting|receiving|)
    - (responded|responding|responsive|refractory|resistant|unresponsive) to
    - (requiring|required|needed|needing|necessitating|given|gave|received|took|prescribed|started|started on|put on|despite)
  examples:
    anaphylaxis was treated with epinephrine: treatment
    developed hives and was given Benadryl: treatment
    the fever resolved after paracetamol: treatment
on:
  role: on
  strength: 0.7
  phrases: [on, taking, takes, receiving, using, under]
  examples:
    developed a cough on enalapril: reaction
    hypertension, on enalapril: treatment
with:
  role: with
  strength: 0.6
  phrases: [with]
  examples:
    angioedema with ramipril: reaction
background:
  label: What the patient had anyway
  role: patient
  phrases:
    - (patient|patients|child|children|infant|man|men|woman|women|boy|girl|male|female|those) with
    - (in|history of|suffering from|who has|who had)
  examples:
    took prednisone, a woman with lupus: none
of:
  role: at
  phrases: [of, to]
contrast:
  role: but
  phrases:
    - (but|however|whereas|while|although|except|unlike|before|prior to|until|so|instead of|rather than|than|versus|vs)
    - (compared|comparison) (to|with)
    - (switched|changed) to
denial:
  role: not
  phrases: [unrelated to, unlikely, failed to, independent of]
  examples:
    the headache was unrelated to aspirin: denied
plain_words:
  label: Phrases that hold a trigger and are none
  role: ignore
  phrases:
    - for (<number>|one|two|three|four|five|six|several|few|many|past|last|about|over) (days|day|weeks|week|months|month|years|year|)
    - (therapy|treatment) for <number> (days|weeks|months|years)
    - (therapy|treatment|pretreatment|injection|infusion|combination|combined|together|monotherapy|chemotherapy|vaccination) with
    - (not only|by mouth|for first time)
not_names:
  label: Names that make no pair
  role: no_name
