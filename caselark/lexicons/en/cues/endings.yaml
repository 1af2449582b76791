false_endings:
  label: "Words that end like a product or a disease, and are neither"
  role: ignore
  phrases: [diagnosis, diagnoses, misdiagnosis, prognosis, apoptosis, mitosis, anastomosis,
    symbiosis, osmosis, metamorphosis, phagocytosis, purposes, sympathy, empathy, homeopathy,
    osteopathy, nostalgia, academia, diploma, oklahoma, anesthesia, anaesthesia, proposes, exposes,
    imposes, supposes, predisposes, composes, discloses, chooses, hydrolysis, proteolysis,
    thrombolysis, glycolysis, souvenir, cholesterol, sterol, electric shock, pain relief,
    tumor necrosis factor, misdiagnoses, prognoses, mitoses, meiosis, anastomoses, endocytosis,
    exocytosis, hypnosis, decomposes, encloses, opposes, disposes, transposes, sympathies,
    telepathy, antipathy, homoeopathy, naturopathy, allopathy, bohemia, glycemia, glycaemia,
    euglycemia, normoglycemia, euvolemia, normothermia, normocephaly, diplomas, tacoma, sonoma,
    paloma, chroma, stroma, automata, fibrinolysis, lipolysis, electrolysis, tocolysis, anxiolysis,
    neurolysis, adhesiolysis, ethiopia, dystopia, cornucopia, manchuria, estonia, pericardia,
    myocardia, maltophilia, pedophilia, homophobia, xenophobia, islamophobia, transphobia, mongrel,
    precipitant, sitosterol, ergosterol, lanosterol, phytosterol, histidine, ghrelin,
    tumour necrosis factor, center for biologics,
    (response|immunity|immune|antibodies) to (measles|mumps|rubella),
    (tested|test|testing) for (covid|covid 19), in contrast, by contrast, contrast enhanced,
    contrast enhancement, (with|without|non) contrast, (diabetic|diabetes) (diet|educator),
    (cancer|tumor|tumour) (center|centre|institute|marker|markers|screening),
    (trauma|stroke|poison) (center|centre), heart failure clinic,
    pfizer (sponsored|employee|colleague|inc|database|product),
    alcohol (swab|swabs|wipe|wipes|pad|prep), (rubbing|isopropyl) alcohol,
    (covid|covid 19) (test|tests|testing|swab|pcr|unit|ward),
    (covid|covid 19) (clinic|pandemic|protocol|precautions|screening|antibody|antibodies|antigen),
    (measles|mumps|rubella|pertussis|hepatitis c|hep c) (titer|titers|titre|titres|igg),
    (measles|mumps|rubella) (igm|antibody|antibodies|serology|component),
    pertussis (igm|antibody|antibodies|serology|component),
    (immunoglobulin|immunoglobulins) (g|m|e|level|levels),
    insulin (level|levels|like growth factor),
    (estrogen|oestrogen|progesterone) (receptor|receptors)]
  examples:
    the prognosis is good: other_disease none
    she has tendinitis: none
