#include "core/tabular/json_flattener.h"

#include "core/base/text.h"

namespace tiescope {

void addJsonValue(simdjson::dom::element value, RecordWriter& records) {
    using Type = simdjson::dom::element_type;
    switch (value.type()) {
    case Type::STRING:
        records.addText(std::string_view(value));
        break;
    case Type::INT64:
        records.addInteger(value.get_int64().value());
        break;
    case Type::UINT64:
        records.addInteger(value.get_uint64().value());
        break;
    case Type::DOUBLE:
        records.addDouble(value.get_double().value());
        break;
    case Type::BOOL:
        records.addText(value.get_bool().value() ? "true" : "false");
        break;
    case Type::ARRAY: {
        std::string joined;
        for (const simdjson::dom::element element : simdjson::dom::array(value)) {
            if (element.is_string() || element.is_number()) {
                joined.append(joined.empty() ? "" : ";")
                    .append(element.is_string() ? std::string(std::string_view(element)) : simdjson::minify(element));
            }
        }
        records.addText(joined);
        break;
    }
    default:
        records.addEmpty();
    }
}

JsonFlattener::JsonFlattener(const JsonField& root, ColumnNamePredicate isKnownName, QString path)
    : m_root(root), m_isKnownName(std::move(isKnownName)), m_path(std::move(path)), m_cells(root.endColumn) {}

void JsonFlattener::startRecord(simdjson::dom::element record, std::uint64_t line) {
    m_pendingRecord = record;
    m_line = line;
}

void JsonFlattener::checkUnknownKey(const JsonField& parent, std::string_view key) {
    const QString prefix = parent.isObjectList || parent.parent == nullptr ? QString() : parent.getColumnName() + '.';
    if (const QString name = prefix + toQString(key); m_isKnownName(normalizeColumnName(name))) {
        throw Error({m_path, m_line},
                    Message(Text::tr("The key %1 first occurs here, after the records that the columns were taken "
                                     "from. Add it to the first record, with the value null."))
                        .arg(quoteValue(name)));
    }
}

void JsonFlattener::fillCells(const JsonField& field, simdjson::dom::element value) {
    if (field.isIgnored) {
        return;
    }
    if (value.is_object()) {
        for (const auto [key, member] : simdjson::dom::object(value)) {
            if (const auto child = field.childrenByKey.find(key); child != field.childrenByKey.end()) {
                fillCells(*child->second, member);
            } else if (!member.is_null()) {
                checkUnknownKey(field, key);
            }
        }
    } else if (value.is_array() && field.isExpanded) {
        if (const simdjson::dom::array list(value); list.size() > 0) {
            m_openLists.push_back({&field, list.begin(), list.end()});
        }
    } else if (field.hasColumn) {
        m_cells[field.firstColumn] = value;
    }
}

bool JsonFlattener::replaceCells(const JsonField& field, simdjson::dom::element value) {
    std::ranges::fill(std::span(m_cells).subspan(field.firstColumn, field.endColumn - field.firstColumn), std::nullopt);
    const std::size_t openListCount = m_openLists.size();
    fillCells(field, value);
    return m_openLists.size() == openListCount;
}

bool JsonFlattener::readNextRow() {
    if (const auto record = std::exchange(m_pendingRecord, std::nullopt); record && replaceCells(m_root, *record)) {
        return true;
    }
    while (!m_openLists.empty()) {
        OpenList& list = m_openLists.back();
        if (list.next == list.end) {
            m_openLists.pop_back();
        } else if (replaceCells(*list.field, *list.next++)) {
            return true;
        }
    }
    return false;
}

void JsonFlattener::addFields(RecordWriter& records) const {
    for (const std::optional<simdjson::dom::element>& cell : m_cells) {
        if (cell) {
            addJsonValue(*cell, records);
        } else {
            records.addEmpty();
        }
    }
}

} // namespace tiescope
