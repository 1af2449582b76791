cardiotoxicity: {phrases: [cardiotoxicidad, cardiopatía]}
angina: {phrases: [angina]}
ventricular_tachycardia: {phrases: [taquicardia ventricular]}
ventricular_fibrillation: {phrases: [fibrilación ventricular]}
atrial_fibrillation: {phrases: [fibrilación auricular]}
long_qt: {phrases: [qt largo, (prolongación|alargamiento) del (intervalo|) qt]}
torsade_de_pointes: {phrases: [torsade de pointes]}
shock_nos: {phrases: [shock]}
ischemia: {phrases: [isquemia]}
