cancer: {phrases: [cáncer, tumor, neoplasia]}
breast_cancer: {phrases: [cáncer de mama]}
lung_cancer: {phrases: [cáncer de pulmón]}
carcinoma: {phrases: [carcinoma, adenocarcinoma]}
leukemia: {phrases: [leucemia]}
lymphoma: {phrases: [linfoma]}
