# Targeted and immune treatments of cancer.

antibody: {general: yes, phrases: [monoclonal antibody, monoclonal antibodies], endings: [mab]}
kinase_inhibitor:
  general: yes
  member_of: anticancer
  phrases: [(tyrosine|) kinase inhibitor(s|), multikinase inhibitor(s|), tki, tkis,
    (egfr|braf|mek|alk|btk) inhibitor(s|), egfr tki(s|), cdk 4/6 inhibitor(s|)]
  endings: [tinib, fenib, ciclib, lisib]
cancer_immunotherapy: {general: yes, member_of: anticancer, phrases: [immunotherapy]}
checkpoint_inhibitor:
  general: yes
  member_of: cancer_immunotherapy
  phrases: [(immune|) (checkpoint|check point) (inhibitor|inhibitors|blockade|inhibition), ici,
    icis, (pd 1|pd l1|ctla 4) (inhibitor|inhibitors|blockade),
    anti (pd 1|pd l1|ctla 4) (antibody|antibodies|therapy|)]
car_t_cells:
  general: yes
  member_of: cancer_immunotherapy
  phrases: [car t (cell|cells|cell therapy|therapy|)]
parp_inhibitor: {atc: L01XK, general: yes, member_of: anticancer, phrases: [parp inhibitor(s|)]}
proteasome_inhibitor:
  atc: L01XG
  general: yes
  member_of: anticancer
  phrases: [proteasome inhibitor(s|)]
vegf_inhibitor:
  general: yes
  phrases: [anti vegf, vegf inhibitor(s|), antiangiogenic, antiangiogenics]
nivolumab: {atc: L01FF01, member_of: [checkpoint_inhibitor, antibody], phrases: [nivolumab, opdivo]}
pembrolizumab:
  atc: L01FF02
  member_of: [checkpoint_inhibitor, antibody]
  phrases: [pembrolizumab, keytruda, pembro]
ipilimumab:
  atc: L01FX04
  member_of: [checkpoint_inhibitor, antibody]
  phrases: [ipilimumab, yervoy]
atezolizumab:
  atc: L01FF05
  member_of: [checkpoint_inhibitor, antibody]
  phrases: [atezolizumab, tecentriq]
durvalumab:
  atc: L01FF03
  member_of: [checkpoint_inhibitor, antibody]
  phrases: [durvalumab, imfinzi]
avelumab: {atc: L01FF04, member_of: [checkpoint_inhibitor, antibody], phrases: [avelumab, bavencio]}
cemiplimab:
  atc: L01FF06
  member_of: [checkpoint_inhibitor, antibody]
  phrases: [cemiplimab, libtayo]
dostarlimab:
  atc: L01FF07
  member_of: [checkpoint_inhibitor, antibody]
  phrases: [dostarlimab, jemperli]
tremelimumab:
  atc: L01FX20
  member_of: [checkpoint_inhibitor, antibody]
  phrases: [tremelimumab, imjudo]
tislelizumab:
  atc: L01FF09
  member_of: [checkpoint_inhibitor, antibody]
  phrases: [tislelizumab, tevimbra]
sintilimab: {member_of: [checkpoint_inhibitor, antibody], phrases: [sintilimab]}
camrelizumab: {member_of: [checkpoint_inhibitor, antibody], phrases: [camrelizumab]}
toripalimab: {member_of: [checkpoint_inhibitor, antibody], phrases: [toripalimab]}
relatlimab: {member_of: [checkpoint_inhibitor, antibody], phrases: [relatlimab, opdualag]}
rituximab:
  atc: L01FA01
  member_of: [anticancer, antibody]
  phrases: [rituximab, rituxan, mabthera, truxima]
obinutuzumab:
  atc: L01FA03
  member_of: [anticancer, antibody]
  phrases: [obinutuzumab, gazyva, gazyvaro]
trastuzumab: {atc: L01FD01, member_of: [anticancer, antibody], phrases: [trastuzumab, herceptin]}
pertuzumab:
  atc: L01FD02
  member_of: [anticancer, antibody]
  phrases: [pertuzumab, perjeta, phesgo]
trastuzumab_emtansine:
  atc: L01FD03
  member_of: [anticancer, antibody]
  phrases: [trastuzumab emtansine, ado trastuzumab (emtansine|), kadcyla, t dm1]
trastuzumab_deruxtecan:
  atc: L01FD04
  member_of: [anticancer, antibody]
  phrases: [trastuzumab deruxtecan, enhertu, t dxd]
bevacizumab:
  atc: L01FG01
  member_of: [anticancer, antibody, vegf_inhibitor]
  phrases: [bevacizumab, avastin, mvasi]
ramucirumab:
  atc: L01FG02
  member_of: [anticancer, antibody, vegf_inhibitor]
  phrases: [ramucirumab, cyramza]
cetuximab: {atc: L01FE01, member_of: [anticancer, antibody], phrases: [cetuximab, erbitux]}
panitumumab: {atc: L01FE02, member_of: [anticancer, antibody], phrases: [panitumumab, vectibix]}
amivantamab: {atc: L01FX18, member_of: [anticancer, antibody], phrases: [amivantamab, rybrevant]}
daratumumab: {atc: L01FC01, member_of: [anticancer, antibody], phrases: [daratumumab, darzalex]}
isatuximab: {atc: L01FC02, member_of: [anticancer, antibody], phrases: [isatuximab, sarclisa]}
elotuzumab: {atc: L01FX08, member_of: [anticancer, antibody], phrases: [elotuzumab, empliciti]}
brentuximab:
  atc: L01FX05
  member_of: [anticancer, antibody]
  phrases: [brentuximab, brentuximab vedotin, adcetris]
enfortumab:
  atc: L01FX13
  member_of: [anticancer, antibody]
  phrases: [enfortumab, enfortumab vedotin, padcev]
polatuzumab:
  atc: L01FX14
  member_of: [anticancer, antibody]
  phrases: [polatuzumab, polatuzumab vedotin, polivy]
sacituzumab:
  atc: L01FX17
  member_of: [anticancer, antibody]
  phrases: [sacituzumab, sacituzumab govitecan, trodelvy]
gemtuzumab:
  atc: L01FX02
  member_of: [anticancer, antibody]
  phrases: [gemtuzumab, gemtuzumab ozogamicin, mylotarg]
inotuzumab:
  atc: L01FB01
  member_of: [anticancer, antibody]
  phrases: [inotuzumab, inotuzumab ozogamicin, besponsa]
blinatumomab: {atc: L01FX07, member_of: [anticancer, antibody], phrases: [blinatumomab, blincyto]}
teclistamab: {atc: L01FX24, member_of: [anticancer, antibody], phrases: [teclistamab, tecvayli]}
mogamulizumab:
  atc: L01FX09
  member_of: [anticancer, antibody]
  phrases: [mogamulizumab, poteligeo]
tisagenlecleucel: {atc: L01XL04, member_of: car_t_cells, phrases: [tisagenlecleucel, kymriah]}
axicabtagene:
  atc: L01XL03
  member_of: car_t_cells
  phrases: [axicabtagene, axicabtagene ciloleucel, axi cel, yescarta]
imatinib:
  atc: L01EA01
  member_of: kinase_inhibitor
  phrases: [imatinib, gleevec, imatinib (mesylate|mesilate), glivec]
dasatinib: {atc: L01EA02, member_of: kinase_inhibitor, phrases: [dasatinib, sprycel]}
nilotinib:
  atc: L01EA03
  member_of: [kinase_inhibitor, qt_prolonging]
  phrases: [nilotinib, tasigna]
bosutinib: {atc: L01EA04, member_of: kinase_inhibitor, phrases: [bosutinib, bosulif]}
ponatinib: {atc: L01EA05, member_of: kinase_inhibitor, phrases: [ponatinib, iclusig]}
gefitinib: {atc: L01EB01, member_of: kinase_inhibitor, phrases: [gefitinib, iressa]}
erlotinib: {atc: L01EB02, member_of: kinase_inhibitor, phrases: [erlotinib, tarceva]}
afatinib: {atc: L01EB03, member_of: kinase_inhibitor, phrases: [afatinib, gilotrif, giotrif]}
osimertinib:
  atc: L01EB04
  member_of: [kinase_inhibitor, qt_prolonging]
  phrases: [osimertinib, tagrisso]
vemurafenib:
  atc: L01EC01
  member_of: [kinase_inhibitor, qt_prolonging]
  phrases: [vemurafenib, zelboraf]
dabrafenib: {atc: L01EC02, member_of: kinase_inhibitor, phrases: [dabrafenib, tafinlar]}
encorafenib: {atc: L01EC03, member_of: kinase_inhibitor, phrases: [encorafenib, braftovi]}
crizotinib:
  atc: L01ED01
  member_of: [kinase_inhibitor, qt_prolonging]
  phrases: [crizotinib, xalkori]
ceritinib: {atc: L01ED02, member_of: kinase_inhibitor, phrases: [ceritinib, zykadia]}
alectinib: {atc: L01ED03, member_of: kinase_inhibitor, phrases: [alectinib, alecensa]}
brigatinib: {atc: L01ED04, member_of: kinase_inhibitor, phrases: [brigatinib, alunbrig]}
lorlatinib: {atc: L01ED05, member_of: kinase_inhibitor, phrases: [lorlatinib, lorbrena, lorviqua]}
trametinib: {atc: L01EE01, member_of: kinase_inhibitor, phrases: [trametinib, mekinist]}
cobimetinib: {atc: L01EE02, member_of: kinase_inhibitor, phrases: [cobimetinib, cotellic]}
binimetinib: {atc: L01EE03, member_of: kinase_inhibitor, phrases: [binimetinib, mektovi]}
palbociclib: {atc: L01EF01, member_of: kinase_inhibitor, phrases: [palbociclib, ibrance]}
ribociclib:
  atc: L01EF02
  member_of: [kinase_inhibitor, qt_prolonging]
  phrases: [ribociclib, kisqali]
abemaciclib:
  atc: L01EF03
  member_of: kinase_inhibitor
  phrases: [abemaciclib, verzenio, verzenios]
temsirolimus: {atc: L01EG01, member_of: kinase_inhibitor, phrases: [temsirolimus, torisel]}
lapatinib: {atc: L01EH01, member_of: kinase_inhibitor, phrases: [lapatinib, tykerb, tyverb]}
neratinib: {atc: L01EH02, member_of: kinase_inhibitor, phrases: [neratinib, nerlynx]}
tucatinib: {atc: L01EH03, member_of: kinase_inhibitor, phrases: [tucatinib, tukysa]}
ruxolitinib:
  atc: L01EJ01
  member_of: [kinase_inhibitor, jak_inhibitor]
  phrases: [ruxolitinib, jakafi, opzelura, jakavi]
axitinib: {atc: L01EK01, member_of: kinase_inhibitor, phrases: [axitinib, inlyta]}
ibrutinib: {atc: L01EL01, member_of: kinase_inhibitor, phrases: [ibrutinib, imbruvica]}
acalabrutinib: {atc: L01EL02, member_of: kinase_inhibitor, phrases: [acalabrutinib, calquence]}
zanubrutinib: {atc: L01EL03, member_of: kinase_inhibitor, phrases: [zanubrutinib, brukinsa]}
idelalisib: {atc: L01EM01, member_of: kinase_inhibitor, phrases: [idelalisib, zydelig]}
alpelisib: {atc: L01EM03, member_of: kinase_inhibitor, phrases: [alpelisib, piqray]}
sunitinib: {atc: L01EX01, member_of: kinase_inhibitor, phrases: [sunitinib, sutent]}
sorafenib: {atc: L01EX02, member_of: kinase_inhibitor, phrases: [sorafenib, nexavar]}
pazopanib: {atc: L01EX03, member_of: kinase_inhibitor, phrases: [pazopanib, votrient]}
vandetanib:
  atc: L01EX04
  member_of: [kinase_inhibitor, qt_prolonging]
  phrases: [vandetanib, caprelsa]
regorafenib: {atc: L01EX05, member_of: kinase_inhibitor, phrases: [regorafenib, stivarga]}
cabozantinib:
  atc: L01EX07
  member_of: kinase_inhibitor
  phrases: [cabozantinib, cabometyx, cometriq]
lenvatinib: {atc: L01EX08, member_of: kinase_inhibitor, phrases: [lenvatinib, lenvima]}
nintedanib: {atc: L01EX09, member_of: kinase_inhibitor, phrases: [nintedanib, ofev, vargatef]}
midostaurin: {atc: L01EX10, member_of: kinase_inhibitor, phrases: [midostaurin, rydapt]}
gilteritinib: {atc: L01EX13, member_of: kinase_inhibitor, phrases: [gilteritinib, xospata]}
olaparib: {atc: L01XK01, member_of: parp_inhibitor, phrases: [olaparib, lynparza]}
niraparib: {atc: L01XK02, member_of: parp_inhibitor, phrases: [niraparib, zejula]}
rucaparib: {atc: L01XK03, member_of: parp_inhibitor, phrases: [rucaparib, rubraca]}
bortezomib: {atc: L01XG01, member_of: proteasome_inhibitor, phrases: [bortezomib, velcade]}
carfilzomib: {atc: L01XG02, member_of: proteasome_inhibitor, phrases: [carfilzomib, kyprolis]}
ixazomib: {atc: L01XG03, member_of: proteasome_inhibitor, phrases: [ixazomib, ninlaro]}
venetoclax: {atc: L01XX52, member_of: anticancer, phrases: [venetoclax, venclexta, venclyxto]}
vismodegib: {atc: L01XJ01, member_of: anticancer, phrases: [vismodegib, erivedge]}
sotorasib: {atc: L01XX73, member_of: anticancer, phrases: [sotorasib, lumakras]}
vorinostat: {atc: L01XH01, member_of: anticancer, phrases: [vorinostat, zolinza]}
anagrelide:
  atc: L01XX35
  member_of: [anticancer, qt_prolonging]
  phrases: [anagrelide, agrylin, xagrid]
tretinoin:
  atc: L01XF01
  member_of: [anticancer, retinoid]
  phrases: [tretinoin, all trans retinoic acid, retinoic acid, atra, vesanoid]
bexarotene: {atc: L01XF03, member_of: [anticancer, retinoid], phrases: [bexarotene, targretin]}
thalidomide: {atc: L04AX02, member_of: anticancer, phrases: [thalidomide, thalomid]}
lenalidomide: {atc: L04AX04, member_of: anticancer, phrases: [lenalidomide, revlimid]}
pomalidomide: {atc: L04AX06, member_of: anticancer, phrases: [pomalidomide, pomalyst, imnovid]}
aldesleukin:
  atc: L03AC01
  member_of: anticancer
  phrases: [aldesleukin, (recombinant|high dose) interleukin 2, interleukin 2 (therapy|treatment),
    proleukin]
