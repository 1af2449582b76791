# How a product was given. A signpost says a fact of the products `next` to come, of the `last`
# ones named, or of the `nearest`. All match exactly, and articles are passed over.

taken:
  nearest: taken
  phrases:
    - (take|taking|took|taken|use|using|used|receive|receiving|received|recv|recvd|rec'd|ingested|ingestion|swallowed|consumed|consuming|bought|drank|tried)
    - (given|gave|give|giving|got|gets|getting|administered|administering|applied|injected|infused|instilled|inhaled|dispensed|prescribed|rx'd|vaccinated|immunized|immunised)
  examples:
    pt recvd vax; exp redness and soreness at the site: vax suspect, redness reaction
    Vomiting and hives. Onset 12 hours post vaccination.: vaccination suspect
    Hypoglycaemia after insulin.: insulin suspect
    She was given Keflex and developed a rash.: Keflex suspect, rash reaction
    Keflex was not given.: Keflex none
already:
  nearest: already
  phrases:
    - (had|has|have|'d|'ve) been (taking|using|receiving|on|given|prescribed|treated with|maintained on)
    - (had|has|have) (taken|used|received|completed|finished|been administered)
    - (was|were|is|am|'m) (taking|using|receiving|on|being treated with|under treatment with|under|medicated with)
    - (while|whilst|when) (on|taking|receiving|using|being treated with)
    - (takes|uses|receives|i take|i use|i get)
    - (hours|day|days|week|weeks|month|months|fortnight) (earlier|before|previously|prior|ago)
    - (in patient|of patient|old patient|patients|man|woman|in child|children|boy|girl|in infant) (who was|who were|being|) (treated with|receiving|taking|given|on|using|undergoing)
    - (during|after|following|under) (long term|prolonged|chronic|) (treatment|therapy|chemotherapy) with
    - (who|which) (was|were|had been) treated with
    - (had|has) been treated (twice|once|) for
    - (treated|treatment) (twice|previously) with
    - (under|on) (treatment|therapy) with
    - (received|taken|took|used) (prior to|before) (presentation|admission|onset)
    - (admitted|disclosed|reported|recalled|acknowledged) (to|) (taking|using|having taken)
    - (beforehand|ahead of time)
  examples:
    Admitted with kidney injury. She had been taking ibuprofen. Biopsy showed nephritis. She was treated with prednisone.: ibuprofen suspect
    He presented with jaundice. He had been taking isoniazid, which was stopped.: isoniazid suspect, jaundice reaction
newly:
  nearest: [already, started]
  phrases:
    - (had|has|have) (been|) (recently|just|) (started|begun|commenced|initiated|added|introduced|put) (on|)
    - (recently|newly|just) (been|being|) (started|begun|began|commenced|initiated|added|introduced|prescribed) (on|)
    - (after|following|since) (being|) (starting|started|beginning|initiating|initiation|commencing|commenced|start|introduction|addition) (of|on|)
on:
  role: at
  next: taken
  phrases: [on, under, exposed to, exposure to]
started:
  nearest: started
  phrases:
    - (start|starts|started|starting|began|begin|begins|begun|beginning|commence|commenced|commencing|commencement|initiate|initiated|initiating|initiation)
    - (add|added|adding|addition|introduced|introducing|introduction|instituted|institution)
    - (put|placed) (me|him|patient|pt|) on
    - (first|1st) (dose|doses|infusion|injection|tablet|cycle)
    - (days|weeks|months|hours|minutes) into
    - (day|week|wk|cycle) <number> of
  examples:
    On metformin for years. Started terbinafine. Two weeks later, jaundice.: terbinafine suspect, metformin concomitant
added_to:
  last: started
  next: usual
  phrases: [added to]
increased:
  nearest: increased
  phrases: [upped, doubled, uptitrated, up titrated, titrated up, escalated, dose increase, dose escalation,
    (dose|dosage) (was|had been|) (increased|raised), (increase|increasing|increased) (in|of|) (dose|dosage),
    (was|were|been) (increased|raised) to]
treated_with:
  last: treated
  next: remedy
  phrases:
    - (treated|managed|resuscitated|reversed|controlled|relieved|corrected|stabilized|stabilised|rescued|anticoagulated|tx'd|txd|treat|treating) (him|me|it|) (with|w/|using|by)
    - (requiring|required|requires|needed|needing|necessitating|necessitated|despite|in spite of)
    - (refractory|unresponsive|resistant|response|respond) to
    - (treatment|management|therapy|tx) (included|consisted of|comprised|was with|involved)
    - (discharged|sent home) (home|) (on|with)
    - (did not respond|no response|not responding|failed to respond) to
    - (did not improve|not controlled|not relieved|no relief) (with|w/|by)
    - (rx|rx'd|rxd|trt|treatment given) (with|w/)
    - (rx|tx) in (hospital|er|ed|office) (with|w/)
    - (ran|pushed|loaded with|bolused with|infused with)
    - (managed|treated) as (such|this) with
  examples:
    Hives after Keflex, treated with fluids and cetirizine.: cetirizine treatment
    Pneumonia, treated with Keflex.: Keflex concomitant, Pneumonia no reaction
helped_by:
  last: eased
  next: remedy
  alone: eased
  phrases:
    - (responded|responding|responds|responsive) to
    - (resolved|resolving|improved|improving|improvement|settled|settling|subsided|recovered|better|cleared|eased) (with|w/) (taking|starting|)
    - (improved|improving|settled|settling|better) on
    - (benefited|benefitted) from
    - (went into|achieved) (complete|partial|) remission (after|with|following)
    - successfully (treated|managed|controlled|reversed) (with|by)
helped:
  last: remedy
  next: eased
  alone: eased
  phrases: [helped, helps, relieved, relieves, abolished, reversed, cured, took care of, supplemented]
as_remedy:
  last: remedy
  phrases:
    - (for|as) (symptom|symptomatic) (relief|control|treatment)
    - (for|to treat) (reaction|event|events|symptoms)
    - with (good|prompt|rapid|partial|some|no|little) (response|effect|relief)
    - as (antidote|rescue)
    - to (stop|combat|counter|reverse) (reaction|anaphylaxis|symptoms|seizure|seizures)
    - with (resolution|relief|cessation) of (symptoms|episodes)
    - (had|has|have|did|does) not (help|helped)
    - (was|were|proved) ineffective
    - (had|has) no effect
    - (was|were) (needed|required) (briefly|)
    - (only|) (half works|partly works|did nothing|did little|made no difference)
for:
  role: for
  next: indication
  phrases: [for, to treat, to control, to relieve, to manage, to help, to help with, against,
    (for|in|as) (treatment|management|control|relief|therapy|prevention|prophylaxis) (of|against),
    to prevent,
    whenever, at first sign of]
  examples:
    Took Keflex for a cough, and got a rash.: cough no reaction, rash reaction
treated_for:
  next: indication
  phrases: [(treated|prescribed|indicated|treatment|therapy) for]
usual:
  nearest: usual
  phrases:
    - (for|x) (<number>|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|several|many|) (years|yrs|decade|decades)
    - (long term|longterm|longstanding|long standing|lifelong|maintenance|maintained on|stable on|established on|already on|already taking)
    - (usual|regular|routine|as usual|as before|as needed|prn|as directed|at baseline)
    - (of|) (many|several|some|<number>) (years'|years) standing
also_taken:
  next: concomitant
  phrases:
    - (also|additionally|otherwise|only) (take|takes|taking|took|on|use|uses|using|used|receiving|received|receives|getting|been taking|been on)
    - (concomitantly|concurrently) (taking|receiving|received|took|on|used)
    - (co administered|coadministered) (products|drugs|medicines|medications)
    - (besides|apart from|aside from)
  examples:
    Rash after Keflex. She also takes senna. Fever followed.: senna concomitant, Fever reaction
taken_too:
  last: concomitant
  phrases: [too, (was|were) (co administered|coadministered), (taken|given|used) concomitantly, as concomitant,
    (was|were) concomitant, "role: concomitant"]
past:
  nearest: past
  phrases:
    - (<number>|two|three|four|five|six|ten|several|many|some|) (years|year|yrs) (ago|back|earlier|before|previously)
    - (in past|last year|as child|in childhood|last time|before that|previously|formerly|washed out)
    - (more than|over|about|almost|nearly) (<number>|two|three|four|five|six|seven|eight|nine|ten) years (ago|earlier|before|previously)
    - (seven|eight|nine|twelve|fifteen|twenty) (years|yrs) (ago|back|earlier|before|previously)
  examples:
    She took Keflex two years ago.: Keflex past
earlier:
  next: [past, history]
  phrases:
    - used to (take|use|be on|have|get)
    - (previous|prior|earlier|past|former|remote)
    - (failed|failure of|failures of|progressed on|progression on|progressing on|pretreated with)
    - (had|previously) tolerated
    - (previous|prior|earlier|past) (trial|trials|course|courses|attempts) (of|with)
allergy:
  next: allergy
  phrases:
    - (allergic|allergy|allergies|intolerant|known allergy|known intolerance) (to|of|include|included)
  examples:
    Allergic to penicillin. Developed hives on amoxicillin.: penicillin past, amoxicillin suspect
planned:
  nearest: planned
  phrases:
    - (plan|plans|planned|planning|consider|considering|being considered|requested|suggested|offered|proposed|scheduled|awaiting|due to start|to be started|to start)
    - (wants|wanted|want) (me|him|) to (try|take|start|switch to)
    - (may|might|could|can) (be used|be given|be tried|start|try|swap to|switch to|need)
    - (decide about|thinking about|thinking of|asked about|asking about|in future|next month|next week)
    - to be (added|given|introduced|commenced|used|considered)
    - (once|if|pending|awaiting) (approved|approval|authorization|authorisation)
    - next (cycle|time|visit) with
  examples:
    Cough from ramipril. We plan to start losartan.: losartan none
relatives:
  next: relatives
  phrases:
    - (mother|mom|mum|father|dad|sister|brother|husband|wife|partner|friend) (also|) (takes|uses|is on|is taking|is using)
  examples:
    Her sister takes valproate. She has a rash.: valproate none
through_mother:
  alone: through_mother
  phrases:
    - (during|throughout|in|into) (early|late|) (pregnancy|gestation)
    - (first|second|third|1st|2nd|3rd) trimester
    - (in utero|while pregnant|transplacental|periconceptional|while breastfeeding|while nursing|breastfed|breast fed|in breast milk)
    - (maternal|fetal|foetal|prenatal|antenatal|intrauterine|lactation) (exposure|use)
  examples:
    The mother took valproate throughout pregnancy. The infant was born with spina bifida.: valproate suspect
    Her mother takes valproate. She has a rash.: valproate none
untaken:
  nearest: untaken
  phrases:
    - (refused|refuses|declined|declines|avoid|avoids|avoided|avoiding|stay away from|deferred|postponed|cancelled|canceled|contraindicated|denies|denied)
    - (not|never) (to be|) (required|needed|necessary|indicated|had|picked up|filled|collected)
    - not to be (used|given|taken)
    - (levels|level|screen) (was|were|) (neg|negative|undetectable)
    - (not|never) (hung|dispensed|opened|swallowed)
    - (prescribed|dispensed|ordered|drawn up) but (not|never) (filled|taken|given|used|started|collected|administered)
    - (drugs|medicines|medications) to avoid (,|) (such as|including|like|:|)
    - (was|were|) undetectable
    - not yet (taken|started|given|begun)
  examples:
    He declined warfarin.: warfarin none
    Naltrexone was prescribed but never filled.: Naltrexone none
resisted:
  last: untaken
  phrases:
    - (resistant|sensitive|susceptible) (staphylococcus|staph|s. aureus|enterococcus|enterococci|streptococcus|klebsiella|pseudomonas|acinetobacter|enterobacteriaceae|strain|strains)
  examples:
    Cultures grew methicillin-resistant Staphylococcus aureus.: methicillin none
