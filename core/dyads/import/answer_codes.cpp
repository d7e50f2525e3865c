#include "core/dyads/import/answer_codes.h"

#include "core/base/text.h"
#include "core/stats/summaries.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <set>

namespace tiescope {

namespace {

enum class CodeVerdict : std::uint8_t { Value, Ambiguous, Code };

/// Columns whose values have one range: the outcome's items together, or one feature.
struct ColumnGroup {
    std::vector<std::size_t> columns;
    bool isOutcome = false;
};

/// The values of a group against which a possible code is judged.
struct OrdinaryValues {
    Interval range;
    std::size_t count = 0;

    [[nodiscard]] double computeMagnitude() const { return std::max({1.0, -range.low, range.high}); }
};

constexpr double minLongCode = 66;

CodeVerdict classifyNegativeCode(double code, const OrdinaryValues& others, bool isOutcome) {
    const bool areOthersNonNegative = others.range.low >= 0;
    if (code == -1) {
        return others.range.low >= 1 && others.range.high >= 3 ? CodeVerdict::Ambiguous : CodeVerdict::Value;
    }
    if (code <= -minLongCode) {
        return areOthersNonNegative || -code > 5 * others.computeMagnitude() ? CodeVerdict::Code : CodeVerdict::Value;
    }
    if (isOutcome && -code > (areOthersNonNegative ? 1 : 2) * others.computeMagnitude()) {
        return CodeVerdict::Code;
    }
    return areOthersNonNegative ? CodeVerdict::Ambiguous : CodeVerdict::Value;
}

CodeVerdict classifyPositiveCode(double code, const OrdinaryValues& others, bool isOutcome) {
    if (code == 9) {
        return isOutcome && others.range.high <= 7 && others.count >= 20 ? CodeVerdict::Ambiguous : CodeVerdict::Value;
    }
    const double ratio = code / others.computeMagnitude();
    if (ratio > 5) {
        // A count or a duration can have a real outlier.
        const bool isCertain = others.count >= 2 && (isOutcome || (code > 100 && ratio > 10));
        return isCertain ? CodeVerdict::Code : CodeVerdict::Ambiguous;
    }
    const bool isAllNines = QString::number(code, 'f', 0).remove('9').isEmpty();
    return ratio > 2 && isAllNines && others.count >= 10 ? CodeVerdict::Ambiguous : CodeVerdict::Value;
}

class AnswerCodeRemover {
public:
    AnswerCodeRemover(StudyCells& cells, const TableReader& table, std::optional<Interval> scale)
        : m_cells(cells), m_table(table), m_scale(scale) {}

    void inferCodes(const ColumnGroup& group) {
        const std::vector<double> values = collectValues(group);
        std::set<double> candidates;
        std::ranges::copy_if(values, std::inserter(candidates, candidates.end()), [&](double value) {
            return (hasAnswerCodeForm(value) || value == -1 || value == 9) && !isSummaryScoreLimit(group, value);
        });
        for (const double code : candidates) {
            const CodeVerdict verdict = classifyCode(code, values, group.isOutcome);
            if (verdict == CodeVerdict::Code) {
                removeCode(group, code);
            } else if (verdict == CodeVerdict::Ambiguous) {
                m_ambiguousCodes.emplace_back(group, code);
            }
        }
    }

    /// A code of one column settles the same value in another. Throws Error for a value that remains ambiguous.
    void resolveAmbiguousCodes() {
        std::set<double> allCodes = m_removedCodes;
        for (const auto& [group, code] : m_ambiguousCodes) {
            allCodes.insert(code);
        }
        for (const auto& [group, code] : m_ambiguousCodes) {
            if (!m_removedCodes.contains(code)) {
                const std::size_t column = *std::ranges::find_if(group.columns, [&](std::size_t index) {
                    return std::ranges::contains(m_cells.columns[index].numbers, code);
                });
                throw Error({m_table.path(), 0, m_table.layout().getColumnTitle(column)},
                            Text::tr("%1 lies apart from the other values, and may be a code for no answer. List all "
                                     "such codes, such as %2, or give none, with --missing-codes or in the field Codes "
                                     "for no answer.")
                                .arg(formatCodes({code}), formatCodes(allCodes)));
            }
            removeCode(group, code);
        }
    }

    /// In a feature, a code within the range of the other values is a value: 99 can be a word count.
    void removeDeclaredCodes(const ColumnGroup& group, const std::set<double>& codes) {
        std::vector<double> others = collectValues(group);
        std::erase_if(others, [&](double value) { return codes.contains(value); });
        const Interval range = findValueRange(others);
        for (const double code : codes) {
            if (group.isOutcome || ((code < range.low || code > range.high) && !isSummaryScoreLimit(group, code))) {
                removeCode(group, code);
            }
        }
    }

    [[nodiscard]] std::optional<Message> makeNotice() const {
        if (m_removedCount == 0) {
            return std::nullopt;
        }
        return Text::tr("Values taken for no answer: %L1, with the codes %2.")
            .arg(m_removedCount)
            .arg(formatCodes(m_removedCodes));
    }

private:
    static QString formatCodes(const std::set<double>& codes) {
        QStringList texts;
        for (const double code : codes) {
            texts << QString::number(code, 'g', 15);
        }
        return texts.join(',');
    }

    /// LIWC's summary scores are limited to 99, which they often reach.
    [[nodiscard]] bool isSummaryScoreLimit(const ColumnGroup& group, double value) const {
        static const QRegularExpression summaryScorePattern("(analytic|clout|authentic|tone)$");
        return value == 99 && !group.isOutcome &&
               normalizeColumnName(m_table.layout().getColumnTitle(group.columns.front()))
                   .contains(summaryScorePattern);
    }

    [[nodiscard]] std::vector<double> collectValues(const ColumnGroup& group) const {
        std::vector<double> values;
        for (const std::size_t column : group.columns) {
            std::ranges::copy_if(m_cells.columns[column].numbers, std::back_inserter(values),
                                 [](double value) { return !std::isnan(value); });
        }
        return values;
    }

    [[nodiscard]] CodeVerdict classifyCode(double code, std::vector<double> values, bool isOutcome) const {
        if (isOutcome && m_scale) {
            const bool isOutside = code < m_scale->low || code > m_scale->high;
            // Any other answer outside the scale is refused, since the scale may be wrong.
            return isOutside && hasAnswerCodeForm(code) ? CodeVerdict::Code : CodeVerdict::Value;
        }
        std::erase_if(values, [&](double value) { return value == code || hasAnswerCodeForm(value); });
        const OrdinaryValues others{findValueRange(values), values.size()};
        if (values.empty()) {
            return code <= -minLongCode ? CodeVerdict::Code : CodeVerdict::Value;
        }
        return code < 0 ? classifyNegativeCode(code, others, isOutcome) : classifyPositiveCode(code, others, isOutcome);
    }

    void removeCode(const ColumnGroup& group, double code) {
        for (const std::size_t column : group.columns) {
            std::vector<double>& numbers = m_cells.columns[column].numbers;
            if (const auto count = std::ranges::count(numbers, code); count > 0) {
                std::ranges::replace(numbers, code, qQNaN());
                m_removedCount += count;
                m_removedCodes.insert(code);
            }
        }
    }

    StudyCells& m_cells;
    const TableReader& m_table;
    std::optional<Interval> m_scale;
    std::vector<std::pair<ColumnGroup, double>> m_ambiguousCodes;
    std::set<double> m_removedCodes;
    std::ptrdiff_t m_removedCount = 0;
};

std::set<double> parseDeclaredCodes(const QStringList& texts) {
    std::set<double> codes;
    for (const QString& text : texts) {
        if (const std::optional<double> code = parseNumber(text.trimmed().replace(u'−', u'-').toStdString(), {})) {
            codes.insert(*code);
        } else if (text.trimmed() != noColumnKeyword) {
            throw Error(Message(Text::tr("The code for no answer %1 is not a number.")).arg(quoteValue(text)),
                        ErrorHint::Usage);
        }
    }
    return codes;
}

/// In a column of categories, a number such as -99 is no category.
void removeCategoryCodes(QStringList& categories, const std::set<double>& declaredCodes, bool shouldInfer) {
    for (QString& category : categories) {
        const double value = category.toDouble();
        if (value != 0 && (shouldInfer ? hasAnswerCodeForm(value) : declaredCodes.contains(value))) {
            category.clear();
        }
    }
}

} // namespace

bool hasAnswerCodeForm(double value) {
    static const QRegularExpression codePattern(R"(^(?:-[789]|-?(?:([678])\1+|9+[6-9]))$)");
    return value == std::floor(value) && (value <= -7 || value >= minLongCode) && std::abs(value) < 1e10 &&
           QString::number(value, 'f', 0).contains(codePattern);
}

std::optional<Message> removeAnswerCodes(StudyCells& cells, const StudyRoles& roles, const TableReader& table,
                                         const QStringList& declaredCodes, std::optional<Interval> scale) {
    const std::set<double> codes = parseDeclaredCodes(declaredCodes);
    std::vector<ColumnGroup> groups{{listOutcomeColumns(roles), true}};
    for (const std::size_t column : findColumnsWithRole(roles, StudyRole::Feature)) {
        groups.push_back({{column}});
        removeCategoryCodes(cells.columns[column].categories, codes, declaredCodes.isEmpty());
    }
    AnswerCodeRemover remover(cells, table, scale);
    for (const ColumnGroup& group : groups) {
        if (declaredCodes.isEmpty()) {
            remover.inferCodes(group);
        } else {
            remover.removeDeclaredCodes(group, codes);
        }
    }
    remover.resolveAmbiguousCodes();
    return remover.makeNotice();
}

} // namespace tiescope
