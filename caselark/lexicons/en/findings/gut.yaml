nausea:
  hides: yes
  system: gut
  phrases:
    - (nausea|nauseous|nauseated|nauseas|naseau|nause|nauseaus|nasuea|nausia|nauseaous|nausous|queasy)
    - sick (to|at) stomach
  examples:
    sick to her stomach: present
    not nauseated: negated
upset_stomach:
  phrases: [(upset|sick) stomach, (stomach|gi) upset]
  examples:
    an upset stomach: present
    the child was upset: none
vomiting:
  system: gut
  phrases:
    - (vomit|vomitting|vomitted|vomting|vommiting|vomitus|emesis|hematemesis|puke)
    - (throw|threw|thrown) up
  examples:
    threw up twice: present
    has not vomited: negated
diarrhea:
  hides: yes
  system: gut
  phrases:
    - (diarrhea|diarrhoea|diarhea|diarrheal|diarrha|diarrea|diarrehia|diahrrea|diarreah)
    - (loose|watery|runny|liquid) (stool|bowel|bm)
  examples:
    loose stools: present
    no diarrhoea: negated
abdominal_pain:
  system: gut
  phrases: [stomachache, bellyache]
  sign: [pain, cramps]
  sites: [abdomen]
  examples:
    stomach cramps: present
    denies abd. pain: negated
nausea_and_vomiting:
  exact: [n/v, n & v, n + v]
  means: [nausea, vomiting]
  examples:
    c/o n/v: nausea present, vomiting present
    no n/v: vomiting negated
vomiting_and_diarrhea:
  exact: [v/d, v & d, d & v, d/v]
  means: [vomiting, diarrhea]
  examples:
    v/d all night: vomiting present, diarrhea present
    no v/d: diarrhea negated
nausea_vomiting_and_diarrhea:
  hides: yes
  exact: [n/v/d, nvd, n v d]
  means: [nausea, vomiting, diarrhea]
  examples:
    n/v/d x 2 days: nausea present, diarrhea present
    denies n/v/d: nausea negated
