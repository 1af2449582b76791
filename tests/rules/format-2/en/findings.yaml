flerb_fever:
  phrases: [flerb fever]
  examples: {has flerb fever: "present, fever present"}
zorp_fever:
  capitals: [SUN]
  hides: yes
  reaction: no
  phrases: [zorp fever]
  examples: {has zorp fever: "present, fever none"}
flerbosis:
  system: skin
  vague: yes
  endings: [flerbia]
  examples: {no hyperflerbia: negated}
flerbitis:
  lasting: yes
  phrases: [flerbitis]
  misspelt: [flerbitis]
  examples: {has flerbitus: present, Possible flerbitis. No flerbitis: withdrawn}
gout:
  underlying: yes
