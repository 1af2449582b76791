heart_attack:
  phrases:
    - infarto (agudo|) (de|del|al) miocardio
    - (ataque|infarto) (cardíaco|al corazón)
    - síndrome coronario agudo
  exact: [iam, scacest, scasest, iamcest, iamsest]
  examples:
    infarto agudo de miocardio: present
    se descarta IAM: negated
heart_failure:
  phrases:
    - (insuficiencia|fallo|falla) cardíaca
    - (edema agudo pulmonar|edema de pulmón)
    - (shock|choque) cardiogénico
  exact: [icc]
  examples:
    edema agudo de pulmón: present
    sin signos de insuficiencia cardíaca: negated
myocarditis:
  phrases:
    - (miocarditis|myocarditis|miocartitis)
    - inflamación (del miocardio|miocárdica|del músculo cardíaco)
  misspelt: [miocarditis]
  examples:
    miocarditis aguda: present
    se descarta miocarditis: negated
pericarditis:
  phrases: [(pericarditis|pleuropericarditis), inflamación (del pericardio|pericárdica)]
  misspelt: [pericarditis]
  examples:
    pericarditis aguda: present
    sin signos de pericarditis: negated
myopericarditis:
  phrases: [(miopericarditis|perimiocarditis|mio pericarditis)]
  examples:
    miopericarditis: myocarditis present, pericarditis present
    se descarta miopericarditis: myocarditis negated
carditis:
  phrases: [carditis, inflamación (del|en) corazón, corazón inflamado]
  examples:
    inflamación del corazón: present
    sin carditis: negated
myocardial_injury:
  phrases: [(daño|lesión|injuria) miocárdica]
  examples:
    daño miocárdico: present
    sin lesión miocárdica: negated
coronary_disease:
  phrases:
    - (cardiopatía isquémica|enfermedad coronaria|estenosis coronaria|lesión coronaria|angioplastia|stent)
  examples:
    enfermedad coronaria: present
    sin lesiones coronarias: negated
cardiomyopathy:
  phrases: [(miocardiopatía|cardiomiopatía)]
  examples:
    miocardiopatía dilatada: present
    sin miocardiopatía: negated
takotsubo:
  phrases: [(takotsubo|tako tsubo), miocardiopatía (de|por) estrés]
  examples:
    síndrome de tako-tsubo: present
    se descarta takotsubo: negated
aortic_dissection:
  phrases: [disección (aórtica|de aorta)]
  examples:
    disección aórtica: present
    se descarta disección de aorta: negated
multisystem_inflammation:
  phrases: [inflamatorio multisistémico, kawasaki]
  examples:
    síndrome inflamatorio multisistémico: present
    se descarta Kawasaki: negated
positional_pain:
  phrases:
    - (empeora|aumenta) (con|en|al) (decúbito|acostarse|tumbarse)
    - (mejora|alivia) (al|con) (inclinarse|sentarse|sedestación)
    - características pericardíticas
  examples:
    dolor que mejora al inclinarse hacia delante: present
    dolor que mejora con reposo: none
eased_leaning_forward:
  phrases: [(mejora|alivia) al inclinarse hacia (delante|adelante)]
  examples:
    mejora al inclinarse hacia delante: present, positional_pain present
    empeora al tumbarse: none
pericardial_rub:
  phrases: [(roce|frote) pericárdico]
  examples:
    se ausculta roce pericárdico: present
    sin frote pericárdico: negated
tamponade_signs:
  phrases: [pulso paradójico, (ruidos|tonos) (cardíacos|) apagados]
  examples:
    pulso paradójico: present
    no hay pulso paradójico: negated
cardiomegaly:
  phrases: [cardiomegalia]
  examples:
    cardiomegalia: present
    sin cardiomegalia: negated
heart_pain:
  phrases: [dolor (de|del|en) corazón]
  examples:
    dolor en el corazón: present
    sin dolor de corazón: negated
