#include "core/media/model_download.h"
#include "run_cli.h"
#include "tests/support/recordings.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonDocument>
#include <QTcpServer>
#include <QTcpSocket>

namespace tiescope {

TEST_CASE("Simulated recordings yield features, a timeline and per-window predictions") {
    const TemporaryProject fixture;
    runCliJson({"dyads", "simulate", "--out", fixture.filePath("study"), "--dyads", "7"});
    CHECK(runCliJson({"dyads", "import", fixture.projectPath(), fixture.filePath("study/study.csv")})["feature_count"]
              .toInt() == 14);
    CHECK_THAT(runCli({"dyads", "timeline", fixture.projectPath(), "d01"}).standardError,
               Catch::Contains("dyads extract"));
    const QJsonObject firstReport = runCliJson({"dyads", "extract", fixture.projectPath(), "--paper-only"});
    CHECK(firstReport["files_read"].toInt() == 7 * 6);
    CHECK(firstReport["feature_count"].toInt() == 75);
    const QByteArray features = runCli({"dyads", "features", fixture.projectPath()}).standardOutput;
    CHECK(features.startsWith("dyad,person,TimeSpeaking,"));
    CHECK(runCliJson({"dyads", "extract", fixture.projectPath(), "--paper-only", "--threads", "1"})["files_read"]
              .toInt() == 0);
    CHECK(runCli({"dyads", "features", fixture.projectPath()}).standardOutput == features);
    CHECK(runCli({"dyads", "features", fixture.projectPath(), "--out", fixture.filePath("study/d01/p01-game.csv")})
              .exitCode == 1);

    runCliJson({"dyads", "train", fixture.projectPath(), "--out", fixture.filePath("model.json")});
    const QJsonArray windows =
        runCliJson({"dyads", "timeline", fixture.projectPath(), "d02", "--model", fixture.filePath("model.json"),
                    "--figures", fixture.filePath("figures")})["windows"]
            .toArray();
    CHECK(windows.last()["end"].toDouble() == Approx(310));
    CHECK(windows.first()["prediction"].toDouble() == Approx(4).margin(3));
    CHECK(QFile::exists(fixture.filePath("figures/prediction.pdf")));
}

TEST_CASE("A trace lists the speech and the blinks of one file") {
    const TemporaryProject fixture;
    writeBlinkVideo(fixture.filePath("face.mp4"), {1, 3}, 4);
    const QString audioPath = fixture.writeFile("a.wav", makeToneWav({{{1, 2}}}, 4));
    runFfmpeg({"-i", fixture.filePath("face.mp4"), "-i", audioPath, "-c:v", "copy", "-c:a", "flac",
               fixture.filePath("both.mkv")});
    const QJsonObject traceReport = runCliJson({"dyads", "trace", fixture.filePath("both.mkv"), "--expression-model",
                                                writeConstantExpressionModel(fixture, {})});
    CHECK(traceReport["speech"].toArray() == QJsonArray{QJsonObject{{"start", 0.96}, {"end", 2.04}}});
    REQUIRE(traceReport["blinks"].toArray().size() == 2);
    CHECK(traceReport["blinks"][1]["start"].toDouble() == Approx(2.9).margin(0.1));
    CHECK(findObjectByName(traceReport["expressions"], "joy")["mean"].toDouble() == Approx(12.5));
    CHECK(runCliJson({"dyads", "trace", audioPath})["blinks"] == QJsonArray());
    CHECK(runCliJson({"dyads", "trace", fixture.filePath("face.mp4")})["speech"] == QJsonArray());
    CHECK(runCli({"dyads", "trace", fixture.writeFile("bad.mp4", "no video")}).exitCode == 1);
}

TEST_CASE("A model is downloaded through a redirect, and kept only with the right checksum") {
    int argumentCount = 0;
    const QCoreApplication application(argumentCount, nullptr);
    QTcpServer server;
    REQUIRE(server.listen(QHostAddress::LocalHost));
    QObject::connect(&server, &QTcpServer::newConnection, [&] {
        QTcpSocket* socket = server.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, [socket] {
            const std::map<QByteArray, QByteArray> responses{
                {"/moved", "302 Found\r\nLocation: /model"}, {"/model", "200 OK"}, {"/absent", "404 Not Found"}};
            socket->write("HTTP/1.1 " + responses.at(socket->readAll().split(' ')[1]) +
                          "\r\nContent-Length: 7\r\n\r\nweights");
        });
    });
    const TemporaryProject fixture;
    const QString host = QString("http://127.0.0.1:%1").arg(server.serverPort());
    const QByteArray checksum = QCryptographicHash::hash("weights", QCryptographicHash::Sha256).toHex();
    const QString file = fixture.filePath("models/m.onnx");
    CHECK_THAT(captureErrorMessage([&] { downloadModel({host + "/moved", "00", file}, {}); }),
               Catch::Contains("checksum"));
    CHECK_THAT(captureErrorMessage([&] { downloadModel({host + "/absent", checksum, file}, {}); }),
               Catch::Contains("could not be downloaded"));
    CHECK(!QFile::exists(file));
    downloadModel({host + "/moved", checksum, file}, {});
    CHECK(readFileBytes(file) == "weights");
}

} // namespace tiescope
