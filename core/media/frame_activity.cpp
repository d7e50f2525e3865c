#include "core/media/frame_activity.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace tiescope {

namespace {

constexpr int activityBlockSide = 5;

// In grey levels. An encoder changes a repeated picture slightly in any frame, and more in a key frame.
constexpr float maxRepeatChange = 1;
constexpr float maxKeyFrameChange = 6;
constexpr float minMovementChange = 12;

} // namespace

void FrameActivity::addFrame(const cv::Mat& grey, const std::optional<TrackedFace>& face) {
    float& change = m_changes.emplace_back(std::numeric_limits<float>::infinity());
    const cv::Rect box = face ? cv::Rect(face->box) & cv::Rect({}, m_previousFrame.size()) : cv::Rect();
    if (const cv::Size blockCounts = box.size() / activityBlockSide; !blockCounts.empty()) {
        const cv::Rect region(box.tl(), blockCounts * activityBlockSide);
        cv::Mat difference;
        cv::subtract(grey(region), m_previousFrame(region), difference, cv::noArray(), CV_32F);
        cv::resize(difference, difference, blockCounts, 0, 0, cv::INTER_AREA);
        change = static_cast<float>(cv::norm(difference, cv::NORM_INF));
    }
    grey.copyTo(m_previousFrame);
}

Intervals FrameActivity::findFrozenIntervals() const {
    const auto windowSize = static_cast<std::size_t>(std::ceil(m_frameRate));
    Intervals frozenWindows;
    for (std::size_t first = 0; first + windowSize <= m_changes.size(); ++first) {
        const std::span window = std::span(m_changes).subspan(first, windowSize);
        const auto changedCount = std::ranges::count_if(window, [](float change) { return change > maxRepeatChange; });
        if (8 * changedCount <= std::ssize(window) && std::ranges::max(window) <= maxKeyFrameChange) {
            frozenWindows.push_back(
                {static_cast<double>(first) / m_frameRate, static_cast<double>(first + windowSize) / m_frameRate});
        }
    }
    return mergeIntervals(std::move(frozenWindows));
}

bool FrameActivity::isUpsampled() const {
    double movementCount = 0;
    double stepCount = 0;
    for (std::size_t frame = 2; frame + 2 < m_changes.size(); ++frame) {
        const float change = m_changes[frame];
        const float neighbourChange =
            std::max({m_changes[frame - 2], m_changes[frame - 1], m_changes[frame + 1], m_changes[frame + 2]});
        if (std::isfinite(change) && change > minMovementChange && change >= neighbourChange) {
            ++movementCount;
            stepCount += 4 * neighbourChange < change ? 1 : 0;
        }
    }
    // Blinks alone, or a few cuts, give fewer steps than one a second.
    const auto faceFrameCount = std::ranges::count_if(m_changes, [](float change) { return std::isfinite(change); });
    return 2 * stepCount > movementCount &&
           stepCount >= std::max(10.0, static_cast<double>(faceFrameCount) / m_frameRate);
}

Intervals findLowRateIntervals(std::span<const double> timestamps, double minFrameRate) {
    const double maxFrameSeconds = 1.08 / minFrameRate;
    Intervals intervals;
    for (std::size_t frame = 1; frame < timestamps.size(); ++frame) {
        // The mean over the neighbouring frames ignores a webcam's jitter and a single dropped frame.
        const std::size_t first = std::max<std::size_t>(frame, 3) - 3;
        const std::size_t last = std::min(frame + 2, timestamps.size() - 1);
        const double meanFrameSeconds = (timestamps[last] - timestamps[first]) / static_cast<double>(last - first);
        if (std::min(timestamps[frame] - timestamps[frame - 1], meanFrameSeconds) > maxFrameSeconds) {
            intervals.push_back({timestamps[frame - 1], timestamps[frame]});
        }
    }
    return mergeIntervals(std::move(intervals));
}

} // namespace tiescope
