pain:
  vague: yes
  takes_site: yes
  phrases: [pain, ache, achy, hurt, soreness]
  exact: [sore]
  examples:
    sore arm: one_area
    no pain: negated
cramps:
  takes_site: yes
  phrases: [cramp]
  examples:
    leg cramps: present
    denies cramping: negated
discomfort:
  hides: yes
  takes_site: yes
  phrases: [discomfort, heaviness]
  exact: [pressure, heavy]
  examples:
    some discomfort overnight: present
    no discomfort: negated
tenderness:
  hides: yes
  takes_site: yes
  phrases: [tender]
  examples:
    tender at the site: injection_site
    not tender: negated
warmth:
  takes_site: yes
  phrases: [warm, warmth, hot, heat, burning]
  examples:
    warm to the touch: present
    no warmth: negated
induration:
  takes_site: yes
  phrases: [induration, indurated, knot]
  examples:
    a 3 cm knot: present
    without induration: negated
numbness:
  takes_site: yes
  phrases: [numb, hypoesthesia, hypoaesthesia]
  examples:
    numb fingers: present
    no numbness: negated
fever:
  hides: yes
  phrases:
    - (fever|febrile|pyrexia|pyrexial|hyperpyrexia|feverish|hyperthermia|hyperthermic)
    - (ran|run|spike) (temp|temperature)
    - low grade (temp|temperature|fever)
  denied_by: [afebrile, apyrexial]
  test: temperature
  results: [raised]
  measured: value >= 38
  examples:
    temp 102.4: present
    afebrile: negated
    yellow fever vaccine: none
chills:
  phrases: [chill, rigor, shiver]
  examples:
    shaking chills: present
    no fever or chills: negated
headache:
  hides: yes
  system: nerves
  phrases: [headache, head ache, cephalgia]
  exact: [h/a, ha]
  examples:
    c/o h/a: present
    denies headache: negated
fatigue:
  phrases: [fatigue, tired, malaise, exhaustion, exhausted, tiredness, asthenia, "(low|lack of|loss of|decreased) energy", sluggish, sluggishness, lassitude, fatigability]
  examples:
    very tired: present
    no malaise: negated
  exact:
    - worn out
    - wiped out
myalgia:
  label: Aching muscles or joints
  hides: yes
  system: muscles
  phrases: [myalgia, (muscle|body) (ache|pain), joint ache, bodyache]
  examples:
    body aches: present
    no joint pain: negated
death:
  vague: yes
  phrases: [death, deceased, passed away, (found|pronounced) dead, autopsy, fatality]
  exact: [died, expired]
  examples:
    died the next day: present
    risk of death: hypothetical
