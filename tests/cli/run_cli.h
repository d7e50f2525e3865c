#pragma once

#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tiescope {

/// The exit code and output of one CLI process.
struct CliResult {
    int exitCode = 0;
    QByteArray standardOutput;
    std::string standardError;
};

/// Runs the CLI executable without a display. `childProcessModifier` runs in the child before exec. Fails the test if
/// the process crashes or exceeds a timeout of 500 s.
CliResult runCli(const QStringList& arguments, const QByteArray& standardInput = {},
                 const std::function<void()>& childProcessModifier = {});

/// Runs the CLI with --json and returns the parsed object. Fails the test unless the exit code is 0.
QJsonObject runCliJson(const QStringList& arguments);

/// Runs the CLI and returns its standard output. Fails the test unless the exit code is 0.
QByteArray readCliOutput(const QStringList& arguments);

/// Returns the text of the file at `path`, with a report's base64-encoded figures decoded.
QString readExportedText(const QString& path);

/// Returns the first object in `array` whose "name" equals `name`. Fails the test if there is none.
QJsonObject findObjectByName(const QJsonValue& array, const QString& name);

} // namespace tiescope
