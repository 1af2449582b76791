chemotherapy:
  atc: L01
  phrases: [chemotherapy]
cyclophosphamide:
  atc: L01AA01
  phrases: [cyclophosphamide]
ifosfamide:
  atc: L01AA06
  phrases: [ifosfamide]
busulfan:
  atc: L01AB01
  phrases: [busulfan]
temozolomide:
  atc: L01AX03
  phrases: [temozolomide]
methotrexate:
  atc: L01BA01
  phrases: [methotrexate]
  exact: [mtx]
mercaptopurine:
  atc: L01BB02
  phrases: [mercaptopurine]
fludarabine:
  atc: L01BB05
  phrases: [fludarabine]
cytarabine:
  atc: L01BC01
  phrases: [cytarabine, ara c, cytosine arabinoside]
fluorouracil:
  atc: L01BC02
  phrases: [fluorouracil, 5 (fluorouracil|fu)]
gemcitabine:
  atc: L01BC05
  phrases: [gemcitabine]
capecitabine:
  atc: L01BC06
  phrases: [capecitabine]
vincristine:
  atc: L01CA02
  phrases: [vincristine]
etoposide:
  atc: L01CB01
  phrases: [etoposide]
paclitaxel:
  atc: L01CD01
  phrases: [paclitaxel, taxol]
docetaxel:
  atc: L01CD02
  phrases: [docetaxel]
irinotecan:
  atc: L01CE02
  phrases: [irinotecan]
doxorubicin:
  atc: L01DB01
  phrases: [doxorubicin, adriamycin]
bleomycin:
  atc: L01DC01
  phrases: [bleomycin]
mitomycin:
  atc: L01DC03
  phrases: [mitomycin]
cisplatin:
  atc: L01XA01
  phrases: [cisplatin]
carboplatin:
  atc: L01XA02
  phrases: [carboplatin]
oxaliplatin:
  atc: L01XA03
  phrases: [oxaliplatin]
asparaginase:
  atc: L01XX02
  phrases: [asparaginase]
hydroxycarbamide:
  atc: L01XX05
  phrases: [hydroxycarbamide, hydroxyurea]
tretinoin:
  atc: L01XF01
  phrases: [tretinoin, all trans retinoic acid]
bortezomib:
  atc: L01XG01
  phrases: [bortezomib]
imatinib:
  atc: L01EA01
  phrases: [imatinib]
rituximab:
  atc: L01FA01
  phrases: [rituximab]
trastuzumab:
  atc: L01FD01
  phrases: [trastuzumab, herceptin]
nivolumab:
  atc: L01FF01
  phrases: [nivolumab]
pembrolizumab:
  atc: L01FF02
  phrases: [pembrolizumab, keytruda]
bevacizumab:
  atc: L01FG01
  phrases: [bevacizumab]
tamoxifen:
  atc: L02BA01
  phrases: [tamoxifen]
flutamide:
  atc: L02BB01
  phrases: [flutamide]
interferon:
  atc: L03AB
  phrases: [interferon, peginterferon]
  exact: [ifn]
filgrastim:
  atc: L03AA02
  phrases: [filgrastim, g csf]
azathioprine:
  atc: L04AX01
  phrases: [azathioprine]
ciclosporin:
  atc: L04AD01
  phrases: [ciclosporin, cyclosporine, cyclosporin a]
tacrolimus:
  atc: L04AD02
  phrases: [tacrolimus]
sirolimus:
  atc: L04AH01
  phrases: [sirolimus, rapamycin]
mycophenolate:
  atc: L04AA06
  phrases: [mycophenolate]
leflunomide:
  atc: L04AK01
  phrases: [leflunomide]
thalidomide:
  atc: L04AX02
  phrases: [thalidomide]
lenalidomide:
  atc: L04AX04
  phrases: [lenalidomide]
etanercept:
  atc: L04AB01
  phrases: [etanercept]
infliximab:
  atc: L04AB02
  phrases: [infliximab, remicade]
adalimumab:
  atc: L04AB04
  phrases: [adalimumab, humira]
chlorambucil:
  atc: L01AA02
  phrases: [chlorambucil]
melphalan:
  atc: L01AA03
  phrases: [melphalan]
vinblastine:
  atc: L01CA01
  phrases: [vinblastine]
vinorelbine:
  atc: L01CA04
  phrases: [vinorelbine]
anastrozole:
  atc: L02BG03
  phrases: [anastrozole]
letrozole:
  atc: L02BG04
  phrases: [letrozole]
bicalutamide:
  atc: L02BB03
  phrases: [bicalutamide]
leuprorelin:
  atc: L02AE02
  phrases: [leuprorelin, leuprolide]
