metformin:
  atc: A10BA02
  phrases: [metformin, glucophage]
insulin:
  atc: A10A
  phrases: [insulin]
glibenclamide:
  atc: A10BB01
  phrases: [glibenclamide, glyburide]
pioglitazone:
  atc: A10BG03
  phrases: [pioglitazone]
sitagliptin:
  atc: A10BH01
  phrases: [sitagliptin]
semaglutide:
  atc: A10BJ06
  phrases: [semaglutide, ozempic]
empagliflozin:
  atc: A10BK03
  phrases: [empagliflozin]
levothyroxine:
  atc: H03AA01
  phrases: [levothyroxine, synthroid]
thiamazole:
  atc: H03BB02
  phrases: [thiamazole, methimazole]
carbimazole:
  atc: H03BB01
  phrases: [carbimazole]
propylthiouracil:
  atc: H03BA02
  phrases: [propylthiouracil]
prednisone:
  atc: H02AB07
  phrases: [prednisone]
prednisolone:
  atc: H02AB06
  phrases: [prednisolone]
methylprednisolone:
  atc: H02AB04
  phrases: [methylprednisolone, solu medrol, solumedrol]
dexamethasone:
  atc: H02AB02
  phrases: [dexamethasone, decadron]
hydrocortisone:
  atc: H02AB09
  phrases: [hydrocortisone]
triamcinolone:
  atc: H02AB08
  phrases: [triamcinolone]
corticosteroid:
  atc: H02AB
  phrases: [corticosteroid, steroid, glucocorticoid]
octreotide:
  atc: H01CB02
  phrases: [octreotide]
desmopressin:
  atc: H01BA02
  phrases: [desmopressin]
oral_contraceptive:
  atc: G03A
  phrases: [oral contraceptive, contraceptive pill]
estrogen:
  atc: G03C
  phrases: [estrogen, oestrogen, estradiol]
testosterone:
  atc: G03BA03
  phrases: [testosterone]
alendronate:
  atc: M05BA04
  phrases: [alendronate, alendronic acid]
zoledronate:
  atc: M05BA08
  phrases: [zoledronate, zoledronic acid]
bisphosphonate:
  atc: M05BA
  phrases: [bisphosphonate]
omeprazole:
  atc: A02BC01
  phrases: [omeprazole, prilosec]
pantoprazole:
  atc: A02BC02
  phrases: [pantoprazole]
proton_pump_inhibitor:
  atc: A02BC
  phrases: [proton pump inhibitor]
cimetidine:
  atc: A02BA01
  phrases: [cimetidine]
ranitidine:
  atc: A02BA02
  phrases: [ranitidine, zantac]
famotidine:
  atc: A02BA03
  phrases: [famotidine, pepcid]
metoclopramide:
  atc: A03FA01
  phrases: [metoclopramide, reglan]
ondansetron:
  atc: A04AA01
  phrases: [ondansetron, zofran]
atropine:
  atc: A03BA01
  phrases: [atropine]
loperamide:
  atc: A07DA03
  phrases: [loperamide]
sulfasalazine:
  atc: A07EC01
  phrases: [sulfasalazine, sulphasalazine]
mesalazine:
  atc: A07EC02
  phrases: [mesalazine, mesalamine]
salbutamol:
  atc: R03AC02
  phrases: [salbutamol, albuterol, ventolin]
theophylline:
  atc: R03DA04
  phrases: [theophylline]
montelukast:
  atc: R03DC03
  phrases: [montelukast]
diphenhydramine:
  atc: R06AA02
  phrases: [diphenhydramine, benadryl]
dexchlorpheniramine:
  atc: R06AB02
  phrases: [dexchlorpheniramine]
cetirizine:
  atc: R06AE07
  phrases: [cetirizine, zyrtec]
loratadine:
  atc: R06AX13
  phrases: [loratadine, claritin]
antihistamine:
  atc: R06
  phrases: [antihistamine]
acetylcysteine:
  atc: V03AB23
  phrases: [acetylcysteine]
isotretinoin:
  atc: D10BA01
  phrases: [isotretinoin, accutane]
acetazolamide:
  atc: S01EC01
  phrases: [acetazolamide]
deferoxamine:
  atc: V03AC01
  phrases: [deferoxamine, desferrioxamine]
contrast_medium:
  atc: V08
  phrases: [contrast medium, contrast (media|agent|dye), iodinated contrast, gadolinium]
gliclazide:
  atc: A10BB09
  phrases: [gliclazide]
glipizide:
  atc: A10BB07
  phrases: [glipizide]
vasopressin:
  atc: H01BA01
  phrases: [vasopressin]
danazol:
  atc: G03XA01
  phrases: [danazol]
prochlorperazine:
  atc: N05AB04
  phrases: [prochlorperazine]
promethazine:
  atc: R06AD02
  phrases: [promethazine, phenergan]
hydroxyzine:
  atc: N05BB01
  phrases: [hydroxyzine, atarax]
fluticasone:
  atc: R03BA05
  phrases: [fluticasone]
pseudoephedrine:
  atc: R01BA02
  phrases: [pseudoephedrine]
