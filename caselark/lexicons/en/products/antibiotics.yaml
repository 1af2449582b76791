# Antibiotics.

antibiotic:
  atc: J01
  general: yes
  phrases: [antibiotic, antibacterial, antibiotics, antibacterials, antimicrobial, antimicrobials,
    anti biotic(s|), abx, antibiotherapy]
beta_lactam:
  atc: J01
  general: yes
  member_of: antibiotic
  phrases: [beta lactam, betalactam, beta lactams, betalactams, beta lactam antibiotic(s|)]
penicillin:
  atc: J01CE
  general: yes
  member_of: beta_lactam
  phrases: [penicillin, benzylpenicillin, penicillin (g|v), penicillins, pcn, aminopenicillin,
    aminopenicillins, phenoxymethylpenicillin, penicillin vk, pen vk,
    (benzathine|procaine) (penicillin|benzylpenicillin), bicillin]
cephalosporin:
  atc: J01D
  general: yes
  member_of: beta_lactam
  phrases: [cephalosporin, cephalosporins]
carbapenem:
  general: yes
  member_of: beta_lactam
  phrases: [carbapenem, carbapenems]
  endings: [penem]
macrolide:
  atc: J01FA
  general: yes
  member_of: antibiotic
  phrases: [macrolide, macrolides, macrolide antibiotic(s|)]
quinolone:
  atc: J01M
  general: yes
  member_of: antibiotic
  phrases: [quinolone, fluoroquinolone, quinolones, fluoroquinolones]
tetracycline:
  atc: J01AA
  general: yes
  member_of: antibiotic
  phrases: [tetracycline, tetracyclines]
  endings: [cycline]
aminoglycoside:
  atc: J01G
  general: yes
  member_of: antibiotic
  phrases: [aminoglycoside, aminoglycosides]
sulfonamide:
  atc: J01E
  general: yes
  member_of: antibiotic
  phrases: [sulfonamide, sulphonamide, sulfa (drug|), sulfonamides, sulphonamides, sulfa drugs,
    sulpha (drug|drugs|), sulfa antibiotic(s|)]
glycopeptide:
  atc: J01XA
  general: yes
  member_of: antibiotic
  phrases: [glycopeptide, glycopeptides]
antituberculous:
  atc: J04A
  general: yes
  member_of: antibiotic
  phrases: [(antituberculous|antituberculosis|antitubercular) (drug|drugs|therapy),
    (antituberculous|antituberculosis|antitubercular) (treatment|medication|medications|),
    (anti tuberculous|anti tuberculosis) (drug|drugs|therapy|treatment|medication|medications|),
    (anti tubercular|anti tb) (drug|drugs|therapy|treatment|medication|medications|),
    tb (drugs|medication|medications|therapy|treatment), hrze, rifater, rifinah, rimstar]
amoxicillin:
  atc: J01CA04
  member_of: penicillin
  phrases: [amoxicillin, amoxil, amoxycillin, trimox, amox, moxatag]
amoxicillin_clavulanate:
  atc: J01CR02
  member_of: penicillin
  phrases: [amoxicillin (/|) (clavulanate|clavulanic acid), co amoxiclav, augmentin,
    amox (/|) clav, coamoxiclav, amoxiclav,
    amoxicillin (and|with|plus|+) (clavulanate|clavulanic acid), clavulin]
ampicillin: {atc: J01CA01, member_of: penicillin, phrases: [ampicillin, principen]}
ampicillin_sulbactam:
  atc: J01CR01
  member_of: penicillin
  phrases: [ampicillin (/|) sulbactam, unasyn]
piperacillin_tazobactam:
  atc: J01CR05
  member_of: penicillin
  phrases: [piperacillin tazobactam, piperacillin / tazobactam, zosyn, pip (/|) tazo, piptazo,
    tazocin]
piperacillin: {atc: J01CA12, member_of: penicillin, phrases: [piperacillin]}
flucloxacillin:
  atc: J01CF05
  member_of: penicillin
  phrases: [flucloxacillin, floxacillin, floxapen]
cloxacillin: {atc: J01CF02, member_of: penicillin, phrases: [cloxacillin]}
dicloxacillin: {atc: J01CF01, member_of: penicillin, phrases: [dicloxacillin]}
oxacillin: {atc: J01CF04, member_of: penicillin, phrases: [oxacillin]}
nafcillin: {atc: J01CF06, member_of: penicillin, phrases: [nafcillin]}
methicillin: {atc: J01CF03, member_of: penicillin, phrases: [methicillin, meticillin]}
ticarcillin: {atc: J01CA13, member_of: penicillin, phrases: [ticarcillin, timentin]}
carbenicillin: {atc: J01CA03, member_of: penicillin, phrases: [carbenicillin]}
pivmecillinam: {atc: J01CA08, member_of: penicillin, phrases: [pivmecillinam, selexid]}
temocillin: {atc: J01CA17, member_of: penicillin, phrases: [temocillin]}
cefalexin: {atc: J01DB01, member_of: cephalosporin, phrases: [cefalexin, cephalexin, keflex]}
cefazolin: {atc: J01DB04, member_of: cephalosporin, phrases: [cefazolin, ancef, kefzol, cephazolin]}
cefuroxime:
  atc: J01DC02
  member_of: cephalosporin
  phrases: [cefuroxime, ceftin, zinacef, cefuroxime axetil, zinnat]
ceftriaxone:
  atc: J01DD04
  member_of: cephalosporin
  phrases: [ceftriaxone, rocephin, ceftriaxone sodium]
cefepime: {atc: J01DE01, member_of: cephalosporin, phrases: [cefepime, maxipime]}
cefadroxil: {atc: J01DB05, member_of: cephalosporin, phrases: [cefadroxil, duricef]}
cefalotin: {atc: J01DB03, member_of: cephalosporin, phrases: [cefalotin, cephalothin]}
cefradine: {atc: J01DB09, member_of: cephalosporin, phrases: [cefradine, cephradine]}
cefaclor: {atc: J01DC04, member_of: cephalosporin, phrases: [cefaclor, ceclor]}
cefoxitin: {atc: J01DC01, member_of: cephalosporin, phrases: [cefoxitin, mefoxin]}
cefotetan: {atc: J01DC05, member_of: cephalosporin, phrases: [cefotetan]}
cefprozil: {atc: J01DC10, member_of: cephalosporin, phrases: [cefprozil, cefzil]}
cefotaxime: {atc: J01DD01, member_of: cephalosporin, phrases: [cefotaxime, claforan]}
ceftazidime: {atc: J01DD02, member_of: cephalosporin, phrases: [ceftazidime, fortaz, fortum]}
cefixime: {atc: J01DD08, member_of: cephalosporin, phrases: [cefixime, suprax]}
cefoperazone: {atc: J01DD12, member_of: cephalosporin, phrases: [cefoperazone]}
cefpodoxime: {atc: J01DD13, member_of: cephalosporin, phrases: [cefpodoxime, vantin]}
cefdinir: {atc: J01DD15, member_of: cephalosporin, phrases: [cefdinir, omnicef]}
cefditoren: {atc: J01DD16, member_of: cephalosporin, phrases: [cefditoren, spectracef]}
ceftaroline: {atc: J01DI02, member_of: cephalosporin, phrases: [ceftaroline, teflaro, zinforo]}
cefiderocol: {atc: J01DI04, member_of: cephalosporin, phrases: [cefiderocol, fetroja, fetcroja]}
ceftazidime_avibactam:
  atc: J01DD52
  member_of: cephalosporin
  phrases: [ceftazidime (/|) avibactam, avycaz, zavicefta]
ceftolozane_tazobactam:
  atc: J01DI54
  member_of: cephalosporin
  phrases: [ceftolozane (/|) (tazobactam|), zerbaxa]
meropenem: {atc: J01DH02, member_of: carbapenem, phrases: [meropenem, merrem, meronem]}
imipenem:
  atc: J01DH51
  member_of: carbapenem
  phrases: [imipenem, imipenem (/|) cilastatin, primaxin]
ertapenem: {atc: J01DH03, member_of: carbapenem, phrases: [ertapenem, invanz]}
doripenem: {atc: J01DH04, member_of: carbapenem, phrases: [doripenem]}
azithromycin:
  atc: J01FA10
  member_of: [macrolide, qt_prolonging]
  phrases: [azithromycin, zithromax, azithro, z pak, zpak, z pack, zpack]
clarithromycin:
  atc: J01FA09
  member_of: [macrolide, qt_prolonging]
  phrases: [clarithromycin, biaxin, klacid, klaricid]
erythromycin:
  atc: J01FA01
  member_of: [macrolide, qt_prolonging]
  phrases: [erythromycin, ery tab, erythrocin, pediazole]
roxithromycin: {atc: J01FA06, member_of: [macrolide, qt_prolonging], phrases: [roxithromycin]}
spiramycin: {atc: J01FA02, member_of: macrolide, phrases: [spiramycin]}
telithromycin: {atc: J01FA15, member_of: macrolide, phrases: [telithromycin, ketek]}
ciprofloxacin:
  atc: J01MA02
  member_of: [quinolone, qt_prolonging]
  phrases: [ciprofloxacin, cipro, ciproxin]
levofloxacin:
  atc: J01MA12
  member_of: [quinolone, qt_prolonging]
  phrases: [levofloxacin, levaquin, tavanic]
moxifloxacin: {atc: J01MA14, member_of: [quinolone, qt_prolonging], phrases: [moxifloxacin, avelox]}
ofloxacin: {atc: J01MA01, member_of: quinolone, phrases: [ofloxacin, floxin]}
norfloxacin: {atc: J01MA06, member_of: quinolone, phrases: [norfloxacin, noroxin]}
gatifloxacin: {atc: J01MA16, member_of: [quinolone, qt_prolonging], phrases: [gatifloxacin, tequin]}
sparfloxacin: {atc: J01MA09, member_of: [quinolone, qt_prolonging], phrases: [sparfloxacin]}
trovafloxacin: {atc: J01MA13, member_of: quinolone, phrases: [trovafloxacin, trovan]}
nalidixic_acid: {atc: J01MB02, member_of: quinolone, phrases: [nalidixic acid]}
doxycycline:
  atc: J01AA02
  member_of: tetracycline
  phrases: [doxycycline, vibramycin, doryx, doxy]
minocycline: {atc: J01AA08, member_of: tetracycline, phrases: [minocycline, minocin]}
tigecycline: {atc: J01AA12, member_of: tetracycline, phrases: [tigecycline, tygacil]}
demeclocycline: {atc: J01AA01, member_of: tetracycline, phrases: [demeclocycline]}
lymecycline: {atc: J01AA04, member_of: tetracycline, phrases: [lymecycline, tetralysal]}
oxytetracycline: {atc: J01AA06, member_of: tetracycline, phrases: [oxytetracycline]}
gentamicin: {atc: J01GB03, member_of: aminoglycoside, phrases: [gentamicin, gentamycin, garamycin]}
amikacin: {atc: J01GB06, member_of: aminoglycoside, phrases: [amikacin]}
tobramycin: {atc: J01GB01, member_of: aminoglycoside, phrases: [tobramycin, nebcin, tobrex]}
streptomycin: {atc: J01GA01, member_of: aminoglycoside, phrases: [streptomycin]}
neomycin: {member_of: aminoglycoside, phrases: [neomycin]}
kanamycin: {atc: J01GB04, member_of: aminoglycoside, phrases: [kanamycin]}
netilmicin: {atc: J01GB07, member_of: aminoglycoside, phrases: [netilmicin]}
paromomycin: {atc: A07AA06, member_of: aminoglycoside, phrases: [paromomycin]}
co_trimoxazole:
  atc: J01EE01
  member_of: sulfonamide
  phrases: [co trimoxazole, cotrimoxazole, trimethoprim (/|) sulfamethoxazole, bactrim,
    tmp (/|) smx, septra, septrin, (trimethoprim|tmp) (/|) (sulphamethoxazole|smz),
    (sulfamethoxazole|sulphamethoxazole|smx|smz) (/|and|) (trimethoprim|tmp),
    trimethoprim and sulfamethoxazole]
sulfamethoxazole:
  atc: J01EC01
  member_of: sulfonamide
  phrases: [sulfamethoxazole, sulphamethoxazole]
sulfadiazine: {atc: J01EC02, member_of: sulfonamide, phrases: [sulfadiazine, sulphadiazine]}
sulfisoxazole: {atc: J01EB05, member_of: sulfonamide, phrases: [sulfisoxazole, gantrisin]}
silver_sulfadiazine:
  atc: D06BA01
  member_of: sulfonamide
  phrases: [silver sulfadiazine, silvadene, flamazine]
vancomycin: {atc: J01XA01, member_of: glycopeptide, phrases: [vancomycin, vancocin, vanc, vanco]}
teicoplanin: {atc: J01XA02, member_of: glycopeptide, phrases: [teicoplanin, targocid]}
dalbavancin: {atc: J01XA04, member_of: glycopeptide, phrases: [dalbavancin, dalvance, xydalba]}
isoniazid: {atc: J04AC01, member_of: antituberculous, phrases: [isoniazid, inh]}
rifampicin: {atc: J04AB02, member_of: antituberculous, phrases: [rifampicin, rifampin, rifadin]}
ethambutol: {atc: J04AK02, member_of: antituberculous, phrases: [ethambutol, myambutol]}
pyrazinamide: {atc: J04AK01, member_of: antituberculous, phrases: [pyrazinamide, pza]}
rifabutin: {atc: J04AB04, member_of: antituberculous, phrases: [rifabutin, mycobutin]}
rifapentine: {atc: J04AB05, member_of: antituberculous, phrases: [rifapentine, priftin]}
ethionamide: {atc: J04AD03, member_of: antituberculous, phrases: [ethionamide]}
cycloserine: {atc: J04AB01, member_of: antituberculous, phrases: [cycloserine]}
capreomycin: {atc: J04AB30, member_of: antituberculous, phrases: [capreomycin]}
bedaquiline:
  atc: J04AK05
  member_of: [antituberculous, qt_prolonging]
  phrases: [bedaquiline, sirturo]
delamanid: {atc: J04AK06, member_of: [antituberculous, qt_prolonging], phrases: [delamanid]}
clindamycin: {atc: J01FF01, member_of: antibiotic, phrases: [clindamycin, cleocin, clinda, dalacin]}
lincomycin: {atc: J01FF02, member_of: antibiotic, phrases: [lincomycin]}
linezolid: {atc: J01XX08, member_of: [antibiotic, serotonergic], phrases: [linezolid, zyvox]}
tedizolid: {atc: J01XX11, member_of: antibiotic, phrases: [tedizolid, sivextro]}
daptomycin: {atc: J01XX09, member_of: antibiotic, phrases: [daptomycin, dapto, cubicin]}
metronidazole: {atc: J01XD01, member_of: antibiotic, phrases: [metronidazole, flagyl]}
tinidazole: {atc: P01AB02, member_of: antibiotic, phrases: [tinidazole, tindamax]}
ornidazole: {atc: P01AB03, member_of: antibiotic, phrases: [ornidazole]}
nitrofurantoin:
  atc: J01XE01
  member_of: antibiotic
  phrases: [nitrofurantoin, macrobid, macrodantin, furadantin]
chloramphenicol: {atc: J01BA01, member_of: antibiotic, phrases: [chloramphenicol, chloromycetin]}
trimethoprim: {atc: J01EA01, member_of: antibiotic, phrases: [trimethoprim]}
dapsone: {atc: J04BA02, member_of: antibiotic, phrases: [dapsone, diaminodiphenyl sulfone]}
clofazimine:
  atc: J04BA01
  member_of: [antibiotic, qt_prolonging]
  phrases: [clofazimine, lamprene]
aztreonam: {atc: J01DF01, member_of: beta_lactam, phrases: [aztreonam, azactam]}
colistin: {atc: J01XB01, member_of: antibiotic, phrases: [colistin, colistimethate]}
polymyxin_b: {atc: J01XB02, member_of: antibiotic, phrases: [polymyxin b, polymyxin]}
fosfomycin: {atc: J01XX01, member_of: antibiotic, phrases: [fosfomycin, monurol]}
fusidic_acid:
  atc: J01XC01
  member_of: antibiotic
  phrases: [fusidic acid, sodium fusidate, fucidin]
rifaximin: {atc: A07AA11, member_of: antibiotic, phrases: [rifaximin, xifaxan]}
fidaxomicin: {atc: A07AA12, member_of: antibiotic, phrases: [fidaxomicin, dificid, dificlir]}
mupirocin: {atc: D06AX09, member_of: antibiotic, phrases: [mupirocin, bactroban]}
bacitracin: {member_of: antibiotic, phrases: [bacitracin, neosporin, polysporin]}
methenamine: {atc: J01XX05, member_of: antibiotic, phrases: [methenamine, hiprex]}
clavulanic_acid: {member_of: antibiotic, phrases: [clavulanic acid, clavulanate]}
