other_disease:
  endings: [itis, osis, iasis, emia, penia, patía, algia, noma, coma, foma, loma, ioma, uria,
    toxicidad, plejia, paresia, rrea, rragia, cinesia, estesia, ólisis, plasia, trofia, megalia,
    fagia, espasmo, tiroidismo, emias, penias, patías, algias, nomas, fomas, lomas, iomas, rreas,
    rragias, estesias, espasmos, toxicidades, plejías, plegia, paresias, quinesia, plasias,
    trofias, megalias, ectasia, malacia, odinia, pnea, ptisis, fasia, praxia, fobia, otonía,
    ertonía, opsia, osmia, geusia, acusia, termia, capnia, cardia, ocele, otórax, dermia, cefalia,
    dactilia, spermia, reflexia, gonadismo, pituitarismo, steronismo, dipsia, ofilia, edema]
