is:
  phrases: [es, era, fue, son, eran, fueron, sido, ser, está, estaba, están, estaban, queda, quedó, considera, consideran, consideró, considerado, considerada,
    incluía, incluye, consistía en, consiste en, consistente en, llamado, llamada, llama, llaman]
at:
  phrases: [de, del, con, en, sobre, mediante, como]
to:
  phrases: [a, al]
not_an_indication:
  phrases: [por (vía|día|boca|primera vez|mañana|noche|tarde|cuenta|error|sng)]
who:
  phrases: [que, cual]
plus:
  phrases: ["+", junto (con|a), seguido de, seguida de]
clause:
  phrases: [pero, sin embargo, aunque, porque, antes, hasta, así que, por lo que, por tanto, salvo, excepto, luego, después, donde, entre, paciente, hace,
    practicó, practica, colocó, coloca, optó, procedió, procede a, trasladó, traslada]
  endings: [aron, ieron, aba, aban, ando, iendo]
will:
  phrases: [si, en caso de, debería, deberá, va a]
"no":
  phrases: [ninguno, ninguna]
not_known:
  phrases: [desconocido, desconocida, desconoce, no (consta|aplica|realizada|realizado)]
the_drug:
  phrases: [dosis, infusión, perfusión, inyección, comprimido, comprimidos, pastilla, pastillas, cápsula, cápsulas, parche, parches, crema, colirio, colirios, gotas,
    suplemento, suplementos, ciclo, ciclos, administración, bolo, bolos, consumo, preparado, jarabe,
    del mismo, de misma]
both:
  phrases: [ambos, ambas, los dos, las dos, los tres]
amounts:
  phrases: [mg, g, gr, gramo, gramos, mcg, ug, microgramos, miligramos, unidades, ui, ml, cc, meq, kg, m2]
how_often:
  phrases:
    - (diario|diaria|diarios|diarias|semanal|semanales|mensual|mensuales|semestral|al día|a la semana|al mes)
    - (cada|/|c /) (<number>|) (día|días|h|horas|semana|semanas|mes|meses)
    - (<number>|dos|tres|cuatro) veces (al día|por semana)
adverbs:
  phrases:
    - (posteriormente|inmediatamente|rápidamente|progresivamente|lentamente|finalmente|definitivamente|temporalmente|completamente|totalmente|espontáneamente|recientemente|claramente|también|expresamente|todavía|aún)
    - (iv|im|vo|sc|intravenoso|intravenosa|intravenosos|endovenoso|endovenosa|intramuscular|tópico|tópica)
no_signposts:
  phrases: [(dejó|deja|dejar) de (fumar|beber|respirar|comer), historia (clínica|actual), al ingreso, en rango,
    (mg|g|mcg|ug|meq|ui|ml) / (dl|l|ml|min|mmol), (remite|remitió) (a|al), (tratamiento|terapia) (farmacológico|farmacológica), perfusión continua, mejor corregida,
    a (los|las) (dos|tres) y,
    cambio (conductual|de conducta|de comportamiento|de carácter|de coloración), (retirar|retirada de|retiró|retira|retirada del) (paños|sonda|catéter|drenaje|puntos|sutura|vendaje|apósito|tubo|ventilación|oxígeno), (suspende|suspendió|suspender|suspensión de) (diálisis|hemodiálisis|cirugía|intervención), sin interrupción,
    (retirar|retiró|retirada de) (férula|yeso)]
