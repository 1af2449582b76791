# The stemmer misses some forms, which are listed: verbs in -ía and -ió (dolía, enrojeció), those
# whose stem changes (duele, cierra), and plurals in -eas and -ares (cutáneas, musculares).

urticaria:
  phrases:
    - (urticaria|urticarial|urticariforme|urticariano|hurticaria|urticario)
    - (exantema|erupción|rash|lesión|reacción|placa) (cutánea|cutáneas|) (urticarial|urticariforme|urticariana|habonosa)
  misspelt: [urticaria]
  examples:
    urticaria en tronco y brazos: generalised
    sin urticaria: negated
welts:
  phrases: [(habón|habonoso|roncha|ronchita|enronchado|verdugón)]
  examples:
    le salieron ronchas: urticaria present
    no se observan habones: urticaria negated
rash:
  phrases:
    - (exantema|erupción|erupciones|rash|sarpullido|salpullido|maculopapular|maculopapulares|maculopapuloso|morbiliforme|pápula|toxicodermia)
    - (mancha|manchita|punto|puntito|grano|granito|placa) (roja|rojiza)
    - (lesión|reacción) (cutánea|cutáneas|dérmica|en piel)
  exact: [granitos, brote (en piel|cutáneo), (me|se) (broté|brotó)]
  examples:
    sarpullido por todo el cuerpo: generalised
    no presenta exantema: negated
erythema:
  phrases:
    - (eritema|eritematoso|eritrodermia|enrojecimiento|enrojeció|rojez|rojeces|rojo|rojizo|hiperemia|hiperémico)
  exact: [(colorado|colorada|colorados|coloradas)]
  examples:
    eritema en el punto de inyección: injection_site
    sin enrojecimiento: negated
flushing:
  phrases: [(rubor|rubefacción|ruborizado|rubicundez|flushing|flush|bochorno)]
  exact: [sofoco, sofocos]
  examples:
    rubefacción generalizada: generalised
    niega sofocos: negated
pruritus:
  phrases: [(prurito|pruriginoso|picor|picazón|comezón|rasquiña|piquiña|escozor)]
  exact: [(pica|pican|picaba|picaban|picar|picarle|picarme|rascaba|rascarse|rascado)]
  examples:
    le picaba todo el cuerpo: generalised
    exantema no pruriginoso: negated
    un pico de fiebre: none
prickling:
  phrases: [(hormigueo|parestesia|cosquilleo|disestesia)]
  examples:
    hormigueo en las manos: present
    no refiere parestesias: negated
swelling:
  phrases:
    - (edema|edematoso|edematizado|hinchazón|hinchado|inchazón|inchado|inflamación|tumefacción|tumefacto|abotargado)
    - aumento de (volumen|tamaño)
    - anasarca
    - "retención (de líquidos|hídrica)"
  examples:
    se le hinchó el brazo: one_area
    sin edemas: negated
angioedema:
  phrases: [(angioedema|angiodema|angio edema), edema (angioneurótico|de quincke|alérgico)]
  misspelt: [angioedema]
  examples:
    urticaria con angioedema: present
    sin angioedema: negated
face_swelling:
  examples:
    tenía la cara hinchada: present
    no hay edema facial: negated
eye_swelling:
  examples:
    edema palpebral bilateral: present
    sin hinchazón de párpados: negated
skin_redness:
  examples:
    se le puso la cara roja: present
    eritema en el brazo: none
red_eyes:
  phrases: [conjuntivitis, inyección conjuntival, ojos inyectados]
  examples:
    ojos rojos y llorosos: present
    sin hiperemia conjuntival: negated
itchy_eyes:
  examples:
    le picaban los ojos: present
    sin prurito ocular: negated
watery_eyes:
  phrases: [lagrimeo, epífora]
  examples:
    lagrimeo y estornudos: present
    no lagrimeo: negated
pallor:
  phrases: [palidez (cutánea|mucocutánea|facial|)]
  exact: [(pálido|pálida|pálidos|palideció), puso (blanco|blanca)]
  examples:
    se puso pálida: present
    sin palidez: negated
    le duele el paladar: none
sweating:
  phrases: [(sudoración|sudor|diaforesis|diaforético|transpiración)]
  exact: [(sudaba|sudando|sudar)]
  examples:
    pálido y sudoroso: present
    sin sudoración: negated
lymphadenopathy:
  phrases:
    - (adenopatía|linfadenopatía|adenomegalia|linfadenitis)
    - ganglio (inflamado|hinchado)
    - inflamación de (los|) ganglios
  examples:
    adenopatía axilar: present
    sin adenopatías: negated
watering:
  exact: [(lloroso|llorosos|lloraban|lloran|lagrimeaban)]
  examples:
    le lloraban los ojos: watery_eyes present
    los niños lloraban: watery_eyes none
