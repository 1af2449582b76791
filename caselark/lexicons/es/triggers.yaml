# Roles and strengths are those of the English entries of the same names.

causes:
  phrases:
    - (causa|causan|causó|causaron|causar|causando|causaba|provoca|provocan|provocó|provocaron|provocar|provocando|provocaba)
    - (produce|producen|produjo|produjeron|producir|produciendo|producía|induce|inducen|indujo|inducir)
    - (ocasiona|ocasionan|ocasionó|ocasionar|origina|originó|desencadena|desencadenó|desencadenar)
    - (ha|han|había) (causado|provocado|producido|ocasionado|inducido)
    - (responsable de|causa de|causante de|dio lugar a|da lugar a)
    - (suspendido|suspendida|retirado|retirada|suspendió|suspende|retiró|retira) (por|debido a)
    - (aumenta|aumentan|aumentó|incrementa|mayor) riesgo de
  examples:
    el enalapril le produjo tos: reaction
    metformina suspendida por diarrea: reaction
    el enalapril no causó tos: denied
worsens:
  phrases: [empeoró, empeora, agravó, agrava, exacerbó]
  examples:
    el propranolol empeoró su asma: reaction
caused_by:
  phrases:
    - (inducido|inducida|inducidos|inducidas|causado|causada|causados|causadas|provocado|provocada|provocados|provocadas) por
    - (producido|producida|producidos|producidas|ocasionado|ocasionada|originado|originada|desencadenado|desencadenada|agravado|agravada) por
    - (secundario|secundaria|secundarios|secundarias|debido|debida|debidos|debidas|2º|2ª) (a|al)
    - (atribuido|atribuida|atribuidos|atribuidas|atribuible|atribuibles|atribuye|atribuyó|debe|debió) (a|al)
    - (a causa|a consecuencia|como consecuencia|a raíz|derivado|derivada|derivados|derivadas) (de|del)
    - (cedió|cede|desapareció|desaparece|mejoró|mejora|remitió|remite|resolvió) (tras|al|después de|con) (suspender|retirar|suspensión|retirada)
  examples:
    hepatitis secundaria a isoniazida: reaction
    hemorragia digestiva inducida por AINE: reaction
    la erupción no se debe al alopurinol: denied
    sin hemorragia secundaria a Sintrom: negated
    antecedentes de hepatitis secundaria a isoniazida: historical
from:
  phrases: [por]
  examples:
    tos por enalapril: reaction
linked:
  phrases:
    - (asociado|asociada|asociados|asociadas|asocia|asocian|asoció|relacionado|relacionada|relacionados|relacionadas|relaciona|en relación) (con|a|al)
  examples:
    neutropenia asociada a clozapina: reaction
after:
  phrases:
    - (tras|después de|después del|luego de|durante|desde|posterior a|en contexto de)
    - (al|de|del|tras|después de) (iniciar|inicio de|empezar|comenzar|tomar|recibir|administrar)
    - (paciente|pacientes|niños) (tratado con|tratada con|tratados con|que recibe|que reciben|que recibieron|que toma|que toman)
    - mientras (tomaba|recibía)
  examples:
    exantema tras iniciar lamotrigina: reaction
    tras la dosis de ceftriaxona, urticaria: reaction
arises:
  phrases:
    - (presenta|presentan|presentó|presentaron|presentando|desarrolla|desarrolló|desarrollaron|desarrollando|desarrollo de)
    - (aparece|aparecen|apareció|aparecieron|aparición de|sufre|sufrió|experimentó|refiere|notó)
    - (comienza|comenzó|empieza|empezó|acude|ingresa) con
    - (acude|acudió|ingresa|ingresó|consulta|consultó) por
  examples:
    Inició carbamazepina. Diez días después presentó exantema.: reaction
shows:
  phrases: [tuvo, tuvieron, observó, observaron, mostró]
harm:
  phrases:
    - (alergia|alergias|alérgico|alérgica|alérgicos|alérgicas|hipersensibilidad|intolerancia|intolerancias|intolerante|anafilaxia|reacción|reacciones)
    - (toxicidad|intoxicación|sobredosis|hepatotoxicidad|nefrotoxicidad|cardiotoxicidad|neurotoxicidad|complicaciones)
    - (efecto|efectos|evento|eventos|acontecimiento|acontecimientos) (adverso|adversos|secundario|secundarios|colaterales|indeseables)
  examples:
    alergia a la penicilina: reaction
withdrawn:
  phrases: [suspende, suspendió, suspendido, suspendida, retira, retiró, retirado, retirada, abandona, abandonó]
  examples:
    se suspende enalapril por tos: reaction
    se pauta ibuprofeno por cefalea: treatment
treats:
  phrases:
    - (para|contra|frente a|como tratamiento de)
    - (para inducir|inducir remisión|induce remisión|inducción de remisión)
    - (tratamiento|prevención|profilaxis|control|manejo|alivio) (de|del)
    - (previene|previno|prevenir|alivia|alivió|reduce|redujo|reducir|disminuye|disminuyó|mejoró|mejora|controla|controló)
    - (pautado|pautada|prescrito|prescrita|indicado|indicada) por
  examples:
    amoxicilina para la neumonía: treatment
treated_by:
  phrases:
    - (tratado|tratada|tratados|tratadas|trata|trató|controlado|controlada|en tratamiento) con
    - (cedió|cede|ceden|cedieron|mejoró|mejora|mejoran|mejoraron|remitió|remite|remiten|remitieron|resolvió|desapareció) (con|tras)
    - (responde|respondió|refractario|refractaria|resistente) (a|al)
    - (precisó|precisa|requirió|requiere|recibió|recibe|administra|administró|pauta|pautó|prescribe|inicia|inició|pese a|a pesar de|por lo que)
  examples:
    hipertensión en tratamiento con enalapril: treatment
    presentó urticaria y se administró Polaramine: treatment
on:
  phrases: [toma, tomando, recibiendo, bajo]
with:
  phrases: [con]
background:
  phrases:
    - (paciente|pacientes|niño|niña|niños|mujer|mujeres|varón|hombre|sujetos) con
    - (adultos|personas|enfermos|participantes|individuos|hombres|ancianos|adolescentes|lactantes) con
    - (pacientes|sujetos|niños|mujeres|personas) que (presentan|presenten|tienen|tengan|padecen)
    - (antecedentes|antecedente|historia) de
of:
  phrases: [a, al, de, del]
contrast:
  phrases:
    - (comparado|comparada|comparados|comparación) con
    - (pero|sin embargo|aunque|excepto|salvo|mientras que|antes de|antes del|en lugar de|en comparación con|versus)
denial:
  phrases: [sin relación con, independiente de]
  examples:
    cefalea sin relación con la aspirina: denied
plain_words:
  phrases:
    - (tratamiento|terapia|combinación|junto|vacunación) con
    - (monoterapia|profilaxis|inmunización|quimioterapia|combinado|combinada) con
    - por (vía|día|boca|primera vez|mañana|noche|tarde)
    - durante <number> (días|semanas|meses|años)
