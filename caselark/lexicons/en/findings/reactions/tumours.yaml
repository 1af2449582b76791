# Tumours, benign and malignant.

cancer:
  system: tumours
  vague: yes
  phrases: [cancer, tumor, tumour, malignancy, neoplasm, neoplasia]
breast_cancer:
  system: tumours
  phrases: [breast cancer, (breast|mammary|ductal|lobular) carcinoma, carcinoma of breast,
    breast (tumor|tumour|neoplasm)]
lung_cancer:
  system: tumours
  phrases: [lung cancer, (lung|bronchogenic|pulmonary) (carcinoma|adenocarcinoma),
    (non|) small cell lung (cancer|carcinoma), (carcinoma|adenocarcinoma|cancer) of lung]
  exact: [nsclc, sclc]
carcinoma: {system: tumours, phrases: [carcinoma, adenocarcinoma]}
leukemia:
  system: tumours
  phrases: [leukemia, leukaemia, blast crisis]
  exact: [aml, cml, cll, apl]
lymphoma:
  system: tumours
  phrases: [lymphoma, (non|) (hodgkin's|hodgkin) (lymphoma|disease), mycosis fungoides]
  exact: [dlbcl, nhl]
myeloma: {system: tumours, phrases: [myeloma, multiple myeloma, plasmacytoma]}
melanoma: {system: tumours, phrases: [melanoma]}
skin_cancer:
  system: tumours
  phrases: [skin cancer, (basal|cutaneous squamous|merkel) cell (carcinoma|cancer)]
prostate_cancer:
  system: tumours
  phrases: [prostate cancer, (prostate|prostatic) (carcinoma|adenocarcinoma), prostatic cancer,
    (carcinoma|adenocarcinoma|cancer) of prostate]
colorectal_cancer:
  system: tumours
  phrases: [(colon|rectal|bowel|colorectal|sigmoid|colonic|anal) (cancer|carcinoma|adenocarcinoma),
    (carcinoma|adenocarcinoma|cancer) of (colon|rectum)]
stomach_cancer:
  system: tumours
  phrases: [stomach cancer, gastric (cancer|carcinoma|adenocarcinoma)]
esophageal_cancer:
  system: tumours
  phrases: [(esophageal|oesophageal) cancer, (esophageal|oesophageal) (carcinoma|adenocarcinoma)]
pancreatic_cancer:
  system: tumours
  phrases: [pancreatic cancer, pancreatic (carcinoma|adenocarcinoma)]
kidney_cancer:
  system: tumours
  phrases: [kidney cancer, renal (cell|) (carcinoma|cancer), wilms (tumor|tumour), nephroblastoma]
bladder_cancer:
  system: tumours
  phrases: [(bladder|urothelial|transitional cell) (carcinoma|cancer|tumor|tumour)]
ovarian_cancer: {system: tumours, phrases: [ovarian cancer, ovarian (carcinoma|tumor|tumour)]}
uterine_cancer:
  system: tumours
  phrases: [uterine cancer, endometrial (cancer|carcinoma|adenocarcinoma)]
cervical_cancer: {system: tumours, phrases: [cervical cancer, cervical carcinoma]}
testicular_cancer:
  system: tumours
  phrases: [testicular cancer, seminoma, germ cell (tumor|tumour)]
thyroid_cancer: {system: tumours, phrases: [thyroid cancer, thyroid carcinoma]}
head_and_neck_cancer:
  system: tumours
  phrases: [head and neck cancer,
    (nasopharyngeal|laryngeal|oropharyngeal|oral|throat|tongue) (carcinoma|cancer)]
sarcoma:
  system: tumours
  phrases: [sarcoma, leiomyosarcoma, liposarcoma, rhabdomyosarcoma, angiosarcoma, chondrosarcoma,
    (ewing's|ewing) sarcoma]
mesothelioma: {system: tumours, phrases: [mesothelioma]}
neuroblastoma: {system: tumours, phrases: [neuroblastoma]}
neuroendocrine_tumor:
  system: tumours
  phrases: [neuroendocrine (tumor|tumour), carcinoid (tumor|tumour|syndrome|), gastrinoma]
pheochromocytoma: {system: tumours, phrases: [pheochromocytoma, phaeochromocytoma, paraganglioma]}
thymoma: {system: tumours, phrases: [thymoma]}
adenoma: {system: tumours, phrases: [adenoma]}
hemangioma: {system: tumours, phrases: [hemangioma, haemangioma, angioma]}
lipoma: {system: tumours, phrases: [lipoma]}
cyst: {system: tumours, phrases: [pseudocyst], exact: [cyst, cysts]}
nevus: {system: tumours, phrases: [nevus, nevi, naevus, naevi]}
metastasis: {system: tumours, phrases: [metastasis, metastases, metastatic disease, carcinomatosis]}
disease_progression:
  system: tumours
  phrases: [(disease|tumor|tumour|cancer) progression, progressive disease]
lymphoproliferative_disorder:
  system: tumours
  phrases: [lymphoproliferative (disorder|disease)]
  exact: [ptld]
macroglobulinemia:
  system: tumours
  phrases: [(waldenstrom's|waldenstrom|) (macroglobulinemia|macroglobulinaemia)]
keratoacanthoma: {system: tumours, phrases: [keratoacanthoma]}
cholangiocarcinoma: {system: tumours, phrases: [cholangiocarcinoma]}
choriocarcinoma: {system: tumours, phrases: [choriocarcinoma]}
teratoma: {system: tumours, phrases: [teratoma]}
kaposi_sarcoma: {system: tumours, phrases: [(kaposi's|kaposi) sarcoma]}
osteosarcoma: {system: tumours, phrases: [osteosarcoma]}
stromal_tumor:
  system: tumours
  phrases: [stromal (tumor|tumour), gastrointestinal stromal (tumor|tumour)]
medulloblastoma: {system: tumours, phrases: [medulloblastoma]}
retinoblastoma: {system: tumours, phrases: [retinoblastoma]}
insulinoma: {system: tumours, phrases: [insulinoma]}
pituitary_adenoma:
  system: tumours
  phrases: [pituitary adenoma, prolactinoma, macroadenoma, microadenoma, pituitary (tumor|tumour)]
fibroma: {system: tumours, phrases: [fibroma]}
neuroma: {system: tumours, phrases: [neuroma, schwannoma]}
papilloma: {system: tumours, phrases: [papilloma]}
paraneoplastic_syndrome: {system: tumours, phrases: [paraneoplastic syndrome]}
dysplasia: {system: tumours, phrases: [dysplasia]}
hyperplasia: {system: tumours, phrases: [hyperplasia]}
