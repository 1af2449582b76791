begat:
  role: causes
  strength: 0.9
  phrases: [begat]
  examples: {zorpex begat flerb fever: reaction}
