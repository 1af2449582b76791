diabetes: {system: metabolism, phrases: [diabetes, diabetes mellitus]}
diabetes_insipidus: {system: metabolism, phrases: [diabetes insipidus], hides: yes}
hypoglycemia: {system: metabolism, phrases: [hypoglycemia, hypoglycaemia, low blood sugar]}
hyperglycemia: {system: metabolism, phrases: [hyperglycemia, hyperglycaemia]}
hyperkalemia: {system: metabolism, phrases: [hyperkalemia, hyperkalaemia]}
hypokalemia: {system: metabolism, phrases: [hypokalemia, hypokalaemia]}
hyponatremia: {system: metabolism, phrases: [hyponatremia, hyponatraemia], exact: [siadh]}
hypercalcemia: {system: metabolism, phrases: [hypercalcemia, hypercalcaemia]}
acidosis: {system: metabolism, phrases: [acidosis, (lactic|metabolic) acidosis, ketoacidosis]}
dehydration: {system: metabolism, phrases: [dehydration]}
hyperlipidemia:
  system: metabolism
  phrases: [hyperlipidemia, hypercholesterolemia, dyslipidemia, high cholesterol]
hypothyroidism: {system: metabolism, phrases: [hypothyroidism]}
hyperthyroidism: {system: metabolism, phrases: [hyperthyroidism, thyrotoxicosis]}
adrenal_insufficiency: {system: metabolism, phrases: [adrenal insufficiency]}
cushing_syndrome: {system: metabolism, phrases: [cushing syndrome, cushing's syndrome]}
obesity: {system: metabolism, phrases: [obesity]}
gynecomastia: {system: metabolism, phrases: [gynecomastia, gynaecomastia]}
sexual_dysfunction:
  system: metabolism
  phrases: [sexual dysfunction, erectile dysfunction, impotence]
priapism: {system: metabolism, phrases: [priapism]}
