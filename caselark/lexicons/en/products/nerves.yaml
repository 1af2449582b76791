# Drugs for epilepsy, Parkinson's disease, dementia, migraine and other nerve disorders.

antiepileptic:
  atc: N03A
  general: yes
  phrases: [antiepileptic, anticonvulsant, antiepileptics, anticonvulsants,
    anti (epileptic|epileptics|convulsant|convulsants),
    (antiseizure|anti seizure|seizure) (medication|medications|medicine|medicines|meds|drug|drugs)]
antiparkinsonian:
  atc: N04
  general: yes
  phrases: [antiparkinsonian, antiparkinsonians, antiparkinson, anti parkinsonian]
dopamine_agonist:
  atc: N04BC
  general: yes
  member_of: antiparkinsonian
  phrases: [dopamine (receptor|) agonist(s|)]
anticholinergic:
  general: yes
  phrases: [anticholinergics, anticholinergic (drug|drugs|agent|agents|medication|medications),
    antimuscarinic, antimuscarinics]
cholinesterase_inhibitor:
  general: yes
  phrases: [(cholinesterase|acetylcholinesterase) inhibitor(s|), anticholinesterase,
    anticholinesterases]
triptan:
  atc: N02CC
  general: yes
  member_of: serotonergic
  phrases: [triptan, triptans]
  endings: [triptan]
carbamazepine:
  atc: N03AF01
  member_of: antiepileptic
  phrases: [carbamazepine, tegretol, carbatrol, equetro, cbz]
oxcarbazepine: {atc: N03AF02, member_of: antiepileptic, phrases: [oxcarbazepine, trileptal]}
eslicarbazepine:
  atc: N03AF04
  member_of: antiepileptic
  phrases: [eslicarbazepine, aptiom, zebinix]
phenytoin:
  atc: N03AB02
  member_of: antiepileptic
  phrases: [phenytoin, dilantin, diphenylhydantoin, phenytoin sodium, epanutin]
fosphenytoin: {atc: N03AB05, member_of: antiepileptic, phrases: [fosphenytoin, cerebyx]}
phenobarbital:
  atc: N03AA02
  member_of: [antiepileptic, barbiturate]
  phrases: [phenobarbital, phenobarbitone, phenobarb, phenobarbitol]
primidone: {atc: N03AA03, member_of: antiepileptic, phrases: [primidone, mysoline]}
valproate:
  atc: N03AG01
  member_of: antiepileptic
  phrases: [valproate, valproic acid, sodium valproate, divalproex, depakote, divalproex sodium,
    valproate (sodium|semisodium), depakene, depakine, epilim, vpa]
lamotrigine: {atc: N03AX09, member_of: antiepileptic, phrases: [lamotrigine, lamictal]}
levetiracetam: {atc: N03AX14, member_of: antiepileptic, phrases: [levetiracetam, keppra]}
brivaracetam: {atc: N03AX23, member_of: antiepileptic, phrases: [brivaracetam, briviact]}
topiramate: {atc: N03AX11, member_of: antiepileptic, phrases: [topiramate, trokendi, topamax]}
vigabatrin: {atc: N03AG04, member_of: antiepileptic, phrases: [vigabatrin, sabril]}
gabapentin:
  atc: N02BF01
  member_of: antiepileptic
  phrases: [gabapentin, neurontin, gralise, horizant]
pregabalin: {atc: N02BF02, member_of: antiepileptic, phrases: [pregabalin, lyrica]}
zonisamide: {atc: N03AX15, member_of: antiepileptic, phrases: [zonisamide, zonegran]}
lacosamide: {atc: N03AX18, member_of: antiepileptic, phrases: [lacosamide, vimpat]}
perampanel: {atc: N03AX22, member_of: antiepileptic, phrases: [perampanel, fycompa]}
ethosuximide: {atc: N03AD01, member_of: antiepileptic, phrases: [ethosuximide, zarontin]}
felbamate: {atc: N03AX10, member_of: antiepileptic, phrases: [felbamate, felbatol]}
tiagabine: {atc: N03AG06, member_of: antiepileptic, phrases: [tiagabine, gabitril]}
rufinamide: {atc: N03AF03, member_of: antiepileptic, phrases: [rufinamide, banzel, inovelon]}
cenobamate: {atc: N03AX25, member_of: antiepileptic, phrases: [cenobamate, xcopri, ontozry]}
stiripentol: {atc: N03AX17, member_of: antiepileptic, phrases: [stiripentol, diacomit]}
cannabidiol:
  atc: N03AX24
  member_of: antiepileptic
  phrases: [cannabidiol, cbd oil, epidiolex, epidyolex]
levodopa:
  atc: N04BA01
  member_of: antiparkinsonian
  phrases: [levodopa, l dopa, carbidopa, co careldopa, co beneldopa, rytary, duopa,
    (carbidopa|benserazide) (/|) levodopa, levodopa (/|) (carbidopa|benserazide), sinemet, madopar,
    duodopa, stalevo]
amantadine: {atc: N04BB01, member_of: antiparkinsonian, phrases: [amantadine, symmetrel, gocovri]}
entacapone: {atc: N04BX02, member_of: antiparkinsonian, phrases: [entacapone, comtan]}
opicapone: {atc: N04BX04, member_of: antiparkinsonian, phrases: [opicapone, ongentys]}
tolcapone: {atc: N04BX01, member_of: antiparkinsonian, phrases: [tolcapone, tasmar]}
selegiline:
  atc: N04BD01
  member_of: [antiparkinsonian, maoi]
  phrases: [selegiline, deprenyl, eldepryl, emsam]
rasagiline: {atc: N04BD02, member_of: [antiparkinsonian, maoi], phrases: [rasagiline, azilect]}
safinamide: {atc: N04BD03, member_of: [antiparkinsonian, maoi], phrases: [safinamide, xadago]}
trihexyphenidyl:
  atc: N04AA01
  member_of: [antiparkinsonian, anticholinergic]
  phrases: [trihexyphenidyl, benzhexol, artane]
biperiden:
  atc: N04AA02
  member_of: [antiparkinsonian, anticholinergic]
  phrases: [biperiden, akineton]
benzatropine:
  atc: N04AC01
  member_of: [antiparkinsonian, anticholinergic]
  phrases: [benzatropine, benztropine, cogentin]
procyclidine:
  atc: N04AA04
  member_of: [antiparkinsonian, anticholinergic]
  phrases: [procyclidine, kemadrin]
bromocriptine: {atc: N04BC01, member_of: dopamine_agonist, phrases: [bromocriptine, parlodel]}
pramipexole:
  atc: N04BC05
  member_of: dopamine_agonist
  phrases: [pramipexole, mirapex, mirapexin, sifrol]
ropinirole: {atc: N04BC04, member_of: dopamine_agonist, phrases: [ropinirole, requip]}
rotigotine: {atc: N04BC09, member_of: dopamine_agonist, phrases: [rotigotine, neupro]}
cabergoline: {atc: N04BC06, member_of: dopamine_agonist, phrases: [cabergoline, dostinex]}
pergolide: {atc: N04BC02, member_of: dopamine_agonist, phrases: [pergolide, permax]}
apomorphine: {atc: N04BC07, member_of: dopamine_agonist, phrases: [apomorphine, apokyn]}
donepezil:
  atc: N06DA02
  member_of: [cholinesterase_inhibitor, qt_prolonging]
  phrases: [donepezil, aricept]
rivastigmine: {atc: N06DA03, member_of: cholinesterase_inhibitor, phrases: [rivastigmine, exelon]}
galantamine:
  atc: N06DA04
  member_of: cholinesterase_inhibitor
  phrases: [galantamine, razadyne, reminyl]
tacrine: {atc: N06DA01, member_of: cholinesterase_inhibitor, phrases: [tacrine]}
pyridostigmine:
  atc: N07AA02
  member_of: cholinesterase_inhibitor
  phrases: [pyridostigmine, mestinon]
neostigmine: {atc: N07AA01, member_of: cholinesterase_inhibitor, phrases: [neostigmine, prostigmin]}
physostigmine: {member_of: cholinesterase_inhibitor, phrases: [physostigmine]}
sumatriptan: {atc: N02CC01, member_of: triptan, phrases: [sumatriptan, imitrex, imigran]}
rizatriptan: {atc: N02CC04, member_of: triptan, phrases: [rizatriptan, maxalt]}
zolmitriptan: {atc: N02CC03, member_of: triptan, phrases: [zolmitriptan, zomig]}
eletriptan: {atc: N02CC06, member_of: triptan, phrases: [eletriptan, relpax]}
naratriptan: {atc: N02CC02, member_of: triptan, phrases: [naratriptan, amerge, naramig]}
almotriptan: {atc: N02CC05, member_of: triptan, phrases: [almotriptan, almogran]}
frovatriptan: {atc: N02CC07, member_of: triptan, phrases: [frovatriptan]}
memantine: {atc: N06DX01, phrases: [memantine, namenda, ebixa]}
lecanemab: {member_of: antibody, phrases: [lecanemab, leqembi]}
donanemab: {member_of: antibody, phrases: [donanemab, kisunla]}
aducanumab: {member_of: antibody, phrases: [aducanumab, aduhelm]}
ergotamine: {atc: N02CA02, member_of: serotonergic, phrases: [ergotamine, cafergot]}
dihydroergotamine: {atc: N02CA01, member_of: serotonergic, phrases: [dihydroergotamine, migranal]}
methysergide: {atc: N02CA04, phrases: [methysergide, sansert]}
erenumab: {atc: N02CD01, member_of: antibody, phrases: [erenumab, aimovig]}
galcanezumab: {atc: N02CD02, member_of: antibody, phrases: [galcanezumab, emgality]}
fremanezumab: {atc: N02CD03, member_of: antibody, phrases: [fremanezumab, ajovy]}
rimegepant: {atc: N02CD06, phrases: [rimegepant, nurtec, vydura]}
ubrogepant: {atc: N02CD04, phrases: [ubrogepant, ubrelvy]}
atogepant: {atc: N02CD07, phrases: [atogepant, qulipta, aquipta]}
flunarizine: {atc: N07CA03, phrases: [flunarizine, sibelium]}
cinnarizine: {atc: N07CA02, phrases: [cinnarizine, stugeron]}
betahistine: {atc: N07CA01, phrases: [betahistine, serc]}
riluzole: {atc: N07XX02, phrases: [riluzole, rilutek]}
edaravone: {atc: N07XX14, phrases: [edaravone, radicava]}
fampridine: {atc: N07XX07, phrases: [fampridine, dalfampridine, 4 aminopyridine, ampyra, fampyra]}
tetrabenazine: {atc: N07XX06, member_of: qt_prolonging, phrases: [tetrabenazine, xenazine]}
deutetrabenazine: {atc: N07XX16, phrases: [deutetrabenazine, austedo]}
valbenazine: {atc: N07XX13, phrases: [valbenazine, ingrezza]}
nusinersen: {atc: M09AX07, phrases: [nusinersen, spinraza]}
risdiplam: {atc: M09AX10, phrases: [risdiplam, evrysdi]}
onasemnogene: {atc: M09AX09, phrases: [onasemnogene, onasemnogene abeparvovec, zolgensma]}
piracetam: {atc: N06BX03, phrases: [piracetam, nootropil]}
citicoline: {atc: N06BX06, phrases: [citicoline]}
botulinum_toxin:
  atc: M03AX01
  phrases: [botulinum toxin, botox, botulinum (toxin|neurotoxin) (type a|type b),
    botulinum neurotoxin, onabotulinumtoxina, abobotulinumtoxina, dysport, xeomin]
sultiame: {atc: N03AX03, member_of: antiepileptic, phrases: [sultiame, sulthiame]}
pizotifen: {atc: N02CX01, phrases: [pizotifen, sanomigran]}
pitolisant: {atc: N07XX11, phrases: [pitolisant, wakix]}
miglustat: {atc: A16AX06, phrases: [miglustat, zavesca]}
