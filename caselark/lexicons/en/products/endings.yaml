# A word that no lexicon lists is a product if it ends like one, after three letters or more.
# An ending gives an ATC code only where that is right for every drug that has it.

other_penicillin: {member_of: penicillin, endings: [cillin]}
other_quinolone: {member_of: quinolone, endings: [oxacin]}
other_antibiotic: {endings: [mycin, micin, planin]}
other_antibacterial:
  member_of: antibiotic
  endings: [thromycin, kacin, vancin, bactam, ezolid, oxef]
other_antiparasitic: {member_of: antiparasitic, endings: [bendazole, nidazole, ermectin, quantel]}
other_ace_inhibitor: {member_of: ace_inhibitor, endings: [pril, prilat]}
other_beta_blocker: {member_of: beta_blocker, endings: [olol]}
other_alpha_blocker: {member_of: alpha_blocker, endings: [azosin]}
other_statin: {member_of: statin, endings: [vastatin]}
other_diuretic: {member_of: diuretic, endings: [thiazide, semide, etanide, vaptan]}
other_sedative: {member_of: sedative, endings: [azepam, zolam, barbital, barbitone, orexant]}
other_antipsychotic: {endings: [peridol, peridone, apine, promazine, phenazine, pride, piprazole]}
other_antidepressant: {member_of: antidepressant, endings: [oxetine, triptyline, ipramine, faxine]}
other_anaesthetic: {member_of: anaesthetic, endings: [caine, flurane, fentanil]}
other_nsaid: {member_of: nsaid, endings: [profen, coxib, oxicam, fenac]}
other_steroid:
  member_of: corticosteroid
  endings: [methasone, sonide, cortisone, metasone, betasol, cinolone, cinonide]
other_bisphosphonate: {member_of: bisphosphonate, endings: [dronate]}
cytotoxic:
  member_of: anticancer
  endings: [rubicin, platin, taxel, tecan, citabine, mustine, trexed, zomib, parib, arabine,
    fosfamide]
other_anticancer:
  member_of: anticancer
  endings: [inostat, degib, sidenib, toclax, rasib, leucel, lutamide, estrant, domide, rozole]
other_jak_inhibitor: {member_of: jak_inhibitor, endings: [citinib]}
other_antihistamine: {member_of: antihistamine, endings: [astine]}
other_product:
  endings: [anib, nercept, bercept, tercept, imod, milast, afil, ciguat, gepant, racetam, capone,
    giline, stigmine, fenacin, gestrel, relix, relin, reotide, patide, paratide, poetin, grastim,
    trombopag, kinra, siran, parvovec, prost, prostil, prostol, oxetan, caftor, xostat, dustat,
    tinoin, arotene, morphone, orphine, codone, orphan, pressin, zolamide, isoprodol]
