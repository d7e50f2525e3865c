"""Times trees and single-feature models against scikit-learn and statsmodels, and the commands at the paper's sizes."""
import math
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import numpy as np
import polars as pl
import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.tree import DecisionTreeClassifier

from measure import BUILD_DIRECTORY, KERNELS_PROGRAM, measure_command, run_tiescope

Result = TypeVar("Result")


def time_call(function: Callable[[], Result]) -> tuple[float, Result]:
    start = time.perf_counter()
    result = function()
    return time.perf_counter() - start, result


def create_labelled_project(directory: Path, respondent_count: int) -> tuple[Path, int]:
    project, log, survey = directory / f"{respondent_count}.tiescope", directory / "log.csv", directory / "survey.csv"
    run_tiescope("simulate", "--force", "--events", 1_250_000, "--respondents", respondent_count, "--out", log,
                 "--labels", survey, "--seed", 2)
    run_tiescope("import", project, log)
    return project, run_tiescope("labels", project, survey).result["labelled_pairs"]


def time_commands(directory: Path) -> None:
    project, pair_count = create_labelled_project(directory, 6700)
    print(f"{pair_count:,} labelled pairs, whole commands")
    for command in ("evaluate", "tree", "history"):
        run = run_tiescope(command, project)
        print(f"  {command:10}{run.seconds:6.1f} s {run.megabytes:7,.0f} MB")


def time_network(directory: Path) -> None:
    """Uses the paper's 8.4 million nodes and 31 million edges: half in groups of 10, half to heavy-tailed hubs."""
    project, log = directory / "network.tiescope", directory / "contacts.csv"
    measure_command(sys.executable, __file__, log)
    run_tiescope("import", project, log)
    run = run_tiescope("network", project, "--score", "pair_frequency", "--threshold", 1)
    print(f"network of {run.result['nodes']:,} nodes and {run.result['edges']:,} edges, whole command:"
          f" {run.seconds:.1f} s, {run.megabytes:,.0f} MB")


def write_contacts(log: Path) -> None:
    rng, person_count, row_count = np.random.default_rng(1), 8_400_000, 35_500_000
    person_indices = rng.integers(0, person_count, row_count)
    hub_indices = (person_count * rng.random(row_count) ** 2).astype(np.int64)
    other_indices = np.where(
        rng.random(row_count) < 0.5, person_indices // 10 * 10 + rng.integers(0, 10, row_count), hub_indices)
    person_ids = rng.permutation(person_count)
    pl.DataFrame({
        "time": 1_300_000_000 + np.arange(row_count) // 2, "person": person_ids[person_indices],
        "other": person_ids[other_indices]
    }).write_csv(log)
    print("{}")


def compare_with_peers(directory: Path) -> None:
    project, pair_count = create_labelled_project(directory, 4650)
    tiescope_result = measure_command(KERNELS_PROGRAM, "ties", project).result
    run_tiescope("pairs", project, "--labelled", "--features", "paper", "--out", directory / "pairs.csv")
    table = pl.read_csv(directory / "pairs.csv", infer_schema_length=None).drop("person", "other")
    labels, features = table["label"].to_numpy(), table.drop("label").cast(pl.Float64)
    print(f"{pair_count:,} labelled pairs, in memory")

    matrix = features.to_numpy().astype(np.float32)
    peer_tree = DecisionTreeClassifier(max_depth=tiescope_result["max_depth"],
                                       min_samples_leaf=tiescope_result["min_leaf"])
    seconds, _ = time_call(lambda: peer_tree.fit(matrix, labels))
    print(f"  one tree on one thread: Tiescope {tiescope_result['tree_seconds']:.2f} s"
          f" ({tiescope_result['tree_nodes']} nodes), scikit-learn"
          f" {seconds:.1f} s ({peer_tree.tree_.node_count} nodes): {seconds / tiescope_result['tree_seconds']:.1f}×")

    fit_functions: dict[str, Callable[[np.ndarray], float]] = {
        "scikit-learn": lambda x: LogisticRegression(C=np.inf, tol=1e-8).fit(x[:, None], labels).coef_[0, 0],
        "statsmodels": lambda x: sm.Logit(labels, sm.add_constant(x)).fit(disp=False).params[1]}
    columns = [features[predictor["name"]].to_numpy() for predictor in tiescope_result["predictors"]]
    auc_seconds, _ = time_call(lambda: [roc_auc_score(labels, column) for column in columns])
    for name, fit in fit_functions.items():
        seconds, slopes = time_call(lambda: [fit(column) for column in columns])
        match_count = sum(
            math.isclose(slope, predictor["coefficient"], rel_tol=0.01)
            for slope, predictor in zip(slopes, tiescope_result["predictors"]))
        print(f"  nine models: Tiescope {tiescope_result['models_seconds']:.2f} s with 10 splits and intervals,"
              f" {name} {seconds:.1f} s"
              f" + {auc_seconds:.1f} s for one AUC each:"
              f" {(seconds + auc_seconds) / tiescope_result['models_seconds']:.1f}×"
              f" ({match_count} coefficients agree)")


if __name__ == "__main__":
    if len(sys.argv) == 2:
        # Runs in a separate process, because a child inherits its parent's peak RSS.
        write_contacts(Path(sys.argv[1]))
    else:
        with tempfile.TemporaryDirectory(dir=BUILD_DIRECTORY) as temporary_directory:
            for benchmark in (time_commands, time_network, compare_with_peers):
                benchmark(Path(temporary_directory))
