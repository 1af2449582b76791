normal_range:
  phrases:
    - "(vn|vr|ref|referencia|valor normal|valores normales|valor de referencia|valores de referencia|rango normal) (:|) (<|hasta|) <number>"
    - normal (<|hasta) <number>
    - ( normal <number>
  examples:
    troponina 25 ng/L (VN 0-34): troponin_raised negated
    troponina normal: none
multiples:
  phrases:
    - (x|veces) (por encima de|por encima del|sobre|) (lsn|límite superior|límite superior de normalidad|límite superior normal|normal|valor normal)
  values:
    doble (de|del) (lsn|normal|límite superior|valor normal): 2
    triple (de|del) (lsn|normal|límite superior|valor normal): 3
  examples:
    troponina 10 veces el límite superior de la normalidad: troponin_raised present
    troponina dos veces: none
stock_comment:
  phrases:
    - (>|superiores a|superior a|por encima de) <number> (ng/ml|ng/l|) (indica|indican|sugiere|sugieren)
  examples:
    valores superiores a 0,4 ng/ml sugieren miocarditis: myocarditis hypothetical
    troponina superior a 4, compatible con miocarditis: none
value_words:
  phrases:
    - (pico|máximo|máxima|nadir|inicial|seriada|seriadas)
    - (<|>|<=|>=|mayor de|superior a|inferior a) <number>
  examples:
    troponina máxima de 2,3 ng/ml: troponin_raised present
    troponina de 2,3 ng/ml: none
not_tests:
  phrases:
    - (transfusión|concentrado|pool) de plaquetas
    - (tensión|presión|ta|pa) (arterial|) diastólica
    - temperatura (ambiente|de conservación|de nevera)
  examples:
    TA diastólica 50: hypotension none
    TA 80/50: none
ordered_and_shown:
  phrases: [(solicitado|solicitada) (que|y) (muestra|mostró|revela|reveló|confirma|confirmó)]
  examples:
    la ecografía solicitada que mostró una trombosis: proven_thrombosis present
    ecografía solicitada: none
