long_qt:
  phrases: [(qt|qtc) (largo|alargado), alargamiento (de|del) (intervalo|) (qt|qtc)]
  examples: {prolongación del intervalo QT: present, QT largo adquirido: present, QTc 430: negated}
torsade_de_pointes:
  phrases: [taquicardia (helicoidal|ventricular polimorfa)]
  exact: [(torsade|torsades) (de pointes|), (torsada|torsadas) (de puntas|)]
  examples: {rachas de torsade de pointes: present, sin torsade: negated}
ventricular_tachycardia:
  phrases: [taquicardia ventricular]
  examples: {ingresó por taquicardia ventricular: present, sin taquicardia ventricular: negated}
ventricular_fibrillation:
  phrases: [fibrilación ventricular]
  examples: {presentó fibrilación ventricular: present, fibrilación auricular: none}
