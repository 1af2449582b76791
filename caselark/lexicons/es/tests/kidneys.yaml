creatinine:
  phrases: [creatinina, creatininemia]
  exact: [cr, creat]
  examples: {"la creatinina pasa de 0,8 a 3,2 mg/dl": 3.2}
other_creatinine:
  phrases: [(aclaramiento|depuración|cociente) (de|) creatinina, creatinina (en orina|urinaria)]
egfr:
  phrases: [filtrado glomerular]
  exact: [fge, tfg]
urine_output:
  exact: [diuresis, gasto urinario]
kidney_tests:
  phrases: [(perfil|pruebas de función|parámetros de función) renal]
