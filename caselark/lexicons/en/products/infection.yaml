# Drugs against fungi, viruses and parasites, and antiseptics.

antifungal:
  general: yes
  phrases: [antifungal, antifungals, anti fungal(s|), antimycotic, antimycotics]
  endings: [conazole, fungin]
azole:
  general: yes
  member_of: antifungal
  phrases: [azole, azoles, triazole, triazoles, azole antifungal(s|)]
antiviral:
  general: yes
  phrases: [antiviral, antivirals, anti viral(s|)]
  endings: [vir, vudine, virine]
antiretroviral:
  atc: J05A
  general: yes
  member_of: antiviral
  phrases: [antiretroviral, haart, antiretrovirals, anti retroviral(s|),
    (highly active|combination|) antiretroviral (therapy|treatment), nrti, nrtis, nnrti, nnrtis,
    (nucleoside|non nucleoside) reverse transcriptase inhibitor(s|), integrase inhibitor(s|)]
protease_inhibitor: {general: yes, member_of: antiviral, phrases: [protease inhibitor(s|)]}
antimalarial:
  atc: P01B
  general: yes
  phrases: [antimalarial, antimalarials, anti malarial(s|), malaria (pills|tablets)]
antiparasitic:
  general: yes
  phrases: [antiparasitic, antiparasitics, anthelmintic, anthelmintics, antihelminthic,
    antihelminthics, dewormer, dewormers]
antiseptic: {atc: D08A, general: yes, phrases: [antiseptic, antiseptics]}
fluconazole: {atc: J02AC01, member_of: [azole, qt_prolonging], phrases: [fluconazole, diflucan]}
itraconazole: {atc: J02AC02, member_of: azole, phrases: [itraconazole, sporanox]}
voriconazole: {atc: J02AC03, member_of: [azole, qt_prolonging], phrases: [voriconazole, vfend]}
ketoconazole: {atc: J02AB02, member_of: azole, phrases: [ketoconazole, nizoral]}
posaconazole: {atc: J02AC04, member_of: azole, phrases: [posaconazole, noxafil]}
isavuconazole: {atc: J02AC05, member_of: azole, phrases: [isavuconazole, isavuconazonium, cresemba]}
clotrimazole: {member_of: azole, phrases: [clotrimazole, lotrimin, canesten]}
miconazole: {member_of: azole, phrases: [miconazole, monistat, daktarin]}
amphotericin_b:
  atc: J02AA01
  member_of: antifungal
  phrases: [amphotericin b, amphotericin, liposomal amphotericin (b|), ambisome, abelcet,
    fungizone]
terbinafine: {atc: D01BA02, member_of: antifungal, phrases: [terbinafine, lamisil]}
caspofungin: {atc: J02AX04, member_of: antifungal, phrases: [caspofungin, cancidas]}
micafungin: {atc: J02AX05, member_of: antifungal, phrases: [micafungin, mycamine]}
anidulafungin: {atc: J02AX06, member_of: antifungal, phrases: [anidulafungin, eraxis, ecalta]}
flucytosine:
  atc: J02AX01
  member_of: antifungal
  phrases: [flucytosine, 5 (fluorocytosine|flucytosine)]
griseofulvin: {atc: D01BA01, member_of: antifungal, phrases: [griseofulvin]}
nystatin: {member_of: antifungal, phrases: [nystatin, mycostatin]}
aciclovir: {atc: J05AB01, member_of: antiviral, phrases: [aciclovir, acyclovir, zovirax]}
valaciclovir: {atc: J05AB11, member_of: antiviral, phrases: [valaciclovir, valacyclovir, valtrex]}
famciclovir: {atc: J05AB09, member_of: antiviral, phrases: [famciclovir, famvir]}
ganciclovir:
  atc: J05AB06
  member_of: antiviral
  phrases: [ganciclovir, gancyclovir, cytovene, cymevene]
valganciclovir: {atc: J05AB14, member_of: antiviral, phrases: [valganciclovir, valcyte]}
cidofovir: {atc: J05AB12, member_of: antiviral, phrases: [cidofovir, vistide]}
brivudine: {atc: J05AB15, member_of: antiviral, phrases: [brivudine]}
foscarnet: {atc: J05AD01, member_of: antiviral, phrases: [foscarnet, foscavir]}
letermovir: {atc: J05AX18, member_of: antiviral, phrases: [letermovir, prevymis]}
oseltamivir: {atc: J05AH02, member_of: antiviral, phrases: [oseltamivir, tamiflu]}
zanamivir: {atc: J05AH01, member_of: antiviral, phrases: [zanamivir, relenza]}
baloxavir: {atc: J05AX25, member_of: antiviral, phrases: [baloxavir, xofluza]}
rimantadine: {atc: J05AC02, member_of: antiviral, phrases: [rimantadine, flumadine]}
ribavirin: {atc: J05AP01, member_of: antiviral, phrases: [ribavirin, rebetol, copegus]}
remdesivir: {atc: J05AB16, member_of: antiviral, phrases: [remdesivir, veklury]}
nirmatrelvir:
  atc: J05AE30
  member_of: antiviral
  phrases: [nirmatrelvir, nirmatrelvir (/|) ritonavir, paxlovid]
molnupiravir: {atc: J05AB18, member_of: antiviral, phrases: [molnupiravir, lagevrio]}
favipiravir: {atc: J05AX27, member_of: antiviral, phrases: [favipiravir]}
entecavir: {atc: J05AF10, member_of: antiviral, phrases: [entecavir, baraclude]}
adefovir: {atc: J05AF08, member_of: antiviral, phrases: [adefovir, hepsera]}
telbivudine: {atc: J05AF11, member_of: antiviral, phrases: [telbivudine]}
sofosbuvir: {atc: J05AP08, member_of: antiviral, phrases: [sofosbuvir, sovaldi]}
ledipasvir_sofosbuvir:
  atc: J05AP51
  member_of: antiviral
  phrases: [ledipasvir, ledipasvir (/|) sofosbuvir, sofosbuvir (/|) ledipasvir, harvoni]
sofosbuvir_velpatasvir:
  atc: J05AP55
  member_of: antiviral
  phrases: [velpatasvir, sofosbuvir (/|) velpatasvir, epclusa]
glecaprevir_pibrentasvir:
  atc: J05AP57
  member_of: antiviral
  phrases: [mavyret, glecaprevir (/|) (pibrentasvir|), maviret]
daclatasvir: {atc: J05AP07, member_of: antiviral, phrases: [daclatasvir, daklinza]}
telaprevir: {atc: J05AP02, member_of: antiviral, phrases: [telaprevir, incivek, incivo]}
boceprevir: {atc: J05AP03, member_of: antiviral, phrases: [boceprevir, victrelis]}
simeprevir: {atc: J05AP05, member_of: antiviral, phrases: [simeprevir, olysio]}
tecovirimat: {atc: J05AX24, member_of: antiviral, phrases: [tecovirimat, tpoxx]}
palivizumab: {atc: J06BD01, member_of: [antiviral, antibody], phrases: [palivizumab, synagis]}
nirsevimab: {atc: J06BD08, member_of: [antiviral, antibody], phrases: [nirsevimab, beyfortus]}
bamlanivimab: {member_of: [antiviral, antibody], phrases: [bamlanivimab]}
casirivimab:
  member_of: [antiviral, antibody]
  phrases: [casirivimab, regen cov, casirivimab (/|) imdevimab, ronapreve]
sotrovimab: {atc: J06BD05, member_of: [antiviral, antibody], phrases: [sotrovimab, xevudy]}
tixagevimab: {member_of: [antiviral, antibody], phrases: [tixagevimab, evusheld]}
zidovudine:
  atc: J05AF01
  member_of: antiretroviral
  phrases: [zidovudine, azt, azidothymidine, retrovir]
lamivudine: {atc: J05AF05, member_of: antiretroviral, phrases: [lamivudine, epivir, 3tc]}
abacavir: {atc: J05AF06, member_of: antiretroviral, phrases: [abacavir, ziagen]}
tenofovir:
  atc: J05AF07
  member_of: antiretroviral
  phrases: [tenofovir, tenofovir (disoproxil|disoproxil fumarate|alafenamide), viread, vemlidy,
    tdf]
emtricitabine: {atc: J05AF09, member_of: antiretroviral, phrases: [emtricitabine, emtriva]}
didanosine: {atc: J05AF02, member_of: antiretroviral, phrases: [didanosine, dideoxyinosine, videx]}
stavudine: {atc: J05AF04, member_of: antiretroviral, phrases: [stavudine, zerit, d4t]}
zalcitabine: {atc: J05AF03, member_of: antiretroviral, phrases: [zalcitabine]}
nevirapine: {atc: J05AG01, member_of: antiretroviral, phrases: [nevirapine, viramune]}
efavirenz: {atc: J05AG03, member_of: antiretroviral, phrases: [efavirenz, sustiva, stocrin]}
etravirine: {atc: J05AG04, member_of: antiretroviral, phrases: [etravirine, intelence]}
rilpivirine: {atc: J05AG05, member_of: antiretroviral, phrases: [rilpivirine, edurant]}
doravirine: {atc: J05AG06, member_of: antiretroviral, phrases: [doravirine, pifeltro]}
raltegravir: {atc: J05AJ01, member_of: antiretroviral, phrases: [raltegravir, isentress]}
dolutegravir: {atc: J05AJ03, member_of: antiretroviral, phrases: [dolutegravir, tivicay]}
cabotegravir:
  atc: J05AJ04
  member_of: antiretroviral
  phrases: [cabotegravir, apretude, cabenuva, vocabria]
bictegravir: {atc: J05AR20, member_of: antiretroviral, phrases: [bictegravir, biktarvy]}
elvitegravir: {member_of: antiretroviral, phrases: [elvitegravir, genvoya, stribild]}
maraviroc: {atc: J05AX09, member_of: antiretroviral, phrases: [maraviroc, selzentry, celsentri]}
enfuvirtide: {atc: J05AX07, member_of: antiretroviral, phrases: [enfuvirtide, fuzeon]}
cobicistat: {atc: V03AX03, member_of: antiretroviral, phrases: [cobicistat]}
emtricitabine_tenofovir:
  member_of: antiretroviral
  phrases: [truvada, descovy, emtricitabine (/|) tenofovir, tenofovir (/|) emtricitabine]
antiretroviral_combination:
  atc: J05AR
  member_of: antiretroviral
  phrases: [epzicom, atripla, triumeq, dovato, combivir, trizivir, kivexa, symtuza, odefsey,
    juluca]
ritonavir:
  atc: J05AE03
  member_of: [antiretroviral, protease_inhibitor]
  phrases: [ritonavir, norvir]
lopinavir:
  atc: J05AR10
  member_of: [antiretroviral, protease_inhibitor]
  phrases: [lopinavir, lopinavir (/|) ritonavir, kaletra]
atazanavir:
  atc: J05AE08
  member_of: [antiretroviral, protease_inhibitor]
  phrases: [atazanavir, reyataz]
darunavir:
  atc: J05AE10
  member_of: [antiretroviral, protease_inhibitor]
  phrases: [darunavir, prezista]
indinavir:
  atc: J05AE02
  member_of: [antiretroviral, protease_inhibitor]
  phrases: [indinavir, crixivan]
nelfinavir:
  atc: J05AE04
  member_of: [antiretroviral, protease_inhibitor]
  phrases: [nelfinavir, viracept]
saquinavir:
  atc: J05AE01
  member_of: [antiretroviral, protease_inhibitor]
  phrases: [saquinavir, invirase]
fosamprenavir:
  atc: J05AE07
  member_of: [antiretroviral, protease_inhibitor]
  phrases: [fosamprenavir]
chloroquine:
  atc: P01BA01
  member_of: [antimalarial, qt_prolonging]
  phrases: [chloroquine, aralen]
hydroxychloroquine:
  atc: P01BA02
  member_of: [antimalarial, qt_prolonging]
  phrases: [hydroxychloroquine, plaquenil, hcq]
quinine:
  atc: P01BC01
  member_of: [antimalarial, qt_prolonging]
  phrases: [quinine, qualaquin, quinine (sulfate|sulphate)]
mefloquine: {atc: P01BC02, member_of: antimalarial, phrases: [mefloquine, lariam]}
primaquine: {atc: P01BA03, member_of: antimalarial, phrases: [primaquine]}
atovaquone_proguanil:
  atc: P01BB51
  member_of: antimalarial
  phrases: [atovaquone (/|) proguanil, malarone]
proguanil: {atc: P01BB01, member_of: antimalarial, phrases: [proguanil]}
pyrimethamine: {atc: P01BD01, member_of: antimalarial, phrases: [pyrimethamine, daraprim, fansidar]}
artesunate: {atc: P01BE03, member_of: antimalarial, phrases: [artesunate]}
artemether:
  member_of: antimalarial
  phrases: [artemether, artemether (/|) lumefantrine, coartem, riamet]
halofantrine: {atc: P01BX01, member_of: [antimalarial, qt_prolonging], phrases: [halofantrine]}
amodiaquine: {atc: P01BA06, member_of: antimalarial, phrases: [amodiaquine]}
ivermectin: {atc: P02CF01, member_of: antiparasitic, phrases: [ivermectin, stromectol]}
levamisole: {atc: P02CE01, member_of: antiparasitic, phrases: [levamisole]}
pentamidine: {atc: P01CX01, member_of: [antiparasitic, qt_prolonging], phrases: [pentamidine]}
atovaquone: {atc: P01AX06, member_of: antiparasitic, phrases: [atovaquone, mepron]}
albendazole: {atc: P02CA03, member_of: antiparasitic, phrases: [albendazole, albenza, zentel]}
mebendazole: {atc: P02CA01, member_of: antiparasitic, phrases: [mebendazole, vermox]}
praziquantel: {atc: P02BA01, member_of: antiparasitic, phrases: [praziquantel, biltricide]}
pyrantel: {atc: P02CC01, member_of: antiparasitic, phrases: [pyrantel]}
nitazoxanide: {atc: P01AX11, member_of: antiparasitic, phrases: [nitazoxanide]}
benznidazole: {atc: P01CA02, member_of: antiparasitic, phrases: [benznidazole]}
nifurtimox: {atc: P01CC01, member_of: antiparasitic, phrases: [nifurtimox]}
miltefosine: {member_of: antiparasitic, phrases: [miltefosine]}
meglumine_antimoniate:
  atc: P01CB01
  member_of: antiparasitic
  phrases: [meglumine antimoniate, glucantime, pentavalent (antimonial|antimonials|antimony)]
sodium_stibogluconate:
  atc: P01CB02
  member_of: antiparasitic
  phrases: [sodium stibogluconate, pentostam]
permethrin: {atc: P03AC04, member_of: antiparasitic, phrases: [permethrin]}
lindane: {atc: P03AB02, member_of: antiparasitic, phrases: [lindane]}
chlorhexidine: {member_of: antiseptic, phrases: [chlorhexidine, hibiclens, chloraprep]}
povidone_iodine: {atc: D08AG02, member_of: antiseptic, phrases: [povidone iodine, betadine]}
econazole: {member_of: azole, phrases: [econazole]}
maribavir: {atc: J05AX10, member_of: antiviral, phrases: [maribavir, livtencity]}
vidarabine: {member_of: antiviral, phrases: [vidarabine]}
lenacapavir: {atc: J05AX31, member_of: antiretroviral, phrases: [lenacapavir, sunlenca]}
mepacrine: {member_of: antiparasitic, phrases: [mepacrine, quinacrine]}
suramin: {atc: P01CX02, member_of: antiparasitic, phrases: [suramin]}
melarsoprol: {atc: P01CD01, member_of: antiparasitic, phrases: [melarsoprol]}
diethylcarbamazine: {atc: P02CB02, member_of: antiparasitic, phrases: [diethylcarbamazine]}
amorolfine: {atc: D01AE16, member_of: antifungal, phrases: [amorolfine]}
ciclopirox: {member_of: antifungal, phrases: [ciclopirox]}
hexetidine: {member_of: antiseptic, phrases: [hexetidine]}
