# Vitamins, minerals, antidotes and herbal remedies.

supplement:
  general: yes
  phrases: [supplements,
    (dietary|nutritional|food|bodybuilding|workout|pre workout|otc) supplement(s|), nutraceutical,
    nutraceuticals, natural health product(s|)]
herbal_remedy:
  general: yes
  phrases: [herbals,
    herbal (concoction|decoction),
    herbal (remedy|remedies|medicine|medicines|medication|medications|product|products),
    herbal (supplement|supplements|preparation|preparations|tea|teas|extract|mixture),
    chinese (herb|herbs|herbal medicine),
    (traditional chinese|ayurvedic|kampo) (medicine|medicines|remedy|remedies|medication)]
vitamin:
  atc: A11
  general: yes
  member_of: supplement
  phrases: [vitamins, multivitamin, multivitamins, multi vitamin(s|), vitamin supplement(s|),
    prenatal vitamin(s|), centrum]
vitamin_d: {atc: A11CC, ambiguous: yes, member_of: vitamin, phrases: [vitamin d, vit d]}
colecalciferol:
  atc: A11CC05
  member_of: vitamin
  phrases: [colecalciferol, cholecalciferol, (vitamin|vit) d3,
    vitamin d (supplement|supplements|supplementation)]
ergocalciferol: {atc: A11CC01, member_of: vitamin, phrases: [ergocalciferol, vitamin d2, drisdol]}
calcifediol: {atc: A11CC06, member_of: vitamin, phrases: [calcifediol]}
vitamin_b12: {atc: B03BA, ambiguous: yes, member_of: vitamin, phrases: [(vitamin|vit|) b12]}
cyanocobalamin:
  atc: B03BA01
  member_of: vitamin
  phrases: [cyanocobalamin, hydroxocobalamin, methylcobalamin,
    (vitamin|) b12 (injection|injections|shot|shots|supplement|supplements)]
folic_acid: {atc: B03BB01, member_of: vitamin, phrases: [folic acid]}
folinic_acid:
  atc: V03AF03
  member_of: vitamin
  phrases: [folinic acid, leucovorin, calcium folinate, levoleucovorin]
thiamine: {atc: A11DA01, member_of: vitamin, phrases: [thiamine, thiamin, vitamin b1]}
pyridoxine: {atc: A11HA02, member_of: vitamin, phrases: [pyridoxine, vitamin b6]}
riboflavin: {atc: A11HA04, member_of: vitamin, phrases: [riboflavin, vitamin b2]}
biotin: {atc: A11HA05, member_of: vitamin, phrases: [biotin]}
nicotinamide: {atc: A11HA01, member_of: vitamin, phrases: [nicotinamide, niacinamide]}
ascorbic_acid: {atc: A11GA01, member_of: vitamin, phrases: [ascorbic acid, (vitamin|vit) c]}
retinol: {atc: A11CA01, member_of: vitamin, phrases: [retinol, (vitamin|vit) A, retinyl palmitate]}
tocopherol: {atc: A11HA03, member_of: vitamin, phrases: [tocopherol, vitamin e]}
potassium: {ambiguous: yes, member_of: supplement, phrases: [potassium]}
calcium: {ambiguous: yes, member_of: supplement, phrases: [calcium]}
magnesium: {ambiguous: yes, member_of: supplement, phrases: [magnesium]}
iron: {ambiguous: yes, member_of: iron_supplement, phrases: [iron]}
zinc: {ambiguous: yes, member_of: supplement, phrases: [zinc]}
selenium: {ambiguous: yes, member_of: supplement, phrases: [selenium]}
iodine: {ambiguous: yes, member_of: supplement, phrases: [iodine]}
potassium_chloride:
  atc: A12BA01
  member_of: supplement
  phrases: [potassium chloride, kcl, slow k, klor con, k dur,
    potassium (supplement|supplements|supplementation|tablets|citrate)]
calcium_carbonate:
  atc: A12AA04
  member_of: supplement
  phrases: [calcium carbonate,
    calcium (supplement|supplements|supplementation|citrate|acetate|tablets), caltrate, os cal,
    calcichew, adcal]
calcium_gluconate: {member_of: supplement, phrases: [calcium gluconate, calcium chloride]}
magnesium_sulfate:
  member_of: supplement
  phrases: [magnesium sulfate, magnesium sulphate, mgso4, epsom salt(s|)]
magnesium_oxide:
  member_of: supplement
  phrases: [magnesium oxide, magnesium (citrate|supplement|supplements)]
potassium_iodide: {member_of: supplement, phrases: [potassium iodide, lugol's (iodine|solution)]}
sodium_bicarbonate: {member_of: supplement, phrases: [sodium bicarbonate, baking soda]}
fish_oil:
  member_of: supplement
  phrases: [fish oil, omega 3 (fatty acids|), cod liver oil, krill oil, lovaza, vascepa,
    icosapent ethyl, omacor]
glucosamine: {atc: M01AX05, member_of: supplement, phrases: [glucosamine]}
chondroitin: {atc: M01AX25, member_of: supplement, phrases: [chondroitin]}
coenzyme_q10: {member_of: supplement, phrases: [coenzyme q10, coq10, co q10, ubiquinone]}
levocarnitine:
  atc: A16AA01
  member_of: supplement
  phrases: [levocarnitine, l carnitine, carnitor]
creatine_supplement:
  member_of: supplement
  phrases: [creatine (monohydrate|supplement|supplements|supplementation)]
tryptophan:
  atc: N06AX02
  member_of: [supplement, serotonergic]
  phrases: [tryptophan, oxitriptan, l tryptophan, 5 htp, 5 hydroxytryptophan]
probiotic: {member_of: supplement, phrases: [probiotic, probiotics, florastor, culturelle]}
red_yeast_rice: {member_of: supplement, phrases: [red yeast rice, monacolin (k|)]}
slimming_supplement:
  member_of: [supplement, slimming_drug]
  phrases: [oxyelite (pro|), hydroxycut, herbalife]
sarm:
  member_of: supplement
  phrases: [sarms, ostarine, ligandrol, rad 140, selective androgen receptor modulator(s|)]
colloidal_silver: {member_of: supplement, phrases: [colloidal silver]}
energy_drink: {member_of: supplement, phrases: [energy drink, energy drinks]}
parenteral_nutrition: {atc: B05BA, phrases: [parenteral nutrition, total parenteral nutrition, tpn]}
st_johns_wort:
  atc: N06AX25
  member_of: [herbal_remedy, serotonergic]
  phrases: [(st|st.|saint) john's wort, hypericum (perforatum|)]
ginkgo: {atc: N06DX02, member_of: herbal_remedy, phrases: [ginkgo, gingko (biloba|), ginkgo biloba]}
ginseng: {member_of: herbal_remedy, phrases: [ginseng, panax ginseng]}
echinacea: {member_of: herbal_remedy, phrases: [echinacea]}
turmeric: {member_of: herbal_remedy, phrases: [turmeric, curcumin, curcuma (longa|)]}
green_tea: {member_of: herbal_remedy, phrases: [green tea (extract|extracts|), camellia sinensis]}
kava: {member_of: herbal_remedy, phrases: [kava, kava kava]}
valerian: {atc: N05CM09, member_of: herbal_remedy, phrases: [valerian, valerian root]}
black_cohosh:
  atc: G02CX04
  member_of: herbal_remedy
  phrases: [black cohosh, cimicifuga (racemosa|)]
saw_palmetto: {atc: G04CX02, member_of: herbal_remedy, phrases: [saw palmetto, serenoa repens]}
milk_thistle: {member_of: herbal_remedy, phrases: [milk thistle, silymarin]}
ashwagandha: {member_of: herbal_remedy, phrases: [ashwagandha, withania somnifera]}
garcinia: {member_of: herbal_remedy, phrases: [garcinia, garcinia cambogia]}
ephedra: {member_of: herbal_remedy, phrases: [ephedra, ma huang]}
liquorice: {member_of: herbal_remedy, phrases: [liquorice, licorice, glycyrrhizin]}
aloe_vera: {member_of: herbal_remedy, phrases: [aloe vera]}
garlic_supplement:
  member_of: herbal_remedy
  phrases: [garlic (supplement|supplements|extract|capsules|pills|tablets)]
ginger_supplement:
  member_of: herbal_remedy
  phrases: [ginger (supplement|supplements|extract|root|capsules)]
cranberry_supplement:
  member_of: herbal_remedy
  phrases: [cranberry (juice|extract|supplement|supplements|tablets)]
evening_primrose: {member_of: herbal_remedy, phrases: [evening primrose, evening primrose oil]}
chamomile: {member_of: herbal_remedy, phrases: [chamomile, camomile]}
comfrey: {member_of: herbal_remedy, phrases: [comfrey]}
germander: {member_of: herbal_remedy, phrases: [germander, teucrium]}
celandine: {member_of: herbal_remedy, phrases: [celandine, greater celandine, chelidonium]}
aristolochia: {member_of: herbal_remedy, phrases: [aristolochia, aristolochic acid]}
aconite: {member_of: herbal_remedy, phrases: [aconite, aconitine, aconitum]}
yohimbine: {member_of: herbal_remedy, phrases: [yohimbine, yohimbe]}
berberine: {member_of: herbal_remedy, phrases: [berberine]}
spirulina: {member_of: herbal_remedy, phrases: [spirulina]}
moringa: {member_of: herbal_remedy, phrases: [moringa]}
he_shou_wu: {member_of: herbal_remedy, phrases: [he shou wu, polygonum multiflorum]}
dong_quai: {member_of: herbal_remedy, phrases: [dong quai]}
feverfew: {member_of: herbal_remedy, phrases: [feverfew]}
fenugreek: {member_of: herbal_remedy, phrases: [fenugreek]}
guarana: {member_of: herbal_remedy, phrases: [guarana]}
bitter_orange: {member_of: herbal_remedy, phrases: [bitter orange, synephrine, citrus aurantium]}
propolis: {member_of: herbal_remedy, phrases: [propolis]}
royal_jelly: {member_of: herbal_remedy, phrases: [royal jelly]}
tea_tree_oil: {member_of: herbal_remedy, phrases: [tea tree oil]}
arnica: {member_of: herbal_remedy, phrases: [arnica]}
elderberry: {member_of: herbal_remedy, phrases: [elderberry]}
grapefruit_juice: {phrases: [grapefruit juice]}
fomepizole: {atc: V03AB34, phrases: [fomepizole]}
pralidoxime: {atc: V03AB04, phrases: [pralidoxime]}
mesna: {atc: V03AF01, phrases: [mesna]}
dexrazoxane: {atc: V03AF02, phrases: [dexrazoxane]}
glucarpidase: {atc: V03AF09, phrases: [glucarpidase, voraxaze]}
dimercaprol: {atc: V03AB09, phrases: [dimercaprol]}
lipid_emulsion: {phrases: [lipid emulsion, intralipid]}
digoxin_antibody:
  atc: V03AB24
  phrases: [digoxin (immune|specific) (fab|antibody|antibodies|antibody fragments), digibind,
    digifab]
lipoic_acid:
  atc: A16AX01
  member_of: supplement
  phrases: [lipoic acid, alpha lipoic acid, thioctic acid]
arginine: {member_of: supplement, phrases: [arginine, l arginine]}
isoflavones:
  member_of: herbal_remedy
  phrases: [isoflavones, (soy|) isoflavone(s|), phytoestrogen, phytoestrogens]
belladonna: {member_of: [herbal_remedy, anticholinergic], phrases: [belladonna, atropa belladonna]}
homeopathic_remedy: {phrases: [homeopathic (remedy|remedies|medicine|medicines)]}
dimethyl_sulfoxide: {phrases: [dimethyl sulfoxide, dmso]}
