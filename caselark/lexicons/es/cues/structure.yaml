# The small words that give a sentence its shape.

has:
  phrases:
    - (tiene|tienen|tenía|tuvo|tuvieron|tengo|tuve|tener|tenido|teniendo|hay|hubo)
    - (presenta|presentan|presentó|presentaba|presentaron|presentar|presentado|presentando)
    - (desarrolla|desarrolló|desarrollé|desarrollar|desarrollado|desarrollando|sufre|sufrió|sufrí|sufrido|padece|padeció|experimenta|experimentó|aqueja|queja de|quejó de|quejaba de)
    - (confirma|confirmó|demuestra|demostró|evidencia|muestra|muestran|mostró|mostraba|revela|reveló|manifestó|asocia|asoció|asociando)
    - (recibe|recibió|recibí|recibido|precisa|precisó|precisando|requiere|requirió|requiriendo|necesita|necesitó|usó|usar|administrar)
  examples:
    niega haber tenido fiebre: fever negated
    niega fiebre: none
event:
  phrases:
    - (comienza|comienzan|comenzó|comenzaron|comencé|empieza|empiezan|empezó|empezaron|empecé|inicia|inició|iniciaron|debuta|debutó) (a|con|)
    - (acude|acudió|consulta|consultó|ingresa|ingresó|llega|llegó) (a urgencias|a emergencias|a guardia|) (por|con)
    - (aparece|aparecen|apareció|aparecieron|apareciendo|aparición de|salió|salieron|salen|brotaron|ocurrió|produjo|seguido de|seguida de|agrega|agregó|agregan|añade|añadió|suma|sumó)
    - (extiende|extienden|extendió|extendieron|extendiéndose|progresa|progresó|evoluciona|evolucionó)
    - (observa|observan|observó|observaron|aprecia|aprecian|apreció|objetiva|objetivan|objetivó|constata|constató|evidenció|ausculta|auscultan|destaca|destacan)
    - (administra|administran|administró|administraron|administrado|administrada|aplica|aplicó|aplicaron|pusieron|dieron|dio|inyectaron|tratado|tratada|trata|trató|tomó|tomé|pauta)
    - (diagnostica|diagnosticó|diagnosticaron|diagnosticado|diagnosticada|despertó|causó|provocó)
  examples:
    sin fiebre, comenzó con tos: cough present
    sin fiebre ni tos: none
is:
  phrases:
    - (es|era|fue|son|eran|fueron|sido|ser|está|están|estaba|estaban|estuvo|estoy|estuve|encuentra|encontraba|puso|puse|pone|ponía|quedó|volvió|parecía|resultó)
    - (siente|sintió|sentía|siento|sentí|sentir|nota|notó|notaba|noté|notar) (como|) (que|)
  examples:
    la lengua estaba hinchada: tongue_swelling present
    lengua hinchada: none
and:
  phrases: [y, e, "&", así como, además de]
  examples:
    edema de labios y lengua: tongue_swelling present
    edema de labios: none
or:
  phrases: [o, u, ni, y/o]
  examples:
    sin fiebre, tos ni disnea: dyspnea negated
    sin fiebre: none
but:
  phrases:
    - (pero|aunque|sino|salvo|excepto|a excepción de|aparte de|mientras|solo|solamente|únicamente|todavía|aún|en cambio|además)
    - (por lo que|por tanto|así que|a pesar de|pese a|similar a|igual que|a diferencia de)
  examples:
    sin fiebre pero tos: cough present
    sin fiebre ni tos: none
then:
  phrases: [luego, entonces, posteriormente, seguidamente, a continuación, de repente, de pronto, finalmente]
  examples:
    sin fiebre, luego tos: cough present
    luego de la vacuna: none
because:
  phrases: [porque, ya que, puesto que, dado que, cuando, antes, a causa de, en relación (a|con), en contexto de, (debido|debida|secundario|secundaria) (a|al)]
  examples:
    no vino porque tenía fiebre: fever present
    tenía fiebre: none
who:
  phrases: [quien, quienes, cual, cuales]
  examples:
    antecedentes de asma, quien tuvo fiebre: fever present
    antecedentes de asma: none
such_as:
  phrases: [como, tales como, incluyendo, incluido, incluida, por ejemplo, p. ej., es decir]
  examples:
    sin síntomas como disnea: dyspnea negated
    sin disnea: none
at:
  phrases:
    - (de|del|en|a|al|por|sobre|hasta|hacia|desde|alrededor de|alrededor del|cerca de|cerca del|detrás de|debajo de|dentro de)
    - (a nivel|a nivel de|a nivel del|afecta a|afectando|afectando a|de predominio|de predominio en|localizado en|localizada en|localizados en|localizadas en)
  examples:
    edema a nivel de la lengua: tongue_swelling present
    edema lingual: none
with:
  phrases: [con, junto (con|a), c/, (acompañado|acompañada|acompañados|acompañadas|acompaña|acompañó) de, (asociado|asociada|asociados|asociadas) a]
  examples:
    sin fiebre con tos: cough present
    sin tos: none
for:
  phrases: [durante, x, duró, duraron, dura, con duración de, por espacio de]
  examples:
    tos durante 3 días: cough present
    tos a los 3 días: none
filler:
  phrases:
    - (los|las|que|este|estos|estas|ese|esa|ha|han|he|había|habían|haber|ya|todo|toda|todos|todas|ambos|ambas|tanto|otro|otra|otros|otras|más)
    - (bilateral|bilaterales|izquierdo|izquierda|izq|izdo|izda|derecho|derecha|der|dcho|dcha|anterior|posterior|superior|inferior|superiores|inferiores|lado|zona|zonas|región|área|parte)
    - (leve|leves|moderado|moderada|grave|graves|severo|severa|intenso|intensa|intensos|intensas|ligero|ligera|discreto|discreta|marcado|marcada|importante|importantes|fuerte|fuertes|gran|mucho|mucha|muchos|muchas|poco|bastante|algo|significativo|significativa)
    - (aproximadamente|aprox|aprox.|casi|agudo|aguda|nuevo|nueva|nuevos|nuevas|claro|clara|claros|evidente|evidentes|franco|franca|visible|visibles|audible|audibles|asociado|asociada|súbito|súbita|brusco|brusca|repentino|repentina|progresivo|progresiva)
    - (sensación|presencia|signos|síntomas|clínica|cuadro|episodio|episodios) de
    - (confluente|confluentes|dispersos|dispersas|múltiples|abundantes|numerosos|numerosas|entero|entera|sobre todo|especialmente|principalmente)
    - (dr.|dra.|sr.|sra.|i.m.|i.v.|v.o.|s.c.)
  examples:
    sin claros signos de disnea: dyspnea negated
    sin disnea: none
units:
  phrases: [mg, ml, cc, mcg, cm, mm, litro, litros, kg, veces]
  examples:
    adrenalina 0,5 mg: epinephrine present
    adrenalina: none
look_alikes:
  phrases:
    - fiebre (amarilla|tifoidea|del heno|reumática)
    - (tos ferina|tos convulsa|jarabe para tos|cruz roja|glóbulos rojos|serie roja|código rojo|sistema nervioso|cuerpo médico)
    - (médico|medicina|hospital|anestesia|estado|mal estado|buen estado|en|por lo) general
    - (hospital|centro de salud|farmacia|anestesia) local
    - (frente a|frente al|de pie|en pie|a pie|dar alta|al alta|de alta|alta médica|alta hospitalaria)
    - a la hora de (comer|cenar|dormir|acostarse|caminar|hablar)
    - (pitos|pitidos) en (los|) (oído|oídos)
    - (kit|protocolo|maletín|botiquín) de anafilaxia
    - púrpura anafilactoide
    - (dr|dr.|dra|dra.|doctor|doctora|sr.|sra.) (rojas|rojo)
  examples:
    riesgo de fiebre amarilla: fever none
    tuvo fiebre: none
