bells_palsy:
  phrases:
    - parálisis (facial|) (periférica|) de (bell|bel)
    - parálisis facial (periférica|) (idiopática|a frigore)
  examples:
    parálisis de Bell: present
    se descarta parálisis de Bell: negated
facial_nerve_palsy:
  phrases:
    - (parálisis|paresia) (hemifacial|del vii par|del séptimo par)
    - (diplejía|diparesia) facial
  examples:
    se le paralizó la cara: present
    sin parálisis facial: negated
peripheral_facial_palsy:
  phrases: [(parálisis|paresia) facial (derecha|izquierda|) periférica]
  examples:
    parálisis facial periférica: facial_nerve_palsy present
    sin paresia facial periférica: facial_nerve_palsy negated
drooping:
  phrases: [(asimetría|asimétrico|torcido|desviación|desviado|chueco)]
  examples:
    tenía la boca torcida: facial_droop present
    el pie torcido: facial_droop none
immobile:
  exact: [inmóvil, sin movimiento, (no podía|no puede|no puedo) mover]
  examples:
    no podía mover la cara: facial_droop present
    no podía mover el brazo: facial_droop none
facial_droop:
  phrases:
    - debilidad facial
    - (desviación|caída) de comisura
    - (cara|comisura) caída
    - borramiento del surco nasogeniano
  examples:
    desviación de la comisura bucal: present
    sin asimetría facial: negated
cannot_close_eye:
  phrases:
    - lagoftalmos
    - (no podía|no puede|no puedo|imposibilidad para|incapacidad para|dificultad para) (cerrar|ocluir) (bien|) (ojo|párpado)
  examples:
    no podía cerrar el ojo: present
    podía cerrar el ojo: none
cannot_smile:
  phrases:
    - (no podía|no puede|no puedo|imposibilidad para|incapacidad para|dificultad para) (sonreír|silbar)
  examples:
    no puede sonreír: present
    puede sonreír: none
forehead_weakness:
  phrases:
    - (no podía|no puede|no puedo|imposibilidad para|incapacidad para|dificultad para) (levantar ceja|elevar ceja|arrugar frente|fruncir ceño)
  examples:
    no puede arrugar la frente: present
    puede arrugar la frente: none
recovery:
  phrases: [(recuperación|resolución|mejoría) (completa|total|parcial|progresiva|gradual)]
  examples:
    recuperación completa: present
    sin recuperación completa: negated
lasting_palsy:
  phrases: [parálisis (facial|) permanente]
  examples:
    quedó con parálisis facial permanente: present
    una parálisis facial breve: none
facial_palsy_cause:
  phrases: [ramsay hunt, (zóster ótico|colesteatoma|mastoiditis|tumor de parótida)]
  examples:
    síndrome de Ramsay Hunt: present
    sin mastoiditis: negated
lyme_positive:
  examples:
    serología de Borrelia positiva: present
    serología de Lyme normal: negated
blood_work_abnormal:
  examples:
    analítica alterada: present
    analítica normal: negated
