normal_range:
  phrases:
    - "(vn|vr|ref|referencia|valor normal|valores normales|valor de referencia|valores de referencia|rango normal) (:|) (<|hasta|) <number>"
    - normal (<|hasta) <number>
    - ( normal <number>
  examples:
    troponina 25 ng/L (VN 0-34): troponin_raised negated
    troponina normal: none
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
