stevens_johnson_syndrome: {phrases: [(síndrome de|) stevens johnson], exact: [ssj]}
toxic_epidermal_necrolysis:
  phrases: [necrólisis epidérmica tóxica, síndrome de lyell, necrólisis epidérmica]
erythema_multiforme: {phrases: [eritema multiforme, eritema (exudativo multiforme|polimorfo)]}
blisters: {phrases: [vesículas, pénfigo, penfigoide, flictena], exact: [ampollas, bullas]}
skin_peeling:
  phrases: [descamación, exfoliación, despegamiento (epidérmico|cutáneo),
    desprendimiento (de piel|epidérmico|cutáneo)]
skin_erosion: {phrases: [erosión]}
target_lesions: {phrases: [lesiones (en diana|dianiformes)]}
nikolsky_sign: {phrases: [(signo de|) nikolsky]}
mucositis:
  phrases: [mucositis, estomatitis, úlcera (oral|bucal|aftosa)]
  exact: [aftas, afta, llagas]
purpura: {phrases: [púrpura, petequias]}
dress_syndrome:
  phrases: [síndrome (de|) dress,
    reacción (a fármacos|medicamentosa) con eosinofilia y síntomas sistémicos]
pneumonitis:
  phrases: [neumonitis, alveolitis, (enfermedad pulmonar|neumopatía) intersticial]
  exact: [epid]
pancreatitis: {phrases: [pancreatitis, necrosis pancreática]}
