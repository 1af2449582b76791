# How a word that no lexicon lists is judged, where it stands in the place of a name.

like_a_product:
  label: It is a product if it is given, stopped or listed as one
  role: like_product
  endings: [ine, ide, ol, ole, one, cin, xin, rin, tin, pin, lin, sin, zin, nin, min, bin, fen, ate, pam, lam, tan, nium, vir, ac, ime, mus, xel, cept, ex]
  examples:
    She started zorvatine and developed a rash.: zorvatine suspect
    She started yoga and developed a rash.: yoga not found
no_reaction:
  label: Words that a finding or product lists, and that are no reaction or product here
  role: no_name
  phrases:
    - (dialysis|hemodialysis|haemodialysis|resuscitation|resuscitated|cpr|rosc|plasmapheresis|plasma exchange|intubation|intubated|poisonous|infectious diseases)
    - aggressive (treatment|therapy|management|hydration|intravenous|iv|fluid|resuscitation|supportive|chemotherapy|course|disease|form)
    - (pain|seizure|blood pressure|anxiety|sedation) (management|control|medication|clinic|score|team)
    - (burn|burns) (center|centre|unit|surgeon)
    - (glasgow coma|coma glasgow) (scale|score|)
    - (side effect|adverse effect|toxicity|adverse event) profile
    - (for|under|conscious|procedural) sedation
    - sedated with
  examples:
    Kidney injury from gentamicin. He needed dialysis.: dialysis not found
adverb:
  role: plain
  endings: [ly, ing]
plain_words:
  label: Words that are no part of any name
  role: plain
  phrases:
    # People and places
    - (doctor|doctors|physician|nurse|pharmacist|mother|father|parent|parents|son|daughter|wife|husband|family|reporter|author|authors|consumer|child|children|infant|infants|baby|man|men|woman|women|boy|girl|male|female|adult|adults|subjects|people|person|recipient|recipients)
    - (hospital|clinic|emergency|department|ward|office|pharmacy|school|work|care|center|centre|room|team|company|manufacturer|neurology|cardiology|dermatology|oncology|psychiatry|nephrology)
    # Makers, as in "Varivax (Merck)"
    - (merck|msd|glaxosmithkline|smithkline|glaxo|gsk|sanofi|pasteur|aventis|novartis|wyeth|lederle|connaught|chiron|seqirus|medimmune|roche|genentech|bayer|lilly|abbott|abbvie|amgen|gilead|takeda|teva|mylan|viatris|sandoz|baxter|boehringer|ingelheim|squibb|nordisk|biogen|regeneron|astellas|servier|hospira|fresenius|aurobindo|apotex|cipla|lupin)
    # Times and numbers
    - (january|february|march|april|june|july|august|september|october|november|december|monday|tuesday|wednesday|thursday|friday|saturday|sunday|christmas|easter)
    - (minute|minutes|hour|hours|day|days|week|weeks|month|months|year|years|time|times|today|yesterday|morning|evening|night|ago|age|date|period|duration|onset|episode|episodes)
    - (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|first|second|third|fourth|fifth|last|next|few|several|many|each|every|another|same|similar|such|single|half|total|about|only|less|least|still|even|here|own)
    # What is done and found
    - (surgery|operation|procedure|transplant|transplantation|radiotherapy|irradiation|transfusion|transfusions|ventilation|observation|physiotherapy|biopsy|examination|exam|test|tests|scan|ultrasound|diet|rest|exercise|ice|oxygen|saline|fluid|fluids|water|food|placebo|line|trial|protocol|vaccinee)
    - (case|cases|study|data|result|results|evidence|risk|rate|role|cause|causes|effect|efficacy|safety|response|outcome|form|type|kind|level|levels|concentration|concentrations|value|values|range|status|state|feature|features|sign|symptom|sx|presentation|manifestation|manifestations|information|factor|factors|etiology|prevention|prophylaxis|control|monotherapy|class|group|number|lot)
    # Judgements
    - (rare|common|unusual|uncommon|frequent|serious|important|typical|classic|potential|clinical|good|great|low|higher|large|small|long|short|early|recent|initial|different|various|specific|due|able|present|negative|positive|available|additional|standard|supportive|medical|life threatening)
    - (could|might|make|see|go|went|came|come|get|said|says|told|know|think|need|want|feel|occur|occurs|induce|induces|produce|produces|show|suggest|suggests|represent|represents|become|remain|underwent|nothing|something|anything|everything|some|own|among|through|throughout|like|around|back|down|away)
    - (creatinine|troponin|bilirubin|hemoglobin|haemoglobin|myoglobin|albumin|ferritin|urine|germline|protein|alone|sex|update|breakfast|hotline|phone|progression|upper limit|unable)
    - (virus|catheter|laser|stress|light|sun|heat|cold|pregnancy|antibody|antigen|receptor|device|ventilator|allergen|toxin|venom|trauma|dosages|occurrence|development|progress|delay|difficulty|system|anesthetist|online|decline|determine|examine|outline|intestine|cytokine|machine|guideline|discipline|timeline|outside|inside|provide|guide|wide|date|state|immediate|appropriate|adequate|separate|indicate|evaluate|estimate|school|stool|protocol|whole|someone|anyone|everyone|done|zone|tone|origin|margin|fail|detail|hospital|total|least|index|reflex|cortex|medium)
    - (candida|frail|oxalate|sulfate|sodium|chloride|hydrochloride|acetate|phosphate|citrate|mesylate|succinate|tartrate|maleate|bromide)
    - (hormone|enzyme|nucleoside|catecholamine|worldwide|inadequate|globulin|inhibitor|inhibitors|immunosuppression|lens|accidental|environmental|eosinophil|neutrophil|thrombin|maniac|regime|prime|sometime|lifetime|bedtime)
    - (rapid|increase|decrease|exacerbation|deterioration|morbidity|mortality|problems|twice|occasions|series|resistance|concern|induction|distribution|formation|periods|poor|particular|difficult|adverse|lethal|inappropriate|survival|experiments|individuals|application|examinations|challenge|desensitization|conditions|illness|appear|affect|conclude|demonstrate|demonstrates|mimic|help|cannot|rose|fell|numerous)
    - (recomb|recombinant|acellular|bath|daytime|supine|characterization|cola)
    - (stable|baseline)
    - (evaluation|investigation|workup)
    - (relocation|cost|costs|insurance|preference|noncompliance|nonadherence|stabilisation|dialysate|heavy|availability|shortage)
