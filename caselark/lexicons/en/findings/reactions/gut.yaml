# Mouth, gullet, stomach, bowel and pancreas.

digestive_upset:
  system: gut
  vague: yes
  phrases: [digestive upset, gastrointestinal upset,
    (gastrointestinal|gi|stomach) (symptom|toxicity|disorder),
    (gastrointestinal|gi|digestive|stomach) (distress|disturbance|problem),
    (gastrointestinal|gi|digestive|stomach) (issue|complaint|intolerance|side effect),
    gastrointestinal (disease|complication)]
constipation:
  system: gut
  phrases: [constipation, obstipation, hard stools,
    (could not|couldn't|cannot|can't|unable to|inability to) (poop|have bowel movement)]
dyspepsia:
  system: gut
  phrases: [dyspepsia, heartburn, reflux, indigestion, heart burn, pyrosis,
    (acid|gastroesophageal) reflux (disease|),
    (gastro esophageal|gastro oesophageal|gastrooesophageal) reflux (disease|)]
  exact: [gerd, gord]
anorexia:
  system: gut
  means: [anorexia, poor_feeding]
  phrases: [anorexia, loss of appetite, inappetence,
    (appetite loss|lost appetite|lack of appetite), off food]
dry_mouth: {system: gut, phrases: [xerostomia, mouth dryness, cotton mouth, dryness of mouth]}
ulcer:
  system: gut
  phrases: [ulcer, (peptic|gastric|duodenal) ulcer,
    (stomach|esophageal|oesophageal|intestinal|bleeding) ulcer, peptic ulcer disease]
gastrointestinal_bleeding:
  system: gut
  means: [gastrointestinal_bleeding, rectal_bleeding]
  phrases: [gastrointestinal bleeding, gi bleed, gastrointestinal (hemorrhage|haemorrhage), melena,
    melaena, (black|tarry|black tarry) stool,
    (stomach|gastric|duodenal|intestinal|variceal|digestive) (bleeding|hemorrhage|haemorrhage),
    (coffee ground|coffee grounds) material]
colitis:
  system: gut
  means: [colitis, other_bowel_bleeding]
  phrases: [colitis, ulcerative colitis]
crohn_disease:
  underlying: yes
  system: gut
  phrases: [crohn disease, crohn's disease, regional enteritis]
  exact: [crohn's, crohn]
bowel_perforation: {system: gut, phrases: [bowel perforation, intestinal perforation]}
ileus:
  system: gut
  means: [ileus, abnormal_gas_pattern]
  hides: yes
  phrases: [ileus, paralytic ileus]
gingival_overgrowth:
  system: gut
  phrases: [gingival overgrowth, gingival hyperplasia,
    (gingival|gum) (hypertrophy|enlargement|overgrowth)]
inflammatory_bowel_disease:
  underlying: yes
  system: gut
  phrases: [inflammatory bowel disease]
  exact: [ibd]
irritable_bowel_syndrome:
  system: gut
  phrases: [irritable bowel syndrome, irritable (bowel|colon), spastic colon]
  exact: [ibs]
celiac_disease:
  system: gut
  phrases: [(celiac|coeliac) disease, (celiac|coeliac) sprue, gluten (intolerance|enteropathy)]
enteritis: {system: gut, exact: [enteritis, jejunitis]}
gastritis: {system: gut, phrases: [gastritis, gastropathy, gastric erosion]}
esophagitis: {system: gut, exact: [esophagitis, oesophagitis]}
esophageal_stricture:
  system: gut
  phrases: [(esophageal|oesophageal) stricture, (esophageal|oesophageal) stenosis]
esophageal_varices: {system: gut, phrases: [(esophageal|oesophageal) varices], exact: [varices]}
odynophagia: {system: gut, phrases: [odynophagia]}
gastroparesis: {system: gut, phrases: [gastroparesis, delayed gastric emptying, stomach paralysis]}
bloating: {system: gut, phrases: [bloating], exact: [meteorism]}
belching: {system: gut, phrases: [belching, burping, eructation]}
retching: {system: gut, phrases: [retching, dry heaves], exact: [gagging, gagged]}
regurgitation: {system: gut, phrases: [regurgitation], exact: [spitting up, spit up]}
malabsorption: {system: gut, phrases: [malabsorption]}
pancreatic_insufficiency: {system: gut, phrases: [pancreatic insufficiency]}
raised_pancreatic_enzymes:
  test: lipase
  measured: value > upper_limit
  examples: {lipase 2400: present, lipase 45: negated}
  system: gut
  phrases: [(elevated|raised|increased|high) (serum|) (lipase|amylase|pancreatic enzymes),
    (elevation|increase|rise) (in|of) (lipase|amylase|pancreatic enzymes),
    (lipase|amylase|pancreatic enzymes) increased, hyperamylasemia, hyperamylasaemia,
    hyperlipasemia, hyperlipasaemia]
appendicitis: {system: gut, phrases: [ruptured appendix], exact: [appendicitis]}
diverticulitis: {system: gut, phrases: [diverticulitis]}
peritonitis: {system: gut, exact: [peritonitis]}
gut_perforation:
  system: gut
  phrases: [(gastrointestinal|gastric|duodenal|colonic) perforation,
    (colon|esophageal|oesophageal|ileal|sigmoid) perforation,
    perforated (bowel|ulcer|colon|viscus|intestine)]
bowel_ischemia:
  system: gut
  phrases: [bowel (ischemia|ischaemia),
    (intestinal|mesenteric|colonic) (ischemia|ischaemia|infarction|necrosis),
    (ischemic|ischaemic) bowel, bowel (necrosis|infarction)]
pneumatosis:
  system: gut
  phrases: [pneumatosis, pneumatosis (intestinalis|cystoides intestinalis)]
megacolon: {system: gut, phrases: [megacolon]}
hernia: {underlying: yes, system: gut, phrases: [hernia]}
hemorrhoids: {system: gut, phrases: [hemorrhoids, haemorrhoids], exact: [piles]}
proctitis: {system: gut, phrases: [proctitis]}
fistula: {system: gut, phrases: [fistula]}
polyp: {system: gut, phrases: [polyp, polyposis]}
fecal_incontinence:
  system: gut
  phrases: [(fecal|faecal) incontinence, (bowel|stool) incontinence, encopresis,
    (loss of|lost) bowel control]
  examples:
    admitted with fecal incontinence: present
    no fecal incontinence: negated
bezoar: {system: gut, phrases: [bezoar, pharmacobezoar]}
lactose_intolerance: {system: gut, phrases: [lactose intolerance]}
hypersalivation:
  system: gut
  phrases: [hypersalivation, drooling, sialorrhea, sialorrhoea, salivation, ptyalism,
    excessive saliva, salivary hypersecretion]
dysgeusia:
  system: gut
  phrases: [dysgeusia, (metallic|metal|bad|bitter|funny|strange|altered|odd|weird|abnormal) taste,
    taste (disturbance|disorder|change|alteration|perversion), change in (sense of|) taste]
glossitis: {system: gut, phrases: [glossitis]}
cheilitis: {system: gut, phrases: [cheilitis, (cracked|chapped) lips]}
gingivitis: {system: gut, exact: [gingivitis]}
toothache: {system: gut, phrases: [toothache, tooth ache, (tooth|dental) pain]}
tooth_decay: {system: gut, phrases: [tooth decay, dental (caries|decay|erosion)], exact: [caries]}
tooth_discoloration:
  system: gut
  phrases: [tooth (discoloration|discolouration),
    (teeth|dental) (discoloration|discolouration|staining), (stained|discolored|discoloured) teeth,
    enamel hypoplasia]
halitosis: {system: gut, phrases: [halitosis, bad breath]}
parotitis:
  system: gut
  phrases: [parotitis, parotid (gland|) (swelling|enlargement), swollen parotid]
bruxism: {system: gut, phrases: [bruxism, (teeth|tooth) grinding, grinding teeth, jaw clenching]}
increased_appetite:
  system: gut
  phrases: [increased appetite, hyperphagia, polyphagia, appetite increased,
    (excessive|constant) hunger, increase in appetite]
fecal_impaction: {system: gut, phrases: [(fecal|faecal|stool) impaction, fecaloma, faecaloma]}
early_satiety: {system: gut, phrases: [early satiety]}
duodenitis: {system: gut, exact: [duodenitis]}
ileitis: {system: gut, phrases: [ileitis]}
enteropathy: {system: gut, phrases: [enteropathy, sprue]}
typhlitis: {system: gut, phrases: [typhlitis]}
barrett_esophagus: {system: gut, phrases: [(barrett's|barrett) (esophagus|oesophagus)]}
achalasia: {system: gut, phrases: [achalasia]}
mallory_weiss_tear: {system: gut, phrases: [mallory weiss tear, mallory weiss (syndrome|)]}
flatulence: {system: gut, phrases: [flatulence, (excessive|excess|intestinal) gas], exact: [gassy]}
steatorrhea: {system: gut, phrases: [steatorrhea, steatorrhoea, (fatty|oily|greasy) stool]}
diverticulosis:
  underlying: yes
  system: gut
  phrases: [diverticulosis, diverticular disease, diverticulum]
acute_abdomen: {system: gut, phrases: [acute abdomen]}
pneumoperitoneum: {system: gut, phrases: [pneumoperitoneum]}
pseudo_obstruction: {system: gut, phrases: [pseudo obstruction, (ogilvie's|ogilvie) syndrome]}
tenesmus: {system: gut, phrases: [tenesmus]}
proctalgia: {system: gut, phrases: [proctalgia]}
ageusia:
  system: gut
  phrases: [ageusia, hypogeusia, (loss of|lost|losing) (sense of|) taste, taste loss,
    (could not|couldn't|cannot|can't|unable to|inability to) taste]
burning_mouth_syndrome: {system: gut, phrases: [burning mouth syndrome, glossodynia]}
hairy_tongue: {system: gut, phrases: [(black|) hairy tongue, black tongue]}
macroglossia: {system: gut, phrases: [macroglossia]}
leukoplakia: {system: gut, phrases: [leukoplakia]}
periodontitis: {system: gut, phrases: [(gum|periodontal) disease], exact: [periodontitis]}
tooth_loss: {system: gut, phrases: [tooth loss, loose teeth]}
sialadenitis: {system: gut, phrases: [sialadenitis, sialoadenitis]}
short_bowel_syndrome: {system: gut, phrases: [short bowel syndrome]}
dysentery: {system: gut, phrases: [dysentery]}
gastric_outlet_obstruction: {system: gut, phrases: [gastric outlet obstruction]}
melanosis_coli: {system: gut, phrases: [melanosis coli]}
