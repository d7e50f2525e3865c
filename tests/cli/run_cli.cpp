#include "run_cli.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

namespace tiescope {

CliResult runCli(const QStringList& arguments, const QByteArray& standardInput,
                 const std::function<void()>& childProcessModifier) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier(childProcessModifier);
    process.start(TIESCOPE_CLI, arguments);
    process.write(standardInput);
    process.closeWriteChannel();
    REQUIRE(process.waitForFinished(500'000));
    const CliResult result{process.exitCode(), process.readAllStandardOutput(),
                           process.readAllStandardError().toStdString()};
    INFO(result.standardError);
    REQUIRE(process.exitStatus() == QProcess::NormalExit);
    return result;
}

QByteArray readCliOutput(const QStringList& arguments) {
    const CliResult result = runCli(arguments);
    INFO(result.standardError);
    REQUIRE(result.exitCode == 0);
    return result.standardOutput;
}

QString readExportedText(const QString& path) {
    static const QRegularExpression base64Pattern("base64,([^\"]+)");
    QString text = readFileBytes(path);
    for (const QRegularExpressionMatch& match : base64Pattern.globalMatch(text)) {
        text.replace(match.captured(), QByteArray::fromBase64(match.captured(1).toLatin1()));
    }
    return text;
}

QJsonObject runCliJson(const QStringList& arguments) {
    const QJsonDocument document = QJsonDocument::fromJson(readCliOutput(arguments + QStringList{"--json"}));
    REQUIRE(document.isObject());
    return document.object();
}

QJsonObject findObjectByName(const QJsonValue& array, const QString& name) {
    for (const auto& item : array.toArray()) {
        if (item.toObject()["name"] == name) {
            return item.toObject();
        }
    }
    FAIL("The array has no object named " << name.toStdString());
    return {};
}

} // namespace tiescope
