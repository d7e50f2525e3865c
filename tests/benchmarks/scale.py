"""Times import and network inference on a simulated log under --memory, and compares with an unlimited run."""

import argparse
import filecmp
import shlex
import sys
import tempfile
from pathlib import Path

from measure import BUILD_DIRECTORY, measure_command, run_tiescope


def measure_pipeline(directory: Path, row_count: int, options: argparse.Namespace) -> None:
    log, survey, project = directory / "log.csv", directory / "survey.csv", directory / "log.tiescope"
    memory_options = ("--memory", options.memory)
    simulate_arguments = ("simulate", "--force", "--events", row_count // 8, "--labels", survey, "--seed", options.seed)
    if options.pipe:
        cli = BUILD_DIRECTORY / "bin" / "tiescope-cli"
        commands = ((cli, *simulate_arguments, "--out", "-"), (cli, "import", project, "-", "--json", *memory_options))
        import_run = measure_command("sh", "-c", " | ".join(shlex.join(map(str, command)) for command in commands))
        source = "piped"
    else:
        run_tiescope(*simulate_arguments, "--out", log)
        import_run = run_tiescope("import", project, log, *memory_options)
        source = f"CSV {log.stat().st_size / 1e6:,.0f} MB"
    print(f"{row_count:,} rows, {import_run.result['people']:,} people, {source}\n"
          f"  import {import_run.seconds:.1f} s, {import_run.megabytes:,.0f} MB;"
          f" project {project.stat().st_size / 1e6:,.0f} MB")
    if not options.pipe:
        run_tiescope("import", directory / "free.tiescope", log)

    for has_labels in (False, True):
        labels_seconds = run_tiescope("labels", project, survey, *memory_options).seconds if has_labels else 0
        network_run = run_tiescope("network", project, "--out", directory / "ties.csv", *memory_options)
        print(f"  network {'with' if has_labels else 'without'} labels {labels_seconds + network_run.seconds:.1f} s,"
              f" {network_run.megabytes:,.0f} MB, {network_run.result['edges']:,} ties;"
              f" in all {import_run.seconds + labels_seconds + network_run.seconds:.1f} s;"
              f" project {project.stat().st_size / 1e6:,.0f} MB",
              flush=True)
        if not options.pipe:
            if has_labels:
                run_tiescope("labels", directory / "free.tiescope", survey)
            run_tiescope("network", directory / "free.tiescope", "--out", directory / "free.csv")
            if not filecmp.cmp(directory / "ties.csv", directory / "free.csv", shallow=False):
                sys.exit(f"The network with --memory {options.memory} differs from that without a memory limit.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[10_000_000, 100_000_000])
    parser.add_argument("--memory", default="1G")
    parser.add_argument("--pipe", action="store_true",
                        help="pipe the log into import, and skip the run without --memory")
    parser.add_argument("--seed", type=int, default=2)
    arguments = parser.parse_args()
    for row_count in arguments.rows:
        with tempfile.TemporaryDirectory(dir=BUILD_DIRECTORY) as temporary_directory:
            measure_pipeline(Path(temporary_directory), row_count, arguments)
