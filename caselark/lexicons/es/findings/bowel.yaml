intussusception:
  phrases:
    - (intususcepción|intususepción|intosuscepción|intusucepción)
    - invaginación (intestinal|ileocólica|ileocecal|ileoileal|)
  examples:
    invaginación intestinal: present
    se descarta invaginación: negated
intussusception_on_enema:
  examples:
    el enema opaco confirmó la invaginación: present
    enema opaco normal: negated
enema_reduction:
  phrases:
    - (reducción|reducida|redujo|desinvaginación) (con|mediante|por) enema
    - (reducción|desinvaginación) (hidrostática|neumática)
    - neumoenema
  examples:
    reducción mediante enema: present
    no precisó reducción neumática: negated
intussusception_at_surgery:
  examples:
    la laparotomía mostró una invaginación: present
    laparotomía normal: negated
surgical_reduction:
  phrases:
    - (reducción|desinvaginación) (quirúrgica|manual|laparoscópica)
    - resección (intestinal|ileal|ileocecal)
  examples:
    reducción manual: present
    sin resección intestinal: negated
intussusception_on_imaging:
  phrases: [(signo|imagen) (de|del|en) (diana|donut|dona|rosquilla|pseudorriñón|escarapela)]
  examples:
    la ecografía mostró una invaginación: present
    sin imagen en diana: negated
bilious_vomiting:
  phrases: [vómito (bilioso|biliar|biliares|verde|verdoso), vomitó bilis]
  examples:
    vómitos biliosos: present
    sin vómitos biliosos: negated
plain_vomiting:
  phrases: [vómito no bilioso]
  examples:
    vómitos no biliosos: vomiting present
    sin vómitos: vomiting negated
abdominal_distension:
  phrases: [distensión abdominal, abdomen distendido]
  examples:
    abdomen distendido: present
    sin distensión abdominal: negated
abnormal_bowel_sounds:
  phrases:
    - (ruidos hidroaéreos|ruidos intestinales|peristaltismo|rha) (ausentes|disminuidos|aumentados|metálicos|de lucha)
  examples:
    ruidos hidroaéreos disminuidos: present
    ruidos hidroaéreos presentes: none
fluid_levels:
  phrases: [niveles hidroaéreos]
  examples:
    niveles hidroaéreos: present
    sin niveles hidroaéreos: negated
dilated_bowel:
  phrases: [(dilatación|distensión) de asas, asas (intestinales|) (dilatadas|distendidas)]
  examples:
    dilatación de asas: present
    sin asas dilatadas: negated
bowel_obstruction:
  phrases: [(obstrucción|oclusión|suboclusión) intestinal]
  examples:
    obstrucción intestinal: present
    sin signos de obstrucción intestinal: negated
abnormal_gas_pattern:
  phrases: [(mala distribución|distribución anómala|ausencia) (de|del) (gas|aire)]
  examples:
    mala distribución del gas: present
    sin íleo: negated
abdominal_mass:
  phrases: [(masa|tumoración) (abdominal|rectal|en morcilla|en hipocondrio), prolapso rectal]
  examples:
    se palpa una masa abdominal: present
    sin masa abdominal: negated
rectal_bleeding:
  phrases:
    - (rectorragia|hematoquecia|sangrado rectal)
    - (heces|deposición|evacuación|caca|popó|pañal) (con sangre|sanguinolenta|con moco y sangre)
    - sangre en (las|) (heces|deposiciones|caca|pañal)
  examples:
    deposiciones con sangre: present
    sin rectorragia: negated
bloody_diarrhea:
  phrases: [diarrea (con sangre|sanguinolenta)]
  examples:
    diarrea con sangre: present
    sin diarrea sanguinolenta: negated
currant_jelly_stool:
  phrases: [(jalea|mermelada) de (grosella|frambuesa|fresa)]
  examples:
    heces en jalea de grosella: present
    sin heces en jalea de grosella: negated
colicky_pain:
  phrases:
    - (encoge|encogía|encogimiento de|flexión de) (las|) piernas
    - dolor (tipo|de tipo|) cólico
  examples:
    lloraba y encogía las piernas: present
    sin dolor cólico: negated
other_obstruction:
  phrases:
    - (vólvulo|malrotación|hirschsprung)
    - estenosis (hipertrófica|) (de píloro|del píloro|pilórica)
    - hernia (inguinal|) (incarcerada|estrangulada)
  examples:
    estenosis hipertrófica de píloro: present
    se descarta vólvulo: negated
other_bowel_bleeding:
  phrases: [(proctocolitis|enterocolitis|salmonella|shigella|campylobacter|fisura anal)]
  exact: [aplv]
  examples:
    fisura anal: present
    sin fisura anal: negated
