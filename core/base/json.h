#pragma once

#include <QJsonValue>

#include <optional>

namespace tiescope {

/// Returns `number` as JSON, or null if it is unset.
inline QJsonValue toJsonOrNull(std::optional<double> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

/// Returns nullopt unless `value` is a number.
inline std::optional<double> toOptionalNumber(const QJsonValue& value) {
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

} // namespace tiescope
