#include "core/ties/features/attribute_edits.h"

#include "core/base/text.h"
#include "core/io/numbers.h"
#include "core/store/excluded_rows_table.h"

#include <QHash>

namespace tiescope {

namespace {

qsizetype requireAttributeIndex(const Attributes& table, const QString& name) {
    if (!table.names.contains(name)) {
        throw Error(Message(Text::tr("%1 is not an attribute. The attributes are %2."))
                        .arg(quoteValue(name), table.names.join(", ")),
                    ErrorHint::Usage);
    }
    return table.names.indexOf(name);
}

} // namespace

std::optional<double> parseAttributeNumber(const QString& value) {
    return parseNumber(value.toStdString(), {});
}

std::optional<QString> findNonNumber(const QStringList& values) {
    const auto found = std::ranges::find_if(
        values, [](const QString& value) { return !value.isEmpty() && !parseAttributeNumber(value); });
    return found == values.end() ? std::nullopt : std::optional(*found);
}

Attributes joinAttributes(Attributes table, const Attributes& added, AttributeJoin join) {
    QHash<QString, qsizetype> rowsById;
    for (const QString& id : table.personIds + added.personIds) {
        rowsById.insert(id, rowsById.value(id, rowsById.size()));
    }
    table.personIds.resize(rowsById.size());
    for (const QString& id : added.personIds) {
        table.personIds[rowsById[id]] = id;
    }
    for (std::size_t addedIndex = 0; const QString& name : added.names) {
        if (!table.names.contains(name)) {
            table.names << name;
            table.values.emplace_back();
        }
        QStringList& values = table.values[static_cast<std::size_t>(table.names.indexOf(name))];
        values.resize(join == AttributeJoin::ReplaceAttribute ? 0 : values.size());
        values.resize(rowsById.size());
        for (qsizetype row = 0; const QString& value : added.values[addedIndex++]) {
            QString& target = values[rowsById[added.personIds[row++]]];
            target = value.isEmpty() ? target : value;
        }
        table.numericNames.removeAll(name);
        table.numericNames +=
            added.numericNames.contains(name) && !findNonNumber(values) ? QStringList{name} : QStringList();
    }
    if (table.names.size() > maxAttributeCount) {
        throw Error(
            {added.file},
            Text::tr("The project would have more than %1 attributes, which is the limit.").arg(maxAttributeCount));
    }
    for (QStringList& values : table.values) {
        values.resize(rowsById.size());
    }
    table.earlierFiles << std::exchange(table.file, added.file) << added.earlierFiles;
    table.earlierFiles.removeDuplicates();
    table.excludedRows = added.excludedRows;
    return table;
}

void renameAttribute(Attributes& table, const QString& name, const QString& newName) {
    const qsizetype index = requireAttributeIndex(table, name);
    if (newName.isEmpty() || (newName != name && table.names.contains(newName))) {
        throw Error(Message(Text::tr("%1 cannot be the attribute's name, because it is empty or in use."))
                        .arg(quoteValue(newName)));
    }
    if (table.numericNames.removeOne(name)) {
        table.numericNames << newName;
    }
    table.names[index] = newName;
}

void setAttributeNumeric(Attributes& table, const QString& name, bool isNumeric) {
    const QStringList& values = table.values[static_cast<std::size_t>(requireAttributeIndex(table, name))];
    if (const std::optional<QString> text = findNonNumber(values); isNumeric && text) {
        throw Error(Message(Text::tr("The attribute %1 has the value %2, which is not a number."))
                        .arg(quoteValue(name), quoteValue(*text)));
    }
    table.numericNames.removeAll(name);
    table.numericNames += isNumeric ? QStringList{name} : QStringList();
}

void removeAttribute(Attributes& table, const QString& name) {
    const qsizetype index = requireAttributeIndex(table, name);
    table.values.erase(table.values.begin() + index);
    table.numericNames.removeAll(table.names.takeAt(index));
}

Attributes exchangeAttributes(Project& project, const Attributes& attributes) {
    Attributes previous = readAttributes(project);
    previous.excludedRows = replaceExcludedRows(project, RowSource::People, attributes.file, attributes.excludedRows);
    replaceAttributes(project, attributes);
    return previous;
}

} // namespace tiescope
