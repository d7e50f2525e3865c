#include "core/media/model_download.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/output_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTimer>

namespace tiescope {

void downloadModel(const ModelDownload& model, const RunContext& context) {
    constexpr qint64 maxModelBytes = qint64{256} << 20;
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    QEventLoop eventLoop;
    QNetworkAccessManager network;
    network.setTransferTimeout(60'000);
    const std::unique_ptr<QNetworkReply> reply(network.get(QNetworkRequest(model.url)));
    QTimer pollTimer;
    QObject::connect(&pollTimer, &QTimer::timeout, &eventLoop, [&] {
        const double totalBytes = reply->header(QNetworkRequest::ContentLengthHeader).toDouble();
        if (context.stopToken.stop_requested() || reply->bytesAvailable() > maxModelBytes) {
            reply->abort();
        } else if (context.onProgress) {
            context.onProgress({Text::tr("Downloading the expression model"),
                                totalBytes > 0 ? static_cast<double>(reply->bytesAvailable()) / totalBytes : -1});
        }
    });
    QObject::connect(reply.get(), &QNetworkReply::finished, &eventLoop, &QEventLoop::quit);
    pollTimer.start(100);
    eventLoop.exec();
    context.throwIfCancelled();
    if (reply->error() != QNetworkReply::NoError) {
        throw Error(Text::tr("The expression model could not be downloaded: %1. A copy of %2 in a folder of your own "
                             "works as well.")
                        .arg(reply->errorString(), QFileInfo(model.file).fileName()));
    }
    const QByteArray bytes = reply->readAll();
    if (QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex() != model.sha256) {
        throw Error(Text::tr("The download does not have the expression model's checksum, so it was discarded."));
    }
    QFileInfo(model.file).dir().mkpath(".");
    OutputFile file(model.file);
    file.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    file.commit();
}

} // namespace tiescope
