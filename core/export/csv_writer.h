#pragma once

#include "core/report/table.h"

#include <QStringList>

#include <string>
#include <string_view>

namespace tiescope {

/// Returns the stored form of an id: Unicode-composed, and without the apostrophe that CsvBuilder::addText() prepends.
/// The result may be a view of `buffer`.
std::string_view normalizeImportedId(std::string_view text, std::string& buffer);

/// Builds CSV in memory, field by field.
class CsvBuilder {
public:
    /// Adds a text field, quoted if necessary. Text that a spreadsheet would run as a formula gets a leading
    /// apostrophe, which every import removes.
    CsvBuilder& addText(std::string_view utf8);

    /// Adds a number field with the fewest digits that parse back to `value`.
    CsvBuilder& addNumber(double value);
    CsvBuilder& addCell(const Cell& value);
    /// Ends the current field. Called on its own, it adds an empty field.
    CsvBuilder& endField();
    /// Precondition: the row has at least one field.
    void endRow() { m_bytes.back() = '\n'; }

    [[nodiscard]] std::string_view bytes() const { return m_bytes; }
    void clear() { m_bytes.clear(); }

private:
    std::string m_bytes;
};

/// Writes `table` to `path`, with the column keys as the header. Throws Error if writing fails, or if `path` is a
/// project or one of `inputPaths`.
void writeCsv(const Table& table, const QString& path, const QStringList& inputPaths = {});

} // namespace tiescope
