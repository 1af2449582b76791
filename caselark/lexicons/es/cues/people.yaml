patient:
  phrases: [paciente, pacientes, pte, pte., pac., px, ella, yo, niño, niña, lactante, menor, varón, mujer, hombre, usuario, usuaria, residente, usted]
  examples:
    la madre dice que el niño tuvo fiebre: fever present
    tuvo fiebre: none
relative:
  phrases:
    - (madre|padre|mamá|papá|padres|esposo|esposa|marido|pareja) (del paciente|de paciente|)
    - (hijo|hija|hijos) (del paciente|de paciente)
    - (hermano|hermana|hermanos|hermanas|gemelo|gemela|primo|prima|tío|tía|sobrino|sobrina|abuelo|abuela|abuelos) (mayor|menor|materno|materna|paterno|paterna|)
    - (compañero|compañera|compañeros|compañeras) (de trabajo|de clase|)
    - (amigo|amiga|vecino|vecina|novio|novia|familiares|convivientes)
  examples:
    su hermano tuvo convulsiones: seizure other_person
    la madre refiere fiebre: fever present
    mi hija tuvo fiebre: none
my_relative:
  phrases:
    - (mi|nuestro|nuestra) (hijo|hija|niño|niña|bebé|esposo|esposa|marido|mujer|pareja|madre|padre|mamá|papá|nieto|nieta)
    - (hijo|hija|nieto|nieta)
  examples:
    mi hija tuvo fiebre: fever present
    su hermana tuvo fiebre: none
nursed:
  phrases: [(bebé|hijo|hija|niño|niña) (al que|a quien|que) (amamanta|amamanto|amamantaba|da pecho|doy pecho)]
  examples:
    el bebé al que amamanta tuvo diarrea: diarrhea other_person
    el bebé tuvo diarrea: none
not_vaccinated:
  phrases: [que no (fue|estaba|está|ha sido) (vacunado|vacunada)]
  examples:
    mi hijo, que no fue vacunado, tuvo fiebre: fever other_person
    mi hijo tuvo fiebre: none
family_history:
  phrases:
    - (antecedente|antecedentes|historia) (familiar|familiares|heredofamiliares|heredo familiares|maternos|paternos) (de|)
    - (otro|otra|otros|otras) (paciente|pacientes|niño|niña|niños|persona|personas|residente|residentes|alumno|alumnos)
    - (ahf|af de)
    - "af:"
  examples:
    antecedentes familiares de urticaria: urticaria other_person
    antecedentes de urticaria: none
in_relative:
  phrases: [en (familia|padre|madre|hermano|hermana|hermanos|abuelo|abuela|tío|tía)]
  examples:
    convulsiones en el padre: seizure other_person
    convulsiones en casa: none
also:
  phrases: [también, igualmente, asimismo]
  examples:
    mi hijo también tiene tos: cough other_person
    mi hijo tiene tos: none
reports:
  phrases:
    - (refiere|refieren|refirió|refería|refiriendo|relata|cuenta|comenta|dice|dijo|informa|informó|notifica|notificó|reporta|reportó|describe|llama|llamó|según|cree|manifiesta)
  examples:
    el padre refiere tos: cough present
    el padre tiene tos: none
companion:
  label: A relative who brings the patient, or is told something
  role: reports
  phrases: [(por|con|a|acompañado de|acompañada de) (los|) (madre|padre|mamá|papá|padres|esposo|esposa|marido|hijo|hija|familiares|abuela)]
  examples:
    traída por su madre con urticaria: urticaria present
    madre con urticaria: none
