#include "core/base/random.h"
#include "study_commands.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>

#include <filesystem>

namespace tiescope {

namespace {

constexpr const char* weatherDictionary = "%\n1\tposemo\n2\tWeather\n%\ngame\t1\nday\t2\n";

/// The copies get new modification times.
void copyDirectory(const QString& source, const QString& target) {
    QDir().mkpath(target);
    std::filesystem::copy(source.toStdString(), target.toStdString(), std::filesystem::copy_options::recursive);
}

QJsonObject readStoredMethods(const QString& project) {
    QJsonObject methods;
    readProject(project, {}, [&](const Project& transaction) {
        methods = transaction.getProperty("dyads.extraction")["methods"].toObject();
    });
    return methods;
}

/// Writes two transcripts and a table into `directory`, and returns the table's path.
QString writeTranscriptStudy(const TemporaryProject& fixture, const QString& directory) {
    writeFile(fixture, directory + "/d1/talk.txt", "good day");
    writeFile(fixture, directory + "/d2/talk.txt", "one bad game today");
    return fixture.writeFile(directory + "/study.csv", "dyad,person,transcript\n1,a,d1/talk.txt\n2,b,d2/talk.txt\n");
}

/// tests/data/make_study_project made this directory with Tiescope 0.1.0. Returns the path of the copy's project.
QString copyReleasedStudy(const TemporaryProject& fixture) {
    copyDirectory(getTestDataPath("study-0.1.0"), fixture.filePath("copy"));
    return fixture.filePath("copy/study.tiescope");
}

} // namespace

TEST_CASE("The project keeps every extraction setting until it is reset", "[recordings]") {
    const TemporaryProject fixture;
    writeFile(fixture, "talk.txt", "good day caf\xe9 day");
    writeFile(fixture, "face.csv",
              makeFaceScores("eyeClosure", 0, 200, [](int frame) { return frame < 30 ? "" : "2"; }));
    const QString project = fixture.projectPath();
    const QString table = "dyad,person,transcript,face_scores\n1,a,talk.txt,face.csv\n";
    const QStringList options{"--dictionary",    fixture.writeFile("own.dic", weatherDictionary),
                              "--encoding",      "windows-1252",
                              "--blink-missing", "20",
                              "--blink-tracked", "5",
                              "--paper-only"};
    importAndExtract(fixture, table, options);
    const FeatureValues expected = readFeatureValues(project);
    REQUIRE(expected.at({"a", "CountWordsPosEmo"}) == 0);
    REQUIRE(expected.contains({"a", "MeanBlinkRate"}));
    CHECK(runExtraction(project)["files_read"].toInt() == 0);
    CHECK(readFeatureValues(project) == expected);
    importAndExtract(fixture, table);
    REQUIRE(readFeatureValues(project) == expected);
    CHECK(readStoredMethods(project).keys() == QStringList{"blink", "content"});
    CHECK(readStoredMethods(project)["content"].toString().startsWith("dictionary-"));

    runExtraction(project, {"--all-features"});
    CHECK(readFeatureValues(project)[{"a", "content:Weather"}] == 50);
    runExtraction(project, {"--dictionary", "default"});
    CHECK(readFeatureValues(project)[{"a", "CountWordsPosEmo"}] == 25);
    CHECK(readFeatureValues(project).contains({"a", "MeanBlinkRate"}));
    CHECK(readStoredMethods(project)["content"].toString().startsWith("english-"));
    runExtraction(project, {"--defaults", "--encoding", "windows-1252"});
    CHECK(!readFeatureValues(project).contains({"a", "MeanBlinkRate"}));
    CHECK_THAT(findStreamNote(runExtraction(project, {"--encoding", "default"}), "a", "words"),
               Catch::Contains("not UTF-8"));
}

TEST_CASE("No change of settings or files drops a value that cannot be recomputed", "[recordings]") {
    const TemporaryProject fixture;
    const QString project = fixture.projectPath();
    const QString dictionary = fixture.writeFile("own.dic", weatherDictionary);
    runCliJson({"dyads", "import", project, writeTranscriptStudy(fixture, "study")});
    runExtraction(project, {"--dictionary", dictionary});
    const FeatureValues expected = readFeatureValues(project);
    const QJsonObject expectedMethods = readStoredMethods(project);
    const auto getExtractionError = [&](const QStringList& options) {
        const CliResult result = runCli(QStringList{"dyads", "extract", project} + options);
        CHECK(result.exitCode == 1);
        return result.standardError;
    };

    SECTION("The dictionary is deleted") {
        QFile::remove(dictionary);
        writeFile(fixture, "study/d1/talk.txt", "good day");
        runExtraction(project);
        CHECK_THAT(getExtractionError({"--dictionary", fixture.filePath("typo.dic")}), Catch::Contains("typo.dic"));
        writeFile(fixture, "study/d1/talk.txt", "other words");
        CHECK_THAT(getExtractionError({}), Catch::Contains("own.dic"));
    }
    SECTION("All transcripts are deleted") {
        QDir(fixture.filePath("study")).removeRecursively();
        runExtraction(project, {"--dictionary", fixture.writeFile("other.dic", "%\n1\tposemo\n%\nday\t1\n"),
                                "--encoding", "windows-1252"});
    }
    SECTION("One transcript is deleted, so a new dictionary would be mixed with the old") {
        QFile::remove(fixture.filePath("study/d1/talk.txt"));
        CHECK_THAT(getExtractionError({"--dictionary", "default"}), Catch::Contains("must not mix"));
        runExtraction(project, {"--encoding", "windows-1252"});
    }
    SECTION("A transcript has become unreadable") {
        writeFile(fixture, "study/d1/talk.txt", "");
        CHECK(runExtraction(project, {"--dictionary", dictionary})["files_failed"].toInt() == 1);
    }
    SECTION("The table is imported from another directory, without the transcripts") {
        writeFile(fixture, "new/study.csv", readFileBytes(fixture.filePath("study/study.csv")).toStdString());
        QDir(fixture.filePath("study")).removeRecursively();
        runCliJson({"dyads", "import", project, fixture.filePath("new/study.csv")});
        runExtraction(project, {"--dictionary", dictionary});
    }
    CHECK(readFeatureValues(project) == expected);
    CHECK(readStoredMethods(project) == expectedMethods);
}

TEST_CASE("Expression features persist after their model and video are deleted", "[recordings]") {
    const TemporaryProject fixture;
    writeBlinkVideo(fixture.filePath("face.mp4"), {}, 2);
    const QString model = writeConstantExpressionModel(fixture, {});
    importAndExtract(fixture, "dyad,person,video\n1,a,face.mp4\n", {"--expression-model", model});
    const FeatureValues expected = readFeatureValues(fixture.projectPath());
    REQUIRE(expected.contains({"a", "JoyMean"}));
    QFile::remove(model);
    runExtraction(fixture.projectPath());
    CHECK(readFeatureValues(fixture.projectPath()) == expected);
    QFile::remove(fixture.filePath("face.mp4"));
    runExtraction(fixture.projectPath(), {"--expression-model", "none"});
    CHECK(readFeatureValues(fixture.projectPath()) == expected);
    CHECK(readStoredMethods(fixture.projectPath())["expression"].toString().startsWith("model-"));
}

TEST_CASE("No word of a transcript is stored in the project", "[recordings]") {
    const auto [name, column, text] = GENERATE(table<QString, QString, std::string>({
        {"label.txt", "transcript", "a: hello\nZebra: is the code\nb: fine\n"},
        {"unknown.txt", "transcript", "Zebra one: x\nZebra one: y\nZebra Two: z\n"},
        {"tabs.txt", "transcript", "Zebra said\t1.0\t2.0\thello\n"},
        {"label.srt", "transcript",
         "1\n00:00:01,000 --> 00:00:02,000\na: x\n\n2\n00:00:03,000 --> 00:00:04,000\nZebra: y\n"},
        {"cue.vtt", "transcript", "WEBVTT\n\nZebra --> crossing\n"},
        {"unquoted.csv", "transcript", "speaker,text\na,hello\nZebra here,and more\nb,fine\n"},
        {"session.csv", "transcript", "dyad,speaker,text\nZebra,a,x\n"},
        {"wide.csv", "transcript", "speaker,text\na,x\nb,y\na,x\nb,well, Zebra, yes\n"},
        {"time.csv", "transcript", "speaker,start,end,text\na,0,1,x\nb,Zebra,2,y\n"},
        {"header.csv", "transcript", "Zebra,crossing\nhello,there\n"},
        {"entity.eaf", "transcript", "<ANNOTATION_DOCUMENT><TIER>&Zebra;</TIER></ANNOTATION_DOCUMENT>"},
        {"wrong.csv", "game_log", "speaker,Zebra\nhello,Zebra\n"},
        {"wrong.csv", "face_scores", "time,joy\n0,1\nZebra,2\n"},
    }));
    CAPTURE(name, column);
    const TemporaryProject fixture;
    writeFile(fixture, name, text);
    importAndExtract(fixture, QString("dyad,person,%1\n1,a,%2\n1,b,%2\n").arg(column, name));
    CHECK(!readFileBytes(fixture.projectPath()).toLower().contains("zebra"));
}

TEST_CASE("Reports list a transcript's speakers, and text before a colon is not parsed as one", "[recordings]") {
    const TemporaryProject fixture;
    writeFile(fixture, "names.txt", "Ann Lee: hello\nBo van Dam: hi\n");
    writeFile(fixture, "colon.txt",
              "c: listen\nThe answer is: left\nand then I said: go\nand then I said: stop\nd: fine\n");
    const QJsonObject report =
        importAndExtract(fixture, "dyad,person,transcript\n1,a,names.txt\n2,c,colon.txt\n2,d,colon.txt\n");
    CHECK_THAT(findStreamNote(report, "a", "words"), Catch::Contains("Ann Lee, Bo van Dam"));
    CHECK_THAT(findStreamNote(runCliJson({"dyads", "timeline", fixture.projectPath(), "1"}), "a", "words"),
               Catch::Contains("Ann Lee"));
    CHECK(readFeatureValues(fixture.projectPath())[{"c", "CountTotalWords"}] == 15);
}

TEST_CASE("A 0.1.0 project without its inputs keeps its values, and its transcript text is purged", "[recordings]") {
    const TemporaryProject fixture;
    const QString project = copyReleasedStudy(fixture);
    QDir(fixture.filePath("copy/study")).removeRecursively();
    const bool hasDictionary = GENERATE(true, false);
    if (!hasDictionary) {
        QFile::remove(fixture.filePath("copy/own.dic"));
    }
    REQUIRE(readFileBytes(project).contains("Passphrase"));
    REQUIRE(readFileBytes(project).contains("Freedword"));
    for (const QStringList& options : {QStringList(), {"--dictionary", "none"}}) {
        runExtraction(project, options);
        CHECK(runCli({"dyads", "features", project}).standardOutput ==
              readFileBytes(fixture.filePath("copy/features.csv")));
    }
    CHECK(!readFileBytes(project).contains("Passphrase"));
    CHECK(!readFileBytes(project).contains("Freedword"));
}

TEST_CASE("A moved project of 0.1.0 finds its inputs and recomputes their traces", "[recordings]") {
    const TemporaryProject fixture;
    const QString project = copyReleasedStudy(fixture);
    QFile::remove(fixture.filePath("copy/study/cy.txt"));
    CHECK(runExtraction(project)["files_read"].toInt() == 5);
    FeatureValues values = readFeatureValues(project);
    CHECK(values[{"ann", "TimeSpeaking"}] == Approx(4.2).margin(0.4));
    CHECK(values[{"ann", "content:Weather"}] > 0);
    CHECK(values[{"cy", "CountWordsPosEmo"}] == Approx(100.0 / 3));
    CHECK(!values.contains({"cy", "TimeSpeaking"}));
    CHECK(runExtraction(project)["files_read"].toInt() == 0);
}

TEST_CASE("A copy of a project of 0.1.0 does not read the original's inputs", "[recordings]") {
    const TemporaryProject fixture;
    const QString original = fixture.filePath("original/test.tiescope");
    runCliJson({"dyads", "import", original, writeTranscriptStudy(fixture, "original/study")});
    // Version 0.1.0 stored the same properties, except for the base directory.
    changeProject(original, {}, [](Project& transaction) { transaction.setProperty("dyads.paths", {}); });
    copyDirectory(fixture.filePath("original"), fixture.filePath("copy"));
    writeFile(fixture, "copy/study/d1/talk.txt", "the copy has five words");
    runExtraction(fixture.filePath("copy/test.tiescope"));
    runExtraction(original);
    CHECK(readFeatureValues(fixture.filePath("copy/test.tiescope"))[{"a", "CountTotalWords"}] == 5);
    CHECK(readFeatureValues(original)[{"a", "CountTotalWords"}] == 2);
}

TEST_CASE("A project and its moved copy produce identical results", "[recordings]") {
    const std::uint64_t seed = GENERATE(range(0, 8));
    CAPTURE(seed);
    Random random(seed);
    const auto chooseValue = [&](const QStringList& values) {
        return values[static_cast<qsizetype>(random.nextUniform() * static_cast<double>(values.size()))];
    };
    const TemporaryProject fixture;
    const QString projectName = chooseValue({"test.tiescope", "projects/test.tiescope", "data/test.tiescope"});
    const QString dictionaryName = chooseValue({"own.dic", "data/own.dic", "lists/own.dic"});
    QString table = "dyad,person,audio,transcript,face_scores\n";
    for (int person = 0; person < 4; ++person) {
        const QString stem = chooseValue({"", "raw/", "../média files/"}) + QString::number(person);
        const double start = 1 + 5 * random.nextUniform();
        writeFile(fixture, "old/data/" + stem + ".wav", makeToneWav({{{start, start + 1 + person % 2}}}, 9));
        writeFile(fixture, "old/data/" + stem + ".txt",
                  chooseValue({"good day", "one game", "a bad day"}).toStdString());
        writeFile(fixture, "old/data/" + stem + ".csv", makeFaceScores("joy,eyeClosure", 0, 90, [&](int /*frame*/) {
                      return std::to_string(100 * random.nextUniform()) + (random.nextBernoulli(0.05) ? ",90" : ",2");
                  }));
        table += QString("%1,p%2,%3.wav,%3.txt,%3.csv\n").arg(person / 2).arg(person).arg(stem);
    }
    writeFile(fixture, "old/" + dictionaryName, weatherDictionary);
    QDir().mkpath(fixture.filePath("old/projects"));
    const QString original = fixture.filePath("old/" + projectName);
    runCliJson({"dyads", "import", original, fixture.writeFile("old/data/study.csv", table.toStdString())});
    const QString unextractedRoot = fixture.filePath("unextracted");
    copyDirectory(fixture.filePath("old"), unextractedRoot);
    runExtraction(original, {"--dictionary", fixture.filePath("old/" + dictionaryName), "--blink-tracked", "5"});
    const FeatureValues expected = readFeatureValues(original);
    const QJsonValue expectedWindows = runCliJson({"dyads", "timeline", original, "1"})["windows"];

    const QString root = fixture.filePath(chooseValue({"new", "deeper/new"}));
    copyDirectory(fixture.filePath("old"), root);
    if (random.nextBernoulli(0.5)) {
        QDir(fixture.filePath("old")).removeRecursively();
    }
    for (QDirIterator files(fixture.filePath("old"), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        writeFile(fixture, QDir(fixture.filePath(".")).relativeFilePath(files.next()), "the original has changed");
    }
    const QString copy = root + '/' + projectName;
    CHECK(runCliJson({"dyads", "timeline", copy, "1"})["windows"] == expectedWindows);
    CHECK(runCli({"dyads", "features", copy, "--out", root + '/' + dictionaryName}).exitCode == 1);
    CHECK(runExtraction(copy)["files_read"].toInt() == 0);
    CHECK(readFeatureValues(copy) == expected);
    CHECK(runCliJson({"dyads", "locate", copy})["files_missing"].toInt() == 0);

    runExtraction(unextractedRoot + '/' + projectName,
                  {"--dictionary", root + '/' + dictionaryName, "--blink-tracked", "5"});
    CHECK(readFeatureValues(unextractedRoot + '/' + projectName) == expected);
    CHECK(readStoredMethods(unextractedRoot + '/' + projectName) == readStoredMethods(copy));
}

TEST_CASE("A project file moved without its inputs still resolves them", "[recordings]") {
    const TemporaryProject fixture;
    runCliJson({"dyads", "import", fixture.projectPath(), writeTranscriptStudy(fixture, "study")});
    QDir().mkpath(fixture.filePath("other"));
    QFile::rename(fixture.projectPath(), fixture.filePath("other/test.tiescope"));
    CHECK(runExtraction(fixture.filePath("other/test.tiescope"))["files_read"].toInt() == 2);
}

TEST_CASE("Missing files are located in a directory, and never confused with each other", "[recordings]") {
    const TemporaryProject fixture;
    const QString project = fixture.projectPath();
    runCliJson({"dyads", "import", project, writeTranscriptStudy(fixture, "study")});
    const bool isExtracted = GENERATE(true, false);
    if (isExtracted) {
        runExtraction(project, {"--dictionary", fixture.writeFile("study/own.dic", weatherDictionary)});
    }
    QDir().rename(fixture.filePath("study"), fixture.filePath("archive"));
    QFile::remove(fixture.filePath("archive/d1/talk.txt"));
    if (isExtracted) {
        writeFile(fixture, "archive/other/d1/talk.txt", "same len");
    }
    CHECK(runCliJson({"dyads", "locate", project})["files_missing"].toInt() == (isExtracted ? 3 : 2));
    const QJsonObject report = runCliJson({"dyads", "locate", project, fixture.filePath("archive")});
    CHECK(report["files_located"].toInt() == (isExtracted ? 2 : 1));
    CHECK(report["files_missing"].toInt() == 1);

    writeFile(fixture, "archive/d2/talk.txt", "now three words");
    runExtraction(project);
    FeatureValues values = readFeatureValues(project);
    CHECK(values[{"b", "CountTotalWords"}] == 3);
    CHECK(values.contains({"a", "CountTotalWords"}) == isExtracted);
}

} // namespace tiescope
