"""Writes models.json: reference results from scikit-learn and SciPy, with 40 training rows and 20 test rows."""
import json
from pathlib import Path

import numpy as np
from scipy.stats import kendalltau
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.experimental import enable_iterative_imputer  # noqa: F401
from sklearn.impute import IterativeImputer
from sklearn.linear_model import Lasso, LinearRegression, LogisticRegression, Ridge
from sklearn.naive_bayes import GaussianNB
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR

rng = np.random.default_rng(3)
x = np.round(rng.normal(size=(60, 6)) + 0.7 * rng.normal(size=(60, 1)), 3)
y = np.round(5 + x[:, 0] - x[:, 1] ** 2 / 2 + rng.normal(0, 0.5, 60), 1)
is_high = (y > np.median(y)).astype(int)
x_train, x_test = x[:40], x[40:]
y_mean, y_std = y[:40].mean(), y[:40].std()

x_missing = np.where(rng.random(x.shape) < [0.3, 0, 0.1, 0, 0.45, 0], np.nan, x)
x_scaled = StandardScaler().fit(x_missing[:40]).transform(x_missing)
imputer = IterativeImputer(Ridge(alpha=10), max_iter=10, tol=0, skip_complete=True).fit(x_scaled[:40])
forest_predictions = np.array([
    RandomForestRegressor(128, max_features=2, random_state=seed).fit(x_train, y[:40]).predict(x_test)
    for seed in range(60)
])
forest_probabilities = np.array([
    RandomForestClassifier(128, max_features=2, random_state=seed).fit(x_train, is_high[:40])
    .predict_proba(x_test)[:, 1]
    for seed in range(60)
])

expected_values = {
    "x": x.T, "y": y, "high": is_high,
    "gappy": np.where(np.isnan(x_missing), None, x_missing).T, "imputed": imputer.transform(x_scaled[40:]).T.ravel(),
    "linear-regress": LinearRegression().fit(x_train, y[:40]).predict(x_test),
    "linear-on-four-rows": LinearRegression().fit(x_train[:4], y[:4]).predict(x_test),
    "linear-classify": LogisticRegression(tol=1e-12).fit(x_train, is_high[:40]).predict_proba(x_test)[:, 1],
    "lasso-regress": Lasso(alpha=0.1 * y_std, tol=1e-12).fit(x_train, y[:40]).predict(x_test),
    "bayes-classify": GaussianNB().fit(x_train, is_high[:40]).predict_proba(x_test)[:, 1],
    "svm-regress": y_mean + y_std * SVR(C=3, gamma=0.2).fit(x_train, (y[:40] - y_mean) / y_std).predict(x_test),
    "svm-classify": 1 / (1 + np.exp(-SVC(C=3, gamma=0.2).fit(x_train, is_high[:40]).decision_function(x_test))),
    "forest-regress": forest_predictions.mean(0), "forest-regress-sd": forest_predictions.std(0),
    "forest-classify": forest_probabilities.mean(0), "forest-classify-sd": forest_probabilities.std(0),
    "tau": kendalltau(np.round(x_missing[:, 0]), y, nan_policy="omit").statistic,
    "alpha": 6 / 5 * (1 - x.var(0, ddof=1).sum() / x.sum(1).var(ddof=1))}
Path(__file__).with_name("models.json").write_text(
    json.dumps({name: np.asarray(value).tolist()
                for name, value in expected_values.items()}, separators=(",", ":")) + "\n")
