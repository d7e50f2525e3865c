#include "core/ties/import/direction_inference.h"

#include "core/base/fingerprint.h"
#include "core/tabular/id_cells.h"

#include <QRegularExpression>

#include <ranges>

namespace tiescope {

namespace {

/// A contact, by the hashes of its texts.
struct HashedContact {
    std::uint64_t pair = 0; ///< The same in both orders.
    std::uint64_t time = 0;
    bool isAscending = false;

    auto operator<=>(const HashedContact&) const = default;
};

DirectionEvidence classifyContacts(std::vector<HashedContact> contacts) {
    std::ranges::sort(contacts);
    std::size_t mirroredCount = 0;
    bool hasExchange = false;
    for (const auto pairContacts :
         contacts | std::views::chunk_by([](const auto& a, const auto& b) { return a.pair == b.pair; })) {
        std::array<bool, 2> hasOrder{};

        for (const auto simultaneous :
             pairContacts | std::views::chunk_by([](const auto& a, const auto& b) { return a.time == b.time; })) {

            if (simultaneous.front().isAscending != simultaneous.back().isAscending) {
                mirroredCount += simultaneous.size();
            } else {
                hasOrder[simultaneous.front().isAscending ? 1 : 0] = true;
            }
        }
        hasExchange |= hasOrder[0] && hasOrder[1];
    }
    if (mirroredCount > 0 && 10 * mirroredCount >= 8 * contacts.size()) {
        return DirectionEvidence::Mirrored;
    }
    return hasExchange ? DirectionEvidence::Directed : DirectionEvidence::None;
}

} // namespace

DirectionEvidence findDirectionEvidence(const TableReader& table, const LogColumns& columns,
                                        const RunContext& context) {
    static const QRegularExpression messageHeader(
        R"(\A(sender|caller|from|to(?![pkt])|author|recipient|receiver|callee))");
    // Undirected edge lists use these headers too.
    static const QRegularExpression edgeHeader(R"(\A(source|src|target|dst|dest))");
    if (columns.shape() != LogShape::Contacts) {
        return DirectionEvidence::None;
    }
    const ColumnProfile profile(table.layout());
    const std::vector<std::size_t> idColumns = columns.getIdColumns();
    const auto hasHeader = [&](const QRegularExpression& pattern) {
        return std::ranges::any_of(
            idColumns, [&](std::size_t column) { return profile.getNormalizedHeader(column).contains(pattern); });
    };
    if (hasHeader(messageHeader) || columns.directionColumn ||
        (columns.listSeparator != 0 && !columns.isListSeparatorAssumed)) {
        return DirectionEvidence::Directed;
    }
    const IdCellReader ids(profile, idColumns, {});
    std::vector<HashedContact> contacts;
    const auto addContact = [&](const auto& getText) {
        const std::uint64_t person = hashBytes(ids.stripFloatSuffix(getText(idColumns[0])));
        const std::uint64_t other = hashBytes(ids.stripFloatSuffix(getText(idColumns[1])));
        const std::uint64_t date = hashBytes(getText(columns[Role::Date].value_or(columns[Role::Time].value_or(0))));
        contacts.push_back(
            {person + other, hashBytes(getText(columns[Role::Time].value_or(0))) + 3 * date, person < other});
    };
    for (const std::vector<std::string>& row : table.layout().sampleRows) {
        addContact([&](std::size_t column) -> std::string_view { return row[column]; });
    }
    if (const DirectionEvidence evidence = classifyContacts(std::exchange(contacts, {}));
        evidence != DirectionEvidence::None) {
        return evidence;
    }
    if (hasHeader(edgeHeader)) {
        return DirectionEvidence::Directed;
    }
    constexpr std::size_t maxSearchedRowCount = 100'000;
    table.searchRows(context, columns.getRequiredColumnCount(), [&](const RowCursor& row) {
        addContact([&](std::size_t column) { return row[column].text; });
        return contacts.size() == maxSearchedRowCount;
    });
    return classifyContacts(std::move(contacts));
}

} // namespace tiescope
