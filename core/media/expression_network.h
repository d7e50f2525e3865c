#pragma once

#include "core/media/expression_model.h"

#include <opencv2/dnn.hpp>

namespace tiescope {

/// A loaded expression model. An instance must be used by one thread only.
class ExpressionNetwork {
public:
    /// Throws Error if OpenCV cannot run `model`, or its outputs do not match its description.
    explicit ExpressionNetwork(ExpressionModel model);

    /// Returns the scores in percent for the RGB image `face`, cropped to the face; NaN for expressions that the model
    /// lacks. Engagement is 100 × (1 − neutral).
    ExpressionScores scoreFace(const cv::Mat& face);

private:
    ExpressionModel m_model;
    cv::dnn::Net m_network;
};

} // namespace tiescope
