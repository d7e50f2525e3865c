"""Evaluates the combined model and the networks without labels on public and simulated logs, and times the added features."""
import os
import statistics
import tempfile
from pathlib import Path

from measure import BUILD_DIRECTORY, get_fastest_run, run_tiescope

SEEDS = range(1, 11)


def compute_aucs(project: Path, seed: int) -> dict[str, float]:
    return {
        predictor["name"]: predictor["auc"]
        for predictor in run_tiescope("evaluate", project, "--seed", seed).result["predictors"]
    }


def report_combined(title: str, project: Path) -> None:
    runs = [compute_aucs(project, seed) for seed in SEEDS]
    combined_aucs = [run.pop("combined") for run in runs]
    runs = [{name: auc for name, auc in run.items() if name != "combined_log_only"} for run in runs]
    auc_differences = [combined_auc - max(run.values()) for combined_auc, run in zip(combined_aucs, runs)]
    default_result = run_tiescope("evaluate", project).result
    print(f"{title}: AUC {combined_aucs[0]:.3f} ({min(combined_aucs):.3f} to {max(combined_aucs):.3f},"
          f" mean {statistics.mean(combined_aucs):.3f});"
          f" against the best feature {auc_differences[0]:+.3f} ({min(auc_differences):+.3f} to"
          f" {max(auc_differences):+.3f});"
          " mean probability over friend rate"
          f" {default_result['mean_probability'] / default_result['friend_rate']:.2f}")


def report_label_free_networks(title: str, project: Path) -> None:
    pretrained_f1 = run_tiescope("network", project, "--score", "pretrained", "--threshold", "model").result["f1"]
    significance_f1 = run_tiescope("network", project, "--threshold", "significance").result["f1"]
    best_f1 = run_tiescope("network", project).result["f1"]
    print(f"{title}: F1 {pretrained_f1:.3f} pretrained, {significance_f1:.3f} significance, {best_f1:.3f} with labels")


def create_simulated_project(directory: Path, player_count: int, game_count: int, *options: str | int) -> Path:
    project = Path(tempfile.mkdtemp(dir=directory)) / "simulated.tiescope"
    log, labels = directory / "log.csv", directory / "labels.csv"
    run_tiescope("simulate", "--force", "--players", player_count, "--events", game_count, "--out", log,
                 "--labels", labels, *options)
    run_tiescope("import", project, log)
    run_tiescope("labels", project, labels, "--directed")
    return project


def report_public_datasets(directory: Path, datasets_directory: Path) -> None:
    school_project, copenhagen_project = directory / "school.tiescope", directory / "town.tiescope"
    run_tiescope("import", school_project, datasets_directory / "highschool2013/High-School_data_2013.csv.gz")
    run_tiescope("labels", school_project, datasets_directory / "highschool2013/Friendship-network_data_2013.csv")
    report_combined("High school", school_project)
    report_label_free_networks("High school", school_project)
    run_tiescope("people", school_project, datasets_directory / "highschool2013/metadata_2013.txt")
    report_combined("With class and gender", school_project)
    run_tiescope("import", copenhagen_project, datasets_directory / "copenhagen/calls.csv",
                 datasets_directory / "copenhagen/sms.csv", "--time-unit", "s")
    run_tiescope("labels", copenhagen_project, datasets_directory / "copenhagen/fb_friends.csv", "--undirected")
    report_combined("Copenhagen", copenhagen_project)


with tempfile.TemporaryDirectory(dir=BUILD_DIRECTORY) as temporary_directory:
    if "TIESCOPE_DATASETS" in os.environ:
        report_public_datasets(Path(temporary_directory), Path(os.environ["TIESCOPE_DATASETS"]))
    for player_count, game_count in [(2000, 200_000), (20_000, 200_000), (200_000, 200_000), (200_000, 1_000_000)]:
        size_label = f"{player_count:,} players, {game_count:,} games"
        simulated_project = create_simulated_project(Path(temporary_directory), player_count, game_count)
        report_label_free_networks(size_label, simulated_project)
        null_project = create_simulated_project(Path(temporary_directory), player_count, game_count, "--friends", 0)
        pair_count = run_tiescope("features", null_project, "--features", "pair_frequency").result["pairs"] // 2
        print(f"{size_label}, no friendships: keeps {run_tiescope('network', null_project).result['edges']} of"
              f" {pair_count:,} pairs")

    large_project = create_simulated_project(Path(temporary_directory), 104_000, 1_250_000)
    paper_seconds, all_seconds = (
        get_fastest_run([run_tiescope("features", large_project, "--features", name) for _ in range(3)]).seconds
        for name in ("paper", "all"))
    print(f"10 million rows: the paper's features {paper_seconds:.2f} s, all {all_seconds:.2f} s,"
          f" {all_seconds / paper_seconds:.1f} times as long")
    for command in (["network", "--threshold", "significance"], ["evaluate"], ["network"], ["tree"], ["history"],
                    ["sensitivity"]):
        run = run_tiescope(command[0], large_project, *command[1:])
        print(f"{' '.join(command)}: {run.seconds:.1f} s, {run.megabytes:,.0f} MB")
