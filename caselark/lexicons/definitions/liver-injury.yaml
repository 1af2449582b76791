label: Drug-induced liver injury
source: Aithal et al., Clin Pharmacol Ther 2011;89:806; Hy's law from the FDA's guidance of July 2009
description: >
  Level 1 is the published threshold of liver tests. Level 2 is this project's own: a threshold that
  is met only by AST beside a lower ALT, or by unnamed liver enzymes, or by jaundice in place of a
  bilirubin. The pattern takes the first raised ALT, or else AST, and the first ALP. A report's own
  upper limit is used where it gives one, and an abnormal baseline does not replace it. An acute
  virus, a tumour, a blocked duct, alcohol, shock and muscle injury hold back all but a named toxic
  injury. Cirrhosis, gallstones and hepatitis C hold back only what has no liver tests behind it.
coded_terms:
  - Drug-induced liver injury
  - Liver injury
  - Hepatotoxicity
  - Hepatitis toxic
  - Hepatocellular injury
  - Mixed liver injury
  - Cholestatic liver injury
  - Hepatitis cholestatic
  - Hepatic failure
  - Acute hepatic failure
  - "10019663"
  - "10000804"
unconfirmed: >
  The thresholds were read only in a secondary source. That AST stands in for a missing ALT, and
  that a raised ALP must be of liver origin, is from memory. The 30 days within which values count
  as together are this project's choice. The coded terms were not checked against MedDRA.

criteria:
  enzyme_five_times:
    label: ALT at least 5 times the upper limit, or AST without an ALT
    when: alt[multiple >= 5] or ast[multiple >= 5] and not alt
    ask: What was the highest ALT, and the laboratory's upper limit?
    answered: alt
    points: 2
  enzyme_three_times:
    label: ALT or AST at least 3 times the upper limit
    when: alt[multiple >= 3] or ast[multiple >= 3]
    points: 1
  bilirubin_twice:
    label: bilirubin over twice the upper limit
    when: bilirubin[multiple > 2]
    points: 1.5
  enzyme_with_bilirubin:
    label: ALT at least 3 times the upper limit, with bilirubin over twice
    when: >
      (alt[multiple >= 3] and bilirubin_twice) within 30 days
      or (ast[multiple >= 3] and bilirubin_twice) within 30 days and not alt
    ask: What was the total bilirubin at that time?
    answered: bilirubin or alt[multiple < 3] and not enzyme_three_times
  alp_twice:
    label: ALP of liver origin at least twice the upper limit
    when: >
      alp[multiple >= 2] and (raised_ggt or not age < 18 years and not raised_ggt[negated]
      and (raised_liver_enzymes or raised_bilirubin or jaundice or cholestasis or stated_diagnosis))
    ask: What were the alkaline phosphatase and GGT?
    answered: alp
    points: 1
  threshold:
    label: liver tests at the published threshold
    when: enzyme_five_times or enzyme_with_bilirubin or alp_twice
  near_threshold:
    label: other signs that the threshold is met
    when: >
      (liver_enzymes or ast)[multiple >= 5]
      or ((enzyme_three_times or liver_enzymes[multiple >= 3])
      and (bilirubin_twice or jaundice and not bilirubin)) within 30 days
    ask: What was the highest ALT, and the laboratory's upper limit?
    answered: alt
  only_mild:
    label: enzymes raised, to under 3 times the upper limit
    when: (alt or ast or liver_enzymes)[multiple > 1] and not enzyme_three_times and not liver_enzymes[multiple >= 3]
  stated_diagnosis:
    label: a toxic liver injury is named
    when: liver_injury or drug_hepatitis
    points: 2
  liver_illness:
    label: hepatitis, cholestasis or liver failure
    when: >
      hepatitis or liver_failure or liver_necrosis or cholestasis or liver_dysfunction or hepatic_encephalopathy
      or sinusoidal_obstruction or ductopenia or urgent_liver_transplant
    points: 1
  other_cause:
    label: a virus, tumour, blocked duct, alcohol or shock explains it
    when: >
      (viral_hepatitis or active_hepatitis_virus or liver_cancer or biliary_obstruction
      or alcoholic_liver_disease or ischemic_hepatitis or newborn_jaundice)[present]
    unless: causes_sought[present or negated or uncertain]
    points: -1.5
  liver_disease_known:
    label: cirrhosis, gallstones or hepatitis C may explain it
    when: (cirrhosis or gallstones or hepatitis_c)[present]
    unless: causes_sought[present or negated or uncertain]
    points: -0.5
  from_muscle:
    label: the enzymes may be those of muscle
    when: rhabdomyolysis or ck[multiple > 5] or not alt[multiple >= 3] and (myocarditis or heart_attack)
    unless: bilirubin_twice or jaundice or (alt or liver_enzymes)[multiple >= 25]
  failing:
    label: INR of 1.5 or more, ascites, encephalopathy or kidney failure
    when: >
      inr[value >= 1.5] or acute_kidney_injury or renal_failure or liver_failure
      or (ascites or hepatic_encephalopathy or encephalopathy) and not cirrhosis[present or historical]
    points: 1
  died_or_transplanted:
    when: death or column outcome is died or liver_transplant[present]
  hys_values:
    label: ALT or AST at least 3 times the upper limit, together with bilirubin over twice
    when: (enzyme_three_times and bilirubin_twice) within 30 days

quantities:
  enzyme_at_onset: >
    first multiple of alt[multiple > 1] otherwise first multiple of alt
    otherwise first multiple of ast[multiple > 1] otherwise first multiple of ast
  alp_at_onset: first multiple of alp[multiple > 1] otherwise first multiple of alp
  r_ratio:
    label: R
    equals: enzyme_at_onset / alp_at_onset

grades:
  pattern:
    hepatocellular: threshold and r_ratio >= 5
    mixed: threshold and r_ratio > 2
    cholestatic: threshold and r_ratio <= 2
  severity:
    fatal or transplant: threshold and died_or_transplanted
    severe: threshold and (bilirubin[multiple >= 2] or jaundice and not bilirubin) and failing
    moderate: threshold and (bilirubin[multiple >= 2] or jaundice or hepatitis and (nausea or vomiting or abdominal_pain or fatigue))
    mild: threshold and raised_bilirubin[present or negated]
  Hy's law:
    met: hys_values and alp_at_onset < 2 and not other_cause and not liver_disease_known
    met if ALP is under twice the limit: hys_values and not alp and not other_cause and not liver_disease_known
    not met: hys_values or (alt or ast) and raised_bilirubin[present or negated] and (bilirubin or not raised_bilirubin)

levels:
  1: {name: threshold met, when: threshold}
  2: {name: threshold likely met, when: near_threshold}
  4: {name: stated, when: stated_diagnosis or liver_illness}

flag:
  stated:
    label: A toxic liver injury is named, and not withdrawn
    when: stated_diagnosis
  liver_tests:
    label: Liver tests at 3 times the upper limit or more
    when: threshold or near_threshold or enzyme_three_times or liver_enzymes[multiple >= 3] or bilirubin_twice and raised_liver_enzymes
    unless: other_cause or from_muscle
  named_illness:
    label: Hepatitis, cholestasis or liver failure, with no other cause
    when: liver_illness
    unless: other_cause or liver_disease_known
  raised_enzymes:
    label: Raised liver enzymes, with no value given
    when: raised_liver_enzymes or raised_alp and raised_ggt and not alp
    unless: only_mild or other_cause or liver_disease_known or from_muscle
  jaundiced:
    label: Jaundice or a high bilirubin, with no other cause
    when: (jaundice or bilirubin[multiple > 3]) and not age < 2 months
    unless: other_cause or liver_disease_known or hemolytic_anemia[present] or raised_liver_enzymes[negated] and not raised_liver_enzymes

examples:
  - text: ALT 912, ALP 130, bilirubin 0.8 in the ninth week of isoniazid.
    flagged: yes
    level: 1
    grades: {pattern: hepatocellular, severity: mild, Hy's law: not met, r_ratio: 21}
  - text: "Peak values: ALT 14 x ULN, ALP 1.2 x ULN, bilirubin 3 x ULN."
    level: 1
    grades: {pattern: hepatocellular, severity: moderate, Hy's law: met}
  - text: ALT was 412 U/L (ULN 35), alkaline phosphatase 540 U/L and total bilirubin 6.8 mg/dL.
    level: 1
    grades: {pattern: mixed, severity: moderate, Hy's law: not met, r_ratio: 2.6}
  - text: Itching. ALT 95, alk phos 610, GGT 480, bilirubin 17 µmol/L.
    level: 1
    grades: {pattern: cholestatic, severity: mild}
  - text: ALT 2,150; bilirubin 310 µmol/L; INR 3.8
    level: 1
    grades: {pattern: none, severity: severe, Hy's law: met if ALP is under twice the limit}
  - text: AST/ALT 4100/5200. She had a liver transplant on the sixth day.
    grades: {severity: fatal or transplant}
  - text: ALT 3000 and rising.
    columns: {outcome: died}
    grades: {severity: fatal or transplant}
  - text: ALT 150 on 1/10/2023. On 11/20/2023 bilirubin was 4.0 and ALP 100.
    flagged: yes
    level: none
    grades: {Hy's law: not met}
  - {text: His liver enzymes were ten times what they should be., flagged: yes, level: 2}
  - {text: Drug-induced liver injury was diagnosed., flagged: yes, level: 4, grades: {severity: none}}
  - {text: Elevated LFTs after two weeks of terbinafine., flagged: yes, level: none}
  - {text: Mildly raised transaminases., lab: "ALT 61, AST 55", flagged: no}
  - {text: "Acute hepatitis A, with ALT 2400.", flagged: no}
  - {text: "Hepatitis B and C serologies negative, ALT 2400.", flagged: yes, level: 1}
  - {text: "Chronic hepatitis C. Nevirapine hepatotoxicity, ALT 700.", flagged: yes, level: 1}
  - {text: Received hepatitis A and hepatitis B on Monday. Jaundice a week later., flagged: yes}
  - {text: "Other causes, including viral hepatitis and alcohol, were excluded. ALT 900.", flagged: yes}
  - {text: Incidental gallstones. ALT 1200 on nitrofurantoin., flagged: yes, level: 1}
  - {text: Gallstones and jaundice., flagged: no}
  - {text: Choledocholithiasis. ALT 400., flagged: no}
  - {text: Elevated liver enzymes., lab: AST 20, flagged: yes}
  - {text: "CK 31,200. AST 780, ALT 210, bilirubin normal.", flagged: no}
  - {text: "CK 31,200. ALT 610, and he became jaundiced.", flagged: yes}
  - {text: Fever after the hepatitis B vaccine., lab: ALP 380, age: 1, flagged: no, level: none}
  - text: GPT 1.430, BT 7,2, FA 160. Hepatitis tóxica por disulfiram.
    language: es
    level: 1
    grades: {pattern: hepatocellular, Hy's law: met}
  - {text: The whites of my eyes have gone yellow., flagged: yes}
  - {text: My liver numbers went through the roof., flagged: yes}
  - {text: Itching. Bilirubin 210 µmol/L., flagged: yes}
  - {text: Bilirubin 1.9., flagged: no}
  - {text: Perfil hepático normal., language: es, flagged: no}
