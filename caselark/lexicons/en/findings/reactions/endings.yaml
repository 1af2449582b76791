# A word that no lexicon lists is a disease if it ends like one, after three letters or more.

other_disease:
  endings: [itis, osis, oses, iasis, emia, penia, pathy, pathies, algia, oma, omas, uria, toxicity,
    plegia, paresis, rrhea, rrhoea, rrhagia, kinesia, esthesia, olysis, plasia, trophy, megaly,
    opsia, phagia, philia, spasm, oedema, thyroidism, aemias, emias, itides, algias, penias,
    plasias, urias, toxicities, kinesias, esthesias, rrheas, spasms, plegias, edema, ectasia,
    ectasis, malacia, odynia, omata, plegic, paretic, pnea, pnoea, ptysis, phasia, praxia, phonia,
    phobia, tonia, opia, osmia, geusia, acusis, somnia, thermia, capnia, oxia, cardia, rrhage,
    rrhexis, ocele, oceles, thorax, derma, dermia, cephaly, cephalus, dactyly, spermia, reflexia,
    clonus, lithiasis, gonadism, pituitarism, steronism, dipsia, chromia]
