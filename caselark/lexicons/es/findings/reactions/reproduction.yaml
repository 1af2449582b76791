sexual_dysfunction: {phrases: [disfunción (sexual|eréctil), impotencia sexual], exact: [impotencia]}
priapism: {phrases: [priapismo, erección (prolongada|dolorosa)]}
menstrual_disorder: {phrases: [(trastorno|alteración|irregularidad) menstrual, reglas irregulares]}
amenorrhea: {phrases: [amenorrea, retraso menstrual]}
heavy_periods:
  phrases: [menorragia, hipermenorrea, (regla|menstruación|sangrado menstrual) abundante]
  examples:
    ingresó por menorragia: present
    sin menorragia: negated
vaginal_bleeding:
  phrases: [metrorragia, sangrado (vaginal|uterino|intermenstrual)]
  examples:
    ingresó por metrorragia: present
    sin metrorragia: negated
dysmenorrhea: {phrases: [dismenorrea, dolor menstrual]}
premenstrual_syndrome: {phrases: [síndrome premenstrual]}
menopause: {phrases: [menopausia, climaterio]}
infertility: {phrases: [infertilidad]}
endometriosis: {phrases: [endometriosis]}
endometrial_hyperplasia: {phrases: [(hiperplasia|pólipo) endometrial]}
fibroids: {phrases: [mioma, leiomioma]}
ovarian_cyst: {phrases: [quiste (ovárico|de ovario)]}
polycystic_ovaries: {phrases: [(síndrome de|) ovario poliquístico]}
ovarian_hyperstimulation: {phrases: [(síndrome de|) hiperestimulación ovárica]}
vaginitis: {phrases: [vaginitis, vulvovaginitis, vaginosis]}
pelvic_inflammatory_disease: {phrases: [enfermedad inflamatoria pélvica, salpingitis]}
cervical_dysplasia: {phrases: [displasia cervical]}
dyspareunia: {phrases: [dispareunia]}
galactorrhea: {phrases: [galactorrea, telorrea]}
mastitis: {phrases: [mastitis]}
mastalgia: {phrases: [mastalgia, mastodinia]}
breast_lump: {phrases: [(bulto|nódulo) (mamario|en mama)]}
orchitis: {phrases: [orquitis]}
testicular_torsion: {phrases: [torsión testicular]}
hydrocele: {phrases: [hidrocele]}
balanitis: {phrases: [balanitis]}
prostatitis: {phrases: [prostatitis]}
enlarged_prostate:
  phrases: [(hiperplasia|hipertrofia) (benigna de próstata|prostática|de próstata),
    síndrome prostático]
  exact: [hbp, prostatismo]
peyronie_disease: {phrases: [enfermedad de peyronie]}
fournier_gangrene: {phrases: [gangrena de fournier]}
virilization: {phrases: [virilización, hiperandrogenismo]}
precocious_puberty: {phrases: [pubertad precoz]}
low_libido: {phrases: [(disminución|pérdida) de libido]}
anorgasmia: {phrases: [anorgasmia]}
ejaculation_disorder: {phrases: [eyaculación (retrógrada|retardada|precoz)]}
oligomenorrhea: {phrases: [oligomenorrea]}
ovarian_failure: {phrases: [(fallo|insuficiencia) ovárico]}
low_sperm_count: {phrases: [azoospermia, oligospermia]}
adenomyosis: {phrases: [adenomiosis]}
vaginal_discharge: {phrases: [leucorrea, flujo vaginal]}
vaginal_dryness: {phrases: [(sequedad|atrofia) vaginal]}
cervicitis: {phrases: [cervicitis]}
endometritis: {phrases: [endometritis]}
vulvodynia: {phrases: [vulvodinia]}
epididymitis: {phrases: [epididimitis, orquiepididimitis]}
ovarian_torsion: {phrases: [torsión ovárica]}
varicocele: {phrases: [varicocele]}
phimosis: {phrases: [fimosis]}
delayed_puberty: {phrases: [pubertad (retrasada|tardía)]}
breast_enlargement: {phrases: [crecimiento mamario]}
uterine_prolapse: {phrases: [prolapso uterino]}
