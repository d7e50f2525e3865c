#include "core/media/blink_detector.h"
#include "core/media/face_tracker.h"
#include "tests/support/drawn_face.h"

#include <catch2/catch.hpp>
#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

namespace tiescope {
namespace {

constexpr float syntheticFaceWidth = 90;

cv::Point2f computeFaceCentre(double time) {
    return cv::Point2d(100 + 20 * std::sin(1.5 * time), 80 + 8 * std::sin(4 * time));
}

/// Returns 0 (closed) to 1 (open). The eyelids close in the 0.1 s before each interval and open in the 0.2 s after it.
float computeEyeOpenness(double time, const std::vector<Interval>& closedIntervals) {
    double openness = 1;
    for (const Interval& interval : closedIntervals) {
        openness = std::min(openness, std::max({0.0, (interval.low - time) / 0.1, (time - interval.high) / 0.2}));
    }
    return static_cast<float>(openness);
}

struct SyntheticVideo {
    double frameRate = 25;
    double durationSeconds = 4;
    std::vector<Interval> closedIntervals;
    Interval faceAbsence;
};

struct FaceTrackingResult {
    std::vector<std::optional<TrackedFace>> faces;
    std::vector<Interval> blinks;
};

FaceTrackingResult trackSyntheticVideo(const SyntheticVideo& video) {
    FaceTracker tracker(video.frameRate);
    BlinkDetector detector(video.frameRate);
    FaceTrackingResult result;
    cv::RNG random(1);
    cv::Mat noise(160, 200, CV_16S);
    for (int frame = 0; frame < video.durationSeconds * video.frameRate; ++frame) {
        const double time = frame / video.frameRate;
        const bool isFaceAbsent = time >= video.faceAbsence.low && time < video.faceAbsence.high;
        cv::Mat grey = isFaceAbsent ? cv::Mat(noise.size(), CV_8U, cv::Scalar(100))
                                    : drawFace(noise.size(), computeFaceCentre(time), syntheticFaceWidth,
                                               computeEyeOpenness(time, video.closedIntervals));
        random.fill(noise, cv::RNG::NORMAL, 0, 4);
        cv::add(grey, noise, grey, cv::noArray(), CV_8U);
        detector.addFrame(grey, result.faces.emplace_back(tracker.trackFrame(grey)));
    }
    result.blinks = detector.detectBlinks();
    return result;
}

} // namespace

TEST_CASE("A moving face is tracked in noise and its blinks are detected at the expected times") {
    const SyntheticVideo video{.frameRate = GENERATE(15.0, 30.0),
                               .closedIntervals = {{0.5, 0.55}, {1.8, 2}, {2.5, 2.55}, {3.4, 3.45}},
                               .faceAbsence = {}};
    const FaceTrackingResult result = trackSyntheticVideo(video);
    for (std::size_t frame = 0; frame < result.faces.size(); ++frame) {
        REQUIRE(result.faces[frame]);
        const cv::Rect2f box = result.faces[frame].value_or(TrackedFace{}).box;
        const cv::Point2f centre = computeFaceCentre(static_cast<double>(frame) / video.frameRate);
        CHECK(cv::norm((box.tl() + box.br()) / 2 - centre) < 0.1 * syntheticFaceWidth);
        CHECK(box.width == Approx(syntheticFaceWidth).epsilon(0.25));
    }
    REQUIRE(result.blinks.size() == video.closedIntervals.size());
    for (std::size_t blink = 0; blink < video.closedIntervals.size(); ++blink) {
        CHECK(result.blinks[blink].low == Approx(video.closedIntervals[blink].low - 0.05).margin(0.1));
        CHECK(result.blinks[blink].high == Approx(video.closedIntervals[blink].high + 0.15).margin(0.1));
    }
}

TEST_CASE("A long eye closure is not counted as a blink") {
    const FaceTrackingResult result =
        trackSyntheticVideo({.closedIntervals = {{0.5, 2}, {3, 3.05}}, .faceAbsence = {}});
    REQUIRE(result.blinks.size() == 1);
    CHECK(result.blinks.front().low == Approx(2.95).margin(0.1));
}

TEST_CASE("Tracking stops when the face leaves the frame and resumes when it returns") {
    const FaceTrackingResult result =
        trackSyntheticVideo({.closedIntervals = {{0.95, 2.05}, {3.2, 3.25}}, .faceAbsence = {1, 2}});
    CHECK(result.faces[24]);
    CHECK(std::count(result.faces.begin() + 25, result.faces.begin() + 50, std::nullopt) == 25);
    CHECK(result.faces[65]);
    CHECK(result.blinks.size() == 1);
}

TEST_CASE("A video without a face has no blinks") {
    const FaceTrackingResult result =
        trackSyntheticVideo({.durationSeconds = 2, .closedIntervals = {}, .faceAbsence = {0, 2}});
    CHECK(std::ranges::none_of(result.faces, [](const auto& face) { return face.has_value(); }));
    CHECK(result.blinks.empty());
}

} // namespace tiescope
