#pragma once

#include "core/base/intervals.h"
#include "core/media/face_tracker.h"

#include <span>

namespace tiescope {

/// Measures how much the face changes between frames, to find frames that only repeat an earlier picture.
class FrameActivity {
public:
    explicit FrameActivity(double frameRate) : m_frameRate(frameRate) {}

    /// Takes every frame in order, as 8-bit grey, with the face that FaceTracker found in it.
    void addFrame(const cv::Mat& grey, const std::optional<TrackedFace>& face);

    /// Returns the intervals of at least 1 s in which the face changes only by compression noise.
    [[nodiscard]] Intervals findFrozenIntervals() const;

    /// Whether the video was converted from a third of its frame rate or less, so that the face moves in steps.
    [[nodiscard]] bool isUpsampled() const;

private:
    double m_frameRate;
    cv::Mat m_previousFrame;
    /// For each frame, the largest change of mean grey level in a block of the face. Infinite without a face.
    std::vector<float> m_changes;
};

/// Returns the intervals in which the ascending `timestamps` of frames have a rate below `minFrameRate`.
Intervals findLowRateIntervals(std::span<const double> timestamps, double minFrameRate);

} // namespace tiescope
