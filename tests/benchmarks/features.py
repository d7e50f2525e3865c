"""Times import and the paper's nine features against Polars and DuckDB, on one simulated log."""
import argparse
import math
import sys
import tempfile
from pathlib import Path

from measure import BENCHMARK_DIRECTORY, BUILD_DIRECTORY, Measurement, get_fastest_run, measure_command, run_tiescope


def require_equal_means(tiescope_run: Measurement, peer_run: Measurement, peer_name: str) -> None:
    means = {feature["name"]: feature["mean"] for feature in tiescope_run.result["features"]}
    are_means_equal = means.keys() == peer_run.result["means"].keys() and all(
        math.isclose(mean, peer_run.result["means"][feature], rel_tol=1e-9) for feature, mean in means.items())
    if not are_means_equal or tiescope_run.result["pairs"] != peer_run.result["pairs"]:
        sys.exit(f"The pair count or feature means of Tiescope and {peer_name} differ:\n{tiescope_run.result}\n"
                 f"{peer_run.result}")


def compare_with_peers(directory: Path, row_count: int, repeat_count: int, seed: int) -> None:
    log = directory / "log.csv"
    run_tiescope("simulate", "--force", "--events", row_count // 8, "--out", log, "--seed", seed)
    projects = [directory / f"{repeat}.tiescope" for repeat in range(repeat_count)]
    import_run = get_fastest_run([run_tiescope("import", project, log) for project in projects])
    features_run = get_fastest_run([run_tiescope("features", project, "--features", "paper") for project in projects])
    total_seconds = import_run.seconds + features_run.seconds
    peak_megabytes = max(import_run.megabytes, features_run.megabytes)

    print(f"{row_count:,} rows, {features_run.result['pairs']:,} pairs; CSV {log.stat().st_size / 1e6:,.0f} MB,"
          f" project {projects[0].stat().st_size / 1e6:,.0f} MB; best of {repeat_count}")
    print(f"{'':10}{'load s':>9}{'features s':>12}{'total s':>9}{'peak MB':>9}   against Tiescope")
    print(f"{'Tiescope':10}{import_run.seconds:9.2f}{features_run.seconds:12.2f}{total_seconds:9.2f}"
          f"{peak_megabytes:9,.0f}")
    for peer_name in ("polars", "duckdb"):
        peer_run = get_fastest_run([
            measure_command(sys.executable, BENCHMARK_DIRECTORY / "peers.py", peer_name, log)
            for _ in range(repeat_count)
        ])
        require_equal_means(features_run, peer_run, peer_name)
        load_seconds, feature_seconds = peer_run.result["load_seconds"], peer_run.result["feature_seconds"]
        print(f"{peer_name:10}{load_seconds:9.2f}{feature_seconds:12.2f}{load_seconds + feature_seconds:9.2f}"
              f"{peer_run.megabytes:9,.0f}"
              f"   total {(load_seconds + feature_seconds) / total_seconds:.1f}×,"
              f" features {feature_seconds / features_run.seconds:.1f}×,"
              f" memory {peer_run.megabytes / peak_megabytes:.1f}×")
    print("The number of pairs and all nine means agree.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=10_000_000)
    parser.add_argument("--repeats", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=BUILD_DIRECTORY) as temporary_directory:
        compare_with_peers(Path(temporary_directory), options.rows, options.repeats, options.seed)
