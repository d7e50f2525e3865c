"""Measures how often the default protocol grades a result as strong: the false positive rate of the default table on
pure noise, and the power of the set `best` for a simulated effect."""
import argparse
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from measure import run_tiescope

Result = dict[str, Any]
DEFAULT_RESULT_COUNT = 44
STRONG_BAYES_FACTOR = 10


def evaluate_study(seed: int, dyad_count: int, effect: float, *options: str) -> list[Result]:
    with tempfile.TemporaryDirectory() as directory:
        project = Path(directory) / "study.tiescope"
        run_tiescope("dyads", "simulate", "--ready-features", "--out", directory, "--dyads", dyad_count,
                 "--effect", str(effect), "--seed", seed)
        run_tiescope("dyads", "import", project, Path(directory) / "study.csv")
        results: list[Result] = run_tiescope("dyads", "evaluate", project, *options).result["results"]
        return results


def compute_bayes_factor(result: Result, table: list[Result], result_count: int) -> float:
    """Returns the Bayes factor of `result` in `table`, adjusted for `result_count` results."""
    return float(result["bayes_factor_adjusted"] or 0) * len(table) / result_count


def print_detection_rate(label: str, tables: list[list[Result]], result_count: int, min_factor: float) -> None:
    detection_count = sum(
        any(compute_bayes_factor(result, table, result_count) > min_factor for result in table) for table in tables)
    print(f"  {label}: {detection_count} of {len(tables)} ({detection_count / len(tables):.1%})", flush=True)


def print_best_set(tables: list[list[Result]]) -> None:
    rows: dict[tuple[str, str], list[tuple[float, bool]]] = defaultdict(list)
    for table in tables:
        for result in table:
            if result["set"] == "best":
                is_strong = compute_bayes_factor(result, table, DEFAULT_RESULT_COUNT) > STRONG_BAYES_FACTOR
                rows[result["model"], result["task"]].append((result["score"], is_strong))
    for (model, task), values in rows.items():
        scores, detections = zip(*values)
        print(f"  best {model:7}{task:9} mean score {statistics.mean(scores):6.3f},"
              f" strong in {statistics.mean(detections):.0%}", flush=True)


def measure_noise(seeds: range) -> None:
    tables = [evaluate_study(seed, 23, 0) for seed in seeds]
    assert all(len(table) == DEFAULT_RESULT_COUNT for table in tables)
    print(f"{len(tables)} studies of 23 dyads, pure noise, default table")
    print_detection_rate("strong or more anywhere", tables, DEFAULT_RESULT_COUNT, STRONG_BAYES_FACTOR)
    print_detection_rate("moderate or more anywhere", tables, DEFAULT_RESULT_COUNT, 3)
    print_detection_rate("strong or more anywhere without the adjustment", tables, 1, STRONG_BAYES_FACTOR)
    print_best_set(tables)


def measure_simulated_effect(seeds: range) -> None:
    # A result does not depend on the other sets, so only its adjustment needs the size of the default table.
    tables = [evaluate_study(seed, 100, 0.5, "--sets", "best") for seed in seeds]
    print(f"{len(tables)} studies of 100 dyads, R² 0.5 planted, set best, graded as in the default table")
    print_detection_rate("strong or more", tables, DEFAULT_RESULT_COUNT, STRONG_BAYES_FACTOR)
    print_best_set(tables)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--noise", type=int, default=200)
    parser.add_argument("--planted", type=int, default=40)
    parser.add_argument("--first-seed", type=int, default=1001)
    options = parser.parse_args()
    if options.planted:
        measure_simulated_effect(range(options.first_seed, options.first_seed + options.planted))
    if options.noise:
        measure_noise(range(options.first_seed, options.first_seed + options.noise))
