#pragma once

#include "core/base/string_list.h"
#include "core/store/project.h"

namespace tiescope {

/// One entry of a label file. `person` and `other` are indices into LabelList::names.
struct LabelEntry {
    static constexpr std::uint32_t noPerson = UINT32_MAX;

    std::uint32_t person = 0;
    std::uint32_t other = noPerson; ///< `noPerson` for a respondent who named no one.
    bool isFriend = true;

    auto operator<=>(const LabelEntry&) const = default;
};

/// The imported labels. Ids are stored as text, so they remain valid when the log changes.
struct LabelList {
    StringList names;
    std::vector<LabelEntry> entries;
};

LabelList readLabelList(const Project& project);
void replaceLabelList(Project& project, const LabelList& list);

} // namespace tiescope
