cancer:
  phrases: [cáncer, tumor, neoplasia, proceso neoplásico]
  examples:
    ingresó por cáncer: present
    sin cáncer: negated
breast_cancer:
  phrases: [cáncer de mama, (carcinoma|neoplasia|tumor) (de mama|mamario), carcinoma ductal]
lung_cancer:
  phrases: [cáncer de pulmón, (carcinoma|adenocarcinoma|neoplasia) (de pulmón|pulmonar),
    carcinoma (microcítico|broncogénico)]
  exact: [cpnm]
carcinoma: {phrases: [carcinoma, adenocarcinoma]}
leukemia:
  phrases: [leucemia]
  exact: [lma, lmc, llc, lla]
  examples:
    ingresó por leucemia: present
    sin leucemia: negated
lymphoma:
  phrases: [linfoma, (linfoma|enfermedad) (de|no|) hodgkin, micosis fungoide]
  exact: [lnh]
  examples:
    ingresó por linfoma: present
    sin linfoma: negated
myeloma: {phrases: [mieloma (múltiple|), plasmocitoma]}
melanoma: {phrases: [melanoma]}
skin_cancer: {phrases: [cáncer (de piel|cutáneo), carcinoma (basocelular|espinocelular)]}
prostate_cancer: {phrases: [(cáncer|carcinoma|adenocarcinoma|neoplasia) (de próstata|prostático)]}
colorectal_cancer:
  phrases: [(cáncer|carcinoma|adenocarcinoma|neoplasia) (de colon|de recto|colorrectal|de sigma)]
stomach_cancer: {phrases: [(cáncer|carcinoma|adenocarcinoma|neoplasia) (gástrico|de estómago)]}
esophageal_cancer: {phrases: [(cáncer|carcinoma) (de esófago|esofágico)]}
pancreatic_cancer:
  phrases: [(cáncer|carcinoma|adenocarcinoma|neoplasia) (de páncreas|pancreático)]
kidney_cancer: {phrases: [(cáncer|carcinoma) (renal|de riñón|de células renales), hipernefroma]}
bladder_cancer: {phrases: [(cáncer|carcinoma|tumor|neoplasia) (de vejiga|vesical|urotelial)]}
ovarian_cancer: {phrases: [(cáncer|carcinoma) (de ovario|ovárico)]}
uterine_cancer: {phrases: [(cáncer|carcinoma|adenocarcinoma) (de endometrio|de útero|endometrial)]}
cervical_cancer: {phrases: [(cáncer|carcinoma) de (cérvix|cuello uterino)]}
testicular_cancer: {phrases: [(cáncer|tumor) (testicular|de testículo|germinal), seminoma]}
thyroid_cancer: {phrases: [(cáncer|carcinoma) (papilar|medular|) de tiroides]}
head_and_neck_cancer:
  phrases: [(cáncer|carcinoma) de (cabeza y cuello|laringe|cavum|orofaringe|lengua)]
sarcoma:
  phrases: [sarcoma (de ewing|), leiomiosarcoma, liposarcoma, rabdomiosarcoma, angiosarcoma]
  examples:
    ingresó por sarcoma de ewing: present
    sin sarcoma de ewing: negated
mesothelioma:
  phrases: [mesotelioma]
  examples:
    ingresó por mesotelioma: present
    sin mesotelioma: negated
neuroblastoma: {phrases: [neuroblastoma]}
neuroendocrine_tumor: {phrases: [tumor (neuroendocrino|carcinoide)]}
pheochromocytoma: {phrases: [feocromocitoma, paraganglioma]}
thymoma: {phrases: [timoma]}
adenoma: {phrases: [adenoma]}
hemangioma: {phrases: [hemangioma, angioma]}
lipoma: {phrases: [lipoma]}
cyst: {phrases: [pseudoquiste], exact: [quiste, quistes]}
nevus: {phrases: [nevus]}
metastasis:
  phrases: [metástasis, carcinomatosis]
  examples:
    ingresó por metástasis: present
    sin metástasis: negated
disease_progression: {phrases: [progresión (tumoral|de enfermedad)]}
lymphoproliferative_disorder: {phrases: [síndrome linfoproliferativo]}
macroglobulinemia: {phrases: [macroglobulinemia]}
keratoacanthoma: {phrases: [queratoacantoma]}
cholangiocarcinoma: {phrases: [colangiocarcinoma]}
choriocarcinoma: {phrases: [coriocarcinoma]}
teratoma: {phrases: [teratoma]}
kaposi_sarcoma: {phrases: [sarcoma de kaposi]}
osteosarcoma: {phrases: [osteosarcoma]}
stromal_tumor: {phrases: [tumor del estroma gastrointestinal]}
medulloblastoma: {phrases: [meduloblastoma]}
retinoblastoma: {phrases: [retinoblastoma]}
insulinoma: {phrases: [insulinoma]}
pituitary_adenoma: {phrases: [prolactinoma, macroadenoma, adenoma hipofisario]}
fibroma: {phrases: [fibroma]}
neuroma: {phrases: [neurinoma, schwannoma]}
papilloma: {phrases: [papilomatosis]}
paraneoplastic_syndrome: {phrases: [síndrome paraneoplásico]}
dysplasia: {phrases: [displasia]}
hyperplasia: {phrases: [hiperplasia]}
