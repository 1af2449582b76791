quantities:
  rise: {equals: highest value of zorp_count / first value of zorp_count}
  points: {label: score, sum: {rise >= 2: 2, column ROUTE is IM: 1, flerb_fever then rash: 1}}
grades:
  course: {rising: rise >= 2}
flag:
  any: points >= 2
examples:
  - {text: Zorp rose from 10 to 30., columns: {ROUTE: im}, grades: {course: rising, points: 3}}
