arose:
  phrases:
    - (presenta|presentan|presentó|presentaron|presentando|desarrolla|desarrolló|desarrollando|desarrollo de|sufre|sufrió|experimentó|refiere|refirió|notó|nota)
    - (aparece|aparecen|apareció|aparecieron|aparición de|apareciendo)
    - (comienza|comenzó|empieza|empezó|acude|ingresa|despierta|debuta|complicó) con
    - (acude|acudió|ingresa|ingresó|reingresa|consulta|consultó|remitido|remitida|derivado|derivada|trasladado|trasladada|traído|traída) (a urgencias|al hospital|a consulta|) por
    - (reingresó|hospitalizado|hospitalizada) (con|)
noted:
  phrases: [mostró, muestra, mostraba, reveló, evidenció, demostró, observa, observó, observaron, observan, objetiva, objetivó, aprecia, apreció, destaca, destacaba, destacaban, detecta, detectó, constató, presentaba, confirmó]
diagnosed:
  phrases: [diagnóstico, diagnostica, diagnosticó, compatible con, dx]
after:
  phrases: [tras, después de, después del, luego de, durante, desde, desde que, mientras, cuando]
history:
  phrases:
    - (antecedente|antecedentes|historia) (personales|médicos|patológicos|de interés|)
    - (ap|diagnosticado de|diagnosticada de|afecto de|afecta de|portador de|portadora de|padece|padecía|comorbilidades)
patient_with:
  phrases:
    - (paciente|pacientes|niño|niña|mujer|varón|hombre|años|lactante) con
eased:
  phrases:
    - (mejora|mejoran|mejoró|mejoraron|mejorando|mejorado|mejorada|mejoría|mejor|en recuperación|recuperándose|regresión|estabilizó|reversible)
    - (evolución|evolucionó|evoluciona|evolucionando) (fue|es|) (favorable|favorablemente|satisfactoria|satisfactoriamente|bien)
    - buena evolución
    - (descenso|disminución|normalización) (progresivo|progresiva|paulatino|paulatina|lento|lenta)
    - (descendió|descendieron|disminuyó|disminuyeron|despierta|despertó)
resolved:
  phrases:
    - (resuelve|resuelven|resolvió|resolvieron|resuelto|resuelta|resueltos|resolución|resolviéndose|recupera|recuperó|recuperado|recuperada|recuperación|recuperando|curado|curada|curación|curó|reepitelización)
    - (cede|ceden|cedió|cedieron|cediendo|remite|remiten|remitió|remitieron|remitiendo|remisión|desaparece|desaparecen|desapareció|desaparecieron|desaparecido|desaparición|desapareciendo|revirtieron)
    - (normaliza|normalizan|normalizó|normalizaron|normalizado|normalizada|normalización|normalizándose|asintomático|asintomática)
    - (vuelve|volvió|vuelven|volvieron|regresó) a (normalidad|situación basal|ser|valores|cifras|estado)
    - (normal|normales) (a|al|en <number>|tras)
    - sin nuevos (eventos|episodios)
    - (quitó|fueron|fue) al
well:
  phrases: [normal, normales, bien, afebril, alerta, consciente, 
    (alta|dado de alta|dada de alta) (a domicilio|a los <number>), sin (secuelas|síntomas|clínica), libre de]
stayed_away:
  phrases: [sin (recaídas|recidiva|recidivas|recurrencia) (desde|hasta),
    no (ha|han|) (vuelto|volvió) a (presentar|tener|aparecer|sufrir)]
persisted:
  phrases: [persiste, persisten, persistió, persistía, persistían, persistiendo, persistencia, progresa, progresan, progresó, empeora, empeoró, empeorando, irreversible, sigue igual,
    sin (ninguna|obtener|) mejoría]
died:
  phrases: [fallece, falleció, fallecimiento, fallecido, fallecida, falleciendo, exitus, murió, muerte, mortal]
returned:
  phrases:
    - (reaparece|reaparecen|reapareció|reaparecieron|reaparición|recidiva|recidivó|recurrencia|recurrió|recaída|recaídas|repitió|volvió|volvieron|vuelto|de nuevo|nuevamente|otra vez|mismos síntomas|misma reacción|mismo cuadro|ocurrió lo mismo)
