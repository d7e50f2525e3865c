"""Writes formats/: clean.csv, a small study and a table of awkward cells, as other programs save them.

Needs pandas, pyarrow, pyreadstat, openpyxl, XlsxWriter and LibreOffice.
"""
import datetime as dt
import decimal
import gzip
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pyreadstat
import xlsxwriter

DATA = Path(__file__).parent
OUTPUT = DATA / "formats"
LIKERT_LABELS = dict(enumerate(["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"], 1))


def resave_with_libreoffice(source: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory() as directory:
        subprocess.run(["soffice", f"-env:UserInstallation=file://{directory}/profile", "--headless", "--convert-to",
                        "xlsx", "--outdir", directory, source], check=True, capture_output=True)
        shutil.move(Path(directory) / source.name, target)


def write_common_formats(table: pd.DataFrame, directory: Path) -> None:
    directory.mkdir(parents=True)
    table.to_excel(directory / "openpyxl.xlsx", index=False, engine="openpyxl")
    resave_with_libreoffice(directory / "openpyxl.xlsx", directory / "libreoffice.xlsx")
    table.to_parquet(directory / "pandas.parquet")
    for orientation in ("records", "columns", "split", "index", "table"):
        table.to_json(directory / f"pandas-{orientation}.json", orient=orientation, date_format="iso")
    table.to_json(directory / "pandas.jsonl", orient="records", lines=True, date_format="iso", force_ascii=False)


def write_log() -> None:
    directory = OUTPUT / "log"
    unix_log = pd.read_csv(DATA / "clean.csv", dtype={"person": str})
    log = unix_log.assign(time=pd.to_datetime(unix_log["time"], unit="s"))
    write_common_formats(log, directory)

    options = {"date_1904": True, "constant_memory": True, "default_date_format": "d mmm yyyy hh:mm"}
    with xlsxwriter.Workbook(directory / "inline-strings-1904.xlsx", options) as workbook:
        workbook.add_worksheet("Notes").write_row(0, 0, ["Collected by", "the league"])
        sheet = workbook.add_worksheet("Matches")
        sheet.write(0, 1, "Spring season")
        for index, row in enumerate([log.columns, *log.itertuples(index=False)]):
            sheet.write_row(2 + index, 1, list(row))
        workbook.add_worksheet("Empty")
    with pd.ExcelWriter(OUTPUT / "two-seasons.xlsx", engine="xlsxwriter") as writer:
        log[:20].to_excel(writer, sheet_name="Spring", index=False)
        log[20:].to_excel(writer, sheet_name="Autumn", index=False)
        log.to_excel(writer, sheet_name="Backup", index=False)
        writer.sheets["Backup"].hide()

    zoned_times = log["time"].dt.tz_localize("UTC").dt.tz_convert("Asia/Tokyo").dt.as_unit("ns")
    log.assign(time=zoned_times).astype({"person": "category", "assists": "float32"}).to_parquet(
        directory / "zoned-zstd.parquet", compression="zstd", row_group_size=20)
    matches = [{"event": event, "time": int(rows["time"].iloc[0]), "place": rows["place"].iloc[0],
                "server": {"version": 3}, "bans": [{"hero": 1}, {"hero": 2}],
                "players": rows.drop(columns=["event", "time", "place"]).to_dict("records")}
               for event, rows in unix_log.groupby("event")]
    pq.write_table(pa.Table.from_pylist(matches), directory / "nested.parquet")
    (directory / "nested-in-wrapper.json").write_text(json.dumps({"result": {"status": 1, "matches": matches}}))
    (directory / "nested.jsonl.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, matches)).encode(), mtime=0))

    pyreadstat.write_sav(log, directory / "pyreadstat.sav", row_compress=True)
    pyreadstat.write_sav(log, directory / "pyreadstat.zsav", compress=True)
    log.astype({"person": "category", "team": "category"}).to_stata(
        directory / "pandas-118.dta", write_index=False, version=118, convert_dates={"time": "tc"})


def write_study() -> None:
    rng = np.random.default_rng(1)
    study = pd.DataFrame({"dyad": np.repeat(np.arange(1, 7), 2), "person": np.arange(101, 113),
                          **{item: rng.integers(1, 6, 12).astype(float) for item in ("q1", "q2", "q3")},
                          "Age": rng.integers(18, 60, 12).astype(float), "Gender": ["male", "female", "other"] * 4,
                          "Extraversion": np.round(rng.uniform(1, 5, 12), 3)})
    study.loc[2, "q2"] = study.loc[5, "Age"] = study.loc[7, "Gender"] = np.nan
    directory = OUTPUT / "study"
    write_common_formats(study, directory)
    study.to_csv(OUTPUT / "study.csv", index=False)
    (directory / "python-nan.json").write_text(json.dumps(study.to_dict("records"), indent=1))
    (directory / "python-lists.json").write_text(json.dumps(study.to_dict("list")))

    gender_labels = {1: "male", 2: "female", 3: "other"}
    coded = study.assign(Gender=study["Gender"].map({label: code for code, label in gender_labels.items()}))
    item_labels = dict.fromkeys(("q1", "q2", "q3"), LIKERT_LABELS)
    pyreadstat.write_sav(coded.fillna({"q2": 9, "Age": -98, "Gender": 4}), directory / "declared-missing.sav",
                         variable_value_labels={**item_labels, "Gender": {**gender_labels, 4: "refused"}},
                         missing_ranges={"q2": [9], "Age": [{"lo": -99, "hi": -97}], "Gender": [4]})
    tagged = coded.assign(Age=coded["Age"].astype(object).where(coded["Age"].notna(), "a"))
    pyreadstat.write_dta(tagged, directory / "tagged-missing.dta", missing_user_values={"Age": ["a"]},
                         variable_value_labels={**item_labels, "Gender": gender_labels})
    study.astype({"Gender": "category"}).to_stata(directory / "pandas-114.dta", write_index=False)


def write_cells() -> None:
    instant = dt.datetime(2011, 3, 25, 14, 0, 1, 250000)
    cells = {"instant": instant, "day": instant.date(), "clock": dt.time(14, 5), "whole": 41.0, "fraction": 0.1,
             "rounded": 76561198012345678.0, "text": 'a,"b"\nc'}
    workbook = openpyxl.Workbook()
    workbook.active.append([*cells, "duration", "early", "flag", "error"])
    workbook.active.append([*cells.values(), dt.timedelta(hours=26), dt.date(1900, 2, 28), True, "#DIV/0!"])
    workbook.save(OUTPUT / "cells.xlsx")
    pq.write_table(pa.table({**{name: [value] for name, value in cells.items()},
                             "unsigned": pa.array([2**64 - 1], pa.uint64()), "single": pa.array([0.1], pa.float32()),
                             "decimal": [decimal.Decimal("12.50")], "bytes": ["Zoë".encode()], "flag": [True]}),
                   OUTPUT / "cells.parquet")
    table = pd.DataFrame([cells])
    pyreadstat.write_sav(table.assign(refused="x"), OUTPUT / "cells.sav", missing_ranges={"refused": ["x"]})
    periods = {"day": "td", "week": "tw", "month": "tm", "quarter": "tq", "half": "th"}
    pd.DataFrame({name: [pd.Timestamp(2011, 8, 25)] for name in periods}).to_stata(
        OUTPUT / "cells.dta", write_index=False, convert_dates=periods)


shutil.rmtree(OUTPUT, ignore_errors=True)
write_log()
write_study()
write_cells()
