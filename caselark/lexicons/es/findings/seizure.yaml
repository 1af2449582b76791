seizure:
  phrases:
    - (convulsión|convulsivo|convulsionar)
    - (crisis|ataque|status) (convulsiva|epiléptica|comicial)
    - (ataque|status) (focal|parcial|de ausencia)
    - estatus (convulsivo|comicial|focal|parcial|de ausencia)
  examples:
    convulsionó dos minutos: present
    sin convulsiones: negated
febrile_seizure:
  phrases: [(convulsión|crisis|crisis convulsiva) febril]
  examples:
    convulsión febril: present
    sin convulsiones febriles: negated
focal_seizure:
  phrases: [crisis (focal|parcial|de ausencia), convulsión (focal|parcial)]
  examples:
    tuvo una crisis focal: present, seizure present
    sin crisis focales: negated
generalised_seizure:
  phrases:
    - (crisis|convulsión|crisis convulsiva) (generalizada|) (tónico clónica|tonicoclónica|tónica|clónica|atónica)
    - gran mal
  examples:
    crisis tónico-clónica: seizure present
    sin crisis tónicas: seizure negated
seizures_ceased:
  phrases: [(sin|no presenta|no presentó) (nuevas|más) (convulsiones|crisis convulsivas)]
  examples:
    sin nuevas convulsiones: present
    sin convulsiones: none
seizure_disorder:
  phrases: [(epilepsia|epiléptico), síndrome de (dravet|west|lennox)]
  examples:
    se diagnostica epilepsia: present
    sin epilepsia: negated
infantile_spasms:
  phrases: [espasmos (infantiles|epilépticos), hipsarritmia]
  examples:
    espasmos infantiles: present
    sin hipsarritmia: negated
postictal:
  phrases: [(postictal|posictal|post ictal|poscrítico|postcrítico|post crítico)]
  examples:
    periodo poscrítico: present
    sin estado postictal: negated
came_round:
  phrases: [(recupera|recuperó) (conocimiento|conciencia|consciencia)]
  examples:
    recuperó el conocimiento: present
    sin pérdida de conocimiento: none
tonic_clonic:
  phrases:
    - (tónico clónico|tonicoclónico)
    - (movimiento|sacudida|contracción) (tónica|clónica|rítmica)
  examples:
    movimientos tónico-clónicos: present
    sin movimientos clónicos: negated
stiffening:
  phrases: [opistótonos, rigidez generalizada, (puso|quedó) (rígido|tieso)]
  examples:
    se puso rígido: present
    sin hipertonía: negated
jerking:
  phrases: [(sacudida|mioclónico|clonía)]
  examples:
    sacudidas de los brazos: present
    sin mioclonías: negated
twitching:
  phrases: [pequeñas sacudidas]
  examples:
    pequeñas sacudidas de la cara: present, jerking present
    sacudidas de los brazos: none
shaking:
  phrases: [(temblaba|tiembla)]
  examples:
    temblaba mucho: present
    sin temblor: negated
eyes_rolled:
  phrases:
    - ojos (en blanco|volteados|hacia atrás)
    - (revulsión|retroversión|supraversión) (ocular|de mirada)
    - desviación de mirada
  examples:
    con los ojos en blanco: present
    sin revulsión ocular: negated
staring:
  phrases: [mirada (fija|perdida), desconexión del medio]
  examples:
    se quedó con la mirada fija: present
    sin desconexión del medio: negated
seizure_sign:
  phrases: [espuma por boca, (mordedura|mordió) (de|) lengua]
  examples:
    se mordió la lengua: present
    sin mordedura de lengua: negated
witnessed:
  exact: [presenciado, presenciada, presenció, testigo, testigos]
  examples:
    crisis presenciada: present
    sin testigos: negated
anticonvulsant:
  phrases:
    - (anticonvulsivo|anticonvulsivante|antiepiléptico|fenobarbital|fenitoína|levetiracetam|keppra|stesolid)
  examples:
    se inicia levetiracetam: present
    no precisó antiepilépticos: negated
nonepileptic_spell:
  phrases:
    - (pseudocrisis|espasmo del sollozo|espasmo del llanto)
    - crisis (psicógena|no epiléptica)
    - (episodio de|) hipotonía hiporrespuesta
  examples:
    espasmo del sollozo: present
    se descarta espasmo del sollozo: negated
