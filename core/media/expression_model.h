#pragma once

#include "core/media/face_trace.h"

namespace tiescope {

/// The file and the input and output format of an ONNX network that scores facial expressions.
struct ExpressionModel {
    QString file;
    QString fingerprint;          ///< The network's SHA-256, followed by the text of its description.
    int inputSize = 64;           ///< The side of its square input, in pixels.
    bool isRgb = false;           ///< Whether the input is RGB rather than greyscale.
    std::array<double, 3> mean{}; ///< Subtracted from each channel's values of 0 to 255.
    double scale = 1;             ///< Multiplies the input after `mean` is subtracted.
    bool hasLogitOutput = true;   ///< Whether the outputs are logits rather than probabilities.
    QStringList classes;
};

/// Returns the short identifier of `model` for FaceTrace::expressionMethod.
QString getExpressionMethod(const ExpressionModel& model);

/// The URL, hexadecimal checksum and destination path of a downloadable model.
struct ModelDownload {
    QString url;
    QByteArray sha256;
    QString file;
};

/// Describes the download of FER+ (Barsoum et al. 2016) from Hugging Face, or the mirror in HF_ENDPOINT, into the
/// user's data directory.
ModelDownload getDefaultModelDownload();

/// Loads the description of the model at `path`, an .onnx file or a directory that contains one. Any model but FER+
/// requires a .json description with the same base name. If `path` is empty, uses the downloaded model, or returns
/// nullopt if there is none. Throws Error if the model is unreadable or its description is missing or invalid.
std::optional<ExpressionModel> findExpressionModel(const QString& path);

} // namespace tiescope
