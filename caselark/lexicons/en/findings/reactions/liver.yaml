# Liver, gallbladder and bile ducts.

steatosis:
  system: liver
  phrases: [steatosis, fatty liver, fatty liver disease]
  exact: [nafld, masld]
hepatomegaly: {system: liver, phrases: [hepatomegaly, enlarged liver, liver enlargement]}
liver_fibrosis: {system: liver, phrases: [liver fibrosis, hepatic fibrosis]}
portal_hypertension: {system: liver, phrases: [portal hypertension]}
cholangitis: {system: liver, phrases: [cholangitis, cholangiopathy]}
cholecystitis:
  system: liver
  phrases: [cholecystitis, gallbladder (disease|attack|inflammation),
    gall bladder (disease|attack)]
hepatorenal_syndrome: {system: liver, phrases: [hepatorenal syndrome]}
pale_stools:
  system: liver
  phrases: [pale stools, (clay colored|clay coloured|light colored|light coloured) stool,
    (acholic|white|pale colored|pale coloured) stool, acholia]
reye_syndrome: {system: liver, phrases: [(reye's|reye) (like|) syndrome]}
wilson_disease: {underlying: yes, system: liver, phrases: [(wilson's|wilson) disease]}
gilbert_syndrome: {system: liver, phrases: [(gilbert's|gilbert) (syndrome|disease)]}
asterixis: {system: liver, phrases: [asterixis, flapping tremor]}
steatohepatitis: {system: liver, phrases: [steatohepatitis]}
nodular_regenerative_hyperplasia: {system: liver, phrases: [nodular regenerative hyperplasia]}
peliosis: {system: liver, phrases: [peliosis (hepatis|)]}
biliary_colic: {system: liver, phrases: [biliary colic]}
biliary_sludge: {system: liver, phrases: [biliary sludge, pseudolithiasis]}
hemobilia: {system: liver, phrases: [hemobilia, haemobilia]}
