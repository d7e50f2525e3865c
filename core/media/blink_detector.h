#pragma once

#include "core/media/face_tracker.h"
#include "core/report/figure.h"

#include <opencv2/core.hpp>

#include <optional>
#include <vector>

namespace tiescope {

/// Detects blinks from the motion of the lids relative to the face: both drop quickly and soon rise again. Unlike
/// appearance, motion requires no model of the person's open eye in the current pose and lighting.
class BlinkDetector {
public:
    explicit BlinkDetector(double frameRate);

    /// Must be called for every frame in order. `grey` is the 8-bit image, and `face` is FaceTracker's result for it.
    void addFrame(const cv::Mat& grey, const std::optional<TrackedFace>& face);

    /// Returns the blinks in order, in seconds from the first frame. Each lasts from the start of the lid drop until
    /// the lids have reopened by a third.
    [[nodiscard]] std::vector<Interval> detectBlinks() const;

private:
    double m_frameRate;
    cv::Mat1f m_previousFace;
    /// For each frame, each lid's downward motion since the previous frame, in face widths; nullopt if unknown.
    std::vector<std::optional<cv::Vec2f>> m_lidDrops;
};

} // namespace tiescope
