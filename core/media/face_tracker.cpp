#include "core/media/face_tracker.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace tiescope {
namespace {

// In seconds.
constexpr double faceSearchPeriod = 0.5;
constexpr double largerFaceSearchPeriod = 2;
constexpr double faceCheckPeriod = 0.25;
constexpr double faceConfirmationTimeout = 2; // The cascade misses a face that is turned or tilted for a moment.
constexpr double faceSettlingTime = 0.5;

// In the pixels of reduced images.
constexpr float maxSearchFrameSide = 320;
constexpr float minSearchFaceSide = 24;
constexpr int faceTemplateSide = 48;
constexpr int faceSearchMargin = 12;

constexpr double minFaceCorrelation = 0.7;
constexpr float largerFaceRatio = 1.3F; // Hysteresis, so that faces of similar size do not alternate.

// Counts of overlapping detections. A false positive in the background must not replace the tracked face.
constexpr int minDetectionsForFace = 3;
constexpr int minDetectionsToSwitchFace = 6;

cv::Rect2f expandBox(const cv::Rect2f& box, float marginFraction) {
    return {box.x - marginFraction * box.width, box.y - marginFraction * box.height,
            (1 + 2 * marginFraction) * box.width, (1 + 2 * marginFraction) * box.height};
}

/// Returns the offset from the centre sample of the maximum of a parabola through three equidistant samples.
float interpolatePeakOffset(float before, float centre, float after) {
    const float curvature = 2 * centre - before - after;
    return curvature > 0 ? (after - before) / (2 * curvature) : 0;
}

} // namespace

cv::Mat resampleRegion(const cv::Mat& grey, const cv::Rect2f& region, cv::Size size) {
    // Sampling at the frame's own resolution and then averaging keeps noise from aliasing.
    const int factor = cvCeil(region.width / static_cast<float>(size.width));
    const cv::Size oversampledSize = size * factor;
    const float stepX = region.width / static_cast<float>(oversampledSize.width);
    const float stepY = region.height / static_cast<float>(oversampledSize.height);
    const cv::Matx23f toFrame(stepX, 0, region.x + (stepX - 1) / 2, 0, stepY, region.y + (stepY - 1) / 2);
    cv::Mat result;
    cv::warpAffine(grey, result, toFrame, oversampledSize, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                   cv::BORDER_REPLICATE);
    result.convertTo(result, CV_32F);
    cv::resize(result, result, size, 0, 0, cv::INTER_AREA);
    return result;
}

FaceTracker::FaceTracker(double frameRate) : m_frameSeconds(1 / frameRate) {
    const char* const file = TIESCOPE_CASCADES "/haarcascade_frontalface_alt2.xml";
    try {
        m_cascade.load(file);
    } catch (const cv::Exception&) {
        m_cascade = {};
    }
    if (m_cascade.empty()) {
        throw Error(Text::tr("The face detector %1 cannot be loaded. Install OpenCV's data files.").arg(file));
    }
}

std::optional<TrackedFace> FaceTracker::trackFrame(const cv::Mat& grey) {
    m_time += m_frameSeconds;
    if (!m_box.empty() && !(followFace(grey) && confirmFace(grey))) {
        m_box = {};
        m_nextSearchTime = m_time;
    }
    const bool isNew = m_time >= m_nextSearchTime && searchFrame(grey);
    if (m_box.empty()) {
        return std::nullopt;
    }
    m_faceTemplate = resampleRegion(grey, m_box, {faceTemplateSide, faceTemplateSide});
    return TrackedFace{.box = m_box, .isNew = isNew};
}

/// Moves `m_box` to the best template match and applies part of `m_correction`. Returns false if nothing matches.
bool FaceTracker::followFace(const cv::Mat& grey) {
    constexpr int side = faceTemplateSide + 2 * faceSearchMargin;
    const cv::Mat searchRegion =
        resampleRegion(grey, expandBox(m_box, float{faceSearchMargin} / faceTemplateSide), {side, side});
    cv::Mat1f match;
    cv::matchTemplate(searchRegion, m_faceTemplate, match, cv::TM_CCOEFF_NORMED);
    double maxCorrelation = 0;
    cv::Point bestPosition;
    cv::minMaxLoc(match, nullptr, &maxCorrelation, nullptr, &bestPosition);
    if (maxCorrelation < minFaceCorrelation || !cv::Rect(1, 1, match.cols - 2, match.rows - 2).contains(bestPosition)) {
        return false;
    }
    const cv::Point2f shift(static_cast<float>(bestPosition.x - faceSearchMargin) +
                                interpolatePeakOffset(match(bestPosition.y, bestPosition.x - 1), match(bestPosition),
                                                      match(bestPosition.y, bestPosition.x + 1)),
                            static_cast<float>(bestPosition.y - faceSearchMargin) +
                                interpolatePeakOffset(match(bestPosition.y - 1, bestPosition.x), match(bestPosition),
                                                      match(bestPosition.y + 1, bestPosition.x)));
    const cv::Vec3f step = m_correction * std::min(1.0, m_frameSeconds / faceSettlingTime);
    m_correction -= step;
    m_box += shift * (m_box.width / faceTemplateSide) + cv::Point2f(step[0], step[1]);
    m_box += cv::Size2f(step[2], step[2]);
    return true;
}

/// Runs the cascade around `m_box` when due. Returns false after `faceConfirmationTimeout` without a detection.
bool FaceTracker::confirmFace(const cv::Mat& grey) {
    if (m_time >= m_nextCheckTime) {
        m_nextCheckTime = m_time + faceCheckPeriod;
        if (const auto detectedBox = detectLargestFace(grey, expandBox(m_box, 0.3F), faceTemplateSide / m_box.width,
                                                       m_box.width / 2, minDetectionsForFace)) {
            m_correction = {detectedBox->x - m_box.x, detectedBox->y - m_box.y, detectedBox->width - m_box.width};
            m_confirmationDeadline = m_time + faceConfirmationTimeout;
        }
    }
    return m_time < m_confirmationDeadline;
}

/// Searches the whole frame for a face, or for one clearly larger than the tracked one. Returns whether it found one.
bool FaceTracker::searchFrame(const cv::Mat& grey) {
    const cv::Rect2f frame({}, cv::Size2f(grey.size()));
    const float scale = std::min(1.0F, maxSearchFrameSide / std::max(frame.width, frame.height));
    const auto found =
        !m_box.empty() ? detectLargestFace(grey, frame, scale, m_box.width * largerFaceRatio, minDetectionsToSwitchFace)
                       : detectLargestFace(grey, frame, scale, minSearchFaceSide / scale, minDetectionsForFace);
    if (found) {
        m_box = *found;
        m_correction = {};
        m_nextCheckTime = m_time;
        m_confirmationDeadline = m_time + faceConfirmationTimeout;
    }
    m_nextSearchTime = m_time + (m_box.empty() ? faceSearchPeriod : largerFaceSearchPeriod);
    return found.has_value();
}

/// Returns the largest face in `region`, which is resized by `scale` for detection. `minFaceSide` is in frame pixels.
std::optional<cv::Rect2f> FaceTracker::detectLargestFace(const cv::Mat& grey, const cv::Rect2f& region, float scale,
                                                         float minFaceSide, int minDetectionCount) {
    const cv::Size size(region.size() * scale);
    if (size.empty()) {
        return std::nullopt;
    }
    cv::Mat image = resampleRegion(grey, region, size);
    // The cascade skips windows of low contrast.
    cv::normalize(image, image, 0, 255, cv::NORM_MINMAX, CV_8U);
    std::vector<cv::Rect> faces;
    const int side = cvRound(minFaceSide * scale);
    m_cascade.detectMultiScale(image, faces, 1.1, minDetectionCount, 0, {side, side});
    if (faces.empty()) {
        return std::nullopt;
    }
    const cv::Rect2f face = std::ranges::max(faces, {}, &cv::Rect::width);
    if (region.size() == cv::Size2f(grey.size())) {
        const auto isSecondFace = [&](const cv::Rect2f& other) {
            return other.width > 0.6F * face.width && (other & face).empty();
        };
        ++m_successfulSearchCount;
        m_multipleFaceSearchCount += std::ranges::any_of(faces, isSecondFace) ? 1 : 0;
    }
    return cv::Rect2f(region.tl() + face.tl() / scale, face.size() / scale);
}

} // namespace tiescope
