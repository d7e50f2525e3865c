#pragma once

#include <opencv2/core.hpp>
#include <opencv2/objdetect.hpp>

#include <optional>

namespace tiescope {

/// The position of the face in one frame.
struct TrackedFace {
    cv::Rect2f box;     ///< The frontal-face cascade's bounding box, in pixels. It may extend beyond the frame.
    bool isNew = false; ///< Detected in this frame rather than tracked, so it may be a different person.
};

/// Resamples `region` of `grey` to `size` as floats. Border pixels are replicated where `region` exceeds the frame.
cv::Mat resampleRegion(const cv::Mat& grey, const cv::Rect2f& region, cv::Size size);

/// Tracks the largest face in a video. A cascade classifier is too slow and too jittery for every frame, so it only
/// detects the face and corrects the box periodically. Other frames use template matching against the previous frame.
class FaceTracker {
public:
    /// Throws Error if the cascade cannot be loaded.
    explicit FaceTracker(double frameRate);

    /// Returns the face in the 8-bit frame `grey`, if any. Must be called for every frame in order.
    std::optional<TrackedFace> trackFrame(const cv::Mat& grey);

    /// Whether most searches of the whole frame found another face of about the same size.
    [[nodiscard]] bool hasMultipleFaces() const { return 2 * m_multipleFaceSearchCount > m_successfulSearchCount; }

private:
    bool followFace(const cv::Mat& grey);
    bool confirmFace(const cv::Mat& grey);
    bool searchFrame(const cv::Mat& grey);
    std::optional<cv::Rect2f> detectLargestFace(const cv::Mat& grey, const cv::Rect2f& region, float scale,
                                                float minFaceSide, int minDetectionCount);

    cv::CascadeClassifier m_cascade;
    double m_frameSeconds;
    cv::Rect2f m_box; ///< Empty while there is no face.
    cv::Mat m_faceTemplate;
    cv::Vec3f m_correction; ///< The cascade's correction to the x, y and width of `m_box` that is not yet applied.
    double m_time = 0;
    double m_nextSearchTime = 0;
    double m_nextCheckTime = 0;
    double m_confirmationDeadline = 0;
    int m_successfulSearchCount = 0;
    int m_multipleFaceSearchCount = 0;
};

} // namespace tiescope
