cardiotoxicity:
  phrases: [cardiotoxicidad, cardiopatía, toxicidad cardíaca,
    (enfermedad|problema) (cardíaca|del corazón|cardiovascular)]
angina: {phrases: [angina]}
shock_nos: {phrases: [shock]}
ischemia: {phrases: [isquemia]}
ischemic_heart_disease: {phrases: [enfermedad isquémica del corazón]}
endocarditis: {phrases: [endocarditis]}
valve_disease: {phrases: [valvulopatía, (insuficiencia|enfermedad) valvular]}
heart_murmur: {phrases: [soplo (cardíaco|sistólico|diastólico)], exact: [soplo, soplos]}
ventricular_hypertrophy:
  phrases: [hipertrofia (ventricular|del ventrículo izquierdo|septal)]
  exact: [hvi]
cor_pulmonale: {phrases: [cor pulmonale]}
myocardial_fibrosis: {phrases: [fibrosis miocárdica]}
congenital_heart_defect: {phrases: [cardiopatía congénita]}
orthopnea: {phrases: [ortopnea]}
fluid_overload: {phrases: [sobrecarga (hídrica|de volumen), hipervolemia]}
hemopericardium: {phrases: [hemopericardio]}
rheumatic_heart_disease: {phrases: [cardiopatía reumática]}
mitral_regurgitation: {phrases: [(insuficiencia|regurgitación) mitral]}
mitral_stenosis: {phrases: [estenosis mitral]}
mitral_prolapse: {phrases: [prolapso (mitral|de válvula mitral)]}
aortic_stenosis: {phrases: [estenosis aórtica]}
aortic_regurgitation: {phrases: [(insuficiencia|regurgitación) aórtica]}
tricuspid_regurgitation: {phrases: [(insuficiencia|regurgitación) (tricuspídea|tricúspide)]}
septal_defect: {phrases: [comunicación (interauricular|interventricular)]}
patent_ductus_arteriosus: {phrases: [ductus arterioso (persistente|)]}
patent_foramen_ovale: {phrases: [foramen oval permeable]}
tetralogy_of_fallot: {phrases: [tetralogía de fallot]}
coarctation: {phrases: [coartación]}
atrial_enlargement: {phrases: [dilatación auricular]}
ventricular_rupture: {phrases: [rotura cardíaca]}
cardiac_decompensation: {phrases: [descompensación cardíaca]}
