# White blood cells.

neutropenia:
  system: marrow
  phrases: [neutropenia, neutropaenia, neutropenic, neutropaenic, granulocytopenia, no neutrophils left, (had|have|has) (almost|virtually|) no neutrophils, (absent|absence of|zero) (neutrophils|granulocytes),
    (neutrophil|neutrophil count|anc) (of|was|were) zero]
  misspelt: [neutropenia]
  test: [neutrophils, any_neutrophils]
  measured: value < 1.5
  examples: {febrile neutropenia: present, ANC 0.4: present, neutrophils were 5.8 x10^9/L: negated}
low_neutrophils:
  system: marrow
  test: [neutrophils, any_neutrophils]
  results: [lowered]
  examples: {a drop in neutrophils: present, neutrophils were normal: negated}
agranulocytosis:
  system: marrow
  lasting: yes
  phrases: [agranulocytosis, agranulocytic]
  examples: {clozapine agranulocytosis: present, no agranulocytosis: negated}
leukopenia:
  system: marrow
  phrases: [leukopenia, leucopenia, leukocytopenia, leukopenic, leucopenic]
  test: white_count
  results: [lowered]
  examples: {a low white count: present, no leukopenia: negated}
leukocytosis:
  system: marrow
  phrases: [leukocytosis, leucocytosis, leukemoid reaction]
  test: white_count
  results: [raised]
eosinophilia:
  system: marrow
  phrases: [eosinophilia, hypereosinophilia, hypereosinophilic syndrome]
  test: eosinophils
  results: [raised]
  measured: value >= 0.7
  examples: {AEC 2900: present, eosinophils 0.2: negated}
lymphocytosis: {system: marrow, phrases: [lymphocytosis]}
atypical_lymphocytes:
  system: marrow
  phrases: [(atypical|atyp|reactive|activated) (lymphocyte|lymphocytosis)]
  exact: [(atypical|atyp|reactive) lymphs]
  examples: {atypical lymphocytes on the film: present, no atypical lymphocytes: negated}
other_fluid:
  label: A fluid other than blood, in which cells are counted
  reaction: no
  phrases: [(pleural|peritoneal|ascitic|synovial|joint|drainage|dialysis|lavage) (fluid|liquid|effluent)]
  examples: {the pleural fluid held 650 leukocytes/mm3: present, intravenous fluid: none}
