# Words for time. `values` are minutes, or the number of a count, month or dose.
# A moment worth 0 is "some time that day".

dose:
  role: dose
  phrases:
    - (flu|influenza|covid|covid 19|tetanus|mmr|booster|) (vaccine|vaccines|vaccination|vaccinations|vax|vacc|shot|shots|injection|injections)
    - (vaccinated|immunization|immunizations|immunisation|immunized|imms|inj|injected|dosed|inoculation|jab|dose|doses|booster|administration|receiving)
  examples:
    hives 20 minutes after the shot: urticaria 20 minutes
    hives at noon: none
nth_dose:
  role: nth_dose
  values:
    (first|1st) (covid|covid 19|pfizer|moderna|) (dose|shot|injection|vaccine|vaccination): 1
    "(dose|shot) (#|no.|number|) 1": 1
    (second|2nd) (covid|covid 19|pfizer|moderna|) (dose|shot|injection|vaccine|vaccination): 2
    "(dose|shot) (#|no.|number|) 2": 2
    (third|3rd) (covid|covid 19|pfizer|moderna|) (dose|shot|injection|vaccine|vaccination): 3
    "(dose|shot) (#|no.|number|) 3": 3
    (fourth|4th) (covid|covid 19|pfizer|moderna|) (dose|shot|injection|vaccine|vaccination): 4
    "(dose|shot) (#|no.|number|) 4": 4
  examples:
    hives an hour after the second dose: urticaria 60 minutes
    hives after the dose: none
after:
  role: after
  phrases: [after, later, post, following, p/, s/p, afterwards, afterward, status post, after that]
  examples:
    two hours later she had hives: urticaria 2 hours
    hives for two hours: none
within:
  role: within
  phrases: [within, with in, w/in, w/i, in less than, less than, in about, in under]
  examples:
    hives within 5 minutes: urticaria 5 minutes
    hives for 5 minutes: none
old:
  role: old
  phrases: [old, of age, age, aged]
  examples:
    a 2 year old with BP 80/50: hypotension negated
    BP 80/50: none
began:
  role: began
  phrases: [(symptoms|sx|reaction|this|these) (all|) (began|started), onset (was|of symptoms was)]
  examples:
    Hives. Symptoms began 5 days after the shot: urticaria 5 days
    Hives. Seen 5 days after the shot: none
retold:
  label: The end of a manufacturer's opening list, whose findings are then told again with times
  role: retold
  phrases: [spontaneous (report|case)]
  examples:
    "Hives; This is a spontaneous report. Vaccinated on 1/2/21. On 1/9/21 she had a rash": urticaria 7 days
    "Hives. Vaccinated on 1/2/21. On 1/9/21 she had a rash": none
ended:
  label: What happens once the signs have begun
  role: ended
  phrases:
    - (resolved|resolving|recovered|subsided|improved|cleared|disappeared|gone|better|stopped|ended|relieved)
    - (seen|went|taken|visited|saw|admitted|discharged|released|hospitalized|transferred|transported|sent|contacted|spoke)
  examples:
    hives 5 minutes after the shot, resolved 2 days later: urticaria 5 minutes
    hives 2 days later: none
paperwork:
  label: Words about the report, which say nothing of the patient
  role: paperwork
  phrases:
    - (follow up|followup|f/u|fu|record|records|summary|information|info|data|details|documentation|update|correspondence)
    - (see|attached|attachment|attachments|enclosed|page|form|narrative|text|comments|please|continuation|description)
    - (unknown|unk|n/a|na|null|blank|left blank|nothing|unspecified|provided|recorded|listed|specified|applicable|tbd|unevaluable)
  examples:
    see attached for the hives: urticaria present
    hives: none
moment:
  role: moment
  values:
    (immediately|immediate|immed|immediatly|instantly|right away|right after|straight away|straight after): 1
    (same|that) (day|evening|night|afternoon): 0
    (day|evening|night|afternoon) of: 0
    (shortly|soon) (thereafter|): 0
    (next|following) (day|morning|evening|afternoon|night|am): 1440
    (overnight|morning after|second day|2nd day|day 2|day two): 1440
    day (1|one): 0
    (third day|3rd day|day 3|day three): 4320
    (fourth day|4th day|day 4): 5760
    (fifth day|5th day|day 5): 7200
    (sixth day|6th day|day 6): 8640
    (seventh day|7th day|day 7): 10080
    (eighth day|8th day|day 8): 11520
    (ninth day|9th day|day 9): 12960
    (tenth day|10th day|day 10): 14400
    (next|following) week: 10080
  examples:
    the next day she had hives: urticaria 1 day
    hives for a day: none
time_unit:
  role: time_unit
  values:
    (seconds|secs|sec): 0.0167
    (minute|minutes|min|min.|mins|mins.|minuets|mintues): 1
    (hour|hours|hr|hr.|hrs|hrs.|h): 60
    hour and half: 90
    (day|days|d): 1440
    (week|weeks|wk|wks): 10080
    (month|months|mo|mos): 43830
    (year|years|yr|yrs): 525960
  examples:
    1 1/2 hrs p/vax hives: urticaria 90 minutes
    HR 120: none
half_day:
  role: half_day
  values:
    (a.m|a.m.|am): 0
    (p.m|p.m.|pm): 720
  examples:
    shot given at 11:30 am, hives at 1 pm: urticaria 90 minutes
    I am itchy: none
count:
  role: count
  values:
    couple (of|): 2
    (few|several): 3
    (half|and half): 0.5
    one: 1
    two: 2
    three: 3
    four: 4
    five: 5
    six: 6
    seven: 7
    eight: 8
    nine: 9
    ten: 10
    eleven: 11
    twelve: 12
    thirteen: 13
    fourteen: 14
    fifteen: 15
    sixteen: 16
    seventeen: 17
    eighteen: 18
    nineteen: 19
    twenty: 20
    thirty: 30
    forty: 40
    fifty: 50
    sixty: 60
    ninety: 90
  examples:
    twenty minutes later hives: urticaria 20 minutes
    20 minutes later hives: none
month:
  role: month
  values:
    (january|jan): 1
    jan. <number>: 1
    (february|feb): 2
    feb. <number>: 2
    (march|mar): 3
    mar. <number>: 3
    (april|apr): 4
    apr. <number>: 4
    may <number>: 5
    (june|jun): 6
    jun. <number>: 6
    (july|jul): 7
    jul. <number>: 7
    (august|aug): 8
    aug. <number>: 8
    (september|sep|sept): 9
    (sep|sept). <number>: 9
    (october|oct): 10
    oct. <number>: 10
    (november|nov): 11
    nov. <number>: 11
    (december|dec): 12
    dec. <number>: 12
  examples:
    vaccinated on 3 Jan 2021. On 5 Jan 2021 hives: urticaria 2 days
    she may itch: none
