#include "core/report/report.h"

#include "core/base/text.h"

#include <QJsonArray>

#include <stdexcept>

namespace tiescope {

namespace {

QJsonValue convertCellToJson(const Cell& cell) {
    if (const auto* number = std::get_if<double>(&cell)) {
        return *number;
    }
    const auto* text = std::get_if<QString>(&cell);
    return text != nullptr ? QJsonValue(*text) : QJsonValue();
}

QJsonObject convertFieldsToJson(const std::vector<ReportField>& fields) {
    QJsonObject object;
    for (const ReportField& field : fields) {
        object[field.column.key] = convertCellToJson(field.value);
    }
    return object;
}

template <typename Item, typename Key>
const Item& getItemByKey(const std::vector<Item>& items, const QString& key, Key getKey) {
    const auto found = std::ranges::find(items, key, getKey);
    if (found == items.end()) {
        throw std::out_of_range("the report has no " + key.toStdString());
    }
    return *found;
}

} // namespace

const ReportField& Report::getField(const QString& key) const {
    return getItemByKey(fields, key, [](const ReportField& field) { return field.column.key; });
}

const Table& Report::getTable(const QString& key) const {
    return getItemByKey(tables, key, &Table::key);
}

const Figure& Report::getFigure(const QString& key) const {
    return getItemByKey(figures, key, &Figure::key);
}

void Report::append(const Report& other) {
    fields.insert(fields.end(), other.fields.begin(), other.fields.end());
    tables.insert(tables.end(), other.tables.begin(), other.tables.end());
    figures.insert(figures.end(), other.figures.begin(), other.figures.end());
    notices += other.notices;
}

QString formatProvenance(const Report& report) {
    return formatReportFields(report.provenance);
}

QString formatReportFields(const std::vector<ReportField>& fields) {
    QStringList parts;
    for (const ReportField& field : fields) {
        if (!field.column.title.isEmpty()) {
            parts << field.column.title + ' ' + field.formatValue();
        }
    }
    return parts.join(" · ");
}

QJsonObject toJson(const Report& report) {
    QJsonObject object = convertFieldsToJson(report.fields);
    for (const Table& table : report.tables) {
        QJsonArray rows;
        for (const std::vector<Cell>& cells : table.rows) {
            QJsonObject row;
            for (std::size_t column = 0; column < cells.size(); ++column) {
                row[table.columns[column].key] = convertCellToJson(cells[column]);
            }
            rows.append(row);
        }
        object[table.key] = rows;
    }
    QJsonObject provenance = convertFieldsToJson(report.provenance);
    provenance["version"] = getApplicationVersion();
    object["provenance"] = provenance;
    object["notices"] = QJsonArray::fromStringList(toTexts(report.notices));
    return object;
}

} // namespace tiescope
