liver_injury:
  phrases: [(daño|lesión|toxicidad) (hepática|hepatocelular), hepatotoxicidad]
  exact: [dili]
  examples: {lesión hepática por fármacos: present, sin hepatotoxicidad: negated}
liver_dysfunction:
  phrases: [(disfunción|afectación) hepática]
  examples: {con afectación hepática: present, sin disfunción hepática: negated}
liver_disease: {phrases: [hepatopatía, enfermedad hepática]}
hepatitis:
  phrases: [hepatitis]
  examples: {hepatitis aguda: present, hepatitis C: none}
drug_hepatitis:
  phrases: [hepatitis (aguda|) (tóxica|medicamentosa|colestásica|por fármacos)]
  examples: {hepatitis tóxica: present, hepatitis vírica: none}
liver_failure:
  phrases: [(insuficiencia|fallo|falla|fracaso|descompensación) hepática]
  examples: {fallo hepático agudo: present, sin insuficiencia hepática: negated}
liver_necrosis:
  phrases: [necrosis hepática]
  examples: {necrosis hepática masiva: present, necrosis cutánea: none}
cholestasis:
  phrases: [colestasis, colestásico, colestático]
  examples: {patrón colestásico: present, sin colestasis: negated}
sinusoidal_obstruction:
  phrases: [enfermedad (venooclusiva|veno oclusiva) (hepática|), síndrome de obstrucción sinusoidal]
  examples: {enfermedad venooclusiva hepática: present, sin enfermedad venooclusiva: negated}
pulmonary_venous_occlusion:
  phrases: [enfermedad (venooclusiva|veno oclusiva) pulmonar]
  examples: {enfermedad venooclusiva pulmonar: present, enfermedad venooclusiva hepática: none}
organ_trauma:
  phrases: [(traumatismo|laceración) (hepático|renal|esplénico), lesión (hepática|renal) traumática]
  examples: {traumatismo hepático: present, lesión hepática: none}
ductopenia:
  phrases: [ductopenia]
  examples: {con ductopenia: present, sin ductopenia: negated}
jaundice:
  phrases: [ictericia, ictérico, subictericia, hiperbilirrubinemia, (ojos|piel|coloración) (amarillos|amarillenta), puso amarillo]
  denied_by: [anictérico]
  examples: {tinte ictérico: present, sin ictericia: negated}
raised_liver_enzymes:
  phrases: [hipertransaminasemia, citólisis, transaminitis]
  examples: {elevación de las transaminasas: present, alteración del perfil hepático: present, GPT 28: negated}
over_anticoagulation: {phrases: [sobreanticoagulación, inr supraterapéutico]}
ascites:
  phrases: [ascitis]
  examples: {ascitis a tensión: present, sin ascitis: negated}
hepatic_encephalopathy:
  phrases: [(encefalopatía|coma) hepática]
  examples: {encefalopatía hepática: present, encefalopatía aguda: none}
liver_transplant:
  phrases: [(trasplante|transplante) (hepático|de hígado)]
  examples: {precisó trasplante hepático: present, trasplante renal: none}
urgent_liver_transplant:
  phrases: [trasplante (hepático|de hígado) urgente]
  examples: {trasplante hepático urgente: present, trasplante hepático en 2009: none}
cirrhosis:
  phrases: [cirrosis, cirrótico]
  examples: {ingresó por cirrosis: present, sin cirrosis: negated}
alcoholic_liver_disease:
  phrases: [(hepatitis|hepatopatía) (alcohólica|enólica)]
  examples: {hepatitis alcohólica: present, hepatitis aguda: none}
ischemic_hepatitis:
  phrases: [hepatitis (isquémica|hipóxica), hígado de shock]
  examples: {hepatitis isquémica: present, hepatitis aguda: none}
biliary_obstruction:
  phrases: [(obstrucción|dilatación) (biliar|de vía biliar), ictericia obstructiva]
  examples: {ictericia obstructiva: present, sin obstrucción biliar: negated}
gallstones:
  phrases: [colelitiasis, (litiasis|cálculos) biliar]
  examples: {coledocolitiasis: present, sin litiasis biliar: negated}
duct_stone:
  phrases: [coledocolitiasis]
  examples: {coledocolitiasis: biliary_obstruction present, colelitiasis: biliary_obstruction none}
liver_cancer:
  phrases: [hepatocarcinoma, carcinoma hepatocelular, cáncer de hígado, metástasis hepática]
  examples: {metástasis hepáticas: present, sin hepatocarcinoma: negated}
newborn_jaundice:
  phrases: [ictericia (neonatal|fisiológica)]
  examples: {ictericia neonatal: present, ictericia: none}
viral_hepatitis:
  phrases: [hepatitis (aguda|) (vírica|viral)]
  examples: {hepatitis vírica: present, se descartó hepatitis viral: negated}
active_hepatitis_virus:
  phrases: [hepatitis aguda (A|b|c|por vha|por vhb|por vhc), hepatitis (A|b|c) aguda]
  examples: {hepatitis B aguda: present, hepatitis B crónica: none}
causes_sought:
  phrases: ["otras (posibles|) (causas|etiologías) (,|) (como|incluidas|incluyendo)"]
  examples: {"otras causas, como colelitiasis": present, por causa de colelitiasis: none}
hepatitis_a:
  phrases: [hepatitis por vha, virus de hepatitis a]
  examples: {hepatitis por VHA: present, hepatitis a los dos días: none}
hepatitis_b:
  phrases: [hepatitis (crónica|) (b|por vhb|por virus b), (infección|reactivación) (por|del) vhb]
  examples: {hepatitis B crónica: present, serología de hepatitis B y C negativa: negated}
hepatitis_c:
  phrases: [hepatitis (crónica|) (c|por vhc|por virus c), (infección|reactivación) (por|del) vhc]
  examples: {hepatitis por VHC: present, serologías víricas negativas: negated}
hepatitis_b_and_c:
  phrases: [hepatitis b (y|o|ni|/) c]
  examples: {hepatitis B y C: hepatitis_c present, sin hepatitis B ni C: hepatitis_c negated}
hepatitis_a_and_b:
  phrases: [hepatitis A (y|o|ni|/) b]
  examples: {hepatitis A y B: hepatitis_b present, sin hepatitis A ni B: hepatitis_b negated}
hepatitis_a_to_c:
  phrases: ["hepatitis a (,|/) b (,|/|y|o|ni) c"]
  examples: {"hepatitis A, B y C": hepatitis_a present, "se descartaron hepatitis A, B y C": hepatitis_c negated}
