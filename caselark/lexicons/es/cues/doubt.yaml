possible:
  phrases:
    - (posible|posibles|probable|probables|dudoso|dudosa|dudosos|dudosas|presunto|presunta|supuesto|supuesta|aparente|pble)
    - (posiblemente|probablemente|quizá|quizás|tal vez|acaso)
    - (sospecha|sospechas|sospechoso|sospechosa|sospechosos|sospechosas) (clínica|diagnóstica|radiológica|ecográfica|) de
    - (diagnóstico|cuadro) (probable|posible|presuntivo|de sospecha) de
    - (sospecha|sospechó|sospechando|sospechándose|sospechamos)
    - (a|para|) (descartar|excluir)
    - (no|sin) (puede|pudo|pueden|podemos|poder|pudiendo|pudiéndose|permite|es posible|) (descartar|descartarse|excluir|descarta|descartan)
    - (podría|pudiera|puede|podrían|pudo|pudiendo|parece) (ser|tratarse de|corresponder a|corresponder con|haber sido|tener|haber tenido)
    - (compatible|compatibles|sugestivo|sugestiva|sugestivos|sugestivas|sugerente|sugerentes|indicios|impresión|impresiona|impresionan|impresionaba) (con|de)
    - (sugiere|sugieren|sugería|sugiriendo|sugerir|orienta hacia|orientan hacia|pensó en|piensa en|interpreta como|interpretó como)
    - (parece|parecen|pareció|al parecer|aparentemente|dudosamente|hipotético|hipotética|potencial|alta probabilidad de|dudas de)
    - (puede|podría|pudiera|pudo) (haber|existir|corresponder|deberse a)
    - (orientación|impresión|sospecha|presunción) diagnóstica
    - (sin|no|ni) (claro|clara|claros|claras)
    - diagnóstico (inicial|provisional|de ingreso|al ingreso) (de|)
    - inicialmente (diagnosticado|diagnosticada|tratado|tratada|interpretado|orientado|orientada) (como|de)
  examples:
    probable anafilaxia: anaphylaxis uncertain
    no se descarta anafilaxia: anaphylaxis uncertain
    se descarta anafilaxia: none
unsure:
  phrases:
    - (es|parece) (posible|probable) que
    - no (está|queda) claro que
    - (desconoce|desconocemos|ignora|duda|dudo|duda de|pregunta|pregunto) si
    - no (sabe|sé|sabemos|recuerda|recuerdo|consta|especifica|indica|precisa|está claro|queda claro|sabe precisar|puede precisar) si
    - no (está|estoy|estaba) (seguro|segura) (de|) si
  examples:
    se desconoce si tuvo fiebre: fever uncertain
    tuvo fiebre: none
suspected:
  phrases:
    - (sospechado|sospechada|interrogado|interrogada|en estudio|a confirmar|por confirmar|por descartar)
    - no (descartado|descartada|descartable|confirmado|confirmada)
    - (es|era) (posible|probable)
  examples:
    anafilaxia no confirmada: anaphylaxis uncertain
    anafilaxia confirmada: none
all_suspected:
  phrases: [son (ambos|ambas|todos|todas|) (posibles|probables)]
  examples:
    pericarditis y miocarditis son ambas posibles: pericarditis uncertain
    pericarditis y miocarditis: none
doubt_about_cause:
  phrases:
    - (posiblemente|probablemente|posible|probable|no) (relacionado|relacionada|debido|debida|secundario|secundaria|causado|causada|en relación|relación|por)
  examples:
    urticaria probablemente relacionada con la vacuna: urticaria present
    probablemente urticaria: none
