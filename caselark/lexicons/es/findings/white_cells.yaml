neutropenia: {phrases: [neutropenia, leucopenia, neutropénico, granulocitopenia]}
agranulocytosis: {phrases: [agranulocitosis]}
leukocytosis: {phrases: [leucocitosis, reacción leucemoide]}
eosinophilia: {phrases: [eosinofilia, hipereosinofilia]}
lymphocytosis: {phrases: [linfocitosis]}
