# Painkillers, and drugs for gout and muscle spasm.

analgesic:
  general: yes
  phrases: [analgesic, analgesics, painkiller, painkillers,
    pain (killer|killers|reliever|relievers|medication),
    pain (medications|medicine|medicines|meds|pill|pills)]
antipyretic: {general: yes, phrases: [antipyretic, antipyretics, fever reducer(s|)]}
nsaid:
  atc: M01A
  general: yes
  member_of: analgesic
  phrases: [nsaid, nonsteroidal anti inflammatory (drug|), non steroidal anti inflammatory (drug|),
    nsaids, (nonsteroidal|non steroidal) (anti inflammatory|antiinflammatory) (drugs|agent),
    (nonsteroidal|non steroidal) anti inflammatory (agents|medication|medications),
    (nonsteroidal|non steroidal) antiinflammatory (agents|medication|medications),
    (nonsteroidal|non steroidal) antiinflammatory (drug|), anti inflammatories,
    (anti inflammatory|antiinflammatory) (drug|drugs|medication|medications|medicine|tablets),
    cox 2 inhibitor(s|), coxib, coxibs]
opioid:
  atc: N02A
  general: yes
  member_of: analgesic
  phrases: [opioid, opiate, opioids, opiates, narcotic, narcotics]
muscle_relaxant:
  general: yes
  phrases: [muscle (relaxant|relaxants|relaxer|relaxers)]
  endings: [curonium, curium]
paracetamol:
  atc: N02BE01
  member_of: [analgesic, antipyretic]
  phrases: [paracetamol, acetaminophen, tylenol, apap, calpol, ofirmev, tyelnol, tylenal, tylonol,
    acetominophen, doliprane, panadol, tempra, perfalgan]
metamizole:
  atc: N02BB02
  member_of: [analgesic, antipyretic, pyrazolone]
  phrases: [metamizole, dipyrone, metamizol, nolotil, novalgin]
propyphenazone: {atc: N02BB04, member_of: [analgesic, pyrazolone], phrases: [propyphenazone]}
phenacetin: {atc: N02BE03, member_of: analgesic, phrases: [phenacetin]}
nefopam: {atc: N02BG06, member_of: analgesic, phrases: [nefopam, acupan]}
phenazopyridine: {atc: G04BX06, member_of: analgesic, phrases: [phenazopyridine, pyridium]}
capsaicin: {member_of: analgesic, phrases: [capsaicin, qutenza]}
analgesic_combination:
  member_of: analgesic
  phrases: [excedrin, anadin, midol, bc powder, goody's powder]
aspirin:
  atc: N02BA01
  member_of: [nsaid, antiplatelet, antipyretic]
  phrases: [aspirin, acetylsalicylic acid, asa, ecotrin, bufferin, disprin, salicylate,
    salicylates]
ibuprofen:
  atc: M01AE01
  member_of: [nsaid, antipyretic]
  phrases: [ibuprofen, advil, motrin, ibuprophen, ibuprofin, pediaprofen, brufen, nurofen]
naproxen:
  atc: M01AE02
  member_of: nsaid
  phrases: [naproxen, aleve, naproxen sodium, anaprox, naprosyn]
dexketoprofen: {atc: M01AE17, member_of: nsaid, phrases: [dexketoprofen, keral]}
ketoprofen: {atc: M01AE03, member_of: nsaid, phrases: [ketoprofen, oruvail, orudis, fastum]}
flurbiprofen: {atc: M01AE09, member_of: nsaid, phrases: [flurbiprofen, ansaid]}
oxaprozin: {atc: M01AE12, member_of: nsaid, phrases: [oxaprozin, daypro]}
loxoprofen: {member_of: nsaid, phrases: [loxoprofen, loxonin]}
diclofenac:
  atc: M01AB05
  member_of: nsaid
  phrases: [diclofenac, voltaren, diclofenac (sodium|potassium), voltarol, cambia, arthrotec,
    cataflam]
aceclofenac: {atc: M01AB16, member_of: nsaid, phrases: [aceclofenac]}
indometacin:
  atc: M01AB01
  member_of: nsaid
  phrases: [indometacin, indomethacin, indocin, indocid]
sulindac: {atc: M01AB02, member_of: nsaid, phrases: [sulindac, clinoril]}
etodolac: {atc: M01AB08, member_of: nsaid, phrases: [etodolac, lodine]}
tolmetin: {atc: M01AB03, member_of: nsaid, phrases: [tolmetin]}
ketorolac: {atc: M01AB15, member_of: nsaid, phrases: [ketorolac, toradol, ketorolac tromethamine]}
nabumetone: {atc: M01AX01, member_of: nsaid, phrases: [nabumetone, relafen]}
celecoxib: {atc: M01AH01, member_of: nsaid, phrases: [celecoxib, celebrex]}
etoricoxib: {atc: M01AH05, member_of: nsaid, phrases: [etoricoxib, arcoxia]}
rofecoxib: {atc: M01AH02, member_of: nsaid, phrases: [rofecoxib, vioxx]}
valdecoxib: {atc: M01AH03, member_of: nsaid, phrases: [valdecoxib, bextra]}
parecoxib: {atc: M01AH04, member_of: nsaid, phrases: [parecoxib, dynastat]}
meloxicam: {atc: M01AC06, member_of: nsaid, phrases: [meloxicam, mobic, movalis]}
piroxicam: {atc: M01AC01, member_of: nsaid, phrases: [piroxicam, feldene]}
tenoxicam: {atc: M01AC02, member_of: nsaid, phrases: [tenoxicam]}
lornoxicam: {atc: M01AC05, member_of: nsaid, phrases: [lornoxicam]}
nimesulide: {atc: M01AX17, member_of: nsaid, phrases: [nimesulide, aulin]}
mefenamic_acid: {atc: M01AG01, member_of: nsaid, phrases: [mefenamic acid, ponstel, ponstan]}
phenylbutazone: {atc: M01AA01, member_of: nsaid, phrases: [phenylbutazone]}
diflunisal: {atc: N02BA11, member_of: nsaid, phrases: [diflunisal]}
salsalate: {atc: N02BA06, member_of: nsaid, phrases: [salsalate]}
clonixin: {member_of: nsaid, phrases: [clonixin, lysine clonixinate]}
morphine:
  atc: N02AA01
  member_of: opioid
  phrases: [morphine, morphine (sulfate|sulphate), ms contin, kadian, roxanol, zomorph, oramorph,
    sevredol, mst continus]
oxycodone:
  atc: N02AA05
  member_of: opioid
  phrases: [oxycodone, oxycontin, roxicodone, xtampza, oxynorm, targin]
oxycodone_paracetamol:
  atc: N02AJ17
  member_of: opioid
  phrases: [percocet, endocet, oxycodone (/|) (acetaminophen|apap)]
codeine: {atc: R05DA04, member_of: opioid, phrases: [codeine, codeine phosphate]}
codeine_paracetamol:
  atc: N02AJ06
  member_of: opioid
  phrases: [co codamol, cocodamol, "tylenol (with codeine|# 3|#4)",
    (acetaminophen|paracetamol) (/|with|) codeine, solpadeine]
dihydrocodeine: {atc: N02AA08, member_of: opioid, phrases: [dihydrocodeine, co dydramol]}
fentanyl:
  atc: N02AB03
  member_of: [opioid, serotonergic]
  phrases: [fentanyl, duragesic, sublimaze, fentora, durogesic, actiq, abstral]
pethidine:
  atc: N02AB02
  member_of: [opioid, serotonergic]
  phrases: [pethidine, meperidine, demerol]
tramadol:
  atc: N02AX02
  member_of: [opioid, serotonergic]
  phrases: [tramadol, ultram, zydol, tramal]
tramadol_paracetamol:
  atc: N02AJ13
  member_of: [opioid, serotonergic]
  phrases: [ultracet, tramacet, tramadol (/|) (acetaminophen|paracetamol), zaldiar]
tapentadol:
  atc: N02AX06
  member_of: [opioid, serotonergic]
  phrases: [tapentadol, nucynta, palexia]
methadone:
  atc: N07BC02
  member_of: [opioid, qt_prolonging, serotonergic]
  phrases: [methadone, dolophine, methadose, physeptone]
buprenorphine:
  atc: N02AE01
  member_of: opioid
  phrases: [buprenorphine, butrans, belbuca, sublocade, buprenorphine (/|) naloxone, suboxone,
    subutex, transtec]
hydrocodone:
  atc: R05DA03
  member_of: opioid
  phrases: [hydrocodone, vicodin, norco, lortab, hydrocodone (/|) (acetaminophen|apap)]
hydromorphone:
  atc: N02AA03
  member_of: opioid
  phrases: [hydromorphone, dilaudid, exalgo, palladone, jurnista]
oxymorphone: {atc: N02AA11, member_of: opioid, phrases: [oxymorphone, opana]}
dextropropoxyphene:
  atc: N02AC04
  member_of: opioid
  phrases: [dextropropoxyphene, propoxyphene, darvon, darvocet, co proxamol]
pentazocine: {atc: N02AD01, member_of: opioid, phrases: [pentazocine, talwin]}
nalbuphine: {atc: N02AF02, member_of: opioid, phrases: [nalbuphine, nubain]}
butorphanol: {atc: N02AF01, member_of: opioid, phrases: [butorphanol, stadol]}
remifentanil: {atc: N01AH06, member_of: opioid, phrases: [remifentanil, ultiva]}
sufentanil: {atc: N01AH03, member_of: opioid, phrases: [sufentanil]}
alfentanil: {atc: N01AH02, member_of: opioid, phrases: [alfentanil]}
baclofen: {atc: M03BX01, member_of: muscle_relaxant, phrases: [baclofen, lioresal]}
tizanidine: {atc: M03BX02, member_of: muscle_relaxant, phrases: [tizanidine, zanaflex, sirdalud]}
cyclobenzaprine:
  atc: M03BX08
  member_of: [muscle_relaxant, serotonergic]
  phrases: [cyclobenzaprine, flexeril]
methocarbamol: {atc: M03BA03, member_of: muscle_relaxant, phrases: [methocarbamol, robaxin]}
carisoprodol: {atc: M03BA02, member_of: muscle_relaxant, phrases: [carisoprodol]}
metaxalone: {member_of: muscle_relaxant, phrases: [metaxalone, skelaxin]}
orphenadrine: {atc: M03BC01, member_of: muscle_relaxant, phrases: [orphenadrine, norflex]}
chlorzoxazone: {atc: M03BB03, member_of: muscle_relaxant, phrases: [chlorzoxazone, parafon]}
thiocolchicoside: {atc: M03BX05, member_of: muscle_relaxant, phrases: [thiocolchicoside]}
tetrazepam:
  atc: M03BX07
  member_of: [muscle_relaxant, benzodiazepine]
  phrases: [tetrazepam, myolastan]
dantrolene: {atc: M03CA01, member_of: muscle_relaxant, phrases: [dantrolene, ryanodex, dantrium]}
naloxone: {atc: V03AB15, phrases: [naloxone, narcan]}
allopurinol: {atc: M04AA01, phrases: [allopurinol, zyloprim, zyloric]}
febuxostat: {atc: M04AA03, phrases: [febuxostat, uloric, adenuric]}
colchicine: {atc: M04AC01, phrases: [colchicine, colcrys, mitigare]}
probenecid: {atc: M04AB01, phrases: [probenecid]}
benzbromarone: {atc: M04AB03, phrases: [benzbromarone]}
rasburicase: {atc: V03AF07, phrases: [rasburicase, elitek, fasturtec]}
pegloticase: {atc: M04AX02, phrases: [pegloticase, krystexxa]}
flupirtine: {atc: N02BG07, member_of: analgesic, phrases: [flupirtine]}
piritramide: {atc: N02AC03, member_of: opioid, phrases: [piritramide, dipidolor]}
ziconotide: {atc: N02BG08, member_of: analgesic, phrases: [ziconotide, prialt]}
niflumic_acid: {atc: M01AX02, member_of: nsaid, phrases: [niflumic acid]}
tiaprofenic_acid: {atc: M01AE11, member_of: nsaid, phrases: [tiaprofenic acid]}
diacerein: {atc: M01AX21, phrases: [diacerein]}
tolperisone: {atc: M03BX04, member_of: muscle_relaxant, phrases: [tolperisone]}
pyrazolone: {atc: N02BB, general: yes, member_of: analgesic, phrases: [pyrazolone, pyrazolones]}
