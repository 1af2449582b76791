# Liver injury, and its other causes.

liver_injury:
  system: liver
  vague: yes
  lasting: yes
  phrases:
    - (liver|hepatic|hepatocellular|hepatobiliary|cholestatic) (injury|damage|toxicity)
    - (hepatotoxicity|hepatotoxic)
    - (damage|injury|harm|toxic) to liver
    - (damaged|harmed|destroyed|poisoned|injured) liver
    - liver (was|is|had been|has been) (badly|severely|) (damaged|harmed|injured)
    - (liver|hepatic|hepatobiliary) (adverse|side) (effect|event|reaction)
  exact: [dili, (hy's|hys) law]
  examples: {drug-induced liver injury: present, no hepatotoxicity: negated}
liver_dysfunction:
  system: liver
  vague: yes
  phrases: [(liver|hepatic|hepatocellular) (dysfunction|impairment|involvement), liver inflammation, inflamed liver,
    liver (is|was) inflamed, (worsening|deteriorating|impaired) (liver|hepatic) function, (liver|hepatic) function (worsened|deteriorated)]
  examples: {hepatic dysfunction: present, no liver involvement: negated}
liver_disease:
  system: liver
  vague: yes
  phrases: [(liver|hepatic) (disease|problem|disorder), hepatopathy]
hepatitis:
  system: liver
  exact: [hepatitis, hepatitides]  # "hepatic" has the same stem
  examples: {acute hepatitis: present, hepatitis B vaccine: none, hepatitis A: none}
drug_hepatitis:
  system: liver
  lasting: yes
  exact: [(toxic|drug induced|drug|chemical|medication induced|immune mediated|cholestatic) hepatitis]
  examples: {toxic hepatitis: present, viral hepatitis: none}
liver_failure:
  system: liver
  phrases:
    - (liver|hepatic|fulminant hepatic) failure
    - (liver|hepatic) and (kidney|renal|respiratory) failure
    - (hepatic|liver) (insufficiency|decompensation)
    - failing (kidneys and|) liver
    - liver (was|is|had|) (failing|failed|shut down|shutting down|stopped working)
  examples: {fulminant hepatic failure: present, no liver failure: negated}
liver_necrosis:
  system: liver
  phrases: [(liver|hepatic|hepatocellular|centrilobular) necrosis]
  examples: {massive hepatic necrosis: present, skin necrosis: none}
cholestasis:
  system: liver
  phrases: [cholestasis, cholestatic]
  examples: {a cholestatic picture: present, no cholestasis: negated}
sinusoidal_obstruction:
  system: liver
  phrases: [(hepatic|) (veno occlusive|venoocclusive) (liver|) disease, sinusoidal obstruction syndrome]
  examples: {veno-occlusive disease: present, no sinusoidal obstruction syndrome: negated}
pulmonary_venous_occlusion:
  label: Pulmonary veno-occlusive disease
  system: lungs
  hides: yes
  phrases: [pulmonary (veno occlusive|venoocclusive) disease]
  examples: {pulmonary veno-occlusive disease: "present, sinusoidal_obstruction none", hepatic veno-occlusive disease: none}
organ_trauma:
  label: Trauma to the liver or kidney
  reaction: no
  hides: yes
  phrases: [(traumatic|blunt|penetrating) (liver|hepatic|kidney|renal) injury, (liver|hepatic|kidney|renal|splenic) (laceration|trauma)]
  examples: {blunt liver injury: "present, liver_injury none", acute liver injury: none}
ductopenia:
  system: liver
  phrases: [ductopenia, vanishing bile duct (syndrome|)]
  examples: {vanishing bile duct syndrome: present, no ductopenia: negated}
jaundice:
  system: liver
  phrases:
    - (jaundice|icterus|icteric|hyperbilirubinemia|hyperbilirubinaemia)
    - (yellow|yellowish) (eyes|skin|sclera)
    - (eyes|skin|sclera) (were|was|have|has|had|) (turned|went|gone|looked|became|are|is|were|was|turning|going) (bright|very|) (yellow|yellowish)
    - turned yellow
    - (yellow|yellowing) (tinge|tint|discoloration|discolouration|) (of|to|in) (whites of|) (eyes|skin|sclera)
  denied_by: [anicteric, (non icteric|nonicteric)]
  examples: {his eyes turned yellow: present, sclerae anicteric: negated}
raised_liver_enzymes:
  system: liver
  phrases: [transaminitis, hypertransaminasemia, hypertransaminasaemia, (hepatic|liver) cytolysis, (transaminase|alt|hepatic) flare]
  test: [liver_enzymes, alt, ast]
  results: [raised, abnormal, doubled, tripled]
  measured: value > upper_limit
  examples:
    elevated LFTs and troponin: present, troponin_raised present
    liver tests were deranged: present
    ALT 412: present
    ALT 28: negated
raised_bilirubin:
  system: liver
  test: bilirubin
  results: [raised]
  measured: value > upper_limit
  examples: {bilirubin still rising: present, bilirubin 0.6: negated}
raised_alp:
  label: Raised alkaline phosphatase
  system: liver
  test: alp
  results: [raised]
  measured: value > upper_limit if not age < 18 years
  examples: {alkaline phosphatase rose: present, alk phos 80: negated}
raised_ggt:
  label: Raised GGT
  system: liver
  test: ggt
  results: [raised]
  measured: value > upper_limit
  examples: {GGT 211: present, GGT was normal: negated}
over_anticoagulation:
  system: bleeding
  phrases:
    - (over anticoagulation|overanticoagulation|excessive anticoagulation)
    - (supratherapeutic|elevated|raised|increased|high|prolonged) (prothrombin time|aptt)
    - supratherapeutic (inr|international normalized ratio)
  test: inr
  results: [raised]
  measured: value > 3.5  # above any aim of anticoagulation
ascites:
  system: gut
  phrases: [ascites]
  examples: {tense ascites: present, no ascites: negated}
hepatic_encephalopathy:
  system: liver
  hides: yes
  phrases: [hepatic (encephalopathy|coma)]
  means: [hepatic_encephalopathy, other_brain_disease]
  examples: {hepatic encephalopathy: present, acute encephalopathy: none}
liver_transplant:
  reaction: no
  phrases: [(liver|hepatic) (transplant|transplantation)]
  examples: {she needed a liver transplant: present, history of liver transplant: historical}
urgent_liver_transplant:
  reaction: no
  phrases: [(urgent|emergency|emergent) liver (transplant|transplantation)]
  examples: {an urgent liver transplant: "present, liver_transplant present", a liver transplant in 2009: none}

cirrhosis:
  underlying: yes
  system: liver
  phrases: [cirrhosis, cirrhotic]
  examples: {decompensated cirrhosis: present, no cirrhosis: negated}
alcoholic_liver_disease:
  underlying: yes
  system: liver
  hides: yes
  phrases: [(alcoholic|alcohol related|alcohol induced) (hepatitis|liver disease|liver injury|liver damage)]
  examples: {alcoholic hepatitis: "present, hepatitis none", no alcohol: none}
ischemic_hepatitis:
  system: liver
  hides: yes
  exact: [(ischemic|ischaemic|hypoxic) hepatitis, shock liver]
  examples: {shock liver: present, septic shock: none}
biliary_obstruction:
  system: liver
  phrases:
    - (biliary|bile duct) (obstruction|stricture|atresia|stone|stent)
    - (obstructive jaundice|blocked bile duct|dilated bile duct|cbd stone)
    - (stone|tumor|tumour|mass) (in|of|obstructing) (common|) bile duct
  examples: {obstructive jaundice: present, MRCP showed no biliary obstruction: negated}
gallstones:
  system: liver
  phrases: [gallstones, gall stones, cholelithiasis]
  examples: {choledocholithiasis: present, she had no gallstones: negated}
duct_stone:
  label: Stone in the bile duct
  system: liver
  phrases: [choledocholithiasis]
  means: [biliary_obstruction, gallstones]
  examples: {choledocholithiasis: biliary_obstruction present, cholelithiasis: biliary_obstruction none}
liver_cancer:
  underlying: yes
  system: tumours
  phrases:
    - (liver cancer|hepatoma|hepatoblastoma)
    - hepatocellular (carcinoma|cancer)
    - (liver|hepatic) (metastasis|metastases|mets)
  examples: {liver metastases: present, no liver cancer: negated}
newborn_jaundice:
  system: liver
  phrases: [(neonatal|newborn|physiologic|physiological|breast milk) (jaundice|hyperbilirubinemia)]
  examples: {neonatal jaundice: present, jaundice: none}
viral_hepatitis:
  underlying: yes
  system: infection
  hides: yes
  exact:
    - (viral|infectious|cmv|ebv|epstein barr|cytomegalovirus|dengue|nonanonb|non A non b) hepatitis
    - hepatitis e (virus|) (infection|)
  examples: {acute viral hepatitis: present, viral hepatitis was excluded: negated}
active_hepatitis_virus:
  label: Hepatitis A, B or C that is shown or called acute
  reaction: no
  # The bare name is as often a vaccine, or a test that proves negative.
  phrases:
    - (acute|fulminant|active|contracted|caught) (viral|) (hepatitis|hep) (A|b|c)
  test: [hepatitis_a_test, hepatitis_b_test, hepatitis_c_test]
  results: [abnormal]
  examples:
    acute hepatitis A: present, hepatitis_a present
    HBsAg was positive: present
    received hepatitis A and typhoid: none
causes_sought:
  label: A search for other causes
  reaction: no
  phrases:
    - (other|alternative|competing) (possible|potential|) (cause|etiology|aetiology) (of liver injury|of hepatitis|) (,|) (including|such as)
    - (unrevealing|unrewarding)
  examples:
    Other causes, including gallstones and alcohol, were excluded: present
    the cause was a gallstone: none
hepatitis_a:
  label: Hepatitis A
  system: infection
  hides: yes
  phrases: [(hepatitis A|hep A) (virus|) (infection|disease|)]
  test: [hepatitis_a_test, hepatitis_ab_test, hepatitis_panel]
  results: [abnormal]
  examples:
    contracted hepatitis A: present
    hepatitis a week later: none, hepatitis present
hepatitis_b:
  underlying: yes
  label: Hepatitis B
  system: infection
  hides: yes
  phrases: [(chronic|) hepatitis (-|) b (virus|), (hepatitis b|hep b|hbv|hepatitis b virus) (infection|reactivation|carrier)]
  test: [hepatitis_b_test, hepatitis_ab_test, hepatitis_bc_test, hepatitis_panel]
  results: [abnormal]
  examples:
    HBsAg positive: present
    Hepatitis B and C serologies negative: negated, hepatitis_c negated, hepatitis none
    hepatitis B surface antibody was positive: none
hepatitis_c:
  underlying: yes
  label: Hepatitis C
  system: infection
  hides: yes
  phrases: [hepatitis c, hep c, (hepatitis c|hcv|hepatitis c virus) (infection|reactivation)]
  test: [hepatitis_c_test, hepatitis_bc_test, hepatitis_panel]
  results: [abnormal]
  examples: {chronic hepatitis C: present, the hepatitis panel was negative: negated}
hepatitis_b_and_c:
  hides: yes
  phrases:
    - (hepatitis|hep) b (and|or|&|/|,) c
  means: [hepatitis_b, hepatitis_c]
  examples:
    has hepatitis B and C: hepatitis_b present, hepatitis_c present
    no hepatitis B or C: hepatitis_b negated, hepatitis_c negated
    Hepatitis B and C serologies were sent: hepatitis_c none
hepatitis_a_and_b:
  hides: yes
  phrases: [(hepatitis|hep) A (and|or|&|/) b]
  means: [hepatitis_a, hepatitis_b]
  examples:
    has hepatitis A and B: hepatitis_b present
    no hepatitis A or B: hepatitis_a negated, hepatitis_b negated
    Hepatitis A and B serology negative: hepatitis_a negated, hepatitis_b negated
hepatitis_a_to_c:
  hides: yes
  phrases:
    - (hepatitis|hep) A (,|/|) b (,|/|and|or|, and|, or|&|) c (and e|, and e|& e|)
  means: [hepatitis_a, hepatitis_b, hepatitis_c]
  examples:
    hepatitis A, B and C: hepatitis_b present
    Hepatitis A, B and C were negative: hepatitis_b negated, hepatitis_c negated
    Hep A/B/C neg: hepatitis_a negated, hepatitis_c negated
