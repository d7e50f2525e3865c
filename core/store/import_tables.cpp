#include "core/store/import_tables.h"

#include "core/store/statements.h"

#include <QJsonDocument>

#include <array>
#include <format>

namespace tiescope {

namespace {

/// In the order of the columns of `imports`, and then of `import_details`.
constexpr std::array rowCountFields{&ImportRowCounts::readRowCount,     &ImportRowCounts::missingPersonCount,
                                    &ImportRowCounts::selfContactCount, &ImportRowCounts::missingPlaceCount,
                                    &ImportRowCounts::malformedCount,   &ImportRowCounts::missingTimeCount,
                                    &ImportRowCounts::zeroWeightCount};

} // namespace

void ImportRowCounts::addRowCounts(const ImportRowCounts& other) {
    for (const auto field : rowCountFields) {
        this->*field += other.*field;
    }
}

std::vector<ImportRecord> readImports(const Project& project) {
    SQLite::Statement select(project.database(),
                             "SELECT id, file, bytes, fingerprint, details, rows_read, without_person, with_oneself, "
                             "without_place, bad, without_time, without_weight FROM imports "
                             "LEFT JOIN import_details ON import = id ORDER BY id");
    std::vector<ImportRecord> records;
    while (select.executeStep()) {
        ImportRecord& record = records.emplace_back(
            ImportRecord{.id = static_cast<std::int64_t>(readCountColumn(project, select, 0)),
                         .file = select.getColumn(1).getText(),
                         .fileBytes = readCountColumn(project, select, 2),
                         .fingerprint = select.getColumn(3).getText(),
                         .details = QJsonDocument::fromJson(select.getColumn(4).getText()).object()});
        if (record.details.isEmpty() != select.isColumnNull(4)) {
            throw project.makeCorruptionError();
        }
        for (int column = 5; const auto field : rowCountFields) {
            record.rowCounts.*field = readCountColumn(project, select, column++);
        }
    }
    return records;
}

void addImport(Project& project, const ImportRecord& record) {
    const ImportRowCounts& counts = record.rowCounts;
    insertRows(project, "imports", 9, 1, [&](std::size_t /*row*/, RowBinder& values) {
        values.bindInteger(record.id).bindText(record.file);
        for (const auto field : std::span(rowCountFields).first(5)) {
            values.bindInteger(counts.*field);
        }
        values.bindInteger(record.fileBytes).bindText(record.fingerprint);
    });
    insertRows(project, "import_details", 4, record.details.isEmpty() ? 0 : 1,
               [&](std::size_t /*row*/, RowBinder& values) {
                   values.bindInteger(record.id)
                       .bindInteger(counts.missingTimeCount)
                       .bindInteger(counts.zeroWeightCount)
                       .bindText(QString::fromUtf8(QJsonDocument(record.details).toJson(QJsonDocument::Compact)));
               });
}

void removeImport(Project& project, std::int64_t importId) {
    project.database().exec(
        std::format("DELETE FROM imports WHERE id = {0}; DELETE FROM import_details WHERE import = {0}", importId));
}

} // namespace tiescope
