# Drugs for asthma, allergy, coughs and colds.

bronchodilator:
  general: yes
  phrases: [bronchodilator, bronchodilators, inhaler, inhalers, beta (2|) agonist(s|)]
  endings: [terol, tropium, lukast, phylline, clidinium]
antihistamine:
  atc: R06
  general: yes
  phrases: [antihistamine, antihistamines, anti histamine(s|),
    h1 (blocker|blockers|antagonist|antagonists),
    allergy (pill|pills|medicine|medication|tablet|tablets)]
decongestant: {general: yes, phrases: [decongestant, decongestants]}
cough_medicine:
  atc: R05
  general: yes
  phrases: [cough (syrup|medicine|mixture|suppressant|suppressants),
    (cold|cold and flu|cough and cold) (medicine|medication|remedy|remedies), antitussive,
    antitussives, expectorant, expectorants, nyquil, dayquil, theraflu, lemsip, dimetapp,
    triaminic, pediacare, coricidin, robitussin]
salbutamol:
  atc: R03AC02
  member_of: bronchodilator
  phrases: [salbutamol, albuterol, ventolin, proair, proventil, salamol, albuterol sulfate]
levosalbutamol: {member_of: bronchodilator, phrases: [levosalbutamol, levalbuterol, xopenex]}
terbutaline: {atc: R03AC03, member_of: bronchodilator, phrases: [terbutaline, brethine, bricanyl]}
salmeterol: {atc: R03AC12, member_of: bronchodilator, phrases: [salmeterol, serevent]}
formoterol: {atc: R03AC13, member_of: bronchodilator, phrases: [formoterol, foradil]}
indacaterol: {atc: R03AC18, member_of: bronchodilator, phrases: [indacaterol, onbrez, ultibro]}
fenoterol: {atc: R03AC04, member_of: bronchodilator, phrases: [fenoterol, berotec, berodual]}
orciprenaline: {member_of: bronchodilator, phrases: [orciprenaline, metaproterenol, alupent]}
clenbuterol: {member_of: bronchodilator, phrases: [clenbuterol]}
ipratropium:
  atc: R03BB01
  member_of: bronchodilator
  phrases: [ipratropium, ipratropium bromide, atrovent]
ipratropium_salbutamol:
  atc: R03AL02
  member_of: bronchodilator
  phrases: [duoneb, ipratropium (/|) albuterol, combivent]
tiotropium: {atc: R03BB04, member_of: bronchodilator, phrases: [tiotropium, spiriva]}
umeclidinium: {atc: R03BB07, member_of: bronchodilator, phrases: [umeclidinium, incruse, anoro]}
aclidinium: {atc: R03BB05, member_of: bronchodilator, phrases: [aclidinium, tudorza, eklira]}
theophylline: {atc: R03DA04, member_of: bronchodilator, phrases: [theophylline, theo dur, uniphyl]}
aminophylline: {atc: R03DA05, member_of: bronchodilator, phrases: [aminophylline]}
fluticasone_salmeterol:
  atc: R03AK06
  member_of: [bronchodilator, corticosteroid]
  phrases: [advair, wixela, fluticasone (/|) salmeterol, salmeterol (/|) fluticasone, seretide]
budesonide_formoterol:
  atc: R03AK07
  member_of: [bronchodilator, corticosteroid]
  phrases: [budesonide (/|) formoterol, symbicort]
fluticasone_vilanterol:
  member_of: [bronchodilator, corticosteroid]
  phrases: [vilanterol, breo (ellipta|), relvar, trelegy]
beclometasone_formoterol: {member_of: [bronchodilator, corticosteroid], phrases: [fostair, trimbow]}
diphenhydramine:
  atc: R06AA02
  member_of: antihistamine
  phrases: [diphenhydramine, benadryl, benedryl, benadril, benadyl, nytol, zzzquil]
dexchlorpheniramine:
  atc: R06AB02
  member_of: antihistamine
  phrases: [dexchlorpheniramine, polaramine]
chlorphenamine:
  atc: R06AB04
  member_of: antihistamine
  phrases: [chlorphenamine, chlorpheniramine, chlor trimeton, chlortrimeton, piriton]
brompheniramine: {atc: R06AB01, member_of: antihistamine, phrases: [brompheniramine]}
cetirizine:
  atc: R06AE07
  member_of: antihistamine
  phrases: [cetirizine, zyrtec, piriteze, reactine]
levocetirizine: {atc: R06AE09, member_of: antihistamine, phrases: [levocetirizine, xyzal]}
loratadine:
  atc: R06AX13
  member_of: antihistamine
  phrases: [loratadine, claritin, claritine, clarityn, loratidine]
desloratadine:
  atc: R06AX27
  member_of: antihistamine
  phrases: [desloratadine, clarinex, neoclarityn, aerius]
fexofenadine: {atc: R06AX26, member_of: antihistamine, phrases: [fexofenadine, allegra, telfast]}
bilastine: {atc: R06AX29, member_of: antihistamine, phrases: [bilastine]}
ebastine: {atc: R06AX22, member_of: antihistamine, phrases: [ebastine]}
rupatadine: {atc: R06AX28, member_of: antihistamine, phrases: [rupatadine]}
terfenadine:
  atc: R06AX12
  member_of: [antihistamine, qt_prolonging]
  phrases: [terfenadine, seldane]
astemizole:
  atc: R06AX11
  member_of: [antihistamine, qt_prolonging]
  phrases: [astemizole, hismanal]
promethazine:
  atc: R06AD02
  member_of: [antihistamine, phenothiazine, antiemetic]
  phrases: [promethazine, phenergan]
hydroxyzine:
  atc: N05BB01
  member_of: [antihistamine, qt_prolonging]
  phrases: [hydroxyzine, atarax, vistaril]
cyproheptadine: {atc: R06AX02, member_of: antihistamine, phrases: [cyproheptadine, periactin]}
clemastine: {atc: R06AA04, member_of: antihistamine, phrases: [clemastine, tavist, tavegil]}
doxylamine: {atc: R06AA09, member_of: antihistamine, phrases: [doxylamine, unisom, diclegis]}
ketotifen: {member_of: antihistamine, phrases: [ketotifen, zaditor, zaditen]}
azelastine: {member_of: antihistamine, phrases: [azelastine, astelin, dymista]}
olopatadine: {member_of: antihistamine, phrases: [olopatadine, patanol, pataday]}
pseudoephedrine: {atc: R01BA02, member_of: decongestant, phrases: [pseudoephedrine, sudafed]}
phenylpropanolamine: {atc: R01BA01, member_of: decongestant, phrases: [phenylpropanolamine]}
oxymetazoline: {atc: R01AA05, member_of: decongestant, phrases: [oxymetazoline, afrin]}
xylometazoline:
  atc: R01AA07
  member_of: decongestant
  phrases: [xylometazoline, otrivine, otrivin]
naphazoline: {member_of: decongestant, phrases: [naphazoline]}
dextromethorphan:
  atc: R05DA09
  member_of: [cough_medicine, serotonergic]
  phrases: [dextromethorphan, delsym, dxm]
guaifenesin: {atc: R05CA03, member_of: cough_medicine, phrases: [guaifenesin, mucinex]}
benzonatate: {atc: R05DB01, member_of: cough_medicine, phrases: [benzonatate, tessalon (perles|)]}
pholcodine: {atc: R05DA08, member_of: cough_medicine, phrases: [pholcodine]}
cloperastine: {atc: R05DB21, member_of: cough_medicine, phrases: [cloperastine]}
ambroxol: {atc: R05CB06, member_of: cough_medicine, phrases: [ambroxol]}
bromhexine: {atc: R05CB02, member_of: cough_medicine, phrases: [bromhexine, bisolvon]}
carbocisteine:
  atc: R05CB03
  member_of: cough_medicine
  phrases: [carbocisteine, carbocysteine, mucodyne]
acetylcysteine:
  atc: V03AB23
  phrases: [acetylcysteine, n acetylcysteine, n acetyl cysteine, mucomyst, acetadote, parvolex,
    fluimucil]
montelukast: {atc: R03DC03, phrases: [montelukast, montelukast sodium, singulair]}
zafirlukast: {atc: R03DC01, phrases: [zafirlukast, accolate]}
roflumilast: {atc: R03DX07, phrases: [roflumilast, daliresp, daxas]}
cromoglicate: {phrases: [cromoglicate, cromolyn, (sodium|) cromoglycate, intal]}
ivacaftor:
  phrases: [ivacaftor, trikafta, elexacaftor (/|) tezacaftor (/|) ivacaftor, kalydeco, kaftrio,
    orkambi]
dornase_alfa: {atc: R05CB13, phrases: [dornase alfa, pulmozyme]}
icatibant: {atc: B06AC02, phrases: [icatibant, firazyr]}
c1_inhibitor: {atc: B06AC01, phrases: [c1 (esterase|) inhibitor concentrate, berinert, cinryze]}
noscapine: {atc: R05DA07, member_of: cough_medicine, phrases: [noscapine]}
alimemazine: {atc: R06AD01, member_of: antihistamine, phrases: [alimemazine, trimeprazine]}
doxapram: {atc: R07AB01, phrases: [doxapram]}
poractant: {atc: R07AA02, phrases: [poractant, curosurf, beractant]}
