# How illness shows in those too young to describe it.

lethargy:
  hides: yes
  phrases:
    - (lethargy|lethargic|lathargic|letargic|lethergic|listless)
    - (excessively|unusually|extremely|very|increasingly) sleepy
    - (hard|difficult) to (wake|arouse|awaken|rouse)
  examples:
    the baby was pale and listless: present
    alert, not lethargic: negated
irritability:
  hides: yes
  phrases:
    - (irratable|fussy|fussiness|cranky|crankiness|fretful|inconsolable|unconsolable)
    - (persistent|constant|excessive|continuous|high pitched) (crying|cry|screaming)
  exact: [irritable, irritability, irritible, irritibility]
  examples:
    fussy all night: present
    no fever or irritability: negated
    the skin was irritated: none
poor_feeding:
  phrases:
    - (poor|decreased|reduced|diminished) (feeding|feed|oral intake|po intake|intake|suck|appetite)
    - (not|stopped|refused|refusing|refused to|refusing to|would not|wouldn't|won't) (feed|eat|nurse|bottle|breastfeed)
    - (feeding|eating|nursing) (poorly|less)
  denied_by: [(feeding|eating|nursing) (well|normally)]
  examples:
    she refused her bottle: present
    feeding well: negated
