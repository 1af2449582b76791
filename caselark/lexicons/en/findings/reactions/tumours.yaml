# Tumours, benign and malignant.

cancer:
  underlying: yes
  system: tumours
  vague: yes
  phrases: [cancer, tumor, tumour, malignancy, neoplasm, neoplasia]
  examples:
    admitted with cancer: present
    no cancer: negated
breast_cancer:
  underlying: yes
  system: tumours
  phrases: [breast cancer, (breast|mammary|ductal|lobular) carcinoma, carcinoma of breast,
    breast (tumor|tumour|neoplasm)]
lung_cancer:
  underlying: yes
  system: tumours
  phrases: [lung cancer, (lung|bronchogenic|pulmonary) (carcinoma|adenocarcinoma),
    (non|) small cell lung (cancer|carcinoma), (carcinoma|adenocarcinoma|cancer) of lung]
  exact: [nsclc, sclc]
carcinoma: {underlying: yes, system: tumours, phrases: [carcinoma, adenocarcinoma]}
leukemia:
  underlying: yes
  system: tumours
  phrases: [leukemia, leukaemia, blast crisis]
  exact: [aml, cml, cll, apl]
  examples:
    admitted with leukemia: present
    no leukemia: negated
lymphoma:
  underlying: yes
  system: tumours
  phrases: [lymphoma, (non|) (hodgkin's|hodgkin) (lymphoma|disease), mycosis fungoides]
  exact: [dlbcl, nhl]
  examples:
    admitted with lymphoma: present
    no lymphoma: negated
myeloma: {underlying: yes, system: tumours, phrases: [myeloma, multiple myeloma, plasmacytoma]}
melanoma: {underlying: yes, system: tumours, phrases: [melanoma]}
skin_cancer:
  system: tumours
  phrases: [skin cancer, (basal|cutaneous squamous|merkel) cell (carcinoma|cancer)]
prostate_cancer:
  underlying: yes
  system: tumours
  phrases: [prostate cancer, (prostate|prostatic) (carcinoma|adenocarcinoma), prostatic cancer,
    (carcinoma|adenocarcinoma|cancer) of prostate]
colorectal_cancer:
  underlying: yes
  system: tumours
  phrases: [(colon|rectal|bowel|colorectal|sigmoid|colonic|anal) (cancer|carcinoma|adenocarcinoma),
    (carcinoma|adenocarcinoma|cancer) of (colon|rectum)]
stomach_cancer:
  underlying: yes
  system: tumours
  phrases: [stomach cancer, gastric (cancer|carcinoma|adenocarcinoma)]
esophageal_cancer:
  underlying: yes
  system: tumours
  phrases: [(esophageal|oesophageal) cancer, (esophageal|oesophageal) (carcinoma|adenocarcinoma)]
pancreatic_cancer:
  underlying: yes
  system: tumours
  phrases: [pancreatic cancer, pancreatic (carcinoma|adenocarcinoma)]
kidney_cancer:
  underlying: yes
  system: tumours
  phrases: [kidney cancer, renal (cell|) (carcinoma|cancer), wilms (tumor|tumour), nephroblastoma]
bladder_cancer:
  underlying: yes
  system: tumours
  phrases: [(bladder|urothelial|transitional cell) (carcinoma|cancer|tumor|tumour)]
ovarian_cancer:
  underlying: yes
  system: tumours
  phrases: [ovarian cancer, ovarian (carcinoma|tumor|tumour)]
uterine_cancer:
  underlying: yes
  system: tumours
  phrases: [uterine cancer, endometrial (cancer|carcinoma|adenocarcinoma)]
cervical_cancer: {underlying: yes, system: tumours, phrases: [cervical cancer, cervical carcinoma]}
testicular_cancer:
  underlying: yes
  system: tumours
  phrases: [testicular cancer, seminoma, germ cell (tumor|tumour)]
thyroid_cancer: {underlying: yes, system: tumours, phrases: [thyroid cancer, thyroid carcinoma]}
head_and_neck_cancer:
  underlying: yes
  system: tumours
  phrases: [head and neck cancer,
    (nasopharyngeal|laryngeal|oropharyngeal|oral|throat|tongue) (carcinoma|cancer)]
sarcoma:
  underlying: yes
  system: tumours
  phrases: [sarcoma, leiomyosarcoma, liposarcoma, rhabdomyosarcoma, angiosarcoma, chondrosarcoma,
    (ewing's|ewing) sarcoma]
  examples:
    admitted with sarcoma: present
    no sarcoma: negated
mesothelioma:
  underlying: yes
  system: tumours
  phrases: [mesothelioma]
  examples:
    admitted with mesothelioma: present
    no mesothelioma: negated
neuroblastoma: {underlying: yes, system: tumours, phrases: [neuroblastoma]}
neuroendocrine_tumor:
  underlying: yes
  system: tumours
  phrases: [neuroendocrine (tumor|tumour), carcinoid (tumor|tumour|syndrome|), gastrinoma]
pheochromocytoma: {system: tumours, phrases: [pheochromocytoma, phaeochromocytoma, paraganglioma]}
thymoma: {underlying: yes, system: tumours, phrases: [thymoma]}
adenoma: {system: tumours, phrases: [adenoma]}
hemangioma: {system: tumours, phrases: [hemangioma, haemangioma, angioma]}
lipoma: {system: tumours, phrases: [lipoma]}
cyst: {system: tumours, phrases: [pseudocyst], exact: [cyst, cysts]}
nevus: {system: tumours, phrases: [nevus, nevi, naevus, naevi]}
metastasis:
  underlying: yes
  system: tumours
  phrases: [metastasis, metastases, metastatic disease, carcinomatosis]
  examples:
    admitted with metastasis: present
    no metastasis: negated
disease_progression:
  underlying: yes
  system: tumours
  phrases: [(disease|tumor|tumour|cancer) progression, progressive disease]
lymphoproliferative_disorder:
  system: tumours
  phrases: [lymphoproliferative (disorder|disease)]
  exact: [ptld]
macroglobulinemia:
  underlying: yes
  system: tumours
  phrases: [(waldenstrom's|waldenstrom|) (macroglobulinemia|macroglobulinaemia)]
keratoacanthoma: {system: tumours, phrases: [keratoacanthoma]}
cholangiocarcinoma: {underlying: yes, system: tumours, phrases: [cholangiocarcinoma]}
choriocarcinoma: {underlying: yes, system: tumours, phrases: [choriocarcinoma]}
teratoma: {system: tumours, phrases: [teratoma]}
kaposi_sarcoma: {system: tumours, phrases: [(kaposi's|kaposi) sarcoma]}
osteosarcoma: {underlying: yes, system: tumours, phrases: [osteosarcoma]}
stromal_tumor:
  underlying: yes
  system: tumours
  phrases: [stromal (tumor|tumour), gastrointestinal stromal (tumor|tumour)]
medulloblastoma: {underlying: yes, system: tumours, phrases: [medulloblastoma]}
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
