# A word that no lexicon lists is a drug if it ends like one, after three letters or more.

antibody:
  endings: [mab]
kinase_inhibitor:
  atc: L01E
  endings: [tinib, fenib, ciclib]
other_penicillin:
  atc: J01C
  endings: [cillin]
other_quinolone:
  atc: J01M
  endings: [oxacin]
tetracycline:
  atc: J01AA
  endings: [cycline]
carbapenem:
  atc: J01DH
  endings: [penem]
other_antibiotic:
  endings: [mycin, micin, planin]
antifungal:
  atc: J02A
  endings: [conazole, fungin]
antiviral:
  atc: J05A
  endings: [vir, vudine, virine]
other_ace_inhibitor:
  atc: C09A
  endings: [pril]
angiotensin_blocker:
  atc: C09C
  endings: [sartan]
other_beta_blocker:
  atc: C07A
  endings: [olol]
dihydropyridine:
  atc: C08CA
  endings: [dipine]
other_statin:
  atc: C10AA
  endings: [vastatin]
fibrate:
  atc: C10AB
  endings: [fibrate]
other_diuretic:
  atc: C03
  endings: [thiazide, semide]
antithrombotic:
  atc: B01A
  endings: [parin, xaban, gatran, grel, teplase]
acid_suppressant:
  atc: A02B
  endings: [prazole, tidine]
antiemetic:
  atc: A04AA
  endings: [setron]
antidiabetic:
  atc: A10B
  endings: [gliptin, gliflozin, glitazone, glutide, glinide]
other_sedative:
  atc: N05
  endings: [azepam, zolam, barbital]
other_antipsychotic:
  atc: N05A
  endings: [peridol, peridone, apine, promazine, phenazine, pride]
other_antidepressant:
  atc: N06A
  endings: [oxetine, triptyline, ipramine, faxine]
triptan:
  atc: N02CC
  endings: [triptan]
other_anaesthetic:
  atc: N01
  endings: [caine, flurane, fentanil]
muscle_relaxant:
  atc: M03A
  endings: [curonium, curium]
other_nsaid:
  atc: M01A
  endings: [profen, coxib, oxicam, fenac]
other_steroid:
  atc: H02AB
  endings: [methasone, sonide, cortisone]
other_bisphosphonate:
  atc: M05BA
  endings: [dronate]
bronchodilator:
  atc: R03
  endings: [terol, tropium, lukast, phylline]
cytotoxic:
  atc: L01
  endings: [rubicin, platin, taxel, tecan, citabine, mustine, trexed, zomib, parib]
immunosuppressant:
  atc: L04A
  endings: [limus, tacept]
