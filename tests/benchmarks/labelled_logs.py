"""Reads public logs with known ties. Each is a directory with log.csv.gz and labels.csv (`person,other`)."""
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from measure import run_tiescope

PAIR_COLUMNS = ["person", "other"]


@dataclass
class LabelledLog:
    name: str
    project: Path
    respondents: list[str]
    ties: pd.DataFrame
    # Every directed pair that met, with its features and `label`, which is NaN unless both people are respondents.
    pairs: pd.DataFrame

    @property
    def study(self) -> str:
        """Logs whose names start with the same word come from one study, and are left out together."""
        return self.name.split("-")[0]


def read_pair_table(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, dtype=dict.fromkeys([*PAIR_COLUMNS, "Source", "Target"], str), encoding="utf-8-sig")


def index_pairs(table: pd.DataFrame) -> pd.MultiIndex:
    return pd.MultiIndex.from_frame(table[PAIR_COLUMNS])


def export_pairs(project: Path, features: str) -> pd.DataFrame:
    run_tiescope("pairs", project, "--features", features, "--out", project.with_suffix(".csv"))
    return read_pair_table(project.with_suffix(".csv")).drop(columns="label", errors="ignore")


def import_labelled_log(dataset_directory: Path, work_directory: Path) -> LabelledLog:
    """Imports the log, without its labels, into a new project in `work_directory`."""
    project = work_directory / f"{dataset_directory.name}.tiescope"
    run_tiescope("import", project, dataset_directory / "log.csv.gz")
    answers = read_pair_table(dataset_directory / "labels.csv")
    respondents, ties = sorted(set(answers.person)), answers.dropna()
    pairs = export_pairs(project, "all").query("pair_frequency > 0").reset_index(drop=True)
    is_known = pairs.person.isin(respondents) & pairs.other.isin(respondents)
    pairs["label"] = pd.Series(index_pairs(pairs).isin(index_pairs(ties)), dtype=float).where(is_known)
    return LabelledLog(dataset_directory.name, project, respondents, ties, pairs)
