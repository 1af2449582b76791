antidiabetic:
  phrases: [antidiabético, antidiabéticos, hipoglucemiante, hipoglucemiantes]
  endings: [gliptina, gliflozina, glitazona, glutida, glinida]
insulin: {phrases: [insulina, insulinas, insulinoterapia]}
human_insulin:
  phrases: [insulina (humana|rápida|nph|regular), humulina, humulin, actrapid, insulatard, mixtard]
sulfonylurea: {phrases: [sulfonilurea, sulfonilureas]}
sglt2_inhibitor: {phrases: [isglt2, inhibidor(es|) (de|del|) sglt2, gliflozina, gliflozinas]}
dpp4_inhibitor:
  phrases: [idpp4, inhibidor(es|) (de|) dpp 4, gliptina, gliptinas,
    inhibidor(es|) de dipeptidil peptidasa (4|iv)]
glp1_agonist: {phrases: [arglp1, (agonista|agonistas|análogo|análogos) (de|del|) glp 1]}
glitazone: {phrases: [glitazona, glitazonas]}
metformin: {phrases: [metformina, dianben, glucophage, dabex]}
phenformin: {phrases: [fenformina]}
acarbose: {phrases: [acarbosa, glucobay]}
repaglinide: {phrases: [repaglinida, novonorm]}
nateglinide: {phrases: [nateglinida]}
tirzepatide: {phrases: [tirzepatida, mounjaro]}
metformin_combination:
  phrases: [efficib, velmetia, janumet, synjardy, xigduo, jentadueto, eucreas]
insulin_glargine: {phrases: [(insulina|) glargina, lantus, toujeo, abasaglar]}
insulin_detemir: {phrases: [(insulina|) detemir, levemir]}
insulin_degludec: {phrases: [(insulina|) degludec, tresiba]}
insulin_lispro: {phrases: [(insulina|) lispro, humalog]}
insulin_aspart: {phrases: [insulina (aspart|asparta), novorapid, fiasp, novomix]}
insulin_glulisine: {phrases: [(insulina|) glulisina, apidra]}
glibenclamide: {phrases: [glibenclamida, gliburida, daonil, euglucon]}
gliclazide: {phrases: [gliclazida, diamicron]}
glipizide: {phrases: [glipizida]}
glimepiride: {phrases: [glimepirida, amaryl]}
chlorpropamide: {phrases: [clorpropamida]}
tolbutamide: {phrases: [tolbutamida]}
empagliflozin: {phrases: [empagliflozina, jardiance]}
dapagliflozin: {phrases: [dapagliflozina, edistride, forxiga]}
canagliflozin: {phrases: [canagliflozina, invokana]}
ertugliflozin: {phrases: [ertugliflozina, steglatro]}
sitagliptin: {phrases: [sitagliptina, januvia]}
vildagliptin: {phrases: [vildagliptina, galvus]}
saxagliptin: {phrases: [saxagliptina, onglyza]}
alogliptin: {phrases: [alogliptina, vipidia]}
linagliptin: {phrases: [linagliptina, trayenta, trajenta]}
semaglutide: {phrases: [semaglutida, ozempic, wegovy, rybelsus]}
liraglutide: {phrases: [liraglutida, victoza, saxenda]}
dulaglutide: {phrases: [dulaglutida, trulicity]}
exenatide: {phrases: [exenatida, byetta, bydureon]}
lixisenatide: {phrases: [lixisenatida, lyxumia]}
pioglitazone: {phrases: [pioglitazona]}
rosiglitazone: {phrases: [rosiglitazona, avandia]}
troglitazone: {phrases: [troglitazona]}
glucagon: {phrases: [glucagon, glucagen, baqsimi]}
diazoxide: {phrases: [diazóxido]}
slimming_drug:
  phrases: [anorexígeno, anorexígenos, adelgazante, adelgazantes, pastillas para adelgazar,
    quemagrasas]
orlistat: {phrases: [orlistat, xenical]}
phentermine: {phrases: [fentermina]}
sibutramine: {phrases: [sibutramina, reductil]}
fenfluramine: {phrases: [fenfluramina, fintepla]}
naltrexone_bupropion: {phrases: [mysimba]}
thyroid_hormone: {phrases: [hormona tiroidea sustitutiva]}
levothyroxine:
  phrases: [levotiroxina, eutirox, tiroxina, synthroid, levotiroxina sódica, euthyrox, levothroid]
liothyronine: {phrases: [liotironina]}
antithyroid: {phrases: [antitiroideo, antitiroideos]}
thiamazole: {phrases: [tiamazol, metimazol, tirodril, tapazol, tapazole]}
carbimazole: {phrases: [carbimazol, neo tomizol]}
propylthiouracil: {phrases: [propiltiouracilo, ptu]}
bisphosphonate: {phrases: [bifosfonato, bisfosfonato, bifosfonatos, bisfosfonatos]}
alendronate: {phrases: [alendronato, ácido alendrónico, fosamax, fosavance]}
zoledronate: {phrases: [zoledronato, ácido zoledrónico, zometa, aclasta]}
risedronate: {phrases: [risedronato, ácido risedrónico, actonel]}
ibandronate: {phrases: [ibandronato, ácido ibandrónico, bonviva]}
pamidronate: {phrases: [pamidronato, aredia]}
etidronate: {phrases: [etidronato]}
clodronate: {phrases: [clodronato]}
denosumab: {phrases: [denosumab, prolia, xgeva]}
romosozumab: {phrases: [romosozumab, evenity]}
teriparatide: {phrases: [teriparatida, forsteo]}
abaloparatide: {phrases: [abaloparatida]}
strontium_ranelate: {phrases: [ranelato de estroncio, protelos]}
raloxifene: {phrases: [raloxifeno, evista]}
calcitonin: {phrases: [calcitonina]}
cinacalcet: {phrases: [cinacalcet, mimpara]}
calcitriol: {phrases: [calcitriol, rocaltrol]}
alfacalcidol: {phrases: [alfacalcidol]}
paricalcitol: {phrases: [paricalcitol, zemplar]}
sevelamer: {phrases: [sevelamer, sevelámero, renagel, renvela]}
lanthanum: {phrases: [carbonato de lantano, fosrenol]}
polystyrene_sulfonate: {phrases: [poliestireno sulfonato, resincalcio]}
patiromer: {phrases: [patiromer, veltassa]}
zirconium_cyclosilicate: {phrases: [ciclosilicato de (sodio y|) zirconio, lokelma]}
enzyme_replacement:
  phrases: [imiglucerasa, agalsidasa, alglucosidasa, cerezyme, fabrazyme, myozyme]
trientine: {phrases: [trientina]}
voglibose: {phrases: [voglibosa]}
miglitol: {phrases: [miglitol]}
pramlintide: {phrases: [pramlintida]}
benfluorex: {phrases: [benfluorex]}
mazindol: {phrases: [mazindol]}
rimonabant: {phrases: [rimonabant, acomplia]}
lorcaserin: {phrases: [lorcaserina]}
amfepramone: {phrases: [amfepramona]}
metyrapone: {phrases: [metirapona]}
