telltales: [zorply]
other_telltales: {Zorpish: [flerbo flerba]}
placeholders: [zilch]
pointers: [overleaf]
accents: é
small_words:
  linking: [clocked]
  baseline: [baseline]
  starting: [from]
  above: [over]
  below: [under]
  limiting: [any]
  supposing: [when]
  timeless: [is]
  changing: [by]
  in_turn: [respectively]
  left: [left]
  right: [right]
  presenting: [seen]
modifiers: before
