retinoid: {phrases: [retinoide, retinoides]}
eye_drops: {phrases: [colirio, colirios, gotas oftálmicas]}
isotretinoin: {phrases: [isotretinoína, roacutan, dercutane]}
acitretin: {phrases: [acitretina, neotigason]}
etretinate: {phrases: [etretinato]}
alitretinoin: {phrases: [alitretinoína, toctino]}
adapalene: {phrases: [adapaleno, differin, epiduo]}
tazarotene: {phrases: [tazaroteno]}
benzoyl_peroxide: {phrases: [peróxido de benzoilo]}
calcipotriol: {phrases: [calcipotriol, daivobet]}
methoxsalen: {phrases: [metoxaleno, psoraleno, psoralenos, puva]}
imiquimod: {phrases: [imiquimod, aldara, zyclara]}
podophyllotoxin: {phrases: [podofilotoxina]}
hydroquinone: {phrases: [hidroquinona]}
salicylic_acid: {phrases: [ácido salicílico]}
calamine: {phrases: [calamina]}
hyaluronic_acid: {phrases: [ácido hialurónico, juvederm, restylane, synvisc]}
latanoprost: {phrases: [latanoprost, xalatan]}
bimatoprost: {phrases: [bimatoprost, lumigan]}
travoprost: {phrases: [travoprost, travatan]}
brimonidine: {phrases: [brimonidina, alphagan, combigan]}
dorzolamide: {phrases: [dorzolamida, trusopt, cosopt]}
brinzolamide: {phrases: [brinzolamida, azopt]}
pilocarpine: {phrases: [pilocarpina, salagen]}
tropicamide: {phrases: [tropicamida]}
cyclopentolate: {phrases: [ciclopentolato]}
ranibizumab: {phrases: [ranibizumab, lucentis]}
aflibercept: {phrases: [aflibercept, eylea, zaltrap]}
brolucizumab: {phrases: [brolucizumab, beovu]}
faricimab: {phrases: [faricimab, vabysmo]}
verteporfin: {phrases: [verteporfina, visudyne]}
carbachol: {phrases: [carbacol]}
apraclonidine: {phrases: [apraclonidina, iopidine]}
loteprednol: {phrases: [loteprednol, lotemax]}
difluprednate: {phrases: [difluprednato]}
fluorometholone: {phrases: [fluorometolona]}
crisaborole: {phrases: [crisaborol]}
