history:
  role: history
  phrases:
    - (history|hx|hx.|h/o|pmh|pmhx|psh|phx) (of|includes|included|include|including|reported as|)
    - (history|hx|pmh) (is|was|) (significant|notable|positive|remarkable) for
    - (pre existing|preexisting|comorbid)
    - used to (get|have)
    - (comorbidities|past medical)
    - (concurrent|ongoing|underlying|chronic|coexisting|pre existing|preexisting|comorbid|known) (medical|) (condition|conditions|illnesses) (of|includes|included|include|including|were|are|was|)
    - (concurrent|ongoing|current|other|) (illness|illnesses|conditions) at time of vaccination
    - (current|historical) (medical|) (condition|conditions) (included|include|includes)
    - (with|has) (known|longstanding|long standing|remote) (history|hx|h/o) (of|)
    - "problem list:"
    - (background of|known case of|k/c/o)
    - (comorbidities|co morbidities) (of|includes|included|include|including|were|are)
    - (bee stings|bees|wasp stings|shellfish|shrimp|peanuts|nuts|eggs|latex|cats|strawberries) (give|gives|cause|causes) (him|me|patient|)
    - (usually|always|normally|typically) (gets|has|develops|would)
    - "(active|ongoing|chronic|known) (problems|diagnoses) (:|include|included|are)"
    - "(other|background|baseline|existing|prior|previous) (medical|) (conditions|diagnoses) (:|include|included)"
    - (living|lives) with (after effects of|aftereffects of|longstanding)
    - (followed|managed) by (neurology|cardiology|neurologist|cardiologist) for (longstanding|chronic|known)
    - (carries|keeps) (epipen|epi pen|autoinjector|auto injector) for
    - which gives (him|me|)
  examples:
    h/o hives: urticaria historical
    h/o asthma, hives 10 minutes after the shot: urticaria present
    two day history of fever: none
    "Active problems: epilepsy, asthma": asthma historical
past:
  role: past
  phrases:
    - (years|year|yrs|yr) (ago|earlier|before|prior)
    - (months|month) ago
    - (in past|last year|as child|as infant|as baby|as teenager|as kid|in childhood|in infancy|last time|since birth|since childhood)
    - (previous|prior|earlier) (dose|doses|vaccine|vaccines|vaccination|vaccinations|vax|shot|shots|immunization|immunizations|injection|injections|flu shot|flu shots|flu vaccine)
    - (before|prior to) (receiving|getting|) (vaccination|vaccine|vaccines|vax|shot|shots|immunization|immunizations|injection|this dose|being vaccinated)
    - (previously had|previously experienced|previously developed|had previously|has previously|previously diagnosed with)
    - (pre vax|pre vaccination)
  examples:
    had hives ten years ago: urticaria historical
    got the shot last year and had hives: urticaria present
    hives two hours ago: none
allergies:
  role: allergies
  phrases:
    - "(known|drug|known drug|medication|food|) allergies (to|include|included|are|:|-|)"
    - "(allergy|allergy list|allergen|allergens):"
    - (allergen|allergens|allergy|allergies) (/|and) (reaction|reactions)
    - (with|has) known (drug|food|) (allergy|allergies) (to|)
    - (known|has known|with known|) anaphylactic (allergy|allergies) to
    - (known to be allergic to|known allergy to|allergic to|intolerant of|intolerant to)
  examples:
    allergic to eggs (anaphylaxis): anaphylaxis historical
    "Allergies - shellfish: hives; codeine: vomiting": urticaria historical, vomiting historical
    allergic to eggs, hives in the clinic: urticaria present
    "Allergies: latex\nReaction: hives": urticaria present
    "allergic to amoxicillin: hives an hour after the first pill": urticaria present
    an allergic reaction: none
allergen:
  label: Allergens that are no product
  role: allergen
  phrases:
    - (egg|eggs|peanut|peanuts|nut|nuts|tree nuts|shellfish|seafood|shrimp|fish|dairy|soy|wheat|gluten|sesame|strawberries|kiwi)
    - (latex|adhesive|adhesives|tape|nickel|iodine|dye|contrast dye|iv contrast|bee|bees|wasps|venom|pollen|mold|dust|cats|dogs)
  examples:
    "Allergies:\nlatex - hives": urticaria historical
    "Allergies:\nSummary - hives": none
formerly:
  label: What was taken before, and what it did
  role: formerly
  phrases: [(previously took|had previously taken|past drug history included|previously administered products included|historical drugs included)]
  examples:
    previously took codeine and experienced hives: urticaria historical
    took codeine and experienced hives: none
this_time:
  label: Words that set this dose against one that was dated before
  role: this_time
  phrases: [today's, this time, this year's, this season's, this one, this year, with this (dose|shot|vaccine|vaccination|booster)]
  examples:
    In 2010 a shot gave her hives. This time she only had a sore arm: urticaria historical, pain present
    She had hives after the shot. This time they lasted longer: urticaria present
    In 2010 a shot gave her hives: none
again:
  label: Words by which what was history, advice or hearsay has now happened
  role: again
  phrases:
    - (recurred|reoccurred|re occurred|relapsed|reappeared|flared|flared up|flared up again|happened again)
    - (which|that|it|they|this) (has|have|had|) (now|then|) (returned|came back|come back|is back|are back|started again)
    - (but|then|;) (it|they) (appeared|developed|started|began|came on|set in)
    - (with|had|has|having|developed|,|now) (recurrence|relapse)
    - (same thing|same reaction|same|exactly that|which is what|that is what|that is exactly what|that's what|that's exactly what) happened
    - (had|has|developed|got|experienced) (both|all three|all of them|all of these|same reaction|same symptoms|same thing|another one|it again|it myself|one myself|exactly that)
    - (diagnosed with it|diagnosed with just that|now i have it|came down with it)
    - (has|have) had (<number>|one|two|three|four|five|several|many) (more|) since
    - then (had|) (<number>|two|three|four|five|six|several|repeated) episodes
    - now (i|he|she|patient) (has|have|gets|get) them
    - (later|then|subsequently|eventually) confirmed it
    - (sure enough|and indeed) (,|) (i|he|she|patient) (did|got it|had it|had one)
    - (i|he|she|patient|baby|child) (then|) (had|has had) one (that night|that evening|that day|next day|anyway)
  examples:
    history of pericarditis, which recurred after the booster: pericarditis present
    told to watch for hives and wheezing, and soon had both: urticaria present, wheeze present
    history of pericarditis, which has not recurred: pericarditis historical
    no seizures before the MMR; now she has them daily: seizure present
    GBS was ruled out at first, but an EMG later confirmed it: guillain_barre present
    history of pericarditis: none
    told to look out for seizures, and she had one that night: seizure present
earlier:
  role: earlier
  phrases: [prior, previous, (with|has) (known|longstanding|long standing|lifelong|remote|underlying|well controlled), last (year's|season's|time's|fall's|winter's)]
  examples:
    prior anaphylaxis: anaphylaxis historical
    hives prior to leaving: none
now:
  role: now
  phrases: [today, now, (at|by|during|around|since|from|after|all) this time, currently, yesterday, yesterday's, this morning, tonight]
  examples:
    last year she had hives, today wheezing: wheeze present
    wheezing: none
present_illness:
  label: A history that is the present illness
  role: event
  phrases:
    - history of (present|presenting|current) (illness|complaint)
    - (hospital|admission|discharge|current|initial|inpatient) problem list
    - (hpi|by history|per history|given history|history and physical|history and exam|history consistent with)
    - (unreported|unknown|unspecified|unremarkable) medical history
    - (day|days|day's|hour|hours|week|weeks) (history|hx|h/o) (of|)
  examples:
    history of present illness - hives: urticaria present
    history of hives: none
