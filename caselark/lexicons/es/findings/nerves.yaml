guillain_barre:
  phrases:
    - (guillain|guillian|guillén|guilain|guillan|gillain) (barré|barret)
    - (polineuropatía|polirradiculoneuropatía|polirradiculoneuritis) (desmielinizante|inflamatoria|desmielinizante inflamatoria|inflamatoria desmielinizante|) aguda
  exact: [sgb, guillain]
  examples:
    síndrome de Guillain-Barré: present
    se descarta SGB: negated
fisher_syndrome:
  phrases: [miller (fisher|fischer)]
  examples:
    síndrome de Miller Fisher: present
    se descarta Miller Fisher: negated
cidp:
  phrases:
    - (polineuropatía|polirradiculoneuropatía) (desmielinizante|desmielinizante inflamatoria|inflamatoria desmielinizante) crónica
  exact: [cidp, pdic]
  examples:
    polineuropatía desmielinizante inflamatoria crónica: present
    se descarta CIDP: negated
polyneuropathy:
  phrases:
    - (polirradiculoneuropatía|polirradiculoneuritis|polirradiculopatía|polirradiculitis|polineuritis)
    - (polineuropatía|neuropatía) (sensitivo motora|sensitivomotora|motora|) (desmielinizante|inflamatoria)
  examples:
    polineuropatía desmielinizante: present
    sin polirradiculopatía: negated
nerve_study_abnormal:
  phrases:
    - (emg|electromiograma|electromiografía|estudio neurofisiológico) (compatible|sugestivo) (con|de)
    - bloqueo de conducción
    - dispersión temporal
  examples:
    electromiograma patológico: present
    EMG normal: negated
immunotherapy:
  phrases:
    - (plasmaféresis|recambio plasmático)
    - (inmunoglobulina|gammaglobulina) (intravenosa|endovenosa|iv|ev)
  exact: [igiv, ivig, inmunoglobulinas]
  examples:
    tratada con inmunoglobulinas: present
    no precisó plasmaféresis: negated
ventilated:
  phrases: [ventilación mecánica, respirador]
  examples:
    precisó ventilación mecánica: present
    sin ventilación mecánica: negated
myelitis:
  phrases: [mielitis, neuromielitis óptica]
  examples:
    mielitis transversa: present
    se descarta mielitis: negated
multiple_sclerosis:
  phrases: [esclerosis múltiple]
  examples:
    brote de esclerosis múltiple: present
    se descarta esclerosis múltiple: negated
neuromuscular_disease:
  phrases:
    - (botulismo|porfiria|miositis|polimiositis|compresión medular|esclerosis lateral amiotrófica|trastorno conversivo)
  examples:
    miastenia gravis: present
    sin compresión medular: negated
