#pragma once

#include "core/learn/imputation.h"

#include <QJsonObject>

namespace tiescope {

/// Thrown when the JSON of a stored model is malformed or inconsistent.
class CorruptModelError : public std::exception {};

QJsonObject toJson(const Model& model);
QJsonObject toJson(const Imputer& imputer);

/// Both functions validate every length and index against `columnCount`, and throw CorruptModelError on a mismatch.
Model modelFromJson(const QJsonObject& json, Eigen::Index columnCount);
Imputer imputerFromJson(const QJsonObject& json, Eigen::Index columnCount);

} // namespace tiescope
