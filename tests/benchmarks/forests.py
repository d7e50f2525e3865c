"""Times a forest of 128 fully grown trees against ranger and scikit-learn, on one thread each."""
import statistics
import tempfile
import timeit
from pathlib import Path

import numpy as np
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor

from measure import BENCHMARK_DIRECTORY, KERNELS_PROGRAM, measure_command


def compare_forests(data_file: Path, row_count: int, task: str, max_features: int, repeat_count: int) -> None:
    rng = np.random.default_rng(row_count)
    x = rng.normal(size=(row_count, 75))
    y = x[:, :3].sum(axis=1) + rng.normal(0, 1.7, row_count)
    y = (y > np.median(y)).astype(int) if task == "classify" else y
    np.savetxt(data_file, np.column_stack([y, x]), delimiter=",")
    forest = (RandomForestClassifier if task == "classify" else RandomForestRegressor)(
        128, max_features=max_features, n_jobs=1)
    tiescope_seconds = measure_command(KERNELS_PROGRAM, "forest", data_file, max_features,
                                       repeat_count).result["seconds"]
    ranger_seconds = measure_command("Rscript", BENCHMARK_DIRECTORY / "ranger.R", data_file, max_features,
                                     repeat_count).result["seconds"]
    sklearn_seconds = statistics.median(
        timeit.repeat(lambda: forest.fit(x, y).predict(x[:4]), number=1, repeat=min(repeat_count, 11)))
    print(f"{row_count:5} rows, {task:8} {max_features:2} of 75 features a split:"
          f" Tiescope {1000 * tiescope_seconds:7.2f} ms, ranger {1000 * ranger_seconds:7.1f} ms,"
          f" scikit-learn {1000 * sklearn_seconds:7.1f} ms:"
          f" {min(ranger_seconds, sklearn_seconds) / tiescope_seconds:.1f}×")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary_directory:
        for row_count, repeat_count in ((42, 201), (2000, 3)):
            # Tiescope's defaults for each task, and ranger's for regression.
            for task, max_features in (("regress", 25), ("classify", 8), ("regress", 8)):
                compare_forests(Path(temporary_directory) / "data.csv", row_count, task, max_features, repeat_count)
