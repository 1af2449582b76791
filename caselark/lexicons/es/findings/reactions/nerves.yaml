neurotoxicity:
  phrases: [neurotoxicidad, toxicidad neurológica, (déficit|deterioro|focalidad|daño) neurológico]
migraine: {phrases: [migraña]}
drowsiness: {phrases: [somnolencia, sedación, sobresedación, tendencia al sueño]}
status_epilepticus: {phrases: [estatus epiléptico]}
coma:
  exact: [coma]
  examples:
    ingresó por coma: present
    sin coma: negated
myasthenia: {phrases: [miastenia, (crisis|síndrome) miasténico]}
neuropathy:
  phrases: [neuropatía, polineuropatía, neuropático, neuritis, mononeuropatía, mononeuritis (múltiple|),
    (daño|lesión) (del nervio|nerviosa), atrapamiento (nervioso|del nervio)]
posterior_reversible_encephalopathy:
  phrases: [(síndrome de|) (encefalopatía|leucoencefalopatía) posterior reversible]
multifocal_leukoencephalopathy: {phrases: [leucoencefalopatía multifocal progresiva], exact: [lmp]}
neuralgia: {phrases: [neuralgia, dolor neuropático]}
dysesthesia: {phrases: [formicación]}
sensory_loss: {phrases: [pérdida de sensibilidad, déficit sensitivo]}
radiculopathy: {phrases: [radiculopatía, radiculitis]}
brachial_neuritis:
  phrases: [(neuritis|plexopatía) braquial, (síndrome de|) parsonage turner, plexopatía]
carpal_tunnel_syndrome: {phrases: [(síndrome del|) túnel (carpiano|del carpo)]}
regional_pain_syndrome:
  phrases: [síndrome de dolor regional complejo, distrofia simpático refleja, sudeck]
myelopathy: {phrases: [mielopatía, degeneración combinada subaguda]}
arachnoiditis: {phrases: [aracnoiditis]}
demyelinating_disease:
  phrases: [enfermedad desmielinizante]
  examples:
    ingresó por enfermedad desmielinizante: present
    sin enfermedad desmielinizante: negated
intracranial_hypertension:
  phrases: [hipertensión (intracraneal|endocraneal|endocraneana), pseudotumor (cerebri|cerebral)]
hydrocephalus: {phrases: [hidrocefalia, ventriculomegalia]}
brain_atrophy: {phrases: [atrofia (cerebral|cerebelosa|cortical)]}
cerebellar_syndrome:
  phrases: [síndrome cerebeloso]
  examples:
    ingresó por síndrome cerebeloso: present
    sin síndrome cerebeloso: negated
head_injury: {phrases: [traumatismo craneal], exact: [tce]}
meningism: {phrases: [meningismo, signos meníngeos]}
dysarthria:
  phrases: [disartria, habla (farfullante|pastosa)]
  examples:
    ingresó por disartria: present
    sin disartria: negated
stuttering: {phrases: [tartamudez, tartamudeo]}
mutism: {phrases: [mutismo]}
apraxia: {phrases: [apraxia]}
gait_disturbance:
  phrases: [(alteración|trastorno) de marcha, dificultad para (caminar|andar|deambulación), cojera,
    deterioro de marcha]
  examples:
    ingresó por alteración de marcha: present
    sin alteración de marcha: negated
imbalance:
  phrases: [pérdida (de|del) equilibrio, inestabilidad postural]
  examples:
    ingresó por pérdida de equilibrio: present
    sin pérdida de equilibrio: negated
hypotonia:
  phrases: [hipotonía, hipotónico, flacidez]
  examples:
    ingresó por hipotonía: present
    sin hipotonía: negated
narcolepsy: {phrases: [narcolepsia]}
motor_neuron_disease: {phrases: [enfermedad de motoneurona]}
huntington_disease: {phrases: [(enfermedad|corea) de huntington]}
horner_syndrome: {phrases: [síndrome de horner]}
anticholinergic_syndrome: {phrases: [síndrome anticolinérgico]}
cholinergic_syndrome: {phrases: [(síndrome|crisis) colinérgico]}
neuromuscular_blockade_prolonged: {phrases: [bloqueo neuromuscular (prolongado|residual)]}
developmental_delay: {phrases: [retraso (psicomotor|madurativo|del desarrollo|del lenguaje)]}
intellectual_disability: {phrases: [discapacidad intelectual, retraso mental]}
tuberous_sclerosis: {phrases: [esclerosis tuberosa]}
motion_sickness: {phrases: [cinetosis]}
postherpetic_neuralgia: {phrases: [neuralgia (postherpética|posherpética)]}
trigeminal_neuralgia: {phrases: [neuralgia del trigémino]}
allodynia: {phrases: [alodinia, hiperalgesia]}
hyperesthesia: {phrases: [hiperestesia]}
brain_zaps: {phrases: [sensación de (descarga eléctrica|descargas eléctricas), signo de lhermitte]}
sciatica: {phrases: [ciática, lumbociática, ciatalgia, lumbociatalgia]}
spinal_cord_injury: {phrases: [lesión medular]}
syringomyelia: {phrases: [siringomielia]}
osmotic_demyelination: {phrases: [mielinólisis (central pontina|), desmielinización osmótica]}
intracranial_hypotension: {phrases: [hipotensión intracraneal]}
leukomalacia: {phrases: [leucomalacia, encefalomalacia]}
leukodystrophy:
  phrases: [leucodistrofia]
  examples:
    ingresó por leucodistrofia: present
    sin leucodistrofia: negated
brain_herniation: {phrases: [herniación cerebral]}
concussion: {phrases: [conmoción cerebral]}
neck_stiffness: {phrases: [rigidez (de nuca|nucal)]}
speech_disorder:
  phrases: [dificultad para hablar, (trastorno|alteración) del (habla|lenguaje),
    lenguaje incoherente, dificultad para encontrar las palabras]
  examples:
    ingresó por dificultad para hablar: present
    sin dificultad para hablar: negated
agnosia: {phrases: [agnosia]}
clumsiness: {phrases: [torpeza (motora|)]}
cataplexy: {phrases: [cataplejía]}
hypersomnia: {phrases: [hipersomnia]}
spinal_muscular_atrophy: {phrases: [atrofia muscular espinal]}
neurofibromatosis: {phrases: [neurofibromatosis]}
charcot_marie_tooth_disease: {phrases: [(enfermedad de|) charcot marie tooth]}
creutzfeldt_jakob_disease: {phrases: [(enfermedad de|) creutzfeldt jakob]}
korsakoff_syndrome: {phrases: [(síndrome de|) (wernicke|) korsakoff]}
lambert_eaton_syndrome: {phrases: [síndrome de (lambert eaton|eaton lambert)]}
stiff_person_syndrome: {phrases: [síndrome de persona rígida]}
rett_syndrome: {phrases: [síndrome de rett]}
developmental_regression: {phrases: [regresión del desarrollo]}
learning_disability: {phrases: [trastorno del aprendizaje, dislexia]}
vegetative_state: {phrases: [estado vegetativo]}
ventriculitis: {phrases: [ventriculitis]}
