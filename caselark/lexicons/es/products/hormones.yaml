contraceptive: {phrases: [anticoncepción hormonal, anticonceptivos hormonales]}
oral_contraceptive:
  phrases: [anticonceptivo (oral|), anticonceptivos (orales|), píldora anticonceptiva,
    pastillas anticonceptivas, anovulatorio, anovulatorios, acho, microgynon, marvelon, cerazette,
    yasminelle]
estrogen: {phrases: [estrógeno, estradiol, estrógenos, premarin, vagifem, progynova, evorel]}
progestogen: {phrases: [progestágeno, progestágenos, gestágeno, gestágenos]}
hormone_replacement: {phrases: [terapia hormonal sustitutiva, ths]}
anabolic_steroid:
  phrases: [anabolizante, anabolizantes,
    esteroides (anabolizantes|anabólicos|anabolizantes androgénicos)]
pde5_inhibitor: {phrases: [inhibidor(es|) de (fosfodiesterasa 5|pde 5)]}
ethinylestradiol: {phrases: [etinilestradiol]}
diethylstilbestrol: {phrases: [dietilstilbestrol]}
drospirenone: {phrases: [drospirenona, slinda]}
desogestrel: {phrases: [desogestrel]}
levonorgestrel:
  phrases: [levonorgestrel, norlevo, postinor, píldora del día (después|siguiente), mirena,
    kyleena, jaydess]
etonogestrel: {phrases: [etonogestrel, implanon, nuvaring]}
medroxyprogesterone: {phrases: [medroxiprogesterona, progevera, depo provera, provera]}
norethisterone: {phrases: [noretisterona, primolut]}
progesterone: {phrases: [progesterona, progeffik, utrogestan]}
dienogest: {phrases: [dienogest, visanne]}
megestrol: {phrases: [megestrol, acetato de megestrol, megace]}
tibolone: {phrases: [tibolona, boltin, livial]}
ulipristal: {phrases: [ulipristal, ellaone, esmya]}
mifepristone: {phrases: [mifepristona, mifegyne]}
misoprostol: {phrases: [misoprostol, cytotec]}
dinoprostone: {phrases: [dinoprostona, propess]}
alprostadil: {phrases: [alprostadil, caverject]}
oxytocin: {phrases: [oxitocina, syntocinon]}
methylergometrine: {phrases: [metilergometrina, methergin]}
ritodrine: {phrases: [ritodrina]}
atosiban: {phrases: [atosiban, tractocile]}
clomifene: {phrases: [clomifeno, omifin, clomid]}
gonadotropin: {phrases: [folitropina, menotropina, gonal f, menopur, puregon, ovitrelle]}
testosterone: {phrases: [testosterona]}
testosterone_therapy:
  phrases: [(enantato|cipionato|undecanoato) de testosterona, testex, reandron, testogel, nebido,
    sustanon]
danazol: {phrases: [danazol]}
nandrolone: {phrases: [nandrolona, deca durabolin]}
stanozolol: {phrases: [estanozolol, winstrol]}
oxandrolone: {phrases: [oxandrolona, anavar]}
oxymetholone: {phrases: [oximetolona]}
metandienone: {phrases: [metandienona, dianabol]}
trenbolone: {phrases: [trenbolona]}
somatropin: {phrases: [somatropina, genotropin, norditropin, humatrope, omnitrope]}
corticotropin: {phrases: [corticotropina, tetracosactida, synacthen]}
octreotide: {phrases: [octreotida, octreótido, sandostatin]}
lanreotide: {phrases: [lanreotida, somatulina]}
desmopressin: {phrases: [desmopresina, minurin, ddavp, minirin]}
sildenafil: {phrases: [sildenafilo, viagra, sildenafil, revatio]}
tadalafil: {phrases: [tadalafilo, tadalafil, cialis, adcirca]}
vardenafil: {phrases: [vardenafilo, vardenafil, levitra]}
avanafil: {phrases: [avanafilo, avanafil, spedra]}
dapoxetine: {phrases: [dapoxetina, priligy]}
tamsulosin: {phrases: [tamsulosina, urolosin, omnic]}
alfuzosin: {phrases: [alfuzosina, xatral]}
silodosin: {phrases: [silodosina, urorec, silodyx]}
finasteride: {phrases: [finasterida, finasteride, proscar, propecia]}
dutasteride: {phrases: [dutasterida, avidart, duodart, avodart]}
oxybutynin: {phrases: [oxibutinina, ditropan]}
tolterodine: {phrases: [tolterodina, detrusitol]}
solifenacin: {phrases: [solifenacina, vesicare]}
fesoterodine: {phrases: [fesoterodina, toviaz]}
trospium: {phrases: [trospio]}
darifenacin: {phrases: [darifenacina]}
mirabegron: {phrases: [mirabegron, betmiga]}
vibegron: {phrases: [vibegron]}
bethanechol: {phrases: [betanecol]}
pentosan: {phrases: [pentosan, elmiron]}
prostaglandin: {phrases: [prostaglandina, prostaglandinas]}
carboprost: {phrases: [carboprost]}
sulprostone: {phrases: [sulprostona]}
lynestrenol: {phrases: [linestrenol]}
estriol: {phrases: [estriol, ovestin]}
fezolinetant: {phrases: [fezolinetant, veoza]}
