#include "core/tabular/json_schema.h"

#include "core/base/text.h"
#include "core/tabular/sheet_choice.h"
#include "core/tabular/table_reader.h"

#include <algorithm>

namespace tiescope {

namespace {

constexpr qsizetype maxFieldNameLength = 500;

QString joinFieldKeys(const JsonField& field, bool shouldStopAtList) {
    QString name = field.key;
    for (const JsonField* ancestor = field.parent;
         ancestor != nullptr && ancestor->parent != nullptr && !(shouldStopAtList && ancestor->isObjectList) &&
         name.size() < maxFieldNameLength;
         ancestor = ancestor->parent) {
        name.prepend(ancestor->key + '.');
    }
    return name;
}

/// Returns the nearest list of objects above `field`, or the root.
const JsonField& findEnclosingList(const JsonField& field) {
    const JsonField* ancestor = field.parent != nullptr ? field.parent : &field;
    while (ancestor->parent != nullptr && !ancestor->isObjectList) {
        ancestor = ancestor->parent;
    }
    return *ancestor;
}

bool isAncestorOrSelf(const JsonField* ancestor, const JsonField* field) {
    while (field != nullptr && field != ancestor) {
        field = field->parent;
    }
    return field != nullptr;
}

void collectColumns(JsonField& field, std::vector<const JsonField*>& columns) {
    field.firstColumn = columns.size();
    field.isIgnored = field.isObjectList && !field.isExpanded;
    if (!field.isIgnored) {
        field.hasColumn = field.parent != nullptr && (field.hasScalar || field.children.empty());
        if (field.hasColumn) {
            columns.push_back(&field);
        }
        for (JsonField* child : field.children) {
            collectColumns(*child, columns);
        }
    }
    field.endColumn = columns.size();
}

} // namespace

QString JsonField::getColumnName() const {
    return joinFieldKeys(*this, true);
}

QString JsonField::getFullName() const {
    return joinFieldKeys(*this, false);
}

JsonSchema::JsonSchema(QString path) : m_path(std::move(path)), m_fields(1) {}

JsonField& JsonSchema::getOrAddChild(JsonField& parent, std::string_view key) {
    if (const auto child = parent.childrenByKey.find(key); child != parent.childrenByKey.end()) {
        return *child->second;
    }
    if (m_fields.size() > maxColumnCount) {
        throw makeColumnLimitError(m_path);
    }
    JsonField& child = m_fields.emplace_back(toQString(key).left(maxFieldNameLength), &parent);
    parent.children.push_back(&child);
    parent.childrenByKey.emplace(key, &child);
    return child;
}

void JsonSchema::addValue(JsonField& field, simdjson::dom::element value) {
    if (value.is_object()) {
        for (const auto [key, member] : simdjson::dom::object(value)) {
            addValue(getOrAddChild(field, key), member);
        }
    } else if (value.is_array()) {
        for (const simdjson::dom::element element : simdjson::dom::array(value)) {
            if (element.is_object() && field.parent != nullptr && !std::exchange(field.isObjectList, true)) {
                m_objectLists.push_back(&field);
            }
            addValue(field, element);
        }
    } else {
        field.hasScalar = field.hasScalar || !value.is_null();
    }
}

QStringList JsonSchema::getSheetNames() const {
    QStringList names;
    for (const JsonField* list : m_objectLists) {
        names << list->getFullName();
    }
    return names.isEmpty() ? names : names << noColumnKeyword;
}

JsonField* JsonSchema::findBestList(const ColumnNamePredicate& isKnownName) {
    std::map<const JsonField*, int> knownCounts;
    for (const JsonField& field : m_fields) {
        if (field.hasScalar && !field.isObjectList && isKnownName(normalizeColumnName(field.getColumnName()))) {
            ++knownCounts[&findEnclosingList(field)];
        }
    }
    std::vector<JsonField*> bestLists{&m_fields.front()};
    for (JsonField* list : m_objectLists) {
        // Its rows also have the columns of the enclosing list, which has been counted before it.
        knownCounts[list] += knownCounts[&findEnclosingList(*list)];
        if (knownCounts[list] > knownCounts[bestLists.front()]) {
            bestLists.clear();
        }
        if (bestLists.empty() || knownCounts[list] == knownCounts[bestLists.front()]) {
            bestLists.push_back(list);
        }
    }
    // Lists that add no known name: a single chain of them is expanded, so that its columns can be chosen.
    if (std::ranges::all_of(bestLists, [&](JsonField* list) { return isAncestorOrSelf(list, bestLists.back()); })) {
        return bestLists.back();
    }
    if (knownCounts[bestLists.front()] >= 2 &&
        std::ranges::all_of(bestLists, [&](JsonField* list) { return isAncestorOrSelf(bestLists.front(), list); })) {
        return bestLists.front();
    }
    QStringList names;
    for (const JsonField* list : bestLists) {
        names << (list->parent != nullptr ? list->getFullName() : QString(noColumnKeyword));
    }
    throw makeSheetQuestion(names, m_path);
}

QStringList JsonSchema::assignColumns(const QString& sheet, const ColumnNamePredicate& isKnownName) {
    JsonField* rowList = nullptr;
    if (sheet.isEmpty()) {
        rowList = findBestList(isKnownName);
    } else if (const std::size_t index = requireSheet(getSheetNames(), sheet, m_path); index < m_objectLists.size()) {
        rowList = m_objectLists[index];
    }
    for (; rowList != nullptr; rowList = rowList->parent) {
        rowList->isExpanded = rowList->isObjectList;
    }
    std::vector<const JsonField*> columns;
    collectColumns(m_fields.front(), columns);

    std::map<QString, int> nameCounts;
    for (const JsonField* field : columns) {
        ++nameCounts[field->getColumnName()];
    }
    QStringList names;
    for (const JsonField* field : columns) {
        const QString name = field->getColumnName();
        const JsonField& list = findEnclosingList(*field);
        names << (nameCounts[name] > 1 && list.parent != nullptr ? list.key + '.' + name : name);
    }
    return names;
}

} // namespace tiescope
