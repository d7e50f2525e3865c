#include "core/ties/import/log_columns.h"

#include "core/base/text.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace tiescope {

bool isLogColumnName(const QString& normalizedHeader) {
    return std::ranges::any_of(getLogRoles(),
                               [&](const RoleInfo& info) { return info.headerAliases.contains(normalizedHeader); });
}

std::optional<bool> parseIncoming(std::string_view text) {
    const auto isAmong = [&](std::initializer_list<const char*> words) {
        return std::ranges::any_of(words, [&](const char* word) {
            return QLatin1StringView(text).compare(QLatin1StringView(word), Qt::CaseInsensitive) == 0;
        });
    };
    if (isAmong({"in", "incoming", "inbound", "received", "missed"})) {
        return true;
    }
    return isAmong({"out", "outgoing", "outbound", "sent"}) ? std::optional(false) : std::nullopt;
}

LogShape LogColumns::shape() const {
    if ((*this)[Role::Other]) {
        return LogShape::Contacts;
    }
    if ((*this)[Role::Event] || !members.empty() || listSeparator != 0) {
        return LogShape::Groups;
    }
    return (*this)[Role::Latitude] && (*this)[Role::Longitude] && !(*this)[Role::Place] ? LogShape::Positions
                                                                                        : LogShape::CheckIns;
}

std::vector<std::size_t> LogColumns::getMappedColumns() const {
    std::vector<std::size_t> columns = members;
    for (const std::optional<std::size_t>& column : byRole) {
        if (column) {
            columns.push_back(*column);
        }
    }
    if (directionColumn) {
        columns.push_back(*directionColumn);
    }
    return columns;
}

std::vector<std::size_t> LogColumns::getUnusedColumns(const TableLayout& layout) const {
    auto columns = std::views::iota(std::size_t{0}, layout.columnCount()) | std::ranges::to<std::vector>();
    const std::set<std::size_t> mappedColumns(std::from_range, getMappedColumns());
    std::erase_if(columns, [&](std::size_t column) { return mappedColumns.contains(column); });
    return columns;
}

std::vector<std::size_t> LogColumns::getIdColumns() const {
    std::vector<std::size_t> columns = isPresenceMatrix ? std::vector<std::size_t>() : members;
    for (const Role role : {Role::Person, Role::Other}) {
        if (const std::optional<std::size_t> column = (*this)[role]) {
            columns.push_back(*column);
        }
    }
    return columns;
}

std::size_t LogColumns::getRequiredColumnCount() const {
    // A row may end after its last member.
    return std::max({std::ranges::max(byRole).value_or(0), directionColumn.value_or(0),
                     members.empty() ? 0 : std::ranges::min(members)}) +
           1;
}

QString LogColumns::describeMapping(const TableLayout& layout) const {
    constexpr std::size_t maxListedColumnCount = 20;
    const auto joinTitles = [&](const std::vector<std::size_t>& columns, const QString& separator) {
        QStringList titles;
        for (const std::size_t column : columns | std::views::take(maxListedColumnCount)) {
            titles << layout.getColumnTitle(column);
        }
        return titles.join(separator);
    };
    QStringList used;
    for (std::size_t column = 0; column < layout.columnCount(); ++column) {
        if (const auto* role = std::ranges::find(byRole, column); role != byRole.end()) {
            used << getLogRoles()[static_cast<std::size_t>(role - byRole.begin())].key + " = " +
                        layout.getColumnTitle(column);
        }
    }
    if (!members.empty()) {
        used << getLogRoles()[toIndex(Role::Members)].key + " = " + joinTitles(members, " + ");
    }
    if (directionColumn) {
        used << "direction = " + layout.getColumnTitle(*directionColumn);
    }
    const QString unused = joinTitles(getUnusedColumns(layout), ", ");
    return used.join(", ") + (unused.isEmpty() ? QString() : "; " + Text::tr("not used: %1").arg(unused));
}

ColumnChoices LogColumns::toChoices() const {
    ColumnChoices choices;
    for (const RoleInfo& info : getLogRoles()) {
        const std::optional<std::size_t> column = (*this)[info.role];
        choices[info.role] = column ? QString::number(*column + 1) : QString(noColumnKeyword);
    }
    QStringList memberNumbers;
    for (const std::size_t column : members) {
        memberNumbers << QString::number(column + 1);
    }
    choices[Role::Members] = members.empty() ? QString(noColumnKeyword) : memberNumbers.join(',');
    return choices;
}

} // namespace tiescope
