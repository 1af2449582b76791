# Drugs for mood, psychosis, sleep, attention and addiction.

antidepressant:
  atc: N06A
  general: yes
  phrases: [antidepressant, antidepressants, anti depressant(s|), antidepressive, antidepressives]
ssri:
  atc: N06AB
  general: yes
  member_of: [antidepressant, serotonergic]
  phrases: [ssri, ssris, selective serotonin reuptake inhibitor,
    selective serotonin (reuptake|re uptake) inhibitors, serotonin reuptake inhibitor(s|)]
snri:
  general: yes
  member_of: [antidepressant, serotonergic]
  phrases: [snri, snris, serotonin (and|) (norepinephrine|noradrenaline) reuptake inhibitor(s|)]
tricyclic:
  atc: N06AA
  general: yes
  member_of: [antidepressant, serotonergic]
  phrases: [tricyclic, tricyclics, tricyclic antidepressant(s|), tcas]
maoi:
  general: yes
  member_of: serotonergic
  phrases: [maoi, maois, (mao|monoamine oxidase) inhibitor(s|)]
antipsychotic:
  atc: N05A
  general: yes
  phrases: [antipsychotic, neuroleptic, antipsychotics, neuroleptics, anti psychotic(s|),
    (atypical|typical|second generation) (antipsychotic|antipsychotics|neuroleptic|neuroleptics),
    major tranquilizer(s|)]
phenothiazine: {general: yes, member_of: antipsychotic, phrases: [phenothiazine, phenothiazines]}
mood_stabiliser: {general: yes, phrases: [mood (stabiliser|stabilisers|stabilizer|stabilizers)]}
sedative:
  atc: N05
  general: yes
  phrases: [sedative, sedatives, hypnotic, hypnotics, anxiolytic, anxiolytics,
    (tranquilizer|tranquilizers|tranquilliser|tranquillisers),
    sleeping (pill|pills|tablet|tablets), sleep aid(s|)]
benzodiazepine:
  atc: N05BA
  general: yes
  member_of: sedative
  phrases: [benzodiazepine, benzodiazepines, benzo, benzos]
barbiturate: {general: yes, member_of: sedative, phrases: [barbiturate, barbiturates]}
stimulant:
  atc: N06BA
  general: yes
  phrases: [stimulants, psychostimulant, psychostimulants,
    (stimulant|adhd) (medication|medications|medicine)]
fluoxetine: {atc: N06AB03, member_of: ssri, phrases: [fluoxetine, prozac, sarafem]}
citalopram:
  atc: N06AB04
  member_of: [ssri, qt_prolonging]
  phrases: [citalopram, celexa, cipramil]
paroxetine: {atc: N06AB05, member_of: ssri, phrases: [paroxetine, paxil, seroxat]}
sertraline: {atc: N06AB06, member_of: ssri, phrases: [sertraline, zoloft, lustral]}
fluvoxamine: {atc: N06AB08, member_of: ssri, phrases: [fluvoxamine, luvox, faverin]}
escitalopram:
  atc: N06AB10
  member_of: [ssri, qt_prolonging]
  phrases: [escitalopram, lexapro, escitalopram oxalate, cipralex]
venlafaxine: {atc: N06AX16, member_of: snri, phrases: [venlafaxine, effexor, efexor, effexor xr]}
desvenlafaxine: {atc: N06AX23, member_of: snri, phrases: [desvenlafaxine, pristiq]}
duloxetine: {atc: N06AX21, member_of: snri, phrases: [duloxetine, cymbalta]}
milnacipran: {atc: N06AX17, member_of: snri, phrases: [milnacipran, savella]}
levomilnacipran: {atc: N06AX28, member_of: snri, phrases: [levomilnacipran, fetzima]}
amitriptyline:
  atc: N06AA09
  member_of: tricyclic
  phrases: [amitriptyline, elavil, amitryptiline, amitriptylin]
nortriptyline: {atc: N06AA10, member_of: tricyclic, phrases: [nortriptyline, pamelor]}
imipramine: {atc: N06AA02, member_of: [tricyclic, qt_prolonging], phrases: [imipramine, tofranil]}
desipramine:
  atc: N06AA01
  member_of: [tricyclic, qt_prolonging]
  phrases: [desipramine, norpramin]
clomipramine:
  atc: N06AA04
  member_of: [tricyclic, qt_prolonging]
  phrases: [clomipramine, anafranil]
doxepin: {atc: N06AA12, member_of: tricyclic, phrases: [doxepin, silenor, sinequan]}
dosulepin: {atc: N06AA16, member_of: tricyclic, phrases: [dosulepin, dothiepin, prothiaden]}
trimipramine: {atc: N06AA06, member_of: tricyclic, phrases: [trimipramine, surmontil]}
lofepramine: {atc: N06AA07, member_of: tricyclic, phrases: [lofepramine]}
amoxapine: {atc: N06AA17, member_of: tricyclic, phrases: [amoxapine]}
phenelzine: {atc: N06AF03, member_of: [antidepressant, maoi], phrases: [phenelzine, nardil]}
tranylcypromine:
  atc: N06AF04
  member_of: [antidepressant, maoi]
  phrases: [tranylcypromine, parnate]
isocarboxazid: {atc: N06AF01, member_of: [antidepressant, maoi], phrases: [isocarboxazid, marplan]}
moclobemide:
  atc: N06AG02
  member_of: [antidepressant, maoi]
  phrases: [moclobemide, manerix, aurorix]
mirtazapine:
  atc: N06AX11
  member_of: [antidepressant, serotonergic]
  phrases: [mirtazapine, zispin, remeron]
trazodone:
  atc: N06AX05
  member_of: [antidepressant, serotonergic]
  phrases: [trazodone, desyrel, trazadone, trittico]
nefazodone:
  atc: N06AX06
  member_of: [antidepressant, serotonergic]
  phrases: [nefazodone, serzone]
bupropion:
  atc: N06AX12
  member_of: antidepressant
  phrases: [bupropion, wellbutrin, buproprion, zyban]
vortioxetine:
  atc: N06AX26
  member_of: [antidepressant, serotonergic]
  phrases: [vortioxetine, trintellix, brintellix]
vilazodone:
  atc: N06AX24
  member_of: [antidepressant, serotonergic]
  phrases: [vilazodone, viibryd]
agomelatine: {atc: N06AX22, member_of: antidepressant, phrases: [agomelatine, valdoxan]}
mianserin: {atc: N06AX03, member_of: antidepressant, phrases: [mianserin]}
maprotiline: {atc: N06AA21, member_of: antidepressant, phrases: [maprotiline, ludiomil]}
reboxetine: {atc: N06AX18, member_of: antidepressant, phrases: [reboxetine, edronax]}
tianeptine: {atc: N06AX14, member_of: antidepressant, phrases: [tianeptine, stablon]}
esketamine: {atc: N06AX27, member_of: antidepressant, phrases: [esketamine, spravato]}
chlorpromazine:
  atc: N05AA01
  member_of: [phenothiazine, qt_prolonging]
  phrases: [chlorpromazine, thorazine, largactil]
levomepromazine:
  atc: N05AA02
  member_of: [phenothiazine, qt_prolonging]
  phrases: [levomepromazine, methotrimeprazine, nozinan]
fluphenazine: {atc: N05AB02, member_of: phenothiazine, phrases: [fluphenazine, prolixin, modecate]}
perphenazine: {atc: N05AB03, member_of: phenothiazine, phrases: [perphenazine, trilafon]}
trifluoperazine: {atc: N05AB06, member_of: phenothiazine, phrases: [trifluoperazine, stelazine]}
thioridazine:
  atc: N05AC02
  member_of: [phenothiazine, qt_prolonging]
  phrases: [thioridazine, mellaril, melleril]
haloperidol:
  atc: N05AD01
  member_of: [antipsychotic, qt_prolonging]
  phrases: [haloperidol, haldol, haloperidol decanoate, serenace]
droperidol:
  atc: N05AD08
  member_of: [antipsychotic, qt_prolonging]
  phrases: [droperidol, inapsine]
clozapine:
  atc: N05AH02
  member_of: antipsychotic
  phrases: [clozapine, clozaril, denzapine, zaponex, leponex]
olanzapine: {atc: N05AH03, member_of: antipsychotic, phrases: [olanzapine, zyprexa]}
quetiapine:
  atc: N05AH04
  member_of: [antipsychotic, qt_prolonging]
  phrases: [quetiapine, seroquel, quetiapine fumarate]
risperidone: {atc: N05AX08, member_of: antipsychotic, phrases: [risperidone, risperdal (consta|)]}
paliperidone:
  atc: N05AX13
  member_of: antipsychotic
  phrases: [paliperidone, paliperidone palmitate, invega sustenna, invega, xeplion, trevicta]
aripiprazole:
  atc: N05AX12
  member_of: antipsychotic
  phrases: [aripiprazole, abilify, aristada, abilify maintena]
brexpiprazole: {atc: N05AX16, member_of: antipsychotic, phrases: [brexpiprazole, rexulti, rxulti]}
cariprazine: {atc: N05AX15, member_of: antipsychotic, phrases: [cariprazine, vraylar, reagila]}
ziprasidone:
  atc: N05AE04
  member_of: [antipsychotic, qt_prolonging]
  phrases: [ziprasidone, geodon, zeldox]
lurasidone: {atc: N05AE05, member_of: antipsychotic, phrases: [lurasidone, latuda]}
asenapine: {atc: N05AH05, member_of: antipsychotic, phrases: [asenapine, saphris, sycrest]}
iloperidone:
  atc: N05AX14
  member_of: [antipsychotic, qt_prolonging]
  phrases: [iloperidone, fanapt]
lumateperone: {atc: N05AD10, member_of: antipsychotic, phrases: [lumateperone, caplyta]}
pimavanserin:
  atc: N05AX17
  member_of: [antipsychotic, qt_prolonging]
  phrases: [pimavanserin, nuplazid]
amisulpride:
  atc: N05AL05
  member_of: [antipsychotic, qt_prolonging]
  phrases: [amisulpride, solian]
sulpiride: {atc: N05AL01, member_of: [antipsychotic, qt_prolonging], phrases: [sulpiride, dogmatil]}
tiapride: {atc: N05AL03, member_of: antipsychotic, phrases: [tiapride]}
pimozide: {atc: N05AG02, member_of: [antipsychotic, qt_prolonging], phrases: [pimozide, orap]}
sertindole: {atc: N05AE03, member_of: [antipsychotic, qt_prolonging], phrases: [sertindole]}
loxapine: {atc: N05AH01, member_of: antipsychotic, phrases: [loxapine, adasuve]}
flupentixol:
  atc: N05AF01
  member_of: antipsychotic
  phrases: [flupentixol, flupenthixol, depixol, fluanxol]
zuclopenthixol: {atc: N05AF05, member_of: antipsychotic, phrases: [zuclopenthixol, clopixol]}
tiotixene: {atc: N05AF04, member_of: antipsychotic, phrases: [tiotixene, thiothixene, navane]}
clotiapine: {atc: N05AH06, member_of: antipsychotic, phrases: [clotiapine]}
lithium:
  atc: N05AN01
  member_of: [mood_stabiliser, serotonergic]
  phrases: [lithium, lithium carbonate, lithobid, eskalith, priadel, camcolit]
diazepam:
  atc: N05BA01
  member_of: benzodiazepine
  phrases: [diazepam, valium, diastat, valtoco, stesolid]
lorazepam: {atc: N05BA06, member_of: benzodiazepine, phrases: [lorazepam, ativan]}
alprazolam: {atc: N05BA12, member_of: benzodiazepine, phrases: [alprazolam, xanax]}
midazolam: {atc: N05CD08, member_of: benzodiazepine, phrases: [midazolam, dormicum, buccolam]}
clonazepam:
  atc: N03AE01
  member_of: [benzodiazepine, antiepileptic]
  phrases: [clonazepam, klonopin, rivotril]
clobazam:
  atc: N05BA09
  member_of: [benzodiazepine, antiepileptic]
  phrases: [clobazam, onfi, frisium]
temazepam: {atc: N05CD07, member_of: benzodiazepine, phrases: [temazepam, restoril]}
oxazepam: {atc: N05BA04, member_of: benzodiazepine, phrases: [oxazepam, serax]}
bromazepam: {atc: N05BA08, member_of: benzodiazepine, phrases: [bromazepam, lexotan]}
chlordiazepoxide: {atc: N05BA02, member_of: benzodiazepine, phrases: [chlordiazepoxide, librium]}
clorazepate: {atc: N05BA05, member_of: benzodiazepine, phrases: [clorazepate, tranxene]}
lormetazepam: {atc: N05CD06, member_of: benzodiazepine, phrases: [lormetazepam]}
triazolam: {atc: N05CD05, member_of: benzodiazepine, phrases: [triazolam, halcion]}
flurazepam: {atc: N05CD01, member_of: benzodiazepine, phrases: [flurazepam, dalmane]}
flunitrazepam: {atc: N05CD03, member_of: benzodiazepine, phrases: [flunitrazepam, rohypnol]}
nitrazepam: {atc: N05CD02, member_of: benzodiazepine, phrases: [nitrazepam, mogadon]}
etizolam: {atc: N05BA19, member_of: benzodiazepine, phrases: [etizolam]}
zolpidem:
  atc: N05CF02
  member_of: sedative
  phrases: [zolpidem, ambien, stilnoct, zolpidem tartrate, stilnox]
zopiclone: {atc: N05CF01, member_of: sedative, phrases: [zopiclone, zimovane, imovane]}
eszopiclone: {atc: N05CF04, member_of: sedative, phrases: [eszopiclone, lunesta]}
zaleplon: {atc: N05CF03, member_of: sedative, phrases: [zaleplon]}
suvorexant: {member_of: sedative, phrases: [suvorexant, belsomra]}
lemborexant: {member_of: sedative, phrases: [lemborexant, dayvigo]}
daridorexant: {member_of: sedative, phrases: [daridorexant, quviviq]}
ramelteon: {atc: N05CH02, member_of: sedative, phrases: [ramelteon, rozerem]}
melatonin: {atc: N05CH01, member_of: sedative, phrases: [melatonin, circadin]}
buspirone: {atc: N05BE01, member_of: [sedative, serotonergic], phrases: [buspirone, buspar]}
chloral_hydrate: {atc: N05CC01, member_of: sedative, phrases: [chloral hydrate]}
clomethiazole:
  atc: N05CM02
  member_of: sedative
  phrases: [clomethiazole, chlormethiazole, heminevrin]
meprobamate: {atc: N05BC01, member_of: sedative, phrases: [meprobamate]}
dexmedetomidine: {atc: N05CM18, member_of: sedative, phrases: [dexmedetomidine, precedex, dexdor]}
pentobarbital:
  atc: N05CA01
  member_of: barbiturate
  phrases: [pentobarbital, pentobarbitone, nembutal]
butalbital: {member_of: barbiturate, phrases: [butalbital, fioricet, fiorinal]}
sodium_oxybate:
  atc: N07XX04
  member_of: sedative
  phrases: [sodium oxybate, oxybate, xywav, xyrem]
methylphenidate:
  atc: N06BA04
  member_of: stimulant
  phrases: [methylphenidate, ritalin, metadate, daytrana, concerta, medikinet, equasym]
dexmethylphenidate: {atc: N06BA11, member_of: stimulant, phrases: [dexmethylphenidate, focalin]}
amphetamine:
  atc: N06BA01
  member_of: [stimulant, serotonergic]
  phrases: [amphetamine, amfetamine, amphetamines, adderall, amphetamine salts]
dexamfetamine:
  atc: N06BA02
  member_of: [stimulant, serotonergic]
  phrases: [dexamfetamine, dextroamphetamine, dexamphetamine, dexedrine]
lisdexamfetamine:
  atc: N06BA12
  member_of: [stimulant, serotonergic]
  phrases: [lisdexamfetamine, vyvanse, elvanse]
modafinil: {atc: N06BA07, member_of: stimulant, phrases: [modafinil, provigil]}
armodafinil: {atc: N06BA13, member_of: stimulant, phrases: [armodafinil, nuvigil]}
pemoline: {atc: N06BA05, member_of: stimulant, phrases: [pemoline, cylert]}
caffeine: {atc: N06BC01, phrases: [caffeine]}
atomoxetine: {atc: N06BA09, phrases: [atomoxetine, strattera]}
guanfacine: {atc: C02AC02, phrases: [guanfacine, tenex, intuniv]}
flumazenil: {atc: V03AB25, phrases: [flumazenil, romazicon, anexate]}
disulfiram: {atc: N07BB01, phrases: [disulfiram, antabuse]}
naltrexone: {atc: N07BB04, phrases: [naltrexone, vivitrol, revia]}
acamprosate: {atc: N07BB03, phrases: [acamprosate, campral]}
nalmefene: {atc: N07BB05, phrases: [nalmefene, selincro]}
nicotine:
  atc: N07BA01
  phrases: [nicotine, nicotine (patch|patches|gum|replacement), nicoderm, nicorette, nicotinell]
varenicline: {atc: N07BA03, phrases: [varenicline, chantix, champix]}
molindone: {atc: N05AE02, member_of: antipsychotic, phrases: [molindone]}
perazine: {atc: N05AB10, member_of: phenothiazine, phrases: [perazine]}
promazine: {atc: N05AA03, member_of: phenothiazine, phrases: [promazine]}
periciazine: {atc: N05AC01, member_of: phenothiazine, phrases: [periciazine, pericyazine]}
chlorprothixene:
  atc: N05AF03
  member_of: [antipsychotic, qt_prolonging]
  phrases: [chlorprothixene]
pipamperone: {atc: N05AD05, member_of: antipsychotic, phrases: [pipamperone]}
zotepine: {atc: N05AX11, member_of: antipsychotic, phrases: [zotepine]}
perospirone: {member_of: antipsychotic, phrases: [perospirone]}
blonanserin: {member_of: antipsychotic, phrases: [blonanserin]}
