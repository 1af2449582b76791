amoxicillin:
  phrases: [amoxicilina, clamoxyl]
amoxicillin_clavulanate:
  phrases: [amoxicilina (/|) (ácido|) clavulánico, augmentine]
ampicillin:
  phrases: [ampicilina]
penicillin:
  phrases: [penicilina, bencilpenicilina]
piperacillin_tazobactam:
  phrases: [piperacilina (/|) tazobactam]
flucloxacillin:
  phrases: [flucloxacilina]
cefalexin:
  phrases: [cefalexina]
cefazolin:
  phrases: [cefazolina]
cefuroxime:
  phrases: [cefuroxima]
ceftriaxone:
  phrases: [ceftriaxona]
cefepime:
  phrases: [cefepima]
meropenem:
  phrases: [meropenem]
azithromycin:
  phrases: [azitromicina]
clarithromycin:
  phrases: [claritromicina]
erythromycin:
  phrases: [eritromicina]
clindamycin:
  phrases: [clindamicina]
ciprofloxacin:
  phrases: [ciprofloxacino, ciprofloxacina]
levofloxacin:
  phrases: [levofloxacino, levofloxacina]
moxifloxacin:
  phrases: [moxifloxacino]
doxycycline:
  phrases: [doxiciclina]
minocycline:
  phrases: [minociclina]
gentamicin:
  phrases: [gentamicina]
amikacin:
  phrases: [amikacina]
vancomycin:
  phrases: [vancomicina]
linezolid:
  phrases: [linezolid]
daptomycin:
  phrases: [daptomicina]
metronidazole:
  phrases: [metronidazol]
nitrofurantoin:
  phrases: [nitrofurantoína]
chloramphenicol:
  phrases: [cloranfenicol]
trimethoprim:
  phrases: [trimetoprim, trimetoprima]
co_trimoxazole:
  phrases: [cotrimoxazol, septrin, trimetoprim (/|) sulfametoxazol]
isoniazid:
  phrases: [isoniazida, isoniacida]
rifampicin:
  phrases: [rifampicina]
ethambutol:
  phrases: [etambutol]
pyrazinamide:
  phrases: [pirazinamida]
dapsone:
  phrases: [dapsona]
fluconazole:
  phrases: [fluconazol]
itraconazole:
  phrases: [itraconazol]
voriconazole:
  phrases: [voriconazol]
amphotericin_b:
  phrases: [anfotericina (b|)]
terbinafine:
  phrases: [terbinafina]
aciclovir:
  phrases: [aciclovir]
oseltamivir:
  phrases: [oseltamivir, tamiflu]
ribavirin:
  phrases: [ribavirina]
zidovudine:
  phrases: [zidovudina]
lamivudine:
  phrases: [lamivudina]
abacavir:
  phrases: [abacavir]
tenofovir:
  phrases: [tenofovir]
nevirapine:
  phrases: [nevirapina]
efavirenz:
  phrases: [efavirenz]
chloroquine:
  phrases: [cloroquina]
hydroxychloroquine:
  phrases: [hidroxicloroquina]
quinine:
  phrases: [quinina]
mefloquine:
  phrases: [mefloquina]
ivermectin:
  phrases: [ivermectina]
levamisole:
  phrases: [levamisol]
pentamidine:
  phrases: [pentamidina]
antibiotic:
  phrases: [antibiótico, antibioterapia]
beta_lactam:
  phrases: [betalactámico, beta lactámico]
cephalosporin:
  phrases: [cefalosporina]
sulfonamide:
  phrases: [sulfamida, sulfonamida]
aminoglycoside:
  phrases: [aminoglucósido]
quinolone:
  phrases: [quinolona, fluoroquinolona]
macrolide:
  phrases: [macrólido]
antiretroviral:
  phrases: [antirretroviral]
foscarnet:
  phrases: [foscarnet]
ganciclovir:
  phrases: [ganciclovir]
rifabutin:
  phrases: [rifabutina]
ketoconazole:
  phrases: [ketoconazol]
