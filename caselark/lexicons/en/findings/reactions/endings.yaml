# A word that no lexicon lists is a disease if it ends like one, after three letters or more.

other_disease:
  endings: [itis, osis, oses, iasis, emia, penia, pathy, pathies, algia, oma, omas, uria, toxicity,
    plegia, paresis, rrhea, rrhoea, rrhagia, kinesia, esthesia, olysis, plasia, trophy, megaly,
    opsia, phagia, philia, spasm, oedema, thyroidism]
