warfarin:
  atc: B01AA03
  phrases: [warfarin, coumadin]
acenocoumarol:
  atc: B01AA07
  phrases: [acenocoumarol]
heparin:
  atc: B01AB01
  phrases: [heparin]
enoxaparin:
  atc: B01AB05
  phrases: [enoxaparin, lovenox]
clopidogrel:
  atc: B01AC04
  phrases: [clopidogrel, plavix]
ticlopidine:
  atc: B01AC05
  phrases: [ticlopidine]
ticagrelor:
  atc: B01AC24
  phrases: [ticagrelor]
dabigatran:
  atc: B01AE07
  phrases: [dabigatran, pradaxa]
rivaroxaban:
  atc: B01AF01
  phrases: [rivaroxaban, xarelto]
apixaban:
  atc: B01AF02
  phrases: [apixaban, eliquis]
anticoagulant:
  atc: B01A
  phrases: [anticoagulant]
tranexamic_acid:
  atc: B02AA02
  phrases: [tranexamic acid]
protamine:
  atc: V03AB14
  phrases: [protamine]
iron_supplement:
  atc: B03A
  phrases: [iron supplement, ferrous (sulfate|sulphate), iron (sucrose|dextran)]
erythropoietin:
  atc: B03XA01
  phrases: [erythropoietin, epoetin]
digoxin:
  atc: C01AA05
  phrases: [digoxin, digitalis]
amiodarone:
  atc: C01BD01
  phrases: [amiodarone]
flecainide:
  atc: C01BC04
  phrases: [flecainide]
quinidine:
  atc: C01BA01
  phrases: [quinidine]
procainamide:
  atc: C01BA02
  phrases: [procainamide]
adenosine:
  atc: C01EB10
  phrases: [adenosine]
epinephrine:
  atc: C01CA24
  phrases: [epinephrine, adrenaline, epipen]
dobutamine:
  atc: C01CA07
  phrases: [dobutamine]
nitroglycerin:
  atc: C01DA02
  phrases: [nitroglycerin, glyceryl trinitrate]
clonidine:
  atc: C02AC01
  phrases: [clonidine]
methyldopa:
  atc: C02AB01
  phrases: [methyldopa]
hydralazine:
  atc: C02DB02
  phrases: [hydralazine]
furosemide:
  atc: C03CA01
  phrases: [furosemide, frusemide, lasix]
torasemide:
  atc: C03CA04
  phrases: [torasemide, torsemide]
hydrochlorothiazide:
  atc: C03AA03
  phrases: [hydrochlorothiazide]
  exact: [hctz]
spironolactone:
  atc: C03DA01
  phrases: [spironolactone]
diuretic:
  atc: C03
  phrases: [diuretic, thiazide (diuretic|)]
propranolol:
  atc: C07AA05
  phrases: [propranolol]
sotalol:
  atc: C07AA07
  phrases: [sotalol]
metoprolol:
  atc: C07AB02
  phrases: [metoprolol]
atenolol:
  atc: C07AB03
  phrases: [atenolol]
bisoprolol:
  atc: C07AB07
  phrases: [bisoprolol]
carvedilol:
  atc: C07AG02
  phrases: [carvedilol]
beta_blocker:
  atc: C07
  phrases: [beta blocker, betablocker]
amlodipine:
  atc: C08CA01
  phrases: [amlodipine, norvasc]
nifedipine:
  atc: C08CA05
  phrases: [nifedipine]
verapamil:
  atc: C08DA01
  phrases: [verapamil]
diltiazem:
  atc: C08DB01
  phrases: [diltiazem]
captopril:
  atc: C09AA01
  phrases: [captopril]
enalapril:
  atc: C09AA02
  phrases: [enalapril]
lisinopril:
  atc: C09AA03
  phrases: [lisinopril]
ramipril:
  atc: C09AA05
  phrases: [ramipril]
ace_inhibitor:
  atc: C09A
  phrases: [ace inhibitor, angiotensin converting enzyme inhibitor]
losartan:
  atc: C09CA01
  phrases: [losartan]
valsartan:
  atc: C09CA03
  phrases: [valsartan]
simvastatin:
  atc: C10AA01
  phrases: [simvastatin, zocor]
atorvastatin:
  atc: C10AA05
  phrases: [atorvastatin, lipitor]
rosuvastatin:
  atc: C10AA07
  phrases: [rosuvastatin, crestor]
statin:
  atc: C10AA
  phrases: [statin]
gemfibrozil:
  atc: C10AB04
  phrases: [gemfibrozil]
sildenafil:
  atc: G04BE03
  phrases: [sildenafil, viagra]
propafenone:
  atc: C01BC03
  phrases: [propafenone]
indapamide:
  atc: C03BA11
  phrases: [indapamide]
isosorbide:
  atc: C01DA
  phrases: [isosorbide, isosorbide (dinitrate|mononitrate)]
minoxidil:
  atc: C02DC01
  phrases: [minoxidil]
ezetimibe:
  atc: C10AX09
  phrases: [ezetimibe]
niacin:
  atc: C10AD02
  phrases: [niacin, nicotinic acid]
mannitol:
  atc: B05BC01
  phrases: [mannitol]
tamsulosin:
  atc: G04CA02
  phrases: [tamsulosin]
finasteride:
  atc: G04CB01
  phrases: [finasteride]
oxybutynin:
  atc: G04BD04
  phrases: [oxybutynin]
