ecg:
  label: ECG
  phrases: [electrocardiogram, electrocardiograph, electrocardiography, holter (monitor|)]
  exact: [ecg, ekg, ecgs, ekgs, ekg's, ecg's]
  examples:
    abnormal EKG: ecg_abnormal present
    ECG and echo were normal: ecg_abnormal negated
echocardiogram:
  phrases:
    - (echocardiogram|echocardiography|echocardiograph|echocardigram|ecocardiogram|echo cardiogram|echogram)
    - (heart|cardiac) (ultrasound|sonogram)
    - ultrasound of heart
  exact: [echo, echos, tte]
  examples:
    the echo was abnormal: echo_abnormal present
    TTE within normal limits: echo_abnormal negated
cardiac_mri:
  label: MRI of the heart
  exact:
    - (cardiac|heart|cardiovascular) (mri|mr|magnetic resonance|magnetic resonance imaging)
    - mri (of|) (heart|cardiac)
    - (cmr|cmri)
  examples:
    cardiac MRI was consistent with myocarditis: myocarditis_on_mri present
    cardiac MRI showed no evidence of myocarditis: myocarditis_on_mri negated
ejection_fraction:
  label: Ejection fraction in %
  phrases: [(left ventricular|lv|) ejection fraction]
  exact: [ef, lvef, lv ef]
  scales:
    - {units: ["%", percent], between: [5, 85]}
  examples:
    LVEF 45-50%: 45
    EF on 6/12: none
ventricular_function:
  phrases:
    - (left ventricular|right ventricular|ventricular|biventricular|lv|rv|cardiac|heart|myocardial) (systolic|) function
    - systolic function
    - (ventricular|biventricular|lv|cardiac) (size|structure) and (systolic|) function
    - (contractility|lvsf)
  examples:
    mildly decreased LV systolic function: ventricular_dysfunction present
    normal biventricular function: ventricular_dysfunction negated
st_segment:
  label: ST segment
  exact: [st (segment|segments), sts]
  examples:
    elevated ST segments: st_elevation present
    ST segments were normal: st_elevation negated
