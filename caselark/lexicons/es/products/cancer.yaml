anticancer: {phrases: [antineoplásico, antineoplásicos]}
chemotherapy:
  phrases: [quimioterapia, quimio, poliquimioterapia, quimioterápico, quimioterápicos,
    quimiorradioterapia, citostático, citostáticos]
alkylating_agent: {phrases: [alquilante, alquilantes]}
anthracycline: {phrases: [antraciclina, antraciclinas]}
taxane: {phrases: [taxano, taxanos]}
platinum_agent: {phrases: [platinos, (sales|derivados) (de|del) platino]}
vinca_alkaloid: {phrases: [alcaloide(s|) de vinca]}
fluoropyrimidine: {phrases: [fluoropirimidina, fluoropirimidinas]}
cyclophosphamide: {phrases: [ciclofosfamida, genoxal, endoxan]}
ifosfamide: {phrases: [ifosfamida, holoxan]}
busulfan: {phrases: [busulfano, busulfán]}
temozolomide: {phrases: [temozolomida, temodal]}
chlorambucil: {phrases: [clorambucilo, leukeran]}
melphalan: {phrases: [melfalán, alkeran]}
bendamustine: {phrases: [bendamustina, levact]}
carmustine: {phrases: [carmustina, bcnu]}
lomustine: {phrases: [lomustina, ccnu]}
dacarbazine: {phrases: [dacarbazina, dtic]}
procarbazine: {phrases: [procarbazina]}
thiotepa: {phrases: [tiotepa]}
streptozocin: {phrases: [estreptozocina]}
chlormethine: {phrases: [clormetina]}
doxorubicin: {phrases: [doxorrubicina, doxorubicina, adriamicina, caelyx, myocet]}
daunorubicin: {phrases: [daunorubicina, daunorrubicina]}
epirubicin: {phrases: [epirubicina, epirrubicina]}
idarubicin: {phrases: [idarubicina, idarrubicina]}
mitoxantrone: {phrases: [mitoxantrona, novantrone]}
paclitaxel: {phrases: [paclitaxel, taxol, nab paclitaxel, abraxane]}
docetaxel: {phrases: [docetaxel, taxotere]}
cabazitaxel: {phrases: [cabazitaxel, jevtana]}
cisplatin: {phrases: [cisplatino, cddp]}
carboplatin: {phrases: [carboplatino, cbdca]}
oxaliplatin: {phrases: [oxaliplatino, eloxatin]}
vincristine: {phrases: [vincristina]}
vinblastine: {phrases: [vinblastina]}
vinorelbine: {phrases: [vinorelbina, navelbine]}
vindesine: {phrases: [vindesina]}
fluorouracil: {phrases: [(5|) fluorouracilo, 5 fu]}
capecitabine: {phrases: [capecitabina, xeloda]}
tegafur: {phrases: [tegafur, uft, utefos, teysuno]}
methotrexate: {phrases: [metotrexato, metotrexate, mtx, metoject]}
mercaptopurine: {phrases: [mercaptopurina, 6 mercaptopurina]}
tioguanine: {phrases: [tioguanina]}
fludarabine: {phrases: [fludarabina, fludara]}
cladribine: {phrases: [cladribina, mavenclad, leustatin, 2 cda]}
clofarabine: {phrases: [clofarabina]}
nelarabine: {phrases: [nelarabina]}
pentostatin: {phrases: [pentostatina]}
cytarabine: {phrases: [citarabina, ara c, arabinósido de citosina]}
gemcitabine: {phrases: [gemcitabina, gemzar]}
azacitidine: {phrases: [azacitidina, vidaza]}
decitabine: {phrases: [decitabina, dacogen]}
trifluridine_tipiracil: {phrases: [lonsurf]}
pemetrexed: {phrases: [pemetrexed, alimta]}
raltitrexed: {phrases: [raltitrexed, tomudex]}
etoposide: {phrases: [etopósido, vp 16, vepesid]}
irinotecan: {phrases: [irinotecán, cpt 11]}
topotecan: {phrases: [topotecán, hycamtin]}
bleomycin: {phrases: [bleomicina]}
mitomycin: {phrases: [mitomicina, mitomicina c]}
dactinomycin: {phrases: [dactinomicina, actinomicina (d|)]}
asparaginase: {phrases: [asparaginasa, l asparaginasa, oncaspar, erwinase]}
hydroxycarbamide: {phrases: [hidroxicarbamida, hidroxiurea, hydrea, siklos]}
eribulin: {phrases: [eribulina, halaven]}
trabectedin: {phrases: [trabectedina, yondelis]}
ixabepilone: {phrases: [ixabepilona]}
estramustine: {phrases: [estramustina]}
mitotane: {phrases: [mitotano, lysodren]}
arsenic_trioxide: {phrases: [trióxido de arsénico, trisenox]}
chop: {phrases: [chop, r chop, rchop, chop r]}
abvd: {phrases: [abvd]}
beacopp: {phrases: [beacopp]}
folfox: {phrases: [folfox, mfolfox, (folfox|mfolfox) (4|6)]}
folfiri: {phrases: [folfiri]}
folfirinox: {phrases: [folfirinox, mfolfirinox, folfoxiri]}
capox: {phrases: [capox, xelox, capeox]}
flot: {phrases: [flot]}
bep: {phrases: [bep]}
hyper_cvad: {phrases: [hyper cvad, hypercvad]}
epoch_regimen: {phrases: [(r|da|da r) epoch, epoch r]}
eshap: {phrases: [eshap, r eshap]}
dhap: {phrases: [dhap, r dhap]}
mopp: {phrases: [mopp]}
mvac: {phrases: [mvac, m vac]}
gemox: {phrases: [gemox, r gemox]}
cvp: {phrases: [r cvp]}
hormone_antagonist:
  phrases: [hormonoterapia, bloqueo (hormonal|androgénico), (deprivación|privación) androgénica]
aromatase_inhibitor: {phrases: [inhibidor(es|) de aromatasa]}
antiandrogen: {phrases: [antiandrógeno, antiandrógenos]}
gnrh_agonist: {phrases: [(análogo|análogos|agonista|agonistas) (de|) (gnrh|lhrh|lh rh)]}
tamoxifen: {phrases: [tamoxifeno, nolvadex]}
toremifene: {phrases: [toremifeno]}
fulvestrant: {phrases: [fulvestrant, faslodex]}
degarelix: {phrases: [degarelix, firmagon]}
relugolix: {phrases: [relugolix, orgovyx]}
abiraterone: {phrases: [abiraterona, zytiga]}
anastrozole: {phrases: [anastrozol, arimidex]}
letrozole: {phrases: [letrozol, femara]}
exemestane: {phrases: [exemestano, aromasin]}
flutamide: {phrases: [flutamida]}
bicalutamide: {phrases: [bicalutamida, casodex]}
nilutamide: {phrases: [nilutamida]}
enzalutamide: {phrases: [enzalutamida, xtandi]}
apalutamide: {phrases: [apalutamida, erleada]}
darolutamide: {phrases: [darolutamida, nubeqa]}
cyproterone: {phrases: [ciproterona, acetato de ciproterona, androcur]}
leuprorelin: {phrases: [leuprorelina, leuprolida, procrin, lupron, eligard]}
goserelin: {phrases: [goserelina, zoladex]}
triptorelin: {phrases: [triptorelina, decapeptyl]}
buserelin: {phrases: [buserelina]}
amsacrine: {phrases: [amsacrina]}
treosulfan: {phrases: [treosulfano]}
teniposide: {phrases: [tenipósido]}
floxuridine: {phrases: [floxuridina]}
pralatrexate: {phrases: [pralatrexato]}
lurbinectedin: {phrases: [lurbinectedina]}
amifostine: {phrases: [amifostina]}
uridine_triacetate: {phrases: [triacetato de uridina]}
aminoglutethimide: {phrases: [aminoglutetimida]}
