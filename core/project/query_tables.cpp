#include "core/project/query_tables.h"

#include "core/base/text.h"
#include "core/dyads/analyses/study_overview.h"
#include "core/project/log_rows.h"
#include "core/stats/ranking.h"
#include "core/store/excluded_rows_table.h"
#include "core/ties/analyses/overview.h"
#include "core/ties/analyses/pair_list.h"
#include "core/ties/dataset/scores.h"
#include "core/ties/features/attribute_edits.h"
#include "core/ties/labels/pair_queries.h"

#include <algorithm>

namespace tiescope {

namespace {

constexpr std::size_t maxSqlColumnCount = 2000;

/// Lazily computes each person's display name (id or pseudonym), and the order of the people by that name.
class DisplayedPeople {
public:
    DisplayedPeople(const TiesData& data, const Pseudonyms& pseudonyms, const RunContext& context)
        : m_data(data), m_pseudonyms(pseudonyms), m_context(context) {}

    const PseudonymList& getDisplayNames() {
        if (!m_displayNames) {
            const StringList& ids = m_data.getPersonNames(m_context);
            m_displayNames = m_pseudonyms.isEnabled() ? m_pseudonyms.pseudonymize(ids, m_context)
                                                      : PseudonymList{ids, makeIndexSequence(ids.size())};
        }
        return *m_displayNames;
    }

    const std::vector<PersonId>& getSortedPersonIds() {
        if (m_sortedPersonIds.empty()) {
            m_sortedPersonIds.resize(getDisplayNames().ranks.size());
            for (std::size_t person = 0; const std::uint32_t rank : getDisplayNames().ranks) {
                m_sortedPersonIds[rank] = fromIndex<PersonId>(person++);
            }
        }
        return m_sortedPersonIds;
    }

private:
    const TiesData& m_data;
    const Pseudonyms& m_pseudonyms;
    const RunContext& m_context;
    std::optional<PseudonymList> m_displayNames;
    std::vector<PersonId> m_sortedPersonIds;
};

SqlValue toSqlValue(const Cell& cell, std::string& buffer) {
    if (const auto* text = std::get_if<QString>(&cell)) {
        buffer = text->toStdString();
        return buffer;
    }
    const auto* number = std::get_if<double>(&cell);
    return number != nullptr ? SqlValue(*number) : SqlValue();
}

/// Returns a table with a single block, whose rows `buildTable` creates when a query reads it.
QueryTable makeSingleBlockTable(const QString& name, const QString& help, const std::vector<Column>& columns,
                                const std::function<Table()>& buildTable) {
    return {name, help, columns,
            [buildTable](std::size_t blockIndex, std::bitset<64> /*columns*/) -> std::optional<RowBlock> {
                if (blockIndex > 0) {
                    return std::nullopt;
                }
                const auto table = std::make_shared<const Table>(buildTable());
                return RowBlock{table->rows.size(),
                                [table, buffer = std::string()](std::size_t row, std::size_t column) mutable {
                                    return toSqlValue(table->rows[row][column], buffer);
                                }};
            }};
}

QueryTable makeLabelsQueryTable(const TiesData& data, const Pseudonyms& pseudonyms, const RunContext& context) {
    const std::vector<Column> columns{
        {"person", {}, Format::Id}, {"other", {}, Format::Id}, {"friend", {}, Format::Count}};
    return makeSingleBlockTable(
        "labels", Text::tr("The pairs that the survey lists, with the labels that were set one by one over them."),
        columns, [&, columns] {
            std::map<std::string, std::string_view> spellings;
            for (std::size_t person = 0; data.getLogSummary().isCaseMerged && person < data.getLogSummary().personCount;
                 ++person) {
                spellings[foldCase(data.getPersonNames(context)[person])] = data.getPersonNames(context)[person];
            }
            const auto toLogSpelling = [&](std::string_view id) {
                const auto found = spellings.find(foldCase(id));
                return toQString(found == spellings.end() ? id : found->second);
            };
            std::map<std::pair<QString, QString>, Cell> labels;
            readProject(data.projectPath(), context, [&](const Project& transaction) {
                const LabelList list = readLabelList(transaction);
                for (const LabelEntry& entry : list.entries) {
                    if (entry.other != LabelEntry::noPerson) {
                        labels[{toLogSpelling(list.names[entry.person]), toLogSpelling(list.names[entry.other])}] =
                            makeNumberCell(entry.isFriend);
                    }
                }
            });
            for (const LabelEdit& edit : data.labelEdits()) {
                const Cell label = edit.isFriend ? makeNumberCell(*edit.isFriend) : Cell();
                const std::array ids{toLogSpelling(edit.person.toStdString()), toLogSpelling(edit.other.toStdString())};
                labels[{ids[0], ids[1]}] = label;
                if (data.getSurveyInfo().isUndirected) {
                    labels[{ids[1], ids[0]}] = label;
                }
            }
            Table table{.columns = columns};
            for (const auto& entry : labels) {
                table.rows.push_back({entry.first.first, entry.first.second, entry.second});
            }
            return pseudonyms.applyPseudonyms(std::move(table));
        });
}

QueryTable makePeopleQueryTable(const TiesData& data, const std::shared_ptr<DisplayedPeople>& displayed,
                                bool usesPseudonyms, const RunContext& context) {
    QueryTable table{"people",
                     Text::tr("Each person in the log, with their number of events and their attributes."),
                     {{"person"}, {"events", {}, Format::Count}}};
    const auto& attributes = data.getPersonAttributes(context).attributes;
    std::vector<bool> isNumericColumn;
    for (const auto& attribute : attributes) {
        isNumericColumn.push_back(attribute->isQuantity || attribute->isNumeric());
        table.columns.push_back({attribute->name, {}, isNumericColumn.back() ? Format::Number : Format::Text});
    }
    table.readBlock = [&, displayed, isNumericColumn,
                       usesPseudonyms](std::size_t blockIndex, std::bitset<64> /*columns*/) -> std::optional<RowBlock> {
        const auto readValue = [&attributes, isNumericColumn, usesPseudonyms, &engine = data.getPairEngine(context),
                                &names = displayed->getDisplayNames().names, &order = displayed->getSortedPersonIds(),
                                buffer = std::string()](std::size_t row, std::size_t column) mutable -> SqlValue {
            const std::size_t person = toIndex(order[row]);
            if (column < 2) {
                return column == 0 ? SqlValue(names[person])
                                   : static_cast<std::int64_t>(engine.getEventCount(order[row]));
            }
            const QString text = attributes[column - 2]->getExportedValue(person, usesPseudonyms);
            return toSqlValue(isNumericColumn[column - 2] && !text.isEmpty()
                                  ? makeNumberCell(parseAttributeNumber(text).value_or(qQNaN()))
                                  : Cell(text),
                              buffer);
        };
        return blockIndex == 0 ? std::optional(RowBlock{data.getLogSummary().personCount, readValue}) : std::nullopt;
    };
    return table;
}

/// `columnIndices` holds each score's index in `pairs.columns`, or SIZE_MAX for a score that reads as NULL.
RowBlock makePairRowBlock(const PairTable& pairs, const std::vector<std::size_t>& columnIndices,
                          std::size_t labelColumn, const PseudonymList& displayed, const RunContext& context) {
    std::vector<std::uint32_t> rows = makeIndexSequence(pairs.size());
    sortRowsByPersonRank(rows, pairs, displayed.ranks, context);
    const auto table = std::make_shared<const PairTable>(pairs.selectRows(rows));
    return {table->size(),
            [table, columnIndices, labelColumn, &displayed](std::size_t row, std::size_t column) -> SqlValue {
                if (column < 2) {
                    return displayed.names[toIndex((column == 0 ? table->people : table->others)[row])];
                }
                if (column != labelColumn) {
                    const std::size_t index = columnIndices[column - (column > labelColumn ? 3 : 2)];
                    return index == SIZE_MAX ? SqlValue() : table->columns[index][row];
                }
                return table->labels[row] == Label::Unknown ? SqlValue()
                                                            : static_cast<std::int64_t>(table->labels[row]);
            }};
}

QueryTable makePairsQueryTable(const TiesData& data, const std::shared_ptr<DisplayedPeople>& displayed,
                               const RunContext& context) {
    QStringList scores = data.getFeatureKeys() + listBuiltInScoreKeys(data);
    std::vector<Column> columns = makePairColumns(data, data.getFeatures(context));
    for (const QString& score : scores.mid(data.getFeatureKeys().size())) {
        columns.insert(columns.end() - (data.hasLabels() ? 1 : 0), {score, {}, Format::Number});
    }
    const std::size_t labelColumn = data.hasLabels() ? columns.size() - 1 : SIZE_MAX;
    // SQLite says which of the first 63 columns a query uses, so those that are seldom used come last.
    for (const FeatureRef& feature : data.getNamedFeatures(context)) {
        if (!scores.contains(feature->key) &&
            (feature->family != FeatureFamily::Layer || data.getLogSummary().layers.size() > 1)) {
            scores << feature->key;
            columns.push_back(feature->makeColumn());
        }
    }
    const auto readBlock = [&, displayed, scores, labelColumn](std::size_t blockIndex,
                                                               std::bitset<64> usedColumns) -> std::optional<RowBlock> {
        constexpr std::uint64_t cooccurrencesPerBlock = 1'000'000;
        const std::vector<PersonId>& order = displayed->getSortedPersonIds();
        const std::size_t peoplePerBlock =
            order.size() / (data.getLogSummary().cooccurrenceCount / cooccurrencesPerBlock + 1) + 1;
        if (blockIndex * peoplePerBlock >= order.size()) {
            return std::nullopt;
        }
        const auto people = std::span(order).subspan(
            blockIndex * peoplePerBlock, std::min(peoplePerBlock, order.size() - blockIndex * peoplePerBlock));
        PairQuery query{{people.begin(), people.end()}};
        std::vector<std::size_t> columnIndices;
        for (const QString& score : scores) {
            const bool isUsed = usedColumns[std::min(
                columnIndices.size() + (columnIndices.size() + 2 >= labelColumn ? 3 : 2), usedColumns.size() - 1)];
            columnIndices.push_back(query.features.size());
            const TieScorer* scorer = findTieScorer(score);
            if (isUsed && scorer != nullptr && scorer->isUsable != nullptr && !scorer->isUsable(data, context)) {
                columnIndices.back() = SIZE_MAX;
            } else if (isUsed) {
                query.features.push_back(requireScore(data, score, context));
            }
        }
        std::ranges::sort(query.people);
        RunContext silentContext = context;
        silentContext.onProgress = nullptr;
        return makePairRowBlock(
            collectPairs(data.getPairEngine(context), query, data.getLabelLookup(context), silentContext),
            columnIndices, labelColumn, displayed->getDisplayNames(), context);
    };
    return {"pairs", Text::tr("Each directed pair that met, with its features."), columns, readBlock, true};
}

} // namespace

std::vector<QueryTable> makeQueryTables(const TiesData& data, const Pseudonyms& pseudonyms, const RunContext& context) {
    std::vector<QueryTable> tables;
    if (const std::optional<Study> study = findStudy(data.projectPath(), context)) {
        const Table rows = makeStudyRowTable(*study, true);
        tables.push_back(
            makeSingleBlockTable("study", Text::tr("Each person in each dyad, with their rating and their features."),
                                 rows.columns, [&, rows] { return pseudonyms.applyPseudonyms(rows); }));
    }
    tables.push_back(makeSingleBlockTable(
        "left_out", Text::tr("The rows that imports left out, and why."), makeExcludedRowColumns(),
        [&] { return pseudonyms.applyPseudonyms(describeExcludedRows(data.projectPath(), context).tables.front()); }));
    if (data.hasLog()) {
        const auto displayed = std::make_shared<DisplayedPeople>(data, pseudonyms, context);
        tables.insert(tables.end(), {makeLabelsQueryTable(data, pseudonyms, context),
                                     makePeopleQueryTable(data, displayed, pseudonyms.isEnabled(), context),
                                     makeLogQueryTable(
                                         data.getLogView(),
                                         [displayed]() -> const PseudonymList& { return displayed->getDisplayNames(); },
                                         pseudonyms, context),
                                     makePairsQueryTable(data, displayed, context)});
    }
    for (QueryTable& table : tables) {
        table.columns.resize(std::min(table.columns.size(), maxSqlColumnCount));
        makeKeysDistinct(table.columns);
    }
    return tables;
}

} // namespace tiescope
