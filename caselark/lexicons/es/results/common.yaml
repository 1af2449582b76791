raised:
  phrases: [(elevado|elevación|aumento|aumentado|incremento|acelerado|prolongado|retardado|enlentecido|ascenso)]
  exact: [alto, alta, altos, altas, subió, subida, rápido, rápida, disparó]
lowered:
  phrases: [(disminuido|disminución|disminuyó|descenso|descendió|descendido|desciende|reducido)]
  exact: [baja, bajas, bajos, bajo, bajaba, bajada, bajón, cae, cayó, caída, lento, lenta, indetectable, inaudible, imperceptible]
abnormal:
  phrases: [(anormal|alterado|alteración|patológico|anómalo)]
  exact: [positivo, positiva, positivos, positivas]
normal:
  phrases: [normal]
  exact:
    - (conservado|conservada|conservados|conservadas|anodino|anodina)
    - (dentro de|en) (los|) (normalidad|límites normales|rango|rango normal)
    - sin hallazgos (patológicos|significativas|significativos|relevantes|de interés|)
ordered:
  exact: [pendiente, pendientes, solicita, solicitó, solicitado, solicitada, programado, programada]
steady:
  exact: [(estable|estables|correcto|correcta|correctos|correctas|bien)]
