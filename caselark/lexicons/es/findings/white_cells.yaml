neutropenia:
  phrases: [neutropenia, leucopenia, neutropénico, granulocitopenia]
  examples:
    ingresó por neutropenia: present
    sin neutropenia: negated
agranulocytosis: {phrases: [agranulocitosis]}
leukocytosis: {phrases: [leucocitosis, reacción leucemoide]}
eosinophilia: {phrases: [eosinofilia, hipereosinofilia]}
lymphocytosis: {phrases: [linfocitosis]}
