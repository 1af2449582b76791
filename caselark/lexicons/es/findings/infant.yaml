lethargy:
  phrases: [(letargo|letargia|letárgico|aletargado|somnoliento|soñoliento|adormilado)]
  examples:
    el bebé estaba somnoliento: present
    sin letargia: negated
irritability:
  phrases: [inconsolable, llanto (persistente|continuo|constante|inconsolable|agudo)]
  exact: [irritable, irritabilidad]
  examples:
    irritable toda la noche: present
    sin irritabilidad: negated
poor_feeding:
  phrases:
    - (rechazo|rechaza) (de|del|a|al|) (las|) (tomas|alimento|alimentación|biberón|ingesta)
    - (falta|disminución) (de|del) apetito
    - pérdida del apetito
    - (hiporexia|inapetencia)
  exact: [no (quiere|quería|quiso) (comer|mamar), sin apetito, no come bien]
  denied_by: [come bien]
  examples:
    rechazo de las tomas: present
    come bien: negated
