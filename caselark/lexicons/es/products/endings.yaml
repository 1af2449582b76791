other_penicillin: {endings: [cilina]}
other_quinolone: {endings: [oxacino, oxacina]}
other_antibiotic: {endings: [micina, planina]}
other_antibacterial: {endings: [tromicina, kacina, vancina, bactam, ezolid]}
other_antiparasitic: {endings: [bendazol, nidazol, ermectina]}
other_ace_inhibitor: {endings: [pril]}
other_beta_blocker: {endings: [olol]}
other_alpha_blocker: {endings: [azosina]}
other_statin: {endings: [vastatina]}
other_diuretic: {endings: [tiazida, semida, etanida, vaptán]}
other_sedative: {endings: [azepam, zolam, barbital, acepam]}
other_antipsychotic: {endings: [peridol, peridona, apina, promazina, prida, piprazol]}
other_antidepressant: {endings: [oxetina, triptilina, ipramina, faxina]}
other_anaesthetic: {endings: [caína, flurano, fentanilo]}
other_nsaid: {endings: [profeno, coxib, oxicam, fenaco]}
other_steroid: {endings: [metasona, sonida, cortisona, betasol, cinolona]}
other_bisphosphonate: {endings: [dronato]}
cytotoxic:
  endings: [rubicina, platino, taxel, tecán, citabina, mustina, trexed, zomib, parib, arabina,
    fosfamida]
other_anticancer:
  endings: [inostat, degib, sidenib, toclax, rasib, leucel, lutamida, estrant, domida, rozol]
other_jak_inhibitor: {endings: [citinib]}
other_antihistamine: {endings: [elastina, olastina]}
other_product:
  endings: [anib, nercept, bercept, imod, milast, afilo, ciguat, gepant, racetam, capona, gilina,
    stigmina, fenacina, gestrel, relix, relina, reotida, poetina, grastim, trombopag, kinra,
    parvovec, oprost, caftor, xostat, dustat, tinoína, morfona, norfina, codona, zolamida]
