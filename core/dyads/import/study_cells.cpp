#include "core/dyads/import/study_cells.h"

#include "core/base/text.h"
#include "core/dyads/import/answer_codes.h"
#include "core/dyads/import/answer_labels.h"
#include "core/export/csv_writer.h"

#include <QRegularExpression>

namespace tiescope {

namespace {

enum class CellKind : std::uint8_t { Unused, Id, OptionalId, Answer, Number, Category };

/// Parses a number of magnitude below 1e100, or true/yes/checked as 1 and their opposites as 0. Returns nullopt for
/// other text.
std::optional<double> parseNumberOrBoolean(std::string_view text, NumberStyle style) {
    if (const std::optional<double> number = parseNumber(text, style)) {
        return std::abs(*number) < 1e100 ? number : std::nullopt;
    }
    const std::string word = foldCase(text);
    if (word == "true" || word == "yes" || word == "checked") {
        return 1;
    }
    return word == "false" || word == "no" || word == "unchecked" ? std::optional(0.0) : std::nullopt;
}

/// Whether `text` says that there is no answer, which is neither a number nor a category.
bool isNonResponse(std::string_view text, NumberStyle style) {
    const std::optional<double> number = parseNumber(text, style);
    return number ? *number < 0 && hasAnswerCodeForm(*number) : isNoAnswerLabel(toQString(text));
}

/// Whether `text` is like "5 - Agree", and not like "2 - Female".
bool isLabelledRating(std::string_view text) {
    static const QRegularExpression digitPattern(R"(\d)");
    return parseLabelledNumber(toQString(text)) &&
           isKnownAnswerLabel(normalizeAnswerLabel(toQString(text).remove(digitPattern)));
}

QString formatUnknownWordsReason() {
    return Text::tr(
        "%1 cannot be read as a number. If it means no answer, declare it with --missing or in the field Id "
        "that means nobody. List a scale's answers in words with --answers or in the field Answers.");
}

CellKind inferCellKind(const TableLayout& layout, std::size_t column, const StudyRoles& roles) {
    const std::optional<StudyRole> role = roles[column];
    if (!role) {
        return CellKind::Unused;
    }
    if (*role <= StudyRole::Partner) {
        return *role == StudyRole::Partner && !findColumnsWithRole(roles, StudyRole::Dyad).empty()
                   ? CellKind::OptionalId
                   : CellKind::Id;
    }
    if (*role > StudyRole::Outcome && *role < StudyRole::Item) {
        return CellKind::OptionalId;
    }
    if (*role != StudyRole::Feature) {
        return CellKind::Answer;
    }
    int numericVoteBalance = 0;
    for (const std::vector<std::string>& row : layout.sampleRows) {
        if (!isMissingValue(row[column]) && !isNonResponse(row[column], layout.numberStyle)) {
            numericVoteBalance +=
                isDigit(row[column].back()) && isDigit(row[column].front())
                    ? 1
                    : (parseNumberOrBoolean(row[column], layout.numberStyle) || isLabelledRating(row[column]) ? 1 : -1);
        }
    }
    return numericVoteBalance < 0 ? CellKind::Category : CellKind::Number;
}

class StudyRowParser : public BlockParser {
public:
    StudyRowParser(std::span<const CellKind> kinds, const TableLayout& layout, const StudyOptions& options,
                   StudyCells& allCells)
        : m_kinds(kinds), m_style(layout.numberStyle), m_survey(layout), m_isMissing(options.read.missingValueMarkers),
          m_allCells(allCells), m_numbers(kinds.size()), m_labels(kinds.size()) {
        std::ranges::transform(options.answers, std::back_inserter(m_declaredLabels), normalizeAnswerLabel);
    }

    void parseRows(RowCursor& rows) override {
        m_block = {.columns = std::vector<StudyFeature>(m_kinds.size()),
                   .answerLabels = std::vector<QStringList>(m_kinds.size())};
        while (rows.readNextRow()) {
            if (m_survey.isTestResponse(rows)) {
                ++m_block.discardedResponseCount;
            } else if (!m_survey.hasRecordRows() && lacksRequiredId(rows)) {
                ++m_block.missingIdRowCount;
            } else if (readNumbers(rows)) {
                addRow(rows);
            }
        }
    }

    void commitRows() override {
        for (std::size_t column = 0; column < m_kinds.size(); ++column) {
            StudyFeature& values = m_allCells.columns[column];
            values.numbers.insert(values.numbers.end(), m_block.columns[column].numbers.begin(),
                                  m_block.columns[column].numbers.end());
            values.categories += m_block.columns[column].categories;
            m_allCells.answerLabels[column] += m_block.answerLabels[column];
        }
        m_allCells.responses.append_range(m_block.responses);
        m_allCells.discardedResponseCount += m_block.discardedResponseCount;
        m_allCells.missingIdRowCount += m_block.missingIdRowCount;
        m_allCells.rowCount += m_block.rowCount;
        if (m_allCells.rowCount > maxStudyRowCount) {
            throw Error(Text::tr("The study has more than %L1 rows, which is the limit.").arg(maxStudyRowCount));
        }
    }

private:
    /// Qualtrics writes -99 into a text field that was seen and left empty.
    [[nodiscard]] bool isMissingId(const Field& field) const {
        return m_isMissing(field) || field.text == "-99" || field.text == "-999";
    }

    /// "None" is an answer to many questions, and so is missing only if it is declared.
    [[nodiscard]] bool isMissingCategory(std::string_view text) const {
        return m_isMissing({.text = text, .isQuoted = true}) || (isMissingValue(text) && text != "None");
    }

    [[nodiscard]] bool lacksRequiredId(const RowCursor& row) const {
        for (std::size_t column = 0; column < m_kinds.size(); ++column) {
            if (m_kinds[column] == CellKind::Id && isMissingId(row[column])) {
                return true;
            }
        }
        return false;
    }

    /// Returns NaN for no answer, and for an answer in words, which it stores in `label`.
    std::optional<double> parseNumericCell(const Field& field, CellKind kind, QString& label) const {
        static const QRegularExpression labelSeparatorPattern("[-–—=:(]");
        if (!m_isMissing(field) && parseNumber(field.text, m_style)) {
            return parseNumberOrBoolean(field.text, m_style);
        }
        // Qualtrics exports the formatting of its choices.
        static const QRegularExpression markupPattern("</?[a-zA-Z][^<>]*>|&nbsp;");
        const QString text = toQString(field.text).replace(markupPattern, " ").replace(u'−', u'-').simplified();
        const QString words = normalizeAnswerLabel(text);
        const bool isAnswer = kind == CellKind::Answer;
        const bool isDeclared = isAnswer && m_declaredLabels.contains(words);
        if (!isDeclared && (m_isMissing(field) || isMissingValue(field.text) || isNoAnswerLabel(text))) {
            return qQNaN();
        }
        if (isDeclared || (isAnswer && isKnownAnswerLabel(words))) {
            label = words;
            return qQNaN();
        }
        // In a feature, the word after a number may be a unit, as in "2 hours".
        const bool canHaveLabel = isAnswer || text.contains(labelSeparatorPattern) || isLabelledRating(field.text);
        return parseNumberOrBoolean(text.toStdString(), m_style).or_else([&] {
            return canHaveLabel ? parseLabelledNumber(text) : std::nullopt;
        });
    }

    bool readNumbers(RowCursor& row) {
        for (std::size_t column = 0; column < m_kinds.size(); ++column) {
            if (m_kinds[column] != CellKind::Number && m_kinds[column] != CellKind::Answer) {
                continue;
            }
            m_labels[column].clear();
            const std::optional<double> number = parseNumericCell(row[column], m_kinds[column], m_labels[column]);
            if (!number) {
                row.rejectRow(column, std::ranges::any_of(row[column].text, isDigit)
                                          ? Text::tr("%1 cannot be read as a number.")
                                          : formatUnknownWordsReason());
                return false;
            }
            m_numbers[column] = *number;
        }
        return true;
    }

    void addRow(const RowCursor& row) {
        ++m_block.rowCount;
        m_block.responses.push_back(m_survey.readResponse(row));
        std::string buffer;
        for (std::size_t column = 0; column < m_kinds.size(); ++column) {
            StudyFeature& values = m_block.columns[column];
            if (m_kinds[column] == CellKind::Answer) {
                m_block.answerLabels[column] << m_labels[column];
            }
            if (m_kinds[column] == CellKind::Number || m_kinds[column] == CellKind::Answer) {
                values.numbers.push_back(m_numbers[column]);
            } else if (m_kinds[column] != CellKind::Unused) {
                const bool isCategory = m_kinds[column] == CellKind::Category;
                const bool isMissing = isCategory ? isMissingCategory(row[column].text) : isMissingId(row[column]);
                const QString text =
                    isMissing ? QString() : toQString(normalizeImportedId(stripZeroFraction(row[column].text), buffer));
                values.categories << (isCategory ? text.toCaseFolded() : text);
            }
        }
    }

    std::span<const CellKind> m_kinds;
    NumberStyle m_style;
    SurveyColumns m_survey;
    MissingValueMatcher m_isMissing;
    QStringList m_declaredLabels;
    StudyCells& m_allCells;
    StudyCells m_block;
    std::vector<double> m_numbers; ///< Of the current row, by column.
    std::vector<QString> m_labels;
};

void removeRowsWithoutIds(StudyCells& cells, std::span<const CellKind> kinds) {
    std::vector<bool> keptRows(cells.rowCount, true);
    for (std::size_t column = 0; column < kinds.size(); ++column) {
        for (std::size_t row = 0; kinds[column] == CellKind::Id && row < cells.rowCount; ++row) {
            keptRows[row] = keptRows[row] && !cells.columns[column].isMissing(row);
        }
    }
    cells.missingIdRowCount += static_cast<std::uint64_t>(std::ranges::count(keptRows, false));
    cells.retainRows(keptRows);
}

} // namespace

void StudyCells::retainRows(const std::vector<bool>& keptRows) {
    const auto filterRows = [&]<typename Values>(Values& values) {
        Values keptValues;
        for (std::size_t row = 0; const auto& value : std::as_const(values)) {
            if (keptRows[row++]) {
                keptValues.push_back(value);
            }
        }
        values = std::move(keptValues);
    };
    for (StudyFeature& column : columns) {
        filterRows(column.numbers);
        filterRows(column.categories);
    }
    std::ranges::for_each(answerLabels, filterRows);
    filterRows(responses);
    rowCount = responses.size();
}

StudyCells readStudyCells(TableReader& table, const StudyRoles& roles, const StudyOptions& options,
                          const RunContext& context) {
    std::vector<CellKind> kinds;
    std::size_t minFieldCount = 0;
    for (std::size_t column = 0; column < roles.size(); ++column) {
        kinds.push_back(inferCellKind(table.layout(), column, roles));
        minFieldCount = roles[column] ? column + 1 : minFieldCount;
    }
    StudyCells cells{.columns = std::vector<StudyFeature>(roles.size()),
                     .answerLabels = std::vector<QStringList>(roles.size())};
    try {
        const auto makeParser = [&] { return std::make_unique<StudyRowParser>(kinds, table.layout(), options, cells); };
        cells.malformedRowCount = table.parseAllRows(context, minFieldCount, makeParser).malformedCount;
    } catch (const Error& error) {
        // Skipping the row is the wrong advice for a word that only needs declaring.
        if (error.text().contains(formatUnknownWordsReason().section("%1", -1))) {
            throw Error(error.message());
        }
        throw;
    }
    if (const SurveyColumns survey(table.layout()); survey.hasRecordRows()) {
        mergeRecordRows(cells, roles, table);
        removeRowsWithoutIds(cells, kinds);
    } else if (survey.isSurveyExport()) {
        removeSupersededResponses(cells, roles);
    }
    return cells;
}

} // namespace tiescope
