#include "targets.h"

#include "core/dyads/analyses/study_overview.h"
#include "core/dyads/extraction/face_scores.h"
#include "core/dyads/extraction/trace.h"
#include "core/project/import_preview.h"
#include "core/tabular/seconds.h"
#include "core/ties/analyses/activity.h"
#include "core/ties/analyses/feature_summary.h"
#include "core/ties/analyses/overview.h"
#include "core/words/dictionary_file.h"
#include "table_targets.h"

#include <QFile>
#include <QTemporaryDir>

namespace tiescope {

namespace {

/// Derives a reader option from the input's length, so that seeds are ordinary files without a control prefix.
std::size_t pickOptionIndex(std::string_view bytes, std::size_t optionCount) {
    return bytes.size() % optionCount;
}

void fuzzValues(std::string_view bytes) {
    for (const DateOrder order : {DateOrder::DayMonthYear, DateOrder::MonthDayYear, DateOrder::YearMonthDay}) {
        std::ignore = parseDate(bytes, order);
    }
    std::ignore = parseClockTime(bytes);
    std::ignore = parseSeconds(bytes);
    std::ignore = parseNumber(bytes, {',', true});
    std::ignore = detectDecimalMark(bytes);
    std::ignore = parseLabel(bytes);
    std::ignore = parseDuration(QString::fromUtf8(bytes));
    TimeOptions().setFormat(QString::fromUtf8(bytes));
    const std::array sample{std::string(bytes)};
    const TimeColumn times(sample,
                           {.unit = pickOptionIndex(bytes, 3) == 0 ? std::optional(TimeUnit::Days) : std::nullopt}, {},
                           {}, [](const auto& /*settles*/) {});
    std::ignore = times.parseDuration(bytes);
    static ZoneClock clock(parseTimeZone("America/St_Johns"));
    clock.toInstant(times.parseTime(bytes).value_or(ParsedTime()).time);
}

void fuzzLog(std::string_view bytes) {
    const QString project = writeFuzzFile("log.tiescope", {});
    QFile::remove(project);
    const ReadOptions readOptions{.shouldSkipBadRows = pickOptionIndex(bytes, 2) == 0, .blockBytes = 256};
    importLog(project, {writeFuzzFile("log", bytes)},
              {.file = {readOptions}, .timeZone = "Europe/Berlin", .shouldMergeCase = pickOptionIndex(bytes, 5) == 0},
              makeFuzzContext());
    const TiesData data(project, makeFuzzContext());
    describeLog(data);
    describeActivity(data, makeFuzzContext());
    summarizeFeatures(data, {"all", "significance"}, makeFuzzContext());
}

void fuzzLabels(std::string_view bytes) {
    const std::array<std::optional<LabelLayout>, 4> layouts{std::nullopt, LabelLayout::Pairs, LabelLayout::Nominations,
                                                            LabelLayout::Matrix};
    const QString file = writeFuzzFile("labels", bytes);
    const ReadOptions readOptions{.shouldSkipBadRows = pickOptionIndex(bytes, 3) == 0, .blockBytes = 256};
    StringList people;
    for (const char* name : {"ana", "bo", "cy"}) {
        people.add(name);
    }
    for (const std::optional<LabelLayout>& layout : layouts) {
        std::ignore = previewLabels(file, {.readOptions = readOptions, .layout = layout}, makeFuzzContext());
    }
    QStringList notices;
    AttributeFile(file, {readOptions}, people, pickOptionIndex(bytes, 2) == 0)
        .readAttributes(notices, makeFuzzContext());
}

void fuzzStudy(std::string_view bytes) {
    StudyOptions options{.read = {.shouldSkipBadRows = pickOptionIndex(bytes, 2) == 0, .blockBytes = 256}};
    if (bytes.contains("q2")) {
        options.items = {"q1"};
        options.reversedItems = {"q2"};
    }
    describeStudy(StudyFile(writeFuzzFile("study", bytes), options).read(makeFuzzContext()));
}

void fuzzTranscript(std::string_view bytes) {
    static const WordCounter counter;
    countWords(
        readTranscript(writeFuzzFile("transcript", bytes), {.expectedSpeakers = {"Ana", "Bo"}}, makeFuzzContext()),
        counter, makeFuzzContext());
}

void fuzzDictionary(std::string_view bytes) {
    const DictionaryFile file = readDictionary(
        writeFuzzFile(bytes.starts_with('%') ? "words.dic" : "words.dicx", bytes), {}, makeFuzzContext());
    std::ignore = file.dictionary.countWordsByCategory({"we", "kind", "of", "like", "friendship"});
}

void fuzzFaceScores(std::string_view bytes) {
    readFaceScores(writeFuzzFile("scores", bytes), pickOptionIndex(bytes, 2) == 0 ? 0 : 25, makeFuzzContext());
}

void fuzzGameLog(std::string_view bytes) {
    readGameLog(writeFuzzFile("game", bytes), makeFuzzContext());
}

} // namespace

QString writeFuzzFile(const QString& name, std::string_view bytes) {
    static const QTemporaryDir directory;
    QFile file(directory.filePath(name));
    file.open(QIODevice::WriteOnly);
    file.write(bytes.begin(), std::ssize(bytes));
    return file.fileName();
}

RunContext makeFuzzContext() {
    return {.threadCount = 1, .memoryBudget = 256 << 20};
}

const std::map<QString, FuzzTarget>& getFuzzTargets() {
    static const std::map<QString, FuzzTarget> targets{{"values", fuzzValues},
                                                       {"log", fuzzLog},
                                                       {"labels-and-people", fuzzLabels},
                                                       {"study", fuzzStudy},
                                                       {"transcript", fuzzTranscript},
                                                       {"dictionary", fuzzDictionary},
                                                       {"face-scores", fuzzFaceScores},
                                                       {"game-log", fuzzGameLog},
                                                       {"json", fuzzTableFile},
                                                       {"binary-tables", fuzzTableFile},
                                                       {"workbook-xml", fuzzWorkbookXml},
                                                       {"chunk", fuzzChunk},
                                                       {"project", fuzzProject},
                                                       {"model", fuzzModel}};
    return targets;
}

bool runFuzzTarget(FuzzTarget target, std::string_view bytes) {
    try {
        target(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace tiescope
