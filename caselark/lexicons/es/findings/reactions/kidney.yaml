kidney_injury:
  phrases: [(daño|lesión|toxicidad|enfermedad) renal, nefrotoxicidad, nefropatía,
    deterioro de función renal]
nephritis: {phrases: [nefritis (intersticial|)]}
nephrotic_syndrome: {phrases: [síndrome nefrótico]}
tubular_necrosis: {phrases: [necrosis tubular]}
proteinuria: {phrases: [proteinuria]}
hematuria: {phrases: [hematuria]}
kidney_stones: {phrases: [litiasis renal, nefrolitiasis]}
urinary_retention: {phrases: [retención (urinaria|de orina)]}
incontinence: {phrases: [incontinencia]}
cystitis: {phrases: [cistitis]}
