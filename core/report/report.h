#pragma once

#include "core/base/message.h"
#include "core/report/figure.h"
#include "core/report/table.h"

#include <QJsonObject>
#include <QStringList>

namespace tiescope {

/// One named value of a Report. `column` holds its key, title, format and help text.
struct ReportField {
    Column column;
    Cell value;

    [[nodiscard]] QString formatValue() const { return formatCell(value, column.format); }
};

template <typename Number>
ReportField makeCountField(const QString& key, const QString& title, Number count, const QString& help = {}) {
    return {{key, title, Format::Count, help}, makeNumberCell(count)};
}

inline ReportField makeTextField(const QString& key, const QString& title, const QString& text,
                                 const QString& help = {}) {
    return {{key, title, Format::Text, help}, text};
}

/// The result of an analysis, from which the GUI, terminal and JSON outputs are all rendered.
struct Report {
    std::vector<ReportField> fields;
    std::vector<Table> tables;
    std::vector<Figure> figures;
    MessageList notices;
    std::vector<ReportField> provenance; ///< The data, options, seed and version that gave these numbers.

    /// These throw std::out_of_range for a key that the report lacks.
    [[nodiscard]] const ReportField& getField(const QString& key) const;
    [[nodiscard]] const Table& getTable(const QString& key) const;
    [[nodiscard]] const Figure& getFigure(const QString& key) const;

    /// Appends the fields, tables, figures and notices of `other`, but not its provenance.
    void append(const Report& other);
};

/// Formats the titles and values of `fields` on one line, skipping fields without a title.
QString formatReportFields(const std::vector<ReportField>& fields);

/// Formats `report.provenance` on one line, such as "Bin width 10m · Maximum lag 7d".
QString formatProvenance(const Report& report);

/// Serializes the fields, tables, provenance and notices of `report`. Figures are omitted.
QJsonObject toJson(const Report& report);

} // namespace tiescope
