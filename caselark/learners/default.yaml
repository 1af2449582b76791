# The recipe that `caselark train` uses unless it is given another.
# intercept_scaling frees the intercept, which a criterion that always holds would otherwise mimic.
learners:
  - name: all features
    classifier: maximum-entropy
    imbalance: class-weights
    options: {C: 0.007, intercept_scaling: 20}

  # A learner that sees the rules' verdict leans on it, and misses what the rules miss.
  - name: without verdict
    classifier: maximum-entropy
    features: [lemmas, low-level-patterns, findings, onset, story, measurements, patient, words]
    options: {C: 0.2, intercept_scaling: 20}
