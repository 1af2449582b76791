nerve_look_alikes:
  label: Phrases that hold the name of a nerve or brain disease and mean something else
  role: ignore
  phrases:
    - (japanese|japanese b|jap|tick borne|tickborne|equine) encephalitis
    - encephalitis (vaccine|vaccines|vaccination|vax|shot|panel|panels|pcr|titer|titers|serology)
    - (meningoencephalitis|encephalitis) (testing|antibody|antibodies)
    - meningoencephalitis (panel|panels|pcr)
    - myalgic encephalomyelitis
    - gbs (positive|pos|negative|neg|sepsis|meningitis|bacteremia|culture|swab|screen|status|colonization|carrier)
    - (positive for|colonized with) gbs
    - convulsive (chills|cough|coughing|shivering)
    - (epstein|ebstein|wilkes) barre
    - ascending (aorta|aortic|thoracic|colon|stairs|cholangitis)
    - barre (class|workout)
    - (ringing|alarm|church) bells
    - (bell's phenomenon|cerebral palsy|cerebral palsey|erb's palsy|sleep paralysis)
    - (seizure|sz) (precautions|precaution|threshold)
    - (seize|seized|seizing|seizes) up
    - (had|has|having) (fit|fits) of
    - (knee|ankle) (jerk|jerks)
    - (gag|red|pupillary|corneal|light) reflexes
    - (urine|urinary|serum|spike|egg|milk|ua|total) protein
    - (csf|spinal fluid) (-|:|) (culture|cultures|cultured|cx|pcr|gram stain|bacterial antigen)
    - protein (c|s|in urine|electrophoresis|shake)
    - gbs (bacteriuria|uti|carriage|prophylaxis|in urine)
    - (grew|growing|cultured) gbs
    - (mother|mom|maternal) (is|was|) gbs +
  examples:
    a dose against Japanese encephalitis: encephalitis none
    CSF culture was negative: pleocytosis none
    he had encephalitis: none
    urine culture grew GBS: guillain_barre none
no_response_to_treatment:
  label: A treatment that failed, and not a patient who cannot be roused
  role: but
  phrases:
    - (he|she) (did not|didn't) respond (to|well)
    - (unresponsive|not responsive|not responding) to (treatment|therapy|medication|medications|antibiotics|steroids)
    - (unresponsive|not responsive|not responding) to (tylenol|acetaminophen|apap|motrin|ibuprofen)
  examples:
    he did not respond to steroids: poor_response none
    a headache unresponsive to ibuprofen: reduced_consciousness none
    he did not respond: none
