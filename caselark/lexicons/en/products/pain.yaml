paracetamol:
  atc: N02BE01
  phrases: [paracetamol, acetaminophen, tylenol]
aspirin:
  atc: N02BA01
  phrases: [aspirin, acetylsalicylic acid]
metamizole:
  atc: N02BB02
  phrases: [metamizole, dipyrone]
ibuprofen:
  atc: M01AE01
  phrases: [ibuprofen, advil, motrin]
naproxen:
  atc: M01AE02
  phrases: [naproxen, aleve]
dexketoprofen:
  atc: M01AE17
  phrases: [dexketoprofen]
diclofenac:
  atc: M01AB05
  phrases: [diclofenac, voltaren]
indometacin:
  atc: M01AB01
  phrases: [indometacin, indomethacin]
ketorolac:
  atc: M01AB15
  phrases: [ketorolac, toradol]
celecoxib:
  atc: M01AH01
  phrases: [celecoxib, celebrex]
meloxicam:
  atc: M01AC06
  phrases: [meloxicam]
nsaid:
  atc: M01A
  phrases: [nsaid, nonsteroidal anti inflammatory (drug|), non steroidal anti inflammatory (drug|)]
morphine:
  atc: N02AA01
  phrases: [morphine]
oxycodone:
  atc: N02AA05
  phrases: [oxycodone, oxycontin]
codeine:
  atc: R05DA04
  phrases: [codeine]
fentanyl:
  atc: N02AB03
  phrases: [fentanyl]
pethidine:
  atc: N02AB02
  phrases: [pethidine, meperidine]
tramadol:
  atc: N02AX02
  phrases: [tramadol]
methadone:
  atc: N07BC02
  phrases: [methadone]
buprenorphine:
  atc: N02AE01
  phrases: [buprenorphine]
opioid:
  atc: N02A
  phrases: [opioid, opiate]
naloxone:
  atc: V03AB15
  phrases: [naloxone, narcan]
sumatriptan:
  atc: N02CC01
  phrases: [sumatriptan]
allopurinol:
  atc: M04AA01
  phrases: [allopurinol]
colchicine:
  atc: M04AC01
  phrases: [colchicine]
baclofen:
  atc: M03BX01
  phrases: [baclofen]
penicillamine:
  atc: M01CC01
  phrases: [penicillamine]
lidocaine:
  atc: N01BB02
  phrases: [lidocaine, lignocaine]
bupivacaine:
  atc: N01BB01
  phrases: [bupivacaine]
cocaine:
  atc: N01BC01
  phrases: [cocaine]
propofol:
  atc: N01AX10
  phrases: [propofol]
ketamine:
  atc: N01AX03
  phrases: [ketamine]
sevoflurane:
  atc: N01AB08
  phrases: [sevoflurane]
halothane:
  atc: N01AB01
  phrases: [halothane]
anaesthetic:
  atc: N01
  phrases: [anaesthetic, anesthetic]
suxamethonium:
  atc: M03AB01
  phrases: [suxamethonium, succinylcholine]
rocuronium:
  atc: M03AC09
  phrases: [rocuronium]
tizanidine:
  atc: M03BX02
  phrases: [tizanidine]
cyclobenzaprine:
  atc: M03BX08
  phrases: [cyclobenzaprine]
hydrocodone:
  atc: R05DA03
  phrases: [hydrocodone, vicodin]
hydromorphone:
  atc: N02AA03
  phrases: [hydromorphone, dilaudid]
ergotamine:
  atc: N02CA02
  phrases: [ergotamine]
botulinum_toxin:
  atc: M03AX01
  phrases: [botulinum toxin, botox]
