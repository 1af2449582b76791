antibody: {phrases: [anticuerpo monoclonal, anticuerpos monoclonales], endings: [mab]}
kinase_inhibitor:
  phrases: [inhibidor(es|) de (tirosina|tirosin|) (cinasa|quinasa|kinasa), itk]
  endings: [tinib, fenib, ciclib, lisib]
cancer_immunotherapy: {phrases: [inmunoterapia]}
checkpoint_inhibitor:
  phrases: [inhibidor(es|) (de|del|de los) (punto|puntos) de control, anti (pd 1|pd l1|ctla 4)]
car_t_cells: {phrases: [car t]}
parp_inhibitor: {phrases: [inhibidor(es|) de parp]}
proteasome_inhibitor: {phrases: [inhibidor(es|) (de|del) proteasoma]}
vegf_inhibitor: {phrases: [anti vegf, antiangiogénico, antiangiogénicos]}
nivolumab: {phrases: [nivolumab, opdivo]}
pembrolizumab: {phrases: [pembrolizumab, keytruda, pembro]}
ipilimumab: {phrases: [ipilimumab, yervoy]}
atezolizumab: {phrases: [atezolizumab, tecentriq]}
durvalumab: {phrases: [durvalumab, imfinzi]}
avelumab: {phrases: [avelumab, bavencio]}
cemiplimab: {phrases: [cemiplimab, libtayo]}
dostarlimab: {phrases: [dostarlimab, jemperli]}
tremelimumab: {phrases: [tremelimumab, imjudo]}
tislelizumab: {phrases: [tislelizumab, tevimbra]}
sintilimab: {phrases: [sintilimab]}
camrelizumab: {phrases: [camrelizumab]}
toripalimab: {phrases: [toripalimab]}
relatlimab: {phrases: [relatlimab, opdualag]}
rituximab: {phrases: [rituximab, mabthera, truxima]}
obinutuzumab: {phrases: [obinutuzumab, gazyvaro]}
trastuzumab: {phrases: [trastuzumab, herceptin]}
pertuzumab: {phrases: [pertuzumab, perjeta, phesgo]}
trastuzumab_emtansine: {phrases: [trastuzumab emtansina, kadcyla, t dm1]}
trastuzumab_deruxtecan: {phrases: [trastuzumab deruxtecán, enhertu, t dxd]}
bevacizumab: {phrases: [bevacizumab, avastin, mvasi]}
ramucirumab: {phrases: [ramucirumab, cyramza]}
cetuximab: {phrases: [cetuximab, erbitux]}
panitumumab: {phrases: [panitumumab, vectibix]}
amivantamab: {phrases: [amivantamab, rybrevant]}
daratumumab: {phrases: [daratumumab, darzalex]}
isatuximab: {phrases: [isatuximab, sarclisa]}
elotuzumab: {phrases: [elotuzumab, empliciti]}
brentuximab: {phrases: [brentuximab, adcetris]}
enfortumab: {phrases: [enfortumab, padcev]}
polatuzumab: {phrases: [polatuzumab, polivy]}
sacituzumab: {phrases: [sacituzumab, trodelvy]}
gemtuzumab: {phrases: [gemtuzumab, mylotarg]}
inotuzumab: {phrases: [inotuzumab, besponsa]}
blinatumomab: {phrases: [blinatumomab, blincyto]}
teclistamab: {phrases: [teclistamab, tecvayli]}
mogamulizumab: {phrases: [mogamulizumab, poteligeo]}
tisagenlecleucel: {phrases: [tisagenlecleucel, kymriah]}
axicabtagene: {phrases: [axicabtagén (ciloleucel|), yescarta]}
imatinib: {phrases: [imatinib, glivec]}
dasatinib: {phrases: [dasatinib, sprycel]}
nilotinib: {phrases: [nilotinib, tasigna]}
bosutinib: {phrases: [bosutinib, bosulif]}
ponatinib: {phrases: [ponatinib, iclusig]}
gefitinib: {phrases: [gefitinib, iressa]}
erlotinib: {phrases: [erlotinib, tarceva]}
afatinib: {phrases: [afatinib, giotrif]}
osimertinib: {phrases: [osimertinib, tagrisso]}
vemurafenib: {phrases: [vemurafenib, zelboraf]}
dabrafenib: {phrases: [dabrafenib, tafinlar]}
encorafenib: {phrases: [encorafenib, braftovi]}
crizotinib: {phrases: [crizotinib, xalkori]}
ceritinib: {phrases: [ceritinib, zykadia]}
alectinib: {phrases: [alectinib, alecensa]}
brigatinib: {phrases: [brigatinib, alunbrig]}
lorlatinib: {phrases: [lorlatinib, lorviqua]}
trametinib: {phrases: [trametinib, mekinist]}
cobimetinib: {phrases: [cobimetinib, cotellic]}
binimetinib: {phrases: [binimetinib, mektovi]}
palbociclib: {phrases: [palbociclib, ibrance]}
ribociclib: {phrases: [ribociclib, kisqali]}
abemaciclib: {phrases: [abemaciclib, verzenios]}
temsirolimus: {phrases: [temsirolimus, torisel]}
lapatinib: {phrases: [lapatinib, tyverb]}
neratinib: {phrases: [neratinib, nerlynx]}
tucatinib: {phrases: [tucatinib, tukysa]}
ruxolitinib: {phrases: [ruxolitinib, jakavi]}
axitinib: {phrases: [axitinib, inlyta]}
ibrutinib: {phrases: [ibrutinib, imbruvica]}
acalabrutinib: {phrases: [acalabrutinib, calquence]}
zanubrutinib: {phrases: [zanubrutinib, brukinsa]}
idelalisib: {phrases: [idelalisib, zydelig]}
alpelisib: {phrases: [alpelisib, piqray]}
sunitinib: {phrases: [sunitinib, sutent]}
sorafenib: {phrases: [sorafenib, nexavar]}
pazopanib: {phrases: [pazopanib, votrient]}
vandetanib: {phrases: [vandetanib, caprelsa]}
regorafenib: {phrases: [regorafenib, stivarga]}
cabozantinib: {phrases: [cabozantinib, cabometyx, cometriq]}
lenvatinib: {phrases: [lenvatinib, lenvima]}
nintedanib: {phrases: [nintedanib, ofev, vargatef]}
midostaurin: {phrases: [midostaurina, rydapt]}
gilteritinib: {phrases: [gilteritinib, xospata]}
olaparib: {phrases: [olaparib, lynparza]}
niraparib: {phrases: [niraparib, zejula]}
rucaparib: {phrases: [rucaparib, rubraca]}
bortezomib: {phrases: [bortezomib, velcade]}
carfilzomib: {phrases: [carfilzomib, kyprolis]}
ixazomib: {phrases: [ixazomib, ninlaro]}
venetoclax: {phrases: [venetoclax, venclyxto]}
vismodegib: {phrases: [vismodegib, erivedge]}
sotorasib: {phrases: [sotorasib]}
vorinostat: {phrases: [vorinostat]}
anagrelide: {phrases: [anagrelida, xagrid]}
tretinoin: {phrases: [tretinoína, ácido (transretinoico|retinoico), atra, vesanoid]}
bexarotene: {phrases: [bexaroteno, targretin]}
thalidomide: {phrases: [talidomida]}
lenalidomide: {phrases: [lenalidomida, revlimid]}
pomalidomide: {phrases: [pomalidomida, imnovid]}
aldesleukin: {phrases: [aldesleukina, aldesleucina, proleukin, (interleucina|interleukina|interleuquina) 2]}
