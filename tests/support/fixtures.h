#pragma once

#include "core/ties/dataset/ties_data.h"
#include "core/ties/import/label_file.h"
#include "core/ties/import/log_import.h"

#include <QTemporaryDir>

#include <catch2/catch.hpp>

#include <map>

template <>
struct Catch::StringMaker<QString> {
    static std::string convert(const QString& text) { return '"' + text.toStdString() + '"'; }
};

namespace tiescope {

/// Returns the path of `name` in tests/data.
QString getTestDataPath(const QString& name);
/// Returns the path of `name` in the directory of public data sets, TIESCOPE_DATASETS.
QString getDatasetPath(const QString& name);

QByteArray readFileBytes(const QString& path);

/// Parses the JSON file `name` in tests/data.
QJsonObject loadExpectedValues(const QString& name);
/// Converts a JSON array. Elements that are not numbers become NaN.
std::vector<double> toDoubleVector(const QJsonValue& array);

/// Returns the message of the Error that `work` throws. Fails the test if it throws none.
std::string captureErrorMessage(const std::function<void()>& work);

RunContext makeContextWithThreads(std::size_t threadCount);

/// Maps each directed (person, other) pair to its feature values by feature key.
using PairValues = std::map<std::pair<std::string, std::string>, std::map<QString, double>>;

/// Reads a pair export whose first two columns are the ids and whose other columns are numeric.
PairValues readPairCsv(const QString& path);
/// Fails the test unless both have the same pairs and features, with values within 1e-10.
void requireSamePairs(const PairValues& actual, const PairValues& expected);

double getNumericValue(const Report& report, const QString& fieldKey);
/// Returns the cell in column `columnKey` of the row whose first cell is `rowKey`. Fails the test if no row matches.
Cell getTableCell(const Table& table, const QString& rowKey, const QString& columnKey);
double getNumericValue(const Table& table, const QString& rowKey, const QString& columnKey);

/// A temporary directory, removed on destruction, with helpers for one project in it. The first import creates the
/// project file.
class TemporaryProject {
public:
    [[nodiscard]] QString filePath(const QString& name) const { return m_directory.filePath(name); }
    [[nodiscard]] QString projectPath() const { return filePath("test.tiescope"); }
    /// Writes `bytes` to the file `name` in the directory and returns its path.
    [[nodiscard]] QString writeFile(const QString& name, std::string_view bytes) const;

    /// Writes `log` to log.csv and imports it.
    void importLogText(std::string_view log, const ImportOptions& options = {}, const RunContext& context = {}) const;
    /// Writes `labels` to labels.csv and replaces the project's survey with it.
    void importLabelText(std::string_view labels, const LabelOptions& options = {}) const;
    /// Simulates 7 days into log.csv and labels.csv, and imports both.
    void importSimulatedLog(std::uint64_t eventCount, std::size_t playerCount, std::size_t respondentCount) const;

    [[nodiscard]] TiesData loadTiesData() const { return {projectPath(), {}}; }
    [[nodiscard]] PairValues computePairValues(const RunContext& context = {},
                                               const QString& featureSetName = "paper") const;

private:
    QTemporaryDir m_directory;
};

} // namespace tiescope
