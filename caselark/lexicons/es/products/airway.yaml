bronchodilator:
  phrases: [broncodilatador, broncodilatadores, inhalador, inhaladores]
  endings: [tropio, lukast, moterol, meterol, buterol, clidinio]
antihistamine: {phrases: [antihistamínico, antihistamínicos]}
decongestant: {phrases: [descongestivo, descongestivos, descongestionante, descongestionantes]}
cough_medicine:
  phrases: [antitusivo, antitusivos, antitusígeno, antitusígenos, mucolítico, mucolíticos,
    jarabe para tos, frenadol, couldina, pharmagrip, desenfriol, robitussin, antigripal,
    antigripales, anticatarral]
salbutamol: {phrases: [salbutamol, ventolín, albuterol]}
levosalbutamol: {phrases: [levosalbutamol]}
terbutaline: {phrases: [terbutalina, terbasmin, bricanyl]}
salmeterol: {phrases: [salmeterol, serevent]}
formoterol: {phrases: [formoterol, foradil]}
indacaterol: {phrases: [indacaterol, onbrez, ultibro]}
fenoterol: {phrases: [fenoterol, berotec, berodual]}
orciprenaline: {phrases: [orciprenalina]}
clenbuterol: {phrases: [clenbuterol]}
ipratropium: {phrases: [ipratropio, bromuro de ipratropio, atrovent]}
ipratropium_salbutamol: {phrases: [combivent]}
tiotropium: {phrases: [tiotropio, bromuro de tiotropio, spiriva]}
umeclidinium: {phrases: [umeclidinio, incruse, anoro]}
aclidinium: {phrases: [aclidinio, eklira]}
theophylline: {phrases: [teofilina]}
aminophylline: {phrases: [aminofilina, eufilina]}
fluticasone_salmeterol:
  phrases: [salmeterol (/|) fluticasona, fluticasona (/|) salmeterol, anasma, plusvent, seretide]
budesonide_formoterol: {phrases: [budesonida (/|) formoterol, rilast, symbicort]}
fluticasone_vilanterol: {phrases: [relvar, trelegy]}
beclometasone_formoterol: {phrases: [formodual, trimbow]}
diphenhydramine: {phrases: [difenhidramina, benadryl, soñodor]}
dexchlorpheniramine: {phrases: [dexclorfeniramina, polaramine]}
chlorphenamine: {phrases: [clorfenamina, clorfeniramina, clorotrimeton]}
brompheniramine: {phrases: [bromfeniramina]}
cetirizine: {phrases: [cetirizina, zyrtec, alerlisin, reactine]}
levocetirizine: {phrases: [levocetirizina, xazal]}
loratadine: {phrases: [loratadina, clarityne]}
desloratadine: {phrases: [desloratadina, aerius]}
fexofenadine: {phrases: [fexofenadina, telfast]}
bilastine: {phrases: [bilastina, bilaxten]}
ebastine: {phrases: [ebastina, ebastel]}
rupatadine: {phrases: [rupatadina, rupafin]}
terfenadine: {phrases: [terfenadina]}
astemizole: {phrases: [astemizol]}
promethazine: {phrases: [prometazina, fenergan]}
hydroxyzine: {phrases: [hidroxicina, atarax, hidroxizina]}
cyproheptadine: {phrases: [ciproheptadina, periactin]}
clemastine: {phrases: [clemastina]}
doxylamine: {phrases: [doxilamina, dormidina, cariban]}
ketotifen: {phrases: [ketotifeno, zaditen]}
azelastine: {phrases: [azelastina, dymista]}
olopatadine: {phrases: [olopatadina]}
pseudoephedrine: {phrases: [pseudoefedrina]}
phenylpropanolamine: {phrases: [fenilpropanolamina]}
oxymetazoline: {phrases: [oximetazolina, respibien, afrin]}
xylometazoline: {phrases: [xilometazolina, otrivin]}
naphazoline: {phrases: [nafazolina]}
dextromethorphan: {phrases: [dextrometorfano, romilar]}
guaifenesin: {phrases: [guaifenesina]}
benzonatate: {phrases: [benzonatato]}
pholcodine: {phrases: [folcodina]}
cloperastine: {phrases: [cloperastina, flutox]}
ambroxol: {phrases: [ambroxol, mucosan]}
bromhexine: {phrases: [bromhexina, bisolvon]}
carbocisteine: {phrases: [carbocisteína]}
acetylcysteine: {phrases: [acetilcisteína, n acetilcisteína, flumil, fluimucil]}
montelukast: {phrases: [montelukast, singulair]}
zafirlukast: {phrases: [zafirlukast, accolate]}
roflumilast: {phrases: [roflumilast, daxas]}
cromoglicate: {phrases: [cromoglicato]}
ivacaftor: {phrases: [ivacaftor, kalydeco, kaftrio, orkambi]}
dornase_alfa: {phrases: [dornasa (alfa|), pulmozyme]}
icatibant: {phrases: [icatibant, icatibanto, firazyr]}
c1_inhibitor: {phrases: [berinert, cinryze]}
noscapine: {phrases: [noscapina]}
alimemazine: {phrases: [alimemazina]}
doxapram: {phrases: [doxapram]}
poractant: {phrases: [poractant, curosurf, beractant]}
