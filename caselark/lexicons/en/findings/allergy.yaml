anaphylaxis:
  label: Anaphylaxis, stated
  hides: yes
  system: immune
  phrases:
    - (anaphylactic|anaphylatic|anaphalactic|anaphylactoid) (shock|reaction)
    - anaph(y|a|i|)l(a|e|y|i|)(xis|xsis|sis|xia|xic|ctic|tic|ctoid)  # as it is spelt and misspelt
    - (anaphyllaxis|anaphyaxis|anaphyactic|anafylaxis|anafilaxis|anphylaxis|anphylactic|anapylaxis|anapylactic|anaphylax|anaphyl)
    - anal(ph|p)yla(xis|ctic)
    - (allergic shock|kounis)
    - anaphylaxis (protocol|kit|standing order|standing orders) (was|were|) (initiated|activated|followed|started|used)
  misspelt: [anaphylaxis, anaphylactic, anaphylactoid, anaphalaxis, anaphalactic]
  examples:
    anaphalactic shock: present
    r/o anaphylaxis: uncertain
    history of anaphylaxis to peanuts: historical
    anaphylactoid purpura: none
allergic_reaction:
  hides: yes
  phrases:
    - (allergic|allergy|hypersensitivity|hypersensitive|alergic) (type|like|) (reaction|rxn|response|symptom)
    - hypersensitivity
  examples:
    allergic rxn to the shot: present
    no allergic reaction: negated
epinephrine:
  treatment: yes
  phrases:
    - (ep|eph)(i|e)n(e|i|)ph(r|er|)(ine|en|im)  # as it is spelt and misspelt
    - (epineph|epinefrine|epinephrene|epinehrine|epinerphrine|epineprine|epiephrine|epininephrine|epiniephrine|epinephria)
    - (adrenaline|adrenalin|adrenlin|adrenalline|epipen|epi pen|epi pen jr|epinephrine auto injector|eppi pen|auvi q|susphrine|sus phrine)
  exact: [epi, epi., epis, eppi]
  misspelt: [epinephrine, adrenaline]
  examples:
    given epi 0.3 mg IM: present
    was prescribed an EpiPen: hypothetical
    carries an epi pen: hypothetical
    had an epidural: none
epinephrine_carried:
  reaction: no
  hides: yes
  phrases: [(has|have) (own|) (epipen|epi pen)]
  examples:
    she has an EpiPen at home: present, epinephrine none
    she used her EpiPen at home: none
antihistamine:
  treatment: yes
  phrases:
    - (antihistamine|anti histamine|diphenhydramine|benadryl|benedryl|benadyl|benadril|beandryl|benadry|benydryl|bendryl)
    - (cetirizine|zyrtec|loratadine|claritin|hydroxyzine|atarax|vistaril|fexofenadine|allegra|chlorpheniramine)
    - dph
    - (famotidine|pepcid|ranitidine|zantac|cimetidine|tagamet)
  misspelt: [diphenhydramine, benadryl, antihistamine]
  examples:
    took Benedryl: present
    refused Benadryl: hypothetical
steroid:
  treatment: yes
  phrases:
    - (steroid|corticosteroid|prednisone|prednisolone|prelone|orapred|methylprednisolone|medrol|solumedrol|solu medrol)
    - (dexamethasone|decadron|hydrocortisone|solucortef|solu cortef|cortisone|kenalog)
  examples:
    IV Solumedrol: present
    no steroids were needed: negated
bronchodilator:
  treatment: yes
  phrases: [bronchodilator, albuterol, salbutamol, ventolin, proventil, xopenex, duoneb, nebulizer, inhaler, breathing treatment]
  examples:
    albuterol nebulizer given: present
    inhaler on hand: hypothetical
tryptase_raised:
  label: Raised tryptase
  test: tryptase
  results: [raised, abnormal]
  measured: value > 11.4
  examples:
    tryptase 34 ng/ml: present
    tryptase was normal: negated
known_vaccine_allergy:
  label: Known allergy to the vaccine or an ingredient
  hides: yes
  reaction: no
  phrases:
    - (gelatin|neomycin|thimerosal|polysorbate|polyethylene glycol|peg) allergy
    - allergic to (gelatin|neomycin|thimerosal|polysorbate|polyethylene glycol|peg)
  examples:
    she is allergic to gelatin: present
    allergic to cats: none
hereditary_angioedema:
  hides: yes
  phrases: [hereditary angioedema, c1 (esterase|) inhibitor deficiency]
  examples:
    has hereditary angioedema: present
    angioedema of the face: none
other_trigger:
  label: A reaction to something other than the dose
  reaction: no
  phrases:
    - (bee|wasp|hornet|insect|fire ant) (sting|bite)
    - stung
    - after (eating|ingesting)
  examples:
    stung by a wasp: present
    the shot stings: none
anaphylaxis_to_other_trigger:
  phrases:
    - (anaphylaxis|anaphylactic reaction) (to|from|due to) (peanut|nut|shellfish|shrimp|food)
  means: [anaphylaxis, other_trigger]
  examples:
    anaphylaxis to shrimp: anaphylaxis present, other_trigger present
    anaphylaxis to the vaccine: other_trigger none
