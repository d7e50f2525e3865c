#pragma once

#include "core/base/intervals.h"
#include "core/dyads/extraction/extraction.h"
#include "tests/support/fixtures.h"

namespace tiescope {

/// Returns the bytes of an 8 kHz WAV file with low noise and, in each channel, a tone during that channel's intervals
/// (in seconds). Each tone is added to the other channels with the amplitude factor `crosstalkGain`.
std::string makeToneWav(const std::vector<Intervals>& channels, double durationSeconds, double crosstalkGain = 0);

/// Runs FFmpeg with `input` on standard input, and returns its standard output. Fails the test if FFmpeg fails.
QByteArray runFfmpeg(const QStringList& arguments, const QByteArray& input = {});

/// Writes a 320x240 video at 25 frames per second of a synthetic face that blinks at `blinkTimes`, in seconds.
void writeBlinkVideo(const QString& path, const std::vector<double>& blinkTimes, double durationSeconds);

/// Writes an ONNX model with FER+'s classes that outputs `logits` for every face, and its JSON description. Returns
/// the model's path.
QString writeConstantExpressionModel(const TemporaryProject& fixture, const std::array<float, 8>& logits);

/// Imports a study table and extracts its features.
Study importAndExtractStudy(const TemporaryProject& fixture, std::string_view table,
                            const ExtractionSettings& settings = {});

/// Returns NaN for a missing value. Fails the test if `study` has no such feature.
double getFeatureValue(const Study& study, std::size_t row, const QString& feature);
std::string getStreamNote(const Study& study, std::size_t row, Stream stream);

} // namespace tiescope
