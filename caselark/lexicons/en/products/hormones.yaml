# Sex and pituitary hormones, contraceptives, and drugs of pregnancy and the urinary tract.

contraceptive:
  general: yes
  phrases: [contraceptive, contraceptives, hormonal (contraception|contraceptive|contraceptives),
    birth control]
oral_contraceptive:
  atc: G03A
  general: yes
  member_of: contraceptive
  phrases: [oral contraceptive, contraceptive pill, oral (contraceptives|contraception),
    contraceptive pills, (combined|) oral contraceptive pill(s|), birth control pill(s|), ocp,
    ocps, cocp, combined pill, mini pill, ortho tri cyclen, ortho novum, loestrin, rigevidon,
    microgynon, marvelon, cerazette, yasminelle]
estrogen:
  atc: G03C
  general: yes
  phrases: [estrogen, oestrogen, estradiol, estrogens, oestrogens, oestradiol,
    conjugated (equine|) (estrogen|estrogens|oestrogens), estrace, vivelle, premarin, vagifem,
    progynova, evorel]
progestogen: {atc: G03D, general: yes, phrases: [progestogen, progestogens, progestin, progestins]}
hormone_replacement:
  general: yes
  phrases: [hormone replacement (therapy|), menopausal hormone therapy, hrt, prempro, femoston]
anabolic_steroid:
  atc: A14A
  general: yes
  phrases: [anabolic (androgenic|) steroid(s|), anabolics]
pde5_inhibitor:
  atc: G04BE
  general: yes
  phrases: [(pde 5|phosphodiesterase 5|phosphodiesterase type 5) inhibitor(s|)]
ethinylestradiol:
  atc: G03CA01
  member_of: estrogen
  phrases: [ethinylestradiol, ethinyl (estradiol|oestradiol), ethinyloestradiol]
diethylstilbestrol:
  atc: G03CB02
  member_of: estrogen
  phrases: [diethylstilbestrol, stilboestrol, stilbestrol]
drospirenone: {member_of: oral_contraceptive, phrases: [drospirenone, yaz, slinda]}
desogestrel: {atc: G03AC09, member_of: oral_contraceptive, phrases: [desogestrel]}
levonorgestrel:
  member_of: [contraceptive, progestogen]
  phrases: [levonorgestrel, plan b one step, morning after pill, levonelle, skyla, mirena, kyleena,
    jaydess]
etonogestrel:
  atc: G03AC08
  member_of: contraceptive
  phrases: [etonogestrel, nexplanon, contraceptive implant, implanon, nuvaring]
medroxyprogesterone:
  member_of: progestogen
  phrases: [medroxyprogesterone, medroxyprogesterone acetate, depo shot, dmpa, depo provera,
    provera]
norethisterone: {member_of: progestogen, phrases: [norethisterone, norethindrone, primolut]}
progesterone:
  atc: G03DA04
  ambiguous: yes
  member_of: progestogen
  phrases: [progesterone, prometrium, utrogestan]
dienogest: {atc: G03DB08, member_of: progestogen, phrases: [dienogest, visanne]}
megestrol: {member_of: progestogen, phrases: [megestrol, megestrol acetate, megace]}
tibolone: {atc: G03CX01, member_of: hormone_replacement, phrases: [tibolone, livial]}
ulipristal: {phrases: [ulipristal, ellaone, esmya]}
mifepristone: {atc: G03XB01, phrases: [mifepristone, mifeprex, ru 486, mifegyne]}
misoprostol: {phrases: [misoprostol, cytotec]}
dinoprostone: {atc: G02AD02, phrases: [dinoprostone, cervidil, propess]}
alprostadil: {phrases: [alprostadil, prostaglandin e1, caverject]}
oxytocin: {atc: H01BB02, phrases: [oxytocin, pitocin, syntocinon]}
methylergometrine:
  atc: G02AB01
  phrases: [methylergometrine, methylergonovine, methergine, ergometrine, ergonovine]
ritodrine: {atc: G02CA01, phrases: [ritodrine]}
atosiban: {atc: G02CX01, phrases: [atosiban, tractocile]}
clomifene: {atc: G03GB02, phrases: [clomifene, clomiphene, clomiphene citrate, clomid]}
gonadotropin:
  atc: G03GA
  phrases: [follitropin, menotropin, menotropins, gonal f, menopur, puregon, ovitrelle]
testosterone: {atc: G03BA03, ambiguous: yes, phrases: [testosterone]}
testosterone_therapy:
  atc: G03BA03
  member_of: testosterone
  phrases: [testosterone (cypionate|enanthate|undecanoate|propionate),
    testosterone (gel|injection|injections|replacement|therapy), androgel, testim, testogel,
    nebido, sustanon]
danazol: {atc: G03XA01, phrases: [danazol, danocrine]}
nandrolone: {atc: A14AB01, member_of: anabolic_steroid, phrases: [nandrolone, deca durabolin]}
stanozolol: {atc: A14AA02, member_of: anabolic_steroid, phrases: [stanozolol, winstrol]}
oxandrolone: {atc: A14AA08, member_of: anabolic_steroid, phrases: [oxandrolone, anavar]}
oxymetholone: {atc: A14AA05, member_of: anabolic_steroid, phrases: [oxymetholone, anadrol]}
metandienone:
  atc: A14AA03
  member_of: anabolic_steroid
  phrases: [metandienone, methandrostenolone, dianabol]
trenbolone: {member_of: anabolic_steroid, phrases: [trenbolone]}
somatropin:
  atc: H01AC01
  phrases: [somatropin, (recombinant|recombinant human|human) growth hormone,
    growth hormone (therapy|treatment|injections), rhgh, genotropin, norditropin, humatrope,
    omnitrope]
corticotropin:
  atc: H01AA
  phrases: [corticotropin, acthar, acth (therapy|treatment|injections|gel), tetracosactide,
    cosyntropin, synacthen]
octreotide: {atc: H01CB02, phrases: [octreotide, sandostatin]}
lanreotide: {atc: H01CB03, phrases: [lanreotide, somatuline]}
desmopressin: {atc: H01BA02, phrases: [desmopressin, desmotabs, ddavp, minirin]}
sildenafil:
  atc: G04BE03
  member_of: pde5_inhibitor
  phrases: [sildenafil, viagra, sildenafil citrate, revatio]
tadalafil: {atc: G04BE08, member_of: pde5_inhibitor, phrases: [tadalafil, cialis, adcirca]}
vardenafil: {atc: G04BE09, member_of: pde5_inhibitor, phrases: [vardenafil, levitra]}
avanafil: {atc: G04BE10, member_of: pde5_inhibitor, phrases: [avanafil, stendra, spedra]}
dapoxetine: {atc: G04BX14, member_of: serotonergic, phrases: [dapoxetine, priligy]}
tamsulosin: {atc: G04CA02, member_of: alpha_blocker, phrases: [tamsulosin, flomax, omnic]}
alfuzosin: {atc: G04CA01, member_of: alpha_blocker, phrases: [alfuzosin, uroxatral, xatral]}
silodosin: {atc: G04CA04, member_of: alpha_blocker, phrases: [silodosin, rapaflo, urorec, silodyx]}
finasteride: {atc: G04CB01, phrases: [finasteride, proscar, propecia]}
dutasteride: {atc: G04CB02, phrases: [dutasteride, avodart]}
oxybutynin: {atc: G04BD04, member_of: anticholinergic, phrases: [oxybutynin, oxytrol, ditropan]}
tolterodine: {atc: G04BD07, member_of: anticholinergic, phrases: [tolterodine, detrol, detrusitol]}
solifenacin: {atc: G04BD08, member_of: anticholinergic, phrases: [solifenacin, vesicare]}
fesoterodine: {atc: G04BD11, member_of: anticholinergic, phrases: [fesoterodine, toviaz]}
trospium: {atc: G04BD09, member_of: anticholinergic, phrases: [trospium, sanctura]}
darifenacin: {atc: G04BD10, member_of: anticholinergic, phrases: [darifenacin, enablex]}
mirabegron: {atc: G04BD12, phrases: [mirabegron, myrbetriq, betmiga]}
vibegron: {atc: G04BD15, phrases: [vibegron, gemtesa]}
bethanechol: {atc: N07AB02, phrases: [bethanechol]}
pentosan: {atc: G04BX15, phrases: [pentosan, pentosan polysulfate, elmiron]}
prostaglandin:
  general: yes
  phrases: [prostaglandin, prostaglandins, prostaglandin (analogue|analogues|analog|analogs)]
carboprost: {atc: G02AD04, member_of: prostaglandin, phrases: [carboprost, hemabate]}
sulprostone: {atc: G02AD05, member_of: prostaglandin, phrases: [sulprostone]}
lynestrenol: {member_of: progestogen, phrases: [lynestrenol]}
estriol: {member_of: estrogen, phrases: [estriol, oestriol, ovestin]}
fezolinetant: {atc: G02CX06, phrases: [fezolinetant, veozah, veoza]}
