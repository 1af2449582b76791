atrial_fibrillation: {phrases: [fibrilación auricular], exact: [acxfa]}
irregular_heartbeat: {phrases: [(latido|pulso|ritmo) irregular]}
sinus_node_dysfunction:
  phrases: [(disfunción|enfermedad) (sinusal|del nodo sinusal|del seno), (paro|pausa) sinusal]
brugada_syndrome: {phrases: [(síndrome de|patrón de|) brugada]}
preexcitation: {phrases: [(síndrome de|) wolff parkinson white, preexcitación]}
wide_qrs: {phrases: [qrs ancho, ensanchamiento del qrs]}
junctional_rhythm: {phrases: [ritmo nodal]}
bradyarrhythmia: {phrases: [bradiarritmia]}
conduction_disorder: {phrases: [trastorno de conducción, disociación (av|auriculoventricular)]}
