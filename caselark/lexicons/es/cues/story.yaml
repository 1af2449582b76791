# Words that have these roles only where times are read, whatever they are to the other grammars.

later:
  phrases: [más tarde, después]
  examples:
    fiebre 6 días tras la vacuna, y 2 días después tos: cough 8 days
    tos: none
after_for_time:
  phrases: [después (de|del), tras haber, después de haber]
  examples:
    tos 2 horas después de la vacuna: cough 2 hours
    tos: none
ago:
  phrases: [hace, desde hace]
  values:
    (minuto|minutos) antes (de|del|): 1
    (hora|horas) antes (de|del|): 60
    (día|días) (antes|atrás|previo|previos) (de|del|a|al|): 1440
    (día|días) de evolución: 1440
    (semana|semanas) (antes|atrás|previa|previas) (de|del|a|al|): 10080
    (mes|meses) (antes|atrás) (de|del|): 43830
  examples:
    vacunada hace 5 días. Tos desde hace 2 días: cough 3 days
    tos: none
today:
  values:
    hoy: 0
    esta mañana: 420
    esta tarde: 1020
    esta noche: 1320
    ayer: 1440
    anoche: 2820
    (anteayer|antes de ayer|antier): 2880
    semana pasada: 10080
  examples:
    vacunada ayer. Hoy tos: cough 1 day
    tos: none
day_part:
  values:
    (mismo día|ese día|ese mismo día): 0
    (esa|misma|esa misma) mañana: 420
    (esa|misma|esa misma) tarde: 1020
    (esa|misma|esa misma) noche: 1380
    (día siguiente|al día siguiente|del día siguiente|siguiente día|al otro día): 1440
    (de|) (mañana|madrugada) siguiente: 1860
    (de|) tarde siguiente: 2460
    (de|) noche siguiente: 2820
    semana siguiente: 10080
    (al|) mes siguiente: 43200
  examples:
    fiebre 6 días tras la vacuna. Al día siguiente, tos: cough 7 days
    tos: none
moment_for_time:
  values:
    (poco|momentos|instantes) después (de|del|): 0
    justo después (de|del|): 1
    a hora y media: 90
    (día|tarde|noche) de vacunación: 0
  examples:
    tos justo después de la vacuna: cough 1 minute
    tos: none
unit_for_time:
  values:
    (cuarto|cuartos) de hora: 15
    día y medio: 2160
    semana y media: 15120
    mes y medio: 65745
    quincena: 21600
  examples:
    tos tres cuartos de hora tras la vacuna: cough 45 minutes
    tos: none
count_for_time:
  values:
    (¼|y cuarto): 0.25
    (½|y media): 0.5
    ¾: 0.75
    menos cuarto: -0.25
  examples:
    vacunada a las 10:00. A las diez y media, tos: cough 30 minutes
    tos: none
within_for_time:
  phrases: [en <number>]
  examples:
    tos en 10 minutos: cough 10 minutes
    tos: none
by:
  phrases: [(a|sobre|hacia|a eso de|alrededor de) las]
  examples:
    vacunada a las 0915. Tos a las 9.30: cough 15 minutes
    tos: none
roughly:
  phrases: [unos, unas, "#", alrededor de <number>, cerca de <number>, más o menos]
  examples:
    tos tras alrededor de 10 minutos: cough 10 minutes
    tos: none
hour:
  values:
    (al|del|) mediodía: 720
    (a|de|) medianoche: 0
  examples:
    vacunada al mediodía. Tos a las 12:20: cough 20 minutes
    tos: none
weekday:
  values:
    lunes: 0
    martes: 1
    miércoles: 2
    jueves: 3
    viernes: 4
    sábado: 5
    domingo: 6
    (lunes siguiente|siguiente lunes): 7
    (martes siguiente|siguiente martes): 8
    (miércoles siguiente|siguiente miércoles): 9
    (jueves siguiente|siguiente jueves): 10
    (viernes siguiente|siguiente viernes): 11
    (sábado siguiente|siguiente sábado): 12
    (domingo siguiente|siguiente domingo): 13
  examples:
    vacunada el lunes. El jueves, tos: cough 3 days
    tos: none
ordinal:
  phrases: [°, .°, er, do, to, mo, vo]
  values:
    (undécimo|decimoprimer): 11
    (duodécimo|decimosegundo): 12
    decimotercer: 13
    decimocuarto: 14
    decimoquinto: 15
    vigésimo: 20
  examples:
    tos al 12º día de la vacuna: cough 12 days
    tos: none
old_for_time:
  values:
    (recién nacido|recién nacida|neonato|neonata): 1440
  examples:
    recién nacido, FC 150: tachycardia negated
    FC 150: none
takes:
  phrases:
    - (toma|tomó|tomé|tomar|tomado|tomando|toma de|ingesta de|ingirió|recibe|recibió|administra|administró|administrado|administrada|pauta|pautó|prescribe|prescribió)
    - (inicia|inició|iniciar|iniciado|inicio de|inicio del|comenzar|empezar) (tratamiento con|)
    - (comienza|comenzó|empieza|empezó) (tratamiento con|a tomar)
  examples:
    tomó amoxicilina y 10 minutos después presentó tos: cough 10 minutes
    alérgica a amoxicilina: none
vaccination:
  phrases: [vacunado, vacunada, vacunó, vacunaron, vacuné, vacunarse, vacunarme, refuerzo, pfizer, astrazeneca]
  examples:
    tos 10 minutos tras vacunarse: cough 10 minutes
    tos tras la dosis: none
other_cause:
  phrases:
    - (picadura|piquete) de (abeja|avispa|insecto|himenóptero|hormiga)
    - picó (abeja|avispa)
    - (comer|comió|tras comer|después de comer) (cacahuete|cacahuetes|maní|frutos secos|nueces|gambas|camarones|marisco|pescado)
  examples:
    tos tras comer gambas: cough present
    tos: none
began_for_time:
  phrases:
    - (síntomas|cuadro|clínica|reacción) (comenzaron|comenzó|empezaron|empezó|inició|iniciaron|aparecieron|apareció)
    - (fecha|hora) de (inicio|comienzo|reacción)
    - (inicio|comienzo) de (los|) síntomas
    - latencia (de|)
  examples:
    Tos. Los síntomas comenzaron 5 días tras la vacuna: cough 5 days
    tos: none
stopped:
  phrases: [suspender, suspensión, retirar, retirada, finalizar, terminar, ingreso, alta, cirugía]
  examples:
    tos 3 días tras suspender el enalapril: cough 3 days
    tos: none
going_on:
  phrases: [todavía, aún, sigue, seguía, resolvió, resuelto, resuelta, resolución, recuperó, recuperado, recuperada, cedió, cede, remitió, remite, mejoró, mejoría, desapareció]
  examples:
    vacunada el 1/3/21. Tos el 2/3/21, cedió el 9/3/21: cough 1 day
    tos: none
other_dates:
  phrases: [nacido, nacida, nacimiento, fur, caducidad, vencimiento, a fecha de, fecha de notificación]
  examples:
    "vacunada el 1/3/21. A fecha de 1/9/21, tos": cough present
    tos: none
no_time:
  phrases:
    - (desconocido|desconocida|desconoce|nada|ver)
    - (cada|por|al|veces al|todo) día
    - día de (ingreso|hospitalización|vida)
  examples:
    vacunada el 1/3/21. El 4/3/21 tos de causa desconocida: cough 3 days
    tos: none
