myelosuppression:
  phrases: [mielosupresión, mielotoxicidad, citopenia, bicitopenia,
    (aplasia|supresión|depresión|insuficiencia|toxicidad) medular, toxicidad hematológica]
anemia:
  phrases: [anemia, anémico, anemización, (descenso|caída) (de|del) (hemoglobina|hematocrito),
    (hemoglobina|hematocrito) bajo]
hemolytic_anemia:
  phrases: [anemia hemolítica, hemólisis, crisis hemolítica, favismo]
  exact: [ahai]
  examples: {hemólisis aguda: present, sin anemia hemolítica: negated}
aplastic_anemia: {phrases: [anemia aplásica, aplasia]}
pancytopenia:
  phrases: [pancitopenia]
  examples:
    ingresó por pancitopenia: present
    sin pancitopenia: negated
methemoglobinemia: {phrases: [metahemoglobinemia]}
hemolytic_uremic_syndrome:
  phrases: [síndrome hemolítico urémico, microangiopatía trombótica, síndrome urémico hemolítico]
  exact: [shu]
red_cell_aplasia: {phrases: [aplasia pura de (células rojas|serie roja), eritroblastopenia]}
megaloblastic_anemia: {phrases: [anemia (megaloblástica|macrocítica)]}
lymphopenia: {phrases: [linfopenia, linfocitopenia]}
thrombocytosis: {phrases: [trombocitosis, trombocitemia]}
polycythemia: {phrases: [policitemia (vera|), poliglobulia, eritrocitosis]}
myelodysplasia: {phrases: [mielodisplasia, síndrome mielodisplásico], exact: [smd]}
myelofibrosis: {phrases: [mielofibrosis]}
sickle_cell_disease: {phrases: [drepanocitosis, anemia (falciforme|de células falciformes)]}
thalassemia: {phrases: [talasemia]}
g6pd_deficiency: {phrases: [déficit de (g6pd|glucosa 6 fosfato deshidrogenasa)]}
splenomegaly: {phrases: [esplenomegalia, hepatoesplenomegalia]}
splenic_infarction: {phrases: [infarto esplénico]}
hemophagocytosis:
  phrases: [síndrome (hemofagocítico|de activación macrofágica),
    linfohistiocitosis (hemofagocítica|), hemofagocitosis]
lymphadenitis: {phrases: [adenitis]}
lymphedema: {phrases: [linfedema]}
iron_deficiency: {phrases: [ferropenia, déficit de hierro]}
iron_overload: {phrases: [hemosiderosis, sobrecarga (férrica|de hierro)]}
monoclonal_gammopathy: {phrases: [gammapatía (monoclonal|)], exact: [gmsi]}
differentiation_syndrome: {phrases: [síndrome de diferenciación]}
monocytosis: {phrases: [monocitosis]}
neutrophilia: {phrases: [neutrofilia]}
macrocytosis: {phrases: [macrocitosis]}
microcytosis: {phrases: [microcitosis]}
reticulocytosis: {phrases: [reticulocitosis]}
spherocytosis: {phrases: [esferocitosis]}
schistocytosis: {phrases: [esquistocitos]}
sulfhemoglobinemia: {phrases: [sulfohemoglobinemia]}
evans_syndrome: {phrases: [síndrome de evans]}
pernicious_anemia: {phrases: [anemia perniciosa]}
myeloproliferative_disorder: {phrases: [síndrome mieloproliferativo]}
hypersplenism: {phrases: [hiperesplenismo]}
splenic_rupture: {phrases: [rotura (esplénica|de bazo)]}
asplenia: {phrases: [asplenia]}
lymphangitis: {phrases: [linfangitis]}
hemochromatosis: {phrases: [hemocromatosis]}
hyperferritinemia: {phrases: [hiperferritinemia]}
hyperviscosity: {phrases: [hiperviscosidad]}
paroxysmal_nocturnal_hemoglobinuria: {phrases: [hemoglobinuria paroxística nocturna]}
histiocytosis: {phrases: [histiocitosis]}
castleman_disease: {phrases: [enfermedad de castleman]}
kikuchi_disease: {phrases: [enfermedad de kikuchi]}
blood_dyscrasia: {phrases: [discrasia sanguínea]}
left_shift: {phrases: [desviación izquierda]}
