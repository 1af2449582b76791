suspect_heading:
  phrases:
    - (fármaco|fármacos|medicamento|medicamentos|producto|productos) (sospechoso|sospechosos|implicado|implicados)
    - (medicación|vacuna) sospechosa
product_heading:
  phrases: [fármaco, medicamento, producto, vacuna, principio activo, nombre comercial, qué medicamento]
other_products:
  phrases:
    - (concomitante|concomitantes|premedicación|no sospechosos|no sospechoso|no sospechosa)
    - (tratamiento|tratamientos|tto|medicación|medicamentos|fármacos) (habitual|habituales|crónico|crónica|domiciliario|domiciliaria|actual|previo|previa|de base|basal|concomitante|concomitantes|al alta|al ingreso|en domicilio)
    - (otros|otra|resto de|resto del) (medicamentos|fármacos|tratamientos|tratamiento|medicación)
    - (premedicado|premedicada) con
    - (medicación|tratamiento) de soporte
  examples:
    "Antecedentes: HTA, gota.\nTratamiento habitual: enalapril, omeprazol.\nJuicio clínico: urticaria por amoxicilina.": enalapril concomitant, amoxicilina suspect, gota no reaction
medication_list:
  phrases: [medicación, medicamentos, fármacos, otros, resto]
at_home:
  phrases: [al alta,
    profilaxis al alta]
past_products:
  phrases: [(tratamientos|medicamentos|fármacos) (previos|anteriores)]
allergies:
  phrases: [alergias, alergia, alergias (medicamentosas|conocidas|previas), intolerancias]
treatment_heading:
  phrases: [tratamiento, tto, terapia]
management:
  phrases: [manejo, tratamiento de reacción, tratamiento (recibido|administrado), antídoto]
reaction_heading:
  phrases: [reacción, reacciones, síntomas, clínica, evento, acontecimiento, motivo de (ingreso|consulta), mc, qué (ha pasado|pasó|ocurrió),
    descripción de reacción, enfermedad actual, ea]
diagnoses:
  phrases: [juicio (clínico|diagnóstico), jc, jd, diagnósticos, diagnóstico (principal|final|al alta), impresión, impresión diagnóstica, conclusión]
indication:
  phrases: [indicación, indicaciones, motivo de (prescripción|uso|tratamiento)]
