#pragma once

#include "core/store/label_tables.h"
#include "core/tabular/column_profile.h"

namespace tiescope {

/// What a further column of an edge list says about its ties.
enum class TieColumnKind : std::uint8_t {
    Irrelevant, ///< Nothing, or plain labels, or a strength that is positive throughout
    Directed,   ///< Gephi's Type
    Undirected,
    KnownKinds,   ///< parseTieKind() reads every value, and some are no friendship
    UnknownKinds, ///< It tells ties apart, but the user must say which are friendships
};

/// Classifies `column`. Unless `isLabelColumn`, its header must suggest a type, sign or strength, or a value a kind.
TieColumnKind classifyTieColumn(const ColumnProfile& profile, std::size_t column, bool isLabelColumn);

/// Returns true for a word for friendship or a positive number, and false for a word for enmity, 0 or a negative
/// number.
std::optional<bool> parseTieKind(std::string_view text);

/// Removes each non-friend entry whose pair also has a friend entry, as a friend who is also a colleague has.
void dropContradictedNonFriends(std::vector<LabelEntry>& entries);

} // namespace tiescope
