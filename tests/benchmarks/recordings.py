"""Measures the speed and peak memory of `dyads trace` and its decoder, on one core."""
import contextlib
import json
import os
import re
import resource
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from measure import run_tiescope

DATASETS_DIRECTORY = Path(os.environ["TIESCOPE_DATASETS"])
CALL_FILE_NAME = "0002f70f7386445b.wav"
EXPRESSION_MODEL_CONFIG = {
    "size": 112, "input": "rgb", "mean": [122.782, 117.001, 104.298], "scale": 1 / 255, "output": "probabilities",
    "classes": ["neutral", "happy", "sad", "angry", "fearful", "disgusted", "surprised"]
}


def run_ffmpeg(output_path: Path, *options: str | int | Path) -> Path:
    subprocess.run(["ffmpeg", "-nostdin", "-loglevel", "error", *map(str, options), output_path], check=True)
    return output_path


def get_child_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def list_child_pids(pid: str) -> list[str]:
    return [child for task in Path("/proc", pid, "task").iterdir() for child in (task / "children").read_text().split()]


def read_peak_megabytes(pid: str) -> float:
    match = re.search(r"VmHWM:\s*(\d+)", Path("/proc", pid, "status").read_text())
    return int(match[1]) / 1024 if match else 0


def measure_trace(title: str, recording: Path, model: str | Path = "none") -> None:
    """Polls the decoder's peak RSS, because ru_maxrss is only the maximum over a process and its children."""
    start_cpu_seconds = get_child_cpu_seconds()
    cli_megabytes = decoder_megabytes = 0.0
    with ThreadPoolExecutor() as pool:
        future = pool.submit(run_tiescope, "dyads", "trace", recording, "--expression-model", model)
        while wait([future], timeout=0.02).not_done:
            with contextlib.suppress(FileNotFoundError, ProcessLookupError):
                for pid in list_child_pids("self"):
                    cli_megabytes = max(cli_megabytes, read_peak_megabytes(pid))
                    decoder_megabytes = max([decoder_megabytes, *map(read_peak_megabytes, list_child_pids(pid))])
    run, cpu_seconds = future.result(), get_child_cpu_seconds() - start_cpu_seconds
    duration = run.result["duration"]
    print(f"{title}, {duration:.0f} s: {duration / cpu_seconds:.1f} times real time ({cpu_seconds:.2f} s of CPU,"
          f" {run.seconds:.2f} s elapsed); "
          f"at most {run.megabytes + decoder_megabytes:.0f} MB (Tiescope {cli_megabytes:.0f},"
          f" decoder {decoder_megabytes:.0f})", flush=True)


os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
with tempfile.TemporaryDirectory() as temporary_directory:
    directory = Path(temporary_directory)
    caller, agent = (DATASETS_DIRECTORY / "harper-valley/audio" / role / CALL_FILE_NAME for role in ["caller", "agent"])
    measure_trace("A call's track, 8 kHz mono WAV", caller)
    call_audio = run_ffmpeg(directory / "call.wav", "-i", caller, "-i", agent, "-filter_complex", "amerge",
                            "-ar", 48000)
    hour_audio = run_ffmpeg(directory / "hour.wav", "-stream_loop", -1, "-i", call_audio, "-t", 3600, "-c", "copy")
    measure_trace("48 kHz stereo WAV", hour_audio)
    for suffix in ["flac", "mp3", "m4a", "webm"]:
        measure_trace(f"48 kHz stereo {suffix.upper()}",
                      run_ffmpeg(directory / f"part.{suffix}", "-i", hour_audio, "-t", 600))

    model = Path(shutil.copy(DATASETS_DIRECTORY / "face-models/face_expression_faceapi.onnx", directory))
    model.with_suffix(".json").write_text(json.dumps(EXPRESSION_MODEL_CONFIG))
    minute_video = run_ffmpeg(directory / "minute.mp4", "-stream_loop", -1, "-i",
                              DATASETS_DIRECTORY / "blinks/moving/WolfgangLanger_Pexels.mp4", "-t", 60, "-an", "-vf",
                              "crop=480:360,scale=640:480,fps=30", "-c:v", "libx264", "-preset", "veryfast")
    measure_trace("640×480 H.264, blinks", minute_video)
    measure_trace("640×480 H.264, blinks and expressions", minute_video, model)
    measure_trace("640×480 H.264, blinks and expressions",
                  run_ffmpeg(directory / "hour.mp4", "-stream_loop", 59, "-i", minute_video, "-c", "copy"), model)
