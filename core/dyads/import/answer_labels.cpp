#include "core/dyads/import/answer_labels.h"

#include "core/base/text.h"
#include "core/dyads/import/answer_codes.h"

#include <QMap>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <ranges>
#include <set>

namespace tiescope {

namespace {

/// The points of a scale from the lowest, each with its synonyms.
using LabelScale = QList<QStringList>;

/// Adds the scales of 4 to 7 points that have `points`, which are seven, or lack their middle or inner ones.
void addBipolarScales(QList<LabelScale>& scales, const QStringList& points) {
    for (const QList<int>& indices : {QList{0, 1, 2, 3, 4, 5, 6},
                                      {0, 1, 2, 4, 5, 6},
                                      {0, 1, 3, 5, 6},
                                      {0, 2, 3, 4, 6},
                                      {0, 1, 5, 6},
                                      {0, 2, 4, 6},
                                      {1, 2, 3, 4, 5}}) {
        LabelScale& scale = scales.emplace_back();
        for (const int index : indices) {
            scale << points[index].split('|');
        }
    }
}

/// The labels are model-written.
const QList<LabelScale>& getKnownScales() {
    static const QList<LabelScale> knownScales = [] {
        QList<LabelScale> scales;
        const auto formatPoint = [](const QString& adverbs, const QString& word) {
            QStringList synonyms;
            for (const QString& adverb : adverbs.split('|')) {
                synonyms << (adverb + ' ' + word).trimmed() << (word + ' ' + adverb).trimmed();
            }
            return synonyms.join('|');
        };
        const QString strong = "strongly|completely|totally|extremely|very";
        const QString medium = "|moderately|mostly";
        const QString weak = "somewhat|slightly|a little|mildly|rather";
        for (const auto& [low, high] : {std::pair<QString, QString>{"disagree", "agree"},
                                        {"dissatisfied", "satisfied"},
                                        {"unlikely", "likely"},
                                        {"untrue", "true"},
                                        {"inaccurate", "accurate"},
                                        {"negative", "positive"},
                                        {"uncomfortable", "comfortable"},
                                        {"dislike", "like"}}) {
            const QString middle =
                QString(
                    "neutral|undecided|neither|neither %1 nor %2|neither %2 nor %1|neither %1 or %2|neither %2 or %1")
                    .arg(low, high);
            addBipolarScales(scales,
                             {formatPoint(strong, low), formatPoint(medium, low), formatPoint(weak, low), middle,
                              formatPoint(weak, high), formatPoint(medium, high), formatPoint(strong, high)});
        }
        for (const QString verb : {"stimme", "trifft"}) {
            addBipolarScales(
                scales,
                QString(
                    "%1 überhaupt nicht zu|%1 gar nicht zu,%1 nicht zu,%1 eher nicht zu,teils teils|weder noch|neutral,"
                    "%1 eher zu,%1 zu,%1 voll zu|%1 voll und ganz zu|%1 völlig zu")
                    .arg(verb)
                    .split(','));
        }
        for (const char* text :
             {"never,rarely|seldom,sometimes|occasionally,often|frequently,always|very often",
              "never,sometimes,about half the time,most of the time,always",
              "not at all,slightly|a little|a little bit,moderately|somewhat,very|quite a bit,extremely|very much",
              "very slightly or not at all,a little,moderately,quite a bit,extremely",
              "none at all,a little,a moderate amount,a lot,a great deal",
              "very poor,poor,fair|average,good,very good|excellent", "poor,fair,good,very good,excellent",
              "terrible,poor,average,good,excellent", "nie,selten,manchmal|gelegentlich,oft,immer|sehr oft"}) {
            LabelScale& scale = scales.emplace_back();
            for (const QString& point : QString(text).split(',')) {
                scale << point.split('|');
            }
        }
        return scales;
    }();
    return knownScales;
}

struct Numbering {
    QMap<QString, double> numberByLabel;
    Interval range;
    /// The unused points between the lowest and the highest answer, then the points given both as label and as number.
    std::pair<std::size_t, std::size_t> misfit;
};

/// Returns nullopt unless `scale`, which starts at `low`, has a point of its own for each label, and each of `numbers`.
std::optional<Numbering> fitScale(const LabelScale& scale, double low, const QSet<QString>& labels,
                                  const std::set<double>& numbers) {
    Numbering numbering{.range = {low, low + static_cast<double>(scale.size()) - 1}};
    std::set<double> points;
    for (const QString& label : labels) {
        const auto point =
            std::ranges::find_if(scale, [&](const QStringList& synonyms) { return synonyms.contains(label); });
        const double number = numbering.numberByLabel[label] = low + static_cast<double>(point - scale.begin());
        if (point == scale.end() || !points.insert(number).second) {
            return std::nullopt;
        }
    }
    for (const double number : numbers) {
        if (number < numbering.range.low || number > numbering.range.high || number != std::floor(number)) {
            return std::nullopt;
        }
        numbering.misfit.second += points.insert(number).second ? 0 : 1;
    }
    numbering.misfit.first = static_cast<std::size_t>(*points.rbegin() - *points.begin()) + 1 - points.size();
    return numbering;
}

/// Returns the numbering that fits best, or nullopt if none does or two that differ fit equally.
std::optional<Numbering> inferNumbering(const QSet<QString>& labels, const std::set<double>& numbers,
                                        std::optional<Interval> range) {
    std::vector<Numbering> fits;
    for (const LabelScale& scale : getKnownScales()) {
        if (const std::optional<Numbering> fit = fitScale(scale, range ? range->low : 1, labels, numbers);
            fit && (!range || fit->range.high == range->high)) {
            fits.push_back(*fit);
        }
    }
    const auto countUnusedEnds = [](const Numbering& fit) {
        const auto [lowest, highest] = std::ranges::minmax(fit.numberByLabel);
        return lowest - fit.range.low + fit.range.high - highest;
    };
    // The answers should leave no point unused between them, and at best none at the ends.
    const auto computeRank = [&](const Numbering& fit) {
        return std::tuple(fit.misfit.first > 0, fit.misfit.second > 0,
                          fit.misfit.first > 0 || countUnusedEnds(fit) > 0);
    };
    if (fits.empty()) {
        return std::nullopt;
    }
    const Numbering best = std::ranges::min(fits, {}, computeRank);
    const bool hasRival = std::ranges::any_of(fits, [&](const Numbering& fit) {
        return computeRank(fit) == computeRank(best) && fit.numberByLabel != best.numberByLabel;
    });
    return hasRival ? std::nullopt : std::optional(best);
}

} // namespace

QString normalizeAnswerLabel(const QString& text) {
    static const QRegularExpression apostrophePattern("['’]");
    static const QRegularExpression separatorPattern(R"([^\p{L}\p{M}\p{N}]+)");
    return text.normalized(QString::NormalizationForm_C)
        .toCaseFolded()
        .remove(apostrophePattern)
        .replace(separatorPattern, " ")
        .trimmed();
}

bool isNoAnswerLabel(const QString& text) {
    static const QStringList redcapCodes{"NI", "INV", "UNK", "NASK", "ASKU", "NAV", "MSK", "NAVU", "NP"};
    // Model-written.
    static const QRegularExpression labelPattern(
        "^(?:(?:i )?(?:would )?(?:prefer not to|rather not|decline to|do not wish to) (?:say|answer|respond|disclose)|"
        "(?:i )?(?:dont|do not) know|not applicable|does not apply|no (?:answer|response|information)|not "
        "(?:answered|asked)|"
        "refused|skipped|missing|(?:asked but )?unknown|keine angabe|weiss nicht)"
        "(?: (?:ni|unk|nask|asku|na))?$");
    return redcapCodes.contains(text) || normalizeAnswerLabel(text).replace(u'ß', "ss").contains(labelPattern);
}

bool isKnownAnswerLabel(const QString& label) {
    static const QSet<QString> knownLabels = [] {
        QSet<QString> labels;
        for (const QString& synonym : getKnownScales() | std::views::join | std::views::join) {
            labels << synonym;
        }
        return labels;
    }();
    return knownLabels.contains(label);
}

std::optional<double> parseLabelledNumber(const QString& text) {
    // The label has no digit, so that "3 or 4" stays invalid.
    static const QRegularExpression pattern(
        R"(^[(\[]?(?<number>[-+−]?\d{1,4})(?:\s*[-–—=:.,)\]]\s*|\s+\(?)(?<label>\p{L}{2}\D*|I \D+)$|)"
        R"(^(?<leadingLabel>\p{L}{2}\D*?|I \D+?)(?:\s+[-–—=:]\s+|\s*[=:(\[]\s*|\s+)(?<trailingNumber>[-+−]?\d{1,4})[)\]]?$)");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return isNoAnswerLabel(match.captured("label") + match.captured("leadingLabel"))
               ? qQNaN()
               : QString(match.captured("number") + match.captured("trailingNumber")).replace(u'−', u'-').toDouble();
}

std::optional<LabelledScale> convertAnswerLabels(StudyCells& cells, std::span<const std::size_t> columns,
                                                 const QStringList& declaredLabels, std::optional<Interval> scale,
                                                 const QString& path) {
    QSet<QString> labels;
    std::set<double> numbers;
    for (const std::size_t column : columns) {
        labels += QSet(cells.answerLabels[column].begin(), cells.answerLabels[column].end());
        std::ranges::copy_if(cells.columns[column].numbers, std::inserter(numbers, numbers.end()),
                             [](double number) { return !qIsNaN(number) && !hasAnswerCodeForm(number); });
    }
    labels.remove({});
    if (labels.isEmpty()) {
        return std::nullopt;
    }
    LabelScale declaredScale;
    for (const QString& label : declaredLabels) {
        declaredScale << QStringList{normalizeAnswerLabel(label)};
    }
    const std::optional<Numbering> numbering = declaredLabels.isEmpty()
                                                   ? inferNumbering(labels, numbers, scale)
                                                   : fitScale(declaredScale, scale ? scale->low : 1, labels, {});
    if (!numbering) {
        QStringList sortedLabels = labels.values();
        sortedLabels.sort();
        throw Error({path}, Message(Text::tr("The answers %1 do not determine one scale. List all its answers from the "
                                             "lowest to the highest with --answers or in the field Answers."))
                                .arg(markPrivate(sortedLabels.join(", "))));
    }
    for (const std::size_t column : columns) {
        for (std::size_t row = 0; const QString& label : cells.answerLabels[column]) {
            double& number = cells.columns[column].numbers[row++];
            number = numbering->numberByLabel.value(label, number);
        }
    }
    QMap<double, QString> descriptions;
    for (const auto& [label, number] : numbering->numberByLabel.asKeyValueRange()) {
        descriptions[number] = label + " = " + QString::number(number);
    }
    return LabelledScale{numbering->range, descriptions.values().join(", ")};
}

} // namespace tiescope
