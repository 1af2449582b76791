# What the analyses take as given.

# The ages, in years, at which a new band starts.
age_bands: [1, 5, 12, 18, 30, 50, 65]

signals:
  # A rule sets `signal` where there are enough cases, and its column is over its bound.
  fewest_cases: 3
  rules:
    ic: {column: ic_low, over: 0, label: the lower end of the IC's 95% interval}
    prr: {column: prr_low, over: 1, label: the lower end of the PRR's 95% interval}
    ror: {column: ror_low, over: 1, label: the lower end of the ROR's 95% interval}
    ebgm: {column: eb05, over: 2, label: EB05}
  # DuMouchel's (1999) starting prior, for definitions and for too few pairs to fit one on.
  prior: {shape_1: 0.2, rate_1: 0.1, shape_2: 2, rate_2: 4, weight: 0.333333333333}
  fewest_pairs_to_fit: 500
  # The output names a product whose strata mostly have fewer reports of other products.
  fewest_to_compare: 10

duplicates:
  # Two reports are of one patient (duplicates), of two who were dosed and reported together
  # (companions, such as siblings or a clinic's list), or unrelated.
  share_with_duplicate: 0.06
  share_with_companion: 0.02
  listed_from: 0.2
  flagged_from: 0.8

  # For duplicates and for companions, the chances that a field is the same, and that it is near.
  # For unrelated reports they are counted in the input, among reports that agree on `given`;
  # `chance` stands in where there are too few to count. A value is near within `within` steps.
  # Where two reports have a field in `not_with` or lack the same `only_with`, it is left out.
  # So is a value in more than `most_reports`: a maker may give a list of patients one reference.
  fields:
    product: {label: product, duplicate: [0.93, 0], companion: [0.93, 0], chance: 0.5}
    dosed:
      {label: date of dose, duplicate: [0.9, 0.07], companion: [0.8, 0.1], within: 3,
       chance: 0.01, given: [product, lot]}
    delay:
      {label: days to onset, duplicate: [0.8, 0.1], companion: [0.7, 0.15], within: 1,
       chance: 0.3, given: [product]}
    onset:
      {label: date of onset, duplicate: [0.8, 0.1], companion: [0.65, 0.2], within: 3,
       chance: 0.01, given: [product], not_with: delay}
    state:
      {label: state, duplicate: [0.95, 0], companion: [0.99, 0], chance: 0.2, given: [dosed, onset]}
    lot:
      {label: lot, duplicate: [0.85, 0], companion: [0.85, 0], chance: 0.05,
       given: [product, dosed, state]}
    dose:
      {label: dose number, duplicate: [0.8, 0], companion: [0.7, 0], chance: 0.5,
       given: [age, dosed]}
    age:
      {label: age, duplicate: [0.87, 0.09], companion: [0.06, 0.1], within: 1, chance: 0.03,
       given: [product, lot]}
    sex: {label: sex, duplicate: [0.98, 0], companion: [0.3, 0], chance: 0.5, given: [product]}
    died: {label: date of death, duplicate: [0.9, 0.07], companion: [0.01, 0.01], within: 1,
       chance: 0.01, given: [dosed, onset]}
    received:
      {label: date of receipt, duplicate: [0.15, 0], companion: [0.75, 0], chance: 0.01,
       given: [product, dosed, onset]}
    reference:
      {label: sender's reference, duplicate: [0.96, 0], companion: [0.002, 0], chance: 0.0001,
       only_with: sender, most_reports: 3}

  # How alike two narratives are, from 0 to 1, and how many times likelier that is for duplicates
  # and for companions than for unrelated reports.
  narratives:
    alike: [0, 0.05, 0.12, 0.22, 0.37, 0.55, 0.8, 1]
    duplicate: [0.02, 0.2, 2, 20, 300, 3000, 100000, 10000000]
    companion: [0.1, 0.3, 2, 12, 150, 2000, 100000, 20000000]

  # Words that make companions so many times likelier. Each is a regular expression in lower case.
  companions:
    - label: a twin is mentioned
      times: 1000
      words: ["twins?", "triplets?", "gemel[oa]s?", "melliz[oa]s?", "trilliz[oa]s?"]
    - label: other patients are mentioned
      times: 20
      words:
        - siblings?|brothers?|sisters?|herman[oa]s?
        - (one|1) of (the )?(\d+|two|three|four|five|six|seven|eight|nine|ten|several|many|multiple)
        - (\d+|two|three|four|five|six|seven|eight|nine|ten|several|multiple|both|other|different) (other )?(patients|pts|children|employees|students|people|persons)
        - (same reporter|different patient|other patient|another patient)
        - (otros|varios|dos|tres) pacientes

  # Only reports that agree on all the fields of one of these lines are compared.
  blocks:
    - [reference]
    - [dosed, state]
    - [dosed, age]
    - [dosed, lot]
    - [dosed, age, sex, state]
    - [dosed, age, sex, lot]
    - [onset, state]
    - [onset, age, sex]
    - [onset, age, sex, state]
    - [died, sex]
    - [age, sex, lot]
    - [age, sex, state, product]
    - [rarest_word]
    - [second_rarest_word]
