#pragma once

#include <QJsonObject>
#include <QStringList>

namespace tiescope {

/// The "format" and "version" values of a JSON model file.
struct ModelFormat {
    const char* name;
    int version;
};

/// Writes `model` as JSON, tagged with `format`. Throws Error if writing fails, or if `path` is a project or one of
/// `inputPaths`.
void writeModelFile(QJsonObject model, ModelFormat format, const QString& path, const QStringList& inputPaths);

/// Reads a JSON model file. Throws Error if it is unreadable or has a newer version, and with `wrongFormatMessage` if
/// it has another format.
QJsonObject readModelFile(const QString& path, ModelFormat format, const QString& wrongFormatMessage);

} // namespace tiescope
