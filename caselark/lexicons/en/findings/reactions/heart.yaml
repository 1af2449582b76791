cardiotoxicity:
  system: heart
  vague: yes
  phrases: [cardiotoxicity, cardiotoxic, cardiac toxicity, cardiac disease, heart toxicity,
    heart damage, heart injury, heart dysfunction, heart disease, myocardial toxicity,
    myocardial disease, cardiovascular toxicity, cardiovascular damage, cardiovascular injury,
    cardiovascular dysfunction, cardiovascular disease]
angina:
  system: heart
  phrases: [(myocardial|cardiac) (ischemia|ischaemia), coronary artery spasm,
    coronary artery vasospasm, coronary spasm, coronary vasospasm]
ventricular_tachycardia:
  system: rhythm
  means: [ventricular_tachycardia, arrhythmia]
  phrases: [ventricular tachycardia]
  hides: yes
ventricular_fibrillation:
  system: rhythm
  means: [ventricular_fibrillation, cardiac_arrest]
  phrases: [ventricular fibrillation]
atrial_fibrillation:
  system: rhythm
  means: [atrial_fibrillation, arrhythmia]
  phrases: [atrial fibrillation, atrial flutter, afib]
long_qt:
  system: rhythm
  phrases: [long qt, (qt|qtc) (interval|) prolongation, prolonged (qt|qtc),
    prolongation of (qt|qtc)]
torsade_de_pointes: {system: rhythm, phrases: [torsade de pointes, torsades]}
shock_nos: {system: vessels, phrases: [shock]}
ischemia: {system: vessels, phrases: [ischemia, ischaemia]}
