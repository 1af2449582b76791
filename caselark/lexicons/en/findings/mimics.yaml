# Other explanations for signs that look like anaphylaxis.

vasovagal:
  label: Vasovagal reaction
  phrases: [vasovagal, vaso vagal, vagal, vasal vagal, vasodepressor, vagovagal, neurocardiogenic, simple faint]
  examples:
    a vaso-vagal episode: present
    not vasovagal: negated
panic:
  label: Panic or anxiety attack
  hides: yes
  phrases: [(panic|anxiety) (attack|reaction|episode), hyperventilate, (due to|related to|caused by) anxiety]
  examples:
    had a panic attack: present
    history of panic attacks: historical
anxiety:
  system: mind
  phrases: [anxiety, anxious, nervous, panic]
  examples:
    very anxious: present
    central nervous system: none
infection:
  underlying: yes
  hides: yes
  system: infection
  vague: yes
  phrases:
    - (bronchitis|bronchiolitis|croup|otitis|strep|cellulitis)
    - (respiratory|viral|ear|sinus|bacterial|chest|covid|covid 19|sars cov 2) (infection|illness|syndrome)
    - urinary tract (illness|syndrome)
    - (flu|influenza|cold) (like|) (symptom|illness|syndrome|sx)
    - (positive for|diagnosed with|exposure to|exposed to) (covid|influenza|flu|rsv|sars)
    - (covid|covid 19|sars cov 2) (test|pcr|) (was|) positive
    - (tested|test|tests) positive for (covid|influenza|flu|rsv|sars|strep|coronavirus|virus)
    - breakthrough (infection|case|covid|disease|varicella|chickenpox)
  exact: [uri, rsv, sinusitis]
  examples:
    diagnosed with bronchitis: present
    injection: none
    sinus rhythm: none
    tested positive for a gelatin allergy: none
sepsis:
  system: infection
  phrases: [sepsis, septic, septicemia, bacteremia]
  means: [sepsis, infection]
  examples:
    became septic: present, infection present
    sepsis was ruled out: negated
gastroenteritis:
  hides: yes
  phrases: [gastroenteritis, stomach (flu|bug|virus)]
  means: [gastroenteritis, infection]
  examples:
    a stomach bug: present
    no gastroenteritis: negated
meningitis:
  system: nerves
  phrases: [meningitis]
  means: [meningitis, infection]
  examples:
    viral meningitis: present
    negative for meningitis: negated
chronic_lung_disease:
  hides: yes
  phrases: [emphysema, chronic obstructive pulmonary disease]
  examples:
    COPD flare: present
    history of emphysema: historical
