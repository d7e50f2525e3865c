#include "core/words/dictionary_file.h"

#include "core/base/text.h"
#include "core/io/text_source.h"
#include "core/tabular/table_reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace tiescope {

namespace {

Dictionary makeEmptyDictionary(const QStringList& categories, const QString& path) {
    if (categories.size() > maxDictionaryCategoryCount) {
        throw Error({path}, Text::tr("The dictionary has more than %L1 categories, which is the limit.")
                                .arg(maxDictionaryCategoryCount));
    }
    QStringList seen;
    for (const QString& name : categories) {
        if (seen.contains(name, Qt::CaseInsensitive)) {
            throw Error({path},
                        Message(Text::tr("The dictionary has two categories called %1.")).arg(quoteValue(name)));
        }
        seen << name;
    }
    return Dictionary(categories);
}

/// Adds the entry in `line`, whose category numbers follow a tab or spaces. Returns false if it is unsupported.
bool addDicEntry(Dictionary& dictionary, const QString& line, const QList<uint>& categoryNumbers) {
    static const QRegularExpression tabSeparatedPattern(R"(^([^\t]+)\t([\d\s]+)$)");
    static const QRegularExpression spaceSeparatedPattern(R"(^(\S+(?: [^\s\d]\S*){0,20}) ([\d ]+)$)");
    const QRegularExpressionMatch match =
        (line.contains('\t') ? tabSeparatedPattern : spaceSeparatedPattern).match(line);
    Dictionary::CategoryIndices categories;
    for (const QString& number : match.captured(2).simplified().split(' ', Qt::SkipEmptyParts)) {
        if (!categoryNumbers.contains(number.toUInt())) {
            return false;
        }
        categories.push_back(static_cast<std::uint32_t>(categoryNumbers.indexOf(number.toUInt())));
    }
    return match.hasMatch() && dictionary.addEntry(match.captured(1), categories);
}

DictionaryFile readDic(const QStringList& lines, const QString& path) {
    // LIWC writes "posemo (Positive Emotions)".
    static const QRegularExpression categoryPattern(R"(^(\d+)\s+([^\t(]+))");
    const auto isDelimiterLine = [](const QString& line) { return line.trimmed().startsWith('%'); };
    const auto opening = std::ranges::find_if(lines, isDelimiterLine);
    const auto closing = std::find_if(opening + 1, lines.end(), isDelimiterLine);
    if (closing == lines.end()) {
        throw Error({path}, Text::tr("The list of categories has no closing line with %."));
    }
    QList<uint> categoryNumbers;
    QStringList names;
    for (auto line = opening + 1; line != closing && names.size() <= maxDictionaryCategoryCount; ++line) {
        const QRegularExpressionMatch match = categoryPattern.match(line->trimmed());
        if (match.hasMatch() && !categoryNumbers.contains(match.captured(1).toUInt())) {
            categoryNumbers << match.captured(1).toUInt();
            names << match.captured(2).trimmed();
        } else if (!line->trimmed().isEmpty()) {
            throw Error(
                {path, static_cast<std::uint64_t>(line - lines.begin()) + 1},
                Message(Text::tr("A category needs a number of its own and a name: %1.")).arg(quoteValue(*line)));
        }
    }
    DictionaryFile file{makeEmptyDictionary(names, path)};
    for (auto line = closing + 1; line != lines.end(); ++line) {
        if (!line->trimmed().isEmpty() && !addDicEntry(file.dictionary, line->trimmed(), categoryNumbers)) {
            file.skippedEntries << line->simplified();
        }
    }
    return file;
}

DictionaryFile readDicx(const QString& path, const QString& encoding, const RunContext& context) {
    TableReader table(path, {.encoding = encoding}, [](const QString& name) { return name == "dicterm"; });
    if (normalizeColumnName(table.layout().columnNames.value(0)) != "dicterm") {
        throw Error({path},
                    Text::tr("The file is no dictionary: a .dic starts with a line with %, and a .dicx with the "
                             "column DicTerm."));
    }
    QStringList names = table.layout().columnNames.mid(1);
    while (!names.isEmpty() && names.back().isEmpty()) {
        names.removeLast();
    }
    DictionaryFile file{makeEmptyDictionary(names, path)};
    table.forEachRow(context, 1, [&](RowCursor& row) {
        Dictionary::CategoryIndices categories;
        for (std::uint32_t column = 1; column < row.fieldCount() && column <= names.size(); ++column) {
            const std::string mark = foldCase(row[column].text);
            if (mark == "x" || mark == "1") {
                categories.push_back(column - 1);
            } else if (!mark.empty() && mark != "0") {
                row.rejectRow(column, Text::tr("%1 is neither X nor empty. Weights are not supported."));
            }
        }
        if (row[0].text.empty()) {
            row.rejectRow(0, Text::tr("This entry has categories, but its term is empty: %1."));
        } else if (!file.dictionary.addEntry(toQString(row[0].text), categories)) {
            file.skippedEntries << toQString(row[0].text);
        }
    });
    return file;
}

} // namespace

DictionaryFile readDictionary(const QString& path, const QString& encoding, const RunContext& context) {
    static const QRegularExpression delimiterPattern(R"(^[ \t]*%[ \t]*$)", QRegularExpression::MultilineOption);
    const QString text = readTextFile(path, encoding);
    DictionaryFile file =
        text.contains(delimiterPattern) ? readDic(text.split('\n'), path) : readDicx(path, encoding, context);
    if (file.dictionary.isEmpty() || file.dictionary.categories().isEmpty()) {
        throw Error({path}, Text::tr("The dictionary has no entries that can be used."));
    }
    return file;
}

} // namespace tiescope
