# Nouns that make a reaction of the words after them.

head_of_any_organ_or_function:
  role: head
  phrases: [síndrome, síndromes, enfermedad, enfermedades, trastorno, trastornos, insuficiencia,
    fallo, fracaso, falla, lesión, lesiones, daño, disfunción, deterioro, déficit, deficiencia,
    defecto, defectos, alteración, alteraciones, anomalía, anomalías, toxicidad, intolerancia,
    complicación, complicaciones, crisis, inestabilidad, desequilibrio, descompensación, afectación]
head_of_a_tissue:
  role: head
  phrases: [necrosis, fibrosis, esclerosis, atrofia, hipertrofia, hiperplasia, hipoplasia,
    displasia, metaplasia, aplasia, distrofia, degeneración, inflamación, irritación, infección,
    infecciones, absceso, abscesos, úlcera, úlceras, ulceración, erosión, erosiones, erupción,
    rotura, ruptura, perforación, desgarro, desprendimiento, disección, prolapso, torsión,
    obstrucción, oclusión, estenosis, dilatación, derrame, derrames, infiltrado, infiltrados,
    infarto, infartos, isquemia, hemorragia, hemorragias, trombosis, embolia, espasmo, espasmos,
    parálisis, malformación, malformaciones, deformidad, calcificación, calcificaciones, opacidad,
    opacidades, nódulo, nódulos, quiste, quistes, tumor, tumores, tumoración, pigmentación,
    engrosamiento, sobrecarga, depleción, reactivación]
