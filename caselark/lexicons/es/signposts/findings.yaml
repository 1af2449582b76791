arose:
  phrases:
    - (presenta|presentan|presentó|presentaron|presentando|desarrolla|desarrolló|desarrollando|desarrollo de|sufre|sufrió|experimentó|refiere|refirió|notó|nota)
    - (aparece|aparecen|apareció|aparecieron|aparición de|apareciendo)
    - (comienza|comenzó|empieza|empezó|acude|ingresa|despierta|debuta|complicó) con
    - (acude|acudió|ingresa|ingresó|reingresa|consulta|consultó|remitido|remitida|derivado|derivada|trasladado|trasladada|traído|traída) (a urgencias|al hospital|a consulta|) por
    - (reingresó|hospitalizado|hospitalizada) (con|)
    - (desarrollado|desarrollaron|presentado|presentar|sufrido|manifestó|manifiesta|aqueja|aquejaba|refería|refiriendo|notando|notado|salieron|salió|surgió|surgieron|sobrevino)
    - (comenzando|empezando|debutó|debutando|complicándose|complicado|complicada|reingresa|acudió|ingresó|inició cuadro|inicia cuadro) con
    - (consultando|acudiendo|ingresando|ingresado|ingresada|ingreso|atendido|atendida|valorado|valorada|hospitalizado|hospitalizada|reingresó|reingreso|enviado|enviada) por
    - (acude|acudió|remitido|remitida|derivado|derivada|consultó|consulta|ingresa|ingresó|traído|traída) (a|al|en) (nuestro|nuestra|servicio de|) (hospital|servicio|centro|consulta|urgencias|guardia) por
    - (nace|nació|nacido|nacida) con
noted:
  phrases: [mostró, muestra, mostraba, reveló, evidenció, demostró, observa, observó, observaron, observan, objetiva, objetivó, aprecia, apreció, destaca, destacaba, destacaban, detecta, detectó, constató, presentaba, confirmó,
    evidencia, evidenciándose, observándose, objetivándose, apreciándose, detectándose, constatándose, confirmándose, objetivaron, apreciaron, apreciaba, apreciaban, observaba, detectaron, mostraron, revelaba, comprobó, encontró, halló, puso de manifiesto, destacando, mostrando]
diagnosed:
  phrases: [diagnóstico, diagnostica, diagnosticó, compatible con, dx,
    diagnosticándose, diagnosticamos, (sugestivo|sugestiva|sugerente) de, compatibles con, (interpretó|interpreta|interpretamos|orientó|orienta|etiquetó|catalogó) (cuadro|) como]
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
    - (mejoraba|mejorar|mejorías|mejoró notablemente|regresaron|regresando|regresó|involución|involucionaron|estabilización|estabilizándose|estabilizaron|reversibilidad|atenuó|disminuyendo|descendiendo)
    - (descenso|disminución|normalización|recuperación) (rápido|rápida|gradual|significativo|significativa)
    - (progresivo|progresiva|rápido|rápida|paulatino|paulatina) (descenso|disminución)
    - (favorable|excelente) evolución
    - (evolución|respuesta) clínica (fue|es|) (favorable|satisfactoria|buena|excelente)
    - evolución (fue|es|) (buena|excelente)
    - evolucionado (favorablemente|bien)
    - dejaron de aparecer
    - (plaquetas|neutrófilos|leucocitos|cifras) (ascendieron|subieron|superaron|remontaron)
    - (acortó|acortándose|corrigió)
    - (descenso|disminución|reducción|corrección) de (transaminasas|enzimas|creatinina|bilirrubina|cpk|ck|lesiones|síntomas|sintomatología)
    - (transaminasas|enzimas|creatinina|bilirrubina|cpk|ck) (bajaron|bajó|bajan|baja|descienden|desciende|disminuyen|disminuye)
    - (fue|va|fueron|van) a menos
    - (aclaró|aclararon|atenuaron|aliviaron)
    - (controló|controlaron|controlándose) (cuadro|síntomas|clínica)
    - respuesta (favorable|satisfactoria)
    - "evolución : (buena|favorable)"
    - (recuperó|recobró) (conciencia|consciencia)
    - (restableció|restablece|restablecieron|restablecido|restablecimiento|corrige|corrigen|estrechó)
    - sin (resangrado|nuevo sangrado|nuevos sangrados)
    - (están|está|quedan|queda|estaban) en rango
    - (queda|quedó|está) (orientado|orientada|eupneico|eupneica)
    - (regresaron|regresan|retornaron) a valores basales
    - (había|habían|ha|han) (descendido|bajado|disminuido) a <number>
resolved:
  phrases:
    - (resuelve|resuelven|resolvió|resolvieron|resuelto|resuelta|resueltos|resolución|resolviéndose|recupera|recuperó|recuperado|recuperada|recuperación|recuperando|curado|curada|curación|curó|reepitelización)
    - (cede|ceden|cedió|cedieron|cediendo|remite|remiten|remitió|remitieron|remitiendo|remisión|desaparece|desaparecen|desapareció|desaparecieron|desaparecido|desaparición|desapareciendo|revirtieron)
    - (normaliza|normalizan|normalizó|normalizaron|normalizado|normalizada|normalización|normalizándose|asintomático|asintomática)
    - (vuelve|volvió|vuelven|volvieron|regresó) a (normalidad|situación basal|ser|valores|cifras|estado)
    - (normal|normales) (a|al|en <number>|tras)
    - sin nuevos (eventos|episodios)
    - (quitó|fueron|fue) al
    - (resolverse|resolviendo|resueltas|recuperaron|recuperan|recuperarse|recuperadas|curaron|sanó|sanaron|cicatrizaron|cicatrización|reepitelizaron|revirtió|revierten|reversión|remitido por completo|desaparecer|desaparecían|cedido|normalizarse|normalizar|normalizando|normalizados|normalizadas|negativizó|autolimitó|autolimitado|autolimitada|corrigieron)
    - (vuelto|volviendo|retorno|vuelta|retornó|retornaron|volver) a (normalidad|situación basal|valores|cifras|estado|niveles)
    - (volvió|volvieron|vuelve|vuelven) a (normalizarse|carácter|vida|caminar|andar|dormir)
    - sin nuevas (crisis|lesiones|hemorragias)
    - (quitaron|quitó) (tras|a los|en cuanto)
well:
  phrases: [normal, normales, bien, afebril, alerta, consciente, 
    (alta|dado de alta|dada de alta) (a domicilio|a los <number>), sin (secuelas|síntomas|clínica), libre de,
    (dado|dada) de alta, alta hospitalaria, egresa, egresó, sin complicaciones, buen estado, normalidad, normotenso, normotensa,
    sin (lesiones|molestias|quejas) (al|a los|en), alta sin]
stayed_away:
  phrases: [sin (recaídas|recidiva|recidivas|recurrencia) (desde|hasta),
    no (ha|han|) (vuelto|volvió) a (presentar|tener|aparecer|sufrir),
    sin que (reapareciera|reaparecieran|repitiera|recidivara|volviera|volvieran), sin (reaparición|volver a presentar|nuevas recaídas), no (ha|han|) (vuelto|volvió) a repetir,
    no (ha|han|) (observado|observó|objetivado|objetivó|presentado|presentó|hubo|habido) (recidiva|recidivas|recurrencia|recaída|recaídas|reaparición)]
persisted:
  phrases: [persiste, persisten, persistió, persistía, persistían, persistiendo, persistencia, progresa, progresan, progresó, empeora, empeoró, empeorando, irreversible, sigue igual,
    sin (ninguna|obtener|) mejoría,
    persistieron, persistente pese, empeoramiento, empeoraron, no (hay|hubo) (ninguna|) (recuperación|mejoría), sin (evidenciarse|observarse|apreciarse|experimentar|lograr|conseguir) (mejoría|recuperación), (siguió|continuó) (en aumento|empeorando|subiendo|aumentando), (mala|tórpida) evolución, evolución (fue|es|) (desfavorable|tórpida),
    (como|con) (secuela|secuelas), (evolucionó|evoluciona|progresando) (a|hacia) (fallo|insuficiencia|fracaso|shock|coma), sin (recuperar|mejorar), (daño|déficit|secuela|secuelas) (permanente|permanentes|irreversible|irreversibles),
    (ha|han) seguido (avanzando|progresando|empeorando),
    (sigue|siguen|continúa|continúan) (avanzando|progresando|empeorando)]
died:
  phrases: [fallece, falleció, fallecimiento, fallecido, fallecida, falleciendo, exitus, murió, muerte, mortal]
returned:
  phrases:
    - (reaparece|reaparecen|reapareció|reaparecieron|reaparición|recidiva|recidivó|recurrencia|recurrió|recaída|recaídas|repitió|volvió|volvieron|vuelto|de nuevo|nuevamente|otra vez|mismos síntomas|misma reacción|mismo cuadro|ocurrió lo mismo)
    - (reapareciendo|reaparecer|recidivaron|recidivando|recae|recayó|rebrote|repiten|repitieron|repite|cuadro idéntico|cuadro similar|episodio similar|episodio igual|nuevo episodio|nuevo brote|mismas lesiones|misma clínica|misma sintomatología)
    - se pasó mismo
    - (reprodujo|reproduce|reprodujeron|reproducen|reproduciéndose|reaparecido|recidivado|recurrido|repetido cuadro)
    - (nueva|nuevo) (elevación|ascenso|descenso|caída|aumento|empeoramiento|deterioro)
    - se (repitió|repite)
