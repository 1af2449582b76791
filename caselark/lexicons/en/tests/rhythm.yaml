qtc:
  label: QTc in ms
  laboratory: yes
  phrases: [(corrected|heart rate corrected) qt (interval|), qt (interval|) corrected]
  exact: [(qtc|qtcf|qtcb) (interval|calculation|), qt c]
  scales:
    - {units: [ms, msec, millisecond, milliseconds], between: 280 to 900, normal: 350 to 450}
    - {between: 0.28 to 0.9, convert: value * 1000}
  examples:
    QTcF of 521 ms: 521
    QT/QTc 520/548 ms: 548, qt 520
    QTc 0.56: 560
    QTc of 0.61 seconds: 610
    QTc widened to 520: 520
qt:
  label: QT in ms, uncorrected
  laboratory: yes
  exact: [qt (interval|time|)]
  scales:
    - {units: [ms, msec, millisecond, milliseconds], between: 220 to 900, normal: 350 to 450}
