antidepressant: {phrases: [antidepresivo, antidepresivos, antidepresiva]}
ssri: {phrases: [isrs, (inhibidor selectivo|inhibidores selectivos) de recaptación de serotonina]}
snri: {phrases: [irsn, isrsn]}
tricyclic:
  phrases: [tricíclico, tricíclicos, antidepresivo tricíclico, antidepresivos tricíclicos]
maoi:
  phrases: [imao, imaos, inhibidor(es|) de monoaminooxidasa, inhibidor(es|) de mao (a|b|)]
antipsychotic:
  phrases: [antipsicótico, neuroléptico, antipsicóticos, antipsicótica, neurolépticos]
phenothiazine: {phrases: [fenotiazina, fenotiazinas, fenotiacina, fenotiacinas]}
mood_stabiliser: {phrases: [eutimizante, eutimizantes, estabilizador(es|) del ánimo]}
sedative:
  phrases: [sedante, sedantes, hipnótico, hipnóticos, ansiolítico, ansiolíticos, tranquilizante,
    tranquilizantes, somnífero, somníferos, pastilla(s|) para dormir]
benzodiazepine: {phrases: [benzodiacepina, benzodiazepina, benzodiacepinas, benzodiazepinas, bzd]}
barbiturate: {phrases: [barbitúrico, barbitúricos]}
stimulant: {phrases: [psicoestimulante, psicoestimulantes]}
fluoxetine: {phrases: [fluoxetina, prozac, adofen]}
citalopram: {phrases: [citalopram, seropram, prisdal]}
paroxetine: {phrases: [paroxetina, seroxat]}
sertraline: {phrases: [sertralina, zoloft, besitran, vestirep, aremis, altruline]}
fluvoxamine: {phrases: [fluvoxamina, dumirox]}
escitalopram: {phrases: [escitalopram, lexapro, esertia, heipram, cipralex]}
venlafaxine: {phrases: [venlafaxina, vandral, dobupal, efexor]}
desvenlafaxine: {phrases: [desvenlafaxina, pristiq]}
duloxetine: {phrases: [duloxetina, cymbalta, xeristar]}
milnacipran: {phrases: [milnacipran]}
levomilnacipran: {phrases: [levomilnacipran]}
amitriptyline: {phrases: [amitriptilina, tryptizol]}
nortriptyline: {phrases: [nortriptilina]}
imipramine: {phrases: [imipramina, tofranil]}
desipramine: {phrases: [desipramina]}
clomipramine: {phrases: [clomipramina, anafranil]}
doxepin: {phrases: [doxepina, sinequan]}
dosulepin: {phrases: [dosulepina]}
trimipramine: {phrases: [trimipramina, surmontil]}
lofepramine: {phrases: [lofepramina]}
amoxapine: {phrases: [amoxapina]}
phenelzine: {phrases: [fenelzina]}
tranylcypromine: {phrases: [tranilcipromina, parnate]}
isocarboxazid: {phrases: [isocarboxazida]}
moclobemide: {phrases: [moclobemida, manerix, aurorix]}
mirtazapine: {phrases: [mirtazapina, rexer, remeron]}
trazodone: {phrases: [trazodona, deprax, trittico]}
nefazodone: {phrases: [nefazodona]}
bupropion: {phrases: [bupropión, elontril, wellbutrin, zyban]}
vortioxetine: {phrases: [vortioxetina, brintellix]}
vilazodone: {phrases: [vilazodona]}
agomelatine: {phrases: [agomelatina, valdoxan]}
mianserin: {phrases: [mianserina, lantanon]}
maprotiline: {phrases: [maprotilina, ludiomil]}
reboxetine: {phrases: [reboxetina]}
tianeptine: {phrases: [tianeptina, stablon]}
esketamine: {phrases: [esketamina, spravato]}
chlorpromazine: {phrases: [clorpromazina, largactil]}
levomepromazine: {phrases: [levomepromazina, sinogan]}
fluphenazine: {phrases: [flufenazina, modecate]}
perphenazine: {phrases: [perfenazina]}
trifluoperazine: {phrases: [trifluoperazina]}
thioridazine: {phrases: [tioridazina]}
haloperidol: {phrases: [haloperidol, haldol]}
droperidol: {phrases: [droperidol]}
clozapine: {phrases: [clozapina, nemea, leponex]}
olanzapine: {phrases: [olanzapina, zyprexa]}
quetiapine: {phrases: [quetiapina, seroquel]}
risperidone: {phrases: [risperidona, risperdal (consta|)]}
paliperidone: {phrases: [paliperidona, invega, xeplion, trevicta]}
aripiprazole: {phrases: [aripiprazol, abilify]}
brexpiprazole: {phrases: [brexpiprazol, rxulti]}
cariprazine: {phrases: [cariprazina, reagila]}
ziprasidone: {phrases: [ziprasidona, zeldox]}
lurasidone: {phrases: [lurasidona, latuda]}
asenapine: {phrases: [asenapina, sycrest]}
iloperidone: {phrases: [iloperidona]}
lumateperone: {phrases: [lumateperona]}
pimavanserin: {phrases: [pimavanserina]}
amisulpride: {phrases: [amisulprida, solian]}
sulpiride: {phrases: [sulpirida, dogmatil]}
tiapride: {phrases: [tiaprida, tiaprizal]}
pimozide: {phrases: [pimozida, orap]}
sertindole: {phrases: [sertindol]}
loxapine: {phrases: [loxapina, adasuve]}
flupentixol: {phrases: [flupentixol, fluanxol]}
zuclopenthixol: {phrases: [zuclopentixol, clopixol]}
tiotixene: {phrases: [tiotixeno]}
clotiapine: {phrases: [clotiapina, etumina]}
lithium: {phrases: [litio, carbonato de litio, plenur, carbolit]}
diazepam: {phrases: [diazepam, valium, stesolid]}
lorazepam: {phrases: [lorazepam, orfidal, ativan, idalprem]}
alprazolam: {phrases: [alprazolam, trankimazin, xanax, tafil, alplax]}
midazolam: {phrases: [midazolam, dormicum, buccolam]}
clonazepam: {phrases: [clonazepam, rivotril, clonacepam, clonagin]}
clobazam: {phrases: [clobazam, noiafren]}
temazepam: {phrases: [temazepam]}
oxazepam: {phrases: [oxazepam]}
bromazepam: {phrases: [bromazepam, lexatin, lexotanil, lexotan]}
chlordiazepoxide: {phrases: [clordiazepóxido, librium]}
clorazepate: {phrases: [clorazepato, clorazepato dipotásico, tranxilium]}
lormetazepam: {phrases: [lormetazepam, noctamid]}
triazolam: {phrases: [triazolam, halcion]}
flurazepam: {phrases: [flurazepam, dormodor]}
flunitrazepam: {phrases: [flunitrazepam, rohypnol]}
nitrazepam: {phrases: [nitrazepam]}
etizolam: {phrases: [etizolam]}
zolpidem: {phrases: [zolpidem, stilnox]}
zopiclone: {phrases: [zopiclona, limovan, imovane]}
eszopiclone: {phrases: [eszopiclona]}
zaleplon: {phrases: [zaleplon]}
suvorexant: {phrases: [suvorexant]}
lemborexant: {phrases: [lemborexant]}
daridorexant: {phrases: [daridorexant, quviviq]}
ramelteon: {phrases: [ramelteon]}
melatonin: {phrases: [melatonina, circadin]}
buspirone: {phrases: [buspirona, buspar]}
chloral_hydrate: {phrases: [hidrato de cloral]}
clomethiazole: {phrases: [clometiazol, distraneurine]}
meprobamate: {phrases: [meprobamato]}
dexmedetomidine: {phrases: [dexmedetomidina, dexdor]}
pentobarbital: {phrases: [pentobarbital]}
butalbital: {phrases: [butalbital]}
sodium_oxybate: {phrases: [oxibato (sódico|de sodio), xyrem]}
methylphenidate: {phrases: [metilfenidato, rubifen, ritalin, concerta, medikinet, equasym]}
dexmethylphenidate: {phrases: [dexmetilfenidato]}
amphetamine: {phrases: [anfetamina, anfetaminas]}
dexamfetamine: {phrases: [dexanfetamina, dextroanfetamina]}
lisdexamfetamine: {phrases: [lisdexanfetamina, elvanse]}
modafinil: {phrases: [modafinilo, modiodal]}
armodafinil: {phrases: [armodafinil]}
pemoline: {phrases: [pemolina]}
caffeine: {phrases: [cafeína]}
atomoxetine: {phrases: [atomoxetina, strattera]}
guanfacine: {phrases: [guanfacina, intuniv]}
flumazenil: {phrases: [flumazenil, flumazenilo, anexate]}
disulfiram: {phrases: [disulfiram, antabus]}
naltrexone: {phrases: [naltrexona, revia]}
acamprosate: {phrases: [acamprosato, campral]}
nalmefene: {phrases: [nalmefeno, selincro]}
nicotine: {phrases: [nicotina, nicorette, nicotinell]}
varenicline: {phrases: [vareniclina, champix]}
molindone: {phrases: [molindona]}
perazine: {phrases: [perazina]}
promazine: {phrases: [promazina]}
periciazine: {phrases: [periciazina]}
chlorprothixene: {phrases: [clorprotixeno]}
pipamperone: {phrases: [pipamperona]}
zotepine: {phrases: [zotepina]}
perospirone: {phrases: [perospirona]}
blonanserin: {phrases: [blonanserina]}
