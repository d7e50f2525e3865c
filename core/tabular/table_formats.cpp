#include "core/tabular/json_source.h"
#include "core/tabular/parquet_source.h"
#include "core/tabular/readstat_source.h"
#include "core/tabular/sheet_choice.h"
#include "core/tabular/table_text_source.h"
#include "core/tabular/workbook_source.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <array>

namespace tiescope {

namespace {

/// A format that needs random access, and so a regular file.
struct BinaryTableFormat {
    bool (*hasSignature)(std::string_view head);
    std::unique_ptr<TableSource> (*openTable)(const QString&, const ReadOptions&, const ColumnNamePredicate&);
    QStringList (*listSheets)(const QString& path); ///< Null if a file holds one table.
};

constexpr std::array binaryTableFormats{BinaryTableFormat{hasZipSignature, openWorkbook, listWorkbookSheets},
                                        BinaryTableFormat{hasParquetSignature, openParquet, listParquetSheets},
                                        BinaryTableFormat{hasSpssSignature, openSpss, nullptr},
                                        BinaryTableFormat{hasStataSignature, openStata, nullptr}};

bool isRegularFile(const QString& path) {
    return path != "-" && QFileInfo(path).isFile();
}

const BinaryTableFormat* findBinaryFormat(const QString& path) {
    QFile file(path);
    if (!isRegularFile(path) || !file.open(QIODevice::ReadOnly)) {
        return nullptr;
    }
    const std::string head = file.read(16).toStdString();
    const auto* format =
        std::ranges::find_if(binaryTableFormats, [&](const auto& candidate) { return candidate.hasSignature(head); });
    return format == binaryTableFormats.end() ? nullptr : format;
}

} // namespace

std::unique_ptr<TableSource> openTableSource(const QString& path, const ReadOptions& options,
                                             const ColumnNamePredicate& isKnownName) {
    if (const BinaryTableFormat* format = findBinaryFormat(path)) {
        if (format->listSheets == nullptr) {
            rejectSheetOption(options.sheet, path);
        }
        return format->openTable(path, options, isKnownName);
    }
    auto text = std::make_unique<TextSource>(path, options.encoding);
    if (startsWithJsonTable(*text)) {
        return makeRecordSource(makeJsonReader(std::move(text), path, options.sheet, isKnownName), path, options,
                                isKnownName);
    }
    rejectSheetOption(options.sheet, path);
    return openDelimitedText(std::move(text), path, options, isKnownName);
}

QStringList listTableSheets(const QString& path) {
    if (const BinaryTableFormat* format = findBinaryFormat(path)) {
        return format->listSheets != nullptr ? format->listSheets(path) : QStringList();
    }
    if (!isRegularFile(path)) {
        return {};
    }
    auto text = std::make_unique<TextSource>(path, QString());
    return startsWithJsonTable(*text) ? listJsonSheets(std::move(text), path) : QStringList();
}

} // namespace tiescope
