# Pregnancy, birth and the newborn.

birth_defect:
  phrases: [birth defect, (congenital|) malformation, teratogenicity,
    (congenital|fetal|foetal) (anomaly|abnormality|defect|deformity), embryopathy, fetopathy,
    foetopathy, dysmorphism, dysmorphic (features|),
    (fetal|foetal) (valproate|hydantoin|warfarin) syndrome]
miscarriage:
  system: pregnancy
  phrases: [miscarriage, miscarried, (spontaneous|missed|threatened|incomplete) abortion,
    pregnancy loss, lost (baby|pregnancy), blighted ovum, abortion spontaneous]
stillbirth:
  system: pregnancy
  phrases: [stillbirth, stillborn,
    (fetal|foetal|intrauterine|intrauterine fetal|intrauterine foetal) demise]
  exact: [still birth, iufd]
ectopic_pregnancy: {system: pregnancy, phrases: [ectopic pregnancy, tubal pregnancy]}
unintended_pregnancy:
  system: pregnancy
  phrases: [unintended pregnancy, (unplanned|unwanted|unexpected) pregnancy,
    (contraceptive|contraception) failure]
preterm_birth:
  system: pregnancy
  phrases: [(preterm|pre term|premature) (birth|delivery|labor|labour|baby|infant),
    born (prematurely|preterm|premature)]
  exact: [prematurity]
ruptured_membranes:
  system: pregnancy
  phrases: [(premature|preterm|preterm premature) rupture of membranes]
  exact: [pprom]
preeclampsia: {system: pregnancy, phrases: [preeclampsia, pre eclampsia, toxemia, toxaemia]}
gestational_diabetes: {system: pregnancy, phrases: [gestational diabetes]}
hyperemesis: {system: pregnancy, phrases: [hyperemesis, hyperemesis gravidarum, morning sickness]}
placental_abruption:
  system: pregnancy
  phrases: [placental abruption, abruptio placentae]
  exact: [abruption]
placenta_previa: {system: pregnancy, phrases: [placenta previa, placenta (praevia|accreta)]}
postpartum_hemorrhage:
  system: pregnancy
  phrases: [postpartum (hemorrhage|haemorrhage), post partum (hemorrhage|haemorrhage),
    uterine atony]
uterine_rupture: {system: pregnancy, phrases: [uterine rupture]}
chorioamnionitis: {system: pregnancy, phrases: [chorioamnionitis]}
oligohydramnios: {system: pregnancy, phrases: [oligohydramnios, anhydramnios, low amniotic fluid]}
polyhydramnios: {system: pregnancy, phrases: [polyhydramnios]}
fetal_distress: {system: pregnancy, phrases: [(fetal|foetal) distress]}
fetal_growth_restriction:
  system: pregnancy
  phrases: [(fetal|foetal|intrauterine) growth (restriction|retardation),
    small for gestational age]
  exact: [iugr]
macrosomia: {system: pregnancy, phrases: [macrosomia, large for gestational age]}
hydrops: {system: pregnancy, phrases: [hydrops, hydrops (fetalis|foetalis)]}
neural_tube_defect: {system: pregnancy, phrases: [neural tube defect, encephalocele]}
cleft_palate: {system: pregnancy, phrases: [cleft palate, cleft lip, (oral|orofacial) cleft]}
microcephaly: {system: pregnancy, phrases: [microcephaly]}
limb_defect:
  system: pregnancy
  phrases: [limb defect, limb (reduction|malformation|anomaly) (defect|)]
hypospadias: {system: pregnancy, phrases: [hypospadias]}
gastroschisis: {system: pregnancy, phrases: [gastroschisis]}
atresia: {system: pregnancy, phrases: [atresia]}
aplasia_cutis: {system: pregnancy, phrases: [aplasia cutis, aplasia cutis congenita]}
chromosomal_abnormality: {system: pregnancy, phrases: [chromosomal abnormality, trisomy]}
neonatal_abstinence:
  system: pregnancy
  phrases: [neonatal abstinence, neonatal (abstinence|withdrawal|adaptation) syndrome,
    neonatal withdrawal]
kernicterus: {system: pregnancy, phrases: [kernicterus]}
bronchopulmonary_dysplasia: {system: pregnancy, phrases: [bronchopulmonary dysplasia]}
failure_to_thrive: {system: pregnancy, phrases: [failure to thrive, poor weight gain]}
sudden_infant_death: {system: pregnancy, exact: [sids]}
bulging_fontanelle:
  system: pregnancy
  phrases: [bulging (anterior|) (fontanel|fontanelle|soft spot),
    (fontanel|fontanelle) (was|) bulging]
crying: {system: pregnancy, exact: [crying, cried, screaming, screamed]}
eclampsia: {system: pregnancy, phrases: [eclampsia]}
hellp_syndrome: {system: pregnancy, phrases: [hellp (syndrome|)]}
subchorionic_hemorrhage:
  system: pregnancy
  phrases: [subchorionic (hemorrhage|haemorrhage|hematoma|haematoma)]
placental_insufficiency: {system: pregnancy, phrases: [placental insufficiency]}
uterine_perforation: {system: pregnancy, phrases: [uterine perforation]}
uterine_hyperstimulation: {system: pregnancy, phrases: [uterine hyperstimulation, tachysystole]}
low_birth_weight: {system: pregnancy, phrases: [low birth weight, low birthweight]}
reduced_fetal_movement: {system: pregnancy, phrases: [(decreased|reduced) (fetal|foetal) movement]}
spina_bifida: {system: pregnancy, phrases: [spina bifida, myelomeningocele, meningomyelocele]}
anencephaly: {system: pregnancy, phrases: [anencephaly]}
macrocephaly: {system: pregnancy, phrases: [macrocephaly]}
craniosynostosis: {system: pregnancy, phrases: [craniosynostosis]}
plagiocephaly: {system: pregnancy, phrases: [plagiocephaly]}
holoprosencephaly: {system: pregnancy, phrases: [holoprosencephaly]}
microtia: {system: pregnancy, phrases: [microtia, anotia]}
micrognathia: {system: pregnancy, phrases: [micrognathia]}
microphthalmia: {system: pregnancy, phrases: [microphthalmia, anophthalmia]}
phocomelia: {system: pregnancy, phrases: [phocomelia]}
polydactyly: {system: pregnancy, phrases: [polydactyly]}
syndactyly: {system: pregnancy, phrases: [syndactyly]}
clubfoot: {system: pregnancy, phrases: [clubfoot, club foot, talipes]}
arthrogryposis: {system: pregnancy, phrases: [arthrogryposis]}
cryptorchidism: {system: pregnancy, phrases: [cryptorchidism, undescended (testis|testicle)]}
ambiguous_genitalia: {system: pregnancy, phrases: [ambiguous genitalia]}
omphalocele: {system: pregnancy, phrases: [omphalocele]}
agenesis: {system: pregnancy, phrases: [agenesis, dysgenesis]}
hypoplasia: {system: pregnancy, phrases: [hypoplasia]}
down_syndrome:
  underlying: yes
  system: pregnancy
  phrases: [trisomy 21]
  exact: [down syndrome, down's syndrome]
turner_syndrome: {system: pregnancy, phrases: [(turner's|turner) syndrome]}
fetal_alcohol_syndrome: {system: pregnancy, phrases: [(fetal|foetal) alcohol syndrome]}
molar_pregnancy: {system: pregnancy, phrases: [molar pregnancy, hydatidiform mole]}
growth_retardation:
  system: pregnancy
  phrases: [growth (retardation|failure|delay|suppression), stunted growth, short stature]
floppy_infant_syndrome: {system: pregnancy, phrases: [floppy infant syndrome, floppy baby syndrome]}
ductus_constriction:
  system: pregnancy
  phrases: [ductus constriction, (premature|) (closure|constriction) of ductus arteriosus,
    ductal constriction]
pregnancy_complication:
  system: pregnancy
  phrases: [pregnancy complication, complication of pregnancy]
