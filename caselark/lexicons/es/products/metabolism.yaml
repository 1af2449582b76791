metformin:
  phrases: [metformina]
insulin:
  phrases: [insulina]
glibenclamide:
  phrases: [glibenclamida]
pioglitazone:
  phrases: [pioglitazona]
sitagliptin:
  phrases: [sitagliptina]
semaglutide:
  phrases: [semaglutida, ozempic]
empagliflozin:
  phrases: [empagliflozina]
levothyroxine:
  phrases: [levotiroxina, eutirox]
thiamazole:
  phrases: [tiamazol, metimazol]
carbimazole:
  phrases: [carbimazol]
propylthiouracil:
  phrases: [propiltiouracilo]
prednisone:
  phrases: [prednisona]
prednisolone:
  phrases: [prednisolona]
methylprednisolone:
  phrases: [metilprednisolona, urbason]
dexamethasone:
  phrases: [dexametasona]
hydrocortisone:
  phrases: [hidrocortisona]
triamcinolone:
  phrases: [triamcinolona]
corticosteroid:
  phrases: [corticoide, corticosteroide, glucocorticoide, esteroide]
octreotide:
  phrases: [octreotida]
desmopressin:
  phrases: [desmopresina]
oral_contraceptive:
  phrases: [anticonceptivo (oral|)]
estrogen:
  phrases: [estrógeno, estradiol]
testosterone:
  phrases: [testosterona]
alendronate:
  phrases: [alendronato, ácido alendrónico]
zoledronate:
  phrases: [zoledronato, ácido zoledrónico]
bisphosphonate:
  phrases: [bifosfonato, bisfosfonato]
omeprazole:
  phrases: [omeprazol]
pantoprazole:
  phrases: [pantoprazol]
proton_pump_inhibitor:
  phrases: [inhibidor de bomba de protones]
cimetidine:
  phrases: [cimetidina]
ranitidine:
  phrases: [ranitidina]
famotidine:
  phrases: [famotidina]
metoclopramide:
  phrases: [metoclopramida, primperan]
ondansetron:
  phrases: [ondansetrón]
atropine:
  phrases: [atropina]
loperamide:
  phrases: [loperamida]
sulfasalazine:
  phrases: [sulfasalazina]
mesalazine:
  phrases: [mesalazina]
salbutamol:
  phrases: [salbutamol, ventolín]
theophylline:
  phrases: [teofilina]
montelukast:
  phrases: [montelukast]
diphenhydramine:
  phrases: [difenhidramina]
dexchlorpheniramine:
  phrases: [dexclorfeniramina, polaramine]
cetirizine:
  phrases: [cetirizina]
loratadine:
  phrases: [loratadina]
antihistamine:
  phrases: [antihistamínico]
acetylcysteine:
  phrases: [acetilcisteína]
isotretinoin:
  phrases: [isotretinoína]
acetazolamide:
  phrases: [acetazolamida]
deferoxamine:
  phrases: [deferoxamina]
contrast_medium:
  phrases: [contraste yodado, medio de contraste, gadolinio]
gliclazide:
  phrases: [gliclazida]
glipizide:
  phrases: [glipizida]
vasopressin:
  phrases: [vasopresina]
danazol:
  phrases: [danazol]
prochlorperazine:
  phrases: [proclorperazina]
promethazine:
  phrases: [prometazina]
hydroxyzine:
  phrases: [hidroxicina, atarax]
fluticasone:
  phrases: [fluticasona]
pseudoephedrine:
  phrases: [pseudoefedrina]
