#include "core/ties/analyses/pair_list.h"

#include "core/base/text.h"
#include "core/export/table_file.h"
#include "core/runtime/parallel_sort.h"
#include "core/stats/ranking.h"
#include "core/ties/analyses/uncertainty.h"
#include "core/ties/dataset/scores.h"
#include "core/ties/labels/pair_queries.h"

namespace tiescope {

namespace {

PairQuery makePairQuery(const TiesData& data, const PairListOptions& options, const RunContext& context) {
    PairQuery query{.features = selectScores(data, options.features, context),
                    .isLabelledOnly = options.isLabelledOnly};
    if (options.isLabelledOnly) {
        std::ignore = data.getSurveyInfo();
    }
    if (!options.person.isEmpty()) {
        query.people = {data.requirePerson(options.person, context)};
    } else {
        query.people = options.isLabelledOnly ? data.getLabelLookup(context).respondents()
                                              : data.getPairEngine(context).getPersonIds();
    }
    return query;
}

class PairTableFile {
public:
    PairTableFile(const TiesData& data, const FeatureList& features, const QString& path, const StringList& names)
        : m_names(names), m_hasLabels(data.hasLabels()), m_file(path, data.inputFiles()) {
        m_file.writeHeader(makePairColumns(data, features));
    }

    /// Appends `row` of `pairs` to `block`. Thread-safe.
    void formatRow(ExportBlock& block, const PairTable& pairs, std::size_t row) const {
        block.addText(m_names[toIndex(pairs.people[row])]).addText(m_names[toIndex(pairs.others[row])]);
        for (const std::vector<double>& column : pairs.columns) {
            block.addNumber(column[row]);
        }
        if (m_hasLabels) {
            block.addCell(pairs.labels[row] == Label::Unknown ? Cell() : makeNumberCell(pairs.labels[row]));
        }
        block.endRow();
    }

    TableFile& file() { return m_file; }

private:
    const StringList& m_names;
    bool m_hasLabels;
    TableFile m_file;
};

} // namespace

std::vector<Column> makePairColumns(const TiesData& data, const FeatureList& features) {
    std::vector<Column> columns{{"person", Text::tr("Person"), Format::Id}, {"other", Text::tr("Other"), Format::Id}};
    for (const FeatureRef& feature : features) {
        columns.push_back(feature->makeColumn());
    }
    if (data.hasLabels()) {
        columns.push_back(
            {"label", Text::tr("Label"), Format::Count, Text::tr("Whether the person named the other as a friend.")});
    }
    return columns;
}

PairTable listPairs(const TiesData& data, const PairListOptions& options, const RunContext& context) {
    const PairQuery query = makePairQuery(data, options, context);
    if (options.topCount) {
        const FeatureRef score = options.score == "uncertainty"
                                     ? makeUncertaintyScore(data, options.person.isEmpty(), context)
                                     : requireScore(data, options.score, context);
        return findTopPairs(data.getPairEngine(context), query, data.getLabelLookup(context), score, *options.topCount,
                            context);
    }
    return collectPairs(data.getPairEngine(context), query, data.getLabelLookup(context), context);
}

std::uint64_t exportPairs(const TiesData& data, const PairListOptions& options, const QString& path,
                          const RunContext& context) {
    if (options.topCount || options.pseudonyms.isEnabled()) {
        const PairTable pairs = listPairs(data, options, context);
        exportPairs(data, pairs, makeIndexSequence(pairs.size()), path, options.pseudonyms, context);
        return pairs.size();
    }
    struct Block {
        ExportBlock rows;
        std::uint64_t pairCount = 0;
    };
    const PairQuery query = makePairQuery(data, options, context);
    const LabelLookup& labels = data.getLabelLookup(context);
    const PairEngine& engine = data.getPairEngine(context);
    PairTableFile output(data, query.features, path, data.getPersonNames(context));
    const auto formatBlock = [&](Block& block, const PairBatch& batch) {
        if (block.pairCount == 0) {
            block.rows = output.file().makeBlock();
        }
        PairTable pairs;
        addPairs(pairs, batch, query, labels);
        for (std::size_t row = 0; row < pairs.size(); ++row) {
            output.formatRow(block.rows, pairs, row);
        }
        block.pairCount += pairs.size();
    };
    std::uint64_t writtenCount = 0;
    scanPairs<Block>(engine, query.people, prepareScan(engine, query.features, context), Text::tr("Writing pairs"),
                     context, formatBlock, [&](const Block& block) {
                         output.file().writeBlock(block.rows);
                         writtenCount += block.pairCount;
                     });
    output.file().commit();
    return writtenCount;
}

void sortRowsByPersonRank(std::vector<std::uint32_t>& rows, const PairTable& pairs,
                          std::span<const std::uint32_t> ranks, const RunContext& context) {
    const auto getSortKey = [&](std::uint32_t row) {
        return std::pair(ranks[toIndex(pairs.people[row])], ranks[toIndex(pairs.others[row])]);
    };
    parallelSort(context, rows, [&](std::uint32_t a, std::uint32_t b) { return getSortKey(a) < getSortKey(b); });
}

void exportPairs(const TiesData& data, const PairTable& pairs, std::span<const std::uint32_t> rows, const QString& path,
                 const Pseudonyms& pseudonyms, const RunContext& context) {
    constexpr std::size_t rowsPerBlock = 8192;
    PseudonymList pseudonymList;
    std::vector<std::uint32_t> sortedRows;
    if (pseudonyms.isEnabled()) {
        pseudonymList = pseudonyms.pseudonymize(data.getPersonNames(context), context);
        sortedRows.assign(rows.begin(), rows.end());
        sortRowsByPersonRank(sortedRows, pairs, pseudonymList.ranks, context);
        rows = sortedRows;
    }
    PairTableFile output(data, pairs.features, path,
                         pseudonyms.isEnabled() ? pseudonymList.names : data.getPersonNames(context));
    const std::size_t blockCount = (rows.size() + rowsPerBlock - 1) / rowsPerBlock;
    Stage stage(context, Text::tr("Writing pairs"), blockCount);
    const auto formatBlock = [&](std::size_t index, std::size_t /*worker*/) {
        ExportBlock block = output.file().makeBlock();
        for (const std::uint32_t row :
             rows.subspan(index * rowsPerBlock, std::min(rowsPerBlock, rows.size() - index * rowsPerBlock))) {
            output.formatRow(block, pairs, row);
        }
        return block;
    };
    mapInOrder(context, blockCount, formatBlock, [&](const ExportBlock& block) {
        output.file().writeBlock(block);
        stage.advance();
    });
    output.file().commit();
}

Table makePairReportTable(const TiesData& data, const PairTable& pairs, const RunContext& context) {
    const StringList& names = data.getPersonNames(context);
    Table table{"rows", Text::tr("Pairs"), makePairColumns(data, pairs.features)};
    for (std::size_t row = 0; row < pairs.size(); ++row) {
        std::vector<Cell>& cells = table.rows.emplace_back();
        cells = {toQString(names[toIndex(pairs.people[row])]), toQString(names[toIndex(pairs.others[row])])};
        for (const std::vector<double>& column : pairs.columns) {
            cells.emplace_back(column[row]);
        }
        if (data.hasLabels()) {
            cells.push_back(pairs.labels[row] == Label::Unknown ? Cell() : makeNumberCell(pairs.labels[row]));
        }
    }
    return table;
}

} // namespace tiescope
