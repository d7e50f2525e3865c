"""Writes recorded.json from the public data sets, with parsers independent of Tiescope's.

Usage: make_recorded.py DATASETS (needs pandas, praatio, pympi-ling and webvtt-py)
"""
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
import pympi
import webvtt
from praatio import textgrid

Turn = tuple[str, float, float, str]


def parse_timestamp(timestamp: str) -> float:
    return sum(float(part) * 60**power for power, part in enumerate(reversed(timestamp.split(":"))))


def split_segment_at_pauses(segment: dict) -> Iterator[Turn]:
    """Yields the segment, or its runs of timed words that are less than 0.5 s apart."""
    runs: list[list] = []
    for word in segment.get("words", []):
        speaker = segment.get("speaker", word.get("speaker", ""))
        if "start" in word and (not runs or word["start"] - runs[-1][2] >= 0.5 - 1e-6 or speaker != runs[-1][0]):
            runs.append([speaker, word["start"], word["end"], ""])
        runs[-1][2:] = [word.get("end", runs[-1][2]), f"{runs[-1][3]} {word['word']}"]
    yield from map(tuple, runs or [[segment.get("speaker", ""), segment["start"], segment["end"], segment["text"]]])


def read_turns(path: Path) -> Iterator[Turn]:
    if path.suffix == ".vtt":
        for cue in webvtt.read(path):
            has_speaker_prefix = path.parent.name == "zoom" and ": " in cue.text
            speaker, text = cue.text.split(": ", 1) if has_speaker_prefix else (cue.voice or "", cue.text)
            yield speaker, parse_timestamp(cue.start), parse_timestamp(cue.end), text
    elif path.suffix == ".json":
        for segment in json.loads(path.read_text())["segments"]:
            yield from split_segment_at_pauses(segment)
    elif path.suffix == ".eaf":
        document = pympi.Eaf(str(path))
        for tier in document.get_tier_names():
            tier_parameters = document.get_parameters_for_tier(tier)
            annotations = [] if "PARENT_REF" in tier_parameters else document.get_annotation_data_for_tier(tier)
            for start, end, text in annotations:
                yield tier_parameters["PARTICIPANT"], start / 1000, end / 1000, text
    elif path.suffix == ".TextGrid":
        for tier in textgrid.openTextgrid(str(path), False).tiers:
            for start, end, text in [] if tier.name in ("phone", "pitch") else tier.entries:
                yield tier.name, start, end, text


def compute_speaker_totals(path: Path) -> dict[str, list[float]]:
    result: dict[str, list[float]] = {}
    for speaker, start, end, text in read_turns(path):
        entry = result.setdefault(speaker, [0, 0])
        entry[0] += len(re.findall(r"[^\W_]+(?:['’][^\W_]+)*", re.sub(r"<[^>]*>|\[[^]]*]", " ", text)))
        entry[1] += end - start
    return result


def compute_joy_statistics(directory: Path) -> dict[str, list[float]]:
    """Returns, for each file, the mean joy, the fraction of frames with a face, and the duration in seconds."""
    affdex = pd.read_csv(directory / "affdex_sdk_video.csv", index_col=False)
    imotions = pd.read_csv(directory / "imotions6_affdex_facet.txt", sep="\t", skiprows=5)
    pyfeat = pd.read_csv(directory / "pyfeat.csv")
    last_timestamp = float(affdex.TimeStamp.iloc[-1].removesuffix("nan"))
    return {
        "affdex_sdk_video.csv": [affdex.joy.mean(), affdex.joy.notna().mean(), last_timestamp + 0.04],
        "imotions6_affdex_facet.txt": [imotions.Joy.mean(), 1, len(imotions) / 30],
        "pyfeat.csv": [100 * pyfeat.happiness.mean(), 1, len(pyfeat) / 25],
    }


datasets_directory = Path(sys.argv[1])
totals_by_file = {
    f"{path.parent.name}/{path.name}": compute_speaker_totals(path)
    for path in sorted(datasets_directory.glob("transcripts/*/*"))
}
expected_values = {
    "transcripts": {name: totals for name, totals in totals_by_file.items() if totals},
    "joy": compute_joy_statistics(datasets_directory / "face-tools")
}
Path(__file__).with_name("recorded.json").write_text(json.dumps(expected_values) + "\n")
