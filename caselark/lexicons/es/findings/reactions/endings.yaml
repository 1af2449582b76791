# A word that no lexicon lists is a disease if it ends like one, after three letters or more.

other_disease:
  endings: [itis, osis, iasis, emia, penia, patía, algia, noma, coma, foma, loma, ioma, uria,
    toxicidad, plejia, paresia, rrea, rragia, cinesia, estesia, ólisis, plasia, trofia, megalia,
    fagia, espasmo, tiroidismo]
