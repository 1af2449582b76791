struck_off:
  role: denies
  rules_out: yes
  phrases: [struck off]
  examples: {Has flerbitis. They struck off flerbitis: flerbitis withdrawn}
teatime:
  role: hour
  time_only: yes
  values: {teatime: 720}
  examples:
    shot at 11 am, hives at teatime: urticaria 60 minutes
    hives: none
