zorp_count:
  laboratory: yes
  phrases: [zorp]
  also: [zorp_share]
  named_by: [flerbosis]
  scales:
    - {units: [/ul], between: "1 to 20,000", normal: 10 to 40}
  examples:
    hyperflerbia (400): 400
    zorp clocked 300: 300
    zorp 45%: zorp_share 45, none
zorp_share:
  scales:
    - {units: ["%"], between: 0 to 100, needs_unit: yes, needs_decimals: no}
quib:
  phrases: [quib]
  counted: yes
  after: {spinal_fluid: zorp_count}
  scales:
    - {between: 0 to 100}
  examples:
    CSF clear, quib 30: zorp_count 30, none
    with 3 quib: 3
