liver_injury: {phrases: [(daño|lesión|toxicidad) hepática, hepatotoxicidad, hepatopatía]}
hepatitis: {phrases: [hepatitis]}
liver_failure: {phrases: [(insuficiencia|fallo) hepática]}
cholestasis: {phrases: [colestasis]}
jaundice: {phrases: [ictericia]}
raised_liver_enzymes: {phrases: [elevación de transaminasas, hipertransaminasemia]}
cirrhosis: {phrases: [cirrosis]}
steatosis: {phrases: [esteatosis]}
liver_necrosis: {phrases: [necrosis hepática]}
