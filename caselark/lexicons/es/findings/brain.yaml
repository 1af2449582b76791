encephalitis:
  phrases:
    - (encefalitis|meningoencefalitis|romboencefalitis|encefalomielitis|cerebritis)
    - inflamación (cerebral|del cerebro)
  misspelt: [encefalitis]
  examples:
    encefalitis autoinmune: present
    se descarta encefalitis: negated
adem:
  phrases: [encefalomielitis (aguda diseminada|diseminada aguda|diseminada|posvacunal|postvacunal)]
  exact: [adem, emad, emda]
  examples:
    encefalomielitis aguda diseminada: present
    se descarta EMAD: negated
encephalopathy:
  phrases: [(encefalopatía|leucoencefalopatía|encefalopático)]
  examples:
    encefalopatía aguda: present
    sin encefalopatía: negated
altered_mind:
  phrases:
    - (desorientado|desorientación|confusional|comatoso)
    - (cambio|alteración) (de|del|en) (conducta|comportamiento|personalidad|estado mental)
  exact: [confuso, confusa, confundido, confundida, (en|de) coma]
  examples:
    confusa y desorientada: present
    sin alteración de la conducta: negated
altered_mental_status:
  exact: [estado mental alterado]
  examples:
    ingresó con estado mental alterado: present
    estado mental normal: none
poor_response:
  phrases:
    - (escaso|pobre|mal|pérdida de) contacto visual
    - (escasa|pobre|nula) respuesta (a estímulos|al dolor)
  examples:
    escasa respuesta a estímulos: present
    buena respuesta a estímulos: none
cortical_sign:
  phrases: [(afasia|afásico|disfasia|hemianopsia|nistagmo|nistagmus|ceguera cortical)]
  examples:
    afasia motora: present
    sin nistagmo: negated
white_matter_lesions:
  phrases:
    - (lesión|alteración|hiperintensidad|foco) (hiperintensa|) (de|en) sustancia blanca
    - (lesión|placa) desmielinizante
  examples:
    lesiones en la sustancia blanca: present
    sin lesiones desmielinizantes: negated
brain_swelling:
  phrases: [(edema|lesión) (cerebral|cerebrales), realce (leptomeníngeo|meníngeo)]
  examples:
    edema cerebral: present
    sin realce meníngeo: negated
scan_lesion:
  exact: [lesión focal, lesiones focales, hiperintensidad, hiperintensidades]
  examples:
    la resonancia mostró dos lesiones focales: scan_abnormal present
    dos lesiones en el brazo: scan_abnormal none
epileptiform_eeg:
  phrases: [(epileptiforme|epileptógeno|punta onda)]
  examples:
    actividad epileptiforme: present
    sin actividad epileptiforme: negated
other_brain_disease:
  phrases:
    - (tumor|metástasis|absceso) cerebral
    - (glioblastoma|glioma|meningioma|traumatismo craneoencefálico)
    - encefalopatía (metabólica|tóxica|urémica|hipóxica|anóxica|hipertensiva|séptica|de wernicke)
  examples:
    encefalopatía hepática: present
    se descarta tumor cerebral: negated
brain_scan_abnormal:
  examples:
    RM cerebral patológica: present
    TAC craneal normal: negated
spine_scan_abnormal:
  phrases: [realce (de|en) (las|) (raíces|cola de caballo)]
  examples:
    realce de las raíces: present
    RM medular normal: negated
scan_abnormal:
  examples:
    resonancia patológica: present
    TAC sin alteraciones: negated
eeg_abnormal:
  phrases: [(enlentecimiento|lentificación) (difuso|generalizado|focal|del trazado)]
  examples:
    EEG con enlentecimiento difuso: present
    EEG normal: negated
brain_tissue_inflamed:
  phrases: [biopsia cerebral (con|muestra|mostró|confirma|confirmó) (encefalitis|inflamación)]
  examples:
    la biopsia cerebral confirmó encefalitis: present
    biopsia cerebral normal: none
brain_tissue_demyelinated:
  phrases:
    - biopsia cerebral (con|muestra|mostró|confirma|confirmó) desmielinización
    - desmielinización (perivenosa|perivenular)
  examples:
    desmielinización perivenosa: present
    sin desmielinización perivenosa: negated
brain_antibody:
  phrases: [anticuerpos (anti|contra|) (receptor|) (nmda|nmdar|lgi1|caspr2)]
  examples:
    anticuerpos anti NMDA en el suero: present
    sin anticuerpos anti NMDA: negated
