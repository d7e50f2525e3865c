#include "core/ties/import/log_attributes.h"

#include "core/base/text.h"
#include "core/export/csv_writer.h"
#include "core/ties/import/attribute_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tiescope {

namespace {

struct AttributeColumns {
    QString name;
    std::vector<std::pair<std::size_t, std::size_t>> idAndValueColumns;
};

/// Whether each person has one value in all of `columns`, often enough to show it, and people differ and agree.
bool isConstantPerPerson(const TableLayout& layout, const AttributeColumns& columns) {
    const MissingValueMatcher isMissing;
    std::map<std::string_view, std::string_view> valuesById;
    std::set<std::string_view> values;
    std::size_t confirmationCount = 0;
    for (const std::vector<std::string>& row : layout.sampleRows) {
        for (const auto& [idColumn, valueColumn] : columns.idAndValueColumns) {
            if (isMissing({row[idColumn]}) || isMissing({row[valueColumn]})) {
                continue;
            }
            const auto [known, isNew] = valuesById.try_emplace(row[idColumn], row[valueColumn]);
            if (known->second != row[valueColumn]) {
                return false;
            }
            confirmationCount += isNew ? 0 : 1;
            values.insert(row[valueColumn]);
        }
    }
    return values.size() > 1 && values.size() < valuesById.size() && 2 * confirmationCount >= valuesById.size();
}

/// Returns what two headers such as "class_i" and "class_j" have in common.
QString findCommonName(const TableLayout& layout, std::size_t firstColumn, std::size_t secondColumn) {
    static const QRegularExpression separators(R"([\s._-]+|(?<=\D)(?=\d))");
    QStringList words = layout.getColumnTitle(firstColumn).split(separators);
    words.removeIf([otherWords = layout.getColumnTitle(secondColumn).split(separators)](const QString& word) {
        return !otherWords.contains(word);
    });
    return words.isEmpty() ? layout.getColumnTitle(firstColumn) : words.join('_');
}

std::vector<AttributeColumns> findAttributeColumns(const LogFile& file) {
    const LogColumns& columns = file.columns();
    const std::optional<std::size_t> person = columns[Role::Person];
    std::vector<std::size_t> unusedColumns = columns.getUnusedColumns(file.layout());
    unusedColumns.resize(std::min<std::size_t>(unusedColumns.size(), maxAttributeCount));
    std::vector<AttributeColumns> found;
    const bool listsPeople = columns.listSeparator != 0 && !columns.isListSeparatorAssumed;
    if (!person || (listsPeople && !columns[Role::Other]) || !QFileInfo(file.path()).isFile()) {
        return found;
    }
    std::set<std::size_t> pairedColumns;
    for (const std::size_t column : unusedColumns) {
        AttributeColumns candidate{file.layout().getColumnTitle(column), {{*person, column}}};
        if (pairedColumns.contains(column) || !isConstantPerPerson(file.layout(), candidate)) {
            continue;
        }
        for (const std::size_t otherColumn :
             columns[Role::Other] && !listsPeople ? unusedColumns : std::vector<std::size_t>()) {
            const AttributeColumns paired{findCommonName(file.layout(), column, otherColumn),
                                          {{*person, column}, {columns[Role::Other].value_or(0), otherColumn}}};
            if (otherColumn != column && candidate.idAndValueColumns.size() == 1 &&
                isConstantPerPerson(file.layout(), paired)) {
                candidate = paired;
                pairedColumns.insert(otherColumn);
            }
        }
        found.push_back(candidate);
    }
    return found;
}

} // namespace

QStringList listLogAttributeNames(const LogFile& file) {
    QStringList names;
    for (const AttributeColumns& columns : findAttributeColumns(file)) {
        names << columns.name;
    }
    return names;
}

Attributes readLogAttributes(const LogFile& file, const RunContext& context) {
    const std::vector<AttributeColumns> found = findAttributeColumns(file);
    if (found.empty()) {
        throw Error({file.path()}, Text::tr("No unused column is constant for each person."));
    }
    Attributes table{.file = QFileInfo(file.path()).absoluteFilePath(),
                     .names = listLogAttributeNames(file),
                     .values = std::vector<QStringList>(found.size())};
    const IdCellReader ids(ColumnProfile(file.layout()), file.columns().getIdColumns(),
                           file.options().read.missingValueMarkers);
    StringPool people;
    std::string buffer;
    const auto addValue = [&](std::size_t attribute, const Field& id, const Field& value) {
        const auto person =
            static_cast<qsizetype>(people.intern(normalizeImportedId(ids.stripFloatSuffix(id.text), buffer)));
        QStringList& values = table.values[attribute];
        values.resize(std::max(values.size(), person + 1));
        if (values[person].isEmpty()) {
            values[person] = toQString(value.text);
        } else if (QAnyStringView::compare(values[person], QUtf8StringView(value.text), Qt::CaseInsensitive) != 0) {
            throw Error({file.path(), 0, table.names[static_cast<qsizetype>(attribute)]},
                        Message(Text::tr("%1 has an earlier row with other values.")).arg(quoteId(toQString(id.text))));
        }
    };
    file.reopenTable(file.options().read.encoding).forEachRow(context, 0, [&](const RowCursor& row) {
        for (std::size_t attribute = 0; attribute < found.size(); ++attribute) {
            for (const auto& [idColumn, valueColumn] : found[attribute].idAndValueColumns) {
                if (std::max(idColumn, valueColumn) < row.fieldCount() && !ids.isNobody(row[idColumn]) &&
                    !isMissingValue(row[valueColumn].text)) {
                    addValue(attribute, row[idColumn], row[valueColumn]);
                }
            }
        }
    });
    for (std::size_t person = 0; person < people.size(); ++person) {
        table.personIds << toQString(people.strings()[person]);
    }
    for (QStringList& values : table.values) {
        values.resize(table.personIds.size());
    }
    table.numericNames = detectNumericAttributes(table);
    return table;
}

} // namespace tiescope
