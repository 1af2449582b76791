diabetes:
  phrases: [diabetes (mellitus|), diabetes (mellitus|) tipo (1|2|i|ii)]
  exact: [dm2, dm1, dm, dmid, dmnid]
diabetes_insipidus: {phrases: [diabetes insípida]}
hypoglycemia: {phrases: [hipoglucemia, hipoglicemia, hipoglucémico, (bajada|bajón) de azúcar]}
hyperglycemia:
  phrases: [hiperglucemia, hiperglicemia, (subida de azúcar|azúcar alto),
    descompensación (hiperglucémica|hiperosmolar)]
hyperkalemia:
  phrases: [hiperpotasemia, hiperkalemia, hipercalemia, hiperkaliemia, hipercaliemia,
    (elevación|aumento) (de|del) potasio, potasio (elevado|alto)]
hypokalemia:
  phrases: [hipopotasemia, hipokalemia, hipocalemia, hipokaliemia, hipocaliemia,
    (descenso|caída) (de|del) potasio, potasio bajo]
hyponatremia:
  phrases: [hiponatremia, (descenso|caída) (de|del) sodio, sodio bajo,
    (síndrome de|) secreción inadecuada de (adh|hormona antidiurética)]
  exact: [siadh]
hypercalcemia:
  phrases: [hipercalcemia, (elevación|aumento) (de|del) calcio, calcio (elevado|alto)]
acidosis:
  phrases: [acidosis (láctica|metabólica|), cetoacidosis, acidemia,
    cetoacidosis (diabética|euglucémica)]
  examples:
    ingresó por acidosis láctica: present
    sin acidosis láctica: negated
dehydration: {phrases: [deshidratación]}
hyperlipidemia:
  phrases: [dislipemia, hipercolesterolemia, dislipidemia, hiperlipidemia, hiperlipemia,
    (elevación|aumento) (de|del) colesterol, colesterol (elevado|alto)]
  exact: [dlp]
hypothyroidism: {phrases: [hipotiroidismo, hipotiroideo, mixedema]}
hyperthyroidism:
  phrases: [hipertiroidismo, tirotoxicosis, hipertiroideo, enfermedad de graves (basedow|),
    tormenta tiroidea, crisis tirotóxica]
adrenal_insufficiency:
  phrases: [insuficiencia suprarrenal, enfermedad de addison, crisis (suprarrenal|addisoniana),
    insuficiencia adrenal, supresión suprarrenal, supresión del eje (suprarrenal|adrenal)]
cushing_syndrome:
  phrases: [síndrome de cushing, cushingoide, hipercortisolismo, cara de luna llena]
  exact: [cushing]
obesity: {phrases: [obesidad, sobrepeso]}
gynecomastia: {phrases: [ginecomastia]}
thyroiditis: {phrases: [tiroiditis (de hashimoto|)]}
thyroid_disorder: {phrases: [(disfunción|patología|alteración) tiroidea]}
goiter: {phrases: [bocio]}
hyperparathyroidism: {phrases: [hiperparatiroidismo]}
hypoparathyroidism: {phrases: [hipoparatiroidismo]}
hypophysitis: {phrases: [hipofisitis]}
hypopituitarism: {phrases: [hipopituitarismo, panhipopituitarismo]}
hyperprolactinemia: {phrases: [hiperprolactinemia]}
acromegaly: {phrases: [acromegalia]}
hyperaldosteronism: {phrases: [hiperaldosteronismo]}
hypogonadism: {phrases: [hipogonadismo]}
prediabetes: {phrases: [prediabetes, intolerancia a glucosa]}
metabolic_syndrome: {phrases: [síndrome metabólico]}
hypernatremia: {phrases: [hipernatremia]}
hypocalcemia: {phrases: [hipocalcemia, (descenso|caída) (de|del) calcio, calcio bajo]}
hypomagnesemia: {phrases: [hipomagnesemia]}
hypermagnesemia: {phrases: [hipermagnesemia]}
hypophosphatemia: {phrases: [hipofosfatemia, hipofosforemia]}
hyperphosphatemia: {phrases: [hiperfosfatemia, hiperfosforemia]}
hypochloremia: {phrases: [hipocloremia]}
electrolyte_imbalance:
  phrases: [(alteración|trastorno|desequilibrio) (hidroelectrolítico|electrolítico|iónico),
    diselectrolitemia]
alkalosis: {phrases: [alcalosis]}
hyperuricemia: {phrases: [hiperuricemia]}
hyperammonemia: {phrases: [hiperamonemia, hiperamoniemia]}
hypoalbuminemia: {phrases: [hipoalbuminemia, hipoproteinemia]}
tumour_lysis: {phrases: [(síndrome de|) lisis tumoral]}
malnutrition: {phrases: [desnutrición, malnutrición]}
vitamin_deficiency: {phrases: [(déficit|deficiencia) de vitamina k, hipovitaminosis]}
hypervitaminosis: {phrases: [hipervitaminosis]}
refeeding_syndrome: {phrases: [síndrome de realimentación]}
thirst: {phrases: [polidipsia, sed (intensa|excesiva)]}
amyloidosis: {phrases: [amiloidosis]}
mitochondrial_disease: {phrases: [enfermedad mitocondrial]}
storage_disease: {phrases: [enfermedad de (gaucher|fabry|pompe), mucopolisacaridosis]}
propofol_infusion_syndrome: {phrases: [síndrome (de|por) infusión de propofol]}
hypertriglyceridemia:
  phrases: [hipertrigliceridemia, (elevación|aumento) (de|del) triglicéridos,
    triglicéridos (elevado|alto)]
ketosis: {phrases: [cetosis, cetonuria]}
hyperlactatemia: {phrases: [hiperlactacidemia, hiperlactatemia]}
milk_alkali_syndrome: {phrases: [síndrome de leche y alcalinos]}
insulin_resistance: {phrases: [resistencia a insulina, hiperinsulinismo]}
thyroid_nodule: {phrases: [nódulo tiroideo]}
pituitary_apoplexy: {phrases: [apoplejía hipofisaria]}
growth_hormone_deficiency: {phrases: [déficit de hormona (de|del) crecimiento]}
pseudoaldosteronism: {phrases: [pseudohiperaldosteronismo]}
hypoaldosteronism: {phrases: [hipoaldosteronismo]}
testicular_atrophy: {phrases: [atrofia testicular]}
hyperchloremia: {phrases: [hipercloremia]}
hypouricemia: {phrases: [hipouricemia]}
hyperhomocysteinemia: {phrases: [hiperhomocisteinemia]}
cachexia: {phrases: [caquexia]}
b12_deficiency: {phrases: [(déficit|deficiencia) de (vitamina|) b12]}
vitamin_d_deficiency: {phrases: [(déficit|deficiencia) de vitamina d]}
folate_deficiency: {phrases: [(déficit|deficiencia) de (ácido fólico|folato)]}
thiamine_deficiency: {phrases: [(déficit|deficiencia) de tiamina, beriberi]}
pellagra: {phrases: [pelagra]}
scurvy: {phrases: [escorbuto]}
mineral_deficiency: {phrases: [déficit de (zinc|cobre)]}
carnitine_deficiency: {phrases: [déficit de carnitina]}
phenylketonuria: {phrases: [fenilcetonuria]}
dpd_deficiency: {phrases: [déficit de (dpd|dihidropirimidina deshidrogenasa)]}
