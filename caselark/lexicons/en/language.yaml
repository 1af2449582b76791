label: English
stemmer: english
dates: month first
skipped: [the, a, an, his, her, my, their, its, your, our, any, some, very, more]

small_words:
  linking:
    - hh ll  # a laboratory's marks of a critical value
    - gone went go goes shot drifted reached reaching measured measuring improved improving worsened
    - changed came come fallen fall falls risen rises drops lengthened shortened widened stretched stayed remains
    - recovered returned eased exceeded exceeding exceeds against versus vs compared between up around
    - level levels value values result results count concentration reading serum plasma blood total
    - admission arrival presentation discharge follow last next earlier ago still critically low mid
    - newly again dangerously already respectively than by morning afternoon evening night noon overnight
  baseline: [baseline usual previous previously prior screening pretreatment pre]
  starting: [from]
  changing: [by]
  above: [above over exceeding exceeded exceeds greater higher]
  below: [below under less lower]
  limiting: [any goal target keep maintain cutoff threshold call notify hold]
  supposing: [when whenever]
  timeless: [is are indicates indicate suggests suggest means falls drops rises goes exceeds]
  in_turn: [respectively]
  left: [left lt l]
  right: [right rt r]
  presenting: [presented presents presenting seen admitted came complaining]

# A report that has far more of another language's words than of these is not judged.
# Each line may hold many words.
common_words:
  - the of and to in was were is are with for on at after had has have not that this from by or but
  - she he her his it my be been as an then within about all up out which when did
  - pt pts patient day days hours hrs minutes later post vax vaccine shot injection received given
  - fever rash pain arm site left right swelling red redness hives sore devel exp recvd seen
other_languages:
  French:
    - de des du les le une et est sont avec après dans sur pas qui que elle il au aux pour été était
    - sans ne ses cette ont lui puis mais très en un je depuis jours heures
    - patiente vaccin douleur fièvre gonflement présenté
  German:
    - der die das und ist nach mit von zu zur zum ein eine einer einem nicht bei wurde wurden auf
    - dem des sich für sie ich auch keine hatte aus über kam traten sowie in
    - patientin impfung schmerzen fieber schwellung minuten stunden tage tagen
  Portuguese:
    - de da das dos na nas com uma um não foi após em ao que para por pela pelo sem mas seu sua ela
    - paciente vacina vacinação apresentou dor febre inchaço minutos horas dias depois muito
  Italian:
    - di del della delle dei degli dalla il gli le che con dopo una un non nel nella alla alle sono
    - stato stata anche paziente vaccino vaccinazione dolore febbre gonfiore minuti giorni
  Dutch:
    - de het een en van na met niet op voor zijn werd bij heeft ook naar aan ik zij is in was
    - vaccinatie prik pijn koorts zwelling minuten uur dagen

# A report with few common words is not judged if more of its words are another language's
# telltales than these, or if hardly any is known. -ing is an ending, and anaphyla- a beginning.
# An ending of two letters speaks only for the chosen language, never against it.
telltales:
  - -ing -ed -ly -ness -less -ful -ous -ity -ment -tion -tions -sion -ache -aches -ight -ough -th -ck
  - -pathy -phy -logy -omy -psy -ary -ory -ency -ancy -ure -ures -ies -ic -oid -ism -itis -osis -pox
  - -emia -uria -algia -penia -oma -rrhea -rrhoea -ular -form -forme -ive -ish -ope -ia -us -ea -y -age -ules -sis
  - -al -er -ance -ence -ent -ine -ase -ate -our -ior -gram -cele -ll -ss -ct -ft -ow -in -ol -ex
  - anaphyla- wh- thr- hypo- hyper- poly- dys- chicken- vaccin- blood urine bowel drug
  - sids died death dead deceased expired autopsy suicide cancer stroke coma autism ill sick
  - varicella shingles zoster herpes measles mumps rubella pertussis polio flu influenza covid pox
  - abscess lump bump knot bruise ulcer ulcers lesion lesions blister blisters scar cyst node nodes
  - loss hair taste smell sleep cry cold hot warm hard firm large small high low local disease
  - eczema acne gout vertigo migraine diabetes asthma sepsis syndrome disorder delay birth
  - symptom symptoms limp child upper elevated erythema vesicles chills aches headache
  - cough fatigue itch itchy throat tongue lips eyes face skin breath seizure seizures
  - error wrong old invalid failure lack effect titer titers test outbreak exposure wild
other_telltales:
  French:
    - choc anaphylactique anaphylaxie urticaire oedeme dyspnee cutanee cutane geante febriles gorge
    - levres vomissements nausees cephalees demangeaisons essoufflement paralysie myocardite perte
    - respiratoire gene crise evanouissement une les avec pas sur -ique -iques -aire -eux -euse -aigue
  German:
    - anaphylakt- anaphylaxie schock atemnot luftnot nessel- urtikaria quaddeln juckreiz krampf-
    - hautausschlag ausschlag kreislauf- herz- myokard- perikard- tachykard- ohnmacht erbrechen
    - übelkeit schwindel bewusstlos- notarzt gegeben bekam erhöht reaktion allergisch- geschwollen-
    - und ist der das mit ein zu -ung -ungen -keit -heit -isch -ische -ischer -schmerz -schmerzen -anfall
  Portuguese:
    - anafila- choque falta coceira inchaço dispneia convulsão desmaio paralisia miocardite tontura
    - reação -ção -ções -são não uma em foi com
  Italian:
    - anafilatt- anafilassi orticaria pomfi dispnea prurito convulsioni crisi paralisi miocardite
    - svenimento diffusa che gli -zione -zioni
  Dutch:
    - anafylact- anafylaxie reactie benauwd- galbulten uitslag jeuk flauwgevallen stuipen -heid
  Polish:
    - wstrząs anafilaktyczn- anafilaksja pokrzywka duszność obrzęk drgawki omdlenie wysypka
    - szczepieni- pacjent- się oraz -ość -ości
  another language:
    - anafylak- anafilak- anafilax- anafilact- och att efter ikke inte har med som jest nie bir
    - sonra dan yang tidak setelah este sau nakon nije egy nem kun jälkeen baada kwa mga

# A report that names nothing and has only such words says nothing.
placeholders:
  - name value ref div num spill calc err error nan nat nil none undefined object missing empty
  - redacted withheld removed deleted omitted confidential privacy private anonymized anonymised phi
  - available unavailable pending awaited awaiting requested stated reported entered supplied todo
  - medical report reports notes note file files document documents pdf scan scanned fax faxed chart
  - additional further other previous original initial comment field case vaers follow
  - test testing sample placeholder dummy lorem ipsum asdf ditto same true false br nbsp will
# So does one that names nothing, has one of these, and has little else.
pointers: [see attached attachment attachments enclosed refer redacted withheld]
