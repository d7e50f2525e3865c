#!/usr/bin/env python3
"""Records the output and exported files of every command, to verify that a refactoring changes no result.

Usage: record_outputs.py CLI OUTPUT_DIRECTORY

Run it with the CLI built before and after the change, and compare the two directories with `diff -r`. Each
command's JSON goes to NAME.json without its notices, which go to NAME.messages with the standard error, so that
`diff -r -x '*.messages'` ignores reworded messages. Exported files are recorded as SHA-256 digests. The public data
sets are included if TIESCOPE_DATASETS is set to their directory.
"""

import hashlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

TEST_DATA = Path(__file__).resolve().parent / "data"
PROJECT = "project.tiescope"
FIGURE_OPTIONS = ("--figures", "exports", "--format", "svg")


class Recorder:
    """Runs the commands of one data set in `work_directory`, and writes their results to `output_directory`."""

    def __init__(self, cli: Path, work_directory: Path, output_directory: Path) -> None:
        self.cli = cli
        self.work_directory = work_directory
        self.output_directory = output_directory
        self.command_count = 0
        work_directory.mkdir()
        output_directory.mkdir(parents=True)

    def record_command(self, *arguments: str | Path, expected_statuses: tuple[int, ...] = (0,)) -> int:
        """Returns the exit status. Exits if that is not among `expected_statuses`."""
        export_directory = self.work_directory / "exports"
        export_directory.mkdir()
        process = subprocess.run([self.cli, *arguments, "--json"], cwd=self.work_directory, capture_output=True,
                                 text=True, check=False)
        if process.returncode not in expected_statuses:
            sys.exit(f"{arguments} exited with status {process.returncode}: {process.stderr}")
        result = json.loads(process.stdout.replace(str(self.work_directory), ".") or "{}")
        result.pop("notices", None)
        # A report contains the date and the notices.
        digests = {path.name: hashlib.sha256(path.read_bytes()).hexdigest()
                   for path in sorted(export_directory.iterdir()) if path.suffix != ".html"}
        shutil.rmtree(export_directory)

        self.command_count += 1
        stem = self.output_directory / f"{self.command_count:02}-{arguments[0]}"
        record = {"arguments": [Path(argument).name for argument in arguments], "status": process.returncode,
                  "result": result, "exports": digests}
        stem.with_suffix(".json").write_text(json.dumps(record, indent=1, sort_keys=True) + "\n")
        stem.with_suffix(".messages").write_text(process.stderr.replace(str(self.work_directory), "."))
        return process.returncode

    def reset_pseudonym_key(self) -> None:
        """Replaces the project's random key with zeros, so that pseudonyms are reproducible."""
        with closing(sqlite3.connect(self.work_directory / PROJECT)) as database, database:
            database.execute("UPDATE secrets SET pseudonym_key = zeroblob(32)")


def record_tie_analyses(recorder: Recorder, person: str, other: str) -> None:
    """`person` and `other` are a pair with a shared event. The project must have labels."""
    recorder.reset_pseudonym_key()
    for command, *options in (
        ("info", *FIGURE_OPTIONS),
        ("left-out",),
        ("features",),
        ("pairs", "--out", "exports/pairs.csv"),
        ("pairs", "--top", "20", "--score", "uncertainty", "--pseudonyms"),
        ("pairs", "--person", person, "--other", other, *FIGURE_OPTIONS),
        ("evaluate", "--save-model", "model.json", *FIGURE_OPTIONS),
        ("tree", *FIGURE_OPTIONS),
        ("history", *FIGURE_OPTIONS),
        ("network", "--out", "exports/ties.graphml", *FIGURE_OPTIONS),
        ("network", "--model", "model.json", "--out", "exports/ties.csv", "--pseudonyms"),
        *(("network", "--threshold", rule) for rule in ("degree-kl", "k-means", "significance")),
        ("sensitivity",),
        ("query", "SELECT * FROM log", "--out", "exports/log.csv"),
        ("query", "SELECT * FROM people JOIN labels USING (person) LIMIT 50", "--pseudonyms"),
        ("label", person, other, "friend"),
        ("settings", "--bin", "1h", "--max-lag", "all", "--time-zone", "Europe/Paris"),
        ("features", "--features", "temporal"),
    ):
        recorder.record_command(command, PROJECT, *options)


def record_ties_sample(recorder: Recorder) -> None:
    recorder.record_command("sample", "sample.tiescope")
    recorder.record_command("network", "sample.tiescope")
    recorder.record_command("simulate", "--events", "3000", "--players", "300", "--respondents", "100",
                            "--out", "log.csv", "--labels", "survey.csv", "--friendships", "exports/friends.csv")
    recorder.record_command("import", PROJECT, "log.csv")
    recorder.record_command("labels", PROJECT, "survey.csv")
    person, other = (row.split(",")[2] for row in (recorder.work_directory / "log.csv").read_text().splitlines()[1:3])
    record_tie_analyses(recorder, person, other)
    recorder.record_command("report", PROJECT, "--out", "exports/report.html")

    recorder.record_command("cluster", "network", PROJECT, "--shards", "1", "--folder", "run", "--no-submit")
    next_round_status = 75
    status = next_round_status
    while status == next_round_status:
        recorder.record_command("cluster", "shard", "run", "1")
        status = recorder.record_command("cluster", "merge", "run", expected_statuses=(0, next_round_status))


def record_input_forms(recorder: Recorder) -> None:
    for path in sorted([*(TEST_DATA / "same").iterdir(), *(TEST_DATA / "refused").iterdir()]):
        recorder.record_command("import", f"{path.name}.tiescope", path, expected_statuses=(0, 1))


def record_dyad_models(recorder: Recorder, *evaluation_options: str) -> None:
    recorder.reset_pseudonym_key()
    recorder.record_command("dyads", "features", PROJECT, "--out", "exports/features.csv", "--pseudonyms")
    recorder.record_command("dyads", "evaluate", PROJECT, *evaluation_options, *FIGURE_OPTIONS)
    recorder.record_command("dyads", "train", PROJECT, "--out", "model.json")
    recorder.record_command("dyads", "predict", PROJECT, "--model", "model.json")


def record_dyads_sample(recorder: Recorder) -> None:
    recorder.record_command("dyads", "simulate", "--out", "exports", "--ready-features")
    recorder.record_command("dyads", "simulate", "--out", "study", "--dyads", "12")
    recorder.record_command("dyads", "import", PROJECT, "study/study.csv", *FIGURE_OPTIONS)
    recorder.record_command("dyads", "extract", PROJECT)
    recorder.record_command("dyads", "trace", "study/d01/call.wav", "--channel", "1", *FIGURE_OPTIONS)
    record_dyad_models(recorder, "--repeats", "2", "--models", "forest,svm,linear,lasso,bayes")
    recorder.record_command("dyads", "evaluate", PROJECT, "--protocol", "published", "--sets", "traits",
                            "--models", "svm", "--repeats", "2")
    recorder.record_command("dyads", "timeline", PROJECT, "d01", "--model", "model.json", *FIGURE_OPTIONS)


def record_high_school(recorder: Recorder, datasets: Path) -> None:
    directory = datasets / "highschool2013"
    recorder.record_command("import", PROJECT, directory / "High-School_data_2013.csv.gz")
    recorder.record_command("network", PROJECT)
    recorder.record_command("labels", PROJECT, directory / "Friendship-network_data_2013.csv")
    recorder.record_command("people", PROJECT, directory / "metadata_2013.txt")
    record_tie_analyses(recorder, "454", "640")


def record_tie_benchmarks(recorder: Recorder, datasets: Path) -> None:
    for log in sorted((datasets / "tie-benchmarks").glob("*/log.csv.gz")):
        project = f"{log.parent.name}.tiescope"
        recorder.record_command("import", project, log)
        recorder.record_command("network", project)
        recorder.record_command("labels", project, log.with_name("labels.csv"), "--directed")
        recorder.record_command("evaluate", project)
        recorder.record_command("network", project)


def record_public_dyads(recorder: Recorder, datasets: Path) -> None:
    recorder.record_command("dyads", "import", PROJECT, datasets / "casino" / "table.csv")
    record_dyad_models(recorder, "--repeats", "1", "--sets", "all", "--models", "linear")
    for pattern in ("harper-valley/audio/agent/*", "blinks/moving/*.mp4", "blinks/still/*.mp4"):
        for recording in sorted(datasets.glob(pattern))[:2]:
            recorder.record_command("dyads", "trace", recording, "--expression-model", "none")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    cli, output_directory = (Path(argument).resolve() for argument in sys.argv[1:])
    with tempfile.TemporaryDirectory() as temporary_directory:
        def make_recorder(name: str) -> Recorder:
            return Recorder(cli, Path(temporary_directory) / name, output_directory / name)

        record_ties_sample(make_recorder("ties-sample"))
        record_input_forms(make_recorder("input-forms"))
        record_dyads_sample(make_recorder("dyads-sample"))
        if "TIESCOPE_DATASETS" in os.environ:
            datasets = Path(os.environ["TIESCOPE_DATASETS"]).resolve()
            record_high_school(make_recorder("high-school"), datasets)
            record_tie_benchmarks(make_recorder("tie-benchmarks"), datasets)
            record_public_dyads(make_recorder("public-dyads"), datasets)


if __name__ == "__main__":
    main()
