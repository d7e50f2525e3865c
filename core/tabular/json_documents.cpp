#include "core/tabular/json_documents.h"

#include "core/base/text.h"
#include "core/io/numbers.h"

namespace tiescope {

namespace {

std::optional<JsonColumns> findSplitColumns(simdjson::dom::object document) {
    simdjson::dom::array names;
    simdjson::dom::array rows;
    if (document["columns"].get(names) != simdjson::SUCCESS || document["data"].get(rows) != simdjson::SUCCESS) {
        return std::nullopt;
    }
    JsonColumns table;
    for (const simdjson::dom::element name : names) {
        table.names << toQString(name.is_string() ? std::string(std::string_view(name)) : simdjson::minify(name));
        table.columns.emplace_back();
    }
    for (const simdjson::dom::element row : rows) {
        if (!row.is_array() || simdjson::dom::array(row).size() != table.columns.size()) {
            return std::nullopt;
        }
        for (std::size_t column = 0; const simdjson::dom::element cell : simdjson::dom::array(row)) {
            table.columns.at(column++).push_back(cell);
        }
    }
    return table;
}

/// Returns the values of a list, or of an object whose keys are the row numbers in `rowKeys`, which the first column
/// fills. Returns nullopt for any other `value`.
std::optional<std::vector<simdjson::dom::element>> readJsonColumn(simdjson::dom::element value,
                                                                  std::vector<std::string_view>& rowKeys) {
    std::vector<simdjson::dom::element> cells;
    if (value.is_array()) {
        for (const simdjson::dom::element cell : simdjson::dom::array(value)) {
            cells.push_back(cell);
        }
    } else if (value.is_object()) {
        for (const auto [key, cell] : simdjson::dom::object(value)) {
            if (cells.size() == rowKeys.size()) {
                rowKeys.push_back(key);
            }
            if (!parseDigits(key) || rowKeys[cells.size()] != key) {
                return std::nullopt;
            }
            cells.push_back(cell);
        }
    }
    const bool isColumn = !cells.empty() && std::ranges::none_of(cells, &simdjson::dom::element::is_object);
    return isColumn ? std::optional(std::move(cells)) : std::nullopt;
}

} // namespace

std::optional<JsonColumns> findJsonColumns(simdjson::dom::object document) {
    if (std::optional<JsonColumns> table = findSplitColumns(document)) {
        return table;
    }
    JsonColumns table;
    std::vector<std::string_view> rowKeys;
    for (const auto [name, value] : document) {
        auto cells = readJsonColumn(value, rowKeys);
        if (!cells || (!table.columns.empty() && cells->size() != table.columns.front().size())) {
            return std::nullopt;
        }
        table.names << toQString(name);
        table.columns.push_back(std::move(*cells));
    }
    return table.columns.empty() ? std::nullopt : std::optional(std::move(table));
}

bool hasKeyedRecords(simdjson::dom::object document) {
    std::optional<std::string_view> firstKey;
    for (const auto [id, value] : document) {
        simdjson::dom::object record;
        if (value.get(record) != simdjson::SUCCESS || record.size() == 0 ||
            firstKey.value_or(record.begin().key()) != record.begin().key()) {
            return false;
        }
        firstKey = record.begin().key();
    }
    return document.size() > 1;
}

} // namespace tiescope
