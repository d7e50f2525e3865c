#include "core/media/expression_network.h"

#include "core/base/error.h"
#include "core/base/ids.h"
#include "core/base/text.h"

#include <QFile>

#include <opencv2/core/utils/logger.hpp>
#include <opencv2/imgproc.hpp>

namespace tiescope {

ExpressionNetwork::ExpressionNetwork(ExpressionModel model) : m_model(std::move(model)) {
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    try {
        m_network = cv::dnn::readNetFromONNX(QFile::encodeName(m_model.file).toStdString());
        scoreFace(cv::Mat::zeros(m_model.inputSize, m_model.inputSize, CV_8UC3));
    } catch (const cv::Exception& exception) {
        throw Error({m_model.file}, Message(Text::tr("OpenCV cannot run this model as it is described: %1."))
                                        .arg(quoteValue(QString::fromStdString(exception.err))));
    }
}

ExpressionScores ExpressionNetwork::scoreFace(const cv::Mat& face) {
    cv::Mat input;
    cv::resize(face, input, {m_model.inputSize, m_model.inputSize}, 0, 0,
               face.cols > m_model.inputSize ? cv::INTER_AREA : cv::INTER_LINEAR);
    if (!m_model.isRgb) {
        cv::cvtColor(input, input, cv::COLOR_RGB2GRAY);
    }
    m_network.setInput(
        cv::dnn::blobFromImage(input, m_model.scale, {}, {m_model.mean[0], m_model.mean[1], m_model.mean[2]}));
    cv::Mat probabilities = m_network.forward().reshape(1, 1).clone();
    if (probabilities.cols != m_model.classes.size()) {
        throw Error({m_model.file}, Text::tr("The model has %1 outputs, but its description has %2 classes.")
                                        .arg(probabilities.cols)
                                        .arg(m_model.classes.size()));
    }
    if (m_model.hasLogitOutput) {
        double maxLogit = 0;
        cv::minMaxLoc(probabilities, nullptr, &maxLogit);
        cv::exp(probabilities - maxLogit, probabilities);
        probabilities /= cv::sum(probabilities)[0];
    }
    ExpressionScores scores;
    scores.fill(std::numeric_limits<float>::quiet_NaN());
    for (int outputIndex = 0; const QString& name : m_model.classes) {
        const float percent = 100 * probabilities.at<float>(outputIndex++);
        if (const std::optional<Expression> expression = parseExpressionName(name)) {
            scores[toIndex(*expression)] = percent;
        } else if (name.compare("neutral", Qt::CaseInsensitive) == 0) {
            scores[toIndex(Expression::Engagement)] = 100 - percent;
        }
    }
    return scores;
}

} // namespace tiescope
