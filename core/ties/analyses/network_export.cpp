#include "core/ties/analyses/network_export.h"

#include "core/base/text.h"
#include "core/export/table_file.h"
#include "core/io/output_file.h"
#include "core/runtime/parallel_sort.h"
#include "core/stats/ranking.h"

#include <charconv>

namespace tiescope {

namespace {

bool isGraphmlPath(const QString& path) {
    return path.endsWith(".graphml", Qt::CaseInsensitive);
}

std::string escapeXmlText(std::string_view name) {
    QString text;
    for (const QChar character : replaceNonXmlCharacters(toQString(name)).toHtmlEscaped()) {
        if (character == '\t' || character == '\n' || character == '\r') {
            text += QString("&#%1;").arg(static_cast<int>(character.unicode()));
        } else {
            text += character;
        }
    }
    return text.toStdString();
}

template <typename FormatEdges, typename WriteBlock>
void writeEdges(std::span<const Edge> edges, const RunContext& context, FormatEdges formatEdges,
                WriteBlock writeBlock) {
    constexpr std::size_t blockSize = 16'384;
    const std::size_t blockCount = (edges.size() + blockSize - 1) / blockSize;
    Stage stage(context, Text::tr("Writing the network"), blockCount);
    const auto formatBlock = [&](std::size_t index, std::size_t /*worker*/) {
        return formatEdges(edges.subspan(index * blockSize, std::min(blockSize, edges.size() - index * blockSize)));
    };
    mapInOrder(context, blockCount, formatBlock, [&](const auto& block) {
        writeBlock(block);
        stage.advance();
    });
}

struct ExportedNodes {
    const StringList& names;
    const PersonAttributes& attributes;
    std::vector<std::uint32_t> personIndexes; ///< For each node, its person index in `attributes`.
    bool usesPseudonyms = false;
};

void writeEdgeList(const QString& path, const QStringList& inputPaths, const ExportedNodes& nodes,
                   std::span<const Edge> edges, const RunContext& context) {
    TableFile file(path, inputPaths);
    file.writeHeader(std::vector<Column>{{"Source"}, {"Target"}, {"Type"}, {"Weight"}});
    const auto formatEdges = [&](std::span<const Edge> block) {
        ExportBlock rows = file.makeBlock();
        for (const Edge& edge : block) {
            rows.addText(nodes.names[toIndex(edge.first)])
                .addText(nodes.names[toIndex(edge.second)])
                .addText("Undirected")
                .addNumber(edge.weight)
                .endRow();
        }
        return rows;
    };
    writeEdges(edges, context, formatEdges, [&](const ExportBlock& rows) { file.writeBlock(rows); });
    file.commit();
}

std::string formatGraphmlKeys(const PersonAttributes& attributes) {
    std::vector<Column> columns{{"id"}, {"name"}, {"label"}};
    const std::size_t firstAttributeColumn = columns.size();
    for (const auto& attribute : attributes.attributes) {
        columns.push_back({attribute->name});
    }
    makeKeysDistinct(columns);
    std::string xml;
    for (std::size_t index = 0; firstAttributeColumn + index < columns.size(); ++index) {
        xml += "<key id=\"a" + std::to_string(index) + R"(" for="node" attr.name=")" +
               escapeXmlText(columns[firstAttributeColumn + index].key.toStdString()) + "\" attr.type=\"string\"/>\n";
    }
    return xml;
}

std::string formatGraphmlNodeData(const ExportedNodes& nodes, std::size_t node) {
    std::string xml;
    for (std::size_t index = 0; index < nodes.attributes.attributes.size(); ++index) {
        if (const QString value =
                nodes.attributes.attributes[index]->getExportedValue(nodes.personIndexes[node], nodes.usesPseudonyms);
            !value.isEmpty()) {
            xml += "<data key=\"a" + std::to_string(index) + "\">" + escapeXmlText(value.toStdString()) + "</data>";
        }
    }
    return xml;
}

void writeGraphml(const QString& path, const QStringList& inputPaths, const ExportedNodes& nodes,
                  std::span<const Edge> edges, const RunContext& context) {
    OutputFile file(path, inputPaths);
    const StringList& names = nodes.names;
    file.write(R"(<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="name" for="node" attr.name="name" attr.type="string"/>
<key id="label" for="node" attr.name="label" attr.type="string"/>
<key id="weight" for="edge" attr.name="weight" attr.type="double"/>
)" + formatGraphmlKeys(nodes.attributes) +
               "<graph edgedefault=\"undirected\">\n");
    std::vector<bool> hasEdge(names.size());
    for (const Edge& edge : edges) {
        hasEdge[toIndex(edge.first)] = true;
        hasEdge[toIndex(edge.second)] = true;
    }
    StringList ids;
    std::string text;
    for (std::size_t person = 0; person < names.size(); ++person) {
        context.throwIfCancelled();
        ids.add(hasEdge[person] ? escapeXmlText(names[person]) : std::string());
        if (hasEdge[person]) {
            text.assign(R"(<node id=")").append(ids[person]).append(R"("><data key="name">)").append(ids[person]);
            text.append(R"(</data><data key="label">)").append(ids[person]).append("</data>");
            file.write(text.append(formatGraphmlNodeData(nodes, person)).append("</node>\n"));
        }
    }
    const auto formatEdges = [&](std::span<const Edge> block) {
        std::string xml;
        std::array<char, 32> digits{};
        for (const Edge& edge : block) {
            xml.append(R"(<edge source=")")
                .append(ids[toIndex(edge.first)])
                .append(R"(" target=")")
                .append(ids[toIndex(edge.second)]);
            xml.append(R"("><data key="weight">)")
                .append(digits.data(), std::to_chars(digits.begin(), digits.end(), edge.weight).ptr)
                .append("</data></edge>\n");
        }
        return xml;
    };
    writeEdges(edges, context, formatEdges, [&](const std::string& xml) { file.write(xml); });
    file.write("</graph>\n</graphml>\n");
    file.commit();
}

/// Returns `edges`, sorted, with each person id replaced by its rank in `pseudonymList`.
std::vector<Edge> renumberEdgesByRank(const PseudonymList& pseudonymList, std::span<const Edge> edges,
                                      const RunContext& context) {
    std::vector<Edge> renumberedEdges;
    for (const Edge& edge : edges) {
        const auto [first, second] =
            std::minmax(pseudonymList.ranks[toIndex(edge.first)], pseudonymList.ranks[toIndex(edge.second)]);
        renumberedEdges.push_back({PersonId{first}, PersonId{second}, edge.weight});
    }
    parallelSort(context, renumberedEdges, [](const Edge& a, const Edge& b) {
        return std::pair(a.first, a.second) < std::pair(b.first, b.second);
    });
    return renumberedEdges;
}

} // namespace

void requireNetworkFormat(const QString& path) {
    if (!isGraphmlPath(path) && !isWorkbookPath(path) && !path.endsWith(".csv", Qt::CaseInsensitive) && path != "-") {
        throw Error({path}, Text::tr("A network's name must end in .csv, .xlsx or .graphml."), ErrorHint::Usage);
    }
}

void exportNetwork(const TiesData& data, std::span<const Edge> edges, const QString& path, const RunContext& context,
                   const Pseudonyms& pseudonyms) {
    requireNetworkFormat(path);
    const auto writeNetwork = isGraphmlPath(path) ? writeGraphml : writeEdgeList;
    std::vector<std::uint32_t> personIndexes = makeIndexSequence(data.getLogSummary().personCount);
    if (pseudonyms.isEnabled()) {
        const PseudonymList pseudonymList = pseudonyms.pseudonymize(data.getPersonNames(context), context);
        for (std::uint32_t person = 0; const std::uint32_t rank : pseudonymList.ranks) {
            personIndexes[rank] = person++;
        }
        StringList names;
        for (const std::uint32_t person : personIndexes) {
            names.add(pseudonymList.names[person]);
        }
        writeNetwork(path, data.inputFiles(), {names, data.getPersonAttributes(context), personIndexes, true},
                     renumberEdgesByRank(pseudonymList, edges, context), context);
    } else {
        writeNetwork(path, data.inputFiles(),
                     {data.getPersonNames(context), data.getPersonAttributes(context), personIndexes}, edges, context);
    }
}

} // namespace tiescope
