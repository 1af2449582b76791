bleeding: {phrases: [hemorragia, sangrado]}
hematoma: {phrases: [hematoma, equimosis]}
epistaxis: {phrases: [epistaxis]}
purpura: {phrases: [púrpura, petequias]}
myelosuppression: {phrases: [mielosupresión, mielotoxicidad]}
anemia: {phrases: [anemia]}
hemolytic_anemia: {phrases: [anemia hemolítica, hemólisis]}
aplastic_anemia: {phrases: [anemia aplásica, aplasia]}
neutropenia: {phrases: [neutropenia, leucopenia]}
agranulocytosis: {phrases: [agranulocitosis]}
pancytopenia: {phrases: [pancitopenia]}
eosinophilia: {phrases: [eosinofilia]}
methemoglobinemia: {phrases: [metahemoglobinemia]}
hemolytic_uremic_syndrome: {phrases: [síndrome hemolítico urémico]}
