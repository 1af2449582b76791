label: QT prolongation and torsade de pointes
source: CTCAE version 5
description: >
  Level 1 is a QTc of 450 ms or more. Level 2 is torsade de pointes, or an uncorrected QT over 480 ms.
  A QTc of 450 to 480 ms is common, so it flags only if it has risen by over 30 ms, or the patient
  took a drug that is known to prolong it. Nothing is corrected for heart rate here.
coded_terms: [Electrocardiogram QT prolonged, Long QT syndrome, Torsade de pointes]
unconfirmed: The rise of 30 ms is from memory of ICH E14. The coded terms were not checked against MedDRA.

criteria:
  measured:
    label: QTc of 450 ms or more
    when: qtc[value >= 450]
    ask: What was the longest QTc, and what was it before?
    answered: qtc
    points: 1
  marked:
    label: QTc over 500 ms, or over 60 ms above the baseline
    when: qtc[value > 500 or value - baseline > 60]
    points: 2
  torsade:
    when: torsade_de_pointes
    ask: Was torsade de pointes recorded?
    last_resort: yes
    points: 3
  uncorrected:
    label: an uncorrected QT over 480 ms
    when: qt[value > 480]
    ask: What was the longest QTc, and what was it before?
    answered: qtc
  stated_diagnosis:
    when: long_qt
    points: 1

grades:
  grade:
    4: torsade or (ventricular_tachycardia or ventricular_fibrillation)[present]
    3: marked
    2: qtc[value > 480]
    1: measured

levels:
  1: {name: measured, when: measured}
  2: {name: likely, when: torsade or uncorrected}
  4: {name: stated, when: stated_diagnosis}

flag:
  stated:
    label: A long QT is named, or is over 480 ms
    when: stated_diagnosis
  arrhythmia:
    label: Torsade de pointes
    when: torsade
  risen:
    label: A QTc that has risen, or is borderline on a drug that prolongs it
    when: marked or qtc[value >= 450 and value - baseline > 30] or measured and given qt_prolonging

examples:
  - {text: QTc 468 on methadone., flagged: yes, level: 1, grades: {grade: 1}}
  - {text: QTc 468., flagged: no}
  - {text: QTcF 492 msec., flagged: yes, level: 1, grades: {grade: 2}}
  - {text: QT/QTc 520/548 ms., level: 1, grades: {grade: 3}}
  - {text: QTc 475 ms (baseline 400)., flagged: yes, level: 1, grades: {grade: 3}}
  - {text: Monitoring captured torsades de pointes; QT 640 ms., level: 2, grades: {grade: 4}}
  - {text: The ECG showed QT prolongation., flagged: yes, level: 4}
  - {text: "QT 356, QTc 442. No QT prolongation.", flagged: no, level: none}
  - {text: QT corregido de 525 ms (previo 420)., language: es, level: 1, grades: {grade: 3}}
  - {text: ECG con QTc normal., language: es, flagged: no}
