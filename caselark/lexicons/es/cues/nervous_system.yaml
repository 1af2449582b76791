nerve_look_alikes:
  phrases:
    - encefalitis (japonesa|equina|centroeuropea|por garrapatas)
    - (parálisis cerebral|parálisis del sueño|encefalomielitis miálgica)
  examples:
    dosis contra la encefalitis japonesa: encephalitis none
    tuvo encefalitis: none
no_response_to_treatment:
  phrases: [no (responde|respondió) al tratamiento]
  examples:
    no respondió al tratamiento: poor_response none
    no respondía a estímulos: none
