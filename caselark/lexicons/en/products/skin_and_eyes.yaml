# Drugs for the skin and the eyes.

retinoid: {general: yes, phrases: [retinoid, retinoids]}
eye_drops: {atc: S01, general: yes, phrases: [eye drop(s|), eyedrop, eyedrops]}
isotretinoin:
  atc: D10BA01
  member_of: retinoid
  phrases: [isotretinoin, accutane, roaccutane, claravis, absorica, amnesteem,
    13 cis retinoic acid]
acitretin: {atc: D05BB02, member_of: retinoid, phrases: [acitretin, soriatane, neotigason]}
etretinate: {atc: D05BB01, member_of: retinoid, phrases: [etretinate]}
alitretinoin: {atc: D11AH04, member_of: retinoid, phrases: [alitretinoin, toctino]}
adapalene: {atc: D10AD03, member_of: retinoid, phrases: [adapalene, differin, epiduo]}
tazarotene: {atc: D05AX05, member_of: retinoid, phrases: [tazarotene, tazorac]}
benzoyl_peroxide: {atc: D10AE01, phrases: [benzoyl peroxide]}
calcipotriol: {atc: D05AX02, phrases: [calcipotriol, calcipotriene, dovonex, dovobet, daivobet]}
methoxsalen: {phrases: [methoxsalen, psoralen, psoralens, 8 methoxypsoralen, puva]}
imiquimod: {atc: D06BB10, phrases: [imiquimod, aldara, zyclara]}
podophyllotoxin: {atc: D06BB04, phrases: [podophyllotoxin, podofilox, podophyllin]}
hydroquinone: {atc: D11AX11, phrases: [hydroquinone]}
salicylic_acid: {atc: D01AE12, phrases: [salicylic acid]}
calamine: {phrases: [calamine, caladryl]}
hyaluronic_acid:
  phrases: [hyaluronic acid, (sodium|) hyaluronate, dermal filler(s|), juvederm, restylane,
    synvisc]
latanoprost: {atc: S01EE01, member_of: eye_drops, phrases: [latanoprost, xalatan]}
bimatoprost: {atc: S01EE03, member_of: eye_drops, phrases: [bimatoprost, latisse, lumigan]}
travoprost: {atc: S01EE04, member_of: eye_drops, phrases: [travoprost, travatan]}
brimonidine: {phrases: [brimonidine, alphagan, combigan]}
dorzolamide: {atc: S01EC03, member_of: eye_drops, phrases: [dorzolamide, trusopt, cosopt]}
brinzolamide: {atc: S01EC04, member_of: eye_drops, phrases: [brinzolamide, azopt]}
pilocarpine: {phrases: [pilocarpine, salagen]}
tropicamide: {atc: S01FA06, member_of: eye_drops, phrases: [tropicamide, mydriacyl]}
cyclopentolate: {atc: S01FA04, member_of: eye_drops, phrases: [cyclopentolate, cyclogyl]}
ranibizumab: {atc: S01LA04, member_of: vegf_inhibitor, phrases: [ranibizumab, lucentis]}
aflibercept: {member_of: vegf_inhibitor, phrases: [aflibercept, eylea, zaltrap]}
brolucizumab: {atc: S01LA06, member_of: vegf_inhibitor, phrases: [brolucizumab, beovu]}
faricimab: {atc: S01LA09, member_of: vegf_inhibitor, phrases: [faricimab, vabysmo]}
verteporfin: {atc: S01LA01, phrases: [verteporfin, visudyne]}
carbachol: {phrases: [carbachol]}
apraclonidine: {atc: S01EA03, member_of: eye_drops, phrases: [apraclonidine, iopidine]}
loteprednol: {atc: S01BA14, member_of: corticosteroid, phrases: [loteprednol, lotemax]}
difluprednate: {member_of: corticosteroid, phrases: [difluprednate, durezol]}
fluorometholone: {member_of: corticosteroid, phrases: [fluorometholone]}
crisaborole: {atc: D11AH06, phrases: [crisaborole, eucrisa]}
