#include "core/store/label_tables.h"

#include "core/base/string_pool.h"
#include "core/store/statements.h"

namespace tiescope {

LabelList readLabelList(const Project& project) {
    SQLite::Statement select(project.database(), "SELECT person, other, friend FROM labels ORDER BY rowid");
    StringPool names;
    LabelList list;
    while (select.executeStep()) {
        const std::uint32_t person = names.intern(readBytesColumn(select, 0));
        const std::uint32_t other =
            select.isColumnNull(1) ? LabelEntry::noPerson : names.intern(readBytesColumn(select, 1));
        list.entries.push_back({person, other, select.getColumn(2).getInt() != 0});
    }
    list.names = names.strings();
    return list;
}

void replaceLabelList(Project& project, const LabelList& list) {
    project.database().exec("DELETE FROM labels");
    insertRows(project, "labels", 3, list.entries.size(), [&](std::size_t row, RowBinder& values) {
        const LabelEntry& entry = list.entries[row];
        values.bindText(list.names[entry.person]);
        (entry.other == LabelEntry::noPerson ? values.bindNull() : values.bindText(list.names[entry.other]))
            .bindInteger(entry.isFriend);
    });
}

} // namespace tiescope
