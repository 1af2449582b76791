liver_injury:
  system: liver
  vague: yes
  phrases: [(liver|hepatic|hepatocellular) (injury|damage|toxicity|dysfunction|disease|impairment),
    hepatotoxicity, hepatotoxic]
hepatitis: {system: liver, phrases: [hepatitis]}
liver_failure: {system: liver, phrases: [liver failure, (fulminant|) hepatic failure]}
cholestasis: {system: liver, phrases: [cholestasis, cholestatic]}
jaundice: {system: liver, phrases: [jaundice, hyperbilirubinemia]}
raised_liver_enzymes:
  system: liver
  phrases: [(elevated|raised|increased) (transaminases|liver enzymes), transaminitis]
cirrhosis: {system: liver, phrases: [cirrhosis]}
steatosis: {system: liver, phrases: [steatosis, fatty liver]}
liver_necrosis: {system: liver, phrases: [liver necrosis, hepatic necrosis]}
