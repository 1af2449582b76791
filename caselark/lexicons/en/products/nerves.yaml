carbamazepine:
  atc: N03AF01
  phrases: [carbamazepine, tegretol]
oxcarbazepine:
  atc: N03AF02
  phrases: [oxcarbazepine]
phenytoin:
  atc: N03AB02
  phrases: [phenytoin, dilantin, diphenylhydantoin]
phenobarbital:
  atc: N03AA02
  phrases: [phenobarbital, phenobarbitone]
valproate:
  atc: N03AG01
  phrases: [valproate, valproic acid, sodium valproate, divalproex, depakote]
lamotrigine:
  atc: N03AX09
  phrases: [lamotrigine, lamictal]
levetiracetam:
  atc: N03AX14
  phrases: [levetiracetam, keppra]
topiramate:
  atc: N03AX11
  phrases: [topiramate]
vigabatrin:
  atc: N03AG04
  phrases: [vigabatrin]
gabapentin:
  atc: N02BF01
  phrases: [gabapentin, neurontin]
pregabalin:
  atc: N02BF02
  phrases: [pregabalin, lyrica]
antiepileptic:
  atc: N03A
  phrases: [antiepileptic, anticonvulsant]
levodopa:
  atc: N04BA01
  phrases: [levodopa, l dopa]
amantadine:
  atc: N04BB01
  phrases: [amantadine]
bromocriptine:
  atc: N04BC01
  phrases: [bromocriptine]
pramipexole:
  atc: N04BC05
  phrases: [pramipexole]
haloperidol:
  atc: N05AD01
  phrases: [haloperidol, haldol]
chlorpromazine:
  atc: N05AA01
  phrases: [chlorpromazine]
clozapine:
  atc: N05AH02
  phrases: [clozapine]
olanzapine:
  atc: N05AH03
  phrases: [olanzapine, zyprexa]
quetiapine:
  atc: N05AH04
  phrases: [quetiapine, seroquel]
risperidone:
  atc: N05AX08
  phrases: [risperidone]
aripiprazole:
  atc: N05AX12
  phrases: [aripiprazole, abilify]
ziprasidone:
  atc: N05AE04
  phrases: [ziprasidone]
lithium:
  atc: N05AN01
  phrases: [lithium, lithium carbonate]
antipsychotic:
  atc: N05A
  phrases: [antipsychotic, neuroleptic]
diazepam:
  atc: N05BA01
  phrases: [diazepam, valium]
lorazepam:
  atc: N05BA06
  phrases: [lorazepam, ativan]
alprazolam:
  atc: N05BA12
  phrases: [alprazolam, xanax]
midazolam:
  atc: N05CD08
  phrases: [midazolam]
zolpidem:
  atc: N05CF02
  phrases: [zolpidem, ambien]
benzodiazepine:
  atc: N05BA
  phrases: [benzodiazepine]
fluoxetine:
  atc: N06AB03
  phrases: [fluoxetine, prozac]
citalopram:
  atc: N06AB04
  phrases: [citalopram]
paroxetine:
  atc: N06AB05
  phrases: [paroxetine]
sertraline:
  atc: N06AB06
  phrases: [sertraline, zoloft]
fluvoxamine:
  atc: N06AB08
  phrases: [fluvoxamine]
escitalopram:
  atc: N06AB10
  phrases: [escitalopram, lexapro]
venlafaxine:
  atc: N06AX16
  phrases: [venlafaxine, effexor]
duloxetine:
  atc: N06AX21
  phrases: [duloxetine, cymbalta]
mirtazapine:
  atc: N06AX11
  phrases: [mirtazapine]
trazodone:
  atc: N06AX05
  phrases: [trazodone]
bupropion:
  atc: N06AX12
  phrases: [bupropion, wellbutrin]
amitriptyline:
  atc: N06AA09
  phrases: [amitriptyline]
ssri:
  atc: N06AB
  phrases: [ssri, ssris, selective serotonin reuptake inhibitor]
antidepressant:
  atc: N06A
  phrases: [antidepressant]
methylphenidate:
  atc: N06BA04
  phrases: [methylphenidate, ritalin]
amphetamine:
  atc: N06BA01
  phrases: [amphetamine, amfetamine]
caffeine:
  atc: N06BC01
  phrases: [caffeine]
donepezil:
  atc: N06DA02
  phrases: [donepezil]
disulfiram:
  atc: N07BB01
  phrases: [disulfiram]
nicotine:
  atc: N07BA01
  phrases: [nicotine]
clonazepam:
  atc: N03AE01
  phrases: [clonazepam, klonopin]
zonisamide:
  atc: N03AX15
  phrases: [zonisamide]
buspirone:
  atc: N05BE01
  phrases: [buspirone]
memantine:
  atc: N06DX01
  phrases: [memantine]
varenicline:
  atc: N07BA03
  phrases: [varenicline, chantix]
cabergoline:
  atc: N04BC06
  phrases: [cabergoline]
