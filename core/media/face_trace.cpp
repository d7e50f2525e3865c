#include "core/media/face_trace.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/tabular/table_layout.h"

#include <map>

namespace tiescope {

const QStringList& expressionNames() {
    static const QStringList names{"Engagement", "Contempt", "Surprise", "Anger", "Sadness", "Disgust", "Fear", "Joy"};
    return names;
}

QString getExpressionTitle(Expression expression) {
    return std::array{
        Text::tr("Engagement"), Text::tr("Contempt"), Text::tr("Surprise"), Text::tr("Anger"),
        Text::tr("Sadness"),    Text::tr("Disgust"),  Text::tr("Fear"),     Text::tr("Joy")}[toIndex(expression)];
}

std::optional<Expression> parseExpressionName(const QString& name) {
    using enum Expression;
    static const std::map<QString, Expression> expressionsByName{{"engagement", Engagement},
                                                                 {"contempt", Contempt},
                                                                 {"surprise", Surprise},
                                                                 {"surprised", Surprise},
                                                                 {"anger", Anger},
                                                                 {"angry", Anger},
                                                                 {"sadness", Sadness},
                                                                 {"sad", Sadness},
                                                                 {"disgust", Disgust},
                                                                 {"disgusted", Disgust},
                                                                 {"fear", Fear},
                                                                 {"fearful", Fear},
                                                                 {"joy", Joy},
                                                                 {"happiness", Joy},
                                                                 {"happy", Joy}};
    const auto found = expressionsByName.find(normalizeColumnName(name));
    return found == expressionsByName.end() ? std::nullopt : std::optional(found->second);
}

Intervals findExpressionPeaks(std::span<const ExpressionSample> samples, Expression expression) {
    constexpr float threshold = 50;
    constexpr double maxSampleSeconds = 0.25;
    Intervals peaks;
    bool isInPeak = false;
    for (const ExpressionSample& sample : samples) {
        const float score = sample.scores[toIndex(expression)];
        if (isInPeak) {
            peaks.back().high =
                score > threshold ? sample.time : std::min(sample.time, peaks.back().high + maxSampleSeconds);
        } else if (score > threshold) {
            peaks.push_back({sample.time, sample.time});
        }
        isInPeak = score > threshold;
    }
    return peaks;
}

} // namespace tiescope
