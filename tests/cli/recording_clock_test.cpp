#include "study_commands.h"

#include <QJsonArray>

namespace tiescope {

namespace {

void checkTracedSpeech(const QString& path, const Intervals& expected, double margin) {
    const QJsonArray speech = runCliJson({"dyads", "trace", path, "--expression-model", "none"})["speech"].toArray();
    REQUIRE(speech.size() == std::ssize(expected));
    for (qsizetype index = 0; const Interval& segment : expected) {
        CHECK(speech[index]["start"].toDouble() == Approx(segment.low).margin(margin));
        CHECK(speech[index++]["end"].toDouble() == Approx(segment.high).margin(margin));
    }
}

/// Returns the mean centre of the windows of dyad 1 in which `feature` of person a is positive.
double findFeatureTime(const TemporaryProject& fixture, const QString& feature) {
    double sum = 0;
    double windowCount = 0;
    for (const QJsonValue window : runCliJson({"dyads", "timeline", fixture.projectPath(), "1"})["windows"].toArray()) {
        if (window["person"] == "a" && window[feature].toDouble() > 0) {
            sum += (window["start"].toDouble() + window["end"].toDouble()) / 2;
            ++windowCount;
        }
    }
    return sum / windowCount;
}

/// Writes 200 s of face scores from `startSeconds`, with joy from 95 s to 105 s after that.
void writeSmileScores(const TemporaryProject& fixture, double startSeconds) {
    writeFile(fixture, "face.csv", makeFaceScores("joy", startSeconds, 2000, [](int frame) {
                  return frame >= 950 && frame < 1050 ? "90" : "0";
              }));
}

void writeRegularBlinkVideo(const QString& path) {
    writeBlinkVideo(path, {1, 3.5, 6, 8.5, 11, 13.5, 16, 18.5}, 20);
}

} // namespace

TEST_CASE("A change of sample rate or channel count does not shift timestamps", "[recordings]") {
    const TemporaryProject fixture;
    const QString suffix = GENERATE("mp3", "aac", "ts", "ogg");
    const auto [firstRate, secondRate, secondChannelCount] = GENERATE(
        table<QString, QString, QString>({{"16000", "48000", "1"}, {"48000", "32000", "2"}, {"44100", "44100", "2"}}));
    CAPTURE(suffix, firstRate, secondRate);
    const QString wave = fixture.writeFile("part.wav", makeToneWav({{{2, 5}}}, 10));
    runFfmpeg({"-i", wave, "-ar", firstRate, fixture.filePath("1." + suffix), "-ar", secondRate, "-ac",
               secondChannelCount, fixture.filePath("2." + suffix)});
    const QByteArray bytes =
        readFileBytes(fixture.filePath("1." + suffix)) + readFileBytes(fixture.filePath("2." + suffix));
    checkTracedSpeech(fixture.writeFile("joined." + suffix, bytes.toStdString()), {{2, 5}, {12, 15}}, 0.3);
}

TEST_CASE("Gaps and start offsets come from the container's timestamps", "[recordings]") {
    const TemporaryProject fixture;
    const QString wave = fixture.writeFile("whole.wav", makeToneWav({{{2, 4}, {26, 28}}}, 30));
    const QString name = GENERATE("gap.opus", "gap.ogg", "gap.ts", "gap.mpg", "gap.mkv", "gap.webm");
    CAPTURE(name);
    const bool hasVideo = !name.endsWith("opus") && !name.endsWith("ogg");
    const QStringList videoArguments{"-f", "lavfi", "-i", "color=s=32x32:d=34:r=25", "-itsoffset", "3"};
    runFfmpeg((hasVideo ? videoArguments : QStringList()) +
              QStringList{"-i", wave, "-af", "aresample=48000,aselect='not(between(t,8,22))'", fixture.filePath(name)});
    checkTracedSpeech(fixture.filePath(name), shiftIntervals({{2, 4}, {26, 28}}, hasVideo ? 3 : 0), 0.15);
}

TEST_CASE("A gap at a change of sample rate is kept", "[recordings]") {
    const TemporaryProject fixture;
    const QString wave = fixture.writeFile("part.wav", makeToneWav({{{2, 5}}}, 10));
    runFfmpeg({"-i", wave, "-ar", "32000", fixture.filePath("1.ts"), "-ar", "48000", "-output_ts_offset", "25",
               fixture.filePath("2.ts")});
    const QByteArray bytes = readFileBytes(fixture.filePath("1.ts")) + readFileBytes(fixture.filePath("2.ts"));
    checkTracedSpeech(fixture.writeFile("joined.ts", bytes.toStdString()), {{2, 5}, {27, 30}}, 0.2);
}

TEST_CASE("A video that starts after its sound keeps its offset", "[recordings]") {
    const TemporaryProject fixture;
    writeBlinkVideo(fixture.filePath("face.mp4"), {2}, 4);
    const QString name = GENERATE("late.ts", "late.mkv");
    runFfmpeg({"-i", fixture.writeFile("a.wav", makeToneWav({{{1, 2}}}, 9)), "-itsoffset", "5", "-i",
               fixture.filePath("face.mp4"), "-c:v", "copy", "-c:a", "aac", "-ar", "48000", fixture.filePath(name)});
    const QJsonObject report = runCliJson({"dyads", "trace", fixture.filePath(name), "--expression-model", "none"});
    REQUIRE(report["blinks"].toArray().size() == 1);
    CHECK(report["blinks"][0]["start"].toDouble() == Approx(6.9).margin(0.15));
    CHECK(report["face_share"].toDouble() > 0.95);
}

TEST_CASE("Speech and face scores share one time base", "[recordings]") {
    const TemporaryProject fixture;
    const int start = GENERATE(600, 2000, 36'000);
    CAPTURE(start);
    writeSmileScores(fixture, start);
    writeFile(fixture, "turns.csv",
              QString("speaker,start,end\na,%1,%2\nb,%3,%4\n")
                  .arg(start + 95)
                  .arg(start + 105)
                  .arg(start + 190)
                  .arg(start + 200)
                  .toStdString());
    importAndExtract(fixture, "dyad,person,transcript,face_scores\n1,a,turns.csv,face.csv\n1,b,turns.csv,\n");
    CHECK(findFeatureTime(fixture, "JoyMean") == Approx(findFeatureTime(fixture, "TimeSpeaking")).margin(5));
    CHECK(findFeatureTime(fixture, "JoyMean") == Approx(start == 600 ? 700 : 100).margin(5));
}

TEST_CASE("Speech that starts after 30 minutes of audio keeps its timestamps", "[recordings]") {
    const TemporaryProject fixture;
    runFfmpeg({"-f", "lavfi", "-i",
               "aevalsrc='0.5*sin(900*t)*between(t,1895,1905)|0.5*sin(900*t)*gt(t,1970)':d=2000:s=1000",
               fixture.filePath("call.wav")});
    writeSmileScores(fixture, 1800);
    importAndExtract(fixture, "dyad,person,audio,channel,face_scores\n1,a,call.wav,1,face.csv\n1,b,call.wav,2,\n");
    CHECK(findFeatureTime(fixture, "TimeSpeaking") == Approx(1900).margin(5));
    CHECK(findFeatureTime(fixture, "JoyMean") == Approx(1900).margin(5));
    CHECK(readFeatureValues(fixture.projectPath())[{"a", "FirstSilenceLength"}] == Approx(1895).margin(0.1));
}

TEST_CASE("A negative audio offset shifts every other stream", "[recordings]") {
    const TemporaryProject fixture;
    writeFile(fixture, "a.wav", makeToneWav({{{145, 155}}}, 250));
    writeSmileScores(fixture, 0);
    importAndExtract(fixture, "dyad,person,audio,offset,face_scores\n1,a,a.wav,-50,face.csv\n");
    CHECK(findFeatureTime(fixture, "JoyMean") == Approx(findFeatureTime(fixture, "TimeSpeaking")).margin(5));
}

TEST_CASE("A truncated track gives no values and no dominant partner", "[recordings]") {
    const TemporaryProject fixture;
    const QString name = GENERATE("a.wav", "a.flac", "a.aiff", "a.caf", "a.w64", "a.mp3", "a.opus", "a.aac", "a.ts");
    CAPTURE(name);
    runFfmpeg({"-i", fixture.writeFile("whole.wav", makeToneWav({{{1, 3}, {20, 35}, {45, 58}}}, 60)), "-ar", "16000",
               fixture.filePath(name)});
    const QByteArray bytes = readFileBytes(fixture.filePath(name));
    writeFile(fixture, name, bytes.first(bytes.size() / 3).toStdString());
    writeFile(fixture, "b.wav", makeToneWav({{{5, 12}, {37, 43}}}, 60));
    const QJsonObject report = importAndExtract(fixture, "dyad,person,audio\n1,a," + name + "\n1,b,b.wav\n");
    FeatureValues values = readFeatureValues(fixture.projectPath());
    CHECK_THAT(findStreamNote(report, "a", "speech"), Catch::Contains("damaged") || Catch::Contains("truncated"));
    CHECK(!values.contains({"a", "TimeSpeaking"}));
    CHECK(!values.contains({"b", "IsDominantSpeakTime"}));
    CHECK(values[{"b", "TimeSpeaking"}] == Approx(13.16));
}

TEST_CASE("The size in the header distinguishes a truncated file from a streamed one", "[recordings]") {
    const TemporaryProject fixture;
    std::string wave = makeToneWav({{{1, 3}}}, 12);
    CHECK_THAT(runCli({"dyads", "trace", fixture.writeFile("cut.wav", wave.substr(0, wave.size() / 3))}).standardError,
               Catch::Contains("of its 12 seconds"));
    for (const QString format : {"wav", "flac", "caf", "au"}) {
        CAPTURE(format);
        const QByteArray bytes = runFfmpeg({"-i", fixture.writeFile("whole.wav", wave), "-f", format, "-"});
        checkTracedSpeech(fixture.writeFile("piped." + format, bytes.toStdString()), {{1, 3}}, 0.05);
    }
    // The sizes that SoX, arecord and an interrupted recorder leave in the header.
    for (const std::uint32_t dataSize : {0x7FFFF000U, 0x80000000U, 0U}) {
        const std::uint32_t riffSize = dataSize + 36;
        wave.replace(4, 4, reinterpret_cast<const char*>(&riffSize), 4);
        wave.replace(40, 4, reinterpret_cast<const char*>(&dataSize), 4);
        checkTracedSpeech(fixture.writeFile("streamed.wav", wave), {{1, 3}}, 0.05);
    }
}

TEST_CASE("Time that only one track covers is not silence", "[recordings]") {
    const TemporaryProject fixture;
    writeFile(fixture, "a.wav", makeToneWav({{{2.04, 9.96}}}, 20));
    writeFile(fixture, "b.wav", makeToneWav({{{12.04, 15.96}}}, 60));
    writeFile(fixture, "c.wav", makeToneWav({{{2.04, 9.96}, {32.04, 35.96}}}, 50));
    importAndExtract(fixture, "dyad,person,audio,offset\n1,a,a.wav,\n1,b,b.wav,\n2,c,c.wav,\n2,d,a.wav,30\n");
    FeatureValues values = readFeatureValues(fixture.projectPath());
    CHECK(values[{"a", "FractionTimeSilence"}] == Approx(8.0 / 20));
    CHECK(values[{"c", "IsDominantSpeakTime"}] == 0);
    CHECK(values[{"c", "TimeSilence"}] == Approx(12));
    CHECK(!values.contains({"c", "FirstSilenceLength"}));
}

TEST_CASE("Speech that a transcript does not cover is not silence", "[recordings]") {
    const TemporaryProject fixture;
    writeFile(fixture, "mix.wav", makeToneWav({{{1, 4}, {5, 10}, {12, 25}}}, 30));
    writeFile(fixture, "turns.csv", "speaker,start,end\na,1,4\nb,5,10\n");
    importAndExtract(fixture, "dyad,person,audio,transcript\n1,a,mix.wav,turns.csv\n1,b,mix.wav,turns.csv\n");
    CHECK(readFeatureValues(fixture.projectPath())[{"a", "TimeSilence"}] == 2);
}

TEST_CASE("A change of video resolution does not shift timestamps", "[recordings]") {
    const TemporaryProject fixture;
    writeBlinkVideo(fixture.filePath("1.ts"), {2}, 4);
    runFfmpeg(
        {"-i", fixture.filePath("1.ts"), "-s", "240x180", "-c:v", "mpeg2video", "-q:v", "2", fixture.filePath("2.ts")});
    const QByteArray bytes = readFileBytes(fixture.filePath("1.ts")) + readFileBytes(fixture.filePath("2.ts"));
    const QJsonObject report = runCliJson(
        {"dyads", "trace", fixture.writeFile("joined.ts", bytes.toStdString()), "--expression-model", "none"});
    CHECK(report["duration"].toDouble() == Approx(8).margin(0.2));
    REQUIRE(report["blinks"].toArray().size() == 2);
    CHECK(report["blinks"][1]["start"].toDouble() == Approx(5.9).margin(0.2));
}

TEST_CASE("Frozen frames count as untracked and do not lower the blink rate", "[recordings]") {
    const TemporaryProject fixture;
    writeRegularBlinkVideo(fixture.filePath("face.mp4"));
    const QString repeatFrameFilter = "loop=500:1:250,setpts=N/25/TB";
    runFfmpeg({"-i", fixture.filePath("face.mp4"), "-vf", repeatFrameFilter, "-g", "25", "-preset", "veryfast",
               fixture.filePath("repeated.mp4"), "-vf", "setpts='PTS+gte(T,10)*20/TB'", "-fps_mode", "passthrough",
               "-preset", "veryfast", fixture.filePath("stalled.ts")});
    const QJsonObject report =
        importAndExtract(fixture, "dyad,person,video\n1,a,face.mp4\n1,b,repeated.mp4\n2,c,stalled.ts\n",
                         {"--expression-model", "none", "--blink-tracked", "5"});
    CHECK_THAT(findStreamNote(report, "b", "blinks"), Catch::Contains("frozen for 20 s"));
    CHECK_THAT(findStreamNote(report, "c", "blinks"), Catch::Contains("frozen for 20 s"));
    CHECK(!readFeatureValues(fixture.projectPath()).contains({"b", "MeanBlinkRate"}));

    runExtraction(fixture.projectPath(),
                  {"--expression-model", "none", "--blink-tracked", "5", "--blink-missing", "60"});
    FeatureValues values = readFeatureValues(fixture.projectPath());
    for (const char* person : {"a", "b", "c"}) {
        CHECK(values[{person, "MeanBlinkRate"}] == Approx(24).margin(1));
    }
}

TEST_CASE("Blink detection checks the effective frame rate, not the nominal one", "[recordings]") {
    const TemporaryProject fixture;
    writeRegularBlinkVideo(fixture.filePath("face.mp4"));
    runFfmpeg({"-i",
               fixture.filePath("face.mp4"),
               "-vf",
               "select='lt(t,1)+not(mod(n,5))'",
               "-fps_mode",
               "vfr",
               "-preset",
               "veryfast",
               fixture.filePath("variable.mp4"),
               "-vf",
               "select='lt(t,12)+not(mod(n,5))'",
               "-fps_mode",
               "vfr",
               "-preset",
               "veryfast",
               fixture.filePath("partly.mkv"),
               "-vf",
               "fps=5,fps=30",
               "-preset",
               "veryfast",
               fixture.filePath("upsampled.mp4")});
    writeFile(fixture, "sparse.csv", "time,eyeClosure\n0,2\n2,90\n4,2\n6,2\n8,2\n");
    const QJsonObject report = importAndExtract(
        fixture,
        "dyad,person,video,face_scores\n1,a,variable.mp4,\n1,b,partly.mkv,\n2,c,upsampled.mp4,\n2,d,,sparse.csv\n",
        {"--expression-model", "none", "--blink-tracked", "5"});
    for (const char* person : {"a", "b", "c", "d"}) {
        CAPTURE(person);
        CHECK_THAT(findStreamNote(report, person, "blinks"), Catch::Contains("frames a second"));
    }
    CHECK(readFeatureValues(fixture.projectPath()).empty());
}

TEST_CASE("A face recording assigned to two people yields no values for either", "[recordings]") {
    const TemporaryProject fixture;
    for (const auto& [name, joy] :
         {std::pair{"one.csv", "10"}, {"two.csv", "20"}, {"copy.csv", "20"}, {"three.csv", "30"}, {"own.csv", "40"}}) {
        writeFile(fixture, name, makeFaceScores("joy", 0, 20, [&](int /*frame*/) { return joy; }));
    }
    const QJsonObject report =
        importAndExtract(fixture, "dyad,person,face_scores\n1,a,one.csv\n1,b,one.csv\n2,c,two.csv\n"
                                  "2,d,copy.csv\n3,e,three.csv\n4,f,three.csv\n5,g,own.csv\n6,g,own.csv\n");
    CHECK(readFeatureValues(fixture.projectPath()) == FeatureValues{{{"g", "JoyMean"}, 40}, {{"g", "JoyPeaks"}, 0}});
    CHECK_THAT(findStreamNote(report, "a", "expressions"), Catch::Contains("two people"));
    CHECK(runCliJson({"dyads", "timeline", fixture.projectPath(), "2"})["windows"].toArray().isEmpty());
}

TEST_CASE("Expression scores of two tools are not mixed in a feature", "[recordings]") {
    const TemporaryProject fixture;
    const auto writeScores = [&](const QString& name, const std::string& header, const std::string& scores) {
        writeFile(fixture, name, makeFaceScores(header, 0, 20, [&](int /*frame*/) { return scores; }));
    };
    writeScores("a.csv", "joy,engagement,valence", "10,50,0");
    writeScores("b.csv", "FaceRectX,happiness", "100,0.2");
    writeScores("c.csv", "FaceRectX,happiness", "100,0.3");
    writeBlinkVideo(fixture.filePath("d.mp4"), {}, 2);
    const QJsonObject report =
        importAndExtract(fixture, "dyad,person,face_scores,video\n1,a,a.csv,\n1,b,b.csv,\n2,c,c.csv,\n2,d,,d.mp4\n",
                         {"--expression-model", writeConstantExpressionModel(fixture, {})});
    FeatureValues values = readFeatureValues(fixture.projectPath());
    CHECK(!values.contains({"a", "JoyMean"}));
    CHECK(!values.contains({"d", "JoyMean"}));
    CHECK(values[{"c", "JoyMean"}] == Approx(30));
    CHECK_THAT(findStreamNote(report, "a", "expressions"), Catch::Contains("affdex") && Catch::Contains("py-feat"));
}

} // namespace tiescope
