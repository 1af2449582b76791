antibiotic:
  phrases: [antibiótico, antibioterapia, antibióticos, antibiótica, antibioticoterapia,
    antimicrobiano, antimicrobianos, atb]
beta_lactam: {phrases: [betalactámico, beta lactámico, betalactámicos, beta lactámicos]}
penicillin:
  phrases: [penicilina, bencilpenicilina, penicilinas, penicilina (g|v|benzatina),
    fenoximetilpenicilina, benzetacil, penilevel]
cephalosporin: {phrases: [cefalosporina, cefalosporinas]}
carbapenem:
  phrases: [carbapenem, carbapenems, carbapenemes, carbapenémico, carbapenémicos]
  endings: [penem]
macrolide: {phrases: [macrólido, macrólidos]}
quinolone:
  phrases: [quinolona, fluoroquinolona, quinolonas, fluoroquinolonas, fluorquinolona,
    fluorquinolonas]
tetracycline: {phrases: [tetraciclina, tetraciclinas], endings: [ciclina]}
aminoglycoside: {phrases: [aminoglucósido, aminoglucósidos]}
sulfonamide: {phrases: [sulfamida, sulfonamida, sulfamidas, sulfonamidas, sulfas]}
glycopeptide: {phrases: [glucopéptido, glucopéptidos]}
antituberculous:
  phrases: [antituberculoso, antituberculosos, antituberculosa, tuberculostático, tuberculostáticos,
    rimstar, antifímico, antifímicos]
amoxicillin: {phrases: [amoxicilina, clamoxyl, amoxil]}
amoxicillin_clavulanate:
  phrases: [amoxicilina (/|) (ácido|) clavulánico, augmentine, augmentin,
    amoxicilina (/|) clavulanato, amoxicilina (con|y|+) (ácido|) clavulánico,
    amoxi (/|) (clav|clavulánico), amoxiclav, clavulin]
ampicillin: {phrases: [ampicilina, britapen]}
ampicillin_sulbactam: {phrases: [ampicilina (/|) sulbactam, unasyn]}
piperacillin_tazobactam: {phrases: [piperacilina (/|) tazobactam, tazocel, pipe (/|) tazo, tazocin]}
piperacillin: {phrases: [piperacilina]}
flucloxacillin: {phrases: [flucloxacilina]}
cloxacillin: {phrases: [cloxacilina, orbenin]}
dicloxacillin: {phrases: [dicloxacilina]}
oxacillin: {phrases: [oxacilina]}
nafcillin: {phrases: [nafcilina]}
methicillin: {phrases: [meticilina]}
ticarcillin: {phrases: [ticarcilina]}
carbenicillin: {phrases: [carbenicilina]}
pivmecillinam: {phrases: [pivmecilinam]}
temocillin: {phrases: [temocilina]}
cefalexin: {phrases: [cefalexina, keflex]}
cefazolin: {phrases: [cefazolina]}
cefuroxime: {phrases: [cefuroxima, zinnat]}
ceftriaxone: {phrases: [ceftriaxona, rocefin, rocefalin]}
cefepime: {phrases: [cefepima, cefepime, maxipime]}
cefadroxil: {phrases: [cefadroxilo, duracef]}
cefalotin: {phrases: [cefalotina]}
cefradine: {phrases: [cefradina]}
cefaclor: {phrases: [cefaclor, ceclor]}
cefoxitin: {phrases: [cefoxitina]}
cefotetan: {phrases: [cefotetan]}
cefprozil: {phrases: [cefprozil]}
cefotaxime: {phrases: [cefotaxima, claforan]}
ceftazidime: {phrases: [ceftazidima, fortum]}
cefixime: {phrases: [cefixima, denvar]}
cefoperazone: {phrases: [cefoperazona]}
cefpodoxime: {phrases: [cefpodoxima]}
cefdinir: {phrases: [cefdinir]}
cefditoren: {phrases: [cefditoreno, cefditorén, meiact]}
ceftaroline: {phrases: [ceftarolina, zinforo]}
cefiderocol: {phrases: [cefiderocol, fetcroja]}
ceftazidime_avibactam: {phrases: [ceftazidima (/|) avibactam, zavicefta]}
ceftolozane_tazobactam: {phrases: [ceftolozano (/|) (tazobactam|), zerbaxa]}
meropenem: {phrases: [meropenem, meronem]}
imipenem: {phrases: [imipenem, imipenem (/|) cilastatina, tienam]}
ertapenem: {phrases: [ertapenem, invanz]}
doripenem: {phrases: [doripenem]}
azithromycin: {phrases: [azitromicina, zitromax]}
clarithromycin: {phrases: [claritromicina, klacid, klaricid]}
erythromycin: {phrases: [eritromicina, pantomicina]}
roxithromycin: {phrases: [roxitromicina]}
spiramycin: {phrases: [espiramicina]}
telithromycin: {phrases: [telitromicina, ketek]}
ciprofloxacin: {phrases: [ciprofloxacino, ciprofloxacina, cipro, baycip, ciproxina]}
levofloxacin: {phrases: [levofloxacino, levofloxacina, tavanic]}
moxifloxacin: {phrases: [moxifloxacino, moxifloxacina, actira, avelox]}
ofloxacin: {phrases: [ofloxacino, ofloxacina]}
norfloxacin: {phrases: [norfloxacino, norfloxacina, noroxin]}
gatifloxacin: {phrases: [gatifloxacino, gatifloxacina]}
sparfloxacin: {phrases: [esparfloxacino, esparfloxacina]}
trovafloxacin: {phrases: [trovafloxacino, trovafloxacina]}
nalidixic_acid: {phrases: [ácido nalidíxico]}
doxycycline: {phrases: [doxiciclina, vibracina]}
minocycline: {phrases: [minociclina, minocin]}
tigecycline: {phrases: [tigeciclina, tygacil]}
demeclocycline: {phrases: [demeclociclina]}
lymecycline: {phrases: [limeciclina]}
oxytetracycline: {phrases: [oxitetraciclina]}
gentamicin: {phrases: [gentamicina]}
amikacin: {phrases: [amikacina]}
tobramycin: {phrases: [tobramicina, tobrex]}
streptomycin: {phrases: [estreptomicina]}
neomycin: {phrases: [neomicina]}
kanamycin: {phrases: [kanamicina]}
netilmicin: {phrases: [netilmicina]}
paromomycin: {phrases: [paromomicina]}
co_trimoxazole:
  phrases: [cotrimoxazol, septrin, trimetoprim (/|) sulfametoxazol, bactrim, soltrim, tmp (/|) smx,
    trimetoprima (/|) sulfametoxazol]
sulfamethoxazole: {phrases: [sulfametoxazol]}
sulfadiazine: {phrases: [sulfadiazina]}
sulfisoxazole: {phrases: [sulfisoxazol]}
silver_sulfadiazine: {phrases: [sulfadiazina (argéntica|de plata), silvederma, flamazine]}
vancomycin: {phrases: [vancomicina, vanco]}
teicoplanin: {phrases: [teicoplanina, targocid]}
dalbavancin: {phrases: [dalbavancina, xydalba]}
isoniazid: {phrases: [isoniazida, isoniacida, cemidon, inh]}
rifampicin: {phrases: [rifampicina, rifaldin]}
ethambutol: {phrases: [etambutol, myambutol]}
pyrazinamide: {phrases: [pirazinamida]}
rifabutin: {phrases: [rifabutina]}
rifapentine: {phrases: [rifapentina]}
ethionamide: {phrases: [etionamida]}
cycloserine: {phrases: [cicloserina]}
capreomycin: {phrases: [capreomicina]}
bedaquiline: {phrases: [bedaquilina, sirturo]}
delamanid: {phrases: [delamanid]}
clindamycin: {phrases: [clindamicina, dalacin]}
lincomycin: {phrases: [lincomicina]}
linezolid: {phrases: [linezolid, zyvoxid]}
tedizolid: {phrases: [tedizolid, sivextro]}
daptomycin: {phrases: [daptomicina, cubicin]}
metronidazole: {phrases: [metronidazol, flagyl]}
tinidazole: {phrases: [tinidazol]}
ornidazole: {phrases: [ornidazol]}
nitrofurantoin: {phrases: [nitrofurantoína, furantoína, macrodantina]}
chloramphenicol: {phrases: [cloranfenicol]}
trimethoprim: {phrases: [trimetoprim, trimetoprima]}
dapsone: {phrases: [dapsona]}
clofazimine: {phrases: [clofazimina]}
aztreonam: {phrases: [aztreonam, azactam]}
colistin: {phrases: [colistina, colistimetato]}
polymyxin_b: {phrases: [polimixina (b|)]}
fosfomycin: {phrases: [fosfomicina, monurol]}
fusidic_acid: {phrases: [ácido fusídico, fucidine, fucidin]}
rifaximin: {phrases: [rifaximina, spiraxin]}
fidaxomicin: {phrases: [fidaxomicina, dificlir]}
mupirocin: {phrases: [mupirocina, bactroban]}
bacitracin: {phrases: [bacitracina]}
methenamine: {phrases: [metenamina]}
clavulanic_acid: {phrases: [ácido clavulánico]}
