# Drugs for diabetes, weight, the thyroid, bone and minerals.

antidiabetic:
  general: yes
  phrases: [antidiabetic, antidiabetics, anti diabetic(s|),
    oral (hypoglycemic|hypoglycaemic) (agent|agents|drug|drugs),
    oral (hypoglycemics|hypoglycaemics),
    (diabetes|diabetic) (medication|medications|medicine|pills|tablets)]
  endings: [gliptin, gliflozin, glitazone, glutide, glinide]
insulin: {atc: A10A, general: yes, member_of: antidiabetic, phrases: [insulin, insulins]}
human_insulin:
  atc: A10A
  member_of: insulin
  phrases: [human insulin, (regular|nph|isophane) insulin, novolin, humulin, actrapid, insulatard,
    mixtard]
sulfonylurea:
  atc: A10BB
  general: yes
  member_of: antidiabetic
  phrases: [sulfonylurea, sulfonylureas, sulphonylurea, sulphonylureas]
sglt2_inhibitor:
  atc: A10BK
  general: yes
  member_of: antidiabetic
  phrases: [(sglt 2|sodium glucose cotransporter 2|sodium glucose co transporter 2) inhibitor(s|),
    sglt2i, gliflozin, gliflozins]
dpp4_inhibitor:
  atc: A10BH
  general: yes
  member_of: antidiabetic
  phrases: [(dpp 4|dpp iv|dipeptidyl peptidase 4) inhibitor(s|), gliptin, gliptins]
glp1_agonist:
  atc: A10BJ
  general: yes
  member_of: antidiabetic
  phrases: [glp 1 (receptor|) (agonist|agonists|analogue|analogues|analog|analogs), glp 1 ra]
glitazone:
  atc: A10BG
  general: yes
  member_of: antidiabetic
  phrases: [glitazone, glitazones, thiazolidinedione, thiazolidinediones]
metformin:
  atc: A10BA02
  member_of: antidiabetic
  phrases: [metformin, glucophage, glumetza, fortamet]
phenformin: {atc: A10BA01, member_of: antidiabetic, phrases: [phenformin]}
acarbose: {atc: A10BF01, member_of: antidiabetic, phrases: [acarbose, precose, glucobay]}
repaglinide: {atc: A10BX02, member_of: antidiabetic, phrases: [repaglinide, prandin, novonorm]}
nateglinide: {atc: A10BX03, member_of: antidiabetic, phrases: [nateglinide, starlix]}
tirzepatide: {atc: A10BX16, member_of: antidiabetic, phrases: [tirzepatide, zepbound, mounjaro]}
metformin_combination:
  atc: A10BD
  member_of: antidiabetic
  phrases: [glucovance, kombiglyze, invokamet, janumet, synjardy, xigduo, jentadueto, eucreas]
insulin_glargine:
  atc: A10AE04
  member_of: insulin
  phrases: [insulin glargine, glargine, basaglar, semglee, lantus, toujeo, abasaglar]
insulin_detemir: {atc: A10AE05, member_of: insulin, phrases: [insulin detemir, detemir, levemir]}
insulin_degludec: {atc: A10AE06, member_of: insulin, phrases: [insulin degludec, degludec, tresiba]}
insulin_lispro:
  atc: A10AB04
  member_of: insulin
  phrases: [insulin lispro, lispro, admelog, humalog]
insulin_aspart:
  atc: A10AB05
  member_of: insulin
  phrases: [insulin aspart, aspart, novolog, novorapid, fiasp, novomix]
insulin_glulisine:
  atc: A10AB06
  member_of: insulin
  phrases: [insulin glulisine, glulisine, apidra]
glibenclamide:
  atc: A10BB01
  member_of: sulfonylurea
  phrases: [glibenclamide, glyburide, micronase, diabeta, daonil, euglucon]
gliclazide: {atc: A10BB09, member_of: sulfonylurea, phrases: [gliclazide, diamicron]}
glipizide: {atc: A10BB07, member_of: sulfonylurea, phrases: [glipizide, glucotrol]}
glimepiride: {atc: A10BB12, member_of: sulfonylurea, phrases: [glimepiride, amaryl]}
chlorpropamide: {atc: A10BB02, member_of: sulfonylurea, phrases: [chlorpropamide, diabinese]}
tolbutamide: {atc: A10BB03, member_of: sulfonylurea, phrases: [tolbutamide]}
empagliflozin: {atc: A10BK03, member_of: sglt2_inhibitor, phrases: [empagliflozin, jardiance]}
dapagliflozin:
  atc: A10BK01
  member_of: sglt2_inhibitor
  phrases: [dapagliflozin, farxiga, forxiga]
canagliflozin: {atc: A10BK02, member_of: sglt2_inhibitor, phrases: [canagliflozin, invokana]}
ertugliflozin: {atc: A10BK04, member_of: sglt2_inhibitor, phrases: [ertugliflozin, steglatro]}
sitagliptin: {atc: A10BH01, member_of: dpp4_inhibitor, phrases: [sitagliptin, januvia]}
vildagliptin: {atc: A10BH02, member_of: dpp4_inhibitor, phrases: [vildagliptin, galvus]}
saxagliptin: {atc: A10BH03, member_of: dpp4_inhibitor, phrases: [saxagliptin, onglyza]}
alogliptin: {atc: A10BH04, member_of: dpp4_inhibitor, phrases: [alogliptin, nesina, vipidia]}
linagliptin: {atc: A10BH05, member_of: dpp4_inhibitor, phrases: [linagliptin, tradjenta, trajenta]}
semaglutide:
  atc: A10BJ06
  member_of: glp1_agonist
  phrases: [semaglutide, ozempic, wegovy, rybelsus]
liraglutide: {atc: A10BJ02, member_of: glp1_agonist, phrases: [liraglutide, victoza, saxenda]}
dulaglutide: {atc: A10BJ05, member_of: glp1_agonist, phrases: [dulaglutide, trulicity]}
exenatide: {atc: A10BJ01, member_of: glp1_agonist, phrases: [exenatide, byetta, bydureon]}
lixisenatide: {atc: A10BJ03, member_of: glp1_agonist, phrases: [lixisenatide, lyxumia]}
pioglitazone: {atc: A10BG03, member_of: glitazone, phrases: [pioglitazone, actos]}
rosiglitazone: {atc: A10BG02, member_of: glitazone, phrases: [rosiglitazone, avandia]}
troglitazone: {atc: A10BG01, member_of: glitazone, phrases: [troglitazone, rezulin]}
glucagon: {atc: H04AA01, phrases: [glucagon, glucagen, baqsimi]}
diazoxide: {atc: V03AH01, phrases: [diazoxide]}
slimming_drug:
  atc: A08A
  general: yes
  phrases: [(diet|slimming|weight loss) (pill|pills|drug|drugs|medication|tablets|supplement|supplements),
    appetite suppressant(s|), fat burner(s|)]
orlistat: {atc: A08AB01, member_of: slimming_drug, phrases: [orlistat, xenical]}
phentermine: {atc: A08AA01, member_of: slimming_drug, phrases: [phentermine, adipex, qsymia]}
sibutramine:
  atc: A08AA10
  member_of: [slimming_drug, serotonergic]
  phrases: [sibutramine, meridia, reductil]
fenfluramine:
  member_of: serotonergic
  phrases: [fenfluramine, dexfenfluramine, fen phen, pondimin, fintepla]
naltrexone_bupropion: {atc: A08AA62, member_of: slimming_drug, phrases: [contrave, mysimba]}
thyroid_hormone:
  atc: H03A
  general: yes
  phrases: [thyroid (medication|medicine|replacement|hormone replacement|extract), armour thyroid,
    desiccated thyroid]
levothyroxine:
  atc: H03AA01
  member_of: thyroid_hormone
  phrases: [levothyroxine, synthroid, levothyroxine sodium, l thyroxine, thyroxine, levoxyl,
    unithroid, tirosint, eltroxin, euthyrox, levothroid]
liothyronine:
  atc: H03AA02
  member_of: thyroid_hormone
  phrases: [liothyronine, cytomel, l triiodothyronine]
antithyroid:
  atc: H03B
  general: yes
  phrases: [(antithyroid|anti thyroid) (drug|drugs|agent|agents|medication|medications|therapy),
    thionamide, thionamides]
thiamazole: {atc: H03BB02, member_of: antithyroid, phrases: [thiamazole, methimazole, tapazole]}
carbimazole:
  atc: H03BB01
  member_of: antithyroid
  phrases: [carbimazole, neomercazole, neo mercazole]
propylthiouracil: {atc: H03BA02, member_of: antithyroid, phrases: [propylthiouracil, ptu]}
bisphosphonate:
  atc: M05BA
  general: yes
  phrases: [bisphosphonate, bisphosphonates, biphosphonate, biphosphonates]
alendronate:
  atc: M05BA04
  member_of: bisphosphonate
  phrases: [alendronate, alendronic acid, alendronate sodium, fosamax, fosavance]
zoledronate:
  atc: M05BA08
  member_of: bisphosphonate
  phrases: [zoledronate, zoledronic acid, reclast, zometa, aclasta]
risedronate:
  atc: M05BA07
  member_of: bisphosphonate
  phrases: [risedronate, risedronic acid, actonel]
ibandronate:
  atc: M05BA06
  member_of: bisphosphonate
  phrases: [ibandronate, ibandronic acid, boniva, bonviva]
pamidronate:
  atc: M05BA03
  member_of: bisphosphonate
  phrases: [pamidronate, pamidronic acid, aredia]
etidronate: {atc: M05BA01, member_of: bisphosphonate, phrases: [etidronate, didronel]}
clodronate: {atc: M05BA02, member_of: bisphosphonate, phrases: [clodronate]}
denosumab: {atc: M05BX04, member_of: antibody, phrases: [denosumab, prolia, xgeva]}
romosozumab: {atc: M05BX06, member_of: antibody, phrases: [romosozumab, evenity]}
teriparatide: {atc: H05AA02, phrases: [teriparatide, forteo, forsteo]}
abaloparatide: {atc: H05AA04, phrases: [abaloparatide, tymlos]}
strontium_ranelate: {atc: M05BX03, phrases: [strontium ranelate, protelos]}
raloxifene: {atc: G03XC01, phrases: [raloxifene, evista]}
calcitonin: {atc: H05BA, ambiguous: yes, phrases: [calcitonin, miacalcin, miacalcic]}
cinacalcet: {atc: H05BX01, phrases: [cinacalcet, sensipar, mimpara]}
calcitriol: {atc: A11CC04, phrases: [calcitriol, rocaltrol]}
alfacalcidol: {atc: A11CC03, phrases: [alfacalcidol]}
paricalcitol: {atc: H05BX02, phrases: [paricalcitol, zemplar]}
sevelamer: {atc: V03AE02, phrases: [sevelamer, renagel, renvela]}
lanthanum: {atc: V03AE03, phrases: [lanthanum, lanthanum carbonate, fosrenol]}
polystyrene_sulfonate:
  atc: V03AE01
  phrases: [polystyrene sulfonate, (sodium|calcium) polystyrene (sulfonate|sulphonate), kayexalate,
    (calcium|) resonium]
patiromer: {atc: V03AE09, phrases: [patiromer, veltassa]}
zirconium_cyclosilicate:
  atc: V03AE10
  phrases: [zirconium cyclosilicate, sodium zirconium cyclosilicate, lokelma]
enzyme_replacement:
  atc: A16AB
  phrases: [enzyme replacement (therapy|), imiglucerase, agalsidase, alglucosidase, cerezyme,
    fabrazyme, myozyme]
trientine: {atc: A16AX12, phrases: [trientine]}
voglibose: {atc: A10BF03, member_of: antidiabetic, phrases: [voglibose]}
miglitol: {atc: A10BF02, member_of: antidiabetic, phrases: [miglitol]}
pramlintide: {atc: A10BX05, member_of: antidiabetic, phrases: [pramlintide, symlin]}
benfluorex: {atc: A10BX06, phrases: [benfluorex]}
mazindol: {atc: A08AA05, member_of: slimming_drug, phrases: [mazindol]}
rimonabant: {atc: A08AX01, member_of: slimming_drug, phrases: [rimonabant, acomplia]}
lorcaserin: {atc: A08AA11, member_of: [slimming_drug, serotonergic], phrases: [lorcaserin, belviq]}
amfepramone: {atc: A08AA03, member_of: slimming_drug, phrases: [amfepramone, diethylpropion]}
metyrapone: {atc: V04CD01, phrases: [metyrapone]}
