# Words that belong to a reaction's name when they stand before it.

modifier_course:
  role: modifier
  phrases: [acute, subacute, chronic, hyperacute, fulminant, recurrent, relapsing, remitting,
    transient, paroxysmal, intermittent, progressive, refractory, intractable, resistant, permanent,
    delayed, late, tardive, rebound, sustained, nonsustained, episodic, cyclic, cyclical, nocturnal,
    end, stage, terminal, advanced, decompensated, uncontrolled, massive, profound, major, overt,
    subclinical, symptomatic, spontaneous, accelerated]
modifier_extent:
  role: modifier
  phrases: [bilateral, unilateral, diffuse, focal, multifocal, segmental, generalized, generalised,
    localized, localised, disseminated, systemic, multiple, partial, complete, global, proximal,
    distal, central, peripheral, superficial, deep, invasive, metastatic, symmetric, symmetrical,
    asymmetric, posterior, anterior, lateral, medial, inferior, superior, lobar, multilobar,
    bibasilar, extensive, widespread, circumscribed, left, right, sided, upper, lower]
modifier_cause:
  role: modifier
  phrases: [toxic, autoimmune, immune, immune mediated, immune related,
    idiopathic, primary, secondary, acquired, congenital,
    hereditary, familial, genetic, essential, infectious, infective, viral, bacterial, fungal,
    mycobacterial, parasitic, septic, aseptic, sterile, opportunistic, nosocomial, traumatic,
    atraumatic, chemical, alcoholic, nonalcoholic, ischemic, ischaemic, hypoxic, anoxic, hypoxemic,
    hypercapnic, metabolic, uremic, uraemic, hypertensive, diabetic, thyrotoxic, nephrogenic,
    neurogenic, cardiogenic, noncardiogenic, psychogenic, hypovolemic, hypovolaemic, euvolemic,
    dilutional, paraneoplastic, postoperative, postpartum, perinatal, neonatal, gestational, fetal,
    foetal, infantile, juvenile, pediatric, paediatric, senile, postmenopausal, orthostatic,
    postural, positional, exertional, contact, atopic, irritant, idiosyncratic, paradoxical,
    reactive, rheumatic, aspiration, radiation, febrile, neutropenic, streptococcal, staphylococcal,
    pneumococcal, meningococcal, cryptococcal, tuberculous, pneumocystis, carinii, jirovecii,
    jiroveci, cytomegalovirus, cmv, herpetic, candidal, legionella, listeria, pseudomonas,
    hyperammonemic, hyperammonaemic, hypoglycemic, hypokalemic, hyperkalemic, hyperosmolar,
    hyperchloremic, euglycemic, euglycaemic, lactic, nonketotic, anca]
modifier_kind:
  role: modifier
  phrases: [interstitial, eosinophilic, lymphocytic, neutrophilic, granulomatous, necrotizing,
    necrotising, necrotic, hemorrhagic, haemorrhagic, hemolytic, haemolytic, thrombotic,
    thromboembolic, embolic, thrombocytopenic, microangiopathic, aplastic, megaloblastic,
    sideroblastic, macrocytic, microcytic, normocytic, hypochromic, cholestatic, hepatocellular,
    cytolytic, mixed, obstructive, restrictive, constrictive, congestive, dilated, hypertrophic,
    atrophic, fibrosing, fibrotic, sclerosing, organizing, organising, cryptogenic, obliterative,
    proliferative, membranous, membranoproliferative, crescentic, collapsing, pauci, mesangial,
    erosive, ulcerative, ulcerated, pseudomembranous, collagenous, microscopic, macroscopic, gross,
    suppurative, purulent, exudative, serous, cystic, cystoid, polycystic, nodular, papular,
    papulopustular, vesicular, bullous, vesiculobullous, pustular, ecchymotic, scaly, macular,
    maculopapular, morbilliform, erythematous, erythrodermic, exfoliative, lichenoid, psoriasiform,
    eczematous, acneiform, pruritic, purpuric, petechial, annular, linear, discoid, plaque, guttate,
    seborrheic, seborrhoeic, actinic, leukocytoclastic, leucocytoclastic, inflammatory,
    degenerative, demyelinating, axonal, sensory, motor, sensorimotor, sensorineural, conductive,
    autonomic, spastic, flaccid, tonic, clonic, myoclonic, convulsive, nonconvulsive, absence,
    complex, simple, atypical, benign, malignant, polymorphic, monomorphic, oliguric, nonoliguric,
    anuric, prerenal, paralytic, perforated, ruptured, watery, bloody, secretory, productive,
    nonproductive, pitting, pleuritic, unstable, variant, vasospastic, intention, resting, rotatory,
    downbeat, psychotic, manic, depressive, paranoid, affective, cognitive, psychomotor, visual,
    auditory, olfactory, tactile, anterograde, retrograde, myeloid, myelogenous, lymphoblastic,
    promyelocytic, myelomonocytic, monocytic, lymphoid, follicular, squamous, cell, papillary,
    medullary, anaplastic, angle, closure, high, grade, degree, anion, gap]
  examples:
    Acute interstitial nephritis due to omeprazole.: Acute interstitial nephritis reaction
modifier_place_as_an_adjective:
  role: modifier
  phrases: [cerebral, cerebellar, cerebrovascular, intracranial, intracerebral, subarachnoid,
    subdural, epidural, cortical, subcortical, limbic, pontine, meningeal, spinal, cranial,
    neurological, neurologic, neuropsychiatric, neuromuscular, extrapyramidal, optic, ocular,
    orbital, periorbital, retinal, choroidal, corneal, conjunctival, uveal, vitreous, intraocular,
    lacrimal, vestibular, cochlear, nasal, oral, orofacial, buccal, lingual, gingival, dental,
    mandibular, maxillary, facial, salivary, parotid, pharyngeal, oropharyngeal, laryngeal,
    tracheal, bronchial, pulmonary, alveolar, pleural, respiratory, mediastinal, hilar, thoracic,
    cardiac, cardiovascular, cardiopulmonary, myocardial, pericardial, coronary, atrial,
    ventricular, supraventricular, atrioventricular, junctional, valvular, mitral, aortic,
    tricuspid, systolic, diastolic, vascular, microvascular, arterial, venous, capillary, carotid,
    femoral, portal, mesenteric, esophageal, oesophageal, gastric, gastroduodenal, duodenal, peptic,
    intestinal, gastrointestinal, jejunal, ileal, colonic, colorectal, rectal, anal, perianal,
    abdominal, epigastric, peritoneal, retroperitoneal, pelvic, hepatic, intrahepatic,
    hepatobiliary, biliary, pancreatic, splenic, renal, glomerular, tubular, tubulointerstitial,
    ureteral, urethral, urinary, genital, testicular, scrotal, penile, prostatic, ovarian, uterine,
    endometrial, cervical, vaginal, vulvar, vulvovaginal, placental, mammary, adrenal, pituitary,
    thyroid, parathyroid, endocrine, cutaneous, subcutaneous, mucocutaneous, mucosal, dermal,
    epidermal, palmar, plantar, palmoplantar, acral, digital, ungual, muscular, musculoskeletal,
    skeletal, articular, vertebral, lumbar, axillary, inguinal, supraclavicular, brachial, peroneal,
    ulnar, radial, trigeminal, hematologic, hematological, haematological, lymphatic]
modifier_place_as_a_noun:
  role: modifier
  phrases: [brain, nerve, cord, eye, eyelid, ear, mouth, tongue, lip, gum, tooth, jaw, throat,
    airway, lung, chest, heart, valve, artery, vein, vessel, sinus, stomach, bowel, colon, liver,
    gallbladder, bile, duct, kidney, bladder, tract, breast, prostate, gland, skin, scalp, hair,
    nail, muscle, tendon, joint, bone, marrow, spine, hip, knee, ankle, shoulder, limb, leg, arm,
    extremity, tissue, organ, platelet, lymph, node]
