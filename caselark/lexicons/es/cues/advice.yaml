# Accents are optional, so "si" (if) and "sí" (yes) are one word. It is a condition only where
# the words beside it say so; otherwise what follows it is taken to have happened.
if:
  phrases:
    - si (presenta|presentara|presentase|aparece|aparecen|apareciera|aparecieran|apareciese|aparición de|tiene|tuviera|tuviese|hay|hubiera|nota|notara|notase|desarrolla|desarrollara|siente|sintiera|observa|comienza|empieza|vuelve|volviera|reaparece|reaparecen)
    - (acudir|acuda|acudirá|consultar|consulte|consultará|volver|vuelva|volverá|regresar|regrese|reconsultar|llamar|llame) (de nuevo|) (a urgencias|a emergencias|a guardia|al hospital|al médico|a médico|con médico|) (si|ante)
    - (en caso de|en caso de que|por si|a menos que|salvo que|ante cualquier)
  examples:
    si aparece fiebre, paracetamol: fever hypothetical
    acudir a urgencias si presenta disnea: dyspnea hypothetical
    no tos, sí fiebre: none
warning:
  phrases:
    - (vigilar|vigile|vigilancia de|vigilando|estar atento a|estar atenta a|atentos a) (aparición de|)
    - (riesgo|riesgos|peligro|miedo|temor) (de|a)
    - (miedo|temor) (de|a) (tener|sufrir|padecer|desarrollar)
    - (temía|temió|temían) (tener|sufrir|padecer|desarrollar)
    - (para evitar|para prevenir|prevención de|profilaxis de)
    - (signos|síntomas|datos|pautas|señales) de alarma
    - (advierte|advirtió|advirtieron|instruye|educa|orienta) (de|sobre|acerca de)
    - (informa|informó|informaron|explica|explicó) (sobre|acerca de|de posibles|de posibilidad de)
    - (prospecto|folleto|ficha técnica) (menciona|dice|indica|recoge|incluye|describe|advierte)
    - (puede|pueden|podría|podrían|podía) (causar|producir|provocar|aparecer|dar|ocasionar|presentar)
  examples:
    vigilar la aparición de disnea: dyspnea hypothetical
    acude a urgencias por disnea: none
hearsay:
  phrases:
    - (vi|leí|oí|escuché|vio|leyó) en (noticias|las noticias|televisión|internet|prensa|redes) que
    - (leí|leyó|he leído|ha leído) (sobre|acerca de)
  examples:
    leí en internet que hay miocarditis: myocarditis hypothetical
    me dijeron que tenía miocarditis: none
prevented:
  phrases: [(profiláctico|profiláctica)]
  examples:
    tratamiento de meningitis profiláctico: meningitis hypothetical
    tratamiento de meningitis: none
told_to:
  phrases: [(indica|indicó|recomienda|recomendó) continuar]
  examples:
    vigilar disnea y se indica continuar con el tratamiento: dyspnea hypothetical
    volver si la tos continúa: none
unused:
  phrases:
    - (prescribe|prescribió|prescriben|prescrito|prescrita|prescripción de|receta|recetó|recetan|recetaron|recetado|recetada|receta de)
    - (porta|portador de|portadora de|lleva consigo|lleva siempre|llevar|llevar siempre|alta con|alta a domicilio con)
    - (a mano|disponible|preparada|preparado|rechaza|rechazó|si precisa|si precisara|a demanda|por si acaso|para domicilio|para casa)
    - no (administrada|administrado|utilizada|utilizado|necesaria|indicada)
  examples:
    se prescribe adrenalina: epinephrine hypothetical
    se administra adrenalina: none
persists:
  phrases:
    - (empeora|empeoran|empeoró|empeoraron|persiste|persisten|persistió|persistía|continúa|continúan|continuó|reaparece|reapareció)
  examples:
    volver si la tos persiste: cough present
    volver si tos: none
false_condition:
  phrases: [como si, incluso si]
  examples:
    como si tuviera fiebre: fever present
    si tuviera fiebre: none
affirmation:
  label: Sí, as in "no tos, sí disnea"
  role: but
  phrases:
    - si
    - (,|pero|aunque) si (que|) (presenta|tiene|hay|nota|siente|observa|)
    - (si bien|si que)
  examples:
    no tos, sí disnea: dyspnea present
    sin fiebre, sí presenta urticaria: urticaria present
    si presenta urticaria, acudir: none
may_occur:
  phrases:
    - (posible|posibles) (efecto|efectos) (adverso|adversos|secundario|secundarios)
    - (efecto|efectos) (adverso|adversos|secundario|secundarios) (posible|posibles|frecuentes|esperable|esperables)
  examples:
    fiebre y tos son efectos adversos posibles: fever hypothetical
    fiebre y tos son efectos adversos: none
