neutrophils:
  phrases: [recuento absoluto de neutrófilos, neutrófilos (absolutos|totales)]
  exact: [ran]
any_neutrophils:
  exact: [neutrófilos, granulocitos]
  examples: {neutrófilos 150/µl: 0.15, con un 80% de neutrófilos: neutrophil_share 80}
neutrophil_share:
  exact: [segmentados, pmn]
eosinophils:
  exact: [eosinófilos]
  examples: {2.600 eosinófilos: 2.6, un 19% de eosinófilos: eosinophil_share 19}
white_count:
  phrases: [recuento (de leucocitos|leucocitario), glóbulos blancos]
  exact: [leucos]
