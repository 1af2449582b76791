liver_injury:
  phrases: [(daño|lesión|toxicidad) hepática, hepatotoxicidad, hepatopatía,
    (enfermedad|disfunción|afectación) hepática, (daño|lesión) hepatocelular]
hepatitis: {phrases: [hepatitis]}
liver_failure: {phrases: [(insuficiencia|fallo) hepática, descompensación hepática]}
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
cirrhosis: {phrases: [cirrosis, cirrótico]}
steatosis: {phrases: [esteatosis, hígado graso]}
liver_necrosis: {phrases: [necrosis hepática]}
hepatomegaly: {phrases: [hepatomegalia]}
liver_fibrosis: {phrases: [fibrosis hepática]}
portal_hypertension: {phrases: [hipertensión portal]}
sinusoidal_obstruction: {phrases: [enfermedad venooclusiva, síndrome de obstrucción sinusoidal]}
ductopenia: {phrases: [ductopenia]}
cholangitis: {phrases: [colangitis, colangiopatía]}
cholecystitis: {phrases: [colecistitis]}
gallstones: {phrases: [colelitiasis, coledocolitiasis, (litiasis|cálculos) biliar]}
biliary_obstruction: {phrases: [obstrucción biliar]}
hepatorenal_syndrome: {phrases: [síndrome hepatorrenal]}
dark_urine: {phrases: [coluria, orina (oscura|colúrica)]}
pale_stools: {phrases: [acolia, hipocolia, heces (pálidas|claras)]}
reye_syndrome: {phrases: [síndrome de reye]}
wilson_disease: {phrases: [enfermedad de wilson]}
gilbert_syndrome: {phrases: [síndrome de gilbert]}
asterixis: {phrases: [asterixis, flapping]}
steatohepatitis: {phrases: [esteatohepatitis]}
nodular_regenerative_hyperplasia: {phrases: [hiperplasia nodular regenerativa]}
peliosis: {phrases: [peliosis]}
biliary_colic: {phrases: [cólico biliar]}
biliary_sludge: {phrases: [barro biliar, pseudolitiasis]}
hemobilia: {phrases: [hemobilia]}
