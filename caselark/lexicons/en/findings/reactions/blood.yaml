bleeding: {system: bleeding, vague: yes, phrases: [bleeding, hemorrhage, haemorrhage]}
hematoma: {system: bleeding, phrases: [hematoma, haematoma, bruising, ecchymosis]}
epistaxis: {system: bleeding, phrases: [epistaxis, nosebleed]}
purpura: {system: bleeding, phrases: [purpura, petechiae]}
myelosuppression:
  system: marrow
  vague: yes
  phrases: [myelosuppression, marrow (suppression|depression|toxicity),
    (hematologic|hematological|haematological) toxicity]
anemia: {system: marrow, phrases: [anemia, anaemia]}
hemolytic_anemia:
  system: marrow
  phrases: [hemolytic anemia, haemolytic anaemia, hemolysis, haemolysis]
aplastic_anemia: {system: marrow, phrases: [aplastic anemia, aplastic anaemia, aplasia]}
neutropenia: {system: marrow, phrases: [neutropenia, leukopenia, leucopenia]}
agranulocytosis: {system: marrow, phrases: [agranulocytosis]}
pancytopenia: {system: marrow, means: [pancytopenia, thrombocytopenia], phrases: [pancytopenia]}
eosinophilia: {system: marrow, phrases: [eosinophilia]}
methemoglobinemia: {system: marrow, phrases: [methemoglobinemia]}
hemolytic_uremic_syndrome:
  system: marrow
  phrases: [hemolytic uremic syndrome, thrombotic microangiopathy]
