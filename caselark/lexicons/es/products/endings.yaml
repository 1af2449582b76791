antibody:
  endings: [mab]
kinase_inhibitor:
  endings: [tinib, fenib, ciclib]
other_penicillin:
  endings: [cilina]
other_quinolone:
  endings: [oxacino, oxacina]
tetracycline:
  endings: [ciclina]
carbapenem:
  endings: [penem]
other_antibiotic:
  endings: [micina, planina]
antifungal:
  endings: [conazol, fungina]
antiviral:
  endings: [navir, ovir, previr, asvir, buvir, gravir, vudina, virina]
other_ace_inhibitor:
  endings: [pril]
angiotensin_blocker:
  endings: [sartán]
other_beta_blocker:
  endings: [olol]
dihydropyridine:
  endings: [dipino, dipina]
other_statin:
  endings: [vastatina]
fibrate:
  endings: [fibrato]
other_diuretic:
  endings: [tiazida, semida]
antithrombotic:
  endings: [parina, xabán, gatrán, grel, teplasa]
acid_suppressant:
  endings: [prazol, tidina]
antiemetic:
  endings: [setrón]
antidiabetic:
  endings: [gliptina, gliflozina, glitazona, glutida, glinida]
other_sedative:
  endings: [azepam, zolam, barbital]
other_antipsychotic:
  endings: [peridol, peridona, apina, promazina, prida]
other_antidepressant:
  endings: [oxetina, triptilina, ipramina, faxina]
triptan:
  endings: [triptán]
other_anaesthetic:
  endings: [caína, flurano, fentanilo]
muscle_relaxant:
  endings: [curonio, acurio]
other_nsaid:
  endings: [profeno, coxib, oxicam, fenaco]
other_steroid:
  endings: [metasona, sonida, cortisona]
other_bisphosphonate:
  endings: [dronato]
bronchodilator:
  endings: [tropio, lukast, moterol, meterol]
cytotoxic:
  endings: [rubicina, platino, taxel, tecán, citabina, mustina, trexed, zomib, parib]
immunosuppressant:
  endings: [limus, tacept]
