vasovagal:
  phrases: [(vasovagal|vaso vagal|vagal|neurocardiogénico|neuromediado)]
  examples:
    síncope vasovagal: present
    se descarta cuadro vagal: negated
panic:
  phrases:
    - (crisis|ataque) de (pánico|ansiedad|angustia|nervios)
    - hiperventilación
    - (debido a|por) ansiedad
  examples:
    crisis de ansiedad: present
    no hiperventilación: negated
anxiety:
  phrases: [(ansiedad|ansioso|angustia|pánico)]
  exact: [nerviosismo, nervioso, nerviosa, nervios]
  examples:
    estaba muy nerviosa: present
    sin ansiedad: negated
infection:
  phrases:
    - (bronconeumonía|bronquitis|bronquiolitis|laringitis|otitis|sinusitis|amigdalitis|faringoamigdalitis|celulitis|catarro|resfriado|resfrío)
    - infección (respiratoria|viral|vírica|bacteriana|por covid|por sars|por coronavirus)
    - (cuadro|síndrome|proceso) (gripal|pseudogripal|catarral|viral|vírico)
    - (positivo|positiva) (para|a|en|por) (covid|sars|gripe|influenza)
    - (covid|covid 19|sars cov 2) positivo
  exact: [vrs]
  examples:
    ingresa por neumonía: present
    sin infección respiratoria: negated
sepsis:
  phrases: [(sepsis|séptico|septicemia|bacteriemia)]
  examples:
    shock séptico: present
    se descartó sepsis: negated
gastroenteritis:
  phrases: [gastroenteritis]
  exact: [gea]
  examples:
    gastroenteritis aguda: present
    se descarta gastroenteritis: negated
meningitis:
  phrases: [meningitis]
  examples:
    meningitis bacteriana: present
    meningitis descartada: negated
chronic_lung_disease:
  phrases: [enfisema, enfermedad pulmonar obstructiva]
  examples:
    EPOC reagudizado: present
    sin EPOC: negated
