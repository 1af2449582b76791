# Headings and the fields of forms. A signpost with `field` says that of all that stands under it.

suspect_product:
  field: blamed
  next: blamed
  phrases:
    - (suspect|suspected) (drug|drugs|medicine|medicines|medication|medications|product|products|vaccine|vaccines|cause) (<number>|) (was|were|is|are|included)
suspect_heading:
  role: product
  field: [blamed, reported]
  phrases:
    - (suspect|suspected|implicated|interacting) (drug|drugs|medicine|medicines|medication|medications|product|products|vaccine|vaccines|agent|agents|cause)
    - (medicine|drug|product) (you think|thought to have) caused (it|this|reaction|)
    - (medicine|drug|product) suspected
product_heading:
  role: product
  field: reported
  phrases: [drug, medicine, medication, product, products, vaccine, medicinal product, product name, drug name, trade name, brand name,
    study (drug|treatment|medication), investigational product, name of (medicine|drug|product), which (medicine|drug)]
other_products:
  field: concomitant
  next: concomitant
  phrases:
    - (concomitant|concomitants|concurrent|con meds|conmeds|co medication|co medications|comedication|comedications|premeds|premedication|non suspect|not suspected)
    - (concomitant|concurrent|other|home|usual|regular|routine|current|chronic|maintenance|background|long term|prescription|prescribed|active|baseline|own) (medication|medications|medicine|medicines|meds|med|drug|drugs|products|therapy|therapies|treatments|tablets|pills|list)
    - (discharge|admission|pre admission|preadmission|outpatient) (medication|medications|medicines|meds|drugs)
    - (medication|medications|medicines|meds|drugs) (on|at) (admission|discharge|home)
    - (anything else|also taken|drug history|medication history|medication list)
    - other therapy consisted of
    - (only|only other) (regular|) (thing|medicine|medication|pill|drug)
    - (premed|premedicated with|premedicated|pre medicated with|pre med|pre meds)
    - (sedation|anaesthesia|anesthesia|induction|prophylaxis) (was|were|was with|consisted of)
    - (not involved|not implicated|other non suspect)
    - (going|goes|went|gone) home on
  examples:
    Started Eliquis. Concomitant medications included metoprolol and omeprazole. She experienced haematuria.: Eliquis suspect, metoprolol concomitant, omeprazole concomitant
    "HOME MEDICATIONS\nsenna\nmetformin\n\nRash after Keflex.": metformin concomitant, Keflex suspect
    Rigors during the Rituxan infusion. Premed was diphenhydramine.: diphenhydramine concomitant
medication_list:
  role: product
  field: concomitant
  phrases: [medications, medicines, meds, drugs, tablets, other, others, also]
at_home:
  role: plain
  field: concomitant
  phrases: [home, on discharge, at discharge,
    (subsequent|alternative|replacement|new) (therapy|treatment|medication|medications),
    (given|taken|administered|co administered) with]
past_products:
  field: past
  next: past
  phrases:
    - (past|previous|prior|former|earlier) (drug|drugs|medication|medications|medicine|medicines|therapy|therapies|treatments|lines) (history|)
allergies:
  last: allergy
  field: [allergy, history]
  phrases: [allergies, allergy, drug allergies, known allergies, intolerances, allergic,
    (adverse|drug) (drug|) reactions on (record|file),
    (known|previous|recorded|documented) (adrs|adverse reactions|adverse drug reactions),
    (allergies|allergy) (/|and) (adrs|adr|intolerances|adverse reactions)]
  examples:
    "Allergies: penicillin (hives)": penicillin past, hives no reaction
treatment_heading:
  role: product
  field: remedy
  phrases: [treatment, therapy]
management:
  role: plain
  field: remedy
  phrases: [management, intervention, interventions, rescue, antidote, corrective treatment, remedial therapy, treatment given,
    treatment (of|for) (reaction|event)]
tx:
  next: remedy
  field: remedy
  phrases: [tx]
reaction_heading:
  role: plain
  field: reaction
  phrases: [event, events, ae, aes, sae, symptoms, signs, effects, problem, complaint, event term, finding, findings, clinical features,
    what (happened|went wrong), (description|nature|details) of (reaction|event|problem), reactions,
    (suspect|suspected) (reaction|reactions), (presenting|chief) complaint, reason for (admission|stay|referral), lab data]
diagnoses:
  role: plain
  field: diagnosis
  phrases: [diagnoses, impression, assessment, conclusion, principal problem, problem list]
indication:
  role: plain
  field: indication
  phrases: [indication, indications, reason, purpose, condition, diagnosis for use, reason for (use|taking), (used|taken) for,
    what was it for, why it was taken, why taken]
