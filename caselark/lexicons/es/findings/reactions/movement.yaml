movement_disorder:
  phrases: [(síntomas|síndrome) extrapiramidal, extrapiramidalismo,
    (trastorno del movimiento|movimientos involuntarios|movimientos anormales),
    (efectos|reacción|clínica) extrapiramidal]
dyskinesia: {phrases: [discinesia, disquinesia], exact: [corea]}
dystonia: {phrases: [distonía, distónico, camptocormia]}
akathisia: {phrases: [acatisia, (síndrome de|) (las|) piernas inquietas]}
parkinsonism: {exact: [parkinsonismo, parkinsoniano], phrases: [rueda dentada]}
parkinson_disease: {phrases: [(enfermedad de|) parkinson]}
tics: {phrases: [(síndrome de|) tourette], exact: [tic, tics]}
fasciculation: {phrases: [fasciculación, mioquimia]}
trismus: {phrases: [trismo, trismus]}
tetany: {phrases: [tetania, espasmo carpopedal]}
stereotypy: {phrases: [estereotipia]}
opsoclonus: {phrases: [opsoclono, opsoclonus]}
torticollis: {phrases: [tortícolis]}
oculogyric_crisis: {phrases: [crisis oculógira]}
blepharospasm: {phrases: [blefaroespasmo]}
bradykinesia: {phrases: [bradicinesia]}
athetosis: {phrases: [coreoatetosis, atetosis, coreoatetósico]}
ballism: {phrases: [balismo, hemibalismo]}
hypomimia: {phrases: [hipomimia, facies inexpresiva]}
