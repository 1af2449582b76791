analgesic: {phrases: [analgésico, analgésicos, analgesia, calmante, calmantes]}
antipyretic: {phrases: [antipirético, antipiréticos, antitérmico, antitérmicos]}
nsaid:
  phrases: [antiinflamatorio (no esteroideo|), aine, aines, antiinflamatorios (no esteroideos|),
    antinflamatorio, antinflamatorios]
opioid: {phrases: [opioide, opiáceo, opioides, opiáceos, mórfico, mórficos]}
muscle_relaxant:
  phrases: [relajante muscular, relajantes musculares, miorrelajante, miorrelajantes]
  endings: [curonio, acurio]
paracetamol:
  phrases: [paracetamol, acetaminofén, gelocatil, efferalgan, apiretal, termalgin, tylenol,
    tafirol, acetaminofeno, panadol, tempra, perfalgan]
metamizole:
  phrases: [metamizol, dipirona, nolotil, metamizol (magnésico|sódico), metalgial, novalgina,
    neo melubrina]
propyphenazone: {phrases: [propifenazona]}
phenacetin: {phrases: [fenacetina]}
nefopam: {phrases: [nefopam]}
phenazopyridine: {phrases: [fenazopiridina]}
capsaicin: {phrases: [capsaicina, qutenza]}
analgesic_combination: {phrases: [cafiaspirina, optalidón]}
aspirin:
  phrases: [aspirina, ácido acetilsalicílico, adiro, aas, tromalyt, salicilato, salicilatos,
    inyesprin, aspirineta, aspirinetas]
ibuprofen:
  phrases: [ibuprofeno, dalsy, espidifen, neobrufen, junifen, advil, motrin, actron, ibupirac,
    brufen, nurofen]
naproxen: {phrases: [naproxeno, antalgin, naproxeno sódico, flanax, apronax, naprosyn]}
dexketoprofen: {phrases: [dexketoprofeno, enantyum, desketoprofeno]}
ketoprofen: {phrases: [ketoprofeno, profenid, orudis, fastum]}
flurbiprofen: {phrases: [flurbiprofeno]}
oxaprozin: {phrases: [oxaprozina]}
loxoprofen: {phrases: [loxoprofeno]}
diclofenac: {phrases: [diclofenaco, voltarén, diclofenac, diclofenaco (sódico|potásico), cataflam]}
aceclofenac: {phrases: [aceclofenaco, airtal]}
indometacin: {phrases: [indometacina, inacid, indocid]}
sulindac: {phrases: [sulindac]}
etodolac: {phrases: [etodolac]}
tolmetin: {phrases: [tolmetina]}
ketorolac: {phrases: [ketorolaco, toradol, dolac]}
nabumetone: {phrases: [nabumetona]}
celecoxib: {phrases: [celecoxib, celebrex, artilog]}
etoricoxib: {phrases: [etoricoxib, arcoxia]}
rofecoxib: {phrases: [rofecoxib, vioxx]}
valdecoxib: {phrases: [valdecoxib]}
parecoxib: {phrases: [parecoxib, dynastat]}
meloxicam: {phrases: [meloxicam, movalis]}
piroxicam: {phrases: [piroxicam, feldene]}
tenoxicam: {phrases: [tenoxicam]}
lornoxicam: {phrases: [lornoxicam]}
nimesulide: {phrases: [nimesulida]}
mefenamic_acid: {phrases: [ácido mefenámico, ponstan]}
phenylbutazone: {phrases: [fenilbutazona]}
diflunisal: {phrases: [diflunisal]}
salsalate: {phrases: [salsalato]}
clonixin: {phrases: [clonixinato (de lisina|), clonixina, dorixina]}
morphine: {phrases: [morfina, cloruro mórfico, mst, oramorph, sevredol, mst continus]}
oxycodone: {phrases: [oxicodona, oxycontin, oxynorm, targin]}
codeine: {phrases: [codeína, codeisan]}
codeine_paracetamol: {phrases: [paracetamol (/|con|) codeína, cod efferalgan]}
dihydrocodeine: {phrases: [dihidrocodeina]}
fentanyl: {phrases: [fentanilo, fentanest, fentanil, durogesic, actiq, abstral]}
pethidine: {phrases: [petidina, meperidina, dolantina]}
tramadol: {phrases: [tramadol, adolonta, tramal]}
tramadol_paracetamol:
  phrases: [tramadol (/|) paracetamol, paracetamol (/|) tramadol, pazital, zaldiar]
tapentadol: {phrases: [tapentadol, palexia]}
methadone: {phrases: [metadona, metasedin]}
buprenorphine: {phrases: [buprenorfina, suboxone, subutex, transtec]}
hydrocodone: {phrases: [hidrocodona]}
hydromorphone: {phrases: [hidromorfona, jurnista]}
oxymorphone: {phrases: [oximorfona]}
dextropropoxyphene: {phrases: [dextropropoxifeno]}
pentazocine: {phrases: [pentazocina]}
nalbuphine: {phrases: [nalbufina]}
butorphanol: {phrases: [butorfanol]}
remifentanil: {phrases: [remifentanilo, ultiva]}
sufentanil: {phrases: [sufentanilo]}
alfentanil: {phrases: [alfentanilo]}
baclofen: {phrases: [baclofeno, lioresal]}
tizanidine: {phrases: [tizanidina, sirdalud]}
cyclobenzaprine: {phrases: [ciclobenzaprina, yurelax]}
methocarbamol: {phrases: [metocarbamol, robaxin]}
carisoprodol: {phrases: [carisoprodol]}
metaxalone: {phrases: [metaxalona]}
orphenadrine: {phrases: [orfenadrina, norflex]}
chlorzoxazone: {phrases: [clorzoxazona]}
thiocolchicoside: {phrases: [tiocolchicósido]}
tetrazepam: {phrases: [tetrazepam, myolastan]}
dantrolene: {phrases: [dantroleno, dantrium]}
naloxone: {phrases: [naloxona]}
allopurinol: {phrases: [alopurinol, zyloric]}
febuxostat: {phrases: [febuxostat, adenuric]}
colchicine: {phrases: [colchicina, colchimax]}
probenecid: {phrases: [probenecid]}
benzbromarone: {phrases: [benzbromarona]}
rasburicase: {phrases: [rasburicasa, fasturtec]}
pegloticase: {phrases: [pegloticasa]}
flupirtine: {phrases: [flupirtina]}
piritramide: {phrases: [piritramida]}
ziconotide: {phrases: [ziconotida, prialt]}
niflumic_acid: {phrases: [ácido niflúmico]}
tiaprofenic_acid: {phrases: [ácido tiaprofénico]}
diacerein: {phrases: [diacereína]}
tolperisone: {phrases: [tolperisona]}
pyrazolone: {phrases: [pirazolona, pirazolonas]}
