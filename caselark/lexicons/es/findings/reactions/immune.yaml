allergy: {phrases: [alergia, alérgico]}
intolerance: {phrases: [intolerancia]}
infusion_reaction: {phrases: [reacción infusional, reacción (a infusión|relacionada con infusión)]}
serum_sickness: {phrases: [enfermedad del suero, enfermedad sérica]}
lupus:
  phrases: [lupus (eritematoso|), lupus eritematoso (sistémico|cutáneo), síndrome lupus like,
    lúpico]
  examples:
    ingresó por lupus eritematoso: present
    sin lupus eritematoso: negated
vasculitis: {phrases: [vasculitis, arteritis]}
rheumatoid_arthritis: {phrases: [artritis reumatoide, artritis reumatoidea]}
sarcoidosis: {phrases: [sarcoidosis, reacción sarcoidea]}
giant_cell_arteritis: {phrases: [arteritis (de células gigantes|de temporal|temporal)]}
autoimmune_disease: {phrases: [enfermedad (autoinmune|autoinmunitaria)]}
sjogren_syndrome: {phrases: [(síndrome de|) sjögren, síndrome seco]}
behcet_disease: {phrases: [(enfermedad de|síndrome de|) behçet]}
cytokine_release_syndrome:
  phrases: [síndrome de liberación de (citocinas|citoquinas), tormenta de (citocinas|citoquinas)]
immune_reconstitution_syndrome:
  phrases: [síndrome (inflamatorio|) de reconstitución (inmune|inmunológica|inmunitaria)]
immunodeficiency: {phrases: [inmunodeficiencia, inmunodeprimido]}
graft_versus_host_disease:
  phrases: [enfermedad (de|del|) injerto contra (huésped|receptor)]
  exact: [eich, eicr]
transplant_rejection:
  phrases: [rechazo (agudo|crónico|del injerto|del trasplante), (pérdida|disfunción) del injerto]
mastocytosis: {phrases: [mastocitosis]}
atopy: {phrases: [atopia]}
arthus_reaction: {phrases: [reacción de arthus]}
herxheimer_reaction: {phrases: [(reacción de|) jarisch herxheimer]}
disulfiram_reaction: {phrases: [(efecto|reacción) (antabus|disulfiram|tipo disulfiram)]}
polyarteritis_nodosa: {phrases: [(poliarteritis|panarteritis) nodosa]}
polyangiitis:
  phrases: [poliangeítis, (granulomatosis de|) wegener, granulomatosis con poliangeítis]
churg_strauss_syndrome: {phrases: [(síndrome de|) churg strauss]}
aortitis: {phrases: [aortitis, (arteritis de|enfermedad de) takayasu]}
cryoglobulinemia: {phrases: [crioglobulinemia]}
connective_tissue_disease: {phrases: [conectivopatía]}
inflammatory_response_syndrome:
  phrases: [síndrome de respuesta inflamatoria sistémica]
  exact: [sris]
hypogammaglobulinemia: {phrases: [hipogammaglobulinemia]}
hypocomplementemia: {phrases: [hipocomplementemia]}
mast_cell_activation: {phrases: [activación mastocitaria]}
transfusion_reaction: {phrases: [reacción transfusional]}
familial_mediterranean_fever: {phrases: [fiebre mediterránea familiar]}
igg4_related_disease: {phrases: [enfermedad relacionada con igg4]}
seasonal_allergy: {phrases: [polinosis, alergia (estacional|al polen)]}
