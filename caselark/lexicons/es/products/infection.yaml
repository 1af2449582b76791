antifungal:
  phrases: [antifúngico, antifúngicos, antimicótico, antimicóticos]
  endings: [conazol, fungina]
azole: {phrases: [azol, azoles]}
antiviral:
  phrases: [antiviral, antivirales, antivírico, antivíricos]
  endings: [navir, ovir, previr, asvir, buvir, gravir, vudina, virina, amivir, trelvir, piravir]
antiretroviral:
  phrases: [antirretroviral, antirretrovirales, antiretroviral, antiretrovirales, targa, tarv]
protease_inhibitor: {phrases: [inhibidor(es|) de proteasa]}
antimalarial: {phrases: [antipalúdico, antipalúdicos, antimalárico, antimaláricos]}
antiparasitic: {phrases: [antiparasitario, antiparasitarios, antihelmíntico, antihelmínticos]}
antiseptic: {phrases: [antiséptico, antisépticos]}
fluconazole: {phrases: [fluconazol, diflucan]}
itraconazole: {phrases: [itraconazol, sporanox]}
voriconazole: {phrases: [voriconazol, vfend]}
ketoconazole: {phrases: [ketoconazol, fungarest, nizoral]}
posaconazole: {phrases: [posaconazol, noxafil]}
isavuconazole: {phrases: [isavuconazol, cresemba]}
clotrimazole: {phrases: [clotrimazol, canesten]}
miconazole: {phrases: [miconazol, daktarin]}
amphotericin_b:
  phrases: [anfotericina (b|), anfotericina (b|) liposomal, ambisome, abelcet, fungizone]
terbinafine: {phrases: [terbinafina, lamisil]}
caspofungin: {phrases: [caspofungina]}
micafungin: {phrases: [micafungina, mycamine]}
anidulafungin: {phrases: [anidulafungina, ecalta]}
flucytosine: {phrases: [flucitosina]}
griseofulvin: {phrases: [griseofulvina]}
nystatin: {phrases: [nistatina, mycostatin]}
aciclovir: {phrases: [aciclovir, zovirax]}
valaciclovir: {phrases: [valaciclovir, valtrex]}
famciclovir: {phrases: [famciclovir, famvir]}
ganciclovir: {phrases: [ganciclovir, cymevene]}
valganciclovir: {phrases: [valganciclovir, valcyte]}
cidofovir: {phrases: [cidofovir]}
brivudine: {phrases: [brivudina, nervinex]}
foscarnet: {phrases: [foscarnet, foscavir]}
letermovir: {phrases: [letermovir, prevymis]}
oseltamivir: {phrases: [oseltamivir, tamiflu]}
zanamivir: {phrases: [zanamivir, relenza]}
baloxavir: {phrases: [baloxavir, xofluza]}
rimantadine: {phrases: [rimantadina]}
ribavirin: {phrases: [ribavirina, rebetol, copegus]}
remdesivir: {phrases: [remdesivir, veklury]}
nirmatrelvir: {phrases: [nirmatrelvir, nirmatrelvir (/|) ritonavir, paxlovid]}
molnupiravir: {phrases: [molnupiravir, lagevrio]}
favipiravir: {phrases: [favipiravir]}
entecavir: {phrases: [entecavir, baraclude]}
adefovir: {phrases: [adefovir, hepsera]}
telbivudine: {phrases: [telbivudina]}
sofosbuvir: {phrases: [sofosbuvir, sovaldi]}
ledipasvir_sofosbuvir:
  phrases: [ledipasvir, ledipasvir (/|) sofosbuvir, sofosbuvir (/|) ledipasvir, harvoni]
sofosbuvir_velpatasvir: {phrases: [velpatasvir, sofosbuvir (/|) velpatasvir, epclusa]}
glecaprevir_pibrentasvir: {phrases: [glecaprevir (/|) (pibrentasvir|), maviret]}
daclatasvir: {phrases: [daclatasvir, daklinza]}
telaprevir: {phrases: [telaprevir, incivo]}
boceprevir: {phrases: [boceprevir, victrelis]}
simeprevir: {phrases: [simeprevir, olysio]}
tecovirimat: {phrases: [tecovirimat]}
palivizumab: {phrases: [palivizumab, synagis]}
nirsevimab: {phrases: [nirsevimab, beyfortus]}
bamlanivimab: {phrases: [bamlanivimab]}
casirivimab: {phrases: [casirivimab, casirivimab (/|) imdevimab, ronapreve]}
sotrovimab: {phrases: [sotrovimab, xevudy]}
tixagevimab: {phrases: [tixagevimab, evusheld]}
zidovudine: {phrases: [zidovudina, azt, retrovir]}
lamivudine: {phrases: [lamivudina, epivir, 3tc]}
abacavir: {phrases: [abacavir, ziagen]}
tenofovir: {phrases: [tenofovir, viread, vemlidy, tdf]}
emtricitabine: {phrases: [emtricitabina, emtriva]}
didanosine: {phrases: [didanosina, videx]}
stavudine: {phrases: [estavudina, zerit, d4t]}
zalcitabine: {phrases: [zalcitabina]}
nevirapine: {phrases: [nevirapina, viramune]}
efavirenz: {phrases: [efavirenz, sustiva, stocrin]}
etravirine: {phrases: [etravirina, intelence]}
rilpivirine: {phrases: [rilpivirina, edurant]}
doravirine: {phrases: [doravirina, pifeltro]}
raltegravir: {phrases: [raltegravir, isentress]}
dolutegravir: {phrases: [dolutegravir, tivicay]}
cabotegravir: {phrases: [cabotegravir, vocabria]}
bictegravir: {phrases: [bictegravir, biktarvy]}
elvitegravir: {phrases: [elvitegravir, genvoya, stribild]}
maraviroc: {phrases: [maraviroc, celsentri]}
enfuvirtide: {phrases: [enfuvirtida, fuzeon]}
cobicistat: {phrases: [cobicistat]}
emtricitabine_tenofovir:
  phrases: [emtricitabina (/|) tenofovir, tenofovir (/|) emtricitabina, truvada, descovy,
    emtricitabine (/|) tenofovir, tenofovir (/|) emtricitabine]
antiretroviral_combination:
  phrases: [atripla, triumeq, dovato, combivir, trizivir, kivexa, symtuza, odefsey, juluca]
ritonavir: {phrases: [ritonavir, norvir]}
lopinavir: {phrases: [lopinavir, lopinavir (/|) ritonavir, kaletra]}
atazanavir: {phrases: [atazanavir, reyataz]}
darunavir: {phrases: [darunavir, prezista]}
indinavir: {phrases: [indinavir, crixivan]}
nelfinavir: {phrases: [nelfinavir, viracept]}
saquinavir: {phrases: [saquinavir, invirase]}
fosamprenavir: {phrases: [fosamprenavir]}
chloroquine: {phrases: [cloroquina, resochin]}
hydroxychloroquine: {phrases: [hidroxicloroquina, dolquine, plaquenil, plaquinol, hcq]}
quinine: {phrases: [quinina]}
mefloquine: {phrases: [mefloquina, lariam]}
primaquine: {phrases: [primaquina]}
atovaquone_proguanil: {phrases: [atovacuona (/|) proguanil, malarone]}
proguanil: {phrases: [proguanil]}
pyrimethamine: {phrases: [pirimetamina, daraprim, fansidar]}
artesunate: {phrases: [artesunato]}
artemether: {phrases: [artemeter, coartem, riamet]}
halofantrine: {phrases: [halofantrina]}
amodiaquine: {phrases: [amodiaquina]}
ivermectin: {phrases: [ivermectina]}
levamisole: {phrases: [levamisol]}
pentamidine: {phrases: [pentamidina]}
atovaquone: {phrases: [atovacuona]}
albendazole: {phrases: [albendazol, eskazole, zentel]}
mebendazole: {phrases: [mebendazol, lomper, vermox]}
praziquantel: {phrases: [prazicuantel, praziquantel]}
pyrantel: {phrases: [pirantel]}
nitazoxanide: {phrases: [nitazoxanida]}
benznidazole: {phrases: [benznidazol]}
nifurtimox: {phrases: [nifurtimox]}
miltefosine: {phrases: [miltefosina]}
meglumine_antimoniate: {phrases: [antimoniato de meglumina, glucantime]}
sodium_stibogluconate: {phrases: [estibogluconato (sódico|)]}
permethrin: {phrases: [permetrina]}
lindane: {phrases: [lindano]}
chlorhexidine: {phrases: [clorhexidina]}
povidone_iodine: {phrases: [povidona yodada, betadine]}
econazole: {phrases: [econazol]}
maribavir: {phrases: [maribavir, livtencity]}
vidarabine: {phrases: [vidarabina]}
lenacapavir: {phrases: [lenacapavir, sunlenca]}
mepacrine: {phrases: [mepacrina]}
suramin: {phrases: [suramina]}
melarsoprol: {phrases: [melarsoprol]}
diethylcarbamazine: {phrases: [dietilcarbamazina]}
amorolfine: {phrases: [amorolfina]}
ciclopirox: {phrases: [ciclopirox]}
hexetidine: {phrases: [hexetidina]}
