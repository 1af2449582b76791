struck_off:
  role: denies
  rules_out: yes
  phrases: [struck off]
  examples: {Has flerbitis. They struck off flerbitis: flerbitis withdrawn}
