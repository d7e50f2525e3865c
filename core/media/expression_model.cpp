#include "core/media/expression_model.h"

#include "core/base/fingerprint.h"
#include "core/base/text.h"
#include "core/io/text_source.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

#include <algorithm>

namespace tiescope {

namespace {

QString resolveOnnxFile(const QString& path) {
    if (!QFileInfo(path).isDir()) {
        return path;
    }
    const QDir directory(path);
    const QStringList networks = directory.entryList({"*.onnx"}, QDir::Files);
    if (const QString defaultFileName = QFileInfo(getDefaultModelDownload().file).fileName();
        networks.contains(defaultFileName)) {
        return directory.filePath(defaultFileName);
    }
    if (networks.size() != 1) {
        throw Error(
            {path},
            Text::tr("The directory has %1 .onnx files. Name the expression model itself.").arg(networks.size()));
    }
    return directory.filePath(networks.front());
}

void loadModelDescription(ExpressionModel& model, const QString& path) {
    const QString text = readTextFile(path, {});
    const QJsonObject description = QJsonDocument::fromJson(text.toUtf8()).object();
    const QString input = description["input"].toString();
    const QString output = description["output"].toString();
    model.inputSize = description["size"].toInt();
    model.isRgb = input == "rgb";
    model.scale = description["scale"].toDouble(1);
    model.hasLogitOutput = output == "logits";
    model.classes = description["classes"].toVariant().toStringList();
    for (qsizetype channel = 0; double& mean : model.mean) {
        mean = description["mean"].toArray().at(channel++).toDouble(description["mean"].toDouble());
    }
    if (model.inputSize < 8 || model.inputSize > 1024 || (input != "rgb" && input != "grey") ||
        (output != "logits" && output != "probabilities") ||
        std::ranges::none_of(model.classes,
                             [](const QString& name) { return parseExpressionName(name).has_value(); })) {
        throw Error({path},
                    Text::tr("A model's description is a JSON object with size (in pixels), input (grey or rgb), "
                             "output (logits or probabilities) and classes (such as neutral and joy), and "
                             "optionally mean and scale."));
    }
    model.fingerprint += text;
}

} // namespace

QString getExpressionMethod(const ExpressionModel& model) {
    Fingerprint fingerprint;
    fingerprint.addBytes(model.fingerprint.toStdString());
    return "model-" + fingerprint.toHex();
}

ModelDownload getDefaultModelDownload() {
    const QString name = "emotion-ferplus-8.onnx";
    return {qEnvironmentVariable("HF_ENDPOINT", "https://huggingface.co") +
                "/onnxmodelzoo/emotion-ferplus-8/resolve/main/" + name,
            "a2a2ba6a335a3b29c21acb6272f962bd3d47f84952aaffa03b60986e04efa61c",
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tiescope/models/" + name};
}

std::optional<ExpressionModel> findExpressionModel(const QString& path) {
    const ModelDownload defaultDownload = getDefaultModelDownload();
    if (path.isEmpty() && !QFile::exists(defaultDownload.file)) {
        return std::nullopt;
    }
    const QFileInfo networkFile(path.isEmpty() ? defaultDownload.file : resolveOnnxFile(path));
    QFile file(networkFile.absoluteFilePath());
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!networkFile.isFile() || !file.open(QIODevice::ReadOnly) || !hash.addData(&file)) {
        throw Error({networkFile.filePath()}, Text::tr("The expression model cannot be opened."));
    }
    ExpressionModel model{
        .file = file.fileName(),
        .fingerprint = hash.result().toHex(),
        .classes = {"neutral", "happiness", "surprise", "sadness", "anger", "disgust", "fear", "contempt"}};
    if (const QString descriptionPath = networkFile.dir().filePath(networkFile.completeBaseName() + ".json");
        QFile::exists(descriptionPath)) {
        loadModelDescription(model, descriptionPath);
    } else if (model.fingerprint != defaultDownload.sha256) {
        throw Error({networkFile.filePath()},
                    Message(Text::tr("The model's checksum is not that of FER+, and any other model needs a "
                                     "description of its input and classes in %1."))
                        .arg(quoteValue(QFileInfo(descriptionPath).fileName())));
    }
    return model;
}

} // namespace tiescope
