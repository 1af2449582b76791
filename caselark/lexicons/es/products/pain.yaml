paracetamol:
  phrases: [paracetamol, acetaminofén, gelocatil]
aspirin:
  phrases: [aspirina, ácido acetilsalicílico, adiro]
  exact: [aas]
metamizole:
  phrases: [metamizol, dipirona, nolotil]
ibuprofen:
  phrases: [ibuprofeno]
naproxen:
  phrases: [naproxeno]
dexketoprofen:
  phrases: [dexketoprofeno, enantyum]
diclofenac:
  phrases: [diclofenaco, voltarén]
indometacin:
  phrases: [indometacina]
ketorolac:
  phrases: [ketorolaco]
celecoxib:
  phrases: [celecoxib]
meloxicam:
  phrases: [meloxicam]
nsaid:
  phrases: [antiinflamatorio (no esteroideo|)]
  exact: [aine, aines]
morphine:
  phrases: [morfina]
oxycodone:
  phrases: [oxicodona]
codeine:
  phrases: [codeína]
fentanyl:
  phrases: [fentanilo]
pethidine:
  phrases: [petidina, meperidina]
tramadol:
  phrases: [tramadol]
methadone:
  phrases: [metadona]
buprenorphine:
  phrases: [buprenorfina]
opioid:
  phrases: [opioide, opiáceo]
naloxone:
  phrases: [naloxona]
sumatriptan:
  phrases: [sumatriptán]
allopurinol:
  phrases: [alopurinol]
colchicine:
  phrases: [colchicina]
baclofen:
  phrases: [baclofeno]
penicillamine:
  phrases: [penicilamina]
lidocaine:
  phrases: [lidocaína]
bupivacaine:
  phrases: [bupivacaína]
cocaine:
  phrases: [cocaína]
propofol:
  phrases: [propofol]
ketamine:
  phrases: [ketamina]
sevoflurane:
  phrases: [sevoflurano]
halothane:
  phrases: [halotano]
anaesthetic:
  phrases: [anestésico]
suxamethonium:
  phrases: [suxametonio, succinilcolina]
rocuronium:
  phrases: [rocuronio]
tizanidine:
  phrases: [tizanidina]
cyclobenzaprine:
  phrases: [ciclobenzaprina]
hydrocodone:
  phrases: [hidrocodona]
hydromorphone:
  phrases: [hidromorfona]
ergotamine:
  phrases: [ergotamina]
botulinum_toxin:
  phrases: [toxina botulínica]
