history:
  phrases:
    - (antecedente|antecedentes) (personales|médicos|patológicos|personales patológicos|alérgicos|) (de interés|) (de|)
    - (historia|historial) (previa|médica|médico|) de
    - (ap|app|a.p.) de
    - "(ap|app|antecedentes|antecedentes personales) : (varón|mujer|hombre|paciente) (de|) <number> años (,|con)"
    - (comorbilidades|enfermedades previas|enfermedad de base)
    - (enfermedades|patologías|condiciones) (concomitantes|crónicas|de base|preexistentes)
    # "AP:" also heads the sounds of the lungs, so it is a history only before a lasting illness.
    - "(ap|app|a.p.) (:|) (asma|hta|dm|dm2|diabetes|hipertensión|dislipemia|hipotiroidismo|obesidad|epoc|epilepsia|migraña|alergia|alergias|alérgico|alérgica|rinitis|dermatitis|anafilaxia|urticaria|ansiedad) (,|y|)"
  examples:
    antecedentes de urticaria: urticaria historical
    "AP: asma, urticaria": urticaria historical
    "AP: abundantes sibilancias": none
past:
  phrases:
    - (desde|) hace (más de|casi|) (<number>|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|quince|veinte|varios|muchos|algunos|) (año|años|meses)
    - (años|meses) (atrás|antes)
    - a los <number> años
    - (en pasado|año pasado|año anterior|de niño|de niña|de pequeño|de pequeña|de bebé|en infancia|desde infancia|en niñez|en adolescencia|en juventud|vez anterior|vez pasada)
    - (dosis|vacuna|vacunas|vacunación|vacunaciones|inyección|inyecciones|ocasión|ocasiones|episodio|episodios) (previa|previas|previo|previos|anterior|anteriores)
    - (antes de|previo a|previa a|previamente a) (recibir|) (vacuna|vacunación|vacunarse|vacunarme|inyección|esta dosis)
    - (previamente|anteriormente) (había|tuvo|presentó|sufrió)
  examples:
    anafilaxia hace 3 años: anaphylaxis historical
    convulsiones a los 5 años: seizure historical
    urticaria hace 3 horas: none
allergies:
  phrases:
    - "alergias (conocidas|medicamentosas|previas|) (a|al|:)"
    - "alergia (:|conocida a|conocida al)"
    - (alérgico|alérgica) (a|al)
    - "alergias : intolerancia (a|al)"
  examples:
    alérgica a la penicilina (anafilaxia): anaphylaxis historical
    "Alergias: sulfamidas, codeína (vómitos)": vomiting historical
    alérgica al huevo, urticaria en la sala de espera: urticaria present
    reacción alérgica a la vacuna: none
allergen:
  phrases: [huevo, huevos, cacahuete, cacahuetes, maní, frutos secos, marisco, mariscos, pescado, látex, yodo, polen, ácaros, abejas, avispas]
  examples:
    "Alergias: marisco: urticaria": urticaria historical
    "Alergias: no": none
formerly:
  phrases: [(previamente|anteriormente) (tomó|había tomado)]
  examples:
    anteriormente tomó codeína y presentó urticaria: urticaria historical
    tomó codeína y presentó urticaria: none
this_time:
  phrases: [esta vez, en esta ocasión, con esta (dosis|vacuna)]
  examples:
    En 2010 tuvo urticaria. Esta vez solo tuvo fiebre: urticaria historical, fever present
    En 2010 tuvo urticaria: none
again:
  phrases:
    - (recidivó|recayó|recurrió|ha recidivado|ha reaparecido|ha vuelto a aparecer|volvió a aparecer|reactivó)
    - que (reapareció|volvió|ha vuelto)
    - (ocurrió|pasó|ha pasado) (lo|) mismo
  examples:
    antecedentes de pericarditis, que recidivó tras la vacuna: pericarditis present
    antecedentes de pericarditis: none
now:
  phrases: [hoy, ahora, actualmente, ayer, anoche, esta mañana, esta tarde, esta noche]
  examples:
    antecedentes de asma, hoy urticaria: urticaria present
    urticaria: none
present_illness:
  phrases:
    - (enfermedad|historia|padecimiento|episodio|proceso) actual
    - (motivo de consulta|motivo de ingreso|historia clínica|anamnesis)
    - (antecedente|antecedentes) de (vacunación|inmunización|haber recibido|aplicación de)
  examples:
    antecedente de vacunación y urticaria: urticaria present
    antecedente de urticaria: none
