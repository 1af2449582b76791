telltales: [zorply]
other_telltales: {Zorpish: [flerbo flerba]}
placeholders: [zilch]
pointers: [overleaf]
accents: é
