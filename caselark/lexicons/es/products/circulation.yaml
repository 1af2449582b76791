antihypertensive:
  phrases: [antihipertensivo, antihipertensivos, antihipertensiva, pastilla(s|) (de|para) tensión]
antiarrhythmic: {phrases: [antiarrítmico, antiarrítmicos]}
diuretic: {phrases: [diurético, tiazida, diuréticos, tiazidas]}
loop_diuretic: {phrases: [diurético(s|) (de|del) asa]}
aldosterone_antagonist:
  phrases: [antialdosterónico, antialdosterónicos,
    (diurético ahorrador|diuréticos ahorradores) de potasio]
vasopressor:
  phrases: [vasopresor, vasopresores, inotrópico, inotrópicos, inotropo, inotropos,
    (aminas|drogas) vasoactivas]
nitrate: {phrases: [nitratos]}
lipid_lowering: {phrases: [hipolipemiante, hipolipemiantes, pastilla(s|) (del|para) colesterol]}
statin: {phrases: [estatina, estatinas]}
fibrate: {phrases: [fibrato, fibratos], endings: [fibrato]}
beta_blocker:
  phrases: [betabloqueante, beta bloqueante, betabloqueador, betabloqueantes, beta bloqueantes,
    betabloqueadores]
ace_inhibitor: {phrases: [ieca, iecas, inhibidor(es|) de (eca|enzima convertidora de angiotensina)]}
angiotensin_blocker:
  phrases: [ara (ii|2), araii, sartanes,
    (antagonista|antagonistas) (de los receptores|del receptor) de angiotensina (ii|)]
  endings: [sartán]
calcium_channel_blocker:
  phrases: [calcioantagonista, calcioantagonistas, (antagonista|antagonistas) del calcio,
    (bloqueador|bloqueadores|bloqueante|bloqueantes) de (los|) canales (de|del) calcio]
dihydropyridine: {phrases: [dihidropiridina, dihidropiridinas], endings: [dipino, dipina]}
alpha_blocker: {phrases: [alfabloqueante, alfabloqueantes, alfa bloqueante(s|)]}
clonidine: {phrases: [clonidina, catapresan]}
methyldopa: {phrases: [metildopa, alfametildopa, aldomet]}
hydralazine: {phrases: [hidralazina, hydrapres]}
minoxidil: {phrases: [minoxidil, loniten, regaine]}
moxonidine: {phrases: [moxonidina]}
reserpine: {phrases: [reserpina]}
aliskiren: {phrases: [aliskiren, aliskireno, rasilez]}
nitroprusside: {phrases: [nitroprusiato (sódico|)]}
urapidil: {phrases: [urapidil]}
doxazosin: {phrases: [doxazosina, carduran]}
prazosin: {phrases: [prazosina, minipres]}
terazosin: {phrases: [terazosina]}
propranolol: {phrases: [propranolol, sumial, propanolol, inderal]}
sotalol: {phrases: [sotalol, sotapor, sotacor]}
metoprolol: {phrases: [metoprolol, beloken]}
atenolol: {phrases: [atenolol, tenormin]}
bisoprolol: {phrases: [bisoprolol, emconcor, concor]}
carvedilol: {phrases: [carvedilol, coropres]}
nebivolol: {phrases: [nebivolol, lobivon]}
labetalol: {phrases: [labetalol, trandate]}
nadolol: {phrases: [nadolol]}
timolol: {phrases: [timolol, timoftol]}
esmolol: {phrases: [esmolol, brevibloc]}
acebutolol: {phrases: [acebutolol]}
pindolol: {phrases: [pindolol]}
betaxolol: {phrases: [betaxolol, betoptic]}
captopril: {phrases: [captopril, capoten]}
enalapril: {phrases: [enalapril, renitec]}
lisinopril: {phrases: [lisinopril, zestril]}
ramipril: {phrases: [ramipril, acovil, tritace]}
perindopril: {phrases: [perindopril, coversyl]}
quinapril: {phrases: [quinapril]}
benazepril: {phrases: [benazepril]}
fosinopril: {phrases: [fosinopril]}
trandolapril: {phrases: [trandolapril]}
cilazapril: {phrases: [cilazapril]}
losartan: {phrases: [losartán, losartán potásico, cozaar]}
valsartan: {phrases: [valsartán, diovan]}
irbesartan: {phrases: [irbesartán, aprovel]}
candesartan: {phrases: [candesartán, parapres, atacand]}
telmisartan: {phrases: [telmisartán, micardis]}
olmesartan: {phrases: [olmesartán, openvas, ixia, olmetec]}
azilsartan: {phrases: [azilsartán, edarbi]}
eprosartan: {phrases: [eprosartán]}
sacubitril_valsartan: {phrases: [sacubitrilo, (sacubitrilo|sacubitril) (/|) valsartán, entresto]}
amlodipine: {phrases: [amlodipino, amlodipina, norvas, astudal]}
nifedipine: {phrases: [nifedipino, nifedipina, adalat]}
felodipine: {phrases: [felodipino, felodipina, plendil]}
nicardipine: {phrases: [nicardipino, nicardipina]}
nimodipine: {phrases: [nimodipino, nimodipina, nimotop]}
lercanidipine: {phrases: [lercanidipino, lercanidipina, zanidip]}
manidipine: {phrases: [manidipino, manidipina, artedil]}
nitrendipine: {phrases: [nitrendipino, nitrendipina]}
isradipine: {phrases: [isradipino, isradipina]}
clevidipine: {phrases: [clevidipino, clevidipina, cleviprex]}
verapamil: {phrases: [verapamilo, manidon]}
diltiazem: {phrases: [diltiazem, masdil]}
antihypertensive_combination: {phrases: [exforge, co diovan, sevikar]}
furosemide: {phrases: [furosemida, seguril, lasix]}
torasemide: {phrases: [torasemida, sutril, dilutol]}
bumetanide: {phrases: [bumetanida]}
etacrynic_acid: {phrases: [ácido etacrínico]}
hydrochlorothiazide: {phrases: [hidroclorotiazida, hctz, hidrosaluretil, esidrex]}
chlorothiazide: {phrases: [clorotiazida]}
bendroflumethiazide: {phrases: [bendroflumetiazida]}
chlortalidone: {phrases: [clortalidona, higrotona]}
indapamide: {phrases: [indapamida, tertensif]}
metolazone: {phrases: [metolazona]}
amiloride: {phrases: [amilorida, ameride]}
triamterene: {phrases: [triamtereno]}
spironolactone: {phrases: [espironolactona, aldactone]}
eplerenone: {phrases: [eplerenona, elecor, inspra]}
finerenone: {phrases: [finerenona, kerendia]}
tolvaptan: {phrases: [tolvaptan, samsca, jinarc]}
mannitol: {phrases: [manitol]}
acetazolamide: {phrases: [acetazolamida, edemox, diamox]}
amiodarone: {phrases: [amiodarona, trangorex, cordarone, atlansil]}
dronedarone: {phrases: [dronedarona, multaq]}
flecainide: {phrases: [flecainida, apocard]}
propafenone: {phrases: [propafenona, rytmonorm]}
quinidine: {phrases: [quinidina]}
procainamide: {phrases: [procainamida]}
disopyramide: {phrases: [disopiramida]}
dofetilide: {phrases: [dofetilida]}
ibutilide: {phrases: [ibutilida]}
mexiletine: {phrases: [mexiletina]}
ajmaline: {phrases: [ajmalina]}
vernakalant: {phrases: [vernakalant, brinavess]}
adenosine: {phrases: [adenosina, adenocor]}
epinephrine: {phrases: [adrenalina, epinefrina, epipen, altellus, jext]}
norepinephrine: {phrases: [norepinefrina, noradrenalina]}
dopamine: {phrases: [dopamina]}
dobutamine: {phrases: [dobutamina]}
phenylephrine: {phrases: [fenilefrina]}
ephedrine: {phrases: [efedrina]}
isoprenaline: {phrases: [isoprenalina, isoproterenol, aleudrina]}
midodrine: {phrases: [midodrina, gutron]}
metaraminol: {phrases: [metaraminol]}
milrinone: {phrases: [milrinona]}
levosimendan: {phrases: [levosimendan, simdax]}
vasopressin: {phrases: [vasopresina]}
terlipressin: {phrases: [terlipresina, glypressin]}
nitroglycerin: {phrases: [nitroglicerina, cafinitrina, solinitrina, trinispray]}
isosorbide: {phrases: [(dinitrato|mononitrato) de isosorbida, isosorbida, uniket]}
digoxin: {phrases: [digoxina, digitálico, digitálicos, digitálica, lanacordin, lanoxin]}
digitoxin: {phrases: [digitoxina]}
ivabradine: {phrases: [ivabradina, procoralan, corlentor]}
ranolazine: {phrases: [ranolazina, ranexa]}
nicorandil: {phrases: [nicorandil]}
trimetazidine: {phrases: [trimetazidina, idaptan, vastarel]}
regadenoson: {phrases: [regadenoson]}
mavacamten: {phrases: [mavacamten, camzyos]}
tafamidis: {phrases: [tafamidis, vyndaqel]}
bosentan: {phrases: [bosentan, tracleer]}
ambrisentan: {phrases: [ambrisentan, volibris]}
macitentan: {phrases: [macitentan, opsumit]}
riociguat: {phrases: [riociguat, adempas]}
selexipag: {phrases: [selexipag, uptravi]}
epoprostenol: {phrases: [epoprostenol, flolan, veletri]}
treprostinil: {phrases: [treprostinil, remodulin]}
iloprost: {phrases: [iloprost, ventavis]}
diosmin: {phrases: [diosmina, daflon]}
simvastatin: {phrases: [simvastatina, zocor, pantok]}
atorvastatin: {phrases: [atorvastatina, lipitor, cardyl, zarator, atorvastatina cálcica]}
rosuvastatin: {phrases: [rosuvastatina, crestor]}
pravastatin: {phrases: [pravastatina, lipemol]}
lovastatin: {phrases: [lovastatina, mevacor]}
fluvastatin: {phrases: [fluvastatina, lescol]}
pitavastatin: {phrases: [pitavastatina, alipza, livazo]}
cerivastatin: {phrases: [cerivastatina, lipobay]}
gemfibrozil: {phrases: [gemfibrozilo, lopid]}
fenofibrate: {phrases: [fenofibrato, secalip]}
bezafibrate: {phrases: [bezafibrato]}
clofibrate: {phrases: [clofibrato]}
ezetimibe: {phrases: [ezetimiba, ezetimibe, ezetrol]}
ezetimibe_simvastatin: {phrases: [vytorin, inegy]}
niacin: {phrases: [ácido nicotínico, niacina]}
colestyramine: {phrases: [colestiramina, resincolestiramina, efensol]}
colesevelam: {phrases: [colesevelam]}
colestipol: {phrases: [colestipol]}
evolocumab: {phrases: [evolocumab, repatha]}
alirocumab: {phrases: [alirocumab, praluent]}
inclisiran: {phrases: [inclisiran, leqvio]}
bempedoic_acid: {phrases: [ácido bempedoico, nilemdo]}
bretylium: {phrases: [bretilio]}
cibenzoline: {phrases: [cibenzolina]}
pilsicainide: {phrases: [pilsicainida]}
bepridil: {phrases: [bepridil]}
perhexiline: {phrases: [perhexilina]}
molsidomine: {phrases: [molsidomina]}
phentolamine: {phrases: [fentolamina]}
phenoxybenzamine: {phrases: [fenoxibenzamina]}
tolazoline: {phrases: [tolazolina]}
vericiguat: {phrases: [vericiguat, verquvo]}
vasodilator: {phrases: [vasodilatador, vasodilatadores]}
sodium_nitrite: {phrases: [nitrito sódico]}
