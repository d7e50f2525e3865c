"""Measures how well CaSiNo's chats, imported as transcripts, predict each participant's liking of the partner."""
import csv
import json
import os
import tempfile
from pathlib import Path

from measure import run_tiescope

DEAL_ACTIONS = {"Submit-Deal", "Accept-Deal", "Reject-Deal", "Walk-Away"}
LIKING_LEVELS = ["Extremely dislike", "Slightly dislike", "Undecided", "Slightly like", "Extremely like"]

with tempfile.TemporaryDirectory() as temporary_directory:
    directory = Path(temporary_directory)
    rows: list[list[object]] = [["dyad", "person", "affiliation", "transcript"]]
    for chat_file in sorted(Path(os.environ["TIESCOPE_DATASETS"]).glob("casino/*.json")):
        for chat in json.loads(chat_file.read_text()):
            file_name = f"{chat['dialogue_id']}.txt"
            turns = [turn for turn in chat["chat_logs"] if turn["text"] not in DEAL_ACTIONS]
            (directory / file_name).write_text("".join(
                f"{turn['id']}: {' '.join(turn['text'].split())}\n" for turn in turns))
            for person, participant in chat["participant_info"].items():
                rows.append([
                    chat["dialogue_id"], person,
                    LIKING_LEVELS.index(participant["outcomes"]["opponent_likeness"]) + 1, file_name
                ])
    with (directory / "study.csv").open("w") as study_file:
        csv.writer(study_file).writerows(rows)

    project = directory / "casino.tiescope"
    run_tiescope("dyads", "import", project, directory / "study.csv")
    for title, options in [("The paper's 17", ["--paper-only"]), ("With the added ones", [])]:
        extraction = run_tiescope("dyads", "extract", project, *options)
        run = run_tiescope("dyads", "evaluate", project, "--sets", "all+partner", "--task", "regress")
        scores = ", ".join(f"{result['model']} R² {result['score']:.3f}" for result in run.result["results"])
        print(f"{title}: {scores}; extracted in {extraction.seconds:.2f} s")
