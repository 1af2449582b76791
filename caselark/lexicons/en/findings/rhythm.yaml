# The QT interval, and the rhythms that it leads to.

long_qt:
  label: Long QT interval
  system: rhythm
  phrases:
    - long (qt|qtc) (interval|syndrome|)
    - (qt|qtc) (interval|) (was|is|became|had become) (too|dangerously|abnormally|) long
  exact: [lqts]
  test: [qtc, qt]
  results: [raised]
  measured: value > 480
  examples:
    prolongation of the QT interval: present
    the QT interval was too long: present
    QTc 562: present
    QTc was normal: negated
torsade_de_pointes:
  system: rhythm
  phrases: [torsade (de pointes|), polymorphic (ventricular tachycardia|vt)]
  exact: [tdp]
  examples: {runs of torsades: present, no torsade de pointes: negated}
ventricular_tachycardia:
  system: rhythm
  means: [ventricular_tachycardia, arrhythmia]
  phrases: [ventricular tachycardia]
  hides: yes
  examples: {sustained ventricular tachycardia: present, sinus tachycardia: none}
ventricular_fibrillation:
  system: rhythm
  means: [ventricular_fibrillation, cardiac_arrest]
  phrases: [ventricular fibrillation]
  examples: {found in ventricular fibrillation: present, atrial fibrillation: none}
