#include "core/tabular/rows.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace tiescope {

RowCursor::RowCursor(std::span<char> text, const TableLayout& layout, std::size_t minFieldCount, bool shouldSkipBadRows,
                     std::size_t maxListedCount)
    : m_splitter(text, layout.separator, layout.lineUnit), m_layout(layout), m_columnCount(layout.columnCount()),
      m_minFieldCount(minFieldCount), m_firstColumnName(layout.columnNames.value(0).toStdString()),
      m_shouldSkipBadRows(shouldSkipBadRows), m_maxListedCount(maxListedCount) {}

bool RowCursor::isComment() const {
    return (*this)[0].text.starts_with('#') && !isMissingCode((*this)[0].text) && !(*this)[0].isQuoted;
}

bool RowCursor::acceptOrSkipIrregularRow() {
    const std::span<const Field> fields = m_splitter.fields();
    const auto isEmpty = [](const Field& field) { return field.text.empty(); };
    const auto isColumnName = [](const Field& field, const QString& name) { return toQString(field.text) == name; };
    if (std::ranges::all_of(fields, isEmpty) || (fields.size() != m_columnCount && isComment()) ||
        (m_layout.hasHeader && fields[0].text == m_firstColumnName &&
         std::ranges::equal(fields, m_layout.columnNames, isColumnName))) {
        return false;
    }
    const bool hasExtraFields = fields.size() > m_columnCount && !m_layout.allowsExtraFields &&
                                !std::ranges::all_of(fields.subspan(m_columnCount), isEmpty);
    if (!hasExtraFields && fields.size() >= m_minFieldCount) {
        return true;
    }
    ++m_statistics.readCount;
    addMalformedRow(hasExtraFields ? QString() : m_layout.getColumnTitle(fields.size()), [&] {
        QStringList values;
        for (const Field& field : fields.first(std::min<std::size_t>(fields.size(), 30))) {
            values << toQString(field.text);
        }
        return Message(Text::tr("The table has %1 columns, but this row has %2: %3."))
            .arg(QString::number(m_columnCount), QString::number(fields.size()),
                 quoteValue(values.join(m_layout.separator)))
            .toText();
    });
    return false;
}

void RowCursor::rejectRow(std::size_t column, const QString& reasonTemplate) {
    addMalformedRow(m_layout.getColumnTitle(column), [&] {
        return reasonTemplate.arg(
            quoteValue(column < fieldCount() ? toQString((*this)[column].text) : QString()).toText());
    });
}

void RowCursor::addMalformedRow(const QString& column, const std::function<QString()>& formatReason) {
    ++m_statistics.malformedCount;
    m_isStopped = !m_shouldSkipBadRows;
    if (m_isStopped || m_statistics.excludedRows.size() < m_maxListedCount) {
        recordExcludedRow(column, formatReason(), true);
    }
}

void RowCursor::excludeRow(ExclusionReason reason) {
    static const std::array reasonTexts{Text::tr("No person"), Text::tr("Contact with oneself"), Text::tr("No place"),
                                        Text::tr("No label")};
    if (m_statistics.excludedRows.size() < m_maxListedCount) {
        recordExcludedRow({}, reasonTexts[static_cast<std::size_t>(reason)], false);
    }
}

void RowCursor::recordExcludedRow(const QString& column, const QString& reason, bool isMalformed) {
    constexpr std::size_t maxListedBytes = 2000;
    std::string text;
    for (const Field& field : m_splitter.fields()) {
        const std::string_view quoteMark = field.isQuoted ? "\"" : "";
        if (text.size() + field.text.size() > maxListedBytes) {
            text += "… ";
            break;
        }
        text.append(quoteMark).append(field.text).append(quoteMark) += m_layout.separator;
    }
    text.pop_back();
    m_statistics.excludedRows.push_back({.line = m_splitter.recordLine(),
                                         .column = column,
                                         .reason = reason,
                                         .text = std::move(text),
                                         .isMalformed = isMalformed});
}

MissingValueMatcher::MissingValueMatcher(const QStringList& markers) {
    for (const QString& marker : markers) {
        m_markers.push_back(marker.trimmed().toStdString());
    }
}

bool MissingValueMatcher::isCustomMarker(std::string_view text) const {
    return std::ranges::contains(m_markers, text);
}

} // namespace tiescope
