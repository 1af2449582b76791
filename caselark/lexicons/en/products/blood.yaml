# Drugs that act on clotting and on the making of blood.

antithrombotic:
  atc: B01A
  general: yes
  phrases: [antithrombotic, antithrombotics, blood thinner(s|),
    blood thinning (medication|medications|medicine|drug|drugs|tablets)]
  endings: [parin, xaban, gatran, grel, teplase, grelor, irudin]
anticoagulant:
  atc: B01A
  general: yes
  member_of: antithrombotic
  phrases: [anticoagulant, anticoagulants, anticoagulation, anti coagulant(s|), anti coagulation]
antiplatelet:
  atc: B01AC
  general: yes
  member_of: antithrombotic
  phrases: [antiplatelet, antiplatelets, dual antiplatelet therapy,
    platelet aggregation inhibitor(s|)]
thrombolytic:
  atc: B01AD
  general: yes
  member_of: antithrombotic
  phrases: [thrombolytic, thrombolytics, fibrinolytic, fibrinolytics, clot buster(s|)]
vitamin_k_antagonist:
  atc: B01AA
  general: yes
  member_of: anticoagulant
  phrases: [vitamin k antagonist(s|), vka, vkas, coumarin, coumarins]
direct_anticoagulant:
  general: yes
  member_of: anticoagulant
  phrases: [(direct|direct acting|novel|new) oral anticoagulant(s|), doac, doacs, noac, noacs,
    (factor|) xa inhibitor(s|), direct thrombin inhibitor(s|)]
heparin_like:
  atc: B01AB
  general: yes
  member_of: anticoagulant
  phrases: [heparins, heparinoid, heparinoids, heparin products]
low_molecular_weight_heparin:
  atc: B01AB
  general: yes
  member_of: heparin_like
  phrases: [low molecular weight heparin(s|), lmwh, lmwhs, lmw heparin]
heparin:
  atc: B01AB01
  member_of: heparin_like
  phrases: [heparin, unfractionated heparin, ufh, heparin sodium]
danaparoid: {atc: B01AB09, member_of: anticoagulant, phrases: [danaparoid, orgaran]}
fondaparinux: {atc: B01AX05, member_of: anticoagulant, phrases: [fondaparinux, arixtra]}
argatroban: {atc: B01AE03, member_of: anticoagulant, phrases: [argatroban]}
bivalirudin: {atc: B01AE06, member_of: anticoagulant, phrases: [bivalirudin, angiomax, angiox]}
lepirudin: {atc: B01AE02, member_of: anticoagulant, phrases: [lepirudin, refludan]}
enoxaparin:
  atc: B01AB05
  member_of: low_molecular_weight_heparin
  phrases: [enoxaparin, lovenox, clexane, enoxaparin sodium, inhixa]
dalteparin: {atc: B01AB04, member_of: low_molecular_weight_heparin, phrases: [dalteparin, fragmin]}
tinzaparin: {atc: B01AB10, member_of: low_molecular_weight_heparin, phrases: [tinzaparin, innohep]}
nadroparin:
  atc: B01AB06
  member_of: low_molecular_weight_heparin
  phrases: [nadroparin, fraxiparine]
bemiparin: {atc: B01AB12, member_of: low_molecular_weight_heparin, phrases: [bemiparin]}
warfarin:
  atc: B01AA03
  member_of: vitamin_k_antagonist
  phrases: [warfarin, coumadin, jantoven, marevan, warfarin sodium]
acenocoumarol:
  atc: B01AA07
  member_of: vitamin_k_antagonist
  phrases: [acenocoumarol, sintrom, sinthrome, nicoumalone]
phenprocoumon:
  atc: B01AA04
  member_of: vitamin_k_antagonist
  phrases: [phenprocoumon, marcoumar, marcumar]
fluindione: {atc: B01AA12, member_of: vitamin_k_antagonist, phrases: [fluindione, previscan]}
dabigatran:
  atc: B01AE07
  member_of: direct_anticoagulant
  phrases: [dabigatran, pradaxa, dabigatran etexilate]
rivaroxaban: {atc: B01AF01, member_of: direct_anticoagulant, phrases: [rivaroxaban, xarelto]}
apixaban: {atc: B01AF02, member_of: direct_anticoagulant, phrases: [apixaban, eliquis]}
edoxaban: {atc: B01AF03, member_of: direct_anticoagulant, phrases: [edoxaban, savaysa, lixiana]}
clopidogrel:
  atc: B01AC04
  member_of: antiplatelet
  phrases: [clopidogrel, plavix, clopidogrel bisulfate, iscover]
ticlopidine: {atc: B01AC05, member_of: antiplatelet, phrases: [ticlopidine, ticlid]}
ticagrelor: {atc: B01AC24, member_of: antiplatelet, phrases: [ticagrelor, brilinta, brilique]}
prasugrel: {atc: B01AC22, member_of: antiplatelet, phrases: [prasugrel, effient, efient]}
cangrelor: {atc: B01AC25, member_of: antiplatelet, phrases: [cangrelor]}
dipyridamole:
  atc: B01AC07
  member_of: antiplatelet
  phrases: [dipyridamole, persantine, aggrenox, persantin]
cilostazol: {atc: B01AC23, member_of: [antiplatelet, qt_prolonging], phrases: [cilostazol, pletal]}
triflusal: {atc: B01AC18, member_of: antiplatelet, phrases: [triflusal]}
abciximab: {atc: B01AC13, member_of: antiplatelet, phrases: [abciximab, reopro]}
eptifibatide: {atc: B01AC16, member_of: antiplatelet, phrases: [eptifibatide, integrilin]}
tirofiban: {atc: B01AC17, member_of: antiplatelet, phrases: [tirofiban, aggrastat]}
alteplase:
  atc: B01AD02
  member_of: thrombolytic
  phrases: [alteplase, activase, tissue plasminogen activator, tpa, t pa, actilyse, rtpa, rt pa]
tenecteplase: {atc: B01AD11, member_of: thrombolytic, phrases: [tenecteplase, tnkase, metalyse]}
reteplase: {atc: B01AD07, member_of: thrombolytic, phrases: [reteplase]}
streptokinase: {atc: B01AD01, member_of: thrombolytic, phrases: [streptokinase]}
urokinase: {atc: B01AD04, member_of: thrombolytic, phrases: [urokinase]}
tranexamic_acid: {atc: B02AA02, phrases: [tranexamic acid, txa, cyklokapron, lysteda]}
aminocaproic_acid: {atc: B02AA01, phrases: [aminocaproic acid, amicar]}
aprotinin: {atc: B02AB01, phrases: [aprotinin, trasylol]}
protamine: {atc: V03AB14, phrases: [protamine, protamine (sulfate|sulphate)]}
idarucizumab: {atc: V03AB37, phrases: [idarucizumab, praxbind]}
andexanet: {atc: V03AB38, phrases: [andexanet, andexanet alfa, andexxa, ondexxya]}
prothrombin_complex:
  atc: B02BD01
  phrases: [prothrombin complex, prothrombin complex concentrate(s|), kcentra, octaplex, beriplex, ppsb]
clotting_factor:
  atc: B02BD
  phrases: [factor (viii|ix|viia) (concentrate|concentrates),
    recombinant (activated|) factor (vii|viia|viii|ix), novoseven, advate, kogenate, feiba]
emicizumab: {atc: B02BX06, phrases: [emicizumab, hemlibra]}
phytomenadione:
  atc: B02BA01
  phrases: [phytomenadione, phytonadione, vitamin k, mephyton, konakion]
eltrombopag: {atc: B02BX05, phrases: [eltrombopag, promacta, revolade]}
romiplostim: {atc: B02BX04, phrases: [romiplostim, nplate]}
erythropoietin:
  atc: B03XA01
  phrases: [erythropoietin, epoetin, epoetin (alfa|beta), epogen, procrit,
    erythropoiesis stimulating agent(s|), eprex, retacrit, neorecormon, epo]
darbepoetin: {atc: B03XA02, phrases: [darbepoetin, darbepoetin alfa, aranesp]}
filgrastim:
  atc: L03AA02
  phrases: [filgrastim, g csf, gcsf, granulocyte colony stimulating factor, zarxio, granix,
    nivestym, neupogen, zarzio]
pegfilgrastim: {atc: L03AA13, phrases: [pegfilgrastim, neulasta]}
sargramostim: {atc: L03AA09, phrases: [sargramostim, gm csf, leukine]}
iron_supplement:
  atc: B03A
  general: yes
  phrases: [iron supplement, ferrous (sulfate|sulphate), iron (sucrose|dextran),
    iron (supplements|supplementation|tablet|tablets|pill|pills|infusion|infusions),
    (intravenous|iv|oral|parenteral) iron, ferrous (fumarate|gluconate), ferric gluconate, venofer]
ferric_carboxymaltose:
  member_of: iron_supplement
  phrases: [ferric carboxymaltose, injectafer, ferinject]
ferumoxytol: {member_of: iron_supplement, phrases: [ferumoxytol, feraheme]}
ferric_derisomaltose:
  member_of: iron_supplement
  phrases: [ferric derisomaltose, iron isomaltoside, monoferric, monofer]
deferoxamine: {atc: V03AC01, phrases: [deferoxamine, desferrioxamine, desferal]}
deferasirox: {atc: V03AC03, phrases: [deferasirox, jadenu, exjade]}
deferiprone: {atc: V03AC02, phrases: [deferiprone, ferriprox]}
pentoxifylline: {atc: C04AD03, phrases: [pentoxifylline, trental]}
hydroxyethyl_starch: {atc: B05AA07, phrases: [hydroxyethyl starch, hetastarch, voluven]}
dextran: {atc: B05AA05, phrases: [dextran]}
gelatin_solution: {atc: B05AA06, phrases: [gelofusine, haemaccel]}
