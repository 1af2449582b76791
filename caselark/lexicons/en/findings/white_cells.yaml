# White blood cells.

neutropenia:
  system: marrow
  phrases: [neutropenia, leukopenia, leucopenia, neutropenic, granulocytopenia, leukocytopenia]
  misspelt: [neutropenia]
  examples:
    admitted with neutropenia: present
    no neutropenia: negated
agranulocytosis: {system: marrow, phrases: [agranulocytosis]}
leukocytosis:
  system: marrow
  phrases: [leukocytosis, leucocytosis, leukemoid reaction,
    (elevated|raised|increased|high) (serum|) white count,
    (elevated|raised|increased|high) (serum|) (white cell count|white blood cell count),
    (elevation|increase|rise) (in|of) (white count|white cell count|white blood cell count),
    (white count|white cell count|white blood cell count) increased]
eosinophilia:
  system: marrow
  phrases: [eosinophilia, hypereosinophilia, hypereosinophilic syndrome]
lymphocytosis: {system: marrow, phrases: [lymphocytosis, atypical lymphocytes]}
