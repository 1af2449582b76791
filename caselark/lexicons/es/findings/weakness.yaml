weakness:
  phrases: [(debilidad|débil|paresia), (pérdida|disminución|falta) de fuerza, déficit motor]
  exact: [sin fuerza, sin fuerzas]
  examples:
    pérdida de fuerza: present
    sin debilidad: negated
paralysis:
  phrases: [(parálisis|paralizado|plejía)]
  examples:
    quedó paralizado: present
    sin parálisis: negated
limb_weakness:
  phrases: [(monoparesia|monoplejía|pie caído)]
  examples:
    debilidad en la pierna derecha: present
    sin debilidad en el brazo: negated
bilateral_weakness:
  phrases:
    - (tetra|cuadri|para)(paresia|plejía)
    - (parálisis|paresia|debilidad) (flácida|fláccida)
    - (debilidad|pérdida de fuerza|parálisis) (en|de) (ambos|ambas|los|las|) (piernas|miembros inferiores|extremidades inferiores|mmii|eeii)
  examples:
    debilidad en ambas piernas: present
    sin paraparesia: negated
ascending_weakness:
  phrases:
    - (debilidad|parálisis|paresia|pérdida de fuerza) (muscular|flácida|simétrica|progresiva|) (y|) ascendente
  examples:
    debilidad ascendente: present
    sin parálisis ascendente: negated
progressive_weakness:
  phrases: [(debilidad|parálisis|pérdida de fuerza) (muscular|) progresiva]
  examples:
    debilidad progresiva: present
    sin debilidad progresiva: negated
failing_legs:
  phrases: [piernas cada (día|vez) más débiles]
  examples:
    tenía las piernas cada día más débiles: bilateral_weakness present, progressive_weakness present
    debilidad de un brazo: progressive_weakness none
climbing:
  phrases: [(parestesias|hormigueo|entumecimiento) ascendente]
  examples:
    parestesias ascendentes: present
    parestesias en una mano: none
hemiparesis:
  phrases: [(hemiparesia|hemiplejía|hemipléjico)]
  examples:
    hemiparesia derecha: present
    sin hemiparesia: negated
cannot_walk:
  phrases:
    - (no podía|no puede|no puedo|imposibilidad para|incapacidad para|incapaz de|impide) (caminar|andar|deambular|marcha|deambulación)
  examples:
    no podía caminar: present
    podía caminar: none
reflexes_reduced:
  phrases:
    - (arreflexia|arrefléxico|hiporreflexia|hiporrefléxico)
    - (ausencia|abolición|pérdida) de (los|) (reflejos|rot)
    - (reflejos|rot) (osteotendinosos|rotulianos|aquíleos|) (abolidos|ausentes)
  examples:
    reflejos osteotendinosos abolidos: present
    reflejos conservados: negated
pyramidal_signs:
  phrases: [(espasticidad|babinski|piramidalismo)]
  examples:
    hiperreflexia: present
    sin espasticidad: negated
ataxia:
  phrases:
    - (ataxia|atáxico|dismetría|incoordinación)
    - marcha inestable
    - inestabilidad (de|en) marcha
  examples:
    marcha atáxica: present
    sin dismetría: negated
eye_movement_weakness:
  phrases:
    - (oftalmoplejía|oftalmoparesia)
    - (parálisis|paresia) (oculomotora|de mirada|del iii par|del vi par|del tercer par|del sexto par)
  examples:
    oftalmoplejía: present
    sin oftalmoparesia: negated
