bleeding: {phrases: [hemorragia, sangrado, pérdida de sangre, diátesis hemorrágica]}
hematoma: {phrases: [hematoma, equimosis, moratón, moretón, contusión], exact: [cardenales]}
epistaxis:
  phrases: [epistaxis, (sangrado|hemorragia) (nasal|por nariz|de nariz)]
  examples:
    ingresó por epistaxis: present
    sin epistaxis: negated
coagulopathy: {phrases: [coagulopatía, (trastorno|alteración) de coagulación, hipoprotrombinemia]}
disseminated_coagulation:
  phrases: [coagulación intravascular (diseminada|), coagulopatía de consumo]
hemophilia: {phrases: [hemofilia]}
von_willebrand_disease: {phrases: [(enfermedad de|) von willebrand]}
thrombophilia: {phrases: [trombofilia, hipercoagulabilidad, factor v (de|) leiden]}
antiphospholipid_syndrome: {phrases: [síndrome antifosfolípido]}
gum_bleeding:
  phrases: [gingivorragia, sangrado (gingival|de encías)]
  examples:
    ingresó por gingivorragia: present
    sin gingivorragia: negated
hemarthrosis: {phrases: [hemartros, hemartrosis]}
hemoperitoneum: {phrases: [hemoperitoneo]}
iga_vasculitis:
  phrases: [(púrpura de|) (schönlein henoch|henoch schönlein), vasculitis (por|) iga]
hypofibrinogenemia: {phrases: [hipofibrinogenemia]}
retroperitoneal_bleeding: {phrases: [(hematoma|hemorragia) retroperitoneal]}
hematospermia: {phrases: [hemospermia]}
adrenal_hemorrhage: {phrases: [hemorragia suprarrenal]}
