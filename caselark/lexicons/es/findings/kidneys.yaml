acute_kidney_injury:
  phrases:
    - (insuficiencia|fallo|falla|fracaso|lesión|daño) renal (aguda|crónica agudizada|crónica reagudizada|prerrenal|anúrico|oligúrico)
    - deterioro agudo de función renal
    - nefropatía por contraste
  exact: [fra, aki]
  examples: {fracaso renal agudo: present, sin insuficiencia renal aguda: negated}
renal_failure:
  phrases: [(insuficiencia|fallo|falla|fracaso) renal, riñones (dejaron de funcionar|fallaron)]
  examples: {desarrolló fallo renal: present, insuficiencia renal crónica: none}
kidney_failure:
  examples: {insuficiencia renal aguda: present, sin fallo renal: negated}
kidney_injury:
  phrases:
    - (daño|lesión|toxicidad|disfunción|afectación|deterioro) renal
    - nefrotoxicidad
    - función renal (deteriorada|alterada|empeoró)
    - (deterioro|empeoramiento|alteración) (leve|progresivo|) de función renal
  examples: {deterioro de la función renal: present, sin nefrotoxicidad: negated}
kidney_disease: {phrases: [enfermedad renal, nefropatía]}
chronic_kidney_disease:
  phrases: [enfermedad renal crónica]
  exact: [erc]
  examples: {ERC estadio 3: present, sin enfermedad renal crónica: negated}
chronic_kidney_failure:
  phrases: [(insuficiencia|fallo|falla) renal (crónica|terminal), enfermedad renal (crónica|) terminal, hemodiálisis (crónica|periódica)]
  exact: [irc]
  examples: {insuficiencia renal crónica: present, insuficiencia renal aguda: none}
dialysis:
  phrases: [(diálisis|hemodiálisis|hemofiltración|hemodiafiltración), terapia (renal sustitutiva|de reemplazo renal)]
  examples: {precisó hemodiálisis: present, sin diálisis: negated}
kidney_shorthand:
  capitals: [IRA]
  examples: {IRA por vancomicina: present, ataques de ira: none}
dialysis_begun:
  phrases: [(diálisis|hemodiálisis) (urgente|de urgencia|aguda|transitoria), (inició|inicio de|requirió|precisó|necesitó) (diálisis|hemodiálisis)]
  examples: {precisó hemodiálisis urgente: present, acude a diálisis: none}
nephritis:
  phrases: [nefritis]
  examples: {nefritis lúpica: present, sin nefritis: negated}
interstitial_nephritis:
  phrases: [nefritis (intersticial|tubulointersticial|túbulo intersticial)]
  examples: {nefritis intersticial aguda: present, nefritis lúpica: none}
tubular_necrosis:
  phrases: [(necrosis|daño) tubular]
  exact: [nta]
  examples: {necrosis tubular aguda: present, sin daño tubular: negated}
oliguria:
  phrases: [oliguria, oligoanuria, oligúrico, orina poco]
  examples: {disminución de la diuresis: present, sin oliguria: negated}
anuria:
  phrases: [anuria, anúrico]
  examples: {presentó anuria: present, sin anuria: negated}
uremia: {phrases: [uremia, azoemia]}
