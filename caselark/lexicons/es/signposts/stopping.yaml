stopped:
  phrases:
    - (suspende|suspenden|suspendió|suspendieron|suspendido|suspendida|suspendidos|suspendidas|suspender|suspendiendo|suspendiéndose|suspendemos|suspendimos|suspensión|suspenderlo|suspenderla|suspenderlos|suspenderse)
    - (retira|retiran|retiró|retiraron|retirado|retirada|retirados|retiradas|retirar|retirando|retirándose|retiramos|retiro|retirarlo|retirarla|retirarlos|retirarse)
    - (interrumpe|interrumpen|interrumpió|interrumpieron|interrumpido|interrumpida|interrumpir|interrumpirlo|interrupción|discontinúa|discontinuó|discontinuar|discontinuarlo|discontinuación|supresión|suprime|suprimió|cese)
    - (abandona|abandonó|abandonar|abandono|dejarlo|dejarla|dejarlas|dejé|dejó|dejado|dejar|deja sin|omite|omiten|omitió|quita|quitan|quitaron|quitamos|quitarlo|detiene|detuvo|paró)
    - (reduce|redujo|reducir|reducción de|disminuye|disminuyó|disminuir|disminución de|bajó|baja|bajar|ajusta|ajustó|ajuste de|descenso de) dosis
    - (reducirlo|reducirla|bajarlo|sin ella)
  examples:
    Tos por enalapril. Se suspende el IECA y la tos desaparece.: enalapril positive dechallenge
    Tos por enalapril, que no se suspende. La tos desaparece.: enalapril no dechallenge
ceased:
  phrases: [cesa, cesó, cesaron]
stopped_for:
  phrases: [(suspendido|suspendida|retirado|retirada|suspendió|suspende|retiró|retira) (por|debido a)]
forced_stopping:
  phrases: [(obligó|obliga|obligando|obligaron|motivó|provoca|provocó) (a|) (suspender|retirar|suspensión de|retirada de)]
lowered:
  phrases: [redujo, reduce]
replaced:
  phrases:
    - (sustituye|sustituyó|sustituido|sustituida|sustituir|sustituyéndose|sustitución|sustituirlo|cambia|cambió|cambiado|cambiada|cambiar|cambiarlo|cambio|reemplazó|reemplazado|rota|rotó) (por|a)
replacing:
  phrases: [sustituye, sustituyó, sustituir, sustitución de, cambia, cambió, cambiado, cambiar, cambio de, en lugar de, en vez de]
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
  examples:
    Tos por enalapril. Se reintrodujo y la tos reapareció.: enalapril positive rechallenge
eased_on_stopping:
  phrases: ["(retirada|dechallenge) (:|) (positiva|positivo)"]
unchanged_on_stopping:
  phrases: ["(retirada|dechallenge) (:|) (negativa|negativo)"]
back_on_restarting:
  phrases: ["(reexposición|rechallenge) (:|fue|) (positiva|positivo)"]
quiet_on_restarting:
  phrases: ["(reexposición|rechallenge) (:|fue|) (negativa|negativo)"]
