antithrombotic:
  phrases: [antitrombótico, antitrombóticos]
  endings: [parina, xabán, gatrán, grel, teplasa, grelor, irudina]
anticoagulant: {phrases: [anticoagulante, anticoagulación, anticoagulantes]}
antiplatelet:
  phrases: [antiagregante, antiagregantes, antiagregación, antiplaquetario, antiplaquetarios]
thrombolytic: {phrases: [trombolítico, trombolíticos, fibrinolítico, fibrinolíticos]}
vitamin_k_antagonist:
  phrases: [antagonista(s|) de vitamina k, antivitamina k, avk, dicumarínico, dicumarínicos,
    cumarínico, cumarínicos]
direct_anticoagulant:
  phrases: [acod, acods, naco, nacos, anticoagulante oral directo, anticoagulantes orales directos]
heparin_like: {phrases: [heparinas, heparinoide, heparinoides]}
low_molecular_weight_heparin: {phrases: [heparina(s|) de bajo peso molecular, hbpm]}
heparin: {phrases: [heparina, heparina (sódica|no fraccionada), hnf]}
danaparoid: {phrases: [danaparoide]}
fondaparinux: {phrases: [fondaparinux, arixtra]}
argatroban: {phrases: [argatroban]}
bivalirudin: {phrases: [bivalirudina, angiox]}
lepirudin: {phrases: [lepirudina]}
enoxaparin: {phrases: [enoxaparina, clexane, inhixa]}
dalteparin: {phrases: [dalteparina, fragmin]}
tinzaparin: {phrases: [tinzaparina, innohep]}
nadroparin: {phrases: [nadroparina, fraxiparina]}
bemiparin: {phrases: [bemiparina, hibor]}
warfarin: {phrases: [warfarina, aldocumar, coumadin]}
acenocoumarol: {phrases: [acenocumarol, sintrom]}
phenprocoumon: {phrases: [fenprocumón]}
fluindione: {phrases: [fluindiona]}
dabigatran: {phrases: [dabigatrán, pradaxa]}
rivaroxaban: {phrases: [rivaroxabán, xarelto]}
apixaban: {phrases: [apixabán, eliquis]}
edoxaban: {phrases: [edoxabán, lixiana]}
clopidogrel: {phrases: [clopidogrel, plavix, duoplavin, iscover]}
ticlopidine: {phrases: [ticlopidina, tiklid]}
ticagrelor: {phrases: [ticagrelor, brilique]}
prasugrel: {phrases: [prasugrel, efient]}
cangrelor: {phrases: [cangrelor]}
dipyridamole: {phrases: [dipiridamol, persantin]}
cilostazol: {phrases: [cilostazol, pletal]}
triflusal: {phrases: [triflusal, disgren]}
abciximab: {phrases: [abciximab, reopro]}
eptifibatide: {phrases: [eptifibatida, integrilin]}
tirofiban: {phrases: [tirofiban, agrastat]}
alteplase: {phrases: [alteplasa, actilyse, rtpa, rt pa]}
tenecteplase: {phrases: [tenecteplasa, metalyse]}
reteplase: {phrases: [reteplasa]}
streptokinase: {phrases: [estreptoquinasa, estreptocinasa]}
urokinase: {phrases: [uroquinasa, urocinasa]}
tranexamic_acid: {phrases: [ácido tranexámico, amchafibrin]}
aminocaproic_acid: {phrases: [ácido aminocaproico]}
aprotinin: {phrases: [aprotinina]}
protamine: {phrases: [protamina]}
idarucizumab: {phrases: [idarucizumab, praxbind]}
andexanet: {phrases: [andexanet, ondexxya]}
prothrombin_complex: {phrases: [(concentrado de|) complejo protrombínico, octaplex, beriplex]}
clotting_factor: {phrases: [factor (vii|viii|ix) recombinante, novoseven, advate, kogenate, feiba]}
emicizumab: {phrases: [emicizumab, hemlibra]}
phytomenadione: {phrases: [fitomenadiona, vitamina k, konakion]}
eltrombopag: {phrases: [eltrombopag, revolade]}
romiplostim: {phrases: [romiplostim, nplate]}
erythropoietin: {phrases: [eritropoyetina, epoetina, eprex, retacrit, neorecormon, epo]}
darbepoetin: {phrases: [darbepoetina, aranesp]}
filgrastim: {phrases: [filgrastim, g csf, factor estimulante de colonias, neupogen, zarzio]}
pegfilgrastim: {phrases: [pegfilgrastim, neulasta]}
sargramostim: {phrases: [sargramostim]}
iron_supplement:
  phrases: [sulfato ferroso, hierro (oral|intravenoso), ferroterapia,
    hierro (sacarosa|iv|endovenoso), tardyferon, fero gradumet, ferbisol, ferplex, venofer]
ferric_carboxymaltose: {phrases: [hierro carboximaltosa, carboximaltosa férrica, ferinject]}
ferumoxytol: {phrases: [ferumoxitol]}
ferric_derisomaltose: {phrases: [hierro isomaltósido, monofer]}
deferoxamine: {phrases: [deferoxamina, desferroxamina, desferal]}
deferasirox: {phrases: [deferasirox, exjade]}
deferiprone: {phrases: [deferiprona, ferriprox]}
pentoxifylline: {phrases: [pentoxifilina, hemovas, trental]}
hydroxyethyl_starch: {phrases: [hidroxietilalmidón, voluven]}
dextran: {phrases: [dextrano]}
gelatin_solution: {phrases: [gelafundina, gelofusine, haemaccel]}
