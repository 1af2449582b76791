caused:
  phrases:
    - (causó|causaron|causando|provocó|provocaron|provocando|provoca|produjo|produjeron|produce|ocasionó|desencadenó|indujo|originó|dio lugar a)
    - (ha|han|había) (causado|provocado|producido|ocasionado)
    - (responsable de|responsable del|causante de|causante del|como causa de|como causa del)
    - (desencadenando|desencadenaron|originando|ocasionando|ocasionaron|ocasiona|produciendo|precipitó|contribuyó a|contribuido a|favoreció|explicaría|producía|provocaba|causaba)
    - (desencadenante|origen|causa) (de|del) (cuadro|reacción)
    - con (mala|regular|escasa|pésima) tolerancia (por|con|debido a)
    - (no toleró|no tolera|no tolerado|no tolerada|mal tolerado|mal tolerada) (por|debido a)
    - que (produjo|provocó|causó|ocasionó|produce|provoca|producía)
  examples:
    Se pautó mesalazina, que no toleró por cefalea.: mesalazina suspect, cefalea reaction
    Recibió bortezomib, que le produjo una polineuropatía.: bortezomib suspect, polineuropatía reaction
caused_by:
  phrases:
    - (inducido|inducida|inducidos|inducidas|causado|causada|causados|causadas|provocado|provocada|provocados|provocadas|producido|producida|producidos|producidas) por
    - (ocasionado|ocasionada|originado|originada|desencadenado|desencadenada|agravado|agravada|favorecido|favorecida|precipitado|precipitada|potenciado|potenciada|explica|tóxica|tóxico|medicamentoso|medicamentosa) por
    - (secundario|secundaria|secundarios|secundarias|debido|debida|debidos|debidas|2º|2ª|asociado|asociada|asociados|asociadas|vinculado|vinculada|ligado|ligada) (a|al)
    - (atribuido|atribuida|atribuidos|atribuidas|atribuible|atribuibles|atribuye|atribuyen|atribuyó|atribuyeron|atribuimos|achaca|achacó|debe|debió|debía|imputable) (cuadro|reacción|clínica|síntomas|) (a|al)
    - (relacionado|relacionada|relacionados|relacionadas|relaciona|relacionó|en relación) (con|a|al)
    - (a causa|a consecuencia|como consecuencia|a raíz|derivado|derivada|por culpa) (de|del)
    - (reacción|reacciones|hipersensibilidad|anafilaxia|toxicidad|intolerancia) (adversa|alérgica|idiosincrásica|) (a|al|por)
    - (efecto|efectos) (adverso|adversos|secundario|secundarios) (de|del|a|al)
    - (toxicidad|nefrotoxicidad|hepatotoxicidad|neurotoxicidad|cardiotoxicidad|ototoxicidad|mielotoxicidad|efecto tóxico|efectos tóxicos|complicación|complicaciones) (de|del)
    - (nefrotoxicidad|hepatotoxicidad|neurotoxicidad|cardiotoxicidad|ototoxicidad|mielotoxicidad|toxicodermia|iatrogenia|yatrogenia) (por|a|al)
    - (atribuyéndose|atribuyéndolo|achacable|achacado|achacada|relacionándose|relacionamos|asoció|asocia|consecutivo|consecutiva|vinculó|atribuirse|deberse|atribuir) (cuadro|) (a|al)
    - (atribuyó|atribuye|atribuimos|relacionó|relaciona) (episodio|efecto|evento|lesiones|alteración) (a|al|con)
    - (relación|asociación) (temporal|causal|cronológica|directa) (con|entre)
    - (mediado|mediada|exacerbado|exacerbada|generado|generada|motivado|motivada|desencadenados|desencadenadas) por
    - (sensibilización|sensibilizado|sensibilizada) (a|al|frente a)
    - (en contexto de|en seno de) (tratamiento con|toma de|consumo de|uso de)
  examples:
    Hepatitis probablemente secundaria a isoniazida.: isoniazida probable
blames:
  phrases:
    - (sospecha|sospechamos|sospechó|sospecho|sospechan) (de|del)
    - (culpa|culpan|apunta|apuntan) (a|al)
    - (positiva|positivas|positivo|positivos) (para|a|frente a|con)
    - (causa|culpable|responsable|causante|desencadenante|agente causal) (es|fue|era|sería|parece ser|podría ser)
    - (señala|señaló|identificó|implicó|implica) (a|al)
    - (contribución|papel|implicación|participación) (de|del)
    - (consideró|considera|consideramos) (responsable|causante) (a|al)
blamed:
  phrases: [implicado, implicada, implicados, implicadas, imputado, imputada,
    imputados]
suspected:
  phrases: [sospechoso, sospechosa, sospechosos, sospechosas]
to_blame:
  phrases: [responsable, responsables, culpable, causante, causantes, causal, como (posible|probable|) causa, (es|fue|era) causa,
    agente (causal|etiológico|responsable|desencadenante), desencadenante, causa más probable]
cannot_be_excluded:
  phrases: [no (puede|pudo|podemos) (descartar|descartarse|excluir), no descarta, sin poder descartar,
    sin poder excluir, no (pudiendo|pudimos|podía|podíamos) (descartar|descartarse|excluir)]
cleared:
  phrases: [no (relacionado|relacionada|relacionados|relacionadas), sin relación, nada que ver,
    no (consideraron|consideró|considera|consideran) (relacionado|relacionada|relacionados|relacionadas|implicado|implicada), (descartó|descarta|descartado|excluyó|excluido) (origen|causa|etiología) (farmacológico|farmacológica|medicamentoso|medicamentosa), resultó ser]
ruled_out:
  phrases: [descarta, descartó, descartado, descartada, descartan, descartaron, sin relación con, no (relacionado|relacionada) con, no por, independiente de]
unlikely:
  phrases: [improbable, poco probable, dudosa, dudoso]
tolerated:
  phrases:
    - (tolera|toleró|tolerado|tolerada|tolerados|tolerando|toleraba|buena tolerancia)
    - sin (problemas|incidencias|problema|incidentes)
    - sin (nuevas|más|otras) (incidencias|complicaciones|reacciones)
overdose:
  phrases: [sobredosis, sobredosificación, sobreingesta, intoxicación, ingesta, ingirió, ingerido, exceso, abuso, envenenamiento,
    sobredosificado, intoxicado, intoxicada, (niveles|concentraciones|dosis) (tóxicos|tóxicas|supraterapéuticos|supraterapéuticas|excesivas), por equivocación, error de (medicación|dosificación), (intento|fines|intención) (autolítico|autolíticos|autolítica|suicida|suicidas),
    (caja|frasco) (entera|entero|completa|completo) de, (veinte|treinta|cuarenta|cincuenta|sesenta) (comprimidos|pastillas|cápsulas),
    (ingerir|ingiere|ingiriendo) (con intención|de forma voluntaria|voluntariamente|accidentalmente)]
interacting:
  phrases: [interacción, interacciones, interacciona, interaccionan, potenciación, combinación, asociación, mezcla,
    interacción entre, interaccionar, interactúa, interactuar, coadministración, suma de, uso (conjunto|simultáneo),
    efecto (aditivo|sumado|sinérgico|sumatorio) (de|entre|)]
drug_related:
  phrases:
    - (reacción|reacciones|efecto|efectos|acontecimiento|acontecimientos|evento|eventos) (adversa|adversas|adverso|adversos|secundario|secundarios)
    - (ram|medicamentoso|medicamentosa|farmacológico|farmacológica|yatrogénico|yatrogénica|iatrogénico|iatrogénica|toxicodermia|tarjeta amarilla|farmacovigilancia|notificación|notifica|posvacunal|postvacunal|postquimioterapia)
    - (inducido|inducida|causado|causada|producido|producida|provocado|provocada|tóxica|tóxico) por (fármacos|medicamentos|fármaco|medicación)
    - (secundario|secundaria|secundarios|secundarias|debido|debida|atribuible) (a|al) (fármacos|fármaco|medicación|medicamentos)
    - (yatrógeno|yatrógena|iatrógeno|iatrógena|yatrogenia|iatrogenia|farmacodermia|idiosincrásica|idiosincrásico|efectos colaterales|efecto colateral|efectos indeseables)
    - (mala|mal) (tolerancia|tolerado|tolerada)
    - como (toxicidad|toxicidades)
    - (diabetes|miopatía|psicosis|osteoporosis|acné|catarata|glaucoma) (esteroidea|esteroideo|corticoidea|cortisónico|cortisónica)
    - (hepatopatía|hepatitis|nefropatía|neuropatía|miocardiopatía|retinopatía|maculopatía|encefalopatía|neumonitis) (aguda|) tóxica
    - (origen|causa|etiología) (tóxico|tóxica)
    - por (toxicidad|neurotoxicidad|nefrotoxicidad|hepatotoxicidad|cardiotoxicidad|mielotoxicidad|ototoxicidad|intolerancia)
    - (corticoinducida|corticoinducido|quimioinducida|quimioinducido|fármacoinducida)
    - regular tolerancia
harmless:
  phrases:
    - (sin|no hubo|no presentó|ninguna|ningún) (reacción|reacciones|efecto|efectos|acontecimientos|eventos) (adversa|adversas|adverso|adversos|secundario|secundarios|)
    - sin daño
assessed:
  phrases: [causalidad, relación causal, relación, imputabilidad, naranjo, rucam, karch lasagna,
    cioms, algoritmo de (naranjo|karch)]
certain:
  phrases: [definida, definido, segura, seguro, sin duda]
probable:
  phrases: [probable, probables, probablemente]
possible:
  phrases: [posible, posibles, posiblemente, quizá, quizás, (podría|pudiera) (ser|estar)]
generality:
  phrases: [(puede|pueden) (causar|producir|provocar|aparecer), en literatura]
of_many:
  phrases: [pacientes, suele, suelen]
