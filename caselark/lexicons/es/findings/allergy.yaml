anaphylaxis:
  phrases:
    - (ana|a)(f|ph)(i|y)la(xia|xis|xias|ctico|tico|ctoide)
    - (anafilaxia|anafiliaxia|anafalaxia|anafilasia|anafilacsia|anafilaccia|anafiláxico)
    - (reacción|shock|choque|cuadro) (anafiláctico|anafilático|anafilactoide)
    - (shock|choque) alérgico
    - kounis
  misspelt: [anafilaxia, anafiláctica, anafiláctico]
  examples:
    shock anafiláctico: present
    se descarta anafilaxia: negated
    sospecha de anafilaxia: uncertain
allergic_reaction:
  phrases:
    - (reacción|cuadro|respuesta|síntomas) (de tipo|) alérgica
    - (reacción de|) hipersensibilidad
    - (dio|hizo) alergia
  examples:
    reacción alérgica a la vacuna: present
    sin reacción alérgica: negated
epinephrine:
  phrases: [(adrenalina|adrenalin|epinefrina|epipen|jext|altellus|anapen|emerade)]
  misspelt: [adrenalina]
  examples:
    se administró adrenalina IM: present
    no precisó adrenalina: negated
    se receta adrenalina: hypothetical
antihistamine:
  phrases:
    - (antihistamínico|anti histamínico|antialérgico|difenhidramina|benadryl|dexclorfeniramina|polaramine|clorfenamina|clorfeniramina|cloropiramina|avapena)
    - (cetirizina|levocetirizina|loratadina|desloratadina|ebastina|bilastina|rupatadina|fexofenadina|hidroxicina|hidroxizina|atarax|ranitidina|famotidina)
  examples:
    se pauta Polaramine: present
    no tomó antihistamínicos: negated
steroid:
  phrases:
    - (corticoide|corticosteroide|corticoesteroide|corticoterapia|esteroide|cortisona|hidrocortisona|actocortina)
    - (prednisona|prednisolona|metilprednisolona|urbason|dacortin|dexametasona|fortecortin|betametasona|deflazacort)
  examples:
    Urbason 80 mg IV: present
    sin corticoides: negated
bronchodilator:
  phrases:
    - (broncodilatador|salbutamol|albuterol|ventolín|ipratropio|atrovent|nebulización|inhalador|aerosolterapia)
  examples:
    salbutamol nebulizado: present
    no necesitó broncodilatadores: negated
tryptase_raised:
  examples:
    triptasa 32,5 ng/ml: present
    triptasa normal: negated
hereditary_angioedema:
  phrases: [angioedema hereditario, (déficit|deficiencia) (de|del) (c1|inhibidor de c1)]
  examples:
    brote de angioedema hereditario: present
    se descarta angioedema hereditario: negated
other_trigger:
  phrases:
    - (picadura|piquete) de (abeja|avispa|insecto|himenóptero|hormiga)
  exact: [(tras|después de|luego de) (comer|ingerir|ingesta de)]
  examples:
    urticaria tras comer gambas: present
    niega picadura de avispa: negated
anaphylaxis_to_other_trigger:
  phrases:
    - (anafilaxia|reacción anafiláctica|shock anafiláctico) (a|por) (los|) (cacahuete|maní|frutos secos|marisco|alimento)
  examples:
    anafilaxia por marisco: anaphylaxis present, other_trigger present
    anafilaxia por la vacuna: other_trigger none
known_vaccine_allergy:
  phrases:
    - (alergia|alérgico) (a|al) (gelatina|neomicina|timerosal|tiomersal|polisorbato|polietilenglicol|peg)
  examples:
    alérgica al polietilenglicol: present
    sin alergia a la gelatina: negated
