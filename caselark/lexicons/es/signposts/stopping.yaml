stopped:
  phrases:
    - (suspende|suspenden|suspendió|suspendieron|suspendido|suspendida|suspendidos|suspendidas|suspender|suspendiendo|suspendiéndose|suspendemos|suspendimos|suspensión|suspenderlo|suspenderla|suspenderlos|suspenderse)
    - (retira|retiran|retiró|retiraron|retirado|retirada|retirados|retiradas|retirar|retirando|retirándose|retiramos|retiro|retirarlo|retirarla|retirarlos|retirarse)
    - (interrumpe|interrumpen|interrumpió|interrumpieron|interrumpido|interrumpida|interrumpir|interrumpirlo|interrupción|discontinúa|discontinuó|discontinuar|discontinuarlo|discontinuación|supresión|suprime|suprimió|cese)
    - (abandona|abandonó|abandonar|abandono|dejarlo|dejarla|dejarlas|dejé|dejó|dejado|dejar|deja sin|omite|omiten|omitió|quita|quitan|quitaron|quitamos|quitarlo|detiene|detuvo|paró)
    - (reduce|redujo|reducir|reducción de|disminuye|disminuyó|disminuir|disminución de|bajó|baja|bajar|ajusta|ajustó|ajuste de|descenso de) dosis
    - (reducirlo|reducirla|bajarlo|sin ella)
    - (suspendiéndolo|suspendiéndola|suspendiéndole|retirándolo|retirándola|retirándole|retirarle|retirándosele|interrumpiendo|interrumpiéndose|interrumpirla|interrumpimos|discontinuado|discontinuada|descontinuó|descontinuar|descontinuación|suprimir|suprimido|suprimida|suprimieron|suprimirlo|abandonado|abandonarlo|abandonando|quitar|quitó|quitárselo|quitársela|quitarla|quité|dejarlos|cesar|cesado|paramos|pararlo)
    - (días|semanas|mes|meses) sin (tratamiento|tomarlo|tomarla|fármaco)
    - (reduciendo|disminuyendo|reduciéndose|disminuyéndose|redujimos|bajamos|bajando|descendió|rebajó|reducida|reducido) dosis
    - no (tomarlo|tomarla|usarlo) más
    - no (reintrodujo|reintroduce|reinició|reinicia|volvió a administrar|volvió a tomar)
    - (deja|dejan|dejaron) de (tomar|usar|administrar)
    - no (pudo|pudiendo|llegó a) (completar|completarse|finalizar|continuar)
    - (aplazó|aplazar|retrasó|retrasar) (ciclo|dosis)
    - (baja|bajó|reduce|redujo|disminuye|disminuyó|rebaja) a <number>
    - (desde que|cuando) no (toma|tomo|tomaba|usa)
    - se (para|paró|paran|pararon)
    - (cambió|cambia|modificó|modifica|sustituyó|sustituye) (tratamiento|medicación|fármaco)
    - (tras|después de|desde) última dosis de
    - solo (recibió|completó|pudo recibir) (<number>|dos|tres|cuatro) (ciclos|dosis)
    - (redujo|reduce|reducir|bajó|baja) a (la|) mitad
    - (desconectó|desconecta) (infusor|bomba|perfusión|infusión)
    - (stop|susp)
  examples:
    Tos por enalapril. Lo dejé y se me pasó.: enalapril positive dechallenge
    Tras tomar ibuprofeno se le pasó el dolor de cabeza.: ibuprofeno concomitant
    Tos por enalapril. Se suspende el IECA y la tos desaparece.: enalapril positive dechallenge
    Tos por enalapril, que no se suspende. La tos desaparece.: enalapril no dechallenge
ceased:
  phrases: [cesa, cesó, cesaron]
stopped_for:
  phrases: [(suspendido|suspendida|retirado|retirada|suspendió|suspende|retiró|retira) (por|debido a),
    (suspendieron|retiraron|suspender|retirar|suspenderse|retirarse|interrumpió|interrumpido|abandonó|suspensión|retirada) (por|debido a), (suspendió|suspende|retiró|retira|suspender|retirar|abandonó|interrumpió) (fármaco|tratamiento|medicación|medicamento) (por|debido a),
    no (pudo|pudiendo) (completar|completarse|finalizar|continuar) (por|debido a)]
forced_stopping:
  phrases: [(obligó|obliga|obligando|obligaron|motivó|provoca|provocó) (a|) (suspender|retirar|suspensión de|retirada de),
    (obligó|obliga|obligando|obligaron|llevó) (a|al) (interrumpir|interrupción de|cambiar|cambio de|sustituir|reducir|abandonar), (requirió|precisó|requiriendo|precisando|motivando|condicionó) (suspender|retirar|suspensión de|retirada de|suspensión del|retirada del), (obligó|obliga|motivó|provoca|provocó) (a|) (suspensión del|retirada del)]
lowered:
  phrases: [redujo, reduce]
replaced:
  phrases:
    - (sustituye|sustituyó|sustituido|sustituida|sustituir|sustituyéndose|sustitución|sustituirlo|cambia|cambió|cambiado|cambiada|cambiar|cambiarlo|cambio|reemplazó|reemplazado|rota|rotó) (por|a)
    - (sustituyen|sustituyeron|sustituidos|sustituirla|sustituirse|sustituyéndolo|sustituyéndola|sustituimos|cambiaron|cambian|cambiamos|cambiándose|cambiarla|reemplaza|reemplazada|reemplazar|reemplazándose|conversión|convirtió|rotación) (por|a)
    - se (pasó|pasa|pasaron) (a|al)
    - (cambió|cambia|modificó|modifica|sustituyó|sustituye) (tratamiento|medicación|fármaco) (a|al|por)
replacing:
  phrases: [sustituye, sustituyó, sustituir, sustitución de, cambia, cambió, cambiado, cambiar, cambio de, en lugar de, en vez de,
    sustituyeron, sustituimos, cambiaron, cambiamos, reemplazó, reemplazar]
instead:
  phrases: [en su lugar, actualmente con, como alternativa]
continued:
  phrases: [continúa, continuó, continúan, continuar, sigue, siguió, siguen, sin cambios, igual]
kept:
  phrases: [mantiene, mantienen, mantuvo, mantuvieron, mantener, mantenido, mantenida, manteniendo, manteniéndose, (sigue|siguió|continúa|continuó) (con|tomando), no (modifica|modificó|cambia|ha modificado)]
restarted:
  phrases:
    - (reinicia|reinició|reiniciado|reiniciar|reinicio|reiniciarlo|reintroduce|reintrodujo|reintroducido|reintroducida|reintroducir|reintroducirlo|reintroducirla|reintroducción|reanuda|reanudó|reanudar|reanudarlo|retoma|retomó|retomar|retomarlo|reexposición|readministración|reinstauró)
    - (volvió|vuelve|vuelto|volver|volví|volvieron) a (tomar|tomarlo|tomarla|administrar|usar|recibir|pautar|iniciar|dar)
    - (nueva|siguiente|siguientes) (dosis|toma|exposición|infusión|ciclo|ciclos)
    - (prueba|test) de (provocación|exposición)
    - (reintroducirse|reintroduciéndose|reintrodujeron|reintroducen|reiniciarla|reiniciarse|reiniciada|reiniciaron|reanudado|reanudación|reanudarla|reanudarse|reinstaura|reinstaurar|reinstauración|readministró|readministrar|reexpuesto|reexpuesta|retomado|retratamiento)
    - (volvió|vuelve|vuelto|volver|volví) a (introducir|aplicar|aplicarse|usarlo|ponerse|poner|prescribir|administrarlo|consumir|ingerir|empezar)
    - (tomó|administró|recibió|inició|pautó|introdujo|instaura|instauró|inicia|administra) (de nuevo|nuevamente|otra vez)
    - provocación oral
    - (intentó|administró|recibió|inició) (segundo|nuevo|otro) ciclo
  examples:
    Tos por enalapril. Se reintrodujo y la tos reapareció.: enalapril positive rechallenge
eased_on_stopping:
  phrases: ["(retirada|dechallenge) (:|) (positiva|positivo)"]
unchanged_on_stopping:
  phrases: ["(retirada|dechallenge) (:|) (negativa|negativo)"]
back_on_restarting:
  phrases: ["(reexposición|rechallenge) (:|fue|) (positiva|positivo)",
    (tras|con|después de) cada (dosis|toma|infusión|ciclo|administración|inyección), cada vez que (toma|tomaba|tomo|tomó|usa|usaba|recibía), (provocación|provocación oral) (fue|resultó|) positiva]
quiet_on_restarting:
  phrases: ["(reexposición|rechallenge) (:|fue|) (negativa|negativo)",
    (provocación|provocación oral) (fue|resultó|) negativa]
