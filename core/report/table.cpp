#include "core/report/table.h"

#include <QLocale>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <format>
#include <stdexcept>

namespace tiescope {

namespace {

QString formatSignificantDigits(const QLocale& locale, double value) {
    const double magnitude = std::abs(value);
    if (magnitude != 0 && (magnitude < 1e-5 || magnitude >= 1e15)) {
        return locale.toString(value, 'e', 2);
    }
    const int decimalCount =
        value == std::round(value) ? 0 : std::max(0, 3 - static_cast<int>(std::floor(std::log10(magnitude))));
    return locale.toString(value, 'f', decimalCount);
}

} // namespace

QString formatNumber(double value, Format format) {
    const QLocale locale;
    switch (format) {
    case Format::Count:
        return locale.toString(value, 'f', 0);
    case Format::Exact:
        return QString::number(value, 'g', 16).replace('.', locale.decimalPoint());
    case Format::RoundTrip:
        return QString::fromStdString(std::format("{}", value));
    case Format::Score:
        return locale.toString(value, 'f', 3);
    case Format::Statistic:
        return locale.toString(value, 'f', 2);
    case Format::Factor:
        return value >= 1e6 ? locale.toString(value, 'e', 1)
                            : locale.toString(value, 'f', value >= 100 ? 0 : (value < 0.1 ? 3 : 2));
    case Format::Difference: {
        const double rounded = std::round(value * 1000) / 1000;
        return (rounded > 0 ? "+" : "") + locale.toString(rounded == 0 ? 0.0 : rounded, 'f', 3);
    }
    case Format::Percent:
        if (value >= 0.9995 && value < 1) {
            return '>' + locale.toString(99.9) + locale.percent();
        }
        return locale.toString(100 * value, 'f', value > 0 && value < 0.01 ? 2 : 1) + locale.percent();
    case Format::Probability:
        return value < 0.001 ? "< " + locale.toString(0.001) : locale.toString(value, 'f', 3);
    case Format::Text:
    case Format::Id:
    case Format::Category:
    case Format::Indicator:
    case Format::Private:
    case Format::Number:
        break;
    }
    return formatSignificantDigits(locale, value);
}

std::size_t Table::getColumnIndex(const QString& columnKey) const {
    const auto column = std::ranges::find(columns, columnKey, &Column::key);
    if (column == columns.end()) {
        throw std::out_of_range("the table has no column " + columnKey.toStdString());
    }
    return static_cast<std::size_t>(column - columns.begin());
}

void makeKeysDistinct(std::vector<Column>& columns) {
    QSet<QString> usedKeys;
    for (Column& column : columns) {
        const QString key = column.key;
        for (int suffix = 2; usedKeys.contains(column.key.toLower()); ++suffix) {
            column.key = key + '_' + QString::number(suffix);
        }
        usedKeys << column.key.toLower();
    }
}

QString formatCell(const Cell& cell, Format format) {
    if (const auto* number = std::get_if<double>(&cell)) {
        return formatNumber(*number, format);
    }
    const auto* text = std::get_if<QString>(&cell);
    return text != nullptr ? *text : QStringLiteral("–");
}

} // namespace tiescope
