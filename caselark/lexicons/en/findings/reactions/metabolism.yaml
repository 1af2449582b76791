# Hormones, salts, sugars and nutrition.

diabetes:
  underlying: yes
  system: metabolism
  phrases: [diabetes, diabetes mellitus, type (1|2|i|ii|one|two) diabetes (mellitus|)]
  exact: [t1dm, t2dm, iddm, niddm, dm2, dmii]
diabetes_insipidus: {system: metabolism, phrases: [diabetes insipidus], hides: yes}
hypoglycemia:
  test: blood_glucose
  measured: value < lower_limit
  examples: {blood sugar 38: present, glucose 95: negated}
  system: metabolism
  phrases: [hypoglycemia, hypoglycaemia, low blood sugar, hypoglycemic, hypoglycaemic,
    (low|decreased|reduced) (serum|) (blood glucose|blood sugar|glucose),
    (drop|fall|decrease) (in|of) (blood glucose|blood sugar|glucose),
    (blood glucose|blood sugar|glucose) decreased, neuroglycopenia]
  exact: [hypos]
hyperglycemia:
  test: blood_glucose
  measured: value > upper_limit
  examples: {glucose 640: present, glucose 110: negated}
  system: metabolism
  phrases: [hyperglycemia, hyperglycaemia, hyperglycemic, hyperglycaemic,
    (elevated|raised|increased|high) (serum|) (blood glucose|blood sugar|glucose),
    (elevation|increase|rise) (in|of) (blood glucose|blood sugar|glucose),
    (blood glucose|blood sugar|glucose) increased,
    hyperosmolar (hyperglycemic|hyperglycaemic|nonketotic|) (state|syndrome)]
hyperkalemia:
  test: serum_potassium
  measured: value > upper_limit
  examples: {K 7.2: present, potassium 4.6: negated}
  system: metabolism
  phrases: [hyperkalemia, hyperkalaemia, hyperkalemic, hyperkalaemic, hyperpotassemia,
    hyperpotassaemia, (elevated|raised|increased|high) (serum|) potassium,
    (elevation|increase|rise) (in|of) potassium, potassium increased]
hypokalemia:
  test: serum_potassium
  measured: value < lower_limit
  examples: {potassium 2.4: present, potassium 4.1: negated}
  system: metabolism
  phrases: [hypokalemia, hypokalaemia, hypokalemic, hypokalaemic, hypopotassemia, hypopotassaemia,
    (low|decreased|reduced) (serum|) potassium, (drop|fall|decrease) (in|of) potassium,
    potassium decreased]
hyponatremia:
  test: serum_sodium
  measured: value < lower_limit
  examples: {Na 118: present, sodium 139: negated}
  system: metabolism
  phrases: [hyponatremia, hyponatraemia, hyponatremic, hyponatraemic,
    (low|decreased|reduced) (serum|) sodium, (drop|fall|decrease) (in|of) sodium, sodium decreased,
    water intoxication,
    (syndrome of|) inappropriate (secretion of|) (antidiuretic hormone|adh) (secretion|),
    inappropriate antidiuresis]
  exact: [siadh]
hypercalcemia:
  test: serum_calcium
  measured: value > upper_limit
  examples: {calcium 14.1 mg/dL: present, calcium 9.4 mg/dL: negated}
  system: metabolism
  phrases: [hypercalcemia, hypercalcaemia, hypercalcemic, hypercalcaemic,
    (elevated|raised|increased|high) (serum|) calcium, (elevation|increase|rise) (in|of) calcium,
    calcium increased]
acidosis:
  system: metabolism
  phrases: [acidosis, (lactic|metabolic) acidosis, ketoacidosis, acidemia, acidaemia, acidotic,
    diabetic ketoacidosis]
  exact: [dka]
  examples:
    admitted with acidosis: present
    no acidosis: negated
dehydration: {system: metabolism, phrases: [dehydration]}
hyperlipidemia:
  underlying: yes
  system: metabolism
  phrases: [hyperlipidemia, hypercholesterolemia, dyslipidemia, high cholesterol, hyperlipidaemia,
    hypercholesterolaemia, dyslipidaemia, hyperlipemia, hyperlipaemia,
    (elevated|raised|increased|high) (serum|) (cholesterol|lipids|ldl),
    (elevation|increase|rise) (in|of) (cholesterol|lipids|ldl), (cholesterol|lipids|ldl) increased]
  exact: [hld]
hypothyroidism:
  system: metabolism
  phrases: [hypothyroidism, underactive thyroid, myxedema, myxoedema, low thyroid]
hyperthyroidism:
  system: metabolism
  phrases: [hyperthyroidism, thyrotoxicosis, overactive thyroid, thyrotoxic, thyroid storm,
    (basedow's|basedow) disease]
  exact: [graves disease, graves' disease, grave's disease]
adrenal_insufficiency:
  system: metabolism
  phrases: [adrenal insufficiency, adrenal (suppression|crisis|failure),
    (addison's|addison) disease, addisonian crisis, hypoadrenalism, hypocortisolism, low cortisol,
    (hpa|adrenal) axis suppression]
  exact: [adrenalitis]
cushing_syndrome:
  system: metabolism
  phrases: [cushing syndrome, cushing's syndrome, cushingoid, (cushing's|cushing) disease,
    hypercortisolism, moon (face|facies)]
obesity: {underlying: yes, system: metabolism, phrases: [obesity, overweight]}
gynecomastia: {system: metabolism, phrases: [gynecomastia, gynaecomastia]}
thyroiditis:
  system: metabolism
  phrases: [(hashimoto's|hashimoto) (thyroiditis|disease|)]
  exact: [thyroiditis]
thyroid_disorder:
  system: metabolism
  phrases: [thyroid disorder, thyroid (disease|dysfunction|problem|condition|abnormality)]
goiter:
  system: metabolism
  phrases: [goiter, goitre, thyroid enlargement, enlarged thyroid, thyromegaly]
hyperparathyroidism: {system: metabolism, phrases: [hyperparathyroidism]}
hypoparathyroidism: {system: metabolism, phrases: [hypoparathyroidism]}
hypophysitis: {system: metabolism, exact: [hypophysitis]}
hypopituitarism:
  system: metabolism
  phrases: [hypopituitarism, panhypopituitarism, pituitary (insufficiency|failure)]
hyperprolactinemia:
  system: metabolism
  phrases: [hyperprolactinemia, hyperprolactinaemia,
    (elevated|raised|increased|high) (serum|) prolactin,
    (elevation|increase|rise) (in|of) prolactin, prolactin increased]
acromegaly: {underlying: yes, system: metabolism, phrases: [acromegaly]}
hyperaldosteronism:
  system: metabolism
  phrases: [hyperaldosteronism, (conn's|conn) syndrome]
  exact: [aldosteronism]
hypogonadism:
  system: metabolism
  phrases: [hypogonadism, low testosterone, testosterone deficiency]
prediabetes:
  system: metabolism
  phrases: [prediabetes, pre diabetes, prediabetic, pre diabetic, glucose intolerance,
    impaired (glucose tolerance|fasting glucose)]
metabolic_syndrome: {system: metabolism, phrases: [metabolic syndrome]}
hypernatremia:
  test: serum_sodium
  measured: value > upper_limit
  examples: {sodium 161: present, sodium 140: negated}
  system: metabolism
  phrases: [hypernatremia, hypernatraemia, (elevated|raised|increased|high) (serum|) sodium,
    (elevation|increase|rise) (in|of) sodium, sodium increased]
hypocalcemia:
  test: serum_calcium
  measured: value < lower_limit
  examples: {calcium 6.2 mg/dL: present, calcium 9.1 mg/dL: negated}
  system: metabolism
  phrases: [hypocalcemia, hypocalcaemia, hypocalcemic, hypocalcaemic,
    (low|decreased|reduced) (serum|) calcium, (drop|fall|decrease) (in|of) calcium,
    calcium decreased]
hypomagnesemia:
  system: metabolism
  phrases: [hypomagnesemia, hypomagnesaemia, (low|decreased|reduced) (serum|) magnesium,
    (drop|fall|decrease) (in|of) magnesium, magnesium decreased]
hypermagnesemia: {system: metabolism, phrases: [hypermagnesemia, hypermagnesaemia]}
hypophosphatemia:
  system: metabolism
  phrases: [hypophosphatemia, hypophosphataemia,
    (low|decreased|reduced) (serum|) (phosphate|phosphorus),
    (drop|fall|decrease) (in|of) (phosphate|phosphorus), (phosphate|phosphorus) decreased]
hyperphosphatemia: {system: metabolism, phrases: [hyperphosphatemia, hyperphosphataemia]}
hypochloremia: {system: metabolism, phrases: [hypochloremia, hypochloraemia]}
electrolyte_imbalance:
  system: metabolism
  phrases: [electrolyte imbalance, electrolyte (disturbance|abnormality|disorder|derangement),
    dyselectrolytemia, dyselectrolytaemia]
alkalosis: {system: metabolism, phrases: [alkalosis]}
hyperuricemia:
  system: metabolism
  phrases: [hyperuricemia, hyperuricaemia, (elevated|raised|increased|high) (serum|) uric acid,
    (elevation|increase|rise) (in|of) uric acid, uric acid increased]
hyperammonemia:
  system: metabolism
  phrases: [hyperammonemia, hyperammonaemia, (elevated|raised|increased|high) (serum|) ammonia,
    (elevation|increase|rise) (in|of) ammonia, ammonia increased]
hypoalbuminemia:
  system: metabolism
  phrases: [hypoalbuminemia, hypoalbuminaemia, hypoproteinemia, hypoproteinaemia,
    (low|decreased|reduced) (serum|) albumin, (drop|fall|decrease) (in|of) albumin,
    albumin decreased]
tumour_lysis: {system: metabolism, phrases: [(tumor|tumour) lysis (syndrome|)]}
malnutrition: {system: metabolism, phrases: [malnutrition, malnourished, underweight]}
vitamin_deficiency:
  system: metabolism
  phrases: [vitamin deficiency, vitamin (b1|b6|k|c|e) deficiency, hypovitaminosis]
hypervitaminosis: {system: metabolism, phrases: [hypervitaminosis]}
refeeding_syndrome: {system: metabolism, phrases: [refeeding syndrome]}
thirst: {system: metabolism, phrases: [thirst, thirsty, polydipsia]}
amyloidosis: {system: metabolism, phrases: [amyloidosis]}
mitochondrial_disease:
  underlying: yes
  system: metabolism
  phrases: [mitochondrial disease, mitochondrial (disorder|dysfunction|toxicity)]
storage_disease:
  system: metabolism
  phrases: [storage disease, (gaucher|fabry|pompe) disease, mucopolysaccharidosis]
propofol_infusion_syndrome: {system: metabolism, phrases: [propofol infusion syndrome]}
hypertriglyceridemia:
  system: metabolism
  phrases: [hypertriglyceridemia, hypertriglyceridaemia,
    (elevated|raised|increased|high) (serum|) triglycerides,
    (elevation|increase|rise) (in|of) triglycerides, triglycerides increased]
ketosis: {system: metabolism, phrases: [ketosis, ketonuria, ketonemia, ketonaemia]}
hyperlactatemia: {system: metabolism, phrases: [hyperlactatemia, hyperlactataemia]}
milk_alkali_syndrome: {system: metabolism, phrases: [milk alkali syndrome]}
insulin_resistance:
  system: metabolism
  phrases: [insulin resistance, hyperinsulinemia, hyperinsulinaemia, hyperinsulinism]
thyroid_nodule: {system: metabolism, phrases: [thyroid nodule]}
pituitary_apoplexy: {system: metabolism, phrases: [pituitary apoplexy]}
growth_hormone_deficiency: {system: metabolism, phrases: [growth hormone deficiency]}
pseudoaldosteronism: {system: metabolism, phrases: [pseudoaldosteronism, pseudohyperaldosteronism]}
hypoaldosteronism: {system: metabolism, phrases: [hypoaldosteronism]}
testicular_atrophy: {system: metabolism, phrases: [testicular atrophy]}
hyperchloremia: {system: metabolism, phrases: [hyperchloremia, hyperchloraemia]}
hypouricemia: {system: metabolism, phrases: [hypouricemia, hypouricaemia]}
hyperhomocysteinemia: {system: metabolism, phrases: [hyperhomocysteinemia, hyperhomocysteinaemia]}
cachexia: {system: metabolism, phrases: [cachexia, cachectic, emaciation, wasting syndrome]}
b12_deficiency:
  system: metabolism
  phrases: [b12 deficiency, (vitamin b12|vit b12|cobalamin) deficiency, low (vitamin|) b12]
vitamin_d_deficiency:
  system: metabolism
  phrases: [vitamin d deficiency, vit d deficiency, low vitamin d]
folate_deficiency:
  system: metabolism
  phrases: [folate deficiency, folic acid deficiency, low folate]
thiamine_deficiency: {system: metabolism, phrases: [thiamine deficiency, beriberi]}
pellagra: {system: metabolism, phrases: [pellagra]}
scurvy: {system: metabolism, phrases: [scurvy]}
mineral_deficiency:
  system: metabolism
  phrases: [mineral deficiency, (zinc|copper|selenium) deficiency]
carnitine_deficiency:
  system: metabolism
  phrases: [carnitine deficiency, hypocarnitinemia, hypocarnitinaemia]
phenylketonuria: {system: metabolism, phrases: [phenylketonuria]}
dpd_deficiency: {system: metabolism, phrases: [(dpd|dihydropyrimidine dehydrogenase) deficiency]}
