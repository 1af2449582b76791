no:
  phrases:
    - (no|sin|ningún|ninguna|tampoco|nada de|s/|nunca|jamás)
    - (no|nunca|tampoco|ni|jamás) (presenta|presentó|presentaba|presentan|presentando|tiene|tuvo|tenía|tengo|tuve|hay|hubo|había|existe|existen|existía|asocia|asociaba|asoció|asociando)
    - (no|nunca|tampoco|ni) (desarrolló|desarrolla|sufrió|sufre|padece|muestra|mostró|mostraba|muestran|manifiesta|manifestó|nota|notó|noté|siente|sintió|sentí|sentía|hizo|aparece|apareció|aparecieron|salió|salieron|dio)
    - (no|nunca|tampoco|ni) (precisa|precisó|precisando|requiere|requirió|requiriendo|necesita|necesitó|necesité|recibe|recibió|administra|administró|administraron|aplicó|aplicaron|puso|pusieron|usó|utilizó|toma|tomó)
    - (no|nunca|tampoco|ni) (ha|han|he|había|habiendo|haber) (presentado|tenido|habido|sufrido|notado|desarrollado|precisado|requerido|necesitado|recibido)
    - (no|nunca|sin) (vuelve|volvió|volviendo|volver|ha vuelto|llega|llegó|llegué) a (presentar|tener|)
    - no (pone|puso|ponen) de manifiesto
    - sin (llegar a|) (presentar|tener|precisar|requerir|asociar|mostrar|desarrollar|haber presentado)
    - sin (llegar a|necesidad de|que aparezca|que presente|que haya)
    - (no|sin) (precisar|precisa|precisó|requirió|requiere|) (administración|uso|aparición|presencia) de
    - no (fue|es|ha sido) (necesario|necesaria|preciso|precisa) (administrar|usar|administración de|uso de|)
  examples:
    no presenta fiebre ni tos: fever negated, cough negated
    sin fiebre, urticaria en los brazos: urticaria present
    no cede la tos: none
not:
  phrases:
    - no (es|era|fue|está|estaba|estuvo|están|estaban|parece|parecía|encuentra|encontraba)
    - no (quiere|quería|quiso|quise|sabe|sabía|consigue|conseguía|logra|lograba|deja|dejaba|duerme|dormía|durmió|dormí|soporta|aguanta|aguantaba|tolera|toleraba|acude|acudió|fui)
    - (no así|aunque no así|pero no así)
  examples:
    la lengua no estaba hinchada: tongue_swelling negated
    no duerme por la tos: cough present
    la lengua estaba hinchada: none
unticked:
  phrases: ["[ ]", ( ), ☐, (___|____|_____)]
  examples:
    "urticaria [ ] fiebre [x]": urticaria negated, fever present
    "urticaria [x]": none
ticked_no:
  phrases:
    - "si [ ] no [ (x|+) ]"
    - "[ ] si [ (x|+) ] no"
    - si ( ) no ( (x|+) )
    - ( ) si ( (x|+) ) no
    - (si ☐ no ☒|☐ si ☒ no)
  examples:
    "Convulsiones: Sí [ ] No [x]": seizure negated
    "Convulsiones: Sí [x] No [ ]": none
ticked_yes:
  phrases:
    - "si [ (x|+) ] no [ ]"
    - "no [ ] si [ (x|+) ]"
    - "[ (x|+) ] si [ ] no"
    - "[ ] no [ (x|+) ] si"
    - si ( (x|+) ) no ( )
    - no ( ) si ( (x|+) )
    - ( (x|+) ) si ( ) no
    - (si ☒ no ☐|no ☐ si ☒|☒ si ☐ no)
  examples:
    "Convulsiones: No [ ] Sí [x]": seizure present
    "Convulsiones: Sí [ ] No [x]": none
choices:
  phrases: [(si / no|s / n), ( (si / no|s / n) ), "respuesta:"]
  examples:
    "Urticaria (S/N): no": urticaria negated
    "Urticaria: no": none
until:
  phrases: [hasta (que|hoy|ayer|anoche|esta mañana|día siguiente|noche|pasadas|pasados), hasta (segundo|tercer|cuarto|quinto) día]
  examples:
    no tuvo fiebre hasta el tercer día: fever present
    no tuvo fiebre: none
denies:
  phrases:
    - (niega|negó|negaba|niegan|negando)
    - (no|tampoco|ni) (refiere|refirió|refería|refieren|refiriendo|relata|cuenta|aqueja|reporta|reportó|describe|describen|consta|constan|queja de)
    - (no|tampoco|ni) (observa|observan|observó|observaron|observo|observándose|aprecia|aprecian|apreció|apreciaron|aprecio|apreciándose|objetiva|objetivan|objetivó|objetivaron|objetivo|objetivándose)
    - (no|tampoco|ni) (evidencia|evidencian|evidenció|evidenciaron|evidenciándose|detecta|detectan|detectó|detectaron|identifica|identifican|identificó|visualiza|visualizan|ve|ven|ausculta|auscultan|ausculto|palpa|palpan|palpo|constata|constató|encuentran|encontró|encontraron|demuestra|demuestran|registra|registran|registró)
    - (no|tampoco|ni) (ha|han) (observado|apreciado|objetivado|evidenciado|detectado|constatado|encontrado|registrado|referido)
    - sin (observar|observarse|apreciar|apreciarse|objetivar|objetivarse|evidenciar|evidenciarse|detectar|detectarse|identificar|identificarse|visualizar|visualizarse|encontrar|referir)
    - sin que (observe|observen|aprecie|aprecien|objetive|objetiven|evidencie|evidencien|identifique|identifiquen)
    - (no|sin) (claros|) (signos|datos|síntomas|clínica|evidencia|evidencias|indicios|criterios|hallazgos) (de|sugestivos de|sugestiva de|compatibles con)
    - (ausencia de|libre de|en vez de|en lugar de|negativo para|negativa para|negativos para|negativas para)
    - (no|sin) (acompaña|acompañó|acompañaba|acompañado|acompañada|acompañarse) de
    - no (compatible|compatibles|sugestivo|sugestiva|sugestivos|sugestivas|impresiona|impresionan|impresionaba) (con|de)
    - no (asociado a|asociada a|sugiere|sugieren|sugería|sugerían|pareció|parecen)
    - en ningún momento
  examples:
    niega disnea, tos y mareo: dizziness negated
    los hallazgos no sugieren anafilaxia: anaphylaxis negated
    refiere disnea: none
denied:
  phrases: [(-), negado, negada]
  examples:
    disnea (-): dyspnea negated
    disnea (+): none
absent:
  phrases:
    - (ausente|negativo|negativa|neg|ninguno|improbable|poco probable)
    - no (presente|observado|observada|detectado|detectada)
  examples:
    estridor ausente: stridor negated
    estridor presente: none
all_absent:
  phrases: [(ausentes|negativos|negativas|negados|negadas|descartados|descartadas)]
  examples:
    náuseas y vómitos ausentes: nausea negated
    náuseas y vómitos: none
present:
  phrases: [presente, presentes, positivo para, "[x]", (x), persistente, persistentes]
  examples:
    estridor presente: stridor present
    presenta estridor: none
plus:
  phrases: [+, (+)]
  examples:
    tos (+): cough present
    tos (-): none
false_negation:
  phrases:
    - (no|sin) (clara|franca|gran|mucha|apenas|presentar|presenta|presentó|hubo|notar|) (mejoría|alivio|cambios|respuesta|resolución|remisión|efecto|éxito)
    - (no|sin) (duda|dudas|embargo|obstante|previo aviso|demora|incidencias|parar)
    - no (cede|ceden|cedió|cedía|cedieron|mejora|mejoran|mejoró|mejoraba|remite|remitió|responde a|respondió a|cesa|cesó|quita|quitaba|quitó|desaparece|desapareció|recuperado|recuperada)
    - no (paraba|para|paró|dejaba|deja|dejó|podía parar|podía dejar) de
    - no (irradiado|irradiada|productiva|productivo|termometrada|cuantificada|filiado|filiada|especificado|especificada|conocido|conocida)
    - no (niega|negó|está libre de|ha estado libre de)
    - no (solo|solamente|grave|serio|seria)
  examples:
    sin mejoría de la disnea: dyspnea present
    no paraba de toser: cough present
    sin disnea: none
number_sign:
  phrases: [(dosis|lote|caso|notificación|expediente) no., no. <number>]
  examples:
    lote No. 12 urticaria: urticaria present
    no urticaria: none
not_tolerated:
  label: What follows is why a product was not tolerated
  role: ignore
  phrases: [no (toleró|tolera|tolerado|tolerada) (por|debido a)]
  examples:
    no toleró por urticaria: urticaria present
    no tolera la vía oral: none
