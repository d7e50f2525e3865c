"""Measures the accuracy of the substitute expression model, run directly in ONNX Runtime."""
import csv
import os
from pathlib import Path

import numpy as np
import onnxruntime
from PIL import Image

CLASSES = ["neutral", "happiness", "sadness", "anger", "fear", "disgust", "surprise"]

datasets_directory = Path(os.environ["TIESCOPE_DATASETS"])
session = onnxruntime.InferenceSession(datasets_directory / "face-models/face_expression_faceapi.onnx")
is_correct: list[bool] = []
for row in csv.DictReader((datasets_directory / "expressions/labels.csv").open()):
    face = Image.open(datasets_directory / "expressions" / row["file"]).convert("RGB").resize((112, 112),
                                                                                              Image.Resampling.BILINEAR)
    pixels = ((np.asarray(face) - [122.782, 117.001, 104.298]) / 255).astype(np.float32)
    scores = session.run(None, {session.get_inputs()[0].name: pixels.transpose(2, 0, 1)[None]})[0]
    is_correct.append(CLASSES[scores.argmax()] == row["label"])
print(f"Accuracy on {len(is_correct)} faces: {np.mean(is_correct):.4f}")
