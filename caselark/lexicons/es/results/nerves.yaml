nerve_damage:
  phrases: [(denervación|axonal|desmielinización|desmielinizante)]
