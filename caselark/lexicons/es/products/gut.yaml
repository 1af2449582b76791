acid_suppressant:
  phrases: [antiulceroso, antiulcerosos, protector gástrico, protectores gástricos]
  endings: [prazol, tidina]
proton_pump_inhibitor:
  phrases: [inhibidor de bomba de protones, inhibidores de bomba de protones, ibp, ibps]
h2_blocker: {phrases: [anti h2]}
antacid: {phrases: [antiácido, antiácidos, almax, almagato, maalox, gaviscon]}
antiemetic:
  phrases: [antiemético, antieméticos, procinético, procinéticos]
  endings: [setrón, pitant]
laxative: {phrases: [laxante, laxantes]}
omeprazole: {phrases: [omeprazol, losec]}
esomeprazole: {phrases: [esomeprazol, axiago, nexium]}
pantoprazole: {phrases: [pantoprazol, anagastra, pantecta, pantozol]}
lansoprazole: {phrases: [lansoprazol, opiren]}
dexlansoprazole: {phrases: [dexlansoprazol, dexilant]}
rabeprazole: {phrases: [rabeprazol, pariet]}
vonoprazan: {phrases: [vonoprazan]}
cimetidine: {phrases: [cimetidina, tagamet]}
ranitidine: {phrases: [ranitidina, zantac]}
famotidine: {phrases: [famotidina]}
nizatidine: {phrases: [nizatidina]}
metoclopramide: {phrases: [metoclopramida, primperan, plasil, reliverán]}
domperidone: {phrases: [domperidona, motilium]}
ondansetron: {phrases: [ondansetrón, zofran, yatrox]}
granisetron: {phrases: [granisetrón, kytril]}
palonosetron: {phrases: [palonosetrón, aloxi]}
dolasetron: {phrases: [dolasetrón]}
aprepitant: {phrases: [aprepitant, fosaprepitant]}
prochlorperazine: {phrases: [proclorperazina]}
cyclizine: {phrases: [ciclizina]}
meclozine: {phrases: [meclozina, meclizina]}
dimenhydrinate: {phrases: [dimenhidrinato, biodramina, dramamine]}
scopolamine: {phrases: [escopolamina]}
dronabinol: {phrases: [dronabinol]}
nabilone: {phrases: [nabilona]}
macrogol: {phrases: [macrogol, polietilenglicol, casenlax, movicol, moviprep]}
lactulose: {phrases: [lactulosa, duphalac]}
senna: {phrases: [senósidos]}
bisacodyl: {phrases: [bisacodilo, dulcolax]}
docusate: {phrases: [docusato]}
psyllium: {phrases: [plantago ovata, plantaben, metamucil]}
sodium_picosulfate: {phrases: [picosulfato (sódico|), citrafleet]}
sodium_phosphate: {phrases: [fosfato sódico, enema casen, fosfosoda]}
magnesium_hydroxide: {phrases: [hidróxido de magnesio, leche de magnesia]}
linaclotide: {phrases: [linaclotida, constella]}
lubiprostone: {phrases: [lubiprostona]}
prucalopride: {phrases: [prucaloprida, resolor]}
naloxegol: {phrases: [naloxegol, moventig]}
methylnaltrexone: {phrases: [metilnaltrexona, relistor]}
cisapride: {phrases: [cisaprida, prepulsid]}
cinitapride: {phrases: [cinitaprida, cidine]}
clebopride: {phrases: [cleboprida, flatoril]}
levosulpiride: {phrases: [levosulpirida, levogastrol]}
butylscopolamine:
  phrases: [butilscopolamina, buscapina, butilhioscina, butilbromuro de (escopolamina|hioscina)]
dicycloverine: {phrases: [dicicloverina]}
hyoscyamine: {phrases: [hiosciamina]}
mebeverine: {phrases: [mebeverina, duspatalin]}
papaverine: {phrases: [papaverina]}
simeticone: {phrases: [simeticona, aero red]}
loperamide: {phrases: [loperamida, fortasec, imodium]}
diphenoxylate: {phrases: [difenoxilato, lomotil]}
racecadotril: {phrases: [racecadotrilo, tiorfan]}
bismuth: {phrases: [bismuto, pepto bismol, pylera]}
sucralfate: {phrases: [sucralfato, urbal]}
sulfasalazine: {phrases: [sulfasalazina, salazopirina, salazopyrin]}
mesalazine: {phrases: [mesalazina, claversal, 5 asa, asacol, pentasa, salofalk, mezavant]}
balsalazide: {phrases: [balsalazida]}
ursodeoxycholic_acid: {phrases: [ácido ursodesoxicólico, ursochol, ursobilane, ursofalk]}
obeticholic_acid: {phrases: [ácido obeticólico, ocaliva]}
pancreatin: {phrases: [pancreatina, kreon]}
activated_charcoal: {phrases: [carbón (activado|activo)]}
tegaserod: {phrases: [tegaserod]}
alosetron: {phrases: [alosetrón]}
teduglutide: {phrases: [teduglutida, revestive]}
liquid_paraffin: {phrases: [parafina líquida, aceite mineral]}
aluminium_hydroxide: {phrases: [hidróxido de aluminio]}
netupitant: {phrases: [netupitant, akynzeo]}
trimethobenzamide: {phrases: [trimetobenzamida]}
