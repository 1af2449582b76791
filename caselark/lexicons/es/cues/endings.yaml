false_endings:
  phrases:
    - (diagnosis|apoptosis|anastomosis|simbiosis|monodosis|multidosis|academia|pandemia|epidemia|glucemia|nostalgia)
    - (simpatía|empatía|homeopatía|anestesia|idioma|diploma|axioma|genoma|paloma|autónoma|penuria|injuria|acarrea|correa|hidrólisis|fibrinólisis|trombólisis)
    - factor de necrosis tumoral
  examples:
    durante la pandemia: other_disease none
    tiene mastitis: none
