warfarin:
  phrases: [warfarina]
acenocoumarol:
  phrases: [acenocumarol, sintrom]
heparin:
  phrases: [heparina]
enoxaparin:
  phrases: [enoxaparina, clexane]
clopidogrel:
  phrases: [clopidogrel, plavix]
ticlopidine:
  phrases: [ticlopidina]
ticagrelor:
  phrases: [ticagrelor]
dabigatran:
  phrases: [dabigatrán]
rivaroxaban:
  phrases: [rivaroxabán]
apixaban:
  phrases: [apixabán]
anticoagulant:
  phrases: [anticoagulante, anticoagulación]
tranexamic_acid:
  phrases: [ácido tranexámico]
protamine:
  phrases: [protamina]
iron_supplement:
  phrases: [sulfato ferroso, hierro (oral|intravenoso)]
erythropoietin:
  phrases: [eritropoyetina]
digoxin:
  phrases: [digoxina]
amiodarone:
  phrases: [amiodarona]
flecainide:
  phrases: [flecainida]
quinidine:
  phrases: [quinidina]
procainamide:
  phrases: [procainamida]
adenosine:
  phrases: [adenosina]
epinephrine:
  phrases: [adrenalina, epinefrina]
dobutamine:
  phrases: [dobutamina]
nitroglycerin:
  phrases: [nitroglicerina]
clonidine:
  phrases: [clonidina]
methyldopa:
  phrases: [metildopa]
hydralazine:
  phrases: [hidralazina]
furosemide:
  phrases: [furosemida, seguril]
torasemide:
  phrases: [torasemida]
hydrochlorothiazide:
  phrases: [hidroclorotiazida]
spironolactone:
  phrases: [espironolactona, aldactone]
diuretic:
  phrases: [diurético, tiazida]
propranolol:
  phrases: [propranolol]
sotalol:
  phrases: [sotalol]
metoprolol:
  phrases: [metoprolol]
atenolol:
  phrases: [atenolol]
bisoprolol:
  phrases: [bisoprolol]
carvedilol:
  phrases: [carvedilol]
beta_blocker:
  phrases: [betabloqueante, beta bloqueante, betabloqueador]
amlodipine:
  phrases: [amlodipino, amlodipina]
nifedipine:
  phrases: [nifedipino, nifedipina]
verapamil:
  phrases: [verapamilo]
diltiazem:
  phrases: [diltiazem]
captopril:
  phrases: [captopril]
enalapril:
  phrases: [enalapril]
lisinopril:
  phrases: [lisinopril]
ramipril:
  phrases: [ramipril]
ace_inhibitor:
  exact: [ieca, iecas]
losartan:
  phrases: [losartán]
valsartan:
  phrases: [valsartán]
simvastatin:
  phrases: [simvastatina]
atorvastatin:
  phrases: [atorvastatina]
rosuvastatin:
  phrases: [rosuvastatina]
statin:
  phrases: [estatina]
gemfibrozil:
  phrases: [gemfibrozilo]
sildenafil:
  phrases: [sildenafilo]
propafenone:
  phrases: [propafenona]
indapamide:
  phrases: [indapamida]
isosorbide:
  phrases: [(dinitrato|mononitrato) de isosorbida]
minoxidil:
  phrases: [minoxidil]
ezetimibe:
  phrases: [ezetimiba]
niacin:
  phrases: [ácido nicotínico]
mannitol:
  phrases: [manitol]
tamsulosin:
  phrases: [tamsulosina]
finasteride:
  phrases: [finasterida]
oxybutynin:
  phrases: [oxibutinina]
