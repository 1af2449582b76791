label: Spanish
based_on: en
stemmer: spanish
dates: day first
decimal_comma: yes
modifiers: after
# "los" and "las" are left out, since they tell "a los 10 minutos" from "bajó a 10".
skipped: [el, la, un, una, unos, unas, su, sus, mi, mis, se, le, les, me, lo, muy, algún, alguna, cierta, cierto]

small_words:
  linking:
    - pasa pasó pasando alcanza alcanzó alcanzando llega llegó sube subió asciende ascendió mantuvo
    - mejoró medida frente entre cifra cifras nivel niveles valor valores recuento resultado total
    - sérica sérico plasmática plasmático ingreso llegada control actual hace cutáneo epidérmico respectivamente
  baseline: [basal basales previa previo previas previos habitual]
  starting: [desde]
  above: [encima mayor superior]
  below: [debajo menor menos inferior]
  limiting: [cualquier objetivo mantener umbral]
  supposing: [cuando]
  timeless: [es son sea indica indican sugiere sugieren considera consideran]
  in_turn: [respectivamente]
  left: [izquierdo izquierda izq izdo izda]
  right: [derecho derecha der dcho dcha]
  presenting: [acude acudio ingresa ingreso consulta consulto]

common_words:
  - de del la las el los en y con sin por para que un una al le les lo su sus mi es fue era muy pero
  - tras después luego durante desde hasta cuando como más ni hay está estaba tiene tuvo
  - paciente presenta presentó refiere vacuna vacunación dosis minutos horas día días años
  - dolor fiebre cabeza brazo cuerpo garganta reacción cefalea disnea mareo vómitos

accents: áéíóúüñ
telltales:
  - anafila- malestar cuello fuerza anafilax- anafilact- alergi- convulsion convulsiones ronchas habones sibilancias picor
  - picazón comezón hinchazón falta aire ahogo glotis parálisis síndrome miocardi- aguda agudo leve
  - desmayo mareos adrenalina erupción prurito taquicardia hipo- hiper- choque lengua labios piel
  - -ción -ciones -ado -ada -ados -adas -ido -idos -idas -ando -iendo -mente -miento -dad
  - -ico -ica -icos -icas -oso -osa -ivo -iva -ario -aria -orio -oria -patía -grafía -logía -tomía -metría
  - -scopia -plastia -rragia -rrea -falia -trofia -encia -ancia -ito -aje -uria -paresia -a -o -as -os -es -ar
  # Spelt as in English
  - -itis -osis -sis -oma -emia -algia -penia -ular -al -ol -in -cele -forme -sión -ope -nte
  - coma herpes acné diabetes sepsis covid polio vértigo influenza local error test cáncer zóster

placeholders:
  - nombre valor nulo vacío censurado eliminado omitido confidencial pendiente disponible consta
  - historia clínica informes médico médicos médica archivo documento documentos nota notas prueba
pointers: [ver véase adjunto adjunta adjuntos adjuntas anexo]
