# Chemotherapy, its regimens, and hormone treatments of cancer.

anticancer:
  atc: L01
  general: yes
  phrases: [(anticancer|anti cancer) (drug|drugs|agent|agents|therapy|treatment),
    (antineoplastic|antitumor|antitumour) (drug|drugs|agent|agents|therapy|treatment),
    antineoplastics]
chemotherapy:
  atc: L01
  general: yes
  member_of: anticancer
  phrases: [chemotherapy, chemo, chemotherapies, chemotherapeutic, chemotherapeutics,
    polychemotherapy, chemoradiotherapy, chemoradiation, chemoimmunotherapy, cytotoxics,
    cytotoxic (drug|drugs|agent|agents|therapy), cytostatic, cytostatics]
alkylating_agent:
  atc: L01A
  general: yes
  member_of: chemotherapy
  phrases: [alkylating agent(s|), alkylator, alkylators]
anthracycline:
  atc: L01DB
  general: yes
  member_of: chemotherapy
  phrases: [anthracycline, anthracyclines]
taxane: {atc: L01CD, general: yes, member_of: chemotherapy, phrases: [taxane, taxanes]}
platinum_agent:
  atc: L01XA
  general: yes
  member_of: chemotherapy
  phrases: [platinum (agent|agents|compound|compounds|salts), platinum (based|) chemotherapy]
vinca_alkaloid: {atc: L01CA, general: yes, member_of: chemotherapy, phrases: [vinca alkaloid(s|)]}
fluoropyrimidine:
  atc: L01BC
  general: yes
  member_of: chemotherapy
  phrases: [fluoropyrimidine, fluoropyrimidines]
cyclophosphamide:
  atc: L01AA01
  member_of: alkylating_agent
  phrases: [cyclophosphamide, cytoxan, endoxan]
ifosfamide:
  atc: L01AA06
  member_of: alkylating_agent
  phrases: [ifosfamide, ifex, ifosphamide, holoxan]
busulfan:
  atc: L01AB01
  member_of: alkylating_agent
  phrases: [busulfan, busulphan, myleran, busulfex]
temozolomide: {atc: L01AX03, member_of: alkylating_agent, phrases: [temozolomide, temodar, temodal]}
chlorambucil: {atc: L01AA02, member_of: alkylating_agent, phrases: [chlorambucil, leukeran]}
melphalan: {atc: L01AA03, member_of: alkylating_agent, phrases: [melphalan, alkeran]}
bendamustine:
  atc: L01AA09
  member_of: alkylating_agent
  phrases: [bendamustine, treanda, bendeka, levact]
carmustine: {atc: L01AD01, member_of: alkylating_agent, phrases: [carmustine, bcnu]}
lomustine: {atc: L01AD02, member_of: alkylating_agent, phrases: [lomustine, ccnu]}
dacarbazine: {atc: L01AX04, member_of: alkylating_agent, phrases: [dacarbazine, dtic]}
procarbazine:
  atc: L01XB01
  member_of: [alkylating_agent, serotonergic]
  phrases: [procarbazine, matulane]
thiotepa: {atc: L01AC01, member_of: alkylating_agent, phrases: [thiotepa]}
streptozocin: {atc: L01AD04, member_of: alkylating_agent, phrases: [streptozocin, streptozotocin]}
chlormethine:
  atc: L01AA05
  member_of: alkylating_agent
  phrases: [chlormethine, mechlorethamine, nitrogen mustard]
doxorubicin:
  atc: L01DB01
  member_of: anthracycline
  phrases: [doxorubicin, adriamycin, (pegylated|) liposomal doxorubicin, doxil, caelyx, myocet]
daunorubicin: {atc: L01DB02, member_of: anthracycline, phrases: [daunorubicin, daunomycin]}
epirubicin: {atc: L01DB03, member_of: anthracycline, phrases: [epirubicin, ellence]}
idarubicin: {atc: L01DB06, member_of: anthracycline, phrases: [idarubicin]}
mitoxantrone:
  atc: L01DB07
  member_of: anthracycline
  phrases: [mitoxantrone, mitozantrone, novantrone]
paclitaxel:
  atc: L01CD01
  member_of: taxane
  phrases: [paclitaxel, taxol, nab paclitaxel, abraxane]
docetaxel: {atc: L01CD02, member_of: taxane, phrases: [docetaxel, taxotere]}
cabazitaxel: {atc: L01CD04, member_of: taxane, phrases: [cabazitaxel, jevtana]}
cisplatin:
  atc: L01XA01
  member_of: platinum_agent
  phrases: [cisplatin, cisplatinum, cis platinum, platinol, cddp]
carboplatin: {atc: L01XA02, member_of: platinum_agent, phrases: [carboplatin, paraplatin, cbdca]}
oxaliplatin:
  atc: L01XA03
  member_of: [platinum_agent, qt_prolonging]
  phrases: [oxaliplatin, eloxatin]
vincristine: {atc: L01CA02, member_of: vinca_alkaloid, phrases: [vincristine, oncovin]}
vinblastine: {atc: L01CA01, member_of: vinca_alkaloid, phrases: [vinblastine, velban]}
vinorelbine: {atc: L01CA04, member_of: vinca_alkaloid, phrases: [vinorelbine, navelbine]}
vindesine: {atc: L01CA03, member_of: vinca_alkaloid, phrases: [vindesine]}
fluorouracil:
  atc: L01BC02
  member_of: fluoropyrimidine
  phrases: [fluorouracil, 5 (fluorouracil|fu), adrucil, efudex, efudix]
capecitabine: {atc: L01BC06, member_of: fluoropyrimidine, phrases: [capecitabine, xeloda]}
tegafur: {atc: L01BC03, member_of: fluoropyrimidine, phrases: [tegafur, teysuno, ts 1, uft]}
methotrexate:
  atc: L01BA01
  member_of: [chemotherapy, dmard]
  phrases: [methotrexate, mtx, trexall, otrexup, rasuvo, rheumatrex, methotrexate sodium, metoject]
mercaptopurine:
  atc: L01BB02
  member_of: [chemotherapy, thiopurine]
  phrases: [mercaptopurine, 6 (mercaptopurine|mp), purinethol]
tioguanine:
  atc: L01BB03
  member_of: [chemotherapy, thiopurine]
  phrases: [tioguanine, (6|) thioguanine]
fludarabine: {atc: L01BB05, member_of: chemotherapy, phrases: [fludarabine, fludara]}
cladribine: {member_of: chemotherapy, phrases: [cladribine, mavenclad, leustatin, 2 cda]}
clofarabine: {atc: L01BB06, member_of: chemotherapy, phrases: [clofarabine]}
nelarabine: {atc: L01BB07, member_of: chemotherapy, phrases: [nelarabine]}
pentostatin: {atc: L01XX08, member_of: chemotherapy, phrases: [pentostatin]}
cytarabine:
  atc: L01BC01
  member_of: chemotherapy
  phrases: [cytarabine, ara c, cytosine arabinoside, cytosar]
gemcitabine: {atc: L01BC05, member_of: chemotherapy, phrases: [gemcitabine, gemzar]}
azacitidine:
  atc: L01BC07
  member_of: chemotherapy
  phrases: [azacitidine, (5|) azacytidine, vidaza]
decitabine: {atc: L01BC08, member_of: chemotherapy, phrases: [decitabine, dacogen]}
trifluridine_tipiracil:
  atc: L01BC59
  member_of: chemotherapy
  phrases: [trifluridine (/|) tipiracil, lonsurf]
pemetrexed: {atc: L01BA04, member_of: chemotherapy, phrases: [pemetrexed, alimta]}
raltitrexed: {atc: L01BA03, member_of: chemotherapy, phrases: [raltitrexed, tomudex]}
etoposide: {atc: L01CB01, member_of: chemotherapy, phrases: [etoposide, vp 16, vepesid]}
irinotecan:
  atc: L01CE02
  member_of: chemotherapy
  phrases: [irinotecan, camptosar, onivyde, cpt 11]
topotecan: {atc: L01CE01, member_of: chemotherapy, phrases: [topotecan, hycamtin]}
bleomycin: {atc: L01DC01, member_of: chemotherapy, phrases: [bleomycin, blenoxane]}
mitomycin: {atc: L01DC03, member_of: chemotherapy, phrases: [mitomycin, mitomycin c]}
dactinomycin: {atc: L01DA01, member_of: chemotherapy, phrases: [dactinomycin, actinomycin (d|)]}
asparaginase:
  atc: L01XX02
  member_of: chemotherapy
  phrases: [asparaginase, l asparaginase, pegaspargase, peg asparaginase, oncaspar, erwinase]
hydroxycarbamide:
  atc: L01XX05
  member_of: chemotherapy
  phrases: [hydroxycarbamide, hydroxyurea, droxia, hydrea, siklos]
eribulin: {atc: L01XX41, member_of: chemotherapy, phrases: [eribulin, halaven]}
trabectedin: {atc: L01CX01, member_of: chemotherapy, phrases: [trabectedin, yondelis]}
ixabepilone: {atc: L01DC04, member_of: chemotherapy, phrases: [ixabepilone]}
estramustine: {atc: L01XX11, member_of: chemotherapy, phrases: [estramustine]}
mitotane: {atc: L01XX23, member_of: chemotherapy, phrases: [mitotane, lysodren]}
arsenic_trioxide:
  atc: L01XX27
  member_of: [chemotherapy, qt_prolonging]
  phrases: [arsenic trioxide, trisenox]
chop: {member_of: chemotherapy, phrases: [chop, r chop, rchop, chop r]}
abvd: {member_of: chemotherapy, phrases: [abvd]}
beacopp: {member_of: chemotherapy, phrases: [beacopp]}
folfox: {member_of: chemotherapy, phrases: [folfox, mfolfox, (folfox|mfolfox) (4|6)]}
folfiri: {member_of: chemotherapy, phrases: [folfiri]}
folfirinox: {member_of: chemotherapy, phrases: [folfirinox, mfolfirinox, folfoxiri]}
capox: {member_of: chemotherapy, phrases: [capox, xelox, capeox]}
flot: {member_of: chemotherapy, phrases: [flot]}
bep: {member_of: chemotherapy, phrases: [bep (chemotherapy|regimen|protocol)]}
hyper_cvad: {member_of: chemotherapy, phrases: [hyper cvad, hypercvad]}
epoch_regimen: {member_of: chemotherapy, phrases: [(r|da|da r) epoch, epoch r]}
eshap: {member_of: chemotherapy, phrases: [eshap, r eshap]}
dhap: {member_of: chemotherapy, phrases: [dhap, r dhap]}
mopp: {member_of: chemotherapy, phrases: [mopp]}
mvac: {member_of: chemotherapy, phrases: [mvac, m vac]}
gemox: {member_of: chemotherapy, phrases: [gemox, r gemox]}
cvp: {member_of: chemotherapy, phrases: [r cvp]}
hormone_antagonist:
  atc: L02B
  general: yes
  phrases: [(endocrine|antihormonal|anti hormone) therapy, androgen deprivation (therapy|),
    hormone blocker(s|)]
aromatase_inhibitor:
  atc: L02BG
  general: yes
  member_of: hormone_antagonist
  phrases: [aromatase inhibitor(s|)]
antiandrogen:
  general: yes
  member_of: hormone_antagonist
  phrases: [antiandrogen, antiandrogens, anti androgen(s|)]
gnrh_agonist:
  atc: L02AE
  general: yes
  member_of: hormone_antagonist
  phrases: [(gnrh|lhrh|lh rh|gonadotropin releasing hormone|luteinizing hormone releasing hormone)
    (agonist|agonists|analogue),
    (gnrh|lhrh|lh rh|gonadotropin releasing hormone) (analogues|analog|analogs)]
tamoxifen:
  atc: L02BA01
  member_of: hormone_antagonist
  phrases: [tamoxifen, tamoxifen citrate, nolvadex]
toremifene: {atc: L02BA02, member_of: hormone_antagonist, phrases: [toremifene, fareston]}
fulvestrant: {atc: L02BA03, member_of: hormone_antagonist, phrases: [fulvestrant, faslodex]}
degarelix: {atc: L02BX02, member_of: hormone_antagonist, phrases: [degarelix, firmagon]}
relugolix: {atc: L02BX04, member_of: hormone_antagonist, phrases: [relugolix, orgovyx]}
abiraterone: {atc: L02BX03, member_of: hormone_antagonist, phrases: [abiraterone, zytiga]}
anastrozole: {atc: L02BG03, member_of: aromatase_inhibitor, phrases: [anastrozole, arimidex]}
letrozole: {atc: L02BG04, member_of: aromatase_inhibitor, phrases: [letrozole, femara]}
exemestane: {atc: L02BG06, member_of: aromatase_inhibitor, phrases: [exemestane, aromasin]}
flutamide: {atc: L02BB01, member_of: antiandrogen, phrases: [flutamide, eulexin]}
bicalutamide: {atc: L02BB03, member_of: antiandrogen, phrases: [bicalutamide, casodex]}
nilutamide: {atc: L02BB02, member_of: antiandrogen, phrases: [nilutamide]}
enzalutamide: {atc: L02BB04, member_of: antiandrogen, phrases: [enzalutamide, xtandi]}
apalutamide: {atc: L02BB05, member_of: antiandrogen, phrases: [apalutamide, erleada]}
darolutamide: {atc: L02BB06, member_of: antiandrogen, phrases: [darolutamide, nubeqa]}
cyproterone:
  atc: G03HA01
  member_of: antiandrogen
  phrases: [cyproterone, cyproterone acetate, androcur]
leuprorelin:
  atc: L02AE02
  member_of: gnrh_agonist
  phrases: [leuprorelin, leuprolide, leuprolide acetate, prostap, lupron, eligard]
goserelin: {atc: L02AE03, member_of: gnrh_agonist, phrases: [goserelin, zoladex]}
triptorelin: {atc: L02AE04, member_of: gnrh_agonist, phrases: [triptorelin, trelstar, decapeptyl]}
buserelin: {atc: L02AE01, member_of: gnrh_agonist, phrases: [buserelin]}
amsacrine: {atc: L01XX01, member_of: chemotherapy, phrases: [amsacrine]}
treosulfan: {atc: L01AB02, member_of: alkylating_agent, phrases: [treosulfan]}
teniposide: {atc: L01CB02, member_of: chemotherapy, phrases: [teniposide]}
floxuridine: {atc: L01BC09, member_of: chemotherapy, phrases: [floxuridine]}
pralatrexate: {atc: L01BA05, member_of: chemotherapy, phrases: [pralatrexate]}
lurbinectedin: {atc: L01XX69, member_of: chemotherapy, phrases: [lurbinectedin, zepzelca]}
amifostine: {atc: V03AF05, phrases: [amifostine, ethyol]}
uridine_triacetate: {atc: A16AX13, phrases: [uridine triacetate, vistogard]}
aminoglutethimide: {atc: L02BG01, member_of: hormone_antagonist, phrases: [aminoglutethimide]}
