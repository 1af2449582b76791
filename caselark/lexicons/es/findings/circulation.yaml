hypotension:
  phrases: [(hipotensión|hipotenso|hipotención|hipotensivo) (arterial|)]
  denied_by: [normotenso, hemodinámicamente estable]
  examples:
    TA 75/40: present
    le bajó la tensión: present
    TA 120/80: negated
    Tª 38: none
hypertension:
  phrases: [(hipertensión|hipertenso|hipertensivo) (arterial|)]
  exact: [hta]
  examples:
    crisis hipertensiva: present
    no HTA: negated
tachycardia:
  phrases:
    - (taquicardia|taquicárdico)
    - corazón (acelerado|latía rápido|iba rápido|a mil)
    - aceleró corazón
  examples:
    FC 130 lpm: present
    FC 72 lpm: negated
bradycardia:
  phrases: [(bradicardia|bradicárdico)]
  examples:
    pulso lento: present
    sin bradicardia: negated
palpitations:
  phrases: [palpitaciones]
  examples:
    refiere palpitaciones: present
    niega palpitaciones: negated
    no se palpan masas: none
weak_pulse:
  phrases: [pulso (periférico|radial|) (débil|filiforme|no palpable|imperceptible|ausente)]
  exact: [sin pulso]
  examples:
    pulso filiforme: present
    no hay pulso débil: negated
slow_refill:
  examples:
    relleno capilar enlentecido: present
    relleno capilar normal: negated
poor_perfusion:
  phrases: [hipoperfusión, mala perfusión, mal perfundido]
  denied_by: [bien perfundido, normoperfundido]
  examples:
    mala perfusión periférica: present
    bien perfundida: negated
shock:
  phrases:
    - (colapso|shock|choque) (circulatorio|cardiovascular|vascular|distributivo)
    - (entró en|estado de|signos de) (shock|choque)
    - inestabilidad hemodinámica
  examples:
    colapso circulatorio: present
    sin inestabilidad hemodinámica: negated
syncope:
  phrases:
    - (síncope|sincopal|desmayo|desvanecimiento|desvaneció|inconsciente|inconciente|inconsciencia|lipotimia)
    - (pérdida|perdió|pierde) (de|del|) (conocimiento|conciencia|consciencia|sentido)
  exact: [sin conocimiento]
  examples:
    perdió el conocimiento: present
    sin pérdida de conciencia: negated
reduced_consciousness:
  phrases:
    - (obnubilado|estuporoso|estupor|arreactivo|hiporreactivo)
    - (disminución|alteración|deterioro|bajo|compromiso) (de|del|) (nivel de|estado de|) (conciencia|consciencia)
  exact: [no (responde|respondía|reacciona|reaccionaba) (a estímulos|)]
  examples:
    bajo nivel de conciencia: present
    sin alteración del nivel de conciencia: negated
collapse:
  phrases: [colapso, desplomó]
  examples:
    se desplomó en la sala: present
    sin colapso: negated
dizziness:
  phrases:
    - (vértigo|presíncope|presincopal|vahído|aturdimiento)
    - (casi|a punto de|iba a) (desmaya|desmayarse)
  exact: [(mareo|mareos|mareado|mareada|marea|mareaba|marearse|maree)]
  examples:
    se sintió mareada: present
    sin mareo: negated
chest_pain:
  phrases: [precordialgia, angina de pecho, ángor]
  examples:
    le dolía el pecho: present
    niega dolor torácico: negated
chest_discomfort:
  examples:
    molestias en el pecho: present
    sin molestias torácicas: negated
cardiac_arrest:
  phrases:
    - (paro|parada) (cardíaca|cardiorrespiratoria|cardiorespiratoria|cardio respiratoria)
    - asistolia
    - reanimación cardiopulmonar
    - maniobras de reanimación
  exact: [rcp]
  examples:
    parada cardiorrespiratoria: present
    no precisó RCP: negated
    PCR negativa: none
