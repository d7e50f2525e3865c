#pragma once

#include <opencv2/core.hpp>

namespace tiescope {

/// Returns an 8-bit greyscale image of a synthetic face that FaceTracker detects. `centre` and `faceWidth` are in
/// pixels, and `eyeOpenness` ranges from 0 (closed) to 1 (open).
cv::Mat drawFace(cv::Size frameSize, cv::Point2f centre, float faceWidth, float eyeOpenness);

} // namespace tiescope
