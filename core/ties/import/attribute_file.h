#pragma once

#include "core/base/string_list.h"
#include "core/store/person_tables.h"
#include "core/tabular/table_reader.h"
#include "core/ties/features/attribute_edits.h"

namespace tiescope {

/// How to read a table of people. A column is specified by its header or its 1-based number.
struct AttributeOptions {
    ReadOptions readOptions;
    /// If empty, detected from the headers and from which column has the most ids of the log.
    QString personColumn;
    QStringList attributeColumns; ///< If empty, all other columns.
    /// Names that replace the headers: one for each attribute, or one for each column of the file.
    QStringList names;
    /// The attributes that are numbers, by their names or columns. If unset, detectNumericAttributes() decides.
    std::optional<QStringList> numericNames;
};

/// Returns the attributes of `table` that measure something: all their values are numbers, and some have decimals or
/// the name is that of a quantity, such as age. Other whole numbers are codes, as those of classes are.
QStringList detectNumericAttributes(const Attributes& table);

/// Reads a table of attributes that has one row per person.
class AttributeFile {
public:
    /// `personNames` holds the log's sorted person ids, and must outlive this object.
    AttributeFile(const QString& path, const AttributeOptions& options, const StringList& personNames,
                  bool shouldIgnoreCase);

    [[nodiscard]] const TableLayout& layout() const { return m_table.layout(); }
    [[nodiscard]] std::size_t personColumn() const { return m_personColumn; }
    [[nodiscard]] const std::vector<std::size_t>& attributeColumns() const { return m_attributeColumns; }

    /// Reads the table. Columns in which no two people share a value are dropped and named in `notices`. Throws Error
    /// if the table is invalid or contains none of the log's people.
    Attributes readAttributes(QStringList& notices, const RunContext& context);

private:
    void applyGivenNames(Attributes& table) const;

    AttributeOptions m_options;
    TableReader m_table;
    const StringList& m_personNames;
    bool m_shouldIgnoreCase;
    std::size_t m_personColumn = 0;
    std::vector<std::size_t> m_attributeColumns;
};

} // namespace tiescope
