#include "core/ties/import/tie_kinds.h"

#include "core/base/text.h"
#include "core/ties/import/label_layouts.h"

#include <QRegularExpression>

namespace tiescope {

std::optional<bool> parseTieKind(std::string_view text) {
    static const QRegularExpression friendWord(
        R"(\A((best|close|good)?friend(s|ship)?|like[sd]?(most)?|liking|positive|pos|freund(in|schaft)?)\z)");
    static const QRegularExpression enemyWord(
        R"(\A(dislike[sd]?|like[sd]?least|disliking|enemy|enemies|foes?|rivals?|hates?|conflict|negative|neg|bull(y|ies)|avoids?|feind)\z)");
    if (const std::optional<double> number = parseNumber(text, {})) {
        return *number > 0;
    }
    const QString word = normalizeColumnName(toQString(text));
    if (text == "+" || word.contains(friendWord)) {
        return true;
    }
    return text == "-" || word.contains(enemyWord) ? false : parseLabel(text);
}

TieColumnKind classifyTieColumn(const ColumnProfile& profile, std::size_t column, bool isLabelColumn) {
    static const QRegularExpression kindHeader(
        R"(\A(edge|link|tie|relation|relationship)?(type|kind|relation|relationship|sign|valence|layer|network|category|nomination|sentiment|feeling|attitude)\z)");
    static const QRegularExpression strengthHeader(
        R"(\A(edge|link|tie)?(weight|strength|value|rating|closeness|score)\z)");
    const auto isAlways = [&](const QString& word) {
        return profile.computeShare(column, [&](std::string_view text) {
            return toQString(text).compare(word, Qt::CaseInsensitive) == 0;
        }) == 1;
    };
    if (isAlways("directed") || isAlways("undirected")) {
        return isAlways("directed") ? TieColumnKind::Directed : TieColumnKind::Undirected;
    }
    const auto isNumber = [](std::string_view text) { return parseNumber(text, {}); };
    const auto isKindWord = [&](std::string_view text) {
        return text.size() > 3 && !isNumber(text) && !parseLabel(text) && parseTieKind(text);
    };
    const QString header = profile.getNormalizedHeader(column);
    const bool hasStrengthHeader = header.contains(strengthHeader);
    const bool hasNumbers = profile.computeShare(column, isNumber) == 1;
    if (profile.getValues(column).empty() || profile.computeShare(column, parseLabel) == 1 ||
        (isLabelColumn && profile.holdsForMost(column, parseLabel) && profile.computeShare(column, isKindWord) == 0 &&
         !hasNumbers) ||
        (!isLabelColumn && !header.contains(kindHeader) && !hasStrengthHeader &&
         profile.computeShare(column, isKindWord) == 0)) {
        return TieColumnKind::Irrelevant;
    }
    const auto isFriendship = [](std::string_view text) { return parseTieKind(text).value_or(false); };
    const bool isSigned = profile.computeShare(column, [](std::string_view text) { return text.starts_with('-'); }) > 0;
    if (hasNumbers && !isSigned && !isLabelColumn && hasStrengthHeader) {
        // A strength of 0 is no tie, and any other is one.
        return profile.computeShare(column, isFriendship) == 1 ? TieColumnKind::Irrelevant : TieColumnKind::KnownKinds;
    }
    if (profile.computeShare(column, parseTieKind) == 1 && (!hasNumbers || isSigned)) {
        return TieColumnKind::KnownKinds;
    }
    return profile.getDistinctValues(column).size() > 1 || isLabelColumn ? TieColumnKind::UnknownKinds
                                                                         : TieColumnKind::Irrelevant;
}

void dropContradictedNonFriends(std::vector<LabelEntry>& entries) {
    std::ranges::sort(entries);
    const std::vector<LabelEntry> sorted = entries;
    std::erase_if(entries, [&](const LabelEntry& entry) {
        return !entry.isFriend && std::ranges::binary_search(sorted, LabelEntry{entry.person, entry.other, true});
    });
}

} // namespace tiescope
