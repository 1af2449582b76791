psychiatric_disorder:
  phrases: [trastorno (mental|psiquiátrico), (trastorno|alteración) conductual, enfermedad mental]
depression:
  phrases: [depresión,
    (síndrome|trastorno|episodio|cuadro) (depresivo|ansioso depresivo|ansiosodepresivo),
    (ánimo bajo|bajo estado de ánimo), distimia, tristeza]
insomnia:
  phrases: [insomnio, no (puedo|podía|puede|pude|pudo) dormir,
    dificultad para (dormir|conciliar sueño), (trastorno|alteración) del sueño]
delirium: {phrases: [delirium, confusión, síndrome confusional]}
psychosis:
  phrases: [psicosis, psicótico, brote psicótico]
  examples:
    ingresó por psicosis: present
    sin psicosis: negated
hallucination: {phrases: [alucinación, (oía|oye|oír) voces]}
mania: {exact: [manía, maníaco, maníaca], phrases: [hipomanía]}
bipolar_disorder: {phrases: [trastorno bipolar, trastorno afectivo bipolar]}
schizophrenia: {phrases: [esquizofrenia, esquizofrénico]}
memory_loss:
  phrases: [amnesia, deterioro cognitivo, pérdida de memoria,
    (fallos|problemas|alteración) de memoria, (déficit|disfunción) cognitivo]
  exact: [olvidos]
dementia: {phrases: [demencia, alzheimer, enfermedad de alzheimer]}
suicidal_thoughts:
  phrases: [ideación suicida, suicidio, (ideas|ideación) (autolítica|de suicidio|de muerte),
    (intento|tentativa|gesto) (autolítico|de suicidio|de autolisis), pensamientos suicidas]
self_harm: {phrases: [autolesión]}
homicidal_thoughts: {phrases: [ideación homicida]}
brain_fog: {phrases: [niebla mental, bradipsiquia, embotamiento]}
nightmares: {phrases: [pesadilla, sueños (vívidos|anormales), terrores nocturnos]}
sleepwalking: {phrases: [sonambulismo, parasomnia]}
mood_swings: {phrases: [labilidad (emocional|afectiva), cambios de (humor|ánimo)]}
euphoria: {phrases: [euforia]}
apathy: {phrases: [apatía, abulia]}
depersonalization: {phrases: [despersonalización, desrealización]}
catatonia: {phrases: [catatonía]}
obsessive_compulsive_disorder: {phrases: [trastorno obsesivo (compulsivo|)], exact: [toc]}
impulse_control_disorder:
  phrases: [trastorno del control de (los|) impulsos, compras compulsivas]
  exact: [impulsividad]
traumatic_stress: {phrases: [(trastorno de|trastorno por|) estrés postraumático], exact: [tept]}
phobia: {phrases: [fobia, agorafobia, claustrofobia]}
eating_disorder: {phrases: [trastorno de conducta alimentaria]}
personality_disorder: {phrases: [trastorno (límite|) de personalidad]}
attention_deficit: {phrases: [(trastorno por|) déficit de atención], exact: [tdah, hiperactividad]}
autism: {phrases: [autismo, trastorno del espectro autista, asperger]}
addiction:
  phrases: [adicción, drogodependencia, toxicomanía,
    (abuso|dependencia) (de|a) (sustancias|drogas|opiáceos|opioides|benzodiacepinas)]
alcoholism: {phrases: [enolismo, etilismo, hábito enólico], exact: [alcoholismo]}
delusions: {phrases: [(ideas|ideación) delirantes]}
paranoia: {phrases: [paranoia, paranoide]}
dysphoria: {phrases: [disforia]}
anhedonia: {phrases: [anhedonia]}
disinhibition: {phrases: [desinhibición]}
social_withdrawal: {phrases: [(aislamiento|retraimiento) social]}
emotional_blunting: {phrases: [aplanamiento afectivo]}
poor_concentration:
  phrases: [(falta de|dificultad de|problemas de) concentración, dificultad para concentrarse]
gambling: {phrases: [ludopatía, juego patológico]}
hypersexuality: {phrases: [hipersexualidad]}
trichotillomania: {phrases: [tricotilomanía]}
bulimia: {phrases: [bulimia]}
anorexia_nervosa: {phrases: [anorexia nerviosa]}
adjustment_disorder: {phrases: [trastorno adaptativo]}
somatization: {phrases: [somatización, trastorno somatomorfo]}
schizoaffective_disorder: {phrases: [(trastorno|) esquizoafectivo]}
pressured_speech: {phrases: [verborrea, taquipsiquia, fuga de ideas]}
