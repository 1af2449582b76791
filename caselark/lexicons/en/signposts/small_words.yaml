# The small words around the signposts. They say nothing themselves.

is:
  role: is
  phrases: [is, was, were, are, am, be, been, being, has, have, had, having, "'m", "'ve", felt, thought, considered, deemed, judged,
    believed, regarded, assessed, rated, seemed, seems, appears, remained, remains, had to, to be,
    included, includes, include, comprised, comprises, consisted of, consists of, called, named, as follows,
    (has|have|had) since been,
    (was|were) then]
at:
  role: at
  phrases: [of, with, w/, in, at, by, from, into, as, via, per, over, x, up, out]
to:
  role: for
  phrases: [to]
not_an_indication:
  role: at
  phrases:
    - for (<number>|one|two|three|four|five|six|seven|eight|nine|ten|several|few|many|past|last|about|over|approximately|almost|nearly) (days|day|weeks|week|months|month|hours|)
    - for (days|weeks|week|months|month|while|now|good|first time|total)
who:
  role: who
  phrases: [which, who]
plus:
  role: and
  phrases: ["+", together with, in combination with, combined with, followed by, and then]
clause:
  label: Words that end a list
  role: but
  phrases: [but, however, although, though, whereas, because, before, prior to, until, till, so, then, therefore, except, unless, than,
    whether, where, whose, what, why, how, once, later, within, between, versus, vs, i, he, she, we, they, you, patient, pt]
  endings: [ed]
will:
  role: if
  phrases: [will, would, should, if, in case, must, shall, "'ll", going to]
"yes":
  role: "yes"
  phrases: ["yes", "[x] yes", (x) yes, + yes]
"no":
  role: "no"
  phrases: [none, "[x] no", (x) no, + no]
not_known:
  role: unknown
  phrases: [unknown, unk, n/a, not (applicable|done|known|performed|attempted|reported|stated|provided), (doesn't|does not) apply]
the_drug:
  label: A product that is not named
  role: product
  phrases: [it, them, agent, agents, dose, doses, dosage, dosing, infusion, infusions, injection, injections, tablet, pill, pills,
    capsule, capsules, patch, patches, cream, gel, drops, supplement, supplements, supplementation, course, regimen, administration, shot, jab, drip, gtt,
    preparation, remedy, intake, consumption, booster]
both:
  role: product
  alone: several
  phrases: [both, all three, (the|these|those) two, two together, either (drug|one|agent)]
amounts:
  role: unit
  phrases: [mg, g, gm, gram, grams, mcg, ug, microgram, micrograms, milligrams, units, unit, iu, miu, ml, cc, meq, kg, m2, puffs]
how_often:
  role: frequency
  phrases:
    - (daily|nightly|weekly|monthly|hourly|qd|bid|tid|qid|bd|tds|qds|qhs|nocte|mane|qam|at night|at bedtime|b.i.d.|t.i.d.|q.i.d.|q.d.)
    - (once|twice|three times|four times|<number> times) (daily|day|weekly|week|monthly|month|per day|per week)
    - (per|every|each|/) (day|d|week|wk|month|hour|h|hr|min|morning|night|evening|other day|other week)
    - every (<number>|two|three|four|six|eight|twelve) (hours|h|days|weeks|months)
    - q <number> (h|hr|hrs|w|weeks)
adverbs:
  role: filler
  phrases:
    - (subsequently|immediately|promptly|rapidly|quickly|gradually|slowly|eventually|finally|permanently|temporarily|fully|partially|spontaneously|recently|soon|shortly|ever|just|already|now|yet|thus|highly|most|strongly|successfully|currently|later on|straight away)
    - (iv|im|po|sc|sq|intravenous|intravenously|intramuscular|intramuscularly|subcutaneously|orally|by mouth|topical|high dose|low dose|did|does|do|me|him)
    - "[ ] (yes|no)"
    - ¬ (yes|no)
    - (s)
no_signposts:
  label: Phrases that hold a signpost and are none
  role: plain
  phrases:
    - (stop|stopped|stopping|quit) (breathing|smoking|drinking|crying|eating|talking|working|responding|by|at)
    - no other (drug|drugs|product|products|medication|medications|medicine|medicines|cause|causes)
    - (returned|return|came back) (to|home|positive|negative|for|from)
    - (day|days|hour|hours|week|weeks) (history|hx)
    - (history of present illness|not only|on examination|on exam|on admission|on arrival|on day|as well|death certificate|recovery room)
    - did not respond
    - came off in
    - off label
    - (fails|failed) to
    - chain reaction
    - (transitioned|moved) to (hospice|palliative|ward|icu)
    - (rate|level|levels) (halved|doubled)
    - (mg|g|mcg|ug|meq|units|iu|ml|cc) / (dl|l|ml|min|mmol)
    - (laboratory|imaging|case|conduction) studies
    - (good|excellent) response to
    - may <number>
    - <number> may
    - in may
    - held breath
    - chest compressions
    - (d/c|dc|dcd|d/cd) (to|) home
    - records (received and|) reviewed
    - (normalised|normalized) ratio
    - stop codon
    - (upper|lower) limit of normal
    - normal (range|level|value|values)
    - (well|poorly) (known|documented|defined|demarcated|differentiated|controlled)
    - (clear|cleared) (for|to)
    - (smoking|alcohol|tobacco) cessation
    - (dialysis|hemodialysis|haemodialysis|ventilation|oxygen|surgery|operation|procedure|resuscitation|cpr|breastfeeding) (treatment|support|) (was|were|) (stopped|discontinued|withdrawn|abandoned|terminated)
    - clear (cell|cells|cytoplasm|fluid|evidence|cause)
    - (resulted in|resulting in|led to|leading to|induced|produced) (decrease|reduction) in (size|tumor|tumour|volume)
    - (resulted in|resulting in|led to|leading to|induced|produced) (tumor|tumour) (shrinkage|regression|response)
