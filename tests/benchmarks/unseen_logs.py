"""Measures accuracy on each public log, with its study left out of `pretrained`: unseen_logs DATASET_DIRECTORY..."""
import os
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score, f1_score, roc_auc_score

from labelled_logs import PAIR_COLUMNS, LabelledLog, export_pairs, import_labelled_log, index_pairs, read_pair_table
from measure import run_tiescope
from train_pretrained import write_pretrained_model

SPLIT_COUNT = 10
PAPER_FEATURES = ["autocorrelation", "pair_frequency", "normalized_frequency", "schedule_entropy", "place_entropy",
                  "schedule_place_entropy"]


def measure_network_f1(log: LabelledLog, project: Path) -> float:
    edge_path = project.with_suffix(".csv")
    run_tiescope("network", project, "--out", edge_path)
    edges, known = read_pair_table(edge_path), log.pairs.dropna(subset="label")
    is_tie = index_pairs(known).isin([*zip(edges.Source, edges.Target), *zip(edges.Target, edges.Source)])
    return float(f1_score(known.label, is_tie))


def import_answers(log: LabelledLog, project: Path, respondents: list[str]) -> None:
    answers = pd.concat([log.pairs.dropna(subset="label")[[*PAIR_COLUMNS, "label"]], log.ties.assign(label=1)])
    answers = answers[answers.person.isin(respondents)].drop_duplicates(PAIR_COLUMNS).astype({"label": int})
    answers.to_csv(project.with_suffix(".labels.csv"), index=False)
    run_tiescope("labels", project, project.with_suffix(".labels.csv"), "--directed")


def measure_held_out_ranking(log: LabelledLog) -> dict[str, float]:
    """Trains on the answers of half of the respondents, and tests on the pairs within the other half."""
    results = []
    for seed in range(SPLIT_COUNT):
        training_ids = np.random.default_rng(seed).permutation(log.respondents)[:len(log.respondents) // 2].tolist()
        test = log.pairs.dropna(subset="label")
        test = test[~test.person.isin(training_ids) & ~test.other.isin(training_ids)]
        if test.label.nunique() == 2:
            import_answers(log, log.project, training_ids)
            test = test.merge(export_pairs(log.project, "combined,combined_log_only"), on=PAIR_COLUMNS)
            results.append({"average_precision": average_precision_score(test.label, test.combined)} | {
                name: roc_auc_score(test.label, test[name])
                for name in ["combined", "combined_log_only", *PAPER_FEATURES] if name in test})
    means = pd.DataFrame(results).mean()
    paper_aucs = means[means.index.isin(PAPER_FEATURES)]
    return {"auc": means.combined, "average_precision": means.average_precision,
            "auc_log_only": means.combined_log_only, "auc_best_paper_feature": paper_aucs.max()}


def label_uncertain_pairs(log: LabelledLog, project: Path, label_count: int, batch_size: int = 10) -> None:
    """Answers "most uncertain first" from the survey, and skips the pairs that the survey does not cover."""
    answers = log.pairs.dropna(subset="label").set_index(PAIR_COLUMNS).label.to_dict()
    for _ in range(label_count // batch_size):
        rows = run_tiescope("pairs", project, "--top", 3000, "--score", "uncertainty", "--features", "pair_frequency")
        candidates = [pair for row in rows.result["rows"] if (pair := (row["person"], row["other"])) in answers]
        for pair in candidates[:batch_size]:
            run_tiescope("label", project, *pair, "friend" if answers.pop(pair) else "non-friend")


def measure_log(log: LabelledLog) -> dict[str, float]:
    labels = log.pairs.label.dropna()
    result = {"f1_keep_all": 2 * labels.sum() / (labels.sum() + len(labels)),
              "f1_no_labels": measure_network_f1(log, log.project)}
    chosen_project = Path(shutil.copy(log.project, log.project.with_suffix(".chosen.tiescope")))
    label_uncertain_pairs(log, chosen_project, 100)
    result["f1_100_labels"] = measure_network_f1(log, chosen_project)
    import_answers(log, log.project, log.respondents)
    result["f1_full_survey"] = measure_network_f1(log, log.project)
    return result | measure_held_out_ranking(log)


with tempfile.TemporaryDirectory() as work_directory:
    logs = [import_labelled_log(Path(name), Path(work_directory)) for name in sys.argv[1:]]
    model_path = Path(work_directory) / "left-out.json"
    os.environ["TIESCOPE_PRETRAINED_MODEL"] = str(model_path)
    log_results = {}
    for tested_log in logs:
        write_pretrained_model([log for log in logs if log.study != tested_log.study], model_path)
        log_results[tested_log.name] = measure_log(tested_log)
    table = pd.DataFrame(log_results).T
    table.loc["mean"] = table.mean()
    print(table.round(3).to_string())
