# Liver injury, and its other causes.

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
liver_necrosis: {system: liver, phrases: [liver necrosis, hepatic necrosis]}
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
over_anticoagulation:
  system: bleeding
  phrases: [over anticoagulation, overanticoagulation, excessive anticoagulation,
    (supratherapeutic|elevated|raised) (inr|international normalized ratio|prothrombin time|aptt),
    (increased|high|prolonged) (inr|international normalized ratio|prothrombin time|aptt),
    (increase|rise|elevation) (in|of) inr, inr (increased|elevation)]
ascites: {system: gut, phrases: [ascites]}
cirrhosis:
  underlying: yes
  system: liver
  phrases: [cirrhosis, cirrhotic]
  examples:
    admitted with cirrhosis: present
    no cirrhosis: negated
biliary_obstruction:
  system: liver
  phrases: [biliary obstruction, bile duct (obstruction|stricture), biliary (stricture|atresia)]
gallstones: {system: liver, phrases: [gallstones, gall stones, cholelithiasis, choledocholithiasis]}
viral_hepatitis: {underlying: yes, system: infection, phrases: [viral hepatitis]}
hepatitis_b:
  underlying: yes
  system: infection
  phrases: [chronic hepatitis b,
    (hepatitis b|hbv|hepatitis b virus) (infection|reactivation|carrier)]
hepatitis_c:
  underlying: yes
  system: infection
  phrases: [hepatitis c, hep c, (hepatitis c|hcv|hepatitis c virus) (infection|reactivation)]
liver_cancer:
  underlying: yes
  system: tumours
  phrases: [liver cancer, hepatocellular (carcinoma|cancer), hepatoma, hepatoblastoma]
