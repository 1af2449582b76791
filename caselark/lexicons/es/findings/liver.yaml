liver_injury:
  phrases: [(daño|lesión|toxicidad) hepática, hepatotoxicidad, hepatopatía,
    (enfermedad|disfunción|afectación) hepática, (daño|lesión) hepatocelular]
hepatitis: {phrases: [hepatitis]}
liver_failure: {phrases: [(insuficiencia|fallo) hepática, descompensación hepática]}
liver_necrosis: {phrases: [necrosis hepática]}
cholestasis: {phrases: [colestasis, colestásico, colestático]}
jaundice:
  phrases: [ictericia, ictérico, subictericia, hiperbilirrubinemia,
    (ojos|piel|coloración) (amarillos|amarillenta), puso amarillo]
raised_liver_enzymes:
  phrases: [elevación de transaminasas, hipertransaminasemia,
    (aumento|ascenso) de (las|) transaminasas, elevación de las transaminasas,
    transaminasas (elevadas|altas), elevación de (las|) enzimas hepáticas,
    alteración (del perfil hepático|de función hepática|de las pruebas hepáticas), citólisis,
    transaminitis]
over_anticoagulation:
  phrases: [sobreanticoagulación, inr (supraterapéutico|elevado|alto),
    (elevación|aumento) (de|del) inr]
ascites: {phrases: [ascitis]}
cirrhosis:
  phrases: [cirrosis, cirrótico]
  examples:
    ingresó por cirrosis: present
    sin cirrosis: negated
biliary_obstruction: {phrases: [obstrucción biliar]}
gallstones: {phrases: [colelitiasis, coledocolitiasis, (litiasis|cálculos) biliar]}
viral_hepatitis: {phrases: [hepatitis (vírica|viral)]}
hepatitis_b:
  phrases: [hepatitis (crónica b|b crónica|por vhb), (infección|reactivación) (por|del) vhb]
hepatitis_c: {phrases: [hepatitis (crónica|) (c|por vhc), (infección|reactivación) (por|del) vhc]}
liver_cancer: {phrases: [hepatocarcinoma, carcinoma hepatocelular, cáncer de hígado]}
