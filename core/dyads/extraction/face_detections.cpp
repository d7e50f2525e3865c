#include "core/dyads/extraction/face_detections.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <tuple>

namespace tiescope {

namespace {

/// Whether `detection` is much less confident than `reference`, or is less confident and under half its size.
bool isFalseDetection(const FaceDetection& detection, const FaceDetection& reference) {
    return detection.confidence < 0.8F * reference.confidence ||
           (detection.confidence < 0.95F * reference.confidence && 2 * detection.size < reference.size);
}

/// Returns the indices of the detections in `frame` that are faces.
std::vector<std::size_t> listTrueDetections(std::span<const FaceDetection> frame) {
    const FaceDetection& mostConfident = *std::ranges::max_element(frame, {}, [](const FaceDetection& detection) {
        return std::pair(detection.hasFace, std::fmax(detection.confidence, 0.0F));
    });
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < frame.size(); ++index) {
        if (frame[index].hasFace && !isFalseDetection(frame[index], mostConfident)) {
            indices.push_back(index);
        }
    }
    return indices;
}

/// Returns the median box and confidence of `detections`, and their most frequent id.
FaceDetection computeUsualFace(std::span<const FaceDetection* const> detections) {
    FaceDetection usualFace;
    for (const auto field :
         {&FaceDetection::confidence, &FaceDetection::centreX, &FaceDetection::centreY, &FaceDetection::size}) {
        std::vector<float> values;
        for (const FaceDetection* detection : detections) {
            if (!std::isnan(detection->*field)) {
                values.push_back(detection->*field);
            }
        }
        std::ranges::sort(values);
        usualFace.*field = values.empty() ? std::numeric_limits<float>::quiet_NaN() : values[values.size() / 2];
    }
    std::map<std::string, std::size_t> countsById;
    for (const FaceDetection* detection : detections) {
        if (const std::size_t count = ++countsById[detection->faceId]; count > countsById[usualFace.faceId]) {
            usualFace.faceId = detection->faceId;
        }
    }
    return usualFace;
}

} // namespace

std::vector<FaceChoice> chooseFaces(std::span<const std::vector<FaceDetection>> frames) {
    std::vector<const FaceDetection*> onlyFaces;
    for (const std::vector<FaceDetection>& frame : frames) {
        if (const std::vector<std::size_t> indices = listTrueDetections(frame); indices.size() == 1) {
            onlyFaces.push_back(&frame[indices.front()]);
        }
    }
    const FaceDetection usualFace = computeUsualFace(onlyFaces);
    std::vector<FaceChoice> choices;
    for (const std::vector<FaceDetection>& frame : frames) {
        const auto computeDissimilarity = [&](std::size_t index) {
            const FaceDetection& face = frame[index];
            const float boxDistance = std::hypot(face.centreX - usualFace.centreX, face.centreY - usualFace.centreY) +
                                      std::abs(face.size - usualFace.size);
            return std::tuple(std::fmax(boxDistance, 0.0F), face.faceId != usualFace.faceId,
                              -std::fmax(face.confidence, 0.0F));
        };
        const std::vector<std::size_t> indices = listTrueDetections(frame);
        const std::size_t index = indices.empty() ? 0 : std::ranges::min(indices, {}, computeDissimilarity);
        // A face that is turned away has a low confidence too, so a lone detection is false only if it is also small.
        const bool isFalse = isFalseDetection(frame[index], usualFace) && 2 * frame[index].size < usualFace.size;
        choices.push_back({index, !indices.empty() && !isFalse, indices.size() > 1});
    }
    return choices;
}

} // namespace tiescope
