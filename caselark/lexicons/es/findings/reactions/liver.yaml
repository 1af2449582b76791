steatosis: {phrases: [esteatosis, hígado graso]}
hepatomegaly: {phrases: [hepatomegalia]}
liver_fibrosis: {phrases: [fibrosis hepática]}
portal_hypertension: {phrases: [hipertensión portal]}
cholangitis: {phrases: [colangitis, colangiopatía]}
cholecystitis: {phrases: [colecistitis]}
hepatorenal_syndrome: {phrases: [síndrome hepatorrenal]}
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
