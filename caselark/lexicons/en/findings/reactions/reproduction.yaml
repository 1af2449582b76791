# Breasts, sex organs and periods.

sexual_dysfunction:
  system: metabolism
  phrases: [sexual dysfunction, erectile dysfunction, impotence, sexual side effect,
    (could not|couldn't|cannot|can't|unable to|inability to) (get|maintain|keep) erection]
priapism: {system: metabolism, phrases: [priapism, (prolonged|painful|persistent) erection]}
menstrual_disorder:
  system: reproduction
  phrases: [menstrual disorder,
    menstrual (irregularity|disturbance|change|abnormality|problem|cycle change),
    (irregular|abnormal) (periods|menses|menstruation|menstrual cycle), polymenorrhea,
    polymenorrhoea, menstrual cycle (disturbance|disorder|irregularity), menstruation irregular]
amenorrhea:
  system: reproduction
  phrases: [amenorrhea, amenorrhoea, (missed|late|delayed|skipped) (period|menses|menstruation)]
  exact: [periods stopped]
heavy_periods:
  system: reproduction
  phrases: [heavy (period|menses|menstruation|menstrual bleeding|menstrual flow), menorrhagia,
    hypermenorrhea, hypermenorrhoea, menometrorrhagia]
  examples:
    admitted with heavy period: present
    no heavy period: negated
vaginal_bleeding:
  system: reproduction
  phrases: [(uterine|intermenstrual) (bleeding|hemorrhage|haemorrhage|spotting),
    (breakthrough|postmenopausal|vaginal) (bleeding|hemorrhage|haemorrhage|spotting), metrorrhagia]
  exact: [spotting]
  examples:
    admitted with uterine bleeding: present
    no uterine bleeding: negated
dysmenorrhea:
  system: reproduction
  phrases: [dysmenorrhea, dysmenorrhoea, (menstrual|period) (cramp|pain),
    painful (periods|menstruation)]
premenstrual_syndrome:
  system: reproduction
  phrases: [premenstrual syndrome, premenstrual dysphoric disorder]
  exact: [pmdd]
menopause:
  underlying: yes
  system: reproduction
  phrases: [menopausal symptom]
  exact: [menopause]
infertility: {system: reproduction, phrases: [infertility, subfertility, anovulation]}
endometriosis: {system: reproduction, phrases: [endometriosis]}
endometrial_hyperplasia:
  system: reproduction
  phrases: [endometrial hyperplasia, endometrial (polyp|thickening)]
fibroids: {system: reproduction, phrases: [fibroid, leiomyoma, myoma]}
ovarian_cyst: {system: reproduction, phrases: [ovarian cyst]}
polycystic_ovaries:
  system: reproduction
  phrases: [polycystic ovaries, polycystic (ovary|ovarian) (syndrome|disease)]
  exact: [pcos]
ovarian_hyperstimulation:
  system: reproduction
  phrases: [ovarian hyperstimulation, ovarian hyperstimulation syndrome]
  exact: [ohss]
vaginitis:
  system: reproduction
  phrases: [vaginosis, vaginal infection, vulvitis]
  exact: [vaginitis, vulvovaginitis]
pelvic_inflammatory_disease:
  system: reproduction
  phrases: [pelvic inflammatory disease, salpingitis]
cervical_dysplasia:
  system: reproduction
  phrases: [cervical dysplasia, cervical intraepithelial neoplasia, abnormal pap (smear|test|)]
dyspareunia: {system: reproduction, phrases: [dyspareunia, painful intercourse]}
galactorrhea: {system: reproduction, phrases: [galactorrhea, galactorrhoea, nipple discharge]}
mastitis: {system: reproduction, phrases: [mastitis]}
mastalgia: {system: reproduction, phrases: [mastalgia, mastodynia]}
breast_lump: {system: reproduction, phrases: [breast lump, breast (mass|cyst|nodule)]}
orchitis: {system: reproduction, phrases: [orchitis]}
testicular_torsion: {system: reproduction, phrases: [testicular torsion]}
hydrocele: {system: reproduction, phrases: [hydrocele]}
balanitis: {system: reproduction, phrases: [balanoposthitis], exact: [balanitis]}
prostatitis: {system: reproduction, exact: [prostatitis]}
enlarged_prostate:
  system: reproduction
  phrases: [(benign|) (prostatic|prostate) (hyperplasia|hypertrophy|enlargement),
    enlarged prostate]
  exact: [bph]
peyronie_disease: {system: reproduction, phrases: [(peyronie's|peyronie) disease]}
fournier_gangrene: {system: reproduction, phrases: [(fournier's|fournier) gangrene]}
virilization:
  system: reproduction
  phrases: [virilization, virilisation, clitoromegaly, hyperandrogenism]
  exact: [masculinization]
precocious_puberty: {system: reproduction, phrases: [precocious puberty, early puberty]}
low_libido:
  system: reproduction
  phrases: [(decreased|low|reduced|loss of|lost|diminished) (libido|sex drive|sexual desire),
    libido decreased]
anorgasmia: {system: reproduction, phrases: [anorgasmia, (delayed|absent) orgasm]}
ejaculation_disorder:
  system: reproduction
  phrases: [(delayed|retrograde|premature|painful) ejaculation,
    (ejaculatory|ejaculation) (dysfunction|disorder|failure)]
oligomenorrhea: {system: reproduction, phrases: [oligomenorrhea, oligomenorrhoea]}
ovarian_failure:
  system: reproduction
  phrases: [(ovarian|premature ovarian|primary ovarian) (failure|insufficiency)]
low_sperm_count:
  system: reproduction
  phrases: [low sperm count, azoospermia, oligospermia, oligozoospermia]
adenomyosis: {system: reproduction, phrases: [adenomyosis]}
vaginal_discharge: {system: reproduction, phrases: [vaginal discharge, leukorrhea, leukorrhoea]}
vaginal_dryness: {system: reproduction, phrases: [vaginal dryness, (vaginal|vulvovaginal) atrophy]}
cervicitis: {system: reproduction, exact: [cervicitis]}
endometritis: {system: reproduction, phrases: [endometritis]}
vulvodynia: {system: reproduction, phrases: [vulvodynia]}
epididymitis: {system: reproduction, phrases: [epididymo orchitis], exact: [epididymitis]}
ovarian_torsion: {system: reproduction, phrases: [ovarian torsion]}
varicocele: {system: reproduction, phrases: [varicocele]}
phimosis: {system: reproduction, phrases: [phimosis]}
delayed_puberty: {system: reproduction, phrases: [delayed puberty]}
breast_enlargement: {system: reproduction, phrases: [breast (enlargement|growth)]}
uterine_prolapse: {system: reproduction, phrases: [uterine prolapse, pelvic organ prolapse]}
