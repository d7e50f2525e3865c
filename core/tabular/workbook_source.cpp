#include "core/tabular/workbook_source.h"

#include "core/tabular/sheet_choice.h"
#include "core/tabular/worksheet_reader.h"

#include <algorithm>

namespace tiescope {

namespace {

/// What the first rows of a sheet look like, from least to most like the table.
enum class SheetContent : std::uint8_t { NoRows, SingleColumn, PlainText, Values, KnownColumns };

SheetContent classifySheet(const TableLayout& layout, const ColumnNamePredicate& isKnownName) {
    if (layout.sampleRows.empty()) {
        return SheetContent::NoRows;
    }
    if (layout.columnCount() == 1) {
        return SheetContent::SingleColumn;
    }
    const auto knownCount = std::ranges::count_if(
        layout.columnNames, [&](const QString& name) { return isKnownName(normalizeColumnName(name)); });
    if (knownCount >= 2) {
        return SheetContent::KnownColumns;
    }
    const auto hasValue = [](const std::vector<std::string>& row) { return std::ranges::any_of(row, isNumberOrDate); };
    return knownCount > 0 || std::ranges::any_of(layout.sampleRows, hasValue) ? SheetContent::Values
                                                                              : SheetContent::PlainText;
}

/// Returns the sheets that can be the table. Plain text, such as notes or a codebook, is ruled out only by a sheet with
/// known columns, since a list of names is plain text too.
std::vector<std::size_t> findCandidateSheets(const std::map<std::size_t, SheetContent>& contents) {
    SheetContent bestContent = SheetContent::NoRows;
    for (const auto& [index, content] : contents) {
        bestContent = std::max(bestContent, content);
    }
    const SheetContent minContent = bestContent == SheetContent::KnownColumns
                                        ? SheetContent::Values
                                        : std::clamp(bestContent, SheetContent::SingleColumn, SheetContent::PlainText);
    std::vector<std::size_t> candidates;
    for (const auto& [index, content] : contents) {
        if (content >= minContent) {
            candidates.push_back(index);
        }
    }
    return candidates;
}

} // namespace

std::unique_ptr<TableSource> openWorkbook(const QString& path, const ReadOptions& options,
                                          const ColumnNamePredicate& isKnownName) {
    const auto workbook = std::make_shared<Workbook>(path);
    const auto openSheet = [&](std::size_t index) {
        return makeRecordSource(makeWorksheetReader(workbook, index), path, options, isKnownName);
    };
    if (!options.sheet.isEmpty()) {
        return openSheet(requireSheet(workbook->getSheetNames(), options.sheet, path));
    }
    const std::vector<Workbook::Sheet>& sheets = workbook->sheets();
    if (sheets.size() == 1) {
        return openSheet(0);
    }
    std::map<std::size_t, SheetContent> contents;
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        if (!sheets[index].isHidden) {
            // A sheet that cannot be read may still be the one that was meant.
            contents[index] = captureError([&] {
                                  return classifySheet(openSheet(index)->getLayout(), isKnownName);
                              }).value_or(SheetContent::Values);
        }
    }
    const std::vector<std::size_t> candidates = findCandidateSheets(contents);
    if (candidates.size() == 1) {
        return openSheet(candidates.front());
    }
    QStringList candidateNames;
    for (const std::size_t index : candidates) {
        candidateNames << sheets[index].name;
    }
    throw makeSheetQuestion(candidates.empty() ? workbook->getSheetNames() : candidateNames, path);
}

QStringList listWorkbookSheets(const QString& path) {
    return Workbook(path).getSheetNames();
}

} // namespace tiescope
