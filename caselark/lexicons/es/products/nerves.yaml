antiepileptic:
  phrases: [antiepiléptico, anticonvulsivante, antiepilépticos, antiepiléptica, anticonvulsivantes,
    anticonvulsivo, anticonvulsivos, anticomicial, anticomiciales]
antiparkinsonian: {phrases: [antiparkinsoniano, antiparkinsonianos]}
dopamine_agonist: {phrases: [agonista dopaminérgico, agonistas dopaminérgicos]}
anticholinergic: {phrases: [anticolinérgicos, antimuscarínico, antimuscarínicos]}
cholinesterase_inhibitor:
  phrases: [anticolinesterásico, anticolinesterásicos,
    inhibidor(es|) de (colinesterasa|acetilcolinesterasa)]
triptan: {phrases: [triptán, triptanes], endings: [triptán]}
carbamazepine: {phrases: [carbamazepina, carbamacepina, tegretol, cbz]}
oxcarbazepine: {phrases: [oxcarbazepina, oxcarbacepina, trileptal]}
eslicarbazepine: {phrases: [eslicarbazepina, zebinix]}
phenytoin: {phrases: [fenitoína, difenilhidantoína, epamin, epanutin]}
fosphenytoin: {phrases: [fosfenitoína]}
phenobarbital: {phrases: [fenobarbital, gardenal]}
primidone: {phrases: [primidona, mysoline]}
valproate:
  phrases: [valproato, ácido valproico, depakine, valproato (sódico|de sodio|de magnesio),
    valproico, valcote, vpa]
lamotrigine: {phrases: [lamotrigina, lamictal, crisomet]}
levetiracetam: {phrases: [levetiracetam, keppra]}
brivaracetam: {phrases: [brivaracetam, briviact]}
topiramate: {phrases: [topiramato, topamax]}
vigabatrin: {phrases: [vigabatrina, sabrilex, sabril]}
gabapentin: {phrases: [gabapentina, neurontin]}
pregabalin: {phrases: [pregabalina, lyrica]}
zonisamide: {phrases: [zonisamida, zonegran]}
lacosamide: {phrases: [lacosamida, vimpat]}
perampanel: {phrases: [perampanel, fycompa]}
ethosuximide: {phrases: [etosuximida, zarontin]}
felbamate: {phrases: [felbamato]}
tiagabine: {phrases: [tiagabina, gabitril]}
rufinamide: {phrases: [rufinamida, inovelon]}
cenobamate: {phrases: [cenobamato, ontozry]}
stiripentol: {phrases: [estiripentol, diacomit]}
cannabidiol: {phrases: [cannabidiol, epidyolex]}
levodopa:
  phrases: [levodopa, l dopa, levodopa (/|) benserazida, (carbidopa|benserazide) (/|) levodopa,
    levodopa (/|) (carbidopa|benserazide), sinemet, madopar, duodopa, stalevo]
amantadine: {phrases: [amantadina]}
entacapone: {phrases: [entacapona, comtan]}
opicapone: {phrases: [opicapona, ongentys]}
tolcapone: {phrases: [tolcapona, tasmar]}
selegiline: {phrases: [selegilina]}
rasagiline: {phrases: [rasagilina, azilect]}
safinamide: {phrases: [safinamida, xadago]}
trihexyphenidyl: {phrases: [trihexifenidilo, artane]}
biperiden: {phrases: [biperideno, akineton]}
benzatropine: {phrases: [benzatropina]}
procyclidine: {phrases: [prociclidina]}
bromocriptine: {phrases: [bromocriptina, parlodel]}
pramipexole: {phrases: [pramipexol, mirapexin, sifrol]}
ropinirole: {phrases: [ropinirol, requip]}
rotigotine: {phrases: [rotigotina, neupro]}
cabergoline: {phrases: [cabergolina, dostinex]}
pergolide: {phrases: [pergolida]}
apomorphine: {phrases: [apomorfina]}
donepezil: {phrases: [donepezilo, donepecilo, aricept]}
rivastigmine: {phrases: [rivastigmina, prometax, exelon]}
galantamine: {phrases: [galantamina, reminyl]}
tacrine: {phrases: [tacrina]}
pyridostigmine: {phrases: [piridostigmina, mestinon]}
neostigmine: {phrases: [neostigmina]}
physostigmine: {phrases: [fisostigmina]}
sumatriptan: {phrases: [sumatriptán, imigran]}
rizatriptan: {phrases: [rizatriptán, maxalt]}
zolmitriptan: {phrases: [zolmitriptán, zomig]}
eletriptan: {phrases: [eletriptán, relpax]}
naratriptan: {phrases: [naratriptán, naramig]}
almotriptan: {phrases: [almotriptán, almogran]}
frovatriptan: {phrases: [frovatriptán]}
memantine: {phrases: [memantina, axura, ebixa]}
lecanemab: {phrases: [lecanemab, leqembi]}
donanemab: {phrases: [donanemab, kisunla]}
aducanumab: {phrases: [aducanumab]}
ergotamine: {phrases: [ergotamina, hemicraneal, tonopan, cafergot]}
dihydroergotamine: {phrases: [dihidroergotamina]}
methysergide: {phrases: [metisergida]}
erenumab: {phrases: [erenumab, aimovig]}
galcanezumab: {phrases: [galcanezumab, emgality]}
fremanezumab: {phrases: [fremanezumab, ajovy]}
rimegepant: {phrases: [rimegepant, vydura]}
ubrogepant: {phrases: [ubrogepant]}
atogepant: {phrases: [atogepant, aquipta]}
flunarizine: {phrases: [flunarizina, sibelium]}
cinnarizine: {phrases: [cinarizina, stugeron]}
betahistine: {phrases: [betahistina, serc]}
riluzole: {phrases: [riluzol, rilutek]}
edaravone: {phrases: [edaravona]}
fampridine: {phrases: [fampridina, fampyra]}
tetrabenazine: {phrases: [tetrabenazina, nitoman]}
deutetrabenazine: {phrases: [deutetrabenazina]}
valbenazine: {phrases: [valbenazina]}
nusinersen: {phrases: [nusinersen, spinraza]}
risdiplam: {phrases: [risdiplam, evrysdi]}
onasemnogene: {phrases: [onasemnogén (abeparvovec|), zolgensma]}
piracetam: {phrases: [piracetam, nootropil]}
citicoline: {phrases: [citicolina, somazina]}
botulinum_toxin: {phrases: [toxina botulínica, botox, dysport, xeomin]}
sultiame: {phrases: [sultiamo]}
pizotifen: {phrases: [pizotifeno]}
pitolisant: {phrases: [pitolisant, wakix]}
miglustat: {phrases: [miglustat, zavesca]}
