cancer: {system: tumours, vague: yes, phrases: [cancer, tumor, tumour, malignancy, neoplasm]}
breast_cancer: {system: tumours, phrases: [breast cancer]}
lung_cancer: {system: tumours, phrases: [lung cancer]}
carcinoma: {system: tumours, phrases: [carcinoma, adenocarcinoma]}
leukemia: {system: tumours, phrases: [leukemia, leukaemia]}
lymphoma: {system: tumours, phrases: [lymphoma]}
