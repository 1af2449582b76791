adverse_reaction:
  phrases: [(efecto|evento|acontecimiento|reacción) (adverso|secundario|colateral|indeseable),
    reacción (medicamentosa|paradójica|idiosincrásica)]
  exact: [ram]
toxicity: {phrases: [toxicidad, intoxicación, envenenamiento, niveles (tóxicos|supraterapéuticos)]}
overdose: {phrases: [sobredosis, sobredosificación, sobreingesta (medicamentosa|)]}
injury: {phrases: [lesión], exact: [traumatismo, traumatismos]}
hypothermia: {phrases: [hipotermia, hipotérmico]}
weight_gain:
  phrases: [(aumento|ganancia) de peso, (ganancia|aumento|incremento) ponderal,
    (subí|subió|subida) de peso]
  exact: [engordé, engordó, engordado]
weight_loss:
  phrases: [pérdida de peso, pérdida ponderal, adelgazamiento, (bajé|bajó|baja|bajada) de peso]
withdrawal_syndrome:
  phrases: [síndrome de abstinencia, síndrome de (retirada|discontinuación|deprivación|privación),
    síntomas de abstinencia]
injection_site_reaction: {phrases: [reacción local]}
feeling_unwell: {phrases: [(deterioro|afectación) del estado general]}
chronic_fatigue_syndrome: {phrases: [síndrome de fatiga crónica]}
multiorgan_failure: {phrases: [(fallo|fracaso|falla|disfunción) (multiorgánico|orgánica múltiple)]}
necrosis: {phrases: [necrosis]}
fibrosis: {phrases: [fibrosis]}
extravasation: {phrases: [extravasación]}
falls: {phrases: [caída (casual|accidental|al suelo), caídas (frecuentes|de repetición)]}
heat_illness: {phrases: [golpe de calor]}
cold_intolerance: {phrases: [intolerancia al frío]}
lack_of_effect:
  phrases: [falta de (eficacia|efecto), (fallo|fracaso) (terapéutico|vacunal), ineficacia,
    taquifilaxia]
medication_error: {phrases: [error de (medicación|dosificación|administración|prescripción)]}
hangover: {phrases: [resaca]}
laceration: {phrases: [laceración]}
atrophy: {phrases: [atrofia]}
stenosis: {phrases: [estenosis]}
calcification: {exact: [calcificación]}
seroma: {phrases: [seroma]}
frailty: {phrases: [síndrome de fragilidad]}
bedridden: {phrases: [encamamiento]}
