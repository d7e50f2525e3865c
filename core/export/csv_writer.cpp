#include "core/export/csv_writer.h"

#include "core/base/text.h"
#include "core/io/numbers.h"
#include "core/io/output_file.h"
#include "core/tabular/missing_codes.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace tiescope {

namespace {

/// Whether a spreadsheet could run `text` as a formula. Leading apostrophes are skipped, so that removing one always
/// restores the original.
bool needsFormulaGuard(std::string_view text) {
    const std::size_t firstIndex = text.find_first_not_of('\'');
    if (firstIndex == std::string_view::npos) {
        return false;
    }
    const char firstCharacter = text[firstIndex];
    return firstCharacter == '=' || firstCharacter == '+' || firstCharacter == '@' || firstCharacter == '\t' ||
           firstCharacter == '\r' || (firstCharacter == '-' && !parseDigits(text.substr(firstIndex + 1)));
}

bool needsQuotes(std::string_view text) {
    // Semicolons and tabs separate cells in many spreadsheets, and what follows them could be a formula.
    const auto isSpecial = [](char c) {
        return c == ',' || c == '"' || c == '\n' || c == '\r' || c == ';' || c == '\t';
    };
    return std::ranges::any_of(text, isSpecial) || isMissingCode(text) || text.starts_with('#');
}

} // namespace

std::string_view normalizeImportedId(std::string_view text, std::string& buffer) {
    // Mail programs write one address with different display names, or with none.
    if (const std::size_t start = text.ends_with('>') ? text.rfind('<') : std::string_view::npos;
        start != std::string_view::npos && text.substr(start).contains('@')) {
        text = text.substr(start + 1, text.size() - start - 2);
    }
    return normalizeToNfc(text.starts_with('\'') && needsFormulaGuard(text) ? text.substr(1) : text, buffer);
}

CsvBuilder& CsvBuilder::addText(std::string_view utf8) {
    const bool shouldQuote = needsQuotes(utf8);
    if (shouldQuote) {
        m_bytes += '"';
    }
    if (needsFormulaGuard(utf8)) {
        m_bytes += '\'';
    }
    if (shouldQuote) {
        for (const char character : utf8) {
            m_bytes.append(character == '"' ? 2 : 1, character);
        }
        m_bytes += '"';
    } else {
        m_bytes += utf8;
    }
    return endField();
}

CsvBuilder& CsvBuilder::addNumber(double value) {
    std::array<char, 32> digits{};
    const bool isInteger = std::abs(value) < 1e18 && value == static_cast<double>(static_cast<std::int64_t>(value));
    const char* end = isInteger ? std::to_chars(digits.begin(), digits.end(), static_cast<std::int64_t>(value)).ptr
                                : std::to_chars(digits.begin(), digits.end(), value).ptr;
    m_bytes.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
    return endField();
}

CsvBuilder& CsvBuilder::addCell(const Cell& value) {
    if (const auto* asNumber = std::get_if<double>(&value)) {
        return addNumber(*asNumber);
    }
    const auto* asText = std::get_if<QString>(&value);
    return asText != nullptr ? addText(asText->toStdString()) : endField();
}

CsvBuilder& CsvBuilder::endField() {
    m_bytes += ',';
    return *this;
}

void writeCsv(const Table& table, const QString& path, const QStringList& inputPaths) {
    CsvBuilder csv;
    for (const Column& column : table.columns) {
        csv.addText(column.key.toStdString());
    }
    csv.endRow();
    for (const std::vector<Cell>& row : table.rows) {
        for (const Cell& cell : row) {
            csv.addCell(cell);
        }
        csv.endRow();
    }
    OutputFile file(path, inputPaths);
    file.write(csv.bytes());
    file.commit();
}

} // namespace tiescope
