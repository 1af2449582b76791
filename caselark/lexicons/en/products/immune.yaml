# Drugs that damp or stir the immune system.

immunosuppressant:
  general: yes
  phrases: [immunosuppressant, immunosuppressants, immunosuppressives,
    immunosuppressive (drug|drugs|agent|agents|therapy|treatment|medication|medications),
    immunomodulator, immunomodulators, anti rejection (drug|drugs|medication|medications)]
  endings: [limus, tacept]
dmard:
  general: yes
  phrases: [dmard, dmards, disease modifying (antirheumatic|anti rheumatic) drug(s|)]
biologic:
  general: yes
  phrases: [biologics, biologicals, (biologic|biological) (agent|agents|therapy|drug|drugs),
    biosimilar, biosimilars]
calcineurin_inhibitor:
  atc: L04AD
  general: yes
  member_of: immunosuppressant
  phrases: [calcineurin inhibitor(s|)]
mtor_inhibitor: {general: yes, member_of: immunosuppressant, phrases: [mtor inhibitor(s|)]}
thiopurine: {general: yes, member_of: immunosuppressant, phrases: [thiopurine, thiopurines]}
jak_inhibitor:
  general: yes
  member_of: immunosuppressant
  phrases: [(jak|janus kinase) inhibitor(s|)]
tnf_inhibitor:
  atc: L04AB
  general: yes
  member_of: [immunosuppressant, biologic]
  phrases: [(tnf|tumor necrosis factor|tumour necrosis factor) (alpha|α|) (inhibitor|inhibitors|blocker),
    tnf (alpha|α|) (blockers|antagonist|antagonists|blockade),
    tumor necrosis factor (alpha|α|) (blockers|antagonist|antagonists|blockade),
    tumour necrosis factor (alpha|α|) (blockers|antagonist|antagonists|blockade),
    anti (tnf|tumor necrosis factor|tumour necrosis factor) (alpha|α|), tnfi]
azathioprine: {atc: L04AX01, member_of: thiopurine, phrases: [azathioprine, imuran]}
ciclosporin:
  atc: L04AD01
  member_of: calcineurin_inhibitor
  phrases: [ciclosporin, cyclosporine, cyclosporin a, cyclosporin, cyclosporine a, sandimmune,
    gengraf, restasis, neoral, sandimmun]
tacrolimus:
  atc: L04AD02
  member_of: calcineurin_inhibitor
  phrases: [tacrolimus, prograf, advagraf, envarsus, protopic, fk 506]
pimecrolimus: {atc: D11AH02, member_of: calcineurin_inhibitor, phrases: [pimecrolimus, elidel]}
sirolimus: {atc: L04AH01, member_of: mtor_inhibitor, phrases: [sirolimus, rapamycin, rapamune]}
everolimus: {member_of: mtor_inhibitor, phrases: [everolimus, zortress, afinitor, certican]}
mycophenolate:
  atc: L04AA06
  member_of: immunosuppressant
  phrases: [mycophenolate, mycophenolate (mofetil|sodium), mycophenolic acid, cellcept, myfortic,
    mmf]
leflunomide: {atc: L04AK01, member_of: [immunosuppressant, dmard], phrases: [leflunomide, arava]}
teriflunomide: {atc: L04AK02, member_of: immunosuppressant, phrases: [teriflunomide, aubagio]}
dimethyl_fumarate:
  atc: L04AX07
  member_of: immunosuppressant
  phrases: [dimethyl fumarate, tecfidera]
diroximel_fumarate:
  atc: L04AX09
  member_of: immunosuppressant
  phrases: [diroximel fumarate, vumerity]
fingolimod:
  atc: L04AE01
  member_of: [immunosuppressant, qt_prolonging]
  phrases: [fingolimod, gilenya]
siponimod: {atc: L04AE03, member_of: immunosuppressant, phrases: [siponimod, mayzent]}
ozanimod: {atc: L04AE02, member_of: immunosuppressant, phrases: [ozanimod, zeposia]}
apremilast: {atc: L04AA32, member_of: immunosuppressant, phrases: [apremilast, otezla]}
pirfenidone: {atc: L04AX05, member_of: immunosuppressant, phrases: [pirfenidone, esbriet]}
belatacept: {atc: L04AA28, member_of: immunosuppressant, phrases: [belatacept, nulojix]}
antithymocyte_globulin:
  member_of: immunosuppressant
  phrases: [antithymocyte globulin, anti thymocyte globulin, thymoglobulin, atgam]
tofacitinib: {atc: L04AF01, member_of: jak_inhibitor, phrases: [tofacitinib, xeljanz]}
baricitinib: {atc: L04AF02, member_of: jak_inhibitor, phrases: [baricitinib, olumiant]}
upadacitinib: {atc: L04AF03, member_of: jak_inhibitor, phrases: [upadacitinib, rinvoq]}
filgotinib: {atc: L04AF04, member_of: jak_inhibitor, phrases: [filgotinib, jyseleca]}
abrocitinib: {atc: D11AH08, member_of: jak_inhibitor, phrases: [abrocitinib, cibinqo]}
deucravacitinib: {atc: L04AF07, member_of: immunosuppressant, phrases: [deucravacitinib, sotyktu]}
abatacept: {atc: L04AA24, member_of: [immunosuppressant, biologic], phrases: [abatacept, orencia]}
anakinra: {atc: L04AC03, member_of: [immunosuppressant, biologic], phrases: [anakinra, kineret]}
etanercept:
  atc: L04AB01
  member_of: tnf_inhibitor
  phrases: [etanercept, enbrel, benepali, erelzi]
infliximab:
  atc: L04AB02
  member_of: [tnf_inhibitor, antibody]
  phrases: [infliximab, remicade, renflexis, inflectra, remsima]
adalimumab:
  atc: L04AB04
  member_of: [tnf_inhibitor, antibody]
  phrases: [adalimumab, humira, amjevita, amgevita, hyrimoz, imraldi]
certolizumab:
  atc: L04AB05
  member_of: [tnf_inhibitor, antibody]
  phrases: [certolizumab, certolizumab pegol, cimzia]
golimumab: {atc: L04AB06, member_of: [tnf_inhibitor, antibody], phrases: [golimumab, simponi]}
tocilizumab:
  atc: L04AC07
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [tocilizumab, actemra, roactemra]
sarilumab:
  atc: L04AC14
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [sarilumab, kevzara]
ustekinumab:
  atc: L04AC05
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [ustekinumab, stelara]
secukinumab:
  atc: L04AC10
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [secukinumab, cosentyx]
ixekizumab:
  atc: L04AC13
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [ixekizumab, taltz]
brodalumab:
  atc: L04AC12
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [brodalumab, siliq, kyntheum]
bimekizumab:
  atc: L04AC21
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [bimekizumab, bimzelx]
guselkumab:
  atc: L04AC16
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [guselkumab, tremfya]
risankizumab:
  atc: L04AC18
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [risankizumab, skyrizi]
tildrakizumab:
  atc: L04AC17
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [tildrakizumab, ilumya, ilumetri]
canakinumab:
  atc: L04AC08
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [canakinumab, ilaris]
basiliximab:
  atc: L04AC02
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [basiliximab, simulect]
daclizumab:
  atc: L04AC01
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [daclizumab, zinbryta]
vedolizumab:
  atc: L04AG05
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [vedolizumab, entyvio]
natalizumab:
  atc: L04AG03
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [natalizumab, tysabri]
ocrelizumab:
  atc: L04AG08
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [ocrelizumab, ocrevus]
ofatumumab:
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [ofatumumab, kesimpta, arzerra]
alemtuzumab:
  atc: L04AG06
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [alemtuzumab, campath, lemtrada]
belimumab:
  atc: L04AG04
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [belimumab, benlysta]
anifrolumab:
  atc: L04AG11
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [anifrolumab, saphnelo]
eculizumab:
  atc: L04AJ01
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [eculizumab, soliris]
ravulizumab:
  atc: L04AJ02
  member_of: [immunosuppressant, biologic, antibody]
  phrases: [ravulizumab, ultomiris]
efalizumab: {member_of: [immunosuppressant, biologic, antibody], phrases: [efalizumab, raptiva]}
muromonab: {member_of: [immunosuppressant, biologic, antibody], phrases: [muromonab, okt 3]}
teprotumumab: {member_of: [immunosuppressant, biologic, antibody], phrases: [teprotumumab, tepezza]}
dupilumab: {atc: D11AH05, member_of: [biologic, antibody], phrases: [dupilumab, dupixent]}
tralokinumab:
  atc: D11AH07
  member_of: [biologic, antibody]
  phrases: [tralokinumab, adbry, adtralza]
omalizumab: {atc: R03DX05, member_of: [biologic, antibody], phrases: [omalizumab, xolair]}
mepolizumab: {atc: R03DX09, member_of: [biologic, antibody], phrases: [mepolizumab, nucala]}
benralizumab: {atc: R03DX10, member_of: [biologic, antibody], phrases: [benralizumab, fasenra]}
tezepelumab: {atc: R03DX11, member_of: [biologic, antibody], phrases: [tezepelumab, tezspire]}
interferon:
  atc: L03AB
  general: yes
  phrases: [interferon, peginterferon, ifn, interferons, pegylated interferon]
interferon_alfa:
  atc: L03AB
  member_of: interferon
  phrases: [(pegylated|peg|) (interferon|peginterferon|ifn) (alfa|alpha) (2a|2b|),
    alpha (interferon|ifn), pegasys, pegintron, roferon]
interferon_beta:
  atc: L03AB
  member_of: interferon
  phrases: [(interferon|peginterferon|ifn) beta (1a|1b|), beta interferon, betaseron, avonex,
    rebif, betaferon, plegridy, extavia]
glatiramer: {atc: L03AX13, phrases: [glatiramer, glatiramer acetate, glatopa, copaxone]}
immunoglobulin:
  atc: J06BA
  general: yes
  phrases: [immunoglobulin, ivig, immunoglobulins,
    (intravenous|iv|subcutaneous|) (immune globulin|gamma globulin|gammaglobulin),
    (intravenous|iv|subcutaneous) immunoglobulin(s|), scig, gammagard, gamastan, privigen, gamunex,
    octagam, hizentra, flebogamma, kiovig]
anti_d_immunoglobulin:
  atc: J06BB01
  member_of: immunoglobulin
  phrases: [anti d (immunoglobulin|immune globulin), rh immune globulin, rhogam, winrho, rhophylac]
hepatitis_b_immunoglobulin:
  atc: J06BB04
  member_of: immunoglobulin
  phrases: [hepatitis b (immunoglobulin|immune globulin), hbig]
rabies_immunoglobulin:
  atc: J06BB05
  member_of: immunoglobulin
  phrases: [rabies (immunoglobulin|immune globulin), hrig, hyperrab, imogam]
tetanus_immunoglobulin:
  atc: J06BB02
  member_of: immunoglobulin
  phrases: [tetanus (immunoglobulin|immune globulin), hypertet]
zoster_immunoglobulin:
  atc: J06BB03
  member_of: immunoglobulin
  phrases: [(varicella|) zoster (immunoglobulin|immune globulin), vzig, varizig]
vaccinia_immunoglobulin:
  atc: J06BB07
  member_of: immunoglobulin
  phrases: [vaccinia (immunoglobulin|immune globulin)]
antivenom: {atc: J06AA03, phrases: [antivenom, antivenin, anti venom, crofab]}
allergen_immunotherapy:
  atc: V01AA
  phrases: [(allergen|allergy|venom|sublingual|subcutaneous|specific) immunotherapy,
    allergy (shot|shots|injection|injections), allergen extract(s|), grazax]
tuberculin:
  atc: V04CF01
  phrases: [tuberculin, ppd, purified protein derivative, tubersol, aplisol, mantoux, tine test]
penicillamine:
  atc: M01CC01
  member_of: dmard
  phrases: [penicillamine, d penicillamine, cuprimine]
gold_salts:
  atc: M01CB
  member_of: dmard
  phrases: [gold (salt|salts|therapy|injections|sodium thiomalate), (sodium|) aurothiomalate,
    aurothioglucose, auranofin, chrysotherapy]
corticosteroid:
  atc: H02AB
  general: yes
  phrases: [corticosteroid, steroid, glucocorticoid, corticosteroids, steroids, glucocorticoids,
    glucocorticosteroid, glucocorticosteroids, corticoid, corticoids, corticotherapy, cortisone]
prednisone: {atc: H02AB07, member_of: corticosteroid, phrases: [prednisone, deltasone, prednizone]}
prednisolone:
  atc: H02AB06
  member_of: corticosteroid
  phrases: [prednisolone, prelone, orapred, pediapred, pred forte]
methylprednisolone:
  atc: H02AB04
  member_of: corticosteroid
  phrases: [methylprednisolone, solu medrol, solumedrol, urbason,
    medrol (dosepak|dose pack|dose pak|), depo medrol, depomedrol, depo medrone,
    methyl prednisolone, methylpred]
dexamethasone:
  atc: H02AB02
  member_of: corticosteroid
  phrases: [dexamethasone, decadron, dexamethasone sodium phosphate, ozurdex]
hydrocortisone:
  atc: H02AB09
  member_of: corticosteroid
  phrases: [hydrocortisone, solu cortef, solucortef, cortef, cortaid]
triamcinolone:
  atc: H02AB08
  member_of: corticosteroid
  phrases: [triamcinolone, triamcinolone acetonide, kenalog, aristocort, nasacort]
betamethasone:
  member_of: corticosteroid
  phrases: [betamethasone, betnovate, diprolene, celestone, diprosone]
deflazacort: {atc: H02AB13, member_of: corticosteroid, phrases: [deflazacort, emflaza]}
fludrocortisone: {atc: H02AA02, member_of: corticosteroid, phrases: [fludrocortisone, florinef]}
budesonide:
  member_of: corticosteroid
  phrases: [budesonide, uceris, pulmicort, entocort, rhinocort]
fluticasone:
  atc: R03BA05
  member_of: corticosteroid
  phrases: [fluticasone, fluticasone (propionate|furoate), flonase, flovent, flixotide, flixonase,
    avamys]
beclometasone:
  member_of: corticosteroid
  phrases: [beclometasone, beclomethasone, qvar, clenil, beconase, becotide]
mometasone: {member_of: corticosteroid, phrases: [mometasone, asmanex, nasonex, elocon]}
ciclesonide: {atc: R03BA08, member_of: corticosteroid, phrases: [ciclesonide, alvesco]}
clobetasol: {atc: D07AD01, member_of: corticosteroid, phrases: [clobetasol, temovate, dermovate]}
fluocinolone: {member_of: corticosteroid, phrases: [fluocinolone, synalar]}
fluocinonide: {atc: D07AC08, member_of: corticosteroid, phrases: [fluocinonide, lidex]}
mizoribine: {member_of: immunosuppressant, phrases: [mizoribine]}
bucillamine: {atc: M01CC02, member_of: dmard, phrases: [bucillamine]}
voclosporin: {atc: L04AD03, member_of: calcineurin_inhibitor, phrases: [voclosporin, lupkynis]}
efgartigimod: {phrases: [efgartigimod, vyvgart]}
human_albumin: {atc: B05AA01, phrases: [(human|intravenous|iv) albumin, albumin infusion]}
