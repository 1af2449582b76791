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
other_fluid:
  phrases: [líquido (pleural|peritoneal|ascítico|sinovial|articular|de drenaje)]
  examples: {líquido pleural con 650 leucocitos/mm3: present, líquido intravenoso: none}
