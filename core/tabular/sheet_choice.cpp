#include "core/tabular/sheet_choice.h"

#include "core/base/text.h"

#include <algorithm>

namespace tiescope {

namespace {

MessageArgument joinSheetNames(const QStringList& sheetNames) {
    return markPrivate(sheetNames.mid(0, 40).join(", "));
}

} // namespace

std::size_t requireSheet(const QStringList& sheetNames, const QString& nameOrNumber, const QString& path) {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto sheet = std::ranges::find_if(sheetNames, [&](const QString& name) {
            return name.trimmed().compare(nameOrNumber.trimmed(), sensitivity) == 0;
        });
        if (sheet != sheetNames.end()) {
            return static_cast<std::size_t>(sheet - sheetNames.begin());
        }
    }
    if (const qsizetype number = nameOrNumber.toLongLong(); number >= 1 && number <= sheetNames.size()) {
        return static_cast<std::size_t>(number - 1);
    }
    if (sheetNames.isEmpty()) {
        rejectSheetOption(nameOrNumber, path);
    }
    throw Error({path},
                Message(Text::tr("The file has no sheet %1. Its sheets are: %2."))
                    .arg(quoteValue(nameOrNumber), joinSheetNames(sheetNames)),
                ErrorHint::Sheet);
}

void rejectSheetOption(const QString& sheet, const QString& path) {
    if (!sheet.isEmpty()) {
        throw Error(
            {path},
            Message(Text::tr("The sheet %1 was chosen, but the file holds a single table.")).arg(quoteValue(sheet)));
    }
}

Error makeSheetQuestion(const QStringList& sheetNames, const QString& path) {
    return {
        {path},
        Message(Text::tr("Which sheet holds the table? It can be any of these: %1.")).arg(joinSheetNames(sheetNames)),
        ErrorHint::Sheet};
}

} // namespace tiescope
