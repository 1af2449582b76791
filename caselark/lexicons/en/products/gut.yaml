# Drugs for the stomach, bowel and liver.

acid_suppressant:
  general: yes
  phrases: [acid (suppressant|suppressants|reducer|reducers|blocker|blockers)]
  endings: [prazole, tidine, prazan]
proton_pump_inhibitor:
  atc: A02BC
  general: yes
  member_of: acid_suppressant
  phrases: [proton pump inhibitor, proton pump inhibitors, ppi, ppis]
h2_blocker:
  atc: A02BA
  general: yes
  member_of: acid_suppressant
  phrases: [h2 (receptor|) (blocker|blockers|antagonist|antagonists)]
antacid:
  atc: A02A
  general: yes
  phrases: [antacid, antacids, tums, rolaids, mylanta, maalox, gaviscon]
antiemetic:
  general: yes
  phrases: [antiemetic, antiemetics, anti emetic(s|),
    (antinausea|anti nausea|nausea|anti sickness) (medication|medications|medicine|meds|drug),
    (antinausea|anti nausea|nausea|anti sickness) (drugs|pill|pills|tablet|tablets)]
  endings: [setron, pitant]
laxative:
  atc: A06A
  general: yes
  phrases: [laxative, laxatives, stool softener(s|), bowel (prep|preparation)]
omeprazole:
  atc: A02BC01
  member_of: proton_pump_inhibitor
  phrases: [omeprazole, prilosec, omeprazole magnesium, losec]
esomeprazole:
  atc: A02BC05
  member_of: proton_pump_inhibitor
  phrases: [esomeprazole, esomeprazole magnesium, nexium]
pantoprazole:
  atc: A02BC02
  member_of: proton_pump_inhibitor
  phrases: [pantoprazole, protonix, pantoprazole sodium, pantozol]
lansoprazole:
  atc: A02BC03
  member_of: proton_pump_inhibitor
  phrases: [lansoprazole, prevacid, zoton]
dexlansoprazole:
  atc: A02BC06
  member_of: proton_pump_inhibitor
  phrases: [dexlansoprazole, dexilant]
rabeprazole:
  atc: A02BC04
  member_of: proton_pump_inhibitor
  phrases: [rabeprazole, aciphex, pariet]
vonoprazan: {atc: A02BC08, member_of: acid_suppressant, phrases: [vonoprazan, voquezna]}
cimetidine: {atc: A02BA01, member_of: h2_blocker, phrases: [cimetidine, tagamet]}
ranitidine: {atc: A02BA02, member_of: h2_blocker, phrases: [ranitidine, zantac]}
famotidine: {atc: A02BA03, member_of: h2_blocker, phrases: [famotidine, pepcid]}
nizatidine: {atc: A02BA04, member_of: h2_blocker, phrases: [nizatidine, axid]}
metoclopramide:
  atc: A03FA01
  member_of: antiemetic
  phrases: [metoclopramide, reglan, maxolon, primperan]
domperidone:
  atc: A03FA03
  member_of: [antiemetic, qt_prolonging]
  phrases: [domperidone, motilium]
ondansetron: {atc: A04AA01, member_of: [antiemetic, qt_prolonging], phrases: [ondansetron, zofran]}
granisetron: {atc: A04AA02, member_of: [antiemetic, qt_prolonging], phrases: [granisetron, kytril]}
palonosetron: {atc: A04AA05, member_of: antiemetic, phrases: [palonosetron, aloxi]}
dolasetron: {atc: A04AA04, member_of: [antiemetic, qt_prolonging], phrases: [dolasetron, anzemet]}
aprepitant: {atc: A04AD12, member_of: antiemetic, phrases: [aprepitant, fosaprepitant]}
prochlorperazine:
  atc: N05AB04
  member_of: [antiemetic, phenothiazine]
  phrases: [prochlorperazine, compazine, stemetil, buccastem]
cyclizine: {atc: R06AE03, member_of: [antiemetic, antihistamine], phrases: [cyclizine]}
meclozine:
  atc: R06AE05
  member_of: [antiemetic, antihistamine]
  phrases: [meclozine, meclizine, antivert]
dimenhydrinate:
  atc: R06AA11
  member_of: [antiemetic, antihistamine]
  phrases: [dimenhydrinate, gravol, dramamine]
scopolamine:
  atc: A04AD01
  member_of: [antiemetic, anticholinergic]
  phrases: [scopolamine, hyoscine, transderm scop]
dronabinol: {atc: A04AD10, member_of: antiemetic, phrases: [dronabinol, marinol]}
nabilone: {atc: A04AD11, member_of: antiemetic, phrases: [nabilone, cesamet]}
macrogol:
  atc: A06AD15
  member_of: laxative
  phrases: [macrogol, polyethylene glycol (3350|), miralax, golytely, suprep, laxido, movicol,
    moviprep]
lactulose: {atc: A06AD11, member_of: laxative, phrases: [lactulose, duphalac]}
senna: {atc: A06AB06, member_of: laxative, phrases: [senna, sennosides, senokot]}
bisacodyl: {atc: A06AB02, member_of: laxative, phrases: [bisacodyl, dulcolax]}
docusate: {atc: A06AA02, member_of: laxative, phrases: [docusate, docusate sodium, colace]}
psyllium: {atc: A06AC01, member_of: laxative, phrases: [psyllium, ispaghula, fybogel, metamucil]}
sodium_picosulfate:
  atc: A06AB08
  member_of: laxative
  phrases: [sodium picosulfate, picolax, citrafleet]
sodium_phosphate:
  member_of: laxative
  phrases: [sodium phosphate, fleet enema, phospho soda, osmoprep]
magnesium_hydroxide: {member_of: laxative, phrases: [magnesium hydroxide, milk of magnesia]}
linaclotide: {atc: A06AX04, member_of: laxative, phrases: [linaclotide, linzess, constella]}
lubiprostone: {atc: A06AX03, member_of: laxative, phrases: [lubiprostone, amitiza]}
prucalopride: {atc: A06AX05, member_of: laxative, phrases: [prucalopride, motegrity, resolor]}
naloxegol: {atc: A06AH03, member_of: laxative, phrases: [naloxegol, movantik, moventig]}
methylnaltrexone: {atc: A06AH01, member_of: laxative, phrases: [methylnaltrexone, relistor]}
cisapride: {atc: A03FA02, member_of: qt_prolonging, phrases: [cisapride, propulsid, prepulsid]}
cinitapride: {atc: A03FA08, phrases: [cinitapride]}
clebopride: {atc: A03FA06, phrases: [clebopride]}
levosulpiride: {atc: N05AL07, member_of: qt_prolonging, phrases: [levosulpiride]}
butylscopolamine:
  atc: A03BB01
  member_of: anticholinergic
  phrases: [butylscopolamine, hyoscine butylbromide, buscopan]
dicycloverine:
  atc: A03AA07
  member_of: anticholinergic
  phrases: [dicycloverine, dicyclomine, bentyl]
hyoscyamine: {atc: A03BA03, member_of: anticholinergic, phrases: [hyoscyamine, levsin]}
mebeverine: {atc: A03AA04, phrases: [mebeverine, colofac, duspatalin]}
papaverine: {member_of: qt_prolonging, phrases: [papaverine]}
simeticone: {atc: A03AX13, phrases: [simeticone, simethicone, mylicon, gas x]}
loperamide: {atc: A07DA03, phrases: [loperamide, imodium]}
diphenoxylate: {atc: A07DA01, phrases: [diphenoxylate, lomotil]}
racecadotril: {atc: A07XA04, phrases: [racecadotril]}
bismuth: {phrases: [bismuth, bismuth (subsalicylate|subcitrate), kaopectate, pepto bismol, pylera]}
sucralfate: {atc: A02BX02, phrases: [sucralfate, carafate]}
sulfasalazine:
  atc: A07EC01
  member_of: dmard
  phrases: [sulfasalazine, sulphasalazine, azulfidine, salazosulfapyridine, salazopyrin]
mesalazine:
  atc: A07EC02
  phrases: [mesalazine, mesalamine, 5 aminosalicylic acid, 5 asa, lialda, apriso, octasa, asacol,
    pentasa, salofalk, mezavant]
balsalazide: {atc: A07EC04, phrases: [balsalazide, colazal]}
ursodeoxycholic_acid:
  atc: A05AA02
  phrases: [ursodeoxycholic acid, ursodiol, actigall, udca, ursofalk]
obeticholic_acid: {atc: A05AA04, phrases: [obeticholic acid, ocaliva]}
pancreatin: {atc: A09AA02, phrases: [pancreatin, pancrelipase, creon, zenpep]}
activated_charcoal: {atc: A07BA01, phrases: [activated charcoal, charcoal]}
tegaserod: {atc: A06AX06, phrases: [tegaserod, zelnorm]}
alosetron: {atc: A03AE01, phrases: [alosetron, lotronex]}
teduglutide: {atc: A16AX08, phrases: [teduglutide, gattex, revestive]}
liquid_paraffin: {atc: A06AA01, member_of: laxative, phrases: [liquid paraffin, mineral oil]}
aluminium_hydroxide:
  atc: A02AB01
  member_of: antacid
  phrases: [aluminium hydroxide, aluminum hydroxide]
netupitant: {member_of: antiemetic, phrases: [netupitant, akynzeo]}
trimethobenzamide: {member_of: antiemetic, phrases: [trimethobenzamide, tigan]}
