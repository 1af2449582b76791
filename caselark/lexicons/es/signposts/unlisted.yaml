like_a_product:
  endings: [ina, ida, ol, ona, ato, pam, lam, tan, vir, mab, nib, ilo, eno, ino, ex]
  examples:
    Inició zorvatina y presentó exantema.: zorvatina suspect
no_reaction:
  phrases: [diálisis, hemodiálisis, intubación, plasmaféresis, reanimación, hábitos tóxicos, (con|bajo|para) sedación, unidad de quemados]
adverb:
  endings: [mente]
plain_words:
  phrases:
    - (médico|médica|enfermera|enfermería|farmacia|madre|padre|padres|hijo|hija|familia|niño|niña|mujer|varón|hombre|hospital|urgencias|planta|servicio|unidad|centro|domicilio|casa|medicina|neurología|cardiología|dermatología|oncología|psiquiatría|nefrología|hematología)
    - (enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre|lunes|martes|miércoles|jueves|viernes|sábado|domingo)
    - (minuto|minutos|hora|horas|día|días|semana|semanas|mes|meses|año|años|vez|veces|hoy|ayer|anoche|mañana|noche|edad|fecha|episodio|episodios|cuadro)
    - (uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|primer|primero|primera|segundo|segunda|tercer|tercero|tercera|último|última|varios|varias|mismo|misma|cada|solo|además|ello)
    - (cirugía|intervención|trasplante|radioterapia|transfusión|ventilación|observación|biopsia|exploración|analítica|prueba|pruebas|ecografía|dieta|reposo|oxígeno|oxigenoterapia|suero|sueros|sueroterapia|hidratación|salino|agua|orina|rutina|placebo|protocolo|ingreso|alta|control|seguimiento)
    - (caso|casos|estudio|datos|resultado|resultados|riesgo|causa|efecto|evolución|forma|tipo|nivel|niveles|valores|estado|signo|signos|síntoma|profilaxis|grupo|motivo|origen)
    - (buena|buen|bueno|mal|mala|previo|previa|previos|inicial|positivo|positiva|negativo|negativa|tiene|tenía|tuvo|hay|hizo|realiza|realizó|decide|decidió)
    - (creatinina|hemoglobina|albúmina|bilirrubina|troponina|ferritina|proteína|mioglobina|retina|vagina|persona|oficina|piscina|matutino|vespertino|intestino|femenino|masculino|dato|aparato|inmediato|pleno|abdomen|mortalidad|medida|comida|vida|salida|seguida|debida)
    - (estable|basal)
