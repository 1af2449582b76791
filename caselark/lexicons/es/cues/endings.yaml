false_endings:
  phrases: [diagnosis, apoptosis, anastomosis, simbiosis, monodosis, multidosis, academia,
    pandemia, epidemia, nostalgia, simpatía, empatía, homeopatía, anestesia, idioma,
    diploma, axioma, genoma, paloma, autónoma, penuria, injuria, acarrea, correa, hidrólisis,
    fibrinólisis, trombólisis, factor de necrosis tumoral, mitosis, meiosis, metamorfosis,
    hipnosis, fagocitosis, unidosis, microdosis, megadosis, predosis, academias, pandemias,
    epidemias, bohemia, blasfemia, jeremías, glucemias, glicemias, normoglucemia,
    euglucemia, fosfatemia, magnesemia, uricemia,
    colesterolemia, digoxinemia, litemia, alcoholemia, euvolemia, normotermia,
    simpatías, antipatía, telepatía, naturopatía, anestesias, raquianestesia, idiomas, diplomas,
    axiomas, genomas, palomas, autónomas, sabiduría, lujuria, centuria, procuraduría, contaduría,
    aporrea, correas, ansiólisis, tocólisis, lipólisis, electrólisis, monotonía, xenofobia,
    homofobia, pedofilia, histidina, (1|2|3|4|dos|tres|media) (ampolla|ampollas),
    (en|por) contraste, (con|sin) contraste, captación de contraste,
    (marcador|marcadores) (tumoral|tumorales),
    (receptor|receptores) de (estrógeno|estrógenos|progesterona),
    (test|prueba|pcr) (de|para|) (covid|covid 19), (inmunoglobulina|inmunoglobulinas) (g|m|e)]
  examples:
    durante la pandemia: other_disease none
    tiene mastitis: none
