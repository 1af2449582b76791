digestive_upset:
  phrases: [(molestias|síntomas) (digestivas|gastrointestinales),
    (intolerancia|toxicidad|trastorno) (digestiva|gastrointestinal)]
constipation: {phrases: [estreñimiento, constipación]}
dyspepsia:
  phrases: [dispepsia, pirosis, reflujo, indigestión, reflujo gastroesofágico,
    acidez (de estómago|estomacal)]
  exact: [erge, agruras]
anorexia: {phrases: [anorexia, pérdida de apetito]}
dry_mouth: {phrases: [(boca seca|sequedad de boca), xerostomía, sequedad (bucal|oral)]}
ulcer: {phrases: [úlcera (péptica|gástrica|duodenal|)], exact: [ulcus]}
gastrointestinal_bleeding:
  phrases: [(hemorragia|sangrado) (digestiva|gastrointestinal), heces negras,
    deposiciones (negras|melénicas), posos de café, heces melénicas]
  exact: [melena, melenas, hda, hdb]
colitis: {phrases: [colitis (ulcerosa|)]}
crohn_disease: {phrases: [enfermedad de crohn], exact: [crohn]}
ileus: {phrases: [íleo, íleo paralítico]}
gingival_overgrowth: {phrases: [hiperplasia gingival, (hipertrofia|agrandamiento) gingival]}
inflammatory_bowel_disease: {phrases: [enfermedad inflamatoria intestinal]}
irritable_bowel_syndrome: {phrases: [(síndrome de|síndrome del|) (intestino|colon) irritable]}
celiac_disease: {phrases: [celiaquía, enfermedad celíaca]}
enteritis: {phrases: [enteritis]}
gastritis: {phrases: [gastritis, gastropatía]}
esophagitis: {phrases: [esofagitis]}
esophageal_stricture: {phrases: [estenosis esofágica]}
esophageal_varices: {phrases: [varices esofágicas]}
gastroparesis: {phrases: [gastroparesia]}
bloating: {phrases: [meteorismo]}
belching: {phrases: [eructo]}
retching: {exact: [bascas]}
regurgitation: {phrases: [regurgitación]}
malabsorption: {phrases: [malabsorción]}
pancreatic_insufficiency: {phrases: [insuficiencia pancreática]}
raised_pancreatic_enzymes:
  phrases: [hiperamilasemia, hiperlipasemia, (elevación|aumento) (de|del) (lipasa|amilasa),
    (lipasa|amilasa) (elevado|alto)]
appendicitis: {phrases: [apendicitis]}
diverticulitis: {phrases: [diverticulitis]}
peritonitis: {phrases: [peritonitis]}
gut_perforation:
  phrases: [perforación (intestinal|gástrica|duodenal|de colon|esofágica|de víscera hueca)]
bowel_ischemia: {phrases: [(isquemia|necrosis) (intestinal|mesentérica)]}
pneumatosis: {phrases: [neumatosis (intestinal|)]}
megacolon: {phrases: [megacolon]}
hernia: {phrases: [hernia (de hiato|inguinal|umbilical|), eventración]}
hemorrhoids: {phrases: [hemorroides, almorranas]}
proctitis: {phrases: [proctitis]}
fistula: {phrases: [fístula]}
polyp: {phrases: [pólipo, poliposis]}
fecal_incontinence:
  phrases: [incontinencia fecal, encopresis]
  examples:
    ingresó por incontinencia fecal: present
    sin incontinencia fecal: negated
bezoar: {phrases: [bezoar]}
lactose_intolerance: {phrases: [intolerancia a lactosa]}
hypersalivation: {phrases: [sialorrea, hipersalivación, babeo]}
dysgeusia: {phrases: [disgeusia, sabor (metálico|amargo), alteración del gusto, mal sabor de boca]}
glossitis: {phrases: [glositis]}
cheilitis: {phrases: [queilitis, labios agrietados]}
gingivitis: {phrases: [gingivitis]}
toothache: {phrases: [odontalgia, dolor (dental|de muelas)]}
tooth_decay: {exact: [caries]}
tooth_discoloration: {phrases: [(tinción|decoloración) dental]}
halitosis: {phrases: [halitosis, mal aliento]}
parotitis: {phrases: [parotiditis]}
bruxism: {phrases: [bruxismo]}
increased_appetite: {phrases: [hiperfagia, polifagia, aumento (de|del) apetito]}
fecal_impaction: {phrases: [fecaloma, impactación fecal]}
early_satiety: {phrases: [saciedad precoz]}
duodenitis: {phrases: [duodenitis]}
ileitis: {phrases: [ileítis]}
enteropathy: {phrases: [enteropatía, esprúe]}
typhlitis: {phrases: [tiflitis]}
barrett_esophagus: {phrases: [esófago de barrett]}
achalasia: {phrases: [acalasia]}
mallory_weiss_tear: {phrases: [(síndrome de|) mallory weiss]}
flatulence: {phrases: [flatulencia, aerofagia]}
steatorrhea: {phrases: [esteatorrea]}
diverticulosis: {phrases: [diverticulosis, divertículo]}
acute_abdomen: {phrases: [abdomen agudo]}
pneumoperitoneum: {phrases: [neumoperitoneo]}
pseudo_obstruction: {phrases: [pseudoobstrucción, síndrome de ogilvie]}
tenesmus: {phrases: [tenesmo]}
proctalgia: {phrases: [proctalgia]}
ageusia: {phrases: [ageusia, pérdida del gusto]}
burning_mouth_syndrome: {phrases: [glosodinia, síndrome de boca ardiente]}
hairy_tongue: {phrases: [lengua (negra|vellosa)]}
leukoplakia: {phrases: [leucoplasia]}
periodontitis: {phrases: [periodontitis]}
tooth_loss: {phrases: [pérdida dental]}
sialadenitis: {phrases: [sialoadenitis]}
short_bowel_syndrome: {phrases: [síndrome de intestino corto]}
dysentery: {phrases: [disentería]}
gastric_outlet_obstruction: {phrases: [obstrucción pilórica]}
melanosis_coli: {phrases: [melanosis coli]}
