kidney_injury:
  system: kidney
  vague: yes
  phrases: [renal damage, renal toxicity, renal dysfunction, renal disease, renal impairment,
    renal lesion, kidney damage, kidney toxicity, kidney dysfunction, kidney disease,
    kidney impairment, kidney lesion, nephrotoxicity, nephrotoxic, nephropathy,
    renal insufficiency]
chronic_kidney_disease: {system: kidney, exact: [ckd]}
nephritis: {system: kidney, phrases: [nephritis, (interstitial|tubulointerstitial) nephritis]}
nephrotic_syndrome: {system: kidney, phrases: [nephrotic syndrome, nephrosis]}
tubular_necrosis: {system: kidney, phrases: [tubular necrosis]}
proteinuria: {system: kidney, phrases: [proteinuria, albuminuria]}
hematuria: {system: kidney, phrases: [hematuria, haematuria]}
kidney_stones: {system: kidney, phrases: [kidney stones, nephrolithiasis, renal calculi]}
urinary_retention: {system: kidney, phrases: [urinary retention]}
incontinence: {system: kidney, phrases: [incontinence]}
cystitis: {system: kidney, phrases: [cystitis]}
