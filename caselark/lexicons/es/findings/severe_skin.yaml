stevens_johnson_syndrome:
  phrases: [(síndrome de|) (stevens|steven) johnson]
  exact: [ssj]
  examples: {síndrome de Stevens-Johnson: present, se descartó SSJ: negated}
toxic_epidermal_necrolysis:
  phrases: [necrólisis epidérmica (tóxica|), síndrome de lyell]
  exact: [ssj (/|-|) net]
  capitals: [NET]
  examples: {necrólisis epidérmica tóxica: present, sin necrólisis epidérmica: negated}
erythema_multiforme:
  phrases: [eritema (multiforme|exudativo multiforme|polimorfo)]
  examples: {eritema multiforme: present, sin eritema multiforme: negated}
blisters:
  phrases: [vesículas, pénfigo, penfigoide, flictena, ampolloso]
  exact: [ampollas, bullas]
  examples: {ampollas flácidas: present, sin ampollas: negated}
autoimmune_blistering:
  phrases: [pénfigo (vulgar|foliáceo), penfigoide ampolloso, piel escaldada]
  examples: {penfigoide ampolloso: present, exantema ampolloso: none}
skin_peeling:
  phrases: [descamación, exfoliación]
  examples: {con descamación: present, sin descamación: negated}
skin_detachment:
  phrases:
    - (despegamiento|desprendimiento) (epidérmico|cutáneo|de piel)
    - necrosis (epidérmica|de todo espesor epidérmico|de todo espesor de epidermis)
    - (ampollas|flictenas|lesiones) (generalizadas|) con despegamiento
    - (despega|despegan|desprende) al roce
  examples: {despegamiento epidérmico: present, sin despegamiento cutáneo: negated}
several_mucosae:
  phrases: [afectación de (dos|tres|varias) mucosas]
  examples: {afectación de dos mucosas: present, sin afectación de varias mucosas: negated}
skin_erosion:
  phrases: [erosión]
  examples: {con erosiones: present, sin erosiones: negated}
target_lesions:
  phrases: [lesiones (en diana|dianiformes)]
  examples: {lesiones en diana: present, sin lesiones dianiformes: negated}
dusky_macules:
  phrases: [máculas (purpúricas|violáceas)]
  examples: {máculas violáceas: present, máculas rosadas: none}
nikolsky_sign:
  phrases: [(signo de|) (nikolsky|nikolski)]
  examples: {Nikolsky positivo: present, signo de Nikolsky negativo: negated}
mucositis:
  phrases:
    - (mucositis|estomatitis)
    - (úlcera|erosión) (oral|bucal|aftosa|labial|mucosa|en boca)
    - afectación (de|) mucosa
  exact: [aftas, afta, llagas]
  examples: {erosiones orales: present, sin mucositis: negated}
genital_ulcer:
  phrases: [(úlcera|erosión) (genital|vulvar)]
  examples: {erosiones genitales: present, sin úlceras genitales: negated}
purpura:
  phrases: [púrpura, petequias]
  examples: {con petequias: present, sin púrpura: negated}
dress_syndrome:
  phrases:
    - síndrome (de|) dress
    - reacción (a fármacos|medicamentosa) con eosinofilia y síntomas sistémicos
    - síndrome de hipersensibilidad (a|por) (fármacos|medicamentos|anticonvulsivantes)
  exact: [dress]
  examples: {DRESS por alopurinol: present, se descartó DRESS: negated}
infiltrated_rash:
  phrases: [(exantema|placas|lesiones|eritema) infiltrado]
  examples: {exantema infiltrado: present, infiltrado pulmonar: none}
nodes_at_several_sites:
  phrases:
    - adenopatías (generalizadas|múltiples)
    - adenopatías (cervicales|axilares|inguinales) (y|e|,) (cervicales|axilares|inguinales)
  examples: {adenopatías cervicales y axilares: present, adenopatía axilar: none}
slow_recovery:
  exact: [(curso|evolución|recuperación) (prolongado|prolongada)]
  examples: {tuvo un curso prolongado: present, evolución favorable: none}
pneumonitis:
  phrases: [neumonitis, alveolitis, (enfermedad pulmonar|neumopatía) intersticial]
  exact: [epid]
  examples: {neumonitis: present, sin neumonitis: negated}
pancreatitis:
  phrases: [pancreatitis, necrosis pancreática]
  examples: {pancreatitis aguda: present, sin pancreatitis: negated}
