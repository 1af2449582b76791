# Disorders of movement.

movement_disorder:
  system: movement
  vague: yes
  phrases: [movement disorder, extrapyramidal (symptom|syndrome|side effect|reaction),
    (abnormal|involuntary|uncontrolled|uncontrollable) (muscle|) movement,
    extrapyramidal (effect|sign|disorder), hyperkinesia, hyperkinesis, rabbit syndrome,
    involuntary muscle contraction]
dyskinesia:
  system: movement
  phrases: [dyskinesia, tardive dyskinesia, chorea, choreiform, lip smacking]
dystonia:
  system: movement
  phrases: [dystonia, dystonic reaction, dystonic, pisa syndrome, camptocormia, antecollis]
akathisia:
  system: movement
  phrases: [akathisia, restless legs, restless (leg|legs) syndrome, periodic limb movement]
  exact: [rls]
parkinsonism:
  system: movement
  phrases: [parkinsonism, parkinsonian, catalepsy, cogwheeling, cogwheel rigidity]
parkinson_disease:
  underlying: yes
  system: movement
  phrases: [parkinson disease, parkinson's disease]
  exact: [parkinson's]
tics: {system: movement, phrases: [(tourette's|tourette) (syndrome|disorder|)], exact: [tic, tics]}
fasciculation: {system: movement, phrases: [fasciculation, myokymia]}
trismus:
  system: movement
  phrases: [trismus, lockjaw, locked jaw, masseter (muscle|) (spasm|rigidity)]
tetany: {system: movement, phrases: [carpopedal spasm], exact: [tetany]}
stereotypy: {system: movement, phrases: [stereotypy, head banging, hand flapping]}
opsoclonus: {system: movement, phrases: [opsoclonus]}
torticollis: {system: movement, phrases: [torticollis, retrocollis]}
oculogyric_crisis: {system: movement, phrases: [oculogyric (crisis|crises)]}
blepharospasm: {system: movement, phrases: [blepharospasm, meige syndrome]}
bradykinesia: {system: movement, phrases: [bradykinesia, akinesia, hypokinesia]}
athetosis: {system: movement, phrases: [athetosis, choreoathetosis, choreoathetoid]}
ballism: {system: movement, phrases: [ballism, hemiballismus, hemiballism]}
hypomimia: {system: movement, phrases: [hypomimia, masked (face|facies)]}
