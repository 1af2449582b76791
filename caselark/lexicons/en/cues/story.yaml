# Words that have these roles only where times are read, whatever they are to the other grammars.
# `values` are minutes, or as each label says.

later:
  label: Counts on from where the story is
  role: later
  time_only: yes
  phrases: [later, latter, afterwards, afterward, thereafter, after that, after this, into,
    after (another|further)]
  examples:
    fever 6 days after the shot, and 2 days later hives: urticaria 8 days
    hives 2 days after the shot: none
after_for_time:
  role: after
  time_only: yes
  phrases: [m (after|post), postvaccination, postvax, postimmunization, postimmunisation, folowing, aftr, subsequent to,
    on from]
  examples:
    hives 1h30m post vaccination: urticaria 90 minutes
    hives: none
ago:
  label: Counts back; the value is that of its unit
  role: ago
  time_only: yes
  phrases: [(for|x|over) (past|last) <number>]
  values:
    (minute|minutes|min|mins) (ago|earlier|prior|prior to|before): 1
    (hour|hours|hr|hrs) (ago|earlier|prior|prior to|before): 60
    (day|days|night) (ago|earlier|prior|prior to|before|previously|pta): 1440
    (week|weeks|wk|wks) (ago|earlier|prior|prior to|before|previously|pta): 10080
    (day|days) (history|hx|h/o) (of|): 1440
    (week|weeks|wk) (history|hx|h/o) (of|): 10080
    (month|months|mo|mos) (ago|earlier|prior|prior to|before|previously): 43830
  examples:
    vaccinated 5 days ago. Hives began 2 days ago: urticaria 3 days
    hives for 2 days: none
today:
  label: So many days back from that of writing, plus the middle of that part of the day
  role: now
  time_only: yes
  values:
    today: 0
    this (morning|am): 420
    this afternoon: 900
    this evening: 1140
    tonight: 1260
    yesterday: 1440
    yesterday (morning|am): 1860
    yesterday afternoon: 2340
    yesterday evening: 2580
    last night: 2820
    last week: 10080
  examples:
    vaccinated yesterday. Hives today: urticaria 1 day
    hives now: none
day_part:
  label: So many days on, plus the middle of that part of the day
  role: day_part
  time_only: yes
  values:
    (that|same) (day|date): 0
    (that|same) (morning|am): 420
    (early|late|) (that|same|that same) (afternoon|pm): 900
    (early|late|) (that|same|that same) evening: 1140
    (late|) (that|same|that same) (night|nite|noc): 1380
    later (that|same) day: 0
    later (that|same|in) (afternoon|evening): 1080
    later (that|same) night: 1380
    (next|following) day: 1440
    (early|) (next|following) (morning|am|a.m.): 1860
    (next|following) afternoon: 2340
    (next|following) evening: 2580
    (next|following) night: 2820
    (next|following) week: 10080
    (next|following) month: 43200
  examples:
    shot at 10 am. At 8 that evening, hives: urticaria 10 hours
    hives all evening: none
moment_for_time:
  role: moment
  time_only: yes
  values:
    (day|evening|night|noc|nite|afternoon|morning) of: 0
    (evening|night|noc|nite|afternoon) (after|p/): 0
    (shortly|soon) thereafter: 0
    (right|straight|just|directly) (after|p/): 1
    (imed|immed.|imediately|immediatley): 1
    (moments|moment) (after|later): 1
    (morning after|1st day after|first day after): 1440
    (first|1st) day: 0
    (second|2nd) day (after|post|following): 2880
    day (1|one) (after|post|following): 1440
    day (2|two) (after|post|following): 2880
  examples:
    hives on day 2 after the shot: urticaria 2 days
    hives: none
unit_for_time:
  role: time_unit
  time_only: yes
  values:
    (minuts|minites|mn|mints): 1
    (quarter|quarters) (of|) hour: 15
    (1/2|½) of hour: 30
    (3/4|¾) of hour: 45
    (hour or two|hour or so|hours or so): 60
    (day or two|day or so|days or so|dys): 1440
    hour and quarter: 75
    day and half: 2160
    (week or two|week or so|weeks or so): 10080
    week and half: 15120
    fortnight: 20160
    (mth|mths): 43830
    month and half: 65745
    year and half: 788940
  examples:
    hives three quarters of an hour after the shot: urticaria 45 minutes
    hives: none
count_for_time:
  role: count
  time_only: yes
  values:
    (¼|and ¼|and quarter|quarter past): 0.25
    (½|and ½|and 1/2|& 1/2|half past): 0.5
    ¾: 0.75
    1-1/2: 1.5
    2-1/2: 2.5
    3-1/2: 3.5
    five past: 0.0833
    ten past: 0.1667
    twenty past: 0.3333
    quarter to: -0.25
  examples:
    hives 1½ hours after the shot: urticaria 90 minutes
    hives: none
within_for_time:
  role: within
  time_only: yes
  phrases: [(in|within|during) first <number>, in <number>, in (less than|under)]
  examples:
    hives in 10 minutes: urticaria 10 minutes
    hives in the arm: none
by:
  label: Leads a clock time
  role: by
  time_only: yes
  phrases: [at, "@", by, time <number>]
  examples:
    shot at 0915, hives by 9.30: urticaria 15 minutes
    hives on the arm: none
roughly:
  role: filler
  time_only: yes
  phrases: [about, around, or so, "'", "#", o'clock, again, maybe, perhaps, exactly, apprx, appx, appox, apx]
  examples:
    hives after about 10 minutes: urticaria 10 minutes
    hives: none
since:
  role: at
  time_only: yes
  phrases: [since]
  examples:
    hives since 2 days after the shot: urticaria 2 days
    hives: none
hour:
  label: The value is negative if minutes count back from it
  role: hour
  time_only: yes
  values:
    (just after|just before|shortly after|) (noon|midday|mid day|noontime|lunchtime): 720
    (minutes|min|mins|) past (noon|midday): 720
    (minutes|min|mins) after (noon|midday): 720
    (minutes|min|mins) (to|before) (noon|midday): -720
    (minutes|min|mins|) past midnight: 0
    (minutes|min|mins) after midnight: 0
    (minutes|min|mins) (to|before) midnight: -1440
    five to (noon|midday): 715
    ten to (noon|midday): 710
    five to midnight: 1435
    ten to midnight: 1430
    (just after|just before|shortly after|) midnight: 0
  examples:
    shot at noon, hives at 12:20: urticaria 20 minutes
    hives: none
part_of_day:
  role: half_day
  time_only: yes
  values:
    in morning: 0
    (in afternoon|in evening|at night): 720
  examples:
    shot at 9 in the morning, hives at 4 in the afternoon: urticaria 7 hours
    hives: none
weekday:
  label: Monday is 0; 7 more if it cannot be the same day
  role: weekday
  time_only: yes
  values:
    (on|) (monday|mon) (morning|afternoon|evening|night|): 0
    (on|) (tuesday|tue|tues) (morning|afternoon|evening|night|): 1
    (on|) (wednesday|wed|weds) (morning|afternoon|evening|night|): 2
    (on|) (thursday|thu|thur|thurs) (morning|afternoon|evening|night|): 3
    (on|) (friday|fri) (morning|afternoon|evening|night|): 4
    (over|at|on|during) weekend: 5
    (saturday|on saturday|on sat) (morning|afternoon|evening|night|): 5
    (sat|sat.) (morning|afternoon|evening|night): 5
    (sunday|on sunday|on sun) (morning|afternoon|evening|night|): 6
    sun (morning|afternoon|evening|night): 6
    (next|following) monday: 7
    (next|following) tuesday: 8
    (next|following) wednesday: 9
    (next|following) thursday: 10
    (next|following) friday: 11
    (next|following) saturday: 12
    (next|following) sunday: 13
  examples:
    vaccinated on Monday. On Thursday, hives: urticaria 3 days
    she sat down with hives: none
ordinal:
  role: ordinal
  time_only: yes
  phrases: [(st|nd|rd|th) (post vaccination|post vaccine|post vax|post immunization|)]
  values:
    first: 1
    second: 2
    third: 3
    fourth: 4
    fifth: 5
    sixth: 6
    seventh: 7
    eighth: 8
    ninth: 9
    tenth: 10
    eleventh: 11
    twelfth: 12
    thirteenth: 13
    fourteenth: 14
    fifteenth: 15
    sixteenth: 16
    seventeenth: 17
    eighteenth: 18
    nineteenth: 19
    twentieth: 20
    twenty first: 21
    twenty second: 22
    twenty third: 23
    twenty fourth: 24
    twenty fifth: 25
    twenty sixth: 26
    twenty seventh: 27
    twenty eighth: 28
    twenty ninth: 29
    thirtieth: 30
    thirty first: 31
  examples:
    vaccinated on April 6. Hives on the 13th: urticaria 7 days
    hives: none
may:
  role: month
  time_only: yes
  values:
    (in|of|early|late|) may: 5
  examples:
    vaccinated in March. Hives in May: urticaria 61 days
    hives in the spring: none
old_for_time:
  label: An age; the value is that of its unit
  role: old
  time_only: yes
  phrases: ["(infant|baby|toddler|boy|girl) (,|of) <number>"]
  values:
    (yo|y/o|yom|yof|y/o/m|y/o/f|yoa): 525960
    (y.o.|y.o) (male|female|man|woman|boy|girl|child|patient|pt): 525960
    (m/o|m.o.|mo. old): 43830
    (mo|mos) (male|female|boy|girl|infant|baby|m|f): 43830
    (y|yr) (male|female|m|f): 525960
    (newborn|neonate): 1440
  examples:
    2 y/o girl, BP 86/52: hypotension negated
    BP 86/52: none
takes:
  label: A drug near one of these is taken, and not only named
  role: takes
  time_only: yes
  phrases:
    - (took|taking|take|swallowed|ingested|given|gave|received|administered|infused|prescribed)
    - (started|starting|commenced|commencing|initiated|initiating|initiation of|start of|put on|placed on)
  examples:
    took amoxicillin and 10 minutes later had hives: urticaria 10 minutes
    allergic to amoxicillin: none
vaccination:
  label: Words that are said only of a vaccine
  role: dose
  time_only: yes
  phrases: [shot, shots, jab, jabbed, dov, vaccinated, immunized, immunised, booster, imms, immun, inoculation, inoculated, vaxed, vaxxed, vaxs, vacs, vac, iz, izs,
    spv, (chickenpox|chicken pox|varicella|influenza|flu|tetanus|pneumonia|shingles|hepatitis a|hepatitis b) (given|administered),
    anthrax, smallpox, small pox, pfizer, biontech, moderna, novavax, janssen]
  examples:
    hives 10 minutes after the jab: urticaria 10 minutes
    hives after the dose: none
other_cause:
  label: What signs may follow, other than a product
  role: other_cause
  time_only: yes
  phrases:
    - (was|got|been|being) (stung|bitten) by (bee|wasp|hornet|yellow jacket|insect|ant|fire ant|fire ants|bees|wasps)
    - (bee|wasp|hornet|insect|fire ant) (sting|stings|bite|bites)
    - (ate|eating|eaten|after eating) (peanut|peanuts|peanut butter|nut|nuts|cashews|walnuts|shrimp|prawns|shellfish|seafood|fish|sesame)
  examples:
    hives after a bee sting: urticaria present
    the shot stings: none
began_for_time:
  role: began
  time_only: yes
  phrases:
    - (symptoms|symptom|sx|sxs|event|events|reaction|episode|this|it|all) (first|) (began|started|occurred|occured|appeared|developed)
    - (symptoms|sx) (had begun|had started|beginning|starting|date from|dated from)
    - symptom onset (was|date|)
    - onset (date|time|of symptoms|of sx|of s/s|of reaction|of event|of events)
    - (time|date) of (reaction|onset|event)
    - (interval|time) (from|between) (vaccination|dose|injection) (to|and) (onset|reaction|event|symptoms)
    - (time to onset|latency|began|onset|starting on)
  examples:
    Hives. All events occurred 5 days after the shot: urticaria 5 days
    Hives. Seen 5 days after the shot: none
stopped:
  label: Times do not count from a drug across these
  role: ended
  time_only: yes
  phrases: [stopping, discontinuing, discontinuation, discontinued, withdrawal, withdrawn, cessation, finishing, completing, admission, discharge, surgery,
    returned, returns, came back]
  examples:
    hives, discontinued 2 days later: urticaria present
    hives: none
going_on:
  label: A time beside these is no onset
  role: persists
  time_only: yes
  phrases:
    - (still|remains|persisting|ongoing)
    - (resolved|resolving|resolution|recovered|subsided|improved|improving|cleared|disappeared|gone|discharged)
  examples:
    vaccinated 3/1/21. Hives on 3/2/21, gone by 3/9/21: urticaria 1 day
    hives: none
other_dates:
  label: What a date may be of, apart from the story
  role: paperwork
  time_only: yes
  phrases:
    - (born|birth|dob|lmp|as of|expiration|expiry|expires|exp date)
    - (report|case|letter|call) (was|) received
    - (received|recvd) (medical|hospital|phone|) (record|records|summary|call|report|letter|fax)
  examples:
    "vaccinated 3/1/21. As of 9/1/21, hives": urticaria present
    hives: none
no_time:
  label: Words that look like a time or like paperwork, and are neither
  role: ignore
  time_only: yes
  phrases:
    - (unknown|unk|unspecified|see|provided|specified|form|nothing|recorded|listed|description)
    - (not|were not|was not) (reported|provided|specified|known|available)
    - (hospitalized|admitted|observed|kept|stay|stayed|monitored) overnight
    - overnight (stay|hospital|hospitalization|observation|admission)
    - like (bee|wasp|insect) (sting|stings|bite|bites)
    - (hospital|post op|postoperative|illness) day
    - day of (admission|presentation|discharge|illness|life|hospitalization)
    - (per|every|each|times|twice|once|all) (day|week)
  examples:
    vaccinated 3/1/21. On 3/4/21 hives of unknown cause: urticaria 3 days
    hives: none
