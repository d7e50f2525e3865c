#pragma once

#include "core/base/error.h"
#include "core/tabular/json_schema.h"
#include "core/tabular/record_writer.h"

namespace tiescope {

/// Adds `value` as one field. The strings and numbers of a list are joined by semicolons, and an object is empty.
void addJsonValue(simdjson::dom::element value, RecordWriter& records);

/// Turns records into rows: one for each element of the schema's expanded lists, with the enclosing objects' values.
class JsonFlattener {
public:
    /// `root` must have its columns assigned, and outlive the flattener.
    JsonFlattener(const JsonField& root, ColumnNamePredicate isKnownName, QString path);

    /// `record` must stay valid until readNextRow() returns false. It starts on `line`.
    void startRecord(simdjson::dom::element record, std::uint64_t line);

    /// Advances to the record's next row, if any. Throws Error at a key with a known column name that the schema lacks,
    /// since ignoring it would change the results.
    bool readNextRow();
    /// Adds the current row's fields.
    void addFields(RecordWriter& records) const;

private:
    struct OpenList {
        const JsonField* field;
        simdjson::dom::array::iterator next;
        simdjson::dom::array::iterator end;
    };

    /// Replaces the cells of `field` and its descendants. Returns false if `value` has a list that gives the rows.
    bool replaceCells(const JsonField& field, simdjson::dom::element value);
    void fillCells(const JsonField& field, simdjson::dom::element value);
    void checkUnknownKey(const JsonField& parent, std::string_view key);

    const JsonField& m_root;
    ColumnNamePredicate m_isKnownName;
    QString m_path;
    std::uint64_t m_line = 0;
    std::optional<simdjson::dom::element> m_pendingRecord;
    std::vector<OpenList> m_openLists;
    std::vector<std::optional<simdjson::dom::element>> m_cells;
};

} // namespace tiescope
