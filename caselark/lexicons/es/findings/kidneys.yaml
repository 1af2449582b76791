kidney_injury:
  phrases: [(daño|lesión|toxicidad|enfermedad) renal, nefrotoxicidad, nefropatía,
    deterioro de función renal, (disfunción|afectación|deterioro) renal,
    (empeoramiento|alteración) de función renal,
    deterioro (agudo|leve|progresivo) de función renal]
kidney_failure:
  phrases: [(insuficiencia|fallo|falla|fracaso) renal, (diálisis|hemodiálisis)]
  examples:
    insuficiencia renal aguda: present
    sin fallo renal: negated
nephritis: {phrases: [nefritis (intersticial|), nefritis tubulointersticial]}
tubular_necrosis: {phrases: [necrosis tubular, daño tubular], exact: [nta]}
oliguria: {phrases: [oliguria, oligoanuria, (disminución|descenso) de diuresis, orina poco]}
anuria: {phrases: [anuria]}
uremia: {phrases: [uremia, azoemia]}
