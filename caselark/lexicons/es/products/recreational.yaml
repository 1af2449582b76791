recreational_drug: {phrases: [droga(s|) (de abuso|recreativa|recreativas|ilegales)]}
alcohol: {phrases: [alcohol, etanol]}
cocaine: {phrases: [cocaína, pasta base]}
heroin: {phrases: [heroína]}
cannabis: {phrases: [cannabis, marihuana, hachís, cannabinoide, cannabinoides, porros, thc]}
synthetic_cannabinoid: {phrases: [cannabinoides sintéticos]}
methamphetamine: {phrases: [metanfetamina, metanfetaminas]}
mdma: {phrases: [éxtasis, mdma]}
lsd: {phrases: [lsd]}
psilocybin: {phrases: [psilocibina, hongos alucinógenos]}
phencyclidine: {phrases: [fenciclidina]}
ghb: {phrases: [éxtasis líquido, gammahidroxibutirato, ghb]}
mephedrone: {phrases: [mefedrona, catinona, catinonas]}
kratom: {phrases: [kratom]}
khat: {phrases: [khat]}
ayahuasca: {phrases: [ayahuasca]}
ibogaine: {phrases: [ibogaína]}
amyl_nitrite: {phrases: [nitrito de amilo, poppers]}
xylazine: {phrases: [xilazina]}
opium: {phrases: [opio]}
