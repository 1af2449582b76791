# Scales are given again where the units have Spanish names.

blood_pressure:
  phrases: [(tensión|presión) (arterial|sanguínea) (sistólica|), (tensión|presión|) sistólica, cifras tensionales]
  exact: [ta, t.a, t.a., t/a, tas, pa, p.a, p.a., p/a, pas, tensión, tensiones, tensional, presión]
  # Without its accent, "Tª" is "TA". So no pressure is read below 46, where temperatures lie.
  scales:
    - {units: [mmhg, mm hg, mm de hg], between: [46, 300], normal: [90, 139]}
    - {units: [mmhg, mm hg], between: [35, 46], needs_unit: yes}
    - {units: [cmhg], between: [5, 25], convert: value * 10}
  examples:
    TA 80/50 mmHg: 80
    la tensión era de 8/5: 80
    Tª 36,5: none
pulse:
  phrases: [(frecuencia|ritmo) (cardíaca|cardiaco), pulso]
  exact: [fc, f.c, f.c., pulsaciones]
  implied_by: [lpm, latidos por minuto]
  scales:
    - {units: [lpm, bpm, latidos por minuto, latidos, por minuto, /min], between: [20, 300], normal: [60, 100]}
  examples:
    FC 128 lpm: 128
breathing_rate:
  phrases: [frecuencia respiratoria]
  exact: [fr, f.r, f.r.]
  implied_by: [rpm, respiraciones por minuto]
  scales:
    - {units: [rpm, respiraciones por minuto, por minuto, /min], between: [4, 120], normal: [12, 20]}
  examples:
    "FR: 32 rpm": 32
oxygen_saturation:
  phrases: [saturación (de oxígeno|de o2|o2|), (pulsioximetría|oximetría)]
  exact: [(sat|sat.|sp|sa|s)( |)(o2|02), sat, sat., oxigenación]
  scales:
    - {units: ["%", por ciento], between: [40, 100], normal: [95, 100]}
  examples:
    SatO2 89 %: 89
temperature:
  phrases: [temperatura (corporal|axilar|rectal|)]
  exact: [temp, temp., t°, "t (:|=|) <number>"]
  implied_by: [°c]
  scales:
    - {units: [c, °c, °, grados, grados centígrados], between: [30, 45], normal: [36, 37.5]}
    - {units: [f, °f, °, grados], between: [86, 113], convert: (value - 32) / 1.8}
  examples:
    temperatura de 38,5 ºC: 38.5
capillary_refill:
  phrases: [(relleno|llenado|llene) capilar]
  examples:
    relleno capilar de 4: 4
tryptase:
  phrases: [triptasa (sérica|)]
  examples:
    triptasa 24,6 ng/ml: 24.6
