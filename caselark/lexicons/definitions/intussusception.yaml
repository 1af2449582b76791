label: Intussusception (Brighton)
source: Bines et al., Vaccine 2004;22:569–574
description: >
  The definition is meant for infants and young children, so levels 2 and 3 are not given from the
  age of 5. Ultrasound with no proven reduction is one major criterion, not level 1. By the formula,
  a baby boy with vomiting, pallor and lethargy from any cause reaches level 3, so that level flags
  only with colic or bile, and no other explanation.
window: 1 to 21 days
first_signs: intussusception or vomiting or bilious_vomiting or belly_pain or bleeding or lethargy
coded_terms: [Intussusception]
unconfirmed: The footnotes to the criteria, level 4 and the risk window were not checked against the paper.

criteria:
  at_surgery:
    label: seen at surgery or autopsy
    when: intussusception_at_surgery[present] or intussusception[present] and surgical_reduction[present]
    ask: Was it seen or reduced by enema or at surgery?
    points: 3
  on_enema:
    label: shown or reduced by enema
    # "Could not be reduced by enema" still says that the enema showed it.
    when: intussusception_on_enema[present] or intussusception[present] and enema_reduction[present or negated]
    ask: Was it seen or reduced by enema or at surgery?
    points: 3

  obstruction:
    when: >
      bilious_vomiting and (abdominal_distension and abnormal_bowel_sounds or fluid_levels and dilated_bowel)
    ask: Was there bile-stained vomiting, or an obstruction on X-ray?
    points: 1.5
  invagination:
    when: abdominal_mass or intussusception_on_imaging[present]
    ask: What did an ultrasound show?
    answered: intussusception_on_imaging[negated]
    points: 1.5
  bleeding:
    when: clear_bleeding or bloody_diarrhea
    ask: Was there blood in the stool?
    answered: rectal_bleeding[negated]
    points: 1.5
  clear_bleeding:
    when: rectal_bleeding or currant_jelly_stool
    unconfirmed: That blood mixed with diarrhoea needs a second major criterion.

  infant_boy: age < 1 year and male
  belly_pain:
    when: abdominal_pain or colicky_pain
    points: 0.5
  minor_vomiting:
    label: vomiting
    when: vomiting and not obstruction
    points: 0.3
    unconfirmed: That vomiting which counts towards obstruction is not counted again.
  three_minor:
    when: at least 3 of (infant_boy, belly_pain, minor_vomiting, lethargy, pallor, shock, abnormal_gas_pattern)
    ask: Was there abdominal pain, vomiting, lethargy or pallor?
  four_minor:
    when: at least 4 of (infant_boy, belly_pain, minor_vomiting, lethargy, pallor, shock, abnormal_gas_pattern)
    ask: Was there abdominal pain, vomiting, lethargy or pallor?

  young_child: {assumed: yes, unless: age >= 5 years}
  no_other_cause: {assumed: yes, unless: "other_obstruction[present] and not intussusception[present]"}
  explained: other_bowel_bleeding[present] or gastroenteritis[present] or intussusception[negated or withdrawn]
  stated_diagnosis:
    when: intussusception
    points: 3
  probable: >
    young_child and no_other_cause and (
      at least 2 of (obstruction, invagination, bleeding)
      or (obstruction or invagination or clear_bleeding) and three_minor)

levels:
  1: no_other_cause and (at_surgery or on_enema)
  2: probable
  3: young_child and no_other_cause and four_minor
  4: stated_diagnosis

flag:
  stated:
    label: Intussusception is named, and not withdrawn
    when: stated_diagnosis
  level_2:
    label: Two major criteria, or one with three minor
    when: probable
    unless: explained
  level_3:
    label: Four minor criteria with colic or bile, under the age of 2
    when: four_minor and (colicky_pain or bilious_vomiting) and age < 2 years and no_other_cause
    unless: explained or hypotonia or syncope
  on_imaging:
    label: The target sign on imaging, or a mass with bleeding or vomiting in a young child
    when: >
      intussusception_on_imaging[present] and not (stated_diagnosis or age >= 5 years)
      or abdominal_mass and age < 5 years and (bleeding or vomiting)
    unless: explained
  reduced_by_enema:
    label: Something was reduced by enema
    when: young_child and enema_reduction
    unless: intussusception[negated]
  telling_signs:
    label: Currant-jelly stool, an obstructed bowel, or bleeding with bile or colic, in a young child
    when: >
      young_child and no_other_cause and (
        currant_jelly_stool or obstruction or age < 5 years and bowel_obstruction and (vomiting or bleeding)
        or clear_bleeding and (bilious_vomiting or belly_pain and vomiting))
    unless: explained

examples:
  - {text: Ileocolic intussusception was reduced by air enema., age: 0.3, flagged: yes, level: 1}
  - {text: Intussusception on day 5 that required surgical reduction., flagged: yes, level: 1}
  - {text: Bloody stools. Ultrasound showed intussusception., age: 0.4, flagged: yes, level: 2}
  - {text: "Vomiting, pale and lethargic, then a currant jelly stool.", age: 0.3, sex: F, flagged: yes, level: 2}
  - {text: "Vomiting, pale and lethargic. Possible intussusception.", age: 0.3, sex: M, flagged: yes, level: 3}
  - {text: "Vomiting, pale and lethargic for an hour after the shots.", age: 0.2, sex: M, flagged: no, level: none}
  - {text: "Colicky, vomiting, pale and lethargic.", age: 0.4, sex: F, flagged: yes, level: 3}
  - {text: Intussusception. He had surgery that night., flagged: yes, level: 1}
  - {text: Ultrasound showed intussusception., flagged: yes, level: 4}
  - {text: Sent in to rule out intussusception. Ultrasound was negative for intussusception., flagged: no, level: none}
  - {text: Blood in the stool from a milk protein allergy., age: 0.2, flagged: no, level: none}
  - {text: Bilious vomiting and bloody stool. Laparotomy revealed a volvulus., age: 0.2, flagged: no, level: none}
  - {text: "Gastroenteritis with vomiting and bloody diarrhea.", age: 0.5, flagged: no, level: none}
