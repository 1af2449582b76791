birth_defect:
  phrases: [malformación, (anomalía|defecto) (congénita|fetal), teratogenicidad, embriopatía,
    fetopatía, dismorfia, rasgos dismórficos]
miscarriage:
  phrases: [aborto (espontáneo|diferido), pérdida gestacional]
  exact: [aborto, abortos]
stillbirth: {phrases: [mortinato, feto muerto]}
ectopic_pregnancy: {phrases: [(embarazo|gestación) ectópico]}
unintended_pregnancy: {phrases: [embarazo no (deseado|planificado), fallo (del|) anticonceptivo]}
preterm_birth: {phrases: [parto (prematuro|pretérmino)], exact: [prematuridad, prematurez]}
ruptured_membranes: {phrases: [(rotura|ruptura) prematura de membranas]}
preeclampsia: {phrases: [preeclampsia]}
gestational_diabetes: {phrases: [diabetes gestacional]}
hyperemesis: {phrases: [hiperemesis (gravídica|)]}
placental_abruption: {phrases: [desprendimiento (prematuro|) de placenta]}
placenta_previa: {phrases: [placenta previa]}
postpartum_hemorrhage: {phrases: [hemorragia (posparto|postparto), atonía uterina]}
uterine_rupture: {phrases: [rotura uterina]}
chorioamnionitis: {phrases: [corioamnionitis]}
oligohydramnios: {phrases: [oligoamnios, oligohidramnios, anhidramnios]}
polyhydramnios: {phrases: [polihidramnios]}
fetal_distress: {phrases: [sufrimiento fetal, pérdida de bienestar fetal]}
fetal_growth_restriction:
  phrases: [(retraso|restricción) (de|del) crecimiento (intrauterino|fetal),
    crecimiento intrauterino (retardado|restringido)]
  exact: [rciu]
macrosomia: {phrases: [macrosomía]}
hydrops: {phrases: [hidrops (fetal|)]}
neural_tube_defect: {phrases: [defecto del tubo neural]}
cleft_palate:
  phrases: [(fisura|hendidura) (palatina|labial), labio (leporino|hendido), paladar hendido]
microcephaly: {phrases: [microcefalia]}
hypospadias: {phrases: [hipospadias]}
gastroschisis: {phrases: [gastrosquisis]}
atresia: {phrases: [atresia]}
aplasia_cutis: {phrases: [aplasia cutis]}
chromosomal_abnormality: {phrases: [trisomía, cromosomopatía]}
neonatal_abstinence: {phrases: [(síndrome de|) abstinencia neonatal]}
kernicterus: {phrases: [kernícterus]}
bronchopulmonary_dysplasia: {phrases: [displasia broncopulmonar]}
failure_to_thrive: {phrases: [(fallo|retraso) de medro, retraso ponderal]}
sudden_infant_death: {exact: [smsl]}
bulging_fontanelle: {phrases: [fontanela (abombada|tensa), abombamiento de fontanela]}
crying: {exact: [llanto]}
eclampsia: {phrases: [eclampsia]}
hellp_syndrome: {phrases: [síndrome (de|) hellp]}
subchorionic_hemorrhage: {phrases: [hematoma (subcoriónico|retrocorial)]}
placental_insufficiency: {phrases: [insuficiencia placentaria]}
uterine_perforation: {phrases: [perforación uterina]}
uterine_hyperstimulation: {phrases: [hiperestimulación uterina]}
low_birth_weight: {phrases: [bajo peso al nacer]}
reduced_fetal_movement: {phrases: [disminución de (los|) movimientos fetales]}
spina_bifida: {phrases: [espina bífida, mielomeningocele]}
anencephaly: {phrases: [anencefalia]}
macrocephaly: {phrases: [macrocefalia]}
craniosynostosis: {phrases: [craneosinostosis]}
plagiocephaly: {phrases: [plagiocefalia]}
holoprosencephaly: {phrases: [holoprosencefalia]}
microtia: {phrases: [microtia]}
micrognathia: {phrases: [micrognatia]}
microphthalmia: {phrases: [microftalmia]}
phocomelia: {phrases: [focomelia]}
polydactyly: {phrases: [polidactilia]}
syndactyly: {phrases: [sindactilia]}
clubfoot: {phrases: [pie (zambo|equinovaro)]}
arthrogryposis: {phrases: [artrogriposis]}
cryptorchidism: {phrases: [criptorquidia]}
ambiguous_genitalia: {phrases: [genitales ambiguos]}
omphalocele: {phrases: [onfalocele]}
agenesis: {phrases: [agenesia]}
hypoplasia: {phrases: [hipoplasia]}
down_syndrome: {phrases: [síndrome de down]}
turner_syndrome: {phrases: [síndrome de turner]}
fetal_alcohol_syndrome: {phrases: [síndrome alcohólico fetal]}
molar_pregnancy: {phrases: [mola hidatiforme, embarazo molar]}
growth_retardation: {phrases: [retraso (del crecimiento|pondoestatural), talla baja]}
floppy_infant_syndrome: {phrases: [síndrome del lactante hipotónico]}
ductus_constriction: {phrases: [(cierre prematuro|constricción) del ductus]}
pregnancy_complication: {phrases: [complicación del embarazo]}
