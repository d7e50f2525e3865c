#include "tests/support/drawn_face.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace tiescope {

cv::Mat drawFace(cv::Size frameSize, cv::Point2f centre, float faceWidth, float eyeOpenness) {
    constexpr int fractionBits = 4; // Allows subpixel motion.
    cv::Mat image(frameSize, CV_8U, cv::Scalar(100));
    // Coordinates are in units of `faceWidth`, relative to `centre`.
    const auto drawEllipse = [&](float x, float y, float halfWidth, float halfHeight, int greyLevel) {
        const auto toFixedPoint = [](cv::Point2f point) { return cv::Point(point * (1 << fractionBits)); };
        cv::ellipse(image, toFixedPoint(centre + cv::Point2f(x, y) * faceWidth),
                    cv::Size(toFixedPoint(cv::Point2f(halfWidth, halfHeight) * faceWidth)), 0, 0, 360, greyLevel,
                    cv::FILLED, cv::LINE_AA, fractionBits);
    };
    drawEllipse(0, -0.1F, 0.5F, 0.56F, 50); // Hair
    drawEllipse(0, 0.02F, 0.44F, 0.56F, 190);
    // The lower eyelid is fixed, and only the upper one moves.
    const float eyeHalfHeight = 0.008F + 0.032F * std::clamp(eyeOpenness, 0.0F, 1.0F);
    for (const float side : {-1.0F, 1.0F}) {
        drawEllipse(side * 0.2F, -0.12F, 0.13F, 0.08F, 155);                        // Socket
        drawEllipse(side * 0.2F, -0.22F, 0.12F, 0.018F, 90);                        // Brow
        drawEllipse(side * 0.2F, -0.07F - eyeHalfHeight, 0.09F, eyeHalfHeight, 90); // Eye
        drawEllipse(side * 0.2F, -0.07F - eyeHalfHeight, 0.04F, eyeHalfHeight, 40); // Iris
        drawEllipse(side * 0.05F, 0.13F, 0.04F, 0.02F, 110);                        // Nostril
    }
    drawEllipse(0, 0.3F, 0.16F, 0.035F, 100); // Mouth
    cv::GaussianBlur(image, image, {}, faceWidth / 100);
    return image;
}

} // namespace tiescope
