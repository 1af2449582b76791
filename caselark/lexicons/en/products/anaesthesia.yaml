# Anaesthetics, and the other agents of the operating room and of imaging.

anaesthetic: {atc: N01, general: yes, phrases: [anaesthetic, anesthetic, anaesthetics, anesthetics]}
local_anaesthetic:
  atc: N01B
  general: yes
  member_of: anaesthetic
  phrases: [local (anaesthetic|anaesthetics|anesthetic|anesthetics|anaesthesia|anesthesia)]
general_anaesthetic:
  atc: N01A
  general: yes
  member_of: anaesthetic
  phrases: [(general|volatile|inhalational|inhaled) (anaesthetic|anaesthetics|anesthetic|anesthetics),
    general (anaesthesia|anesthesia)]
neuromuscular_blocker:
  atc: M03A
  general: yes
  member_of: muscle_relaxant
  phrases: [neuromuscular (blocker|blockers|blocking agent|blocking agents|blocking drug|blocking drugs),
    nmba, nmbas]
lidocaine:
  atc: N01BB02
  member_of: local_anaesthetic
  phrases: [lidocaine, lignocaine, xylocaine, lidoderm, versatis]
bupivacaine:
  atc: N01BB01
  member_of: local_anaesthetic
  phrases: [bupivacaine, marcaine, marcain, sensorcaine, exparel]
levobupivacaine:
  atc: N01BB10
  member_of: local_anaesthetic
  phrases: [levobupivacaine, chirocaine]
ropivacaine: {atc: N01BB09, member_of: local_anaesthetic, phrases: [ropivacaine, naropin]}
mepivacaine: {atc: N01BB03, member_of: local_anaesthetic, phrases: [mepivacaine, carbocaine]}
prilocaine: {atc: N01BB04, member_of: local_anaesthetic, phrases: [prilocaine, citanest, emla]}
articaine: {atc: N01BB08, member_of: local_anaesthetic, phrases: [articaine, septocaine]}
procaine: {atc: N01BA02, member_of: local_anaesthetic, phrases: [procaine, novocaine, novocain]}
chloroprocaine: {atc: N01BA04, member_of: local_anaesthetic, phrases: [chloroprocaine]}
tetracaine: {member_of: local_anaesthetic, phrases: [tetracaine, amethocaine]}
benzocaine: {member_of: local_anaesthetic, phrases: [benzocaine, orajel, cetacaine]}
propofol: {atc: N01AX10, member_of: general_anaesthetic, phrases: [propofol, diprivan]}
ketamine: {atc: N01AX03, member_of: general_anaesthetic, phrases: [ketamine, ketalar]}
etomidate:
  atc: N01AX07
  member_of: general_anaesthetic
  phrases: [etomidate, amidate, hypnomidate]
thiopental:
  atc: N01AF03
  member_of: [general_anaesthetic, barbiturate]
  phrases: [thiopental, thiopentone, thiopental sodium, pentothal]
methohexital:
  atc: N01AF01
  member_of: [general_anaesthetic, barbiturate]
  phrases: [methohexital, brevital]
sevoflurane:
  atc: N01AB08
  member_of: [general_anaesthetic, qt_prolonging]
  phrases: [sevoflurane, ultane, sevorane]
desflurane: {atc: N01AB07, member_of: general_anaesthetic, phrases: [desflurane, suprane]}
isoflurane: {atc: N01AB06, member_of: general_anaesthetic, phrases: [isoflurane, forane]}
enflurane: {atc: N01AB04, member_of: general_anaesthetic, phrases: [enflurane]}
halothane: {atc: N01AB01, member_of: general_anaesthetic, phrases: [halothane]}
nitrous_oxide:
  atc: N01AX13
  member_of: general_anaesthetic
  phrases: [nitrous oxide, laughing gas, entonox]
suxamethonium:
  atc: M03AB01
  member_of: neuromuscular_blocker
  phrases: [suxamethonium, succinylcholine, anectine]
rocuronium:
  atc: M03AC09
  member_of: neuromuscular_blocker
  phrases: [rocuronium, zemuron, esmeron]
vecuronium: {atc: M03AC03, member_of: neuromuscular_blocker, phrases: [vecuronium, norcuron]}
pancuronium: {atc: M03AC01, member_of: neuromuscular_blocker, phrases: [pancuronium, pavulon]}
atracurium: {atc: M03AC04, member_of: neuromuscular_blocker, phrases: [atracurium, tracrium]}
cisatracurium: {atc: M03AC11, member_of: neuromuscular_blocker, phrases: [cisatracurium, nimbex]}
mivacurium: {atc: M03AC10, member_of: neuromuscular_blocker, phrases: [mivacurium]}
sugammadex: {atc: V03AB35, phrases: [sugammadex, bridion]}
glycopyrronium:
  member_of: anticholinergic
  phrases: [glycopyrronium, glycopyrrolate, robinul, seebri]
atropine:
  atc: A03BA01
  member_of: anticholinergic
  phrases: [atropine, atropine (sulfate|sulphate)]
contrast_medium:
  atc: V08
  general: yes
  phrases: [contrast medium, contrast (media|agent|dye), iodinated contrast, gadolinium,
    contrast (agents|material|dyes), (intravenous|iv|radiographic|radiological|ct|mri) contrast,
    (iv|x ray) dye, radiocontrast (agent|agents|media|),
    iodinated contrast (medium|media|agent|agents|material),
    gadolinium (based|) contrast (agent|agents|)]
contrast: {ambiguous: yes, member_of: contrast_medium, phrases: [contrast]}
iohexol: {atc: V08AB02, member_of: contrast_medium, phrases: [iohexol, omnipaque]}
iopamidol:
  atc: V08AB04
  member_of: contrast_medium
  phrases: [iopamidol, isovue, niopam, iopamiro]
iopromide: {atc: V08AB05, member_of: contrast_medium, phrases: [iopromide, ultravist]}
ioversol: {atc: V08AB07, member_of: contrast_medium, phrases: [ioversol, optiray]}
iodixanol: {atc: V08AB09, member_of: contrast_medium, phrases: [iodixanol, visipaque]}
iomeprol: {atc: V08AB10, member_of: contrast_medium, phrases: [iomeprol, iomeron]}
iobitridol: {atc: V08AB11, member_of: contrast_medium, phrases: [iobitridol, xenetix]}
amidotrizoate:
  atc: V08AA01
  member_of: contrast_medium
  phrases: [amidotrizoate, diatrizoate, hypaque, urografin]
ethiodized_oil: {atc: V08AD01, member_of: contrast_medium, phrases: [ethiodized oil, lipiodol]}
barium_sulfate: {atc: V08BA, member_of: contrast_medium, phrases: [barium sulfate, barium sulphate]}
gadobutrol: {atc: V08CA09, member_of: contrast_medium, phrases: [gadobutrol, gadavist, gadovist]}
gadoterate:
  atc: V08CA02
  member_of: contrast_medium
  phrases: [gadoterate, gadoteric acid, gadoterate meglumine, dotarem, clariscan]
gadodiamide: {atc: V08CA03, member_of: contrast_medium, phrases: [gadodiamide, omniscan]}
gadopentetate:
  atc: V08CA01
  member_of: contrast_medium
  phrases: [gadopentetate, gadopentetate dimeglumine, magnevist]
gadobenate:
  atc: V08CA08
  member_of: contrast_medium
  phrases: [gadobenate, gadobenate dimeglumine, multihance]
gadoteridol: {atc: V08CA04, member_of: contrast_medium, phrases: [gadoteridol, prohance]}
gadoxetate: {atc: V08CA10, member_of: contrast_medium, phrases: [gadoxetate, eovist, primovist]}
ultrasound_contrast:
  atc: V08DA
  member_of: contrast_medium
  phrases: [ultrasound contrast (agent|), perflutren, definity, lumason, sonovue, optison]
fluorescein: {atc: S01JA01, phrases: [fluorescein, fluorescein sodium]}
indocyanine_green: {atc: V04CX01, phrases: [indocyanine green]}
patent_blue: {phrases: [patent blue, isosulfan blue, lymphazurin]}
methylene_blue: {atc: V03AB17, member_of: serotonergic, phrases: [methylene blue, methylthioninium]}
radioiodine: {atc: V10XA01, phrases: [radioiodine, radioactive iodine, iodine 131]}
hyaluronidase: {atc: B06AA03, phrases: [hyaluronidase]}
