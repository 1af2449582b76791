neutropenia:
  phrases: [neutropenia, neutropénico, granulocitopenia, ausencia (total|) de neutrófilos]
  examples: {neutropenia febril: present, sin neutropenia: negated}
agranulocytosis:
  phrases: [agranulocitosis]
  examples: {agranulocitosis por metamizol: present, sin agranulocitosis: negated}
leukopenia:
  phrases: [leucopenia]
  examples: {marcada leucopenia: present, sin leucopenia: negated}
leukocytosis: {phrases: [leucocitosis, reacción leucemoide]}
eosinophilia:
  phrases: [eosinofilia, hipereosinofilia]
  examples: {con eosinofilia: present, sin eosinofilia: negated}
lymphocytosis: {phrases: [linfocitosis]}
atypical_lymphocytes:
  phrases: [(linfocitos|linfocitosis) (atípicos|activados|reactivos)]
  examples: {linfocitos activados: present, sin linfocitos atípicos: negated}
