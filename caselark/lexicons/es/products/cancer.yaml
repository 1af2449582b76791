chemotherapy:
  phrases: [quimioterapia]
cyclophosphamide:
  phrases: [ciclofosfamida]
ifosfamide:
  phrases: [ifosfamida]
busulfan:
  phrases: [busulfano]
temozolomide:
  phrases: [temozolomida]
methotrexate:
  phrases: [metotrexato, metotrexate]
mercaptopurine:
  phrases: [mercaptopurina]
fludarabine:
  phrases: [fludarabina]
cytarabine:
  phrases: [citarabina]
fluorouracil:
  phrases: [(5|) fluorouracilo]
gemcitabine:
  phrases: [gemcitabina]
capecitabine:
  phrases: [capecitabina]
vincristine:
  phrases: [vincristina]
etoposide:
  phrases: [etopósido]
paclitaxel:
  phrases: [paclitaxel]
docetaxel:
  phrases: [docetaxel]
irinotecan:
  phrases: [irinotecán]
doxorubicin:
  phrases: [doxorrubicina, doxorubicina, adriamicina]
bleomycin:
  phrases: [bleomicina]
mitomycin:
  phrases: [mitomicina]
cisplatin:
  phrases: [cisplatino]
carboplatin:
  phrases: [carboplatino]
oxaliplatin:
  phrases: [oxaliplatino]
asparaginase:
  phrases: [asparaginasa]
hydroxycarbamide:
  phrases: [hidroxicarbamida, hidroxiurea]
tretinoin:
  phrases: [tretinoína]
bortezomib:
  phrases: [bortezomib]
imatinib:
  phrases: [imatinib]
rituximab:
  phrases: [rituximab]
trastuzumab:
  phrases: [trastuzumab]
nivolumab:
  phrases: [nivolumab]
pembrolizumab:
  phrases: [pembrolizumab]
bevacizumab:
  phrases: [bevacizumab]
tamoxifen:
  phrases: [tamoxifeno]
flutamide:
  phrases: [flutamida]
interferon:
  phrases: [interferón]
filgrastim:
  phrases: [filgrastim]
azathioprine:
  phrases: [azatioprina]
ciclosporin:
  phrases: [ciclosporina]
tacrolimus:
  phrases: [tacrolimus]
sirolimus:
  phrases: [sirolimus]
mycophenolate:
  phrases: [micofenolato]
leflunomide:
  phrases: [leflunomida]
thalidomide:
  phrases: [talidomida]
lenalidomide:
  phrases: [lenalidomida]
etanercept:
  phrases: [etanercept]
infliximab:
  phrases: [infliximab]
adalimumab:
  phrases: [adalimumab]
chlorambucil:
  phrases: [clorambucilo]
melphalan:
  phrases: [melfalán]
vinblastine:
  phrases: [vinblastina]
vinorelbine:
  phrases: [vinorelbina]
anastrozole:
  phrases: [anastrozol]
letrozole:
  phrases: [letrozol]
bicalutamide:
  phrases: [bicalutamida]
leuprorelin:
  phrases: [leuprorelina]
