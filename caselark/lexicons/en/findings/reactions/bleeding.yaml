# Bleeding, and faults of clotting.

bleeding:
  system: bleeding
  vague: yes
  phrases: [bleeding, hemorrhage, haemorrhage, blood loss, (hemorrhagic|haemorrhagic) diathesis]
  exact: [bled]
hematoma:
  system: bleeding
  phrases: [hematoma, haematoma, bruising, ecchymosis, contusion, ecchymoses, black and blue]
epistaxis:
  system: bleeding
  phrases: [epistaxis, nosebleed, nose bleed, bloody nose,
    (nasal|nose) (bleeding|hemorrhage|haemorrhage), bleeding from nose]
  examples:
    admitted with epistaxis: present
    no epistaxis: negated
coagulopathy:
  system: bleeding
  phrases: [coagulopathy, (coagulation|clotting|bleeding) (disorder|defect|abnormality|problem),
    hypoprothrombinemia, hypoprothrombinaemia, hypocoagulability]
disseminated_coagulation:
  system: bleeding
  phrases: [disseminated coagulation, disseminated intravascular (coagulation|coagulopathy),
    consumptive coagulopathy]
  exact: [dic]
hemophilia:
  underlying: yes
  system: bleeding
  phrases: [hemophilia, haemophilia, factor (viii|ix) (deficiency|inhibitor)]
von_willebrand_disease: {system: bleeding, phrases: [von (willebrand's|willebrand) (disease|)]}
thrombophilia:
  system: bleeding
  phrases: [thrombophilia, hypercoagulability, hypercoagulable (state|), factor v leiden,
    protein (c|s) deficiency]
antiphospholipid_syndrome:
  system: bleeding
  phrases: [antiphospholipid syndrome, antiphospholipid antibody syndrome]
gum_bleeding:
  system: bleeding
  phrases: [gum bleeding, (gingival|gums) (bleeding|hemorrhage|haemorrhage),
    bleeding (from|of|) gums]
  examples:
    admitted with gum bleeding: present
    no gum bleeding: negated
hemarthrosis: {system: bleeding, phrases: [hemarthrosis, haemarthrosis]}
hemoperitoneum:
  system: bleeding
  phrases: [hemoperitoneum, haemoperitoneum,
    (intraperitoneal|intra abdominal) (hemorrhage|haemorrhage|bleeding|hematoma|haematoma)]
iga_vasculitis:
  system: bleeding
  phrases: [henoch (schonlein|schoenlein) (purpura|), schonlein henoch (purpura|), iga vasculitis]
  exact: [hsp]
hypofibrinogenemia:
  system: bleeding
  phrases: [hypofibrinogenemia, hypofibrinogenaemia, (low|decreased|reduced) (serum|) fibrinogen,
    (drop|fall|decrease) (in|of) fibrinogen, fibrinogen decreased]
retroperitoneal_bleeding:
  system: bleeding
  phrases: [retroperitoneal bleeding, retroperitoneal (hemorrhage|haemorrhage|hematoma|haematoma)]
hematospermia:
  system: bleeding
  phrases: [hematospermia, haematospermia, hemospermia, haemospermia]
adrenal_hemorrhage: {system: bleeding, phrases: [adrenal (hemorrhage|haemorrhage)]}
