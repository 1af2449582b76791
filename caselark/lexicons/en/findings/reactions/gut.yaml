digestive_upset:
  system: gut
  vague: yes
  phrases: [digestive upset, gastrointestinal upset,
    (gastrointestinal|gi|stomach) (symptom|toxicity|disorder)]
constipation: {system: gut, phrases: [constipation]}
dyspepsia: {system: gut, phrases: [dyspepsia, heartburn, reflux], exact: [gerd]}
anorexia: {system: gut, means: [anorexia, poor_feeding], phrases: [anorexia, loss of appetite]}
dry_mouth: {system: gut, phrases: [xerostomia]}
ulcer: {system: gut, phrases: [ulcer, (peptic|gastric|duodenal) ulcer]}
gastrointestinal_bleeding:
  system: gut
  means: [gastrointestinal_bleeding, rectal_bleeding]
  phrases: [gastrointestinal bleeding, gi bleed, gastrointestinal (hemorrhage|haemorrhage), melena]
pancreatitis: {system: gut, phrases: [pancreatitis]}
colitis:
  system: gut
  means: [colitis, other_bowel_bleeding]
  phrases: [colitis, ulcerative colitis]
crohn_disease: {system: gut, phrases: [crohn disease, crohn's disease]}
bowel_perforation: {system: gut, phrases: [bowel perforation, intestinal perforation]}
ileus: {system: gut, means: [ileus, abnormal_gas_pattern], phrases: [ileus]}
mucositis: {system: gut, phrases: [mucositis, stomatitis]}
gingival_overgrowth: {system: gut, phrases: [gingival overgrowth, gingival hyperplasia]}
