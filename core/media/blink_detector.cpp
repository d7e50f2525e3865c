#include "core/media/blink_detector.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>

namespace tiescope {
namespace {

// In face widths. The measured drop is far less than a lid's travel, as it is averaged with the static skin around the
// eye.
constexpr double eyeOffsetX = 0.31;
constexpr double eyeOffsetY = 0.4;
constexpr double eyeSpreadX = 0.075;
constexpr double eyeSpreadY = 0.05;
constexpr float minBlinkDrop = 0.0075F;

// In seconds.
constexpr double maxLidDropSeconds = 0.2;
constexpr double maxLidClosureSeconds = 0.75;

constexpr float minOtherEyeRatio = 0.25F; // Glare can hide much of one eye's movement, but a wink is no blink.
constexpr float minReopenedFraction = 1.0F / 3;

// In the pixels of the resampled face. The upper face reaches from brows to nose, and talking hardly changes it.
constexpr int blinkFaceSize = 80;
constexpr int upperFaceLeft = 12;
constexpr int upperFaceTop = 20;
constexpr int upperFaceWidth = blinkFaceSize - 2 * upperFaceLeft;
constexpr int upperFaceHeight = 32;
constexpr int headAlignmentIterationCount = 3;

using LidDrops = std::span<const std::optional<cv::Vec2f>>;

/// Returns the resampled, blurred logarithm of the face in `box`. The logarithm turns an exposure change into an
/// offset, and gives an eye in shadow the same weight as a lit one.
cv::Mat1f computeLogFaceImage(const cv::Mat& grey, const cv::Rect2f& box) {
    constexpr double blackLevel = 5; // Keeps the noise of black from being magnified without limit.
    cv::Mat1f face;
    cv::log(resampleRegion(grey, box, {blinkFaceSize, blinkFaceSize}) + blackLevel, face);
    cv::GaussianBlur(face, face, {}, 1);
    return face;
}

cv::Vec2d computeImageGradient(const cv::Mat1f& image, int x, int y) {
    return {(image(y, x + 1) - image(y, x - 1)) / 2, (image(y + 1, x) - image(y - 1, x)) / 2};
}

template <typename Visitor>
void forEachUpperFacePixel(Visitor visit) {
    for (int y = upperFaceTop; y < upperFaceTop + upperFaceHeight; ++y) {
        for (int x = upperFaceLeft; x < upperFaceLeft + upperFaceWidth; ++x) {
            visit(x, y);
        }
    }
}

/// Six terms of an affine map, and an offset in brightness.
using HeadMotion = cv::Vec<double, 7>;

/// Performs one Lucas–Kanade step. If `isRobust`, outlier pixels, such as those of moving lids, are down-weighted.
HeadMotion estimateHeadMotion(const cv::Mat1f& from, const cv::Mat1f& to, bool isRobust) {
    std::vector<float> errors;
    forEachUpperFacePixel([&](int x, int y) { errors.push_back(std::abs(to(y, x) - from(y, x))); });
    const auto median = errors.begin() + std::ssize(errors) / 2;
    std::ranges::nth_element(errors, median);
    const double tolerance = 3 * *median + 1e-4;

    cv::Matx<double, 7, 7> normalMatrix;
    HeadMotion rightHandSide;
    forEachUpperFacePixel([&](int x, int y) {
        const cv::Vec2d gradient = computeImageGradient(to, x, y);
        const HeadMotion jacobian(gradient[0] * x, gradient[0] * y, gradient[0], gradient[1] * x, gradient[1] * y,
                                  gradient[1], 1);
        const double error = to(y, x) - from(y, x);
        const HeadMotion weighted = jacobian * (isRobust ? 1 / (1 + std::pow(error / tolerance, 2)) : 1);
        normalMatrix += weighted * jacobian.t();
        rightHandSide += weighted * error;
    });
    return normalMatrix.solve(rightHandSide, cv::DECOMP_CHOLESKY);
}

/// Returns `previous` warped to the pose and brightness of `current`.
cv::Mat1f compensateHeadMotion(const cv::Mat1f& previous, const cv::Mat1f& current) {
    cv::Mat1f warped = previous.clone();
    HeadMotion motion;
    for (int iteration = 0; iteration < headAlignmentIterationCount; ++iteration) {
        motion += estimateHeadMotion(warped, current, iteration > 0);
        const cv::Matx23d map(1 + motion[0], motion[1], motion[2], motion[3], 1 + motion[4], motion[5]);
        cv::warpAffine(previous, warped, map, previous.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                       cv::BORDER_REPLICATE);
        warped += motion[6];
    }
    return warped;
}

/// Returns the downward optical flow around the eye at `eyeX`, in face widths. Horizontal flow is also solved for, so
/// that a gaze shift does not bias the result.
float estimateLidDrop(const cv::Mat1f& previous, const cv::Mat1f& current, double eyeX) {
    cv::Matx22d normalMatrix;
    cv::Vec2d rightHandSide;
    forEachUpperFacePixel([&](int x, int y) {
        const cv::Vec2d eyeOffset(((x + 0.5) / blinkFaceSize - eyeX) / eyeSpreadX,
                                  ((y + 0.5) / blinkFaceSize - eyeOffsetY) / eyeSpreadY);
        const cv::Vec2d gradient = (computeImageGradient(previous, x, y) + computeImageGradient(current, x, y)) / 2;
        const cv::Vec2d weighted = gradient * std::exp(-eyeOffset.dot(eyeOffset) / 2);
        normalMatrix += weighted * gradient.t();
        rightHandSide += weighted * (previous(y, x) - current(y, x));
    });
    return static_cast<float>(normalMatrix.solve(rightHandSide, cv::DECOMP_LU)[1] / blinkFaceSize);
}

float computeMeanLidDrop(const cv::Vec2f& drop) {
    return (drop[0] + drop[1]) / 2;
}

/// Whether both lids close, starting in the first frame of `drops`.
bool isLidClosure(LidDrops drops) {
    cv::Vec2f total;
    for (const auto& drop : drops) {
        // Frames of stillness before the drop are not part of the blink.
        if (!drop || computeMeanLidDrop(total + *drop) < minBlinkDrop / 10) {
            return false;
        }
        total += *drop;
        if (computeMeanLidDrop(total) >= minBlinkDrop &&
            std::min(total[0], total[1]) >= minOtherEyeRatio * std::max(total[0], total[1])) {
            return true;
        }
    }
    return false;
}

/// Returns the number of frames until the lids have reopened by `minReopenedFraction`, or nullopt if they do not.
std::optional<std::size_t> countFramesUntilReopened(LidDrops drops) {
    float depth = 0;
    float maxDepth = 0;
    for (std::size_t frame = 0; frame < drops.size(); ++frame) {
        const auto& drop = drops[frame];
        if (!drop) {
            break;
        }
        depth += computeMeanLidDrop(*drop);
        maxDepth = std::max(maxDepth, depth);
        if (maxDepth >= minBlinkDrop && maxDepth - depth >= minReopenedFraction * maxDepth) {
            return frame + 1;
        }
    }
    return std::nullopt;
}

} // namespace

BlinkDetector::BlinkDetector(double frameRate) : m_frameRate(frameRate) {}

void BlinkDetector::addFrame(const cv::Mat& grey, const std::optional<TrackedFace>& face) {
    const cv::Mat1f current = face ? computeLogFaceImage(grey, face->box) : cv::Mat1f();
    auto& drop = m_lidDrops.emplace_back();
    if (face && !face->isNew && !m_previousFace.empty()) {
        const cv::Mat1f previous = compensateHeadMotion(m_previousFace, current);
        drop = cv::Vec2f(estimateLidDrop(previous, current, eyeOffsetX),
                         estimateLidDrop(previous, current, 1 - eyeOffsetX));
    }
    m_previousFace = current;
}

std::vector<Interval> BlinkDetector::detectBlinks() const {
    const auto getDropWindow = [&](std::size_t first, double seconds) {
        const auto frameCount = static_cast<std::size_t>(std::lround(seconds * m_frameRate));
        return LidDrops(m_lidDrops).subspan(first, std::min(frameCount, m_lidDrops.size() - first));
    };
    std::vector<Interval> intervals;
    for (std::size_t frame = 0; frame < m_lidDrops.size();) {
        const auto length = isLidClosure(getDropWindow(frame, maxLidDropSeconds))
                                ? countFramesUntilReopened(getDropWindow(frame, maxLidClosureSeconds))
                                : std::nullopt;
        if (length) {
            intervals.push_back(
                {static_cast<double>(frame) / m_frameRate, static_cast<double>(frame + *length) / m_frameRate});
        }
        frame += length.value_or(1);
    }
    return intervals;
}

} // namespace tiescope
