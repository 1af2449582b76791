# Kidney injury.

kidney_injury:
  system: kidney
  vague: yes
  phrases: [renal damage, renal toxicity, renal dysfunction, renal disease, renal impairment,
    renal lesion, kidney damage, kidney toxicity, kidney dysfunction, kidney disease,
    kidney impairment, kidney lesion, nephrotoxicity, nephrotoxic, nephropathy,
    renal insufficiency,
    (impaired|decreased|reduced|worsening|declining|abnormal) (renal|kidney) function,
    (decline|deterioration|worsening) (in|of) (renal|kidney) function, kidney (problem|disorder),
    renal disorder]
kidney_failure:
  hides: yes
  system: kidney
  phrases: [(kidney|renal) (failure|injury), end stage renal, dialysis, hemodialysis]
  exact: [aki, esrd]
  examples:
    acute kidney injury: present
    kidney stones: none
chronic_kidney_disease: {underlying: yes, system: kidney, exact: [ckd]}
nephritis:
  system: kidney
  phrases: [nephritis, (interstitial|tubulointerstitial) nephritis, tubulo interstitial nephritis]
tubular_necrosis:
  system: kidney
  phrases: [tubular necrosis, tubular (injury|damage)]
  exact: [atn]
oliguria:
  system: kidney
  phrases: [oliguria, oliguric, oligoanuria, (decreased|reduced|low|poor) urine output,
    urine output (decreased|fell|dropped), (barely|hardly) (urinating|peeing|passing urine)]
anuria: {system: kidney, phrases: [anuria, anuric]}
uremia:
  system: kidney
  phrases: [uremia, uraemia, azotemia, azotaemia,
    (elevated|raised|increased|high) (serum|) (bun|urea|blood urea nitrogen),
    (elevation|increase|rise) (in|of) (bun|urea|blood urea nitrogen),
    (bun|urea|blood urea nitrogen) increased]
