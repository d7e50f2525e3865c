#include "core/dyads/analyses/dyad_timeline.h"
#include "core/dyads/extraction/dyad_features.h"
#include "core/dyads/import/study_file.h"
#include "core/media/speech.h"
#include "tests/support/recordings.h"

#include <QDir>
#include <QScopeGuard>

namespace tiescope {

using Catch::Contains;

namespace {

/// Counts chronemic features tick by tick. `speechMasks` has a '#' for each tick in which that participant speaks.
std::map<QString, double> computeReferenceChronemics(const std::array<std::string, 2>& speechMasks) {
    std::map<QString, double> expected;
    std::size_t floorHolder = 2;
    for (std::size_t tick = 0; tick < speechMasks[0].size(); ++tick) {
        expected["TimeSpeaking"] += speechMasks[0][tick] == '#' ? 1 : 0;
        expected["TimeSilence"] += speechMasks[0][tick] == ' ' && speechMasks[1][tick] == ' ' ? 1 : 0;
        expected["chronemics:overlap"] += speechMasks[0][tick] == '#' && speechMasks[1][tick] == '#' ? 1 : 0;
        for (std::size_t side = 0; side < 2; ++side) {
            const bool isOnset = speechMasks[side][tick] == '#' && (tick == 0 || speechMasks[side][tick - 1] == ' ');
            const bool takesFloor =
                isOnset && speechMasks[1 - side].find(' ', tick) < speechMasks[side].find(' ', tick);
            expected["chronemics:backchannels"] += static_cast<double>(side == 0 && isOnset && !takesFloor);
            expected["CountConversationalTurns"] += static_cast<double>(side == 0 && takesFloor && floorHolder != 0);
            floorHolder = takesFloor ? side : floorHolder;
        }
    }
    return expected;
}

} // namespace

TEST_CASE("Every common audio format gives the same speech") {
    const TemporaryProject fixture;
    const QString wave = fixture.writeFile("call.wav", makeToneWav({{{1, 4}, {9, 11}}, {{5, 8}}}, 12, 0.178));
    const QString name = GENERATE("copy.flac", "copy.mp3", "copy.m4a", "copy.webm", "copy.mp4", "-odd: name%d.ogg");
    const QStringList videoArguments{"-f", "lavfi", "-i", "color=s=32x32:d=12:r=2"};
    runFfmpeg((name.endsWith("mp4") ? videoArguments : QStringList()) +
              QStringList{"-i", wave, "-ar", "48000", "file:" + fixture.filePath(name)});
    const Study study = importAndExtractStudy(
        fixture, QString("dyad,person,audio,channel\n1,a,%1,left\n1,b,%1,2\n").arg(name).toStdString());
    CHECK(getFeatureValue(study, 0, "TimeSpeaking") == Approx(5.16).margin(0.13));
    CHECK(getFeatureValue(study, 1, "TimeSpeaking") == Approx(3.08).margin(0.07));
    CHECK(getFeatureValue(study, 0, "FirstSilenceLength") == Approx(0.96).margin(0.05));
    CHECK(getFeatureValue(study, 0, "CountConversationalTurns") == 2);
}

TEST_CASE("A mixed track is attributed only through timed turns") {
    const TemporaryProject fixture;
    std::ignore = fixture.writeFile("mix.wav", makeToneWav({{{1, 4}, {5, 8}}}, 10));
    std::ignore = fixture.writeFile("copy.wav", makeToneWav({{{1, 4}, {5, 8}}}, 10));
    std::ignore = fixture.writeFile(
        "turns.rttm", "SPEAKER f 1 1.0 3.0 <NA> <NA> A <NA> <NA>\nSPEAKER f 1 5.0 2.5 <NA> <NA> B <NA> <NA>\n");
    const Study study = importAndExtractStudy(
        fixture, "dyad,person,audio,transcript,speaker\n1,a,mix.wav,,\n1,b,mix.wav,,\n2,c,mix.wav,,\n2,d,copy.wav,,\n"
                 "3,e,mix.wav,turns.rttm,A\n3,f,MIX.wav,turns.rttm,b\n");
    for (const std::size_t row : {0U, 3U}) {
        CHECK(qIsNaN(getFeatureValue(study, row, "TimeSpeaking")));
        CHECK_THAT(getStreamNote(study, row, Stream::Speech), Contains("mixed track"));
    }
    CHECK(getFeatureValue(study, 5, "TimeSpeaking") == 2.5);
    CHECK(getFeatureValue(study, 5, "TimeSilence") == 4.5);
    CHECK(study.findFeature("CountTotalWords") == nullptr);
}

TEST_CASE("Chronemic features match a tick-by-tick reference implementation") {
    Random random(5);
    for (int trial = 0; trial < 200; ++trial) {
        constexpr std::size_t tickCount = 60;
        std::array<std::string, 2> speechMasks;
        std::array<Intervals, 2> speech;
        for (std::size_t side = 0; side < 2; ++side) {
            for (bool isSpeaking = false; speechMasks[side].size() < tickCount;) {
                isSpeaking = random.nextBernoulli(0.25) != isSpeaking;
                const auto tick = static_cast<double>(speechMasks[side].size());
                speechMasks[side] += isSpeaking ? '#' : ' ';
                if (isSpeaking) {
                    speech[side].push_back({tick, tick + 1});
                }
            }
        }
        const DyadFeatureValues measures =
            computeChronemicFeatures(mergeIntervals(speech[0]), mergeIntervals(speech[1]), {0, tickCount});
        for (const auto& [name, value] : computeReferenceChronemics(speechMasks)) {
            CAPTURE(name, speechMasks);
            REQUIRE(std::ranges::find(measures, name, &DyadFeatureValue::name)->value == value);
        }
    }
}

TEST_CASE("An unreadable file invalidates only its own stream") {
    const TemporaryProject fixture;
    const QString wave = fixture.writeFile("good.wav", makeToneWav({{{1, 4}, {12, 18}}}, 20));
    runFfmpeg({"-i", wave, fixture.filePath("whole.flac")});
    const QByteArray completeBytes = readFileBytes(fixture.filePath("whole.flac"));
    std::ignore = fixture.writeFile("cut.flac", completeBytes.left(completeBytes.size() / 2).toStdString());
    std::ignore = fixture.writeFile("noise.mp3", "This is no recording.");
    std::ignore =
        fixture.writeFile("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nnowhere.ts\n#EXT-X-ENDLIST\n");
    std::ignore = fixture.writeFile("words.txt", "one two three");
    const Study study = importAndExtractStudy(
        fixture,
        "dyad,person,audio,channel,transcript\n1,a,good.wav,,words.txt\n1,b,noise.mp3,,\n2,c,cut.flac,,words.txt\n"
        "2,d,absent.wav,,\n3,e,good.wav,2,good.wav\n3,f,list.m3u8,,\n");
    CHECK(getFeatureValue(study, 0, "TimeSpeaking") == Approx(9.16));
    CHECK(qIsNaN(getFeatureValue(study, 0, "TimeSilence")));
    CHECK(getFeatureValue(study, 2, "CountTotalWords") == 3);
    CHECK_THAT(getStreamNote(study, 0, Stream::Speech), Contains("partner's speech"));
    CHECK_THAT(getStreamNote(study, 1, Stream::Speech), Contains("cannot be decoded"));
    CHECK_THAT(getStreamNote(study, 2, Stream::Speech), Contains("damaged"));
    CHECK_THAT(getStreamNote(study, 3, Stream::Speech), Contains("no file"));
    CHECK_THAT(getStreamNote(study, 4, Stream::Speech), Contains("no channel 2"));
    CHECK_THAT(getStreamNote(study, 4, Stream::Words), Contains("binary file"));
    CHECK_THAT(getStreamNote(study, 5, Stream::Speech), Contains("cannot be decoded"));
}

TEST_CASE("A decoder crash invalidates only its own stream") {
    const TemporaryProject fixture;
    std::ignore = fixture.writeFile("a.wav", makeToneWav({{{1, 2}}}, 3));
    std::ignore = fixture.writeFile("words.txt", "one two three");
    QFile(fixture.writeFile("ffmpeg", "#!/bin/sh\nkill -SEGV $$\n")).setPermissions(QFile::ReadOwner | QFile::ExeOwner);
    const auto pathGuard = qScopeGuard([originalPath = qgetenv("PATH")] { qputenv("PATH", originalPath); });
    qputenv("PATH", fixture.filePath("").toUtf8());
    const Study study = importAndExtractStudy(fixture, "dyad,person,audio,transcript\n1,a,a.wav,words.txt\n");
    CHECK_THAT(getStreamNote(study, 0, Stream::Speech), Contains("crashed"));
    CHECK(getFeatureValue(study, 0, "CountTotalWords") == 3);
}

TEST_CASE("Extraction resumes after cancellation and recomputes only changed files") {
    const TemporaryProject fixture;
    std::string table = "dyad,person,transcript\n";
    for (int person = 0; person < 8; ++person) {
        table += QString("%1,p%2,%2.txt\n").arg(person / 2).arg(person).toStdString();
        std::ignore = fixture.writeFile(QString("%1.txt").arg(person), "confidential words");
    }
    storeStudy(fixture.projectPath(), StudyFile(fixture.writeFile("study.csv", table), {}).read({}), {});
    const std::stop_source stopSource;
    const RunContext cancellingContext{
        stopSource.get_token(),
        [&](const Progress& progress) { progress.fraction >= 0.5 && stopSource.request_stop(); }, 1};
    REQUIRE_THROWS_AS(extractFeatures(fixture.projectPath(), {}, cancellingContext), Cancelled);
    CHECK(requireStudy(fixture.projectPath(), {}).hasPendingExtraction());
    const TracingSummary resumed = extractFeatures(fixture.projectPath(), {}, {}).second;
    CHECK(resumed.unchangedCount == 4);
    CHECK(resumed.tracedCount == 4);
    CHECK(!readFileBytes(fixture.projectPath()).contains("confidential"));

    std::ignore = fixture.writeFile("3.txt", "now there are five words");
    QFile::remove(fixture.filePath("4.txt"));
    const auto [study, traceCounts] = extractFeatures(fixture.projectPath(), {}, {});
    CHECK(traceCounts.tracedCount == 1);
    CHECK(getFeatureValue(study, 3, "CountTotalWords") == 5);
    CHECK(getFeatureValue(study, 4, "CountTotalWords") == 2);
    const QString dictionary = fixture.writeFile("own.dic", "%\n1\tposemo\n2\tHush\n%\nword*\t1\nconfidential\t2\n");
    std::ignore = fixture.writeFile("4.txt", "confidential words");
    const Study recounted = extractFeatures(fixture.projectPath(), {.dictionary = dictionary}, {}).first;
    CHECK(getFeatureValue(recounted, 0, "CountWordsPosEmo") == 50);
    CHECK(getFeatureValue(recounted, 0, "content:Hush") == 50);
}

TEST_CASE("One transcript or game log can contain all dyads") {
    const TemporaryProject fixture;
    std::ignore = fixture.writeFile(
        "turns.csv",
        "Dyad;Speaker;Start;End;Text\n1;A;0,5;2;hello there\n1;B;3;4;hi you\n2;A;1;9;a b c\n2;C;9;10;d e\n");
    std::ignore = fixture.writeFile(
        "game.csv",
        "dyad,player,time,round,role,action\n1,A,1,1,Collector,gem\n1,B,1,1,Pusher,Push Vertical\n"
        "1,A,5,2,Pusher,push_horizontal\n2,A,1,1,pusher,push_vertical\n2,C,2,1,collector,gem\n2,C,3,1,collector,gem\n");
    const Study study = importAndExtractStudy(
        fixture,
        "dyad,person,transcript,game_log\n1,A,turns.csv,game.csv\n1,B,turns.csv,game.csv\n2,A,turns.csv,game.csv\n");
    CHECK(getFeatureValue(study, 0, "TimeSpeaking") == 1.5);
    CHECK(getFeatureValue(study, 0, "TimeSilence") == 1.5);
    CHECK(getFeatureValue(study, 2, "CountTotalWords") == 3);
    CHECK(getFeatureValue(study, 2, "IsDominantSpeakTime") == 1);
    CHECK(getFeatureValue(study, 1, "ScorePusher") == 1);
    CHECK(getFeatureValue(study, 1, "ScoreCollector") == 0);
    CHECK(getFeatureValue(study, 1, "CountVerticalPushes") == 1);
    CHECK(getFeatureValue(study, 2, "ScorePusher") == 2);
}

TEST_CASE("Noise after leading digital silence is not detected as speech") {
    Levels levels(300, 0);
    levels.resize(1300, 100);
    std::fill_n(levels.begin() + 600, 100, 140);
    CHECK(sumIntervalLengths(detectSpeech({levels})) == Approx(2.08));
}

TEST_CASE("Irregular input files yield the correct value or a missing value") {
    const TemporaryProject fixture;
    std::string lowRateScores = "time,joy,engagement,eyeClosure\n";
    for (int frame = 0; frame < 100; ++frame) {
        lowRateScores += QString("%1,0.04,0.2,%2\n").arg(frame / 10).arg(frame == 45 ? 0.9 : 0.1).toStdString();
    }
    std::ignore = fixture.writeFile("slow.csv", lowRateScores);
    std::ignore = fixture.writeFile("both.csv", "time,person,joy\n0,a,90\n0,b,5\n0.1,a,90\n0.1,b,5\n");
    std::ignore = fixture.writeFile(
        "clock.csv",
        "session,speaker,start,end,text\n1,a,10:05:00,10:05:03,x y\n1,b,10:05:04,10:05:05,z z\n2,a,0,1,q\n");
    std::ignore =
        fixture.writeFile("game.csv", "time,round,role,action\n0,0,collector,gem\n1,1,collector,gem_collected\n2,"
                                      "1,collector,gem\n3,2,collector,gem\n");
    const Study study =
        importAndExtractStudy(fixture,
                              "dyad,person,face_scores,transcript,game_log\n1,a,both.csv,clock.csv,game.csv\n1,b,"
                              "both.csv,clock.csv,\n3,c,slow.csv,,\n",
                              {.minTrackedSeconds = 5});
    CHECK_THAT(getStreamNote(study, 0, Stream::Expressions), Contains("several faces"));
    CHECK(getFeatureValue(study, 0, "CountTotalWords") == 2);
    CHECK(getFeatureValue(study, 0, "TimeSilence") == 1);
    CHECK(qIsNaN(getFeatureValue(study, 0, "FirstSilenceLength")));
    CHECK(getFeatureValue(study, 0, "ScoreRound1") == 2);
    CHECK(getFeatureValue(study, 2, "JoyMean") == Approx(4));
    CHECK(getFeatureValue(study, 2, "MeanBlinkRate") == 10);
}

TEST_CASE("Gems logged by both players count once, and a missing log yields no total") {
    const TemporaryProject fixture;
    std::ignore = fixture.writeFile(
        "a.csv", "time,round,role,action\n1,1,collector,gem\n2,1,collector,gem\n5,2,pusher,push_vertical\n");
    std::ignore =
        fixture.writeFile("b.csv", "time,round,role,action\n1,1,pusher,gem\n2,1,pusher,gem\n6,2,collector,gem\n");
    const Study study = importAndExtractStudy(fixture, "dyad,person,game_log\n1,a,a.csv\n1,b,b.csv\n2,c,a.csv\n2,d,\n");
    CHECK(getFeatureValue(study, 0, "ScoreOverall") == 3);
    CHECK(getFeatureValue(study, 2, "ScoreRound1") == 2);
    CHECK(qIsNaN(getFeatureValue(study, 2, "ScoreOverall")));
    CHECK_THAT(getStreamNote(study, 2, Stream::Play), Contains("partner's game log"));
}

TEST_CASE("A video yields blinks and expressions, or a note with the cause") {
    const TemporaryProject fixture;
    writeBlinkVideo(fixture.filePath("face.mp4"), {1.5, 4.5}, 6);
    runFfmpeg(
        {"-f", "lavfi", "-i", "color=gray:s=321x241:d=6:r=60", "-pix_fmt", "yuv444p", fixture.filePath("wall.mkv")});
    const std::string table = "dyad,person,video\n1,a,face.mp4\n1,b,wall.mkv\n";
    const Study studyWithoutModel = importAndExtractStudy(fixture, table, {.expressionModel = "none"});
    CHECK_THAT(getStreamNote(studyWithoutModel, 0, Stream::Blinks), Contains("300 s"));
    CHECK_THAT(getStreamNote(studyWithoutModel, 0, Stream::Expressions), Contains("need an expression model"));

    const QString model = writeConstantExpressionModel(fixture, {0, std::log(13.0F)});
    const Study study = importAndExtractStudy(fixture, table, {.expressionModel = model, .minTrackedSeconds = 5});
    CHECK(getFeatureValue(study, 0, "MeanBlinkRate") == 24);
    CHECK(getFeatureValue(study, 0, "JoyMean") == Approx(65));
    CHECK(getFeatureValue(study, 0, "EngagementMean") == Approx(95));
    CHECK(getFeatureValue(study, 0, "JoyPeaks") == 1);
    for (const auto& [stream, feature] :
         {std::pair{Stream::Blinks, "MeanBlinkRate"}, {Stream::Expressions, "JoyMean"}}) {
        CHECK(qIsNaN(getFeatureValue(study, 1, feature)));
        CHECK(getStreamNote(study, 1, stream) == "No face was found.");
    }

    runFfmpeg({"-i", fixture.filePath("face.mp4"), "-filter_complex", "split[a][b];[a][b]hstack",
               fixture.filePath("gallery.mp4")});
    runFfmpeg({"-i", fixture.filePath("face.mp4"), "-r", "8", fixture.filePath("jerky.mp4")});
    const TemporaryProject otherFixture;
    const Study unusableStudy =
        importAndExtractStudy(otherFixture,
                              QString("dyad,person,video\n1,a,%1\n1,b,%1\n2,c,%2\n")
                                  .arg(fixture.filePath("gallery.mp4"), fixture.filePath("jerky.mp4"))
                                  .toStdString(),
                              {.expressionModel = "none"});
    CHECK_THAT(getStreamNote(unusableStudy, 0, Stream::Blinks), Contains("several faces"));
    CHECK_THAT(getStreamNote(unusableStudy, 2, Stream::Blinks), Contains("frames a second"));

    std::ignore = fixture.writeFile("constant.onnx", "damaged");
    CHECK_THAT(captureErrorMessage([&] { extractFeatures(fixture.projectPath(), {.expressionModel = model}, {}); }),
               Contains("cannot run"));
    QFile::remove(fixture.filePath("constant.json"));
    CHECK_THAT(captureErrorMessage(
                   [&] { extractFeatures(fixture.projectPath(), {.expressionModel = fixture.filePath("")}, {}); }),
               Contains("checksum"));
    CHECK(requireStudy(fixture.projectPath(), {}).fingerprint == study.fingerprint);
}

TEST_CASE("Window features are computed from the window's interval only") {
    const TemporaryProject fixture;
    std::ignore = fixture.writeFile(
        "turns.csv", "speaker,start,end,text\na,0,20,good good bad bad\nb,20,30,one two\na,80,90,we win\n");
    const Study study = importAndExtractStudy(fixture, "dyad,person,transcript\nx,a,turns.csv\nx,b,turns.csv\n");
    const Report report = computeDyadTimeline(fixture.projectPath(), study, {.dyad = "x", .windowSeconds = 10}, {});
    const Table& windows = report.getTable("windows");
    CHECK(getNumericValue(windows, "a", "end") == 10);
    CHECK(getNumericValue(windows, "a", "TimeSpeaking") == 10);
    CHECK(getNumericValue(windows, "a", "CountTotalWords") == 2);
    CHECK(getNumericValue(windows, "b", "TimeSpeaking") == 0);
    CHECK(std::get<double>(windows.rows.back()[2]) == 90);
    CHECK(!listWindowFeatures(report).contains("FirstSilenceLength"));
    CHECK(report.getFigure("timeline").y.ticks.size() == 4);
}

} // namespace tiescope
