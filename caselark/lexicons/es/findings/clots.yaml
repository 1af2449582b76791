stroke:
  phrases:
    - (ictus|derrame cerebral)
    - (accidente|evento) (cerebrovascular|cerebro vascular|vascular cerebral)
    - infarto (cerebral|cerebeloso|lacunar)
  exact: [acv, acva, evc]
  examples:
    ictus isquémico: present
    se descarta ACV: negated
brain_bleed:
  phrases:
    - (ictus|acv|evc) hemorrágico
    - (hemorragia|hematoma) (cerebral|intracraneal|intracerebral|subaracnoidea|intraparenquimatosa)
    - "hematoma (subdural|epidural)"
    - hemorragia intraventricular
  examples:
    hemorragia cerebral: present
    sin hemorragia intracraneal: negated
  exact:
    - hsa
thrombosis:
  phrases: [(trombosis|trombo|trombosado|tromboembolismo|tromboembolia|embolia|tromboflebitis)]
  exact: [coágulo, coágulos]
  examples:
    un coágulo en la pierna: present
    sin trombosis: negated
deep_vein_thrombosis:
  phrases: [trombosis venosa profunda]
  exact: [tvp]
  examples:
    trombosis venosa profunda: present
    se descarta TVP: negated
pulmonary_embolism:
  phrases:
    - (tromboembolismo|tromboembolia|embolia|embolismo|trombosis) (pulmonar|pulmonares|de pulmón)
  exact: [tep]
  examples:
    tromboembolismo pulmonar: present
    se descarta TEP: negated
unusual_thrombosis:
  phrases:
    - trombosis (venosa|) (cerebral|portal|esplénica|mesentérica|esplácnica|yugular|renal)
    - trombosis (venosa|) (de|del) (los|) (seno|vena porta|vena esplénica|vena mesentérica|vena yugular)
    - budd chiari
  exact: [tsvc]
  examples:
    trombosis de senos venosos: present
    se descarta trombosis portal: negated
brain_clot:
  phrases: [coágulo (en|del) cerebro]
  examples:
    encontraron un coágulo en el cerebro: present, thrombosis present
    sin coágulos en el cerebro: negated
proven_thrombosis:
  phrases: [(trombectomía|embolectomía)]
  examples:
    el angio-TAC mostró un TEP: present
    eco-Doppler normal: negated
thrombosis_with_thrombocytopenia:
  phrases:
    - trombosis con (trombocitopenia|trombopenia)
    - (trombocitopenia|trombopenia) trombótica (inmune|inmunitaria|) inducida
  exact: [tts, stt, vitt]
  examples:
    síndrome de trombosis con trombocitopenia: present
    se descarta VITT: negated
thrombocytopenia:
  phrases: [(trombocitopenia|trombopenia|plaquetopenia|trombocitopénico|trombopénico)]
  exact: [pti]
  examples:
    plaquetas 45.000/mm3: present
    plaquetas 250.000/mm3: negated
platelet_clumping:
  phrases: [(pseudotrombocitopenia|pseudotrombopenia|agregados plaquetarios)]
  examples:
    agregados plaquetarios: present
    sin agregados plaquetarios: negated
d_dimer_raised:
  examples:
    dímero D 4500 ng/ml: present
    dímero D 12.500 ng/ml: present
    dímero D normal: negated
pf4_positive:
  examples:
    anticuerpos anti-PF4 positivos: present
    anti-PF4 negativos: negated
heparin:
  phrases: [(heparina|enoxaparina|bemiparina|dalteparina|tinzaparina|clexane)]
  exact: [hbpm]
  examples:
    se inicia enoxaparina: present
    no recibió heparina: negated
earlier_heparin:
  phrases: [(exposición|tratamiento) (previa|reciente) (a|con) (heparina|enoxaparina)]
  examples:
    exposición previa a heparina: present
    sin exposición previa a heparina: negated
pe_abbreviation:
  exact: [ep]
  examples:
    ingresa por EP: present
    se descarta EP: negated
