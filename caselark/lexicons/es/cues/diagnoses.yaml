rules_out:
  phrases:
    - (descarta|descartan|descartó|descartaron|descartándose|descartando|descartamos|excluye|excluyó)
    - no (trata de|trató de|trataba de|considera|consideró|cumple criterios de|cumplía criterios de)
  examples:
    Posible convulsión. Neurología descartó convulsión: seizure withdrawn
    Posible convulsión. Sin nuevas convulsiones: none
ruled_out:
  phrases: [descartado, descartada, excluido, excluida]
  examples:
    Sospecha de miocarditis. Miocarditis descartada: myocarditis withdrawn
    miocarditis no descartada: none
was_ruled_out:
  phrases: [(fue|queda|quedó|ha sido) (posteriormente|luego|finalmente|) (descartado|descartada|excluido|excluida)]
  examples:
    Posible anafilaxia. La anafilaxia fue descartada: anaphylaxis withdrawn
    la anafilaxia fue tratada: none
taken_back:
  phrases:
    - (que|pero|cual) (luego|después|posteriormente|finalmente|) (descartó|descarta|fue descartada|fue descartado|fueron descartados|fueron descartadas|descartaron|queda descartada|queda descartado|quedó descartada|quedó descartado)
    - (posteriormente|finalmente) (descartado|descartada)
  examples:
    posible anafilaxia, que luego se descartó: anaphylaxis withdrawn
    posible miocarditis, pero se descartó neumonía: myocarditis standing, pneumonia negated
    no se descarta miocarditis: none
revised:
  phrases:
    - (cambió|cambia|modificó|modifica|revisó|corrigió|reorientó) diagnóstico (a|por|hacia)
    - diagnóstico (cambió|modificó|corrigió) (a|por|hacia)
    - (descartó|descarta|abandonó|retiró) (este|ese|dicho) diagnóstico
    - (descartó|descarta) (esta|esa|dicha) sospecha
  examples:
    Diagnosticado de encefalitis. Se cambió el diagnóstico a meningitis: encephalitis withdrawn
    Se cambió el tratamiento: none
proved:
  phrases: [(que|) (resultó|resultando|resulta) (ser|tratarse de), en realidad (era|fue|trataba de)]
  examples:
    miocarditis que resultó ser un infarto: myocarditis withdrawn
    dolor torácico que resultó ser miocarditis: chest_pain standing
    el resultado fue normal: none
mistaken:
  phrases:
    - (diagnosticado|diagnosticada|etiquetado|etiquetada) erróneamente (de|como)
    - (erróneamente|mal) (diagnosticado|diagnosticada) (de|como)
    - (confundido|confundida|confundió) con
  examples:
    diagnosticada erróneamente de encefalitis: encephalitis withdrawn
    diagnosticada de encefalitis: none
final:
  phrases:
    - (diagnóstico|diagnósticos|juicio clínico|juicio diagnóstico) (final|finales|definitivo|al alta|de alta|de egreso|confirmado)
    - finalmente (diagnosticado|diagnosticada|diagnosticó|diagnostica)
  examples:
    "Posible encefalitis. Diagnóstico final: meningitis": encephalitis withdrawn, meningitis final
    "Encefalitis. Diagnóstico al alta: meningitis": encephalitis standing
    diagnóstico de encefalitis: none
differential:
  phrases: [(diagnóstico diferencial|diagnósticos diferenciales) (entre|con|de|incluye|incluía|incluyó|)]
  examples:
    "Diagnóstico diferencial: meningitis, encefalitis": encephalitis uncertain
    "Diagnóstico: encefalitis": none
versus:
  phrases: [versus, vs, vs.]
  examples:
    convulsión vs síncope: seizure uncertain, syncope uncertain
    convulsión y síncope: none
