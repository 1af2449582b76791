carbamazepine:
  phrases: [carbamazepina, carbamacepina]
oxcarbazepine:
  phrases: [oxcarbazepina]
phenytoin:
  phrases: [fenitoína]
phenobarbital:
  phrases: [fenobarbital]
valproate:
  phrases: [valproato, ácido valproico, depakine]
lamotrigine:
  phrases: [lamotrigina]
levetiracetam:
  phrases: [levetiracetam, keppra]
topiramate:
  phrases: [topiramato]
vigabatrin:
  phrases: [vigabatrina]
gabapentin:
  phrases: [gabapentina]
pregabalin:
  phrases: [pregabalina, lyrica]
antiepileptic:
  phrases: [antiepiléptico, anticonvulsivante]
levodopa:
  phrases: [levodopa]
amantadine:
  phrases: [amantadina]
bromocriptine:
  phrases: [bromocriptina]
pramipexole:
  phrases: [pramipexol]
haloperidol:
  phrases: [haloperidol]
chlorpromazine:
  phrases: [clorpromazina]
clozapine:
  phrases: [clozapina]
olanzapine:
  phrases: [olanzapina]
quetiapine:
  phrases: [quetiapina]
risperidone:
  phrases: [risperidona]
aripiprazole:
  phrases: [aripiprazol]
ziprasidone:
  phrases: [ziprasidona]
lithium:
  exact: [litio]
antipsychotic:
  phrases: [antipsicótico, neuroléptico]
diazepam:
  phrases: [diazepam, valium]
lorazepam:
  phrases: [lorazepam, orfidal]
alprazolam:
  phrases: [alprazolam]
midazolam:
  phrases: [midazolam]
zolpidem:
  phrases: [zolpidem]
benzodiazepine:
  phrases: [benzodiacepina, benzodiazepina]
fluoxetine:
  phrases: [fluoxetina]
citalopram:
  phrases: [citalopram]
paroxetine:
  phrases: [paroxetina]
sertraline:
  phrases: [sertralina]
fluvoxamine:
  phrases: [fluvoxamina]
escitalopram:
  phrases: [escitalopram]
venlafaxine:
  phrases: [venlafaxina]
duloxetine:
  phrases: [duloxetina]
mirtazapine:
  phrases: [mirtazapina]
trazodone:
  phrases: [trazodona]
bupropion:
  phrases: [bupropión]
amitriptyline:
  phrases: [amitriptilina]
ssri:
  exact: [isrs]
antidepressant:
  phrases: [antidepresivo]
methylphenidate:
  phrases: [metilfenidato]
amphetamine:
  phrases: [anfetamina]
caffeine:
  phrases: [cafeína]
donepezil:
  phrases: [donepezilo]
disulfiram:
  phrases: [disulfiram]
nicotine:
  phrases: [nicotina]
clonazepam:
  phrases: [clonazepam, rivotril]
zonisamide:
  phrases: [zonisamida]
buspirone:
  phrases: [buspirona]
memantine:
  phrases: [memantina]
varenicline:
  phrases: [vareniclina]
cabergoline:
  phrases: [cabergolina]
