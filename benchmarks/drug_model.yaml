# The committee of the built-in model of drug narratives.
# Nearly every sentence of PHEE has a reaction, so the best held-out F1 would flag too much.
# This was tuned on the training split of the ADE corpus.
threshold: 0.58
folds: 3
learners:
  - name: linear
    classifier: maximum-entropy
    imbalance: class-weights
    options: {C: 0.05, tol: 0.01}
  - name: trees
    classifier: boosted-trees
    options:
      learning_rate: 0.06
      max_iter: 150
      max_leaf_nodes: 16
      max_features: 0.15
      max_bins: 63
      l2_regularization: 5
