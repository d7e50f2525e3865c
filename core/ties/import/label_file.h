#pragma once

#include "core/tabular/table_reader.h"
#include "core/ties/import/label_layouts.h"

namespace tiescope {

enum class LabelLayout : std::uint8_t { Pairs, Nominations, Matrix };

/// How to read a label file. Options that are unset are inferred from the file.
struct LabelOptions {
    ReadOptions readOptions;
    /// Each column is a header or a 1-based number, or empty to detect it by header. `labelColumn` may also be "none".
    QString personColumn;
    QString otherColumn;
    QString labelColumn;
    /// Whether each entry also applies to the reverse pair.
    std::optional<bool> isUndirected;
    /// Whether only the people in the file count as non-friends (Coverage::Closed).
    std::optional<bool> isClosed;
    std::optional<LabelLayout> layout; ///< If unset, detected from the file.
    /// The values of the label column that mean friendship, in any letter case. Every other value then means none.
    QStringList friendValues;
    /// The sorted ids of the log, if known. The labels are checked against them. They must outlive the reading.
    const StringList* logIds = nullptr;
};

/// Reads friendship labels from a list of pairs with or without a label column, from one row of nominations per
/// respondent, or from a square matrix.
class LabelFile {
public:
    LabelFile(const QString& path, const LabelOptions& options);

    struct Columns {
        std::optional<std::size_t> person;
        std::optional<std::size_t> other;
        std::optional<std::size_t> label;
    };

    [[nodiscard]] const TableLayout& layout() const { return m_table.layout(); }
    [[nodiscard]] const Columns& columns() const { return m_columns; }
    [[nodiscard]] LabelLayout labelLayout() const { return m_layout; }

    /// Reads all labels. Throws Error if the file is invalid, or if its columns or its direction are ambiguous.
    Survey readSurvey(const RunContext& context);

private:
    void detectLayout();
    void validateColumns() const;
    void interpretExtraColumns();
    ParsedLabels readPairs(const RunContext& context);
    void resolveDirectionAndCoverage(Survey& survey) const;

    LabelOptions m_options;
    TableReader m_table;
    Columns m_columns;
    LabelLayout m_layout = LabelLayout::Pairs;
    /// The label column gives a kind, sign or strength, so the file lists only the ties that were reported.
    bool m_listsOnlyTies = false;
    std::optional<Error> m_question;
    /// The nominee columns of the nominations layout. Empty if all columns after the respondent's hold nominees.
    std::vector<std::size_t> m_friendColumns;
};

} // namespace tiescope
