#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace tiescope {

/// One row of a table of face scores. A value that the table lacks is NaN.
struct FaceDetection {
    bool hasFace = false;
    float confidence = 0;
    float centreX = 0; ///< Of the face's box, in pixels.
    float centreY = 0;
    float size = 0; ///< The geometric mean of the box's sides.
    std::string faceId;
};

/// The detection that stands for a frame.
struct FaceChoice {
    std::size_t detectionIndex = 0;
    bool hasFace = false;       ///< False if the frame has no detection of a face, or only a false one.
    bool hasOtherFaces = false; ///< False detections do not count.
};

/// Chooses for each of `frames`, none of which is empty, the detection that is most like the file's usual face.
std::vector<FaceChoice> chooseFaces(std::span<const std::vector<FaceDetection>> frames);

} // namespace tiescope
