# The QT interval, and the rhythms that it leads to.

long_qt:
  system: rhythm
  phrases: [long qt, (qt|qtc) (interval|) prolongation, prolonged (qt|qtc),
    prolongation of (qt|qtc), long (qt|qtc) (interval|syndrome), prolonged (qt|qtc) interval]
torsade_de_pointes: {system: rhythm, phrases: [torsade de pointes, torsades]}
ventricular_tachycardia:
  system: rhythm
  means: [ventricular_tachycardia, arrhythmia]
  phrases: [ventricular tachycardia]
  hides: yes
  examples:
    admitted with ventricular tachycardia: present
    no ventricular tachycardia: negated
ventricular_fibrillation:
  system: rhythm
  means: [ventricular_fibrillation, cardiac_arrest]
  phrases: [ventricular fibrillation]
