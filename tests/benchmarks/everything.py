"""Times every command and every page's main action, on a small and a large input."""

import argparse
import shutil
import tempfile
from pathlib import Path

from measure import BUILD_DIRECTORY, measure_command, run_tiescope

WINDOW_TIMES_PROGRAM = BUILD_DIRECTORY / "tests" / "benchmarks" / "window_times"
Timings = dict[str, str]


def time_window_actions(project: Path, *extra_paths: Path) -> Timings:
    result = measure_command(WINDOW_TIMES_PROGRAM, project, *extra_paths).result
    longest_stall_action = result.pop("longest stall in", "")
    return {f"Window: {name}": f"{value:,.0f} ms" + (f" ({longest_stall_action})" if name == "longest stall" else "")
            for name, value in result.items()}


def time_command(timings: Timings, name: str, *arguments: str | int | Path) -> None:
    run = run_tiescope(*name.split(",")[0].split(), *arguments)
    timings[f"`{name}`".replace(",", "`,").removesuffix("`" if "," in name else "")] = (
        f"{run.seconds:.2f} s, {run.megabytes:,.0f} MB")


def time_ties(directory: Path, row_count: int, seed: int) -> Timings:
    timings: Timings = {}
    log, survey, project, project_copy = (directory / name
                                          for name in ("log.csv", "survey.csv", "a.tiescope", "b.tiescope"))
    time_command(timings, "simulate", "--force", "--events", row_count // 8, "--out", log, "--labels", survey,
                 "--seed", seed)
    time_command(timings, "import", project, log)

    def time_on_copy(name: str, *arguments: str | int | Path) -> None:
        """Runs the command on a copy of `project`, so that it reads no cached results."""
        shutil.copy(project, project_copy)
        time_command(timings, name, project_copy, *arguments)

    time_on_copy("info")
    time_on_copy("settings", "--bin", "5m")
    time_on_copy("features, the paper's nine", "--features", "paper")
    time_on_copy("features, all")
    time_on_copy("network, without labels", "--out", directory / "ties.csv")
    time_on_copy("labels", survey)
    run_tiescope("labels", project, survey)
    person_ids = sorted({line.split(",")[0] for line in survey.read_text().splitlines()[1:]})
    (directory / "people.csv").write_text("person,group\n" + "".join(f"{name},{len(name)}\n" for name in person_ids))
    time_on_copy("people", directory / "people.csv")
    time_on_copy("label", person_ids[0], person_ids[1], "friend")
    time_on_copy("pairs, the top 1000", "--top", 1000, "--out", directory / "pairs.csv")
    time_on_copy("pairs, of one person", "--person", person_ids[0])
    for analysis in ("evaluate", "tree", "history"):
        time_on_copy(analysis)
    time_on_copy("network, with labels", "--out", directory / "ties.csv")
    time_command(timings, "network, once more", project_copy, "--out", directory / "ties.csv")
    time_on_copy("query, a sum over the log", "SELECT place, sum(assists) FROM log GROUP BY place")
    if row_count <= 20_000_000:
        time_on_copy("report", "--out", directory / "report.html")
        time_on_copy("sensitivity")
    return timings | time_window_actions(project, log)


def time_dyads(directory: Path, dyad_count: int, seed: int) -> Timings:
    timings: Timings = {}
    project, model = directory / "study.tiescope", directory / "model.json"
    time_command(timings, "dyads simulate", "--dyads", dyad_count, "--out", directory / "study", "--seed", seed)
    time_command(timings, "dyads import", project, directory / "study" / "study.csv")
    time_command(timings, "dyads extract", project)
    time_command(timings, "dyads trace",
                 min(path for path in (directory / "study").rglob("*") if path.suffix in (".wav", ".flac")))
    time_command(timings, "dyads features", project, "--out", directory / "features.csv")
    dyad_id = (directory / "study" / "study.csv").read_text().splitlines()[1].split(",")[0]
    time_command(timings, "dyads timeline", project, dyad_id)
    time_command(timings, "dyads evaluate", project)
    time_command(timings, "dyads train", project, "--out", model)
    time_command(timings, "dyads predict", project, "--model", model)
    return timings | time_window_actions(project)


def print_table(columns: dict[str, Timings]) -> None:
    print(f"\n| | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for name in next(iter(columns.values())):
        print(f"| {name} | {' | '.join(timings.get(name, '') for timings in columns.values())} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="*", default=[400_000, 100_000_000])
    parser.add_argument("--dyads", type=int, nargs="*", default=[23, 100])
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    print("From starting the program until its window is shown:"
          f" {1000 * measure_command(WINDOW_TIMES_PROGRAM, 'start').seconds:.0f} ms")
    print_table({"The first click": time_window_actions(Path("sample"))})
    for sizes, unit, time_workflow in ((options.rows, "rows", time_ties), (options.dyads, "dyads", time_dyads)):
        results: dict[str, Timings] = {}
        for size in sizes:
            with tempfile.TemporaryDirectory(dir=BUILD_DIRECTORY) as temporary_directory:
                results[f"{size:,} {unit}"] = time_workflow(Path(temporary_directory), size, options.seed)
        if results:
            print_table(results)
