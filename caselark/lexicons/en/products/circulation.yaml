# Drugs for the heart, blood pressure and lipids.

antihypertensive:
  general: yes
  phrases: [antihypertensive, antihypertensives, anti hypertensive(s|),
    (blood pressure|bp) (medication|medications|medicine|medicines|meds|pill|pills|tablet|tablets)]
antiarrhythmic:
  atc: C01B
  general: yes
  phrases: [antiarrhythmic, antiarrhythmics, anti arrhythmic(s|)]
diuretic:
  atc: C03
  general: yes
  phrases: [diuretic, thiazide (diuretic|), diuretics, thiazides, thiazide diuretics,
    water (pill|pills|tablet|tablets)]
loop_diuretic: {atc: C03C, general: yes, member_of: diuretic, phrases: [loop diuretic(s|)]}
aldosterone_antagonist:
  atc: C03DA
  general: yes
  member_of: diuretic
  phrases: [(aldosterone|mineralocorticoid receptor) antagonist(s|),
    potassium sparing diuretic(s|)]
vasopressor:
  atc: C01CA
  general: yes
  phrases: [vasopressor, vasopressors, pressors, inotrope, inotropes]
nitrate: {atc: C01DA, general: yes, member_of: vasodilator, phrases: [nitrates]}
lipid_lowering:
  atc: C10
  general: yes
  phrases: [(lipid|cholesterol) lowering (drug|drugs|agent|agents|therapy|medication),
    cholesterol (medication|medicine|pill|pills|tablet|tablets|drug)]
statin:
  atc: C10AA
  general: yes
  member_of: lipid_lowering
  phrases: [statin, statins, hmg coa reductase inhibitor(s|)]
fibrate:
  atc: C10AB
  general: yes
  member_of: lipid_lowering
  phrases: [fibrate, fibrates]
  endings: [fibrate]
beta_blocker:
  atc: C07
  general: yes
  member_of: antihypertensive
  phrases: [beta blocker, betablocker, beta blockers, betablockers, beta blockade,
    (β|b) blocker(s|), beta adrenergic (blocker|blockers|antagonist|antagonists)]
ace_inhibitor:
  atc: C09A
  general: yes
  member_of: antihypertensive
  phrases: [ace inhibitor, angiotensin converting enzyme inhibitor, ace inhibitors,
    angiotensin converting enzyme inhibitors, acei, aceis, ace i]
angiotensin_blocker:
  atc: C09C
  general: yes
  member_of: antihypertensive
  phrases: [angiotensin (ii|2|) receptor (blocker|blockers|antagonist|antagonists), arb, arbs,
    sartan, sartans]
  endings: [sartan]
calcium_channel_blocker:
  atc: C08
  general: yes
  member_of: antihypertensive
  phrases: [calcium (channel|) (blocker|blockers|antagonist|antagonists), ccb, ccbs]
dihydropyridine:
  atc: C08CA
  general: yes
  member_of: calcium_channel_blocker
  phrases: [dihydropyridine, dihydropyridines]
  endings: [dipine]
alpha_blocker: {general: yes, phrases: [alpha (1|) blocker(s|)]}
clonidine: {atc: C02AC01, member_of: antihypertensive, phrases: [clonidine, catapres, kapvay]}
methyldopa:
  atc: C02AB01
  member_of: antihypertensive
  phrases: [methyldopa, alpha methyldopa, aldomet]
hydralazine:
  atc: C02DB02
  member_of: [antihypertensive, vasodilator]
  phrases: [hydralazine, apresoline]
minoxidil:
  atc: C02DC01
  member_of: [antihypertensive, vasodilator]
  phrases: [minoxidil, rogaine, loniten, regaine]
moxonidine: {atc: C02AC05, member_of: antihypertensive, phrases: [moxonidine, physiotens]}
reserpine: {atc: C02AA02, member_of: antihypertensive, phrases: [reserpine]}
aliskiren: {atc: C09XA02, member_of: antihypertensive, phrases: [aliskiren, tekturna, rasilez]}
nitroprusside:
  atc: C02DD01
  member_of: [antihypertensive, vasodilator]
  phrases: [nitroprusside, sodium nitroprusside, nipride]
urapidil: {atc: C02CA06, member_of: antihypertensive, phrases: [urapidil]}
doxazosin:
  atc: C02CA04
  member_of: [antihypertensive, alpha_blocker]
  phrases: [doxazosin, cardura]
prazosin:
  atc: C02CA01
  member_of: [antihypertensive, alpha_blocker]
  phrases: [prazosin, minipress]
terazosin:
  atc: G04CA03
  member_of: [antihypertensive, alpha_blocker]
  phrases: [terazosin, hytrin]
propranolol: {atc: C07AA05, member_of: beta_blocker, phrases: [propranolol, propanolol, inderal]}
sotalol:
  atc: C07AA07
  member_of: [beta_blocker, antiarrhythmic, qt_prolonging]
  phrases: [sotalol, betapace, sotacor]
metoprolol:
  atc: C07AB02
  member_of: beta_blocker
  phrases: [metoprolol, metoprolol (succinate|tartrate), lopressor, toprol (xl|), betaloc]
atenolol: {atc: C07AB03, member_of: beta_blocker, phrases: [atenolol, tenormin]}
bisoprolol:
  atc: C07AB07
  member_of: beta_blocker
  phrases: [bisoprolol, zebeta, cardicor, bisoprolol fumarate, concor]
carvedilol: {atc: C07AG02, member_of: beta_blocker, phrases: [carvedilol, coreg]}
nebivolol: {atc: C07AB12, member_of: beta_blocker, phrases: [nebivolol, bystolic, nebilet]}
labetalol: {atc: C07AG01, member_of: beta_blocker, phrases: [labetalol, trandate]}
nadolol: {atc: C07AA12, member_of: beta_blocker, phrases: [nadolol, corgard]}
timolol: {member_of: beta_blocker, phrases: [timolol, timoptic]}
esmolol: {atc: C07AB09, member_of: beta_blocker, phrases: [esmolol, brevibloc]}
acebutolol: {atc: C07AB04, member_of: beta_blocker, phrases: [acebutolol, sectral]}
pindolol: {atc: C07AA03, member_of: beta_blocker, phrases: [pindolol]}
betaxolol: {member_of: beta_blocker, phrases: [betaxolol, betoptic]}
captopril: {atc: C09AA01, member_of: ace_inhibitor, phrases: [captopril, capoten]}
enalapril:
  atc: C09AA02
  member_of: ace_inhibitor
  phrases: [enalapril, vasotec, enalapril maleate, enalaprilat, renitec]
lisinopril: {atc: C09AA03, member_of: ace_inhibitor, phrases: [lisinopril, prinivil, zestril]}
ramipril: {atc: C09AA05, member_of: ace_inhibitor, phrases: [ramipril, altace, tritace]}
perindopril: {atc: C09AA04, member_of: ace_inhibitor, phrases: [perindopril, aceon, coversyl]}
quinapril: {atc: C09AA06, member_of: ace_inhibitor, phrases: [quinapril, accupril]}
benazepril: {atc: C09AA07, member_of: ace_inhibitor, phrases: [benazepril, lotensin]}
fosinopril: {atc: C09AA09, member_of: ace_inhibitor, phrases: [fosinopril, monopril]}
trandolapril: {atc: C09AA10, member_of: ace_inhibitor, phrases: [trandolapril]}
cilazapril: {atc: C09AA08, member_of: ace_inhibitor, phrases: [cilazapril]}
losartan:
  atc: C09CA01
  member_of: angiotensin_blocker
  phrases: [losartan, losartan potassium, cozaar]
valsartan: {atc: C09CA03, member_of: angiotensin_blocker, phrases: [valsartan, diovan]}
irbesartan: {atc: C09CA04, member_of: angiotensin_blocker, phrases: [irbesartan, avapro, aprovel]}
candesartan: {atc: C09CA06, member_of: angiotensin_blocker, phrases: [candesartan, amias, atacand]}
telmisartan: {atc: C09CA07, member_of: angiotensin_blocker, phrases: [telmisartan, micardis]}
olmesartan:
  atc: C09CA08
  member_of: angiotensin_blocker
  phrases: [olmesartan, olmesartan medoxomil, benicar, olmetec]
azilsartan: {atc: C09CA09, member_of: angiotensin_blocker, phrases: [azilsartan, edarbi]}
eprosartan: {atc: C09CA02, member_of: angiotensin_blocker, phrases: [eprosartan]}
sacubitril_valsartan:
  atc: C09DX04
  member_of: angiotensin_blocker
  phrases: [sacubitril, sacubitril (/|) valsartan, entresto]
amlodipine:
  atc: C08CA01
  member_of: dihydropyridine
  phrases: [amlodipine, norvasc, amlodipine (besylate|besilate), istin]
nifedipine: {atc: C08CA05, member_of: dihydropyridine, phrases: [nifedipine, procardia, adalat]}
felodipine: {atc: C08CA02, member_of: dihydropyridine, phrases: [felodipine, plendil]}
nicardipine: {atc: C08CA04, member_of: dihydropyridine, phrases: [nicardipine, cardene]}
nimodipine: {atc: C08CA06, member_of: dihydropyridine, phrases: [nimodipine, nimotop]}
lercanidipine: {atc: C08CA13, member_of: dihydropyridine, phrases: [lercanidipine, zanidip]}
manidipine: {atc: C08CA11, member_of: dihydropyridine, phrases: [manidipine]}
nitrendipine: {atc: C08CA08, member_of: dihydropyridine, phrases: [nitrendipine]}
isradipine: {atc: C08CA03, member_of: dihydropyridine, phrases: [isradipine]}
clevidipine: {atc: C08CA16, member_of: dihydropyridine, phrases: [clevidipine, cleviprex]}
verapamil:
  atc: C08DA01
  member_of: calcium_channel_blocker
  phrases: [verapamil, calan, isoptin, verelan]
diltiazem:
  atc: C08DB01
  member_of: calcium_channel_blocker
  phrases: [diltiazem, cardizem, tiazac, cartia, tildiem]
antihypertensive_combination:
  member_of: antihypertensive
  phrases: [hyzaar, zestoretic, lotrel, avalide, tenoretic, ziac, exforge, co diovan, sevikar]
furosemide: {atc: C03CA01, member_of: loop_diuretic, phrases: [furosemide, frusemide, lasix]}
torasemide: {atc: C03CA04, member_of: loop_diuretic, phrases: [torasemide, torsemide, demadex]}
bumetanide: {atc: C03CA02, member_of: loop_diuretic, phrases: [bumetanide, bumex, burinex]}
etacrynic_acid:
  atc: C03CC01
  member_of: loop_diuretic
  phrases: [etacrynic acid, ethacrynic acid, edecrin]
hydrochlorothiazide:
  atc: C03AA03
  member_of: diuretic
  phrases: [hydrochlorothiazide, hctz, microzide, hydrodiuril, esidrex]
chlorothiazide: {atc: C03AA04, member_of: diuretic, phrases: [chlorothiazide, diuril]}
bendroflumethiazide:
  atc: C03AA01
  member_of: diuretic
  phrases: [bendroflumethiazide, bendrofluazide]
chlortalidone:
  atc: C03BA04
  member_of: diuretic
  phrases: [chlortalidone, chlorthalidone, hygroton]
indapamide: {atc: C03BA11, member_of: diuretic, phrases: [indapamide, natrilix, lozol]}
metolazone: {atc: C03BA08, member_of: diuretic, phrases: [metolazone, zaroxolyn]}
amiloride: {atc: C03DB01, member_of: diuretic, phrases: [amiloride, co amilozide, moduretic]}
triamterene: {atc: C03DB02, member_of: diuretic, phrases: [triamterene, dyazide, maxzide]}
spironolactone:
  atc: C03DA01
  member_of: aldosterone_antagonist
  phrases: [spironolactone, aldactone]
eplerenone: {atc: C03DA04, member_of: aldosterone_antagonist, phrases: [eplerenone, inspra]}
finerenone: {atc: C03DA05, member_of: aldosterone_antagonist, phrases: [finerenone, kerendia]}
tolvaptan: {atc: C03XA01, member_of: diuretic, phrases: [tolvaptan, jynarque, samsca, jinarc]}
mannitol: {atc: B05BC01, member_of: diuretic, phrases: [mannitol, osmitrol]}
acetazolamide: {atc: S01EC01, member_of: diuretic, phrases: [acetazolamide, diamox]}
amiodarone:
  atc: C01BD01
  member_of: [antiarrhythmic, qt_prolonging]
  phrases: [amiodarone, amio, cordarone, pacerone]
dronedarone:
  atc: C01BD07
  member_of: [antiarrhythmic, qt_prolonging]
  phrases: [dronedarone, multaq]
flecainide:
  atc: C01BC04
  member_of: [antiarrhythmic, qt_prolonging]
  phrases: [flecainide, tambocor]
propafenone: {atc: C01BC03, member_of: antiarrhythmic, phrases: [propafenone, rythmol]}
quinidine: {atc: C01BA01, member_of: [antiarrhythmic, qt_prolonging], phrases: [quinidine]}
procainamide:
  atc: C01BA02
  member_of: [antiarrhythmic, qt_prolonging]
  phrases: [procainamide, pronestyl]
disopyramide:
  atc: C01BA03
  member_of: [antiarrhythmic, qt_prolonging]
  phrases: [disopyramide, norpace, rythmodan]
dofetilide:
  atc: C01BD04
  member_of: [antiarrhythmic, qt_prolonging]
  phrases: [dofetilide, tikosyn]
ibutilide: {atc: C01BD05, member_of: [antiarrhythmic, qt_prolonging], phrases: [ibutilide, corvert]}
mexiletine: {atc: C01BB02, member_of: antiarrhythmic, phrases: [mexiletine, mexitil]}
ajmaline: {atc: C01BA05, member_of: antiarrhythmic, phrases: [ajmaline]}
vernakalant: {atc: C01BG11, member_of: antiarrhythmic, phrases: [vernakalant, brinavess]}
adenosine: {atc: C01EB10, member_of: antiarrhythmic, phrases: [adenosine, adenocard, adenocor]}
epinephrine:
  atc: C01CA24
  member_of: vasopressor
  phrases: [epinephrine, adrenaline, epipen, epi, adrenalin, epi pen, auvi q, anapen, jext]
norepinephrine:
  atc: C01CA03
  member_of: vasopressor
  phrases: [norepinephrine, noradrenaline, levophed]
dopamine: {atc: C01CA04, ambiguous: yes, member_of: vasopressor, phrases: [dopamine]}
dobutamine: {atc: C01CA07, member_of: vasopressor, phrases: [dobutamine, dobutrex]}
phenylephrine: {member_of: vasopressor, phrases: [phenylephrine, neo synephrine, neosynephrine]}
ephedrine: {member_of: vasopressor, phrases: [ephedrine]}
isoprenaline:
  atc: C01CA02
  member_of: vasopressor
  phrases: [isoprenaline, isoproterenol, isuprel]
midodrine: {atc: C01CA17, member_of: vasopressor, phrases: [midodrine, proamatine, gutron]}
metaraminol: {atc: C01CA09, member_of: vasopressor, phrases: [metaraminol]}
milrinone: {atc: C01CE02, member_of: vasopressor, phrases: [milrinone, primacor]}
levosimendan: {atc: C01CX08, member_of: vasopressor, phrases: [levosimendan, simdax]}
vasopressin: {atc: H01BA01, member_of: vasopressor, phrases: [vasopressin, pitressin, vasostrict]}
terlipressin:
  atc: H01BA04
  member_of: [vasopressor, qt_prolonging]
  phrases: [terlipressin, glypressin]
nitroglycerin:
  atc: C01DA02
  member_of: nitrate
  phrases: [nitroglycerin, glyceryl trinitrate, nitroglycerine, nitrostat, gtn, ntg, nitro]
isosorbide:
  atc: C01DA
  member_of: nitrate
  phrases: [isosorbide, isosorbide (dinitrate|mononitrate), imdur, isordil]
digoxin: {atc: C01AA05, phrases: [digoxin, digitalis, digitek, lanoxin]}
digitoxin: {atc: C01AA04, phrases: [digitoxin]}
ivabradine: {atc: C01EB17, phrases: [ivabradine, corlanor, procoralan, corlentor]}
ranolazine: {atc: C01EB18, member_of: qt_prolonging, phrases: [ranolazine, ranexa]}
nicorandil: {atc: C01DX16, phrases: [nicorandil]}
trimetazidine: {atc: C01EB15, phrases: [trimetazidine, vastarel]}
regadenoson: {atc: C01EB21, phrases: [regadenoson, lexiscan]}
mavacamten: {atc: C01EB24, phrases: [mavacamten, camzyos]}
tafamidis: {atc: N07XX08, phrases: [tafamidis, vyndamax, vyndaqel]}
bosentan: {atc: C02KX01, phrases: [bosentan, tracleer]}
ambrisentan: {atc: C02KX02, phrases: [ambrisentan, letairis, volibris]}
macitentan: {atc: C02KX04, phrases: [macitentan, opsumit]}
riociguat: {atc: C02KX05, phrases: [riociguat, adempas]}
selexipag: {atc: B01AC27, phrases: [selexipag, uptravi]}
epoprostenol: {atc: B01AC09, phrases: [epoprostenol, prostacyclin, flolan, veletri]}
treprostinil: {atc: B01AC21, phrases: [treprostinil, tyvaso, orenitram, remodulin]}
iloprost: {atc: B01AC11, phrases: [iloprost, ventavis]}
diosmin: {atc: C05CA03, phrases: [diosmin, daflon]}
simvastatin: {atc: C10AA01, member_of: statin, phrases: [simvastatin, zocor]}
atorvastatin:
  atc: C10AA05
  member_of: statin
  phrases: [atorvastatin, lipitor, atorvastatin calcium]
rosuvastatin:
  atc: C10AA07
  member_of: statin
  phrases: [rosuvastatin, crestor, rosuvastatin calcium]
pravastatin:
  atc: C10AA03
  member_of: statin
  phrases: [pravastatin, pravachol, pravastatin sodium]
lovastatin: {atc: C10AA02, member_of: statin, phrases: [lovastatin, mevacor]}
fluvastatin: {atc: C10AA04, member_of: statin, phrases: [fluvastatin, lescol]}
pitavastatin: {atc: C10AA08, member_of: statin, phrases: [pitavastatin, livalo, livazo]}
cerivastatin: {atc: C10AA06, member_of: statin, phrases: [cerivastatin, baycol, lipobay]}
gemfibrozil: {atc: C10AB04, member_of: fibrate, phrases: [gemfibrozil, lopid]}
fenofibrate:
  atc: C10AB05
  member_of: fibrate
  phrases: [fenofibrate, tricor, trilipix, lipanthyl, fenofibric acid]
bezafibrate: {atc: C10AB02, member_of: fibrate, phrases: [bezafibrate, bezalip]}
clofibrate: {atc: C10AB01, member_of: fibrate, phrases: [clofibrate]}
ezetimibe: {atc: C10AX09, member_of: lipid_lowering, phrases: [ezetimibe, zetia, ezetrol]}
ezetimibe_simvastatin:
  atc: C10BA02
  member_of: statin
  phrases: [ezetimibe (/|) simvastatin, vytorin, inegy]
niacin: {atc: C10AD02, member_of: lipid_lowering, phrases: [niacin, nicotinic acid, niaspan]}
colestyramine:
  atc: C10AC01
  member_of: lipid_lowering
  phrases: [colestyramine, cholestyramine, questran]
colesevelam: {atc: C10AC04, member_of: lipid_lowering, phrases: [colesevelam, welchol]}
colestipol: {atc: C10AC02, member_of: lipid_lowering, phrases: [colestipol, colestid]}
evolocumab: {atc: C10AX13, member_of: lipid_lowering, phrases: [evolocumab, repatha]}
alirocumab: {atc: C10AX14, member_of: lipid_lowering, phrases: [alirocumab, praluent]}
inclisiran: {atc: C10AX16, member_of: lipid_lowering, phrases: [inclisiran, leqvio]}
bempedoic_acid:
  atc: C10AX15
  member_of: lipid_lowering
  phrases: [bempedoic acid, nexletol, nilemdo]
bretylium: {atc: C01BD02, member_of: antiarrhythmic, phrases: [bretylium]}
cibenzoline: {atc: C01BG07, member_of: antiarrhythmic, phrases: [cibenzoline]}
pilsicainide: {member_of: antiarrhythmic, phrases: [pilsicainide]}
bepridil: {atc: C08EA02, member_of: [calcium_channel_blocker, qt_prolonging], phrases: [bepridil]}
perhexiline: {atc: C08EX02, phrases: [perhexiline]}
molsidomine: {atc: C01DX12, phrases: [molsidomine]}
phentolamine: {member_of: alpha_blocker, phrases: [phentolamine]}
phenoxybenzamine: {atc: C04AX02, member_of: alpha_blocker, phrases: [phenoxybenzamine]}
tolazoline: {phrases: [tolazoline]}
vericiguat: {atc: C01DX22, phrases: [vericiguat, verquvo]}
vasodilator: {general: yes, phrases: [vasodilator, vasodilators]}
sodium_nitrite: {atc: V03AB08, phrases: [sodium nitrite]}
