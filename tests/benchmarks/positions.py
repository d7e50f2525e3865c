"""Times the import of GPS fixes of 100,000 people, for growing numbers of rows."""
import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from measure import BUILD_DIRECTORY, run_tiescope

PERSON_COUNT = 100_000
FIX_INTERVAL_SECONDS = 900
METRES_PER_DEGREE = 111_000


def write_fixes(path: Path, row_count: int, seed: int) -> None:
    """Each person wanders about 200 m around a home in a city of 20 km by 20 km."""
    random = np.random.default_rng(seed)
    homes = random.uniform(0, 20_000, (PERSON_COUNT, 2))
    people = np.arange(row_count) % PERSON_COUNT
    degrees = (homes[people] + random.normal(0, 200, (row_count, 2))) / METRES_PER_DEGREE
    times = (1_700_000_000 + np.arange(row_count) // PERSON_COUNT * FIX_INTERVAL_SECONDS
             + random.integers(FIX_INTERVAL_SECONDS, size=row_count))
    fixes = pd.DataFrame({"time": times, "person": people, "latitude": degrees[:, 0], "longitude": 30 + degrees[:, 1]})
    fixes.round(6).to_csv(path, index=False)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--rows", type=int, nargs="+", default=[1_000_000, 3_000_000, 10_000_000])
parser.add_argument("--seed", type=int, default=1)
options = parser.parse_args()
for row_count in options.rows:
    with tempfile.TemporaryDirectory(dir=BUILD_DIRECTORY) as directory_name:
        directory = Path(directory_name)
        write_fixes(directory / "fixes.csv", row_count, options.seed)
        run = run_tiescope("import", directory / "fixes.tiescope", directory / "fixes.csv", "--radius", 25)
        print(f"{row_count:,} fixes: {run.seconds:.2f} s, {run.megabytes:,.0f} MB,"
              f" {run.result['layers'][0]['meetings']:,} meetings", flush=True)
