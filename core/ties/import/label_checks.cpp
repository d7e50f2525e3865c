#include "core/ties/import/label_checks.h"

#include "core/base/text.h"
#include "core/ties/features/attributes.h"

namespace tiescope {

void requireLabelsOfLog(const ParsedLabels& labels, const StringList& logIds, const QString& path) {
    const StringList& names = labels.names.strings();
    const auto hasPairWhere = [&](const auto& isInLog) {
        return std::ranges::any_of(labels.entries, [&](const LabelEntry& entry) {
            return entry.other != LabelEntry::noPerson && isInLog(names[entry.person]) && isInLog(names[entry.other]);
        });
    };
    const auto namedEntry = std::ranges::find_if(
        labels.entries, [](const LabelEntry& entry) { return entry.other != LabelEntry::noPerson; });
    if (namedEntry == labels.entries.end() ||
        hasPairWhere([&](std::string_view id) { return findPersonById(logIds, id).has_value(); })) {
        return;
    }
    StringPool foldedIds;
    for (std::size_t person = 0; person < logIds.size(); ++person) {
        foldedIds.intern(foldCase(logIds[person]));
    }
    if (!hasPairWhere([&, idCount = foldedIds.size()](std::string_view id) {
            return foldedIds.intern(foldCase(id)) < idCount;
        })) {
        throw Error(
            {path},
            Message(
                Text::tr("No labelled pair is in the log. The file has ids such as %1 and %2, and the log such as %3. "
                         "Do they belong to one study, and are the right columns used?"))
                .arg(quoteId(toQString(names[namedEntry->person])), quoteId(toQString(names[namedEntry->other])),
                     quoteId(toQString(logIds[0]))),
            ErrorHint::LabelColumns);
    }
}

} // namespace tiescope
