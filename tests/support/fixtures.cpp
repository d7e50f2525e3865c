#include "tests/support/fixtures.h"

#include "core/ties/analyses/pair_list.h"
#include "core/ties/simulation/simulator.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <tbb/global_control.h>

namespace tiescope {

QString getTestDataPath(const QString& name) {
    return QStringLiteral(TIESCOPE_TEST_DATA) + '/' + name;
}

QString getDatasetPath(const QString& name) {
    return qEnvironmentVariable("TIESCOPE_DATASETS") + '/' + name;
}

QByteArray readFileBytes(const QString& path) {
    QFile file(path);
    REQUIRE(file.open(QIODevice::ReadOnly));
    return file.readAll();
}

QJsonObject loadExpectedValues(const QString& name) {
    return QJsonDocument::fromJson(readFileBytes(getTestDataPath(name))).object();
}

std::vector<double> toDoubleVector(const QJsonValue& array) {
    std::vector<double> numbers;
    for (const auto& item : array.toArray()) {
        numbers.push_back(item.toDouble(std::numeric_limits<double>::quiet_NaN()));
    }
    return numbers;
}

std::string captureErrorMessage(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    FAIL("Expected an Error, but none was thrown.");
    return {};
}

RunContext makeContextWithThreads(std::size_t threadCount) {
    // Allow up to 8 TBB threads regardless of the number of cores.
    static const tbb::global_control parallelismLimit(tbb::global_control::max_allowed_parallelism, 8);
    return {.threadCount = threadCount};
}

PairValues readPairCsv(const QString& path) {
    // Parse with a regular expression, independently of the table reader under test.
    static const QRegularExpression fieldPattern(R"re((?:"((?:[^"]|"")*)"|([^,]*)),)re");
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(readFileBytes(path)).split('\n', Qt::SkipEmptyParts)) {
        rows.emplace_back();
        for (const QRegularExpressionMatch& match : fieldPattern.globalMatch(line + ',')) {
            rows.back() << match.captured(1).replace("\"\"", "\"") + match.captured(2);
        }
    }
    PairValues pairs;
    for (const QStringList& row : rows.mid(1)) {
        REQUIRE(row.size() == rows.front().size());
        for (qsizetype column = 2; column < row.size(); ++column) {
            pairs[{row[0].toStdString(), row[1].toStdString()}][rows.front()[column]] = row[column].toDouble();
        }
    }
    return pairs;
}

void requireSamePairs(const PairValues& actual, const PairValues& expected) {
    REQUIRE(actual.size() == expected.size());
    for (const auto& [pair, values] : expected) {
        INFO(pair.first << " → " << pair.second);
        REQUIRE(actual.contains(pair));
        REQUIRE(actual.at(pair).size() == values.size());
        for (const auto& [name, value] : values) {
            INFO(name.toStdString());
            REQUIRE(actual.at(pair).at(name) == Approx(value).epsilon(0).margin(1e-10));
        }
    }
}

double getNumericValue(const Report& report, const QString& fieldKey) {
    return std::get<double>(report.getField(fieldKey).value);
}

Cell getTableCell(const Table& table, const QString& rowKey, const QString& columnKey) {
    const auto cells = std::ranges::find(table.rows, Cell(rowKey),
                                         [](const std::vector<Cell>& candidate) { return candidate.front(); });
    REQUIRE(cells != table.rows.end());
    return cells->at(
        static_cast<std::size_t>(std::ranges::find(table.columns, columnKey, &Column::key) - table.columns.begin()));
}

double getNumericValue(const Table& table, const QString& rowKey, const QString& columnKey) {
    return std::get<double>(getTableCell(table, rowKey, columnKey));
}

QString TemporaryProject::writeFile(const QString& name, std::string_view bytes) const {
    QFile file(filePath(name));
    REQUIRE(file.open(QIODevice::WriteOnly));
    file.write(QByteArrayView(bytes).toByteArray());
    return filePath(name);
}

void TemporaryProject::importLogText(std::string_view log, const ImportOptions& options,
                                     const RunContext& context) const {
    importLog(projectPath(), {writeFile("log.csv", log)}, options, context);
}

void TemporaryProject::importLabelText(std::string_view labels, const LabelOptions& options) const {
    replaceSurvey(projectPath(), LabelFile(writeFile("labels.csv", labels), options).readSurvey({}), {});
}

void TemporaryProject::importSimulatedLog(std::uint64_t eventCount, std::size_t playerCount,
                                          std::size_t respondentCount) const {
    simulateMatchLog(
        {.eventCount = eventCount, .playerCount = playerCount, .dayCount = 7, .respondentCount = respondentCount},
        {filePath("log.csv"), filePath("labels.csv")}, {});
    importLog(projectPath(), {filePath("log.csv")}, {}, {});
    replaceSurvey(projectPath(), LabelFile(filePath("labels.csv"), {}).readSurvey({}), {});
}

PairValues TemporaryProject::computePairValues(const RunContext& context, const QString& featureSetName) const {
    const TiesData ties = loadTiesData();
    const PairTable table = listPairs(ties, {.features = {featureSetName}}, context);
    const StringList& names = ties.getPersonNames(context);
    PairValues values;
    for (std::size_t row = 0; row < table.size(); ++row) {
        for (const FeatureRef& feature : table.features) {
            values[{std::string(names[toIndex(table.people[row])]), std::string(names[toIndex(table.others[row])])}]
                  [feature->key] = table.getColumn(feature)[row];
        }
    }
    return values;
}

} // namespace tiescope
