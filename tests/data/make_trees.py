"""Writes trees.json: reference trees from scikit-learn, on small data in which no two splits have equal gain."""
import json
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

rng = np.random.default_rng(1)
x = np.column_stack([rng.integers(0, 4000, (300, 3)) / 8, rng.poisson(3, 300)])
weights = rng.integers(500, 1500, 300) / 1000
signal = x[:, 0] / 250 - 1 + (x[:, 1] > 300) * (x[:, 3] - 3) / 2
class_targets = (signal + rng.normal(0, 0.7, 300) > 0.3).astype(int)
regression_targets = np.round(signal + rng.normal(0, 0.5, 300), 3)


def fit_reference_tree(estimator_class: type, target: np.ndarray, max_depth: int, min_leaf_size: int) -> dict[str, Any]:
    models = [
        estimator_class(max_depth=max_depth, min_samples_leaf=min_leaf_size, random_state=seed).fit(x, target, weights)
        for seed in range(20)
    ]
    tree = models[0].tree_
    assert all(np.array_equal(model.tree_.threshold, tree.threshold)
               for model in models), "split thresholds depend on random_state"
    # Gini impurity is twice the variance of a target of 0 and 1.
    pruning_path = models[0].cost_complexity_pruning_path(x, target, weights)
    pruning_alphas = pruning_path.ccp_alphas / (2 if target is class_targets else 1)
    return {
        "target": target.tolist(), "max_depth": max_depth, "min_leaf": min_leaf_size, "features": tree.feature.tolist(),
        "thresholds": tree.threshold.tolist(), "means": tree.value[:, 0, -1].tolist(),
        "prices": pruning_alphas.tolist()
    }


trees = [
    fit_reference_tree(DecisionTreeClassifier, class_targets, 5, 12),
    fit_reference_tree(DecisionTreeRegressor, regression_targets, 20, 7)
]
Path(__file__).with_name("trees.json").write_text(
    json.dumps({"columns": x.T.tolist(), "weights": weights.tolist(), "trees": trees}, separators=(",", ":")) + "\n")
