# Kidney injury.

acute_kidney_injury:
  system: kidney
  hides: yes
  lasting: yes
  phrases:
    - (acute|acute on chronic|prerenal|pre renal) (kidney|renal) (injury|failure|insufficiency|impairment|dysfunction|damage|deterioration)
    - (kidney|renal) injury
    - (kidney|renal) failure (,|) acute
    - acute (oliguric|anuric|nonoliguric|non oliguric) (renal|kidney) failure
    - (contrast|contrast induced|pigment|phosphate|toxic|acute) nephropathy
  exact: [aki]
  means: [acute_kidney_injury, kidney_failure]
  examples: {acute kidney injury: present, there is no AKI: negated}
renal_failure:
  label: Kidney failure, not said to be acute or chronic
  system: kidney
  phrases:
    - (kidney|renal|prerenal) (failure|shutdown)
    - failing (liver and|) kidneys
    - (kidney|renal) and (liver|hepatic|respiratory|heart) failure
    - kidneys (were|are|had|have|had suddenly|started|began|) (failing|failed|shut down|shutting down|stopped working|packed up|gave out)
  means: [renal_failure, kidney_failure]
  examples: {her kidneys had failed: present, chronic renal failure: none}
kidney_failure:
  label: Kidney failure of any kind
  system: kidney
  vague: yes
  hides: yes
  examples:
    acute kidney injury: present
    kidney stones: none
kidney_injury:
  system: kidney
  vague: yes
  lasting: yes
  phrases:
    - (renal|kidney) (damage|toxicity|deterioration|dysfunction|impairment|insufficiency|insufficency)
    - (damage to|damaged|harmed|injured) kidney
    - kidneys (were|are|had been|have been) (badly|severely|) (damaged|harmed|injured)
    - (impaired|decreased|reduced|worsening|declining|abnormal|deteriorating) (renal|kidney) function
    - (decreased|reduced|declining|fall in|drop in|decrease in) creatinine clearance
    - (decline|deterioration|worsening|impairment|drop|fall|decrease|reduction|loss) (in|of) (renal|kidney) function
    - (renal|kidney) function (had|has|was|) (rapidly|progressively|markedly|sharply|acutely|suddenly|) (deteriorated|worsened|declined|dropped|fell|impaired|got worse|got much worse)
  exact: [nephrotoxicity]
  examples: {renal function deteriorated: present, no nephrotoxicity: negated}
kidney_disease:
  system: kidney
  vague: yes
  phrases: [(renal|kidney) (disease|lesion|problem|disorder), nephropathy]
  exact: [nephrotoxic]
chronic_kidney_disease:
  underlying: yes
  system: kidney
  hides: yes
  phrases: [chronic (kidney|renal) (disease|insufficiency|impairment|dysfunction)]
  exact: [ckd]
  examples: {stage 3 CKD: present, no chronic kidney disease: negated}
chronic_kidney_failure:
  underlying: yes
  system: kidney
  hides: yes
  phrases:
    - chronic (kidney|renal) failure
    - end stage (renal|kidney) (disease|failure|)
    - (maintenance|chronic|regular|long term) (dialysis|hemodialysis|haemodialysis)
    - (dialysis|hemodialysis|haemodialysis) patient
  exact: [esrd, eskd]
  means: [chronic_kidney_failure, chronic_kidney_disease, kidney_failure]
  examples: {ESRD: "present, kidney_failure present", acute renal failure: none}
dialysis:
  hides: yes
  reaction: no
  phrases:
    - (dialysis|hemodialysis|haemodialysis|hemofiltration|haemofiltration|hemodiafiltration|haemodiafiltration|dialyzed|dialysed)
    - (renal|kidney) replacement therapy
  means: [dialysis, kidney_failure]
  examples: {she needed dialysis: present, recovered without dialysis: negated}
continuous_dialysis:
  hides: yes
  reaction: no
  exact: [crrt, cvvh, cvvhd, cvvhdf]
  means: [dialysis, dialysis_begun, kidney_failure]
  examples: {CVVHDF for five days: dialysis_begun present, without CRRT: dialysis negated}
dialysis_begun:
  label: Dialysis that is begun, urgent or temporary
  reaction: no
  phrases:
    - (emergency|emergent|urgent|acute|temporary|put on|placed on|started on|requiring|necessitating|needed|continuous) (dialysis|hemodialysis|haemodialysis|renal replacement therapy)
    - (dialysis|hemodialysis|haemodialysis) (was|) (started|begun|initiated|commenced|instituted)
  examples:
    she needed emergency dialysis: present, dialysis present
    no urgent dialysis: negated
    attends dialysis: none
nephritis:
  system: kidney
  phrases: [nephritis]
  examples: {lupus nephritis: present, no nephritis: negated}
interstitial_nephritis:
  system: kidney
  phrases: [(interstitial|tubulointerstitial|tubulo interstitial) nephritis]
  examples: {acute interstitial nephritis: "present, nephritis present", lupus nephritis: none}
tubular_necrosis:
  system: kidney
  phrases: [tubular (necrosis|injury|damage)]
  exact: [atn]
  examples: {ATN: present, no tubular injury: negated}
oliguria:
  system: kidney
  phrases: [oliguria, oliguric, oligoanuria, oligoanuric, poor urine output, (barely|hardly) (urinating|peeing|passing urine)]
  test: urine_output
  results: [lowered]
  measured: value < 0.5
  examples: {urine output dropped: present, urine output 1.2 mL/kg/h: negated}
anuria:
  system: kidney
  phrases: [anuria, anuric]
  examples: {became anuric: present, no anuria: negated}
uremia:
  system: kidney
  phrases:
    - (uremia|uraemia|azotemia|azotaemia)
    - (elevated|raised|increased|high) (serum|) (bun|urea|blood urea nitrogen)
    - (elevation|increase|rise) (in|of) (bun|urea|blood urea nitrogen)
    - (bun|urea|blood urea nitrogen) increased
raised_creatinine:
  system: kidney
  test: creatinine
  results: [raised, doubled, tripled]
  measured: value > upper_limit
  examples: {elevated BUN and creatinine: present, creatinine 0.9: negated}
abnormal_kidney_tests:
  system: kidney
  test: kidney_tests
  results: [raised, abnormal]
  examples: {renal function tests were deranged: present, kidney tests were normal: negated}
kidney_shorthand:
  label: ARF or AIN, which may also be of the lungs, the heart or a nerve
  reaction: no
  capitals: [ARF, AIN]
  examples: {ARF from acyclovir: present, a scarf: none}
low_egfr:
  label: Lowered glomerular filtration rate
  system: kidney
  test: egfr
  results: [lowered]
  examples: {a sharp drop in eGFR: present, eGFR was normal: negated}
creatinine_doubled:
  reaction: no
  test: creatinine
  results: [doubled]
  examples: {a doubling of creatinine: present, creatinine rose: none}
creatinine_tripled:
  reaction: no
  test: creatinine
  results: [tripled]
  examples: {creatinine had tripled: present, creatinine doubled: none}
