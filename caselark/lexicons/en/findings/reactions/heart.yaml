# The heart's muscle, valves and arteries.

cardiotoxicity:
  system: heart
  vague: yes
  phrases: [cardiotoxicity, cardiotoxic, cardiac toxicity, cardiac disease, heart toxicity,
    heart damage, heart injury, heart dysfunction, heart disease, myocardial toxicity,
    myocardial disease, cardiovascular toxicity, cardiovascular damage, cardiovascular injury,
    cardiovascular dysfunction, cardiovascular disease, heart (problem|condition|trouble|issue),
    cardiac (disorder|complication|event|problem), cardiopathy]
angina:
  system: heart
  phrases: [(myocardial|cardiac) (ischemia|ischaemia), coronary artery spasm,
    coronary artery vasospasm, coronary spasm, coronary vasospasm]
shock_nos: {system: vessels, phrases: [shock]}
ischemia: {system: vessels, phrases: [ischemia, ischaemia]}
ischemic_heart_disease:
  underlying: yes
  system: heart
  phrases: [(ischemic|ischaemic) heart disease, (ischemic|ischaemic) cardiac disease,
    coronary heart disease]
  exact: [ihd]
endocarditis: {underlying: yes, system: heart, exact: [endocarditis]}
valve_disease:
  system: heart
  phrases: [(valvular|valve) (heart|) (disease|disorder), valvulopathy, leaky valve,
    (valvular|valve) (regurgitation|insufficiency)]
heart_murmur: {system: heart, phrases: [heart murmur, murmur]}
ventricular_hypertrophy:
  system: heart
  phrases: [ventricular hypertrophy, (cardiac|myocardial|septal) hypertrophy]
  exact: [lvh]
cor_pulmonale: {system: heart, phrases: [cor pulmonale, right heart strain]}
myocardial_fibrosis:
  system: heart
  phrases: [myocardial fibrosis, (cardiac|endomyocardial) fibrosis]
congenital_heart_defect:
  system: heart
  phrases: [congenital heart defect, congenital heart disease, heart defect,
    (ebstein's|ebstein) anomaly]
orthopnea: {system: heart, phrases: [orthopnea, orthopnoea]}
fluid_overload:
  system: heart
  phrases: [fluid overload, volume overload, hypervolemia, hypervolaemia]
hemopericardium: {system: heart, phrases: [hemopericardium, haemopericardium]}
rheumatic_heart_disease: {system: heart, phrases: [rheumatic heart disease]}
mitral_regurgitation:
  system: heart
  phrases: [mitral (valve|) (regurgitation|insufficiency|incompetence)]
mitral_stenosis: {system: heart, phrases: [mitral stenosis, mitral valve stenosis]}
mitral_prolapse: {system: heart, phrases: [mitral prolapse, mitral valve prolapse]}
aortic_stenosis: {system: heart, phrases: [aortic stenosis, aortic valve stenosis]}
aortic_regurgitation:
  system: heart
  phrases: [aortic (valve|) (regurgitation|insufficiency|incompetence)]
tricuspid_regurgitation:
  system: heart
  phrases: [tricuspid (valve|) (regurgitation|insufficiency|incompetence)]
septal_defect:
  system: heart
  phrases: [septal defect, (atrial|ventricular) septal defect, hole in heart]
  exact: [vsd]
patent_ductus_arteriosus: {system: heart, phrases: [patent ductus arteriosus]}
patent_foramen_ovale: {system: heart, phrases: [patent foramen ovale], exact: [pfo]}
tetralogy_of_fallot: {system: heart, phrases: [tetralogy of fallot]}
coarctation: {system: heart, phrases: [coarctation]}
atrial_enlargement: {system: heart, phrases: [atrial enlargement, atrial (dilation|dilatation)]}
ventricular_rupture: {system: heart, phrases: [ventricular rupture, (cardiac|myocardial) rupture]}
cardiac_decompensation: {system: heart, phrases: [cardiac decompensation]}
