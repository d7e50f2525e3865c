#include "core/store/excluded_rows_table.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/store/statements.h"

#include <QFileInfo>

namespace tiescope {

namespace {

std::string getRowOwnerKey(RowOwner owner) {
    return std::array{"log", "repeats", "later repeats", "labels", "people", "study"}[toIndex(owner.source)] +
           (owner.id == 0 ? "" : ' ' + std::to_string(owner.id));
}

} // namespace

void addExcludedRows(Project& project, RowOwner owner, const QString& file, const ExcludedRows& rows) {
    const std::string fileName = QFileInfo(file).fileName().toStdString();
    const std::string ownerKey = getRowOwnerKey(owner);
    insertRows(project, "left_out", 6, rows.size(), [&](std::size_t index, RowBinder& values) {
        const ExcludedRow& row = rows[index];
        values.bindText(ownerKey).bindText(fileName);
        (row.line == 0 ? values.bindNull() : values.bindInteger(row.line))
            .bindText(row.column)
            .bindText(row.reason)
            .bindText(row.text);
    });
}

ExcludedRows replaceExcludedRows(Project& project, RowOwner owner, const QString& file, const ExcludedRows& rows) {
    SQLite::Statement deleteStatement(project.database(),
                                      "DELETE FROM left_out WHERE source = ? RETURNING line, field, reason, content");
    deleteStatement.bind(1, getRowOwnerKey(owner));
    ExcludedRows previous;
    while (deleteStatement.executeStep()) {
        previous.push_back({readCountColumn(project, deleteStatement, 0), deleteStatement.getColumn(1).getText(),
                            deleteStatement.getColumn(2).getText(), std::string(readBytesColumn(deleteStatement, 3))});
    }
    addExcludedRows(project, owner, file, rows);
    return previous;
}

std::size_t countListedRepeats(const Project& project) {
    return project.database().execAndGet("SELECT count(*) FROM left_out WHERE source LIKE '%repeats%'").getUInt();
}

std::vector<Column> makeExcludedRowColumns() {
    return {{"file", Text::tr("File"), Format::Private},
            {"line", Text::tr("Line"), Format::Count,
             Text::tr("A repeat has none, since it shows only once all rows are sorted.")},
            {"column", Text::tr("Column"), Format::Private},
            {"reason", Text::tr("Reason"), Format::Private},
            {"row", Text::tr("Row"), Format::Private}};
}

Table readExcludedRows(const Project& project) {
    Table table{"left_out", Text::tr("Rows left out"), makeExcludedRowColumns()};
    SQLite::Statement rows(project.database(),
                           "SELECT file, line, field, reason, content FROM left_out ORDER BY rowid");
    const auto getText = [&](int column) { return toQString(readBytesColumn(rows, column)); };
    while (rows.executeStep()) {
        table.rows.push_back({getText(0),
                              rows.isColumnNull(1) ? Cell() : makeNumberCell(readCountColumn(project, rows, 1)),
                              getText(2), getText(3), getText(4)});
    }
    return table;
}

} // namespace tiescope
