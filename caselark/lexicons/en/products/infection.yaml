amoxicillin:
  atc: J01CA04
  phrases: [amoxicillin, amoxil, amoxycillin]
amoxicillin_clavulanate:
  atc: J01CR02
  phrases: [amoxicillin (/|) (clavulanate|clavulanic acid), co amoxiclav, augmentin]
ampicillin:
  atc: J01CA01
  phrases: [ampicillin]
penicillin:
  atc: J01CE
  phrases: [penicillin, benzylpenicillin, penicillin (g|v)]
piperacillin_tazobactam:
  atc: J01CR05
  phrases: [piperacillin tazobactam, piperacillin / tazobactam, zosyn]
flucloxacillin:
  atc: J01CF05
  phrases: [flucloxacillin]
cefalexin:
  atc: J01DB01
  phrases: [cefalexin, cephalexin, keflex]
cefazolin:
  atc: J01DB04
  phrases: [cefazolin]
cefuroxime:
  atc: J01DC02
  phrases: [cefuroxime]
ceftriaxone:
  atc: J01DD04
  phrases: [ceftriaxone, rocephin]
cefepime:
  atc: J01DE01
  phrases: [cefepime]
meropenem:
  atc: J01DH02
  phrases: [meropenem]
azithromycin:
  atc: J01FA10
  phrases: [azithromycin, zithromax]
clarithromycin:
  atc: J01FA09
  phrases: [clarithromycin]
erythromycin:
  atc: J01FA01
  phrases: [erythromycin]
clindamycin:
  atc: J01FF01
  phrases: [clindamycin]
ciprofloxacin:
  atc: J01MA02
  phrases: [ciprofloxacin, cipro]
levofloxacin:
  atc: J01MA12
  phrases: [levofloxacin, levaquin]
moxifloxacin:
  atc: J01MA14
  phrases: [moxifloxacin]
doxycycline:
  atc: J01AA02
  phrases: [doxycycline]
minocycline:
  atc: J01AA08
  phrases: [minocycline]
gentamicin:
  atc: J01GB03
  phrases: [gentamicin]
amikacin:
  atc: J01GB06
  phrases: [amikacin]
vancomycin:
  atc: J01XA01
  phrases: [vancomycin]
linezolid:
  atc: J01XX08
  phrases: [linezolid]
daptomycin:
  atc: J01XX09
  phrases: [daptomycin]
metronidazole:
  atc: J01XD01
  phrases: [metronidazole, flagyl]
nitrofurantoin:
  atc: J01XE01
  phrases: [nitrofurantoin]
chloramphenicol:
  atc: J01BA01
  phrases: [chloramphenicol]
trimethoprim:
  atc: J01EA01
  phrases: [trimethoprim]
co_trimoxazole:
  atc: J01EE01
  phrases: [co trimoxazole, cotrimoxazole, trimethoprim (/|) sulfamethoxazole, bactrim,
    tmp (/|) smx]
isoniazid:
  atc: J04AC01
  phrases: [isoniazid]
rifampicin:
  atc: J04AB02
  phrases: [rifampicin, rifampin]
ethambutol:
  atc: J04AK02
  phrases: [ethambutol]
pyrazinamide:
  atc: J04AK01
  phrases: [pyrazinamide]
dapsone:
  atc: J04BA02
  phrases: [dapsone]
fluconazole:
  atc: J02AC01
  phrases: [fluconazole]
itraconazole:
  atc: J02AC02
  phrases: [itraconazole]
voriconazole:
  atc: J02AC03
  phrases: [voriconazole]
amphotericin_b:
  atc: J02AA01
  phrases: [amphotericin b, amphotericin]
terbinafine:
  atc: D01BA02
  phrases: [terbinafine]
aciclovir:
  atc: J05AB01
  phrases: [aciclovir, acyclovir]
oseltamivir:
  atc: J05AH02
  phrases: [oseltamivir, tamiflu]
ribavirin:
  atc: J05AP01
  phrases: [ribavirin]
zidovudine:
  atc: J05AF01
  phrases: [zidovudine]
  exact: [azt]
lamivudine:
  atc: J05AF05
  phrases: [lamivudine]
abacavir:
  atc: J05AF06
  phrases: [abacavir]
tenofovir:
  atc: J05AF07
  phrases: [tenofovir]
nevirapine:
  atc: J05AG01
  phrases: [nevirapine]
efavirenz:
  atc: J05AG03
  phrases: [efavirenz]
chloroquine:
  atc: P01BA01
  phrases: [chloroquine]
hydroxychloroquine:
  atc: P01BA02
  phrases: [hydroxychloroquine, plaquenil]
quinine:
  atc: P01BC01
  phrases: [quinine]
mefloquine:
  atc: P01BC02
  phrases: [mefloquine]
ivermectin:
  atc: P02CF01
  phrases: [ivermectin]
levamisole:
  atc: P02CE01
  phrases: [levamisole]
pentamidine:
  atc: P01CX01
  phrases: [pentamidine]
antibiotic:
  atc: J01
  phrases: [antibiotic, antibacterial]
beta_lactam:
  atc: J01
  phrases: [beta lactam, betalactam]
cephalosporin:
  atc: J01D
  phrases: [cephalosporin]
sulfonamide:
  atc: J01E
  phrases: [sulfonamide, sulphonamide, sulfa (drug|)]
aminoglycoside:
  atc: J01G
  phrases: [aminoglycoside]
quinolone:
  atc: J01M
  phrases: [quinolone, fluoroquinolone]
macrolide:
  atc: J01FA
  phrases: [macrolide]
antiretroviral:
  atc: J05A
  phrases: [antiretroviral]
  exact: [haart]
foscarnet:
  atc: J05AD01
  phrases: [foscarnet]
ganciclovir:
  atc: J05AB06
  phrases: [ganciclovir]
rifabutin:
  atc: J04AB04
  phrases: [rifabutin]
ketoconazole:
  atc: J02AB02
  phrases: [ketoconazole]
