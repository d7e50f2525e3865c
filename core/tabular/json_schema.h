#pragma once

#include "core/tabular/table_layout.h"

#include <simdjson.h>

#include <deque>
#include <map>

namespace tiescope {

/// One key of the records, at any depth. The members of a list's objects are children of the list's key.
struct JsonField {
    QString key;
    JsonField* parent = nullptr;
    std::vector<JsonField*> children; ///< In the order of their first occurrence.
    std::map<std::string, JsonField*, std::less<>> childrenByKey;
    bool hasScalar = false;
    bool isObjectList = false;

    bool isExpanded = false; ///< A list that gives one row for each element.
    bool isIgnored = false;  ///< Any other list of objects.
    bool hasColumn = false;  ///< If true, its column is `firstColumn`.
    std::size_t firstColumn = 0;
    std::size_t endColumn = 0; ///< The end of the columns of this field and its descendants.

    /// Returns the keys from the nearest enclosing list down to this field, joined by dots.
    [[nodiscard]] QString getColumnName() const;
    /// Returns all keys from the record down to this field, joined by dots.
    [[nodiscard]] QString getFullName() const;
};

/// Infers the columns of a table from a sample of JSON records.
class JsonSchema {
public:
    /// `path` names the file in errors.
    explicit JsonSchema(QString path);

    /// Throws Error if the records have more than `maxColumnCount` different keys.
    void addRecord(simdjson::dom::element record) { addValue(m_fields.front(), record); }

    /// Returns the full names of the nested lists of objects, followed by "none" if there are any.
    [[nodiscard]] QStringList getSheetNames() const;

    /// Selects the list that gives the rows, assigns the columns, and returns their names. Without `sheet`, it is the
    /// list that brings the most known column names. Throws Error if that leaves a choice.
    QStringList assignColumns(const QString& sheet, const ColumnNamePredicate& isKnownName);

    [[nodiscard]] const JsonField& root() const { return m_fields.front(); }

private:
    void addValue(JsonField& field, simdjson::dom::element value);
    JsonField& getOrAddChild(JsonField& parent, std::string_view key);
    JsonField* findBestList(const ColumnNamePredicate& isKnownName);

    QString m_path;
    std::deque<JsonField> m_fields; ///< The root, and each field after its parent.
    std::vector<JsonField*> m_objectLists;
};

} // namespace tiescope
