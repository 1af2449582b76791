# Blood cells and the marrow.

myelosuppression:
  system: marrow
  vague: yes
  phrases: [myelosuppression, marrow (suppression|depression|toxicity),
    (hematologic|hematological|haematological) toxicity, myelotoxicity,
    (bone|) marrow (failure|aplasia|hypoplasia), bone marrow (suppression|depression|toxicity),
    cytopenia, bicytopenia, hematotoxicity, haematotoxicity, low blood counts]
anemia:
  system: marrow
  test: hemoglobin
  measured: value < lower_limit
  examples: {Hgb 6.9: present, hemoglobin 13.5: negated}
  phrases: [anemia, anaemia, anemic, anaemic,
    (low|decreased|reduced) (serum|) (hemoglobin|haemoglobin|hematocrit),
    (low|decreased|reduced) (serum|) (haematocrit|hgb|red blood cell count),
    (drop|fall|decrease) (in|of) (hemoglobin|haemoglobin|hematocrit),
    (drop|fall|decrease) (in|of) (haematocrit|hgb|red blood cell count),
    (hemoglobin|haemoglobin|hematocrit|haematocrit|hgb|red blood cell count) decreased,
    iron deficiency (anemia|anaemia)]
hemolytic_anemia:
  system: marrow
  phrases: [hemolytic anemia, haemolytic anaemia, hemolysis, haemolysis, favism]
  exact: [aiha]
  examples: {acute hemolysis: present, no hemolytic anemia: negated}
aplastic_anemia: {system: marrow, phrases: [aplastic anemia, aplastic anaemia, aplasia]}
pancytopenia:
  system: marrow
  means: [pancytopenia, thrombocytopenia]
  phrases: [pancytopenia]
  examples:
    admitted with pancytopenia: present
    no pancytopenia: negated
methemoglobinemia: {system: marrow, phrases: [methemoglobinemia, methaemoglobinaemia]}
hemolytic_uremic_syndrome:
  system: marrow
  phrases: [hemolytic uremic syndrome, thrombotic microangiopathy, haemolytic uraemic syndrome,
    microangiopathic (hemolytic|haemolytic) (anemia|anaemia)]
  exact: [hus, ahus]
red_cell_aplasia:
  system: marrow
  phrases: [red cell aplasia, pure red (blood|) cell aplasia, erythroblastopenia]
  exact: [prca]
megaloblastic_anemia:
  system: marrow
  phrases: [megaloblastic (anemia|anaemia), macrocytic (anemia|anaemia)]
lymphopenia:
  system: marrow
  phrases: [lymphopenia, lymphocytopenia,
    (low|decreased|reduced) (serum|) (lymphocytes|lymphocyte count),
    (drop|fall|decrease) (in|of) (lymphocytes|lymphocyte count),
    (lymphocytes|lymphocyte count) decreased]
thrombocytosis: {system: marrow, phrases: [thrombocytosis, thrombocythemia, thrombocythaemia]}
polycythemia:
  system: marrow
  phrases: [polycythemia, polycythaemia, (polycythemia|polycythaemia) vera, erythrocytosis]
myelodysplasia: {system: marrow, phrases: [myelodysplasia, myelodysplastic syndrome]}
myelofibrosis: {system: marrow, phrases: [myelofibrosis]}
sickle_cell_disease:
  underlying: yes
  system: marrow
  phrases: [sickle cell disease, sickle cell (anemia|anaemia|crisis|trait|), vaso occlusive crisis]
thalassemia: {underlying: yes, system: marrow, phrases: [thalassemia, thalassaemia]}
g6pd_deficiency:
  system: marrow
  phrases: [g6pd deficiency, glucose 6 phosphate dehydrogenase deficiency]
splenomegaly: {system: marrow, phrases: [splenomegaly, hepatosplenomegaly, enlarged spleen]}
splenic_infarction: {system: marrow, phrases: [splenic infarction]}
hemophagocytosis:
  system: marrow
  phrases: [hemophagocytosis, haemophagocytosis,
    (hemophagocytic|haemophagocytic) (lymphohistiocytosis|syndrome),
    macrophage activation syndrome]
  exact: [hlh]
lymphadenitis: {system: marrow, phrases: [lymphadenitis], exact: [adenitis]}
lymphedema: {system: marrow, phrases: [lymphedema, lymphoedema]}
iron_deficiency: {system: marrow, phrases: [iron deficiency, low (iron|ferritin)]}
iron_overload: {system: marrow, phrases: [iron overload, hemosiderosis, haemosiderosis]}
monoclonal_gammopathy:
  system: marrow
  phrases: [monoclonal gammopathy, paraproteinemia, paraproteinaemia, gammopathy]
  exact: [mgus]
differentiation_syndrome:
  system: marrow
  phrases: [differentiation syndrome, retinoic acid syndrome]
monocytosis: {system: marrow, phrases: [monocytosis]}
neutrophilia: {system: marrow, phrases: [neutrophilia]}
macrocytosis: {system: marrow, phrases: [macrocytosis]}
microcytosis: {system: marrow, phrases: [microcytosis]}
reticulocytosis: {system: marrow, phrases: [reticulocytosis]}
spherocytosis: {system: marrow, phrases: [spherocytosis]}
schistocytosis: {system: marrow, phrases: [schistocytosis, schistocyte]}
sulfhemoglobinemia: {system: marrow, phrases: [sulfhemoglobinemia, sulfhaemoglobinaemia]}
evans_syndrome: {system: marrow, phrases: [evans syndrome]}
pernicious_anemia:
  system: marrow
  phrases: [pernicious (anemia|anaemia)]
  means: [pernicious_anemia, anemia]
myeloproliferative_disorder:
  system: marrow
  phrases: [myeloproliferative (disorder|neoplasm|disease)]
hypersplenism: {system: marrow, phrases: [hypersplenism]}
splenic_rupture: {system: marrow, phrases: [splenic rupture, ruptured spleen]}
asplenia: {system: marrow, phrases: [asplenia, hyposplenism]}
lymphangitis: {system: marrow, phrases: [lymphangitis]}
hemochromatosis: {system: marrow, phrases: [hemochromatosis, haemochromatosis]}
hyperferritinemia: {system: marrow, phrases: [hyperferritinemia, hyperferritinaemia]}
hyperviscosity: {system: marrow, phrases: [hyperviscosity, hyperviscosity syndrome]}
paroxysmal_nocturnal_hemoglobinuria:
  system: marrow
  phrases: [paroxysmal nocturnal (hemoglobinuria|haemoglobinuria)]
  exact: [pnh]
histiocytosis: {system: marrow, phrases: [histiocytosis]}
castleman_disease: {system: marrow, phrases: [(castleman's|castleman) disease]}
kikuchi_disease: {system: marrow, phrases: [kikuchi (fujimoto|) disease]}
blood_dyscrasia: {system: marrow, phrases: [blood dyscrasia, blood disorder]}
left_shift: {system: marrow, phrases: [bandemia, bandaemia, left shift]}
