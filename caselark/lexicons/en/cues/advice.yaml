if:
  role: if
  phrases: [if, in case (of|), in event (of|that), unless, should (he|she|patient|pt|they|you|there|i), should]
  examples:
    call if wheezing develops: wheeze hypothetical
    felt as if she would faint: none
hearsay:
  label: Words before what is said to befall others
  role: if
  phrases:
    - (saw|seen|heard|read|said|reported) (on|in) (news|tv|television|radio|internet|facebook|social media|paper|newspaper) (that|about|)
    - (read|saw|heard) online (that|about|)
    - (read|heard) (that|of|about|) (people|others|other people|men|women|young men|kids|children|teens|teenagers|someone|somebody)
    - (people|they|everyone|some people) (say|says|claim) (that|) (it|vaccine|shot) (causes|gives you|can cause)
    - (told|heard|said|says) (that|) people (get|got|are getting|develop|have had)
    - (news|media) (reports|stories|coverage) (of|about|that)
    - (hear|heard|read) (that|) (it|vaccine|this vaccine|shot) (causes|can cause|is linked to|has been linked to)
    - (talk|rumors|rumours|stories|posts|articles) (online|on internet|on social media|in news|going around) (about|of|that)
    - (rumor|rumour) has it (that|)
    - according to (article|news|internet|tv|facebook|newspaper|media) (,|)
    - (article|news|newspaper|podcast|video|documentary) (said|says|claimed|claims|reported) (that|)
  examples:
    I saw on the news that young men are getting myocarditis: myocarditis hypothetical
    I heard that I had a seizure: none
    there is a lot of talk online about myocarditis: myocarditis hypothetical
prevented:
  role: prevented
  phrases: [prophylaxis, ppx, prevention]
  examples:
    takes it for seizure prophylaxis: seizure hypothetical
    hives, migraine prophylaxis: urticaria present
    a seizure: none
told_to:
  label: What the patient is told to do, which is not a sign that persists
  role: event
  phrases: [(instructed|advised|told) to continue]
  examples:
    reviewed signs of anaphylaxis and told to continue Benadryl: anaphylaxis hypothetical
    call if the hives continue: none
warning:
  role: warning
  phrases:
    - (watch|watching|watched|look|monitor|monitored|monitoring|observe|observed|check|checked|screen|screened) (out|closely|patient|pt|him|) for
    - (monitor|monitoring|check) (lfts|labs|levels|counts|liver function|renal function) (weekly|monthly|regularly|closely|) for
    - (observed|monitored|watched) (for|) <number> (minutes|min|mins|hours) for
    - (risk|risks|chance|danger|fear) (of|for)
    - (scared|afraid|frightened|terrified|fearful) of
    - (scared|afraid|frightened|terrified|fearful|worried|nervous|anxious|concerned) (of|about) (getting|having|developing|catching|going into)
    - (precaution against|to guard against|to protect against|protection against|protects against|prophylaxis of)
    - (asked|asks|asking|inquired|enquired|questions|read|reading|heard|hearing) (about|of) (reports of|cases of|stories of|risk of)
    - (read|reading|heard|googled) (about|of|up on)
    - (to prevent|to avoid|prevention of|prophylaxis for|prophylaxis against|precautions for|precaution for)
    - (return|call|come back|rtc|seek care) for
    - (handout|leaflet|pamphlet|information sheet|fact sheet|brochure|counseling|counselling|instructions|precautions) (on|about|regarding)
    - call (911|office|doctor|us) (for|with) (signs|symptoms|s/s|s/sx|signs or symptoms|signs and symptoms)
    - (informed|told|reminded) (of|about) (signs|symptoms|s/s|s/sx|warning signs|signs and symptoms|possibility|risk|risks)
    - there (have been|are) (reports|cases|stories) of
    - (told|advised|instructed|reminded|warned|encouraged|instructions|advice) (patient|pt|) to (seek|get) (immediate|emergency|urgent|) (medical|) (attention|care|help) for
    - (should|must|please) (seek|get) (immediate|emergency|urgent|) (medical|) (attention|care|help) for
    - (be alert|be on lookout|keep eye out|to look out) for
    - (assessed|reassessed) (again|once again|) for
    - (warned|warning|warnings|counseled|counselled|educated|education|instructed|cautioned|advised|teaching) (about|of|on|regarding|for)
    - (warned|warning|warnings|counseled|counselled|educated|instructed|cautioned) that
    - (handout|leaflet|insert|label|pamphlet|sheet|vis|website|brochure) (lists|listed|mentions|mentioned|says|said|warns|states|describes)
    - (can|may|might|could|known to) (cause|experience|develop|include|lead to|get)
    - (common|possible|potential|known|expected) side effects (include|are|such as|like)
    - (told to|to) expect
    - (reviewed|discussed|explained|taught|went over) (signs|s/s|s/sx|symptoms|warning signs|signs and symptoms|signs/symptoms)
    - (which|that) causes
    - (reviewed|discussed|explained|covered) (risks|side effects|precautions|possibility) (,|) (of|including|such as)
    - (consent|consent form|information sheet|fact sheet) (lists|listed|mentions|mentioned|warns|covers|covered)
    - how to (recognize|recognise|spot|handle|manage)
    - (will|going to|about to) (have|develop|get|go into|cause)
    - (afraid|scared|concerned|worried|feared|thought|felt like|whether) (that|) (i|he|she|pt|patient|child|baby|it) would (have|develop|get|go into|cause)
    - (afraid|fearful|scared) that
    - (told|advised|instructed) to (go|come|return) to (er|ed|emergency room|hospital|clinic) (for|with) (signs|symptoms|signs and symptoms) of
    - seek (help|care|treatment|medical attention|medical care) (immediately|at once|right away|promptly) for
    - (told|advised|instructed|reminded) to (promptly report|immediately report|notify us of|let us know of|be aware of|beware of)
    - please call (911|office|doctor|us|clinic) (for|with)
    - "(return|er|ed|strict return) precautions (given|discussed|reviewed|provided|include|included) (for|:)"
    - "return precautions:"
    - (given|gave|provided|handed|received) (written|printed) (information|info|advice|materials) (on|about|regarding)
    - (was|were) (given|handed) (information|info|advice|literature) (on|about|regarding)
    - (taught|shown|told|explained|showed) (how to treat|how to respond to)
    - (taught|shown) what
    - (reviewed|discussed|explained|taught) (signs|s/s|s/sx) and risks of
    - (told|informed|reassured|explained|counseled|counselled) (that|) (it|vaccine|shot) (rarely|sometimes|occasionally) causes
    - (has|have) seen (several|many|other|some|few|lots of) cases of
  examples:
    told to watch for fever: fever hypothetical
    advised to seek medical care for hives: urticaria hypothetical
    instructed to return for fever: fever hypothetical
    mom was afraid he would have a seizure: seizure hypothetical
    at night he would have seizures: none
    she advised that her arm was swollen: none
    treated for fever: none
    told to go to the ER for signs of hives or wheezing: wheeze hypothetical
sought_care:
  label: Care that was sought or given, and is no advice
  role: event
  phrases:
    - (had|needed|decided|forced|went|came|clinic|er|ed|hospital|doctor|office|room) to (return|come back|call|seek care) for
    - (did not|didn't|never) (return|come back|call|seek care) for
    - (sick|911|ems|emergency|ambulance|initiated|placed|made|received) call for
    - (observed|monitored|watched) (patient|pt|him|) for <number>
  examples:
    went to the clinic to seek care for hives: urticaria present
    she did not seek care for the hives: urticaria present
    had to return for wheezing: wheeze present
    observed for 30 mins. BP 80/50: hypotension present
    observed for 30 minutes for hives: none
unused:
  label: Prescribed, carried or at hand, but not given
  role: unused
  phrases:
    - (prescribed|prescribe|prescription|script|rx for|prescription for|script for|refill|refilled|dispensed)
    - (told|advised|instructed|taught|how) to use
    - to call 911 and use
    - (thought about|considered|almost|nearly) (using|giving|used)
    - (not|didn't|doesn't) (wish|want) (to receive|to use|to take|)
    - (carry|carries|carried|carrying|keeps|keep|owns)
    - (discharged|sent|d/c|dc'd|d/c'd|released) (home|to home|) with
    - (on hand|at hand|available|ready|on standby|drawn up|prepared|offered|refused|declined|withheld|prn|as needed|just in case|for home|to go home|for future|in reserve|to hold|held|if needed|if necessary|if i needed|if i need|if she needs|if he needs|to take home|to carry|to keep|training|teaching)
    - not (given|administered|needed|required|used|necessary|indicated)
    - "(protocol|standing order|standing orders) (:|is to|says to) (give|administer|use)"
  examples:
    sent home with an EpiPen: epinephrine hypothetical
    sent home with hives: urticaria present
    used her EpiPen: none
    "Protocol: give epinephrine for low pressure": epinephrine hypothetical
may_occur:
  role: may_occur
  phrases:
    - (may|can|might|could) (occur|happen|follow)
    - were (reviewed|discussed|explained) (with|to) (patient|pt|parent|parents|mother|mom|family|client)
    - (possible|known|common|potential|rare|expected) side (effect|effects)
    - (first aid|management|warning signs|precautions|education) (was|were|) (explained|reviewed|discussed|taught)
    - (has|have) been (reported|described|seen|linked) (with|to) (this|these) (vaccine|vaccines|product|drug)
  examples:
    fever may occur: fever hypothetical
    fever occurred: none
persists:
  role: persists
  phrases:
    - (worsen|worsens|worsened|persist|persists|persisted|continue|continues|continued|recur|recurs|return|returns|returned)
    - (get|gets|got|become|becomes|became) worse
    - (come|comes|came) back
    - recover from
    - (was|were) (patient|pt|you|he|she) (hospitalized|admitted|treated|seen) (for|because of|due to)
    - (like this|like that|like these|this bad|so bad|this severe)
  examples:
    return if the hives get worse: urticaria present
    call if hives appear: none
false_condition:
  role: is
  phrases: [as if, as though, even if, if i (remember|recall), should be noted,
    should (add|know|report|mention|note|say|be concerned|be worried)]
  examples:
    I thought I should report my seizure: seizure present
    as if my throat was closing: throat_tightness present
    call if it swells: none
