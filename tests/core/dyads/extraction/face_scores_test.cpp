#include "core/base/ids.h"
#include "core/dyads/extraction/face_scores.h"
#include "tests/support/fixtures.h"

namespace tiescope {

namespace {

/// Reads 100 frames. In the rows that `getRows` returns for a frame, "@" stands for its number.
FaceTrace readFaceRows(const QString& header, const std::function<QString(int)>& getRows, double fps = 25) {
    QString text = header + '\n';
    for (int frame = 0; frame < 100; ++frame) {
        text += getRows(frame).replace('@', QString::number(frame)) + '\n';
    }
    const TemporaryProject fixture;
    return readFaceScores(fixture.writeFile("face.csv", text.toStdString()), fps, {});
}

std::size_t countJoyfulSamples(const FaceTrace& trace) {
    return static_cast<std::size_t>(std::ranges::count_if(
        trace.expressions.value_or(std::vector<ExpressionSample>()),
        [](const ExpressionSample& sample) { return sample.scores[toIndex(Expression::Joy)] > 50; }));
}

} // namespace

TEST_CASE("A score that is not finite is a frame without a face") {
    const QString score = GENERATE(as<QString>(), "-nan(ind)", "nan(snan)", "-1.#IND00", "1.#QNAN", "inf", "None");
    CHECK(readFaceRows("frame,AU45_c", [&](int frame) {
              return frame == 7 ? "@," + score : "@,0";
          }).faceFrameFraction == Approx(0.99));
    CHECK_THAT(captureErrorMessage(
                   [] { readFaceRows("frame,AU45_c", [](int frame) { return frame == 7 ? "@,shut" : "@,0"; }); }),
               Catch::Contains("line 9"));
}

TEST_CASE("The usual face is chosen among the detections of a frame") {
    const QString header = "frame,FaceRectX,FaceRectY,FaceRectWidth,FaceRectHeight,FaceScore,happiness";
    const QString own = "@,200,100,250,300,0.98,0.9";
    const QString falseDetection = GENERATE(as<QString>(), "@,10,10,30,40,0.9,0", "@,10,10,400,400,0.6,0");
    const FaceTrace always = readFaceRows(header, [&](int /*frame*/) { return falseDetection + '\n' + own; });
    CHECK(!always.hasMultipleFaces);
    CHECK(countJoyfulSamples(always) == 100);

    const QString passerBy = "@,600,50,300,350,0.999,0\n";
    CHECK(countJoyfulSamples(readFaceRows(header, [&](int frame) { return (frame < 30 ? passerBy : "") + own; })) ==
          100);
    CHECK(readFaceRows(header, [&](int /*frame*/) { return passerBy + own; }).hasMultipleFaces);
    CHECK(readFaceRows(header, [&](int frame) { return frame < 10 ? "@,10,10,30,40,0.6,0" : own; }).faceFrameFraction ==
          Approx(0.9));
    CHECK(countJoyfulSamples(readFaceRows("frame,face_id,joy",
                                          [](int frame) { return frame < 30 ? "@,2,0\n@,1,90" : "@,1,90"; })) == 100);
}

TEST_CASE("py-feat's approx_time gives the frame rate, and its AU43 the blinks") {
    const auto getRow = [](int frame) {
        return QString("@,00:0%1,0.1,%2").arg(frame / 20).arg(frame % 40 < 3 ? 0.7 : 0.2);
    };
    const FaceTrace trace = readFaceRows("frame,approx_time,happiness,AU43", getRow, 0);
    CHECK(trace.hasTimestamps);
    CHECK(trace.duration == Approx(5));
    CHECK(trace.blinks.value_or(Intervals()).size() == 3);
    CHECK(!readFaceRows("frame,approx_time,happiness", [](int /*frame*/) { return "@,00:00,0.1"; }, 0).hasTimestamps);
}

} // namespace tiescope
