#include "core/tabular/id_cells.h"

#include "core/base/text.h"

#include <array>
#include <cctype>
#include <map>
#include <ranges>

namespace tiescope {

namespace {

bool isNegativeInteger(std::string_view text) {
    return text.starts_with('-') && parseDigits(stripZeroFraction(text.substr(1)));
}

std::string_view trimCharacters(std::string_view text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

/// Whether `text` is a list as Python, JSON or PostgreSQL write one.
bool isBracketedList(std::string_view text) {
    return (text.starts_with('[') && text.ends_with(']')) || (text.starts_with('{') && text.ends_with('}'));
}

/// Splits a list of e-mail addresses at each comma or semicolon that follows an address. Any other one belongs to a
/// display name, as in "Smith, Jo" <jo@example.org>.
void appendMailAddresses(std::string_view text, std::vector<Field>& items) {
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(",;", text.find('@', start)), text.size());
        if (const std::string_view item = trimCharacters(text.substr(start, end - start), " \t\r\n,;"); !item.empty()) {
            items.push_back({item});
        }
        start = end + 1;
    }
}

/// What the cells of a column look like when they are split at one separator.
struct ListEvidence {
    std::string_view example;
    std::size_t listCount = 0;     ///< Cells with several items.
    std::size_t longListCount = 0; ///< With three or more.
    std::set<std::size_t> lengths;
    bool hasOnlyMarkedItems = true;  ///< Every list has brackets, or an address in every item.
    double interchangeableShare = 0; ///< Of the distinct items: those that also stand alone, or both first and later.
};

ListEvidence collectListEvidence(const ColumnProfile& profile, std::size_t column, std::size_t otherColumn,
                                 char separator) {
    ListEvidence evidence;
    std::map<std::string_view, unsigned> positionBits;
    std::vector<Field> items;
    for (const std::string_view text : profile.getValues(column)) {
        items.clear();
        appendListItems({text}, separator, items);
        if (items.size() > 1) {
            evidence.example = text;
            ++evidence.listCount;
            evidence.longListCount += items.size() > 2 ? 1 : 0;
            evidence.lengths.insert(items.size());
            evidence.hasOnlyMarkedItems &= isBracketedList(text) || std::ranges::all_of(items, [](const Field& item) {
                                               return item.text.contains('@');
                                           });
            for (const Field& item : items) {
                positionBits[item.text] |= &item == items.data() ? 1U : 2U;
            }
        }
    }
    if (evidence.listCount > 0) {
        std::set<std::string_view> singleIds = profile.getDistinctValues(column);
        singleIds.merge(profile.getDistinctValues(otherColumn));
        const auto interchangeableCount = std::ranges::count_if(
            positionBits, [&](const auto& item) { return item.second == 3 || singleIds.contains(item.first); });
        evidence.interchangeableShare =
            static_cast<double>(interchangeableCount) / static_cast<double>(positionBits.size());
    }
    return evidence;
}

} // namespace

IdCellReader::IdCellReader(const ColumnProfile& profile, std::span<const std::size_t> idColumns,
                           const QStringList& missingMarkers)
    : m_isMissing(missingMarkers) {
    constexpr std::size_t maxNegativeCodeCount = 3;
    std::set<std::string_view> negativeIds;
    for (const std::size_t column : idColumns) {
        for (const std::string_view id : profile.getValues(column)) {
            if (isNegativeInteger(id)) {
                negativeIds.insert(stripZeroFraction(id.substr(1)));
            }
            const std::size_t pointIndex = id.find('.');
            m_hasDecimalIds |= pointIndex != std::string_view::npos && parseDigits(id.substr(0, pointIndex)) &&
                               parseDigits(id.substr(pointIndex + 1)).value_or(0) > 0;
        }
    }
    m_hasSignedIds = negativeIds.size() > maxNegativeCodeCount;
}

bool IdCellReader::isNobodyCode(std::string_view text) const {
    if (text.starts_with('-')) {
        constexpr std::size_t maxCodeDigitCount = 4;
        return !m_hasSignedIds && isNegativeInteger(text) &&
               stripZeroFraction(text.substr(1)).size() <= maxCodeDigitCount;
    }
    if (!text.starts_with('[') && !isDigit(text.front())) {
        static constexpr auto withheldIds =
            std::to_array<std::string_view>({"Unknown", "unknown", "UNKNOWN", "Anonymous", "anonymous", "ANONYMOUS"});
        return std::ranges::contains(withheldIds, text);
    }
    // The last number is Steam's 64-bit form of 4294967295.
    static constexpr auto codes = std::to_array<std::string_view>(
        {"[deleted]", "[removed]", "[unknown]", "[anonymous]", "2147483647", "4294967295", "9223372036854775807",
         "18446744073709551615", "76561202255233023", "00000000-0000-0000-0000-000000000000"});
    return std::ranges::contains(codes, text.ends_with(".0") ? text.substr(0, text.size() - 2) : text);
}

bool isNoAnswerCode(std::string_view id) {
    id = stripZeroFraction(id);
    const bool isRepeatedDigit = id.size() >= 2 && id.front() >= '7' && id.front() <= '9' &&
                                 id.find_first_not_of(id.front()) == std::string_view::npos;
    const bool isNinesThenCode =
        id.size() >= 2 && id.find_first_not_of('9') == id.size() - 1 && id.back() >= '5' && id.back() <= '8';
    return isNegativeInteger(id) || id == "0" || isRepeatedDigit || isNinesThenCode;
}

std::optional<std::string_view> findOutlyingCode(const ColumnProfile& profile, std::span<const std::size_t> idColumns) {
    constexpr std::size_t minIdCount = 5;
    std::map<std::uint64_t, std::string_view> ids;
    for (const std::size_t column : idColumns) {
        for (const std::string_view id : profile.getValues(column)) {
            if (const std::optional<std::uint64_t> number = parseDigits(stripZeroFraction(id))) {
                ids.emplace(*number, id);
            }
        }
    }
    if (ids.size() < minIdCount) {
        return std::nullopt;
    }
    const auto [largest, text] = *ids.rbegin();
    return text.starts_with("99") && isNoAnswerCode(text) && largest / 5 > std::next(ids.rbegin())->first
               ? std::optional(text)
               : std::nullopt;
}

std::expected<char, std::string_view> detectListSeparator(const ColumnProfile& profile, std::size_t column,
                                                          std::size_t otherColumn) {
    for (const char separator : {';', ',', '|'}) {
        const ListEvidence evidence = collectListEvidence(profile, column, otherColumn, separator);
        if (evidence.listCount == 0) {
            continue;
        }
        // "Smith, Jo" and "CLAN|Jo" always have two parts, which never change sides.
        const bool hasVaryingLength = evidence.lengths.size() > 1 && 5 * evidence.longListCount >= evidence.listCount;
        if (evidence.hasOnlyMarkedItems || evidence.interchangeableShare >= 0.5 || hasVaryingLength) {
            return separator;
        }
        if ((separator == ';' || 2 * evidence.longListCount > evidence.listCount) && evidence.listCount > 1 &&
            5 * evidence.listCount > profile.getRowCount()) {
            return std::unexpected(evidence.example);
        }
    }
    return 0;
}

void appendListItems(const Field& field, char separator, std::vector<Field>& items) {
    // [deleted] is an id, and [7], ['a'] and [] are lists.
    const bool hasBrackets =
        isBracketedList(field.text) &&
        (field.text.contains(separator) || std::isalpha(static_cast<unsigned char>(field.text[1])) == 0);
    if (!hasBrackets && (separator == ',' || separator == ';') && field.text.contains('@')) {
        appendMailAddresses(field.text, items);
        return;
    }
    if (!hasBrackets && !field.text.contains(separator)) {
        items.push_back(field);
        return;
    }
    for (const auto part :
         (hasBrackets ? field.text.substr(1, field.text.size() - 2) : field.text) | std::views::split(separator)) {
        if (const std::string_view item = trimCharacters(std::string_view(part), hasBrackets ? " \t'\"" : " \t\r\n");
            !item.empty()) {
            items.push_back({item});
        }
    }
}

} // namespace tiescope
