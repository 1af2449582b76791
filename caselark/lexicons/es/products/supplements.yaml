supplement:
  phrases: [suplementos, (suplemento|complemento) (dietético|alimenticio|nutricional|deportivo),
    (suplementos|complementos) (dietéticos|alimenticios|nutricionales)]
herbal_remedy:
  phrases: [producto(s|) de (herbolario|herboristería), fitoterapia, (hierbas|plantas) medicinales,
    hierbas chinas, producto herbal, productos herbales]
vitamin:
  phrases: [vitaminas, multivitamínico, multivitamínicos, polivitamínico, polivitamínicos,
    complejo vitamínico]
vitamin_d: {phrases: [vitamina d]}
colecalciferol: {phrases: [colecalciferol, vitamina d3, deltius]}
ergocalciferol: {phrases: [ergocalciferol]}
calcifediol: {phrases: [calcifediol, hidroferol]}
vitamin_b12: {phrases: [vitamina b12]}
cyanocobalamin: {phrases: [cianocobalamina, hidroxocobalamina, optovite]}
folic_acid: {phrases: [ácido fólico, acfol]}
folinic_acid: {phrases: [ácido folínico, leucovorina, leucovorín, folinato cálcico]}
thiamine: {phrases: [tiamina, vitamina b1, benerva]}
pyridoxine: {phrases: [piridoxina, vitamina b6, benadon]}
riboflavin: {phrases: [riboflavina]}
biotin: {phrases: [biotina]}
nicotinamide: {phrases: [nicotinamida]}
ascorbic_acid: {phrases: [ácido ascórbico, vitamina c]}
retinol: {phrases: [retinol, vitamina A]}
tocopherol: {phrases: [tocoferol, vitamina e]}
potassium: {phrases: [potasio]}
calcium: {phrases: [calcio]}
magnesium: {phrases: [magnesio]}
iron: {phrases: [hierro]}
zinc: {phrases: [zinc, cinc]}
selenium: {phrases: [selenio]}
iodine: {phrases: [yodo]}
potassium_chloride:
  phrases: [cloruro (potásico|de potasio), clk, potasion, boi k, suplemento(s|) de potasio]
calcium_carbonate:
  phrases: [carbonato (cálcico|de calcio), mastical, natecal, ideos, suplemento(s|) de calcio]
calcium_gluconate: {phrases: [(gluconato|cloruro) (cálcico|de calcio)]}
magnesium_sulfate: {phrases: [sulfato (de magnesio|magnésico)]}
magnesium_oxide: {phrases: [óxido de magnesio]}
potassium_iodide: {phrases: [yoduro (potásico|de potasio), lugol]}
sodium_bicarbonate: {phrases: [bicarbonato (sódico|de sodio)]}
fish_oil: {phrases: [aceite de pescado, omega 3, omacor]}
glucosamine: {phrases: [glucosamina, xicil]}
chondroitin: {phrases: [condroitina, condroitín (sulfato|), condrosan]}
coenzyme_q10: {phrases: [coenzima q10]}
levocarnitine: {phrases: [levocarnitina, l carnitina]}
creatine_supplement: {phrases: [monohidrato de creatina, suplemento(s|) de creatina]}
tryptophan: {phrases: [triptófano, 5 htp]}
probiotic: {phrases: [probiótico, probióticos, ultra levura]}
red_yeast_rice:
  phrases: [levadura roja de arroz, arroz de levadura roja, monacolina (k|), armolipid]
slimming_supplement: {phrases: [hydroxycut, herbalife]}
sarm: {phrases: [sarms, ostarina]}
colloidal_silver: {phrases: [plata coloidal]}
energy_drink: {phrases: [bebida energética, bebidas energéticas]}
parenteral_nutrition: {phrases: [nutrición parenteral (total|), npt]}
st_johns_wort: {phrases: [hierba de san juan, hipérico, hypericum (perforatum|)]}
ginkgo: {phrases: [ginkgo, ginkgo biloba]}
ginseng: {phrases: [ginseng, panax ginseng]}
echinacea: {phrases: [equinácea]}
turmeric: {phrases: [cúrcuma, curcumina]}
green_tea: {phrases: [(extracto de|) té verde, camellia sinensis]}
kava: {phrases: [kava, kava kava]}
valerian: {phrases: [valeriana]}
black_cohosh: {phrases: [cohosh negro, cimicifuga (racemosa|)]}
saw_palmetto: {phrases: [permixon, serenoa repens]}
milk_thistle: {phrases: [cardo mariano, silimarina]}
ashwagandha: {phrases: [ashwagandha, withania somnifera]}
garcinia: {phrases: [garcinia, garcinia cambogia]}
ephedra: {phrases: [efedra, ma huang]}
liquorice: {phrases: [regaliz]}
aloe_vera: {phrases: [aloe vera, sábila]}
garlic_supplement: {phrases: [(extracto|cápsulas) de ajo]}
ginger_supplement: {phrases: [(extracto|cápsulas) de jengibre]}
cranberry_supplement: {phrases: [arándano rojo]}
evening_primrose: {phrases: [aceite de onagra]}
chamomile: {phrases: [camomila]}
comfrey: {phrases: [consuelda]}
germander: {phrases: [camedrio]}
celandine: {phrases: [celidonia]}
aristolochia: {phrases: [aristolochia, ácido aristolóquico]}
aconite: {phrases: [acónito]}
yohimbine: {phrases: [yohimbina]}
berberine: {phrases: [berberina]}
spirulina: {phrases: [espirulina]}
moringa: {phrases: [moringa]}
he_shou_wu: {phrases: [polygonum multiflorum]}
dong_quai: {phrases: [dong quai]}
feverfew: {phrases: [matricaria]}
fenugreek: {phrases: [fenogreco]}
guarana: {phrases: [guarana]}
bitter_orange: {phrases: [sinefrina, citrus aurantium]}
propolis: {phrases: [propóleo, propóleos]}
royal_jelly: {phrases: [jalea real]}
tea_tree_oil: {phrases: [aceite de árbol (de|del) té]}
arnica: {phrases: [arnica]}
elderberry: {phrases: [saúco]}
grapefruit_juice: {phrases: [(zumo|jugo) de (pomelo|toronja)]}
fomepizole: {phrases: [fomepizol]}
pralidoxime: {phrases: [pralidoxima]}
mesna: {phrases: [mesna]}
dexrazoxane: {phrases: [dexrazoxano]}
glucarpidase: {phrases: [glucarpidasa, voraxaze]}
dimercaprol: {phrases: [dimercaprol]}
lipid_emulsion: {phrases: [emulsión lipídica, intralipid]}
digoxin_antibody: {phrases: [anticuerpos antidigoxina, digifab]}
lipoic_acid: {phrases: [ácido (alfa|) lipoico]}
arginine: {phrases: [arginina, l arginina]}
isoflavones: {phrases: [isoflavonas]}
belladonna: {phrases: [belladona]}
homeopathic_remedy: {phrases: [producto homeopático, productos homeopáticos]}
dimethyl_sulfoxide: {phrases: [dimetilsulfóxido]}
