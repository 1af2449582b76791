long_qt:
  phrases: [qt largo, (prolongación|alargamiento) del (intervalo|) qt,
    (qt|qtc) (prolongado|alargado), (prolongación|alargamiento) (de|del) (intervalo|) qtc]
torsade_de_pointes:
  phrases: [torsade de pointes, torsada de puntas, torsades, taquicardia helicoidal]
ventricular_tachycardia:
  phrases: [taquicardia ventricular]
  examples:
    ingresó por taquicardia ventricular: present
    sin taquicardia ventricular: negated
ventricular_fibrillation: {phrases: [fibrilación ventricular]}
