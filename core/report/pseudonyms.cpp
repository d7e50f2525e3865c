#include "core/report/pseudonyms.h"

#include "core/base/text.h"
#include "core/report/disclosure.h"
#include "core/runtime/parallel_sort.h"

#include <QMessageAuthenticationCode>
#include <QSet>
#include <QtEndian>

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>

namespace tiescope {

namespace {

template <typename Less>
std::vector<std::uint32_t> computeSortRanks(std::size_t count, const RunContext& context, Less less) {
    std::vector<std::uint32_t> order(count);
    std::ranges::iota(order, 0U);
    parallelSort(context, order, less);
    std::vector<std::uint32_t> ranks(count);
    for (std::uint32_t rank = 0; rank < count; ++rank) {
        ranks[order[rank]] = rank;
    }
    return ranks;
}

/// Counts people and not rows, since a person may have many.
void withholdIdentifyingCategories(Table& table, std::size_t columnIndex) {
    const auto idColumns = std::ranges::find_last(table.columns, Format::Id, &Column::format);
    const auto personIndex = static_cast<std::size_t>(idColumns.begin() - table.columns.begin());
    QSet<QString> ids;
    std::map<QString, QSet<QString>> peopleByValue;
    for (const std::vector<Cell>& row : table.rows) {
        const QString person = idColumns.empty() ? QString() : formatCell(row[personIndex], Format::Id).toCaseFolded();
        ids << person;
        if (const auto* value = std::get_if<QString>(&row[columnIndex])) {
            peopleByValue[value->toCaseFolded()] << person;
        }
    }
    std::vector<AttributeValueCount> counts;
    counts.reserve(peopleByValue.size());
    for (const auto& [value, people] : peopleByValue) {
        counts.push_back({.value = value,
                          .personCount = static_cast<std::size_t>(people.size()),
                          .isPersonId = ids.contains(value)});
    }
    QSet<QString> withheldValues;
    for (const auto& [count, isIdentifying] : std::views::zip(counts, findIdentifyingValues(counts))) {
        if (isIdentifying) {
            withheldValues << count.value;
        }
    }
    for (std::vector<Cell>& row : table.rows) {
        if (withheldValues.contains(formatCell(row[columnIndex], Format::Category).toCaseFolded())) {
            row[columnIndex] = {};
        }
    }
}

} // namespace

QString Pseudonyms::pseudonymize(const QString& id) const {
    if (!isEnabled() || id.isEmpty()) {
        return id;
    }
    const QByteArray digest = QMessageAuthenticationCode::hash(id.toUtf8(), m_key, QCryptographicHash::Sha256);
    return 'p' + QString::number(qFromBigEndian<quint64>(digest.constData()), 36).rightJustified(13, '0');
}

PseudonymList Pseudonyms::pseudonymize(const StringList& ids, const RunContext& context) const {
    constexpr std::size_t blockSize = 4096;
    PseudonymList list;
    const auto pseudonymizeBlock = [&](std::size_t index, std::size_t /*worker*/) {
        std::vector<std::string> names;
        for (std::size_t id = index * blockSize; id < std::min(ids.size(), (index + 1) * blockSize); ++id) {
            names.push_back(pseudonymize(toQString(ids[id])).toStdString());
        }
        return names;
    };
    mapInOrder(context, (ids.size() + blockSize - 1) / blockSize, pseudonymizeBlock,
               [&](const std::vector<std::string>& names) {
                   for (const std::string& pseudonym : names) {
                       list.names.add(pseudonym);
                   }
               });
    list.ranks = computeSortRanks(ids.size(), context,
                                  [&](std::uint32_t a, std::uint32_t b) { return list.names[a] < list.names[b]; });
    return list;
}

void Pseudonyms::pseudonymizeCell(Cell& cell, Format format) const {
    if (format == Format::Private) {
        cell = {};
    } else if (const auto* id = std::get_if<QString>(&cell); id != nullptr && format == Format::Id) {
        cell = pseudonymize(*id);
    } else if (id != nullptr && format == Format::Indicator && id->contains('=')) {
        cell = id->section('=', 0, 0) + '=' + Text::tr("(withheld)");
    }
}

Message Pseudonyms::applyPseudonyms(const Message& message) const {
    return message.replaceArguments([&](MessageArgument& argument) {
        if (argument.kind == MessageArgument::Kind::Id) {
            argument.value = pseudonymize(argument.value);
        } else if (isEnabled()) {
            argument = markPrivate(Text::tr("(withheld)"));
        }
    });
}

Table Pseudonyms::applyPseudonyms(Table table) const {
    // Stable sorts from the last column to the first make the first id column the primary sort key.
    for (std::size_t column = table.columns.size(); isEnabled() && column-- > 0;) {
        const Format format = table.columns[column].format;
        for (std::vector<Cell>& row : table.rows) {
            pseudonymizeCell(row[column], format);
        }
        if (format == Format::Category) {
            withholdIdentifyingCategories(table, column);
        }
        if (format == Format::Id) {
            std::ranges::stable_sort(table.rows, [&](const auto& a, const auto& b) { return a[column] < b[column]; });
        }
    }
    return table;
}

void Pseudonyms::pseudonymizeDiagram(Diagram& diagram) const {
    std::vector<Diagram::Node>& nodes = diagram.nodes;
    for (Diagram::Node& node : nodes) {
        node.label = pseudonymize(node.label);
    }
    const std::vector<std::uint32_t> ranks = computeSortRanks(
        nodes.size(), {}, [&](std::uint32_t a, std::uint32_t b) { return nodes[a].label < nodes[b].label; });
    std::ranges::sort(nodes, {}, &Diagram::Node::label);
    for (Diagram::Link& link : diagram.links) {
        std::tie(link.from, link.to) = std::minmax(ranks[link.from], ranks[link.to]);
    }
    std::ranges::sort(diagram.links, {}, [](const Diagram::Link& link) { return std::pair(link.from, link.to); });
}

Figure Pseudonyms::applyPseudonyms(Figure figure) const {
    for (Series& series : figure.series) {
        series.name = series.isPersonId ? pseudonymize(series.name) : series.name;
        if (isEnabled() && series.isIdentifying) {
            series.name = Text::tr("(withheld)");
        }
    }
    for (Tick& tick : figure.y.ticks) {
        tick.personId = pseudonymize(tick.personId);
    }
    if (isEnabled() && figure.diagram && !figure.diagram->hasBoxes()) {
        pseudonymizeDiagram(*figure.diagram);
    }
    return figure;
}

Report Pseudonyms::applyPseudonyms(Report report) const {
    if (!isEnabled()) {
        return report;
    }
    for (ReportField& fact : report.fields) {
        pseudonymizeCell(fact.value, fact.column.format);
    }
    for (Table& table : report.tables) {
        table = applyPseudonyms(std::move(table));
    }
    for (Figure& figure : report.figures) {
        figure = applyPseudonyms(std::move(figure));
    }
    for (Message& notice : report.notices) {
        notice = applyPseudonyms(notice);
    }
    return report;
}

} // namespace tiescope
