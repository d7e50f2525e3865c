#include "core/io/model_file.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/output_file.h"

#include <QJsonDocument>

namespace tiescope {

void writeModelFile(QJsonObject model, ModelFormat format, const QString& path, const QStringList& inputPaths) {
    model["format"] = format.name;
    model["version"] = format.version;
    OutputFile file(path, inputPaths);
    file.write(QJsonDocument(model).toJson(QJsonDocument::Compact).toStdString());
    file.commit();
}

QJsonObject readModelFile(const QString& path, ModelFormat format, const QString& wrongFormatMessage) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error({path}, Text::tr("The file cannot be read: %1.").arg(file.errorString()));
    }
    QJsonObject json = file.peek(1) == "{" && file.size() < qint64{1} << 30
                           ? QJsonDocument::fromJson(file.readAll()).object()
                           : QJsonObject();
    if (json.value("format") != format.name) {
        throw Error({path}, wrongFormatMessage);
    }
    if (json.value("version").toInt() > format.version) {
        throw Error({path}, Text::tr("The file was saved by a newer version of Tiescope."));
    }
    return json;
}

} // namespace tiescope
