# The committee that `caselark pairs train` uses unless it is given another.
threshold: f1
learners:
  - name: linear
    classifier: maximum-entropy
    options: {C: 0.3}
  - name: linear on words
    classifier: maximum-entropy
    features: words
  - name: trees
    classifier: boosted-trees
    options:
      learning_rate: 0.04
      max_iter: 200
      max_leaf_nodes: 12
      max_features: 0.15
      max_bins: 63
      l2_regularization: 5
