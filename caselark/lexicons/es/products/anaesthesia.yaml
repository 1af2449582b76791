anaesthetic: {phrases: [anestésico, anestésicos]}
local_anaesthetic: {phrases: [anestésico local, anestésicos locales, anestesia local]}
general_anaesthetic:
  phrases: [anestesia general, anestésicos (generales|inhalatorios|halogenados)]
neuromuscular_blocker:
  phrases: [(bloqueante|bloqueador|relajante) neuromuscular,
    (bloqueantes|bloqueadores|relajantes) neuromusculares]
lidocaine: {phrases: [lidocaína, xilocaína, versatis]}
bupivacaine: {phrases: [bupivacaína]}
levobupivacaine: {phrases: [levobupivacaína, chirocaine]}
ropivacaine: {phrases: [ropivacaína, naropin]}
mepivacaine: {phrases: [mepivacaína, scandinibsa]}
prilocaine: {phrases: [prilocaína, emla]}
articaine: {phrases: [articaína, ultracain]}
procaine: {phrases: [procaína, novocaína]}
chloroprocaine: {phrases: [cloroprocaína]}
tetracaine: {phrases: [tetracaína]}
benzocaine: {phrases: [benzocaína]}
propofol: {phrases: [propofol, diprivan]}
ketamine: {phrases: [ketamina, ketolar]}
etomidate: {phrases: [etomidato, hypnomidate]}
thiopental: {phrases: [tiopental, pentotal, pentothal]}
methohexital: {phrases: [metohexital]}
sevoflurane: {phrases: [sevoflurano, sevorane]}
desflurane: {phrases: [desflurano, suprane]}
isoflurane: {phrases: [isoflurano, forane]}
enflurane: {phrases: [enflurano]}
halothane: {phrases: [halotano]}
nitrous_oxide: {phrases: [óxido nitroso, protóxido de nitrógeno]}
suxamethonium: {phrases: [suxametonio, succinilcolina, anectine]}
rocuronium: {phrases: [rocuronio, esmeron]}
vecuronium: {phrases: [vecuronio, norcuron]}
pancuronium: {phrases: [pancuronio, pavulon]}
atracurium: {phrases: [atracurio, tracrium]}
cisatracurium: {phrases: [cisatracurio, nimbex]}
mivacurium: {phrases: [mivacurio]}
sugammadex: {phrases: [sugammadex, bridion]}
glycopyrronium: {phrases: [glicopirronio, glicopirrolato, seebri]}
atropine: {phrases: [atropina]}
contrast_medium:
  phrases: [contraste yodado, medio de contraste, gadolinio, medios de contraste,
    contrastes yodados, contraste (iodado|intravenoso|endovenoso|iv|radiológico)]
contrast: {phrases: [contraste]}
iohexol: {phrases: [iohexol, omnipaque]}
iopamidol: {phrases: [iopamidol, iopamiro]}
iopromide: {phrases: [iopromida, ultravist]}
ioversol: {phrases: [ioversol, optiray]}
iodixanol: {phrases: [iodixanol, visipaque]}
iomeprol: {phrases: [iomeprol, iomeron]}
iobitridol: {phrases: [iobitridol, xenetix]}
amidotrizoate: {phrases: [amidotrizoato]}
ethiodized_oil: {phrases: [aceite etiodado, lipiodol]}
barium_sulfate: {phrases: [sulfato de bario]}
gadobutrol: {phrases: [gadobutrol, gadovist]}
gadoterate: {phrases: [gadoterato, ácido gadotérico, dotarem, clariscan]}
gadodiamide: {phrases: [gadodiamida, omniscan]}
gadopentetate: {phrases: [gadopentetato, magnevist]}
gadobenate: {phrases: [gadobenato, multihance]}
gadoteridol: {phrases: [gadoteridol, prohance]}
gadoxetate: {phrases: [gadoxetato, primovist]}
ultrasound_contrast: {phrases: [contraste ecográfico, sonovue, optison]}
fluorescein: {phrases: [fluoresceína]}
indocyanine_green: {phrases: [verde de indocianina]}
patent_blue: {phrases: [azul patente]}
methylene_blue: {phrases: [azul de metileno]}
radioiodine: {phrases: [radioyodo, yodo (radiactivo|radioactivo|131)]}
hyaluronidase: {phrases: [hialuronidasa]}
