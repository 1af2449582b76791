# What each entry says is in the English entry of the same name.

taken:
  phrases:
    - (tomó|tomé|tomando|tomado|tomar|usando|uso|utilizó|recibe|recibió|recibiendo|recibido|recibir|consumió|compró|bebió)
    - (administra|administran|administró|administraron|administrado|administrada|administrados|administrar|administrándose|dio|dieron|dan|dado|pone|ponen|puso|pusieron|aplica|aplicó|aplicaron|inyectó|vacunado|vacunada)
    - (pauta|pautan|pautó|pautaron|pautado|pautada|pautar|prescribe|prescribió|prescribieron|prescrito|prescrita|recetó|recetaron|recetado|mandó|mandaron)
    - (indica|indicó|indicaron|indicado|indicada|emplea|empleó|emplearon|empleado|empleando|utilizado|utilizando|utilizaron|infundió|infunde|infiltró|instiló|aportó|aporta|suministró|formuló|automedicó|automedicado|automedicación|administrándole|administramos|pautamos|pautándose|prescribimos|prescribiéndose|recibieron|inyectado|inyectaron|aplicado|aplicando|egresado con|egresada con)
    - (instilación|instilaciones|infiltración|infiltraciones) (de|con)
    - (inyección|inyecciones) (intravítrea|intravítreas|intraarticular|intratecal|subcutánea|subtenoniana) de
  examples:
    Se administró cefazolina y presentó urticaria.: cefazolina suspect, urticaria reaction
already:
  phrases:
    - (toma|toman|tomaba|usa|usaba|utiliza|utilizaba|recibía|consume|consumía|lleva|llevaba|completó|terminó|finalizó)
    - (había|habían|ha) (tomado|recibido|usado|consumido|prescrito|pautado|administrado|completado)
    - (está|estaba|venía|lleva|llevaba) (tomando|recibiendo|usando)
    - (en|seguía|sigue|realiza|realizaba) (tratamiento|tto|terapia) con
    - (medicado|medicada|anticoagulado|anticoagulada) con
    - (horas|día|días|semana|semanas|mes|meses) (antes|previos|previas|atrás)
    - desde hace (<number>|dos|tres|cuatro|cinco|seis|varios|varias|) (días|semana|semanas|mes|meses)
    - (utilizando|usando) desde
    - (venía|estaba|había) (siendo|sido|estado) (tratado|tratada|tomando|recibiendo) (con|)
    - (bajo|durante|tras|después de|después del|con) tratamiento (crónico|prolongado|) con
    - (seguía|sigue|mantenía) (con|) (tratamiento|medicación) (crónico|habitual) con
    - (consumidor|consumidora|usuario|usuaria) (habitual|) de
    - que (recibe|recibía|tomaba|toma) tratamiento con
    - (desde hacía|desde hace) (mes|semana|año)
    - (último|últimos|últimas) (<number>|dos|tres|cuatro|seis|) (mes|meses|semanas|días) con
    - (estar|haber estado|venir) (tomando|recibiendo|usando|consumiendo)
    - haber (tomado|recibido|consumido|usado|ingerido)
    - (admitió|admite|reconoció|reconoce|refirió|refiere|refería) (consumo|toma|uso|ingesta) de
    - desde hacía (<number>|dos|tres|cuatro|cinco|seis|diez|quince|varios|varias) (días|semanas|meses)
newly:
  phrases:
    - (había|habían|ha) (iniciado|comenzado|empezado|añadido|introducido)
    - (tras|después de|desde|desde que|al|de) (iniciar|inicio de|inicio del|empezar|comenzar|introducir|introducción de|añadir|inició|empezó|comenzó)
    - (había|habían|ha) (asociado|instaurado|agregado|incorporado|cambiado a|aumentado)
    - (coincidiendo con|a raíz de|a raíz del|tras|luego de|desde) (instauración|introducción|comienzo) (de|del)
    - (luego de|coincidiendo con) (iniciar|inicio de|inicio del|comenzar|empezar)
    - (reciente introducción|inicio reciente|recién iniciado|recién iniciada) (de|)
    - (días|semanas|mes|meses|horas) (de|del) (iniciado|iniciada|comienzo de|comienzo del|instaurar|instaurado)
    - haber (iniciado|comenzado|empezado)
on:
  phrases: [bajo, exposición (a|al)]
started:
  phrases:
    - (inicia|inician|inició|iniciaron|iniciado|iniciada|iniciar|iniciando|iniciándose|inicio de|inicio del|comienza|comenzó|comenzado|comenzar|empieza|empezó|empecé|empezado|empezar|arrancó)
    - (añade|añaden|añadió|añadieron|añadido|añadida|añadir|agrega|agregó|introduce|introdujo|introducido|introducida|introducir|introducción|instaura|instauró|instauraron|instaurado|instauración)
    - (primera|segunda|tercera) (dosis|infusión|toma)
    - (iniciamos|comenzamos|empezamos|añadimos|instauramos|añadiéndose|instaurándose|comenzándose|introduciéndose|asociándose|agregaron|agregado|incorporó|adicionó|asociamos|añadiendo)
    - (primer|segundo|tercer|cuarto|quinto|sexto|séptimo|octavo|noveno|décimo) (ciclo|día) (de|con)
added_to:
  phrases: [(sumado|sumada) (a|al)]
increased:
  phrases: [subido, subida, subió, subieron, doblada, doblado, (aumentó|aumenta|aumentar|aumento de|incrementó|incremento de|subir) dosis,
    duplicó, (aumentado|incrementado|incrementar|duplicar|subida de|escalada de) dosis]
treated_with:
  phrases:
    - (tratado|tratada|tratados|trata|trató|trataron|tratándose|manejado|manejada|controlado|controlada|revierte|revirtió|corrige|corrigió|resucitado|cubre) con
    - (precisa|precisó|precisando|precisaron|requiere|requirió|requiriendo|necesitó|necesita|pese a|pese al|a pesar de|a pesar del)
    - (refractario|refractaria|resistente|respuesta) (a|al)
    - (alta|manejo conservador|tratamiento sintomático|analgesia) con
    - (no|sin) (responde|respondió|respuesta|mejora|mejoró|mejoría|cede|cedió) (a|al|con)
    - (repone|repuso|reposición|cubrió|cobertura|controló|controla|controlándose|manejó|maneja|corregido|corrigen|revertido|rescate|tratamos|tratarse|soporte|sedación|reanimación) con
    - (requirieron|necesitando|precisado|requerido|obligó a administrar|obligó a iniciar)
    - (fue|siendo|es) (necesario|necesaria|preciso|precisa) (administrar|administración de|iniciar|uso de)
    - tratamiento (empírico|sintomático|de soporte|de rescate) con
    - (anticoagula|anticoaguló|recurrió|recurre) (con|a|al)
  examples:
    Urticaria tras cefazolina, tratada con Urbason.: Urbason treatment
helped_by:
  phrases:
    - (responde|respondió|respondiendo) (a|al)
    - (cede|cedió|ceden|cedieron|mejora|mejoró|mejoran|mejoraron|mejoría|remite|remitió|remitieron|resuelve|resolvió|recupera|recuperó|recuperación|desaparece|desapareció) con
    - (beneficiándose|benefició) (de|del)
helped:
  phrases: [alivia, alivió,
    se (pasó|quitó|calmó)]
as_remedy:
  phrases:
    - con (buena|rápida|escasa|excelente|parcial) respuesta
    - (para|por) (reacción|síntomas)
    - como (antídoto|rescate)
    - (fue|resultó) ineficaz
    - sin (respuesta|éxito)
for:
  phrases: [para, por, contra, (para|como) (tratamiento|control|profilaxis|prevención) (de|del), para (tratar|prevenir|controlar),
    cuando tiene, en crisis de]
treated_for:
  phrases: [(tratado|tratada|tratamiento|operado|operada|intervenido|intervenida) (por|para)]
usual:
  phrases:
    - (desde hace|desde hacía|durante|hace ya) (<number>|dos|tres|cuatro|cinco|seis|diez|varios|muchos|) (años|década)
    - (habitual|habitualmente|de siempre|de base|crónicamente|de mantenimiento|a demanda|ya tomaba|estable con)
    - (lleva|llevaba) (<number>|dos|tres|cuatro|cinco|varios|) años
    - (profiláctico|profiláctica|profilaxis con)
also_taken:
  phrases:
    - (toma|tomaba|tomo|usa|recibe|recibía|lleva) (también|además)
    - (también|además) (toma|tomaba|tomo|usa|recibe|recibía|lleva)
  examples:
    Tos por enalapril. Toma también omeprazol.: omeprazol concomitant
past:
  phrases:
    - hace (<number>|dos|tres|cuatro|cinco|seis|diez|varios|muchos) años
    - (en pasado|año pasado|en infancia|en juventud|anteriormente|años antes|años atrás)
earlier:
  phrases: [antes (llevó|tomó|tomaba|recibió|usó), (fracaso|progresión) (de|del|a|con),
    (haber|tras) fracasado]
allergy:
  phrases:
    - (alergia|alergias|alérgico|alérgica|intolerante) (conocida|conocidas|) (a|al)
  examples:
    Alérgica a penicilina.: penicilina past
planned:
  phrases:
    - (valorar|valorará|valorarán|plantea|planteará|planteó|propone|propuso|ofrece|ofreció|solicita|solicitado|pendiente de|previsto|prevista|programado|programada)
    - (iniciará|añadirá|comenzará|empezará|pautará|recibirá|administrará|cambiará|puede prescribir|puede tomar|podrá tomar)
    - para llevar consigo
    - (si|en caso de que) (lo|) (precisa|precisara|necesita|necesitara)
  examples:
    Tos por enalapril. Se valorará losartán.: losartán none
relatives:
  phrases:
    - (madre|padre|hermana|hermano|marido|esposo|esposa|pareja) (también|) (toma|usa|está tomando)
through_mother:
  phrases:
    - (durante|en) (todo|toda|) (embarazo|gestación|lactancia)
    - (primer|segundo|tercer) trimestre
    - (intraútero|intra útero|in utero|transplacentaria|transplacentario|lactancia materna|hasta parto)
    - exposición (materna|fetal|prenatal|intrauterina)
  examples:
    La madre tomó valproato durante el embarazo. El niño nació con espina bífida.: valproato suspect
untaken:
  phrases:
    - (rechaza|rechazó|rechazado|rechazada|evitar|evitará|evita|evitó|evite|niega|contraindicado|contraindicada|desestima|desestimó|pospone|pospuso|prohibido|prohibida)
    - no (procede|fue necesario|es necesario|debe tomar|debe volver a tomar|llegó a tomar|llegó a recibir)
    - (desaconseja|desaconsejó|desaconsejado|desaconsejada) (uso de|uso futuro de|)
    - no (llegó|llegaron) a (administrarse|administrar|iniciarse|iniciar|ponerse)
    - (fue|fueron|eran|era|) (indetectable|indetectables)
    - no (desea|quiso|quiere|acepta|aceptó)
    - (sensible|sensibles) a
