"""Fits the parameters of the score `pretrained`: train_pretrained OUTPUT.json DATASET_DIRECTORY..."""
import json
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt
from scipy.optimize import minimize
from scipy.special import expit

from labelled_logs import LabelledLog, import_labelled_log

Array = npt.NDArray[np.float64]

# The unit of each input's transform ln(1 + x / unit), as the engine applies it. None stands for ln x.
INPUT_UNITS: dict[str, float | None] = {
    "shared_days": 1, "mutual_rank": None, "group_weighted": 1, "association_index": None, "surprise": 1,
    "shared_places": 1, "rare_places": 0.001, "place_similarity": 0.01}
# A handful of studies cannot tell the slopes apart well, so they are shrunk towards their mean.
SLOPE_PENALTY = 0.5
CREDITS = {
    "copenhagen": "Sapiezynski, Stopczynski, Lassen and Lehmann (2019), the Copenhagen Networks Study",
    "foursquare": "Yang, Qu, Yang and Cudré-Mauroux (2019), Foursquare check-ins",
    "github": "Knyazev, Augusta and Taylor (2021), from GH Archive",
    "high": "Mastrandrea, Fournet and Barrat (2015), SocioPatterns",
    "reality": "Eagle, Pentland and Lazer (2009), Reality Mining",
    "upb": "Ciobanu and Dobre, UPB 2011"}


def standardize_inputs(log: LabelledLog) -> Array:
    """Returns the z-scores, over all pairs, of the labelled pairs. An input that the log lacks is 0."""
    inputs = np.zeros((len(log.pairs), len(INPUT_UNITS)))
    for column, (name, unit) in enumerate(INPUT_UNITS.items()):
        if name in log.pairs and log.pairs[name].nunique() > 1:
            values = np.log(log.pairs[name]) if unit is None else np.log1p(log.pairs[name] / unit)
            inputs[:, column] = (values - values.mean()) / values.std(ddof=0)
    return inputs[log.pairs.label.notna()]


def fit_slopes(logs: list[LabelledLog], log_weights: Array) -> Array:
    """Fits one logistic regression with shared slopes and an intercept for each log."""
    samples = [(standardize_inputs(log), log.pairs.label.dropna().to_numpy()) for log in logs]
    is_present = np.any([inputs.any(axis=0) for inputs, _ in samples], axis=0)

    def compute_loss(parameters: Array) -> tuple[float, Array]:
        slopes, intercepts = np.split(parameters, [len(INPUT_UNITS)])
        deviations = np.where(is_present, slopes - slopes[is_present].mean(), 0)
        loss = SLOPE_PENALTY / 2 * deviations @ deviations
        gradient = np.r_[SLOPE_PENALTY * deviations, np.zeros(len(logs))]
        for index, (inputs, labels) in enumerate(samples):
            log_odds = inputs @ slopes + intercepts[index]
            residuals = log_weights[index] * (expit(log_odds) - labels) / len(labels)
            loss += log_weights[index] * np.mean(np.logaddexp(0, log_odds) - labels * log_odds)
            gradient[:len(slopes)] += residuals @ inputs
            gradient[len(slopes) + index] = residuals.sum()
        return loss, gradient

    slopes = minimize(compute_loss, np.zeros(len(INPUT_UNITS) + len(logs)), jac=True, tol=1e-9).x[:len(INPUT_UNITS)]
    return np.where(is_present, slopes, slopes[is_present].mean())


def fit_tie_count(logs: list[LabelledLog], log_weights: Array) -> dict[str, float]:
    """Fits the ties per person as a power of the contacts per person who were met on more than one day."""
    person_counts = np.array([log.pairs.person.nunique() for log in logs])
    recurring_counts = np.array([(log.pairs.shared_days > 1).sum() + 2 for log in logs])
    tie_counts = np.array([len(log.pairs) * log.pairs.label.mean() for log in logs])
    exponent, log_factor = np.polyfit(np.log(recurring_counts / person_counts), np.log(tie_counts / person_counts), 1,
                                      w=np.sqrt(log_weights))
    return {"factor": round(float(np.exp(log_factor)), 4), "exponent": round(float(exponent), 4)}


def write_pretrained_model(logs: list[LabelledLog], output_path: Path) -> None:
    """Every study weighs the same, whatever its numbers of logs and pairs."""
    log_counts = Counter(log.study for log in logs)
    log_weights = np.array([1 / log_counts[log.study] for log in logs])
    model: dict[str, Any] = {
        "slopes": dict(zip(INPUT_UNITS, fit_slopes(logs, log_weights).round(4).tolist())),
        "ties_per_person": fit_tie_count(logs, log_weights),
        "trained_on": [CREDITS.get(study, study) for study in sorted(log_counts)]}
    output_path.write_text(json.dumps(model, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work_directory:
        write_pretrained_model([import_labelled_log(Path(name), Path(work_directory)) for name in sys.argv[2:]],
                               Path(sys.argv[1]))
