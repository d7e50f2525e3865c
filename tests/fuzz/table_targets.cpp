#include "table_targets.h"

#include "core/tabular/table_reader.h"
#include "targets.h"

#include <QFile>

#include <zip.h>

#include <ranges>

namespace tiescope {

namespace {

void readAllRows(const QString& path) {
    const auto isKnownName = [](const QString& name) { return name == "person" || name == "time"; };
    const QStringList sheets = listTableSheets(path);
    for (const QString& sheet : sheets.mid(0, 2) << QString()) {
        TableReader(path, {.shouldSkipBadRows = true, .blockBytes = 256, .sheet = sheet}, isKnownName)
            .forEachRow(makeFuzzContext(), 0, [](RowCursor& /*row*/) {});
    }
}

} // namespace

QString writeWorkbookFromXml(std::string_view parts) {
    std::vector<std::pair<const char*, std::string_view>> entries{
        {"xl/sheet.xml", ""},
        {"xl/strings.xml", "<sst/>"},
        {"xl/styles.xml", "<styleSheet/>"},
        {"xl/workbook.xml", R"(<workbook><sheets><sheet name="Sheet" id="1"/></sheets></workbook>)"},
        {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="1" Type="/worksheet" Target="sheet.xml"/>
            <Relationship Id="2" Type="/sharedStrings" Target="/xl/strings.xml"/>
            <Relationship Id="3" Type="/styles" Target="styles.xml"/></Relationships>)"},
        {"_rels/.rels",
         R"(<Relationships><Relationship Id="1" Type="/officeDocument" Target="xl/workbook.xml"/></Relationships>)"}};
    for (auto [entry, part] : std::views::zip(entries, parts | std::views::split('\f'))) {
        entry.second = std::string_view(part);
    }
    const QString path = writeFuzzFile("workbook.xlsx", {});
    zip_t* archive = zip_open(QFile::encodeName(path).constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, xml] : entries) {
        const zip_int64_t index = zip_file_add(archive, name, zip_source_buffer(archive, xml.data(), xml.size(), 0), 0);
        zip_set_file_compression(archive, static_cast<zip_uint64_t>(index),
                                 xml.size() < 100'000 ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0);
    }
    zip_close(archive);
    return path;
}

void fuzzTableFile(std::string_view bytes) {
    readAllRows(writeFuzzFile("table", bytes));
}

void fuzzWorkbookXml(std::string_view bytes) {
    readAllRows(writeWorkbookFromXml(bytes));
}

} // namespace tiescope
