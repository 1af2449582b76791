pain:
  phrases: [(dolor|dolía|duele|adolorido)]
  examples:
    le dolía el brazo: one_area
    sin dolor: negated
cramps:
  phrases: [(calambre|cólico)]
  examples:
    calambres en las piernas: present
    sin calambres: negated
discomfort:
  phrases: [(molestia|pesadez|disconfort)]
  exact: [presión en]
  examples:
    molestias en el brazo: present
    sin molestias: negated
tenderness:
  phrases: [(dolor|doloroso|sensible) (a|al) (palpación|tacto)]
  examples:
    zona dolorosa a la palpación: present
    sin dolor a la palpación: negated
warmth:
  phrases: [(calor|caliente|ardor|ardía|quemazón)]
  examples:
    calor en la zona de punción: injection_site
    sin calor: negated
induration:
  phrases: [(induración|indurado|endurecimiento|nódulo)]
  examples:
    induración de 5 cm: present
    sin induración: negated
numbness:
  phrases: [(adormecimiento|entumecimiento|acorchamiento|hipoestesia)]
  exact: [(dormida|dormidas|dormidos|durmió lengua|durmieron)]
  examples:
    adormecimiento de la mano: present
    sin hipoestesia: negated
fever:
  phrases: [(fiebre|febril|febrícula|calentura|hipertermia|pirexia|alza térmica)]
  exact:
    # "Tª 38,5", which cannot be told from "TA" but by its value
    - "ta (:|de|) (38|39|40|41)(|,0|,1|,2|,3|,4|,5|,6|,7|,8|,9|.0|.1|.2|.3|.4|.5|.6|.7|.8|.9)"
  denied_by: [afebril, apirético]
  examples:
    temperatura de 39,2 °C: present
    afebril: negated
    Tª 38,5: present
chills:
  phrases: [(escalofrío|tiritona|tiritaba|chuchos)]
  examples:
    fiebre con escalofríos: present
    sin escalofríos: negated
headache:
  phrases: [(cefalea|jaqueca), (dolor de|dolía|duele) cabeza]
  exact: [cefaleas]
  examples:
    me dolía la cabeza: present
    niega cefalea: negated
fatigue:
  phrases: [(cansancio|cansado|fatiga|astenia|agotamiento|decaimiento|malestar general), adinamia, "(falta de|poca) energía"]
  examples:
    astenia intensa: present
    sin cansancio: negated
myalgia:
  phrases:
    - (mialgia|artromialgia|cuerpo cortado)
    - dolor (muscular|musculares|articulares|de cuerpo|de huesos)
  examples:
    dolores musculares: present
    sin mialgias: negated
death:
  phrases: [(fallecimiento|falleció|defunción|muerte|exitus|óbito|deceso|autopsia)]
  exact: [murió, muere]
  examples:
    falleció a los dos días: present
    riesgo de muerte: hypothetical
