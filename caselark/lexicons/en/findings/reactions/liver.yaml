# Liver, gallbladder and bile ducts.

liver_injury:
  system: liver
  vague: yes
  phrases: [(liver|hepatic|hepatocellular) (injury|damage|toxicity|dysfunction|disease|impairment),
    hepatotoxicity, hepatotoxic, hepatopathy, liver (problem|disorder|inflammation)]
  exact: [dili]
hepatitis: {system: liver, phrases: [hepatitis]}
liver_failure:
  system: liver
  phrases: [liver failure, (fulminant|) hepatic failure,
    (hepatic|liver) (insufficiency|decompensation)]
cholestasis: {system: liver, phrases: [cholestasis, cholestatic]}
jaundice:
  system: liver
  phrases: [jaundice, hyperbilirubinemia, icterus, icteric,
    (yellow|yellowish|yellowing of|yellowing in) (eyes|skin|sclera),
    (eyes|skin) (were|was|turned|went|looked|became|are|is|turning) yellow, turned yellow,
    hyperbilirubinaemia]
raised_liver_enzymes:
  system: liver
  phrases: [(elevated|raised|increased) (transaminases|liver enzymes), transaminitis,
    (abnormal|deranged|high) (liver enzymes|liver function tests|liver tests),
    (abnormal|deranged|high) (liver function|lfts|transaminases),
    (elevated|raised|increased) (liver function tests|lfts),
    (elevated|raised|increased) (hepatic enzymes|aminotransferases|liver tests),
    (elevation|increase|rise) (of|in) (liver enzymes|transaminases),
    (elevation|increase|rise) (of|in) (hepatic enzymes|aminotransferases),
    (liver enzyme|transaminase|aminotransferase|hepatic enzyme) (elevation|increased),
    hypertransaminasemia, hypertransaminasaemia,
    (elevated|raised|increased) serum (transaminases|aminotransferases|liver enzymes),
    (elevation of|elevation in|increase in) serum (transaminases|aminotransferases|liver enzymes),
    (liver enzyme|liver test|liver function) (abnormality|abnormal),
    (liver function test|hepatic function|hepatic enzyme) (abnormality|abnormal)]
cirrhosis: {system: liver, phrases: [cirrhosis, cirrhotic]}
steatosis:
  system: liver
  phrases: [steatosis, fatty liver, fatty liver disease]
  exact: [nafld, masld]
liver_necrosis: {system: liver, phrases: [liver necrosis, hepatic necrosis]}
hepatomegaly: {system: liver, phrases: [hepatomegaly, enlarged liver, liver enlargement]}
liver_fibrosis: {system: liver, phrases: [liver fibrosis, hepatic fibrosis]}
portal_hypertension: {system: liver, phrases: [portal hypertension]}
sinusoidal_obstruction:
  system: liver
  phrases: [(hepatic|) (veno occlusive|venoocclusive) disease, sinusoidal obstruction syndrome]
ductopenia: {system: liver, phrases: [ductopenia, vanishing bile duct (syndrome|)]}
cholangitis: {system: liver, phrases: [cholangitis, cholangiopathy]}
cholecystitis:
  system: liver
  phrases: [cholecystitis, gallbladder (disease|attack|inflammation),
    gall bladder (disease|attack)]
gallstones: {system: liver, phrases: [gallstones, gall stones, cholelithiasis, choledocholithiasis]}
biliary_obstruction:
  system: liver
  phrases: [biliary obstruction, bile duct (obstruction|stricture), biliary (stricture|atresia)]
hepatorenal_syndrome: {system: liver, phrases: [hepatorenal syndrome]}
dark_urine:
  system: liver
  phrases: [(dark|brown|tea colored|tea coloured|cola colored) urine,
    (cola coloured|orange|black|discolored|discoloured) urine,
    urine (was|turned|became|is|went) (dark|brown|orange), choluria, chromaturia,
    urine (discoloration|discolouration)]
pale_stools:
  system: liver
  phrases: [pale stools, (clay colored|clay coloured|light colored|light coloured) stool,
    (acholic|white|pale colored|pale coloured) stool, acholia]
reye_syndrome: {system: liver, phrases: [(reye's|reye) (like|) syndrome]}
wilson_disease: {system: liver, phrases: [(wilson's|wilson) disease]}
gilbert_syndrome: {system: liver, phrases: [(gilbert's|gilbert) (syndrome|disease)]}
asterixis: {system: liver, phrases: [asterixis, flapping tremor]}
steatohepatitis: {system: liver, phrases: [steatohepatitis]}
nodular_regenerative_hyperplasia: {system: liver, phrases: [nodular regenerative hyperplasia]}
peliosis: {system: liver, phrases: [peliosis (hepatis|)]}
biliary_colic: {system: liver, phrases: [biliary colic]}
biliary_sludge: {system: liver, phrases: [biliary sludge, pseudolithiasis]}
hemobilia: {system: liver, phrases: [hemobilia, haemobilia]}
