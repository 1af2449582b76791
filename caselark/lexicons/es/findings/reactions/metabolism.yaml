diabetes: {phrases: [diabetes (mellitus|)]}
diabetes_insipidus: {phrases: [diabetes insípida]}
hypoglycemia: {phrases: [hipoglucemia]}
hyperglycemia: {phrases: [hiperglucemia]}
hyperkalemia: {phrases: [hiperpotasemia, hiperkalemia]}
hypokalemia: {phrases: [hipopotasemia, hipokalemia]}
hyponatremia: {phrases: [hiponatremia], exact: [siadh]}
hypercalcemia: {phrases: [hipercalcemia]}
acidosis: {phrases: [acidosis (láctica|metabólica|), cetoacidosis]}
dehydration: {phrases: [deshidratación]}
hyperlipidemia: {phrases: [dislipemia, hipercolesterolemia]}
hypothyroidism: {phrases: [hipotiroidismo]}
hyperthyroidism: {phrases: [hipertiroidismo, tirotoxicosis]}
adrenal_insufficiency: {phrases: [insuficiencia suprarrenal]}
cushing_syndrome: {phrases: [síndrome de cushing]}
obesity: {phrases: [obesidad]}
gynecomastia: {phrases: [ginecomastia]}
sexual_dysfunction: {phrases: [disfunción (sexual|eréctil)]}
priapism: {phrases: [priapismo]}
