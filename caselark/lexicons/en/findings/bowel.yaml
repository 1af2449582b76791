# Intussusception, its signs and its mimics.

intussusception:
  lasting: yes
  phrases:
    - (intussusception|intussuscept|intussusceptum|intussisption|instussusception|intussusecption)
    - (intu|inte|inter|into)(s|ss)(u|e|i|)(s|ss|c|sc|ssc|cc|)eption
    - (intestinal|bowel|ileocolic|ileocecal) (invagination|telescoping)
    - (invagination|telescoping) (of|) (bowel|intestine)
    - (bowel|intestine) (had|was|) (telescoped|folded in on itself|folded into itself)
    - (bowel|intestine) within (bowel|intestine)
    - (bowel|intestine|ileum|gut) (had|has|was|) (found|) (invaginated|telescoping|slid inside|slid into|slipped inside|slipped into)
    - (ileum|gut) (had|was|) telescoped
    - telescoped (bowel|intestine)
    - (bowel|intestine|gut) (had|has|was|were|got|) (folded|collapsed|turned|slid|slipped|sucked|pushed|pulled) (into|inside|in on|back into) (itself|each other|themselves)
    - (ileum|small bowel) (was|) (found|) (within|inside) colon
  exact: [intuss, intuss., intus]
  misspelt: [intussusception]
  examples:
    dx intuss: present
    ultrasound was negative for intussusception: negated
    part of the intestine had slid into the next: present
    the intestine had collapsed into itself: present
intussusception_on_enema:
  test: enema
  results: [abnormal]
  showing: [intussusception]
  examples:
    contrast enema revealed intussusception: present
    barium enema showed no intussusception: negated
enema_reduction:
  label: Reduction by enema
  reaction: no
  hides: yes
  phrases:
    - (reduced|reduction|corrected|resolved|relieved) (successfully|) (by|with|w/|via|after|p/|during|) (barium|air|contrast|air contrast|) enema
    - (hydrostatic|pneumatic|enema|radiologic) reduction
    - enema (for|successfully|was successful in|) (reduction|reduced|reducing)
    - (barium enema|air enema|contrast enema) (for|successfully|) (reduction|reduced)
    - (treated|fixed|fixed it|reduced it|corrected it) (with|w/|by) (barium|air|contrast|air contrast) enema
    - (reduced|reduction) by (radiology|radiography|radiologist|be|air|barium)
    - (barium|air|contrast) reduction
    - therapeutic (barium|air|contrast|) enema
    - enema (was|and was|- was) reduced
    - (barium enema|air enema|enema|contrast be) (was|) diagnostic (and|&) therapeutic
  examples:
    it was reduced with an air enema: present
    given an enema for constipation: none
    treated with an air enema: present
intussusception_at_surgery:
  test: [abdominal_surgery, autopsy]
  showing: [intussusception]
  examples:
    surgery for intussusception: present
    intussusception, seen by a surgeon: none
surgical_reduction:
  label: An operation, or reduction or resection at one
  reaction: no
  hides: yes
  phrases:
    - (surgical|operative|manual|laparoscopic) (reduction|correction)
    - (reduced|corrected|repaired) (surgically|by surgery|with surgery|at surgery)
    - surgically (reduced|corrected)
    - (bowel|intestinal|ileal|ileocecal|ileocolic) resection
    - (required|requiring|underwent|needed|emergency) surgery
    - (had|taken to|went to|corrected at|treated with|treated by) (emergency|) surgery
    - surgery to (correct|repair|reduce|fix|remove)
    - surgery was (performed|required|needed|done)
    - surgical (repair|resection|intervention)
    - (manually reduced|reduced manually|resected|hemicolectomy|ileocecectomy)
  examples:
    required surgical reduction: present
    no bowel resection: negated
    he had surgery that night: present
intussusception_on_imaging:
  label: Intussusception on X-ray, ultrasound or CT
  phrases: [(target|doughnut|donut|pseudokidney|pseudo kidney|sandwich|crescent) sign]
  test: [x_ray, ultrasound, ct]
  showing: [intussusception]
  examples:
    intuss confirmed by abd ultrasound: present
    ultrasound showed no intussusception: negated

bilious_vomiting:
  hides: yes
  phrases:
    - (bilious|billious|bile stained|green|greenish) (vomit|vomiting|emesis|vomitus)
    - (vomit|vomiting|vomited) (up|) (bile|green)
    - (vomit|emesis) (was|became) (bilious|green)
  means: [bilious_vomiting, vomiting]
  examples:
    bilious emesis: present, vomiting present
    non-bilious vomiting: none, vomiting present
plain_vomiting:
  label: Vomiting without bile
  hides: yes
  phrases: [(non bilious|nonbilious) (vomit|emesis)]
  means: [vomiting]
  examples:
    nonbilious emesis: vomiting present
    no nonbilious emesis: vomiting negated
abdominal_distension:
  phrases:
    - (abdominal|abd|abdomen|belly|stomach) (was|is|became|) (distension|distention|distended)
    - distended (abdomen|abd|belly|stomach)
  examples:
    his abdomen was distended: present
    no abdominal distention: negated
abnormal_bowel_sounds:
  phrases:
    - (absent|no|decreased|diminished|hypoactive|hyperactive|high pitched|abnormal) bowel sound
    - bowel sound (were|) (absent|decreased|diminished|hypoactive|hyperactive)
  denied_by: [(normal|normoactive|active|positive) bowel sound]
  examples:
    no bowel sounds: present
    normal bowel sounds: negated
fluid_levels:
  phrases: [(air fluid|air/fluid) level]
  examples:
    X-ray showed air-fluid levels: present
    no air fluid levels: negated
dilated_bowel:
  phrases: [(dilated|distended) (small|) (bowel|intestinal|) loop, dilated (small|) bowel]
  examples:
    KUB showed dilated loops of bowel: present
    no dilated bowel loops: negated
bowel_obstruction:
  hides: yes
  phrases: [(bowel|intestinal|gi) (obstruction|blockage), (obstructed|blocked) (bowel|intestine)]
  exact: [sbo]
  examples:
    small bowel obstruction: present
    airway obstruction: none
abnormal_gas_pattern:
  phrases: [(abnormal|nonspecific|non specific) (bowel|) gas (pattern|), paucity of (bowel|) gas]
  examples:
    nonspecific bowel gas pattern: present
    no ileus: negated
abdominal_mass:
  label: Abdominal or rectal mass, or prolapse
  hides: yes
  phrases:
    - (abdominal|abd|rectal|sausage shaped|sausage like|quadrant|ruq|rlq) mass
    - mass in (abdomen|belly|right upper abdomen|rectum|right upper quadrant|right lower quadrant)
    - (rectal|intestinal|bowel) prolapse
  examples:
    a sausage-shaped mass was felt: present
    no abdominal mass: negated
rectal_bleeding:
  label: Blood in the stool or rectum
  hides: yes
  phrases:
    - (bloody|blood tinged|blood streaked|blood stained|heme positive|heme pos) (mucousy|mucoid|loose|) (stool|bm|bowel movement|diaper)
    - blood (and mucus|) (in|with|per|from) (stool|diaper|nappy|rectum|bowel movement|bm)
    - stool (with|w/|had|contained) blood
    - (rectal bleeding|rectal hemorrhage|gi hemorrhage)
    - bleeding (per|from) rectum
    - (hematochezia|haematochezia)
    - (pass|passing) blood and mucus
  test: stool_blood_test
  results: [abnormal]
  examples:
    three bloody stools: present
    no blood in the stool: negated
bloody_diarrhea:
  hides: yes
  phrases: [bloody (diarrhea|diarrhoea), (diarrhea|diarrhoea) (with|w/) blood]
  means: [bloody_diarrhea, diarrhea]
  examples:
    two days of bloody diarrhea: present, diarrhea present
    watery diarrhea: none
currant_jelly_stool:
  phrases: [(currant|current|red|redcurrant) jelly, jelly (like|) (stool|poop|poo)]
  examples:
    passed a red currant jelly stool: present
    no currant jelly stools: negated
colicky_pain:
  label: Colic, or drawing up the legs
  hides: yes
  phrases: [colic, colicky, (draw|drew|pull) (up legs|legs up|up knees|knees up|knees to chest|legs to chest)]
  examples:
    crying and pulling his legs up: present
    no colic: negated
other_obstruction:
  label: Another surgical cause of obstruction
  hides: yes
  phrases: [volvulus, malrotation, pyloric stenosis, (incarcerated|strangulated) (inguinal|) hernia, hirschsprung]
  examples:
    surgery revealed a midgut volvulus: present
    no malrotation: negated
other_bowel_bleeding:
  label: Another cause of blood in the stool
  hides: yes
  phrases:
    - (proctocolitis|enterocolitis|salmonella|shigella|campylobacter)
    - (anal|rectal) fissure
    - (milk|milk protein|formula) (allergy|intolerance)
  examples:
    thought to be a milk protein allergy: uncertain
    an anal fissure was seen: present
    no anal fissure: negated
