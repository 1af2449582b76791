adverse_reaction:
  phrases: [(efecto|evento|acontecimiento|reacción) (adverso|secundario|colateral|indeseable)]
toxicity: {phrases: [toxicidad, intoxicación]}
overdose: {phrases: [sobredosis, sobredosificación]}
injury: {phrases: [lesión]}
hypothermia: {phrases: [hipotermia]}
weight_gain: {phrases: [(aumento|ganancia) de peso]}
weight_loss: {phrases: [pérdida de peso]}
withdrawal_syndrome: {phrases: [síndrome de abstinencia]}
injection_site_reaction: {phrases: [reacción local]}
birth_defect: {phrases: [malformación]}
