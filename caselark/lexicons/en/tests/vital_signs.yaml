# A number counts as a test's value only if one of its scales fits it.
# A phrase that ends in <number> needs a number after it: "hr 120" is a pulse, "1 hr" is not.

blood_pressure:
  label: Systolic blood pressure
  phrases: [(systolic|) blood pressure, systolic (pressure|bp|)]
  exact: [bp, b/p, b.p, b.p., b p, sbp, bps, nibp]
  paired: yes
  implied_by: [mmhg, mm hg]
  scales:
    - {units: [mmhg, mm hg], between: [35, 300], normal: [90, 139]}
  examples:
    BP 80/50: 80
    BP was taken on 10/20: none
pulse:
  phrases: [pulse (rate|), heart (rate|beat), heartrate, heartbeat]
  exact: ["(hr|p) (:|=|-|) (>|<|) <number>", hr (of|was|in|to|up to) <number>, (elevated|increased) hr]
  implied_by: [bpm]
  scales:
    - {units: [bpm, beats per minute, beats, per minute, /min], between: [20, 300], normal: [60, 100], whole: yes}
  examples:
    HR 132: 132
    waited 1 hr: none
breathing_rate:
  phrases: [(respiratory|resp|resp.|respiration|breathing) rate]
  exact: [respirations, resps, rr, "(r|resp|resp.|respiration) (:|=|-|) <number>"]
  scales:
    - {units: [breaths per minute, per minute, /min], between: [4, 120], normal: [12, 20], whole: yes}  # R77.8 is a diagnosis code
  examples:
    RR 28: 28
    respirations were even: none
oxygen_saturation:
  phrases:
    - (oxygen|o2|02) (saturation|sat|level|stat)
    - (pulse ox|pulse oximetry|pulse oximeter|pulseox|oximetry|saturation|spo2|sao2|sp02|satting)
  exact: [sats, "(sat|o2|oxygen|pox) (:|=|-|of|was|at|) <number>"]
  scales:
    - {units: ["%", percent], between: [40, 100], normal: [95, 100]}
  examples:
    sats dropped to 88%: 88
    sat 10 minutes in the lobby: none
temperature:
  label: Temperature in °C
  phrases: [(body|) temperature, tempature, temperture]
  exact: [temp, temp., temps, tmax, t max, "t (:|=|-|) <number>"]
  named_by: [fever]
  scales:
    - {units: [c, °c, °, degree, degrees, (deg|degrees) c, degc, celsius], between: [30, 45], normal: [36, 37.5]}
    - units: [f, °f, °, degree, degrees, (deg|degrees) f, degf, fahrenheit]
      between: [86, 113]
      convert: (value - 32) / 1.8
  examples:
    temp 102.2 F: 39
    a fever of 39.5: 39.5
    fever for 40 hours: none
    fridge temperature 46 F: none
capillary_refill:
  phrases: [(capillary|cap) refill (time|)]
  scales:
    - {between: [1, 15]}
  examples:
    cap refill 5: 5
    capillary refill was brisk: none
tryptase:
  laboratory: yes
  phrases: [tryptase (level|)]
  scales:
    - {units: [ng/ml, ug/l, mcg/l], between: [0.5, 1000], normal: [0, 11.4]}
  examples:
    tryptase 24.1 ng/mL: 24.1
    tryptase was drawn at 1400: none
