"""Runs a command, and measures its time and peak memory."""
import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BENCHMARK_DIRECTORY = Path(__file__).resolve().parent
BUILD_DIRECTORY = BENCHMARK_DIRECTORY.parents[1] / "build"
KERNELS_PROGRAM = BUILD_DIRECTORY / "tests" / "benchmarks" / "kernels"


@dataclass
class Measurement:
    seconds: float
    megabytes: float
    result: dict[str, Any]


def measure_command(*command: str | int | Path) -> Measurement:
    """Runs `command`, which must print one JSON object. Exits if its status is not 0."""
    start = time.perf_counter()
    process = subprocess.Popen([str(argument) for argument in command], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert process.stdout and process.stderr
    output, error_output = process.stdout.read(), process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status != 0:
        sys.exit(f"{command} failed with wait status {status}: {error_output.decode()}")
    return Measurement(seconds, usage.ru_maxrss / 1024, json.loads(output))


def run_tiescope(*arguments: str | int | Path) -> Measurement:
    return measure_command(BUILD_DIRECTORY / "bin" / "tiescope-cli", *arguments, "--json")


def get_fastest_run(runs: list[Measurement]) -> Measurement:
    return min(runs, key=lambda run: run.seconds)
