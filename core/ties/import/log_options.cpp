#include "core/ties/import/log_options.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/ties/log/log_roles.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace tiescope {

namespace {

constexpr double minRadiusMetres = 0.1;
constexpr double maxRadiusMetres = 1e6;

template <typename Value>
QJsonValue toJsonCode(const std::optional<Value>& value) {
    return value ? QJsonValue(static_cast<int>(*value)) : QJsonValue();
}

template <typename Value>
std::optional<Value> fromJsonCode(const QJsonValue& json, Value maxValue) {
    const int code = json.toInt(-1);
    return code >= 0 && code <= static_cast<int>(maxValue) ? std::optional(static_cast<Value>(code)) : std::nullopt;
}

} // namespace

QJsonObject LogFileOptions::toJson() const {
    QJsonObject columnsByRole;
    for (const auto& [role, choice] : columns) {
        columnsByRole[getLogRoles()[static_cast<std::size_t>(role)].key] = choice;
    }
    return {{"encoding", read.encoding},
            {"sheet", read.sheet},
            {"skip_bad_rows", read.shouldSkipBadRows},
            {"missing", QJsonArray::fromStringList(read.missingValueMarkers)},
            {"columns", columnsByRole},
            {"time_unit", toJsonCode(time.unit)},
            {"date_order", toJsonCode(time.order)},
            {"spreadsheet_days", time.usesSpreadsheetDays},
            {"layer", layer},
            {"directed", toJsonCode(isDirected)},
            {"duration_unit", toJsonCode(durationUnit)},
            {"radius", toJsonOrNull(radius)},
            {"list_separator", toJsonCode(listSeparator)}};
}

LogFileOptions LogFileOptions::fromJson(const QJsonObject& json) {
    LogFileOptions options{.read = {.encoding = json["encoding"].toString(),
                                    .shouldSkipBadRows = json["skip_bad_rows"].toBool(),
                                    .missingValueMarkers = json["missing"].toVariant().toStringList(),
                                    .sheet = json["sheet"].toString()},
                           .time = {.unit = fromJsonCode(json["time_unit"], TimeUnit::Days),
                                    .order = fromJsonCode(json["date_order"], DateOrder::YearMonthDay),
                                    .usesSpreadsheetDays = json["spreadsheet_days"].toBool()},
                           .layer = json["layer"].toString(),
                           .isDirected = fromJsonCode(json["directed"], true),
                           .durationUnit = fromJsonCode(json["duration_unit"], TimeUnit::Days),
                           .radius = toOptionalNumber(json["radius"]).transform([](double metres) {
                               return std::clamp(metres, minRadiusMetres, maxRadiusMetres);
                           }),
                           .listSeparator = fromJsonCode(json["list_separator"], '~')};
    for (const RoleInfo& info : getLogRoles()) {
        if (const QJsonValue choice = json["columns"][info.key]; choice.isString()) {
            options.columns[info.role] = choice.toString();
        }
    }
    return options;
}

double parseRadius(const QString& text) {
    static const QRegularExpression pattern(R"(\A\s*([\d.,]+)\s*(k?)m?\s*\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(text);
    const double metres =
        parseNumber(match.captured(1).toStdString(), {}).value_or(0) * (match.captured(2).isEmpty() ? 1 : 1000);
    if (metres < minRadiusMetres || metres > maxRadiusMetres) {
        throw Error(Message(Text::tr("%1 is not a radius. Give from 0.1 to 1000000 metres.")).arg(quoteValue(text)),
                    ErrorHint::Radius);
    }
    return metres;
}

} // namespace tiescope
