immunosuppressant:
  phrases: [inmunosupresor, inmunosupresores, inmunosupresora, inmunomodulador, inmunomoduladores]
  endings: [limus, tacept]
dmard: {phrases: [fames]}
biologic:
  phrases: [(fármaco|tratamiento|agente) biológico, (fármacos|agentes) biológicos,
    terapia biológica, biosimilar, biosimilares]
calcineurin_inhibitor:
  phrases: [anticalcineurínico, anticalcineurínicos, inhibidor(es|) de calcineurina]
mtor_inhibitor: {phrases: [inhibidor(es|) (de|) mtor]}
thiopurine: {phrases: [tiopurina, tiopurinas]}
jak_inhibitor: {phrases: [inhibidor(es|) (de|) jak]}
tnf_inhibitor: {phrases: [anti tnf (alfa|), inhibidor(es|) (de|del) tnf]}
azathioprine: {phrases: [azatioprina, imurel, imuran]}
ciclosporin: {phrases: [ciclosporina, ciclosporina a, neoral, sandimmun]}
tacrolimus: {phrases: [tacrolimus, prograf, advagraf, envarsus, protopic, fk 506]}
pimecrolimus: {phrases: [pimecrolimus, elidel]}
sirolimus: {phrases: [sirolimus, rapamicina, rapamune]}
everolimus: {phrases: [everolimus, afinitor, certican]}
mycophenolate:
  phrases: [micofenolato, micofenolato (de|) mofetilo, ácido micofenólico, cellcept, myfortic, mmf]
leflunomide: {phrases: [leflunomida, arava]}
teriflunomide: {phrases: [teriflunomida, aubagio]}
dimethyl_fumarate: {phrases: [dimetilfumarato, fumarato de dimetilo, tecfidera]}
diroximel_fumarate: {phrases: [fumarato de diroximel, vumerity]}
fingolimod: {phrases: [fingolimod, gilenya]}
siponimod: {phrases: [siponimod, mayzent]}
ozanimod: {phrases: [ozanimod, zeposia]}
apremilast: {phrases: [apremilast, otezla]}
pirfenidone: {phrases: [pirfenidona, esbriet]}
belatacept: {phrases: [belatacept, nulojix]}
antithymocyte_globulin: {phrases: [timoglobulina, globulina antitimocítica]}
tofacitinib: {phrases: [tofacitinib, xeljanz]}
baricitinib: {phrases: [baricitinib, olumiant]}
upadacitinib: {phrases: [upadacitinib, rinvoq]}
filgotinib: {phrases: [filgotinib, jyseleca]}
abrocitinib: {phrases: [abrocitinib, cibinqo]}
deucravacitinib: {phrases: [deucravacitinib, sotyktu]}
abatacept: {phrases: [abatacept, orencia]}
anakinra: {phrases: [anakinra, kineret]}
etanercept: {phrases: [etanercept, enbrel, benepali, erelzi]}
infliximab: {phrases: [infliximab, remicade, inflectra, remsima]}
adalimumab: {phrases: [adalimumab, humira, amgevita, hyrimoz, imraldi]}
certolizumab: {phrases: [certolizumab, cimzia]}
golimumab: {phrases: [golimumab, simponi]}
tocilizumab: {phrases: [tocilizumab, roactemra]}
sarilumab: {phrases: [sarilumab, kevzara]}
ustekinumab: {phrases: [ustekinumab, stelara]}
secukinumab: {phrases: [secukinumab, cosentyx]}
ixekizumab: {phrases: [ixekizumab, taltz]}
brodalumab: {phrases: [brodalumab, kyntheum]}
bimekizumab: {phrases: [bimekizumab, bimzelx]}
guselkumab: {phrases: [guselkumab, tremfya]}
risankizumab: {phrases: [risankizumab, skyrizi]}
tildrakizumab: {phrases: [tildrakizumab, ilumetri]}
canakinumab: {phrases: [canakinumab, ilaris]}
basiliximab: {phrases: [basiliximab, simulect]}
daclizumab: {phrases: [daclizumab, zinbryta]}
vedolizumab: {phrases: [vedolizumab, entyvio]}
natalizumab: {phrases: [natalizumab, tysabri]}
ocrelizumab: {phrases: [ocrelizumab, ocrevus]}
ofatumumab: {phrases: [ofatumumab, kesimpta, arzerra]}
alemtuzumab: {phrases: [alemtuzumab, lemtrada]}
belimumab: {phrases: [belimumab, benlysta]}
anifrolumab: {phrases: [anifrolumab, saphnelo]}
eculizumab: {phrases: [eculizumab, soliris]}
ravulizumab: {phrases: [ravulizumab, ultomiris]}
efalizumab: {phrases: [efalizumab, raptiva]}
muromonab: {phrases: [muromonab, okt 3]}
teprotumumab: {phrases: [teprotumumab, tepezza]}
dupilumab: {phrases: [dupilumab, dupixent]}
tralokinumab: {phrases: [tralokinumab, adtralza]}
omalizumab: {phrases: [omalizumab, xolair]}
mepolizumab: {phrases: [mepolizumab, nucala]}
benralizumab: {phrases: [benralizumab, fasenra]}
tezepelumab: {phrases: [tezepelumab, tezspire]}
interferon: {phrases: [interferón, interferones, peginterferón, interferón pegilado, ifn]}
interferon_alfa:
  phrases: [(interferón|peginterferón|ifn) alfa (2a|2b|), pegasys, pegintron, roferon]
interferon_beta:
  phrases: [(interferón|ifn) beta (1a|1b|), avonex, rebif, betaferon, plegridy, extavia]
glatiramer: {phrases: [(acetato de|) glatirámero, copaxone]}
immunoglobulin:
  phrases: [inmunoglobulina, inmunoglobulinas, gammaglobulina, gammaglobulinas, igiv, ivig,
    privigen, gamunex, octagam, hizentra, flebogamma, kiovig]
anti_d_immunoglobulin: {phrases: [(inmunoglobulina|gammaglobulina) anti d, rhophylac]}
rabies_immunoglobulin: {phrases: [(inmunoglobulina|gammaglobulina) antirrábica, imogam]}
tetanus_immunoglobulin: {phrases: [(inmunoglobulina|gammaglobulina) antitetánica]}
antivenom: {phrases: [antiveneno, suero antiofídico]}
allergen_immunotherapy:
  phrases: [inmunoterapia (específica|sublingual|subcutánea|con alérgenos), grazax]
tuberculin: {phrases: [tuberculina, mantoux]}
penicillamine: {phrases: [penicilamina, d penicilamina, cupripen]}
gold_salts: {phrases: [sales de oro, aurotiomalato]}
corticosteroid:
  phrases: [corticoide, corticosteroide, glucocorticoide, esteroide, corticoides, corticosteroides,
    glucocorticoides, esteroides, corticoterapia, corticoesteroide, corticoesteroides, cortisona,
    (tratamiento|terapia) (corticoideo|corticoidea|esteroideo|esteroidea), corticoideo]
prednisone: {phrases: [prednisona, dacortin, meticorten]}
prednisolone: {phrases: [prednisolona, estilsona]}
methylprednisolone:
  phrases: [metilprednisolona, urbason, solu moderín, adventan, solumedrol, 6 metilprednisolona]
dexamethasone: {phrases: [dexametasona, fortecortin, decadron, ozurdex]}
hydrocortisone: {phrases: [hidrocortisona, actocortina, hidroaltesona]}
triamcinolone: {phrases: [triamcinolona, trigon, nasacort]}
betamethasone: {phrases: [betametasona, celestoderm, diprospan, celestone, diprosone]}
deflazacort: {phrases: [deflazacort, zamene, dezacor]}
fludrocortisone: {phrases: [fludrocortisona, astonin]}
budesonide: {phrases: [budesonida, pulmicort, entocort, rhinocort]}
fluticasone: {phrases: [fluticasona, flixotide, flixonase, avamys]}
beclometasone: {phrases: [beclometasona, becotide]}
mometasone: {phrases: [mometasona, elocom, nasonex, elocon]}
ciclesonide: {phrases: [ciclesonida, alvesco]}
clobetasol: {phrases: [clobetasol, clovate]}
fluocinolone: {phrases: [fluocinolona, synalar]}
fluocinonide: {phrases: [fluocinonida]}
mizoribine: {phrases: [mizoribina]}
bucillamine: {phrases: [bucilamina]}
voclosporin: {phrases: [voclosporina, lupkynis]}
efgartigimod: {phrases: [efgartigimod, vyvgart]}
human_albumin: {phrases: [albúmina (humana|intravenosa), seroalbúmina]}
