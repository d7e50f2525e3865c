#include "core/report/figure.h"

#include <cmath>

namespace tiescope {

double toAxisPosition(Scale scale, double value) {
    return scale == Scale::Log || scale == Scale::LogFromZero ? std::log10(value + (scale == Scale::Log ? 0 : 1))
                                                              : value;
}

double fromAxisPosition(Scale scale, double position) {
    return scale == Scale::Log || scale == Scale::LogFromZero ? std::pow(10, position) - (scale == Scale::Log ? 0 : 1)
                                                              : position;
}

Table makeFigureDataTable(const Figure& figure) {
    Table table{.key = figure.key, .title = figure.title};
    if (figure.diagram) {
        table.columns = {{"node"}, {"detail"}, {"x"}, {"y"}};
        for (const Diagram::Node& node : figure.diagram->nodes) {
            table.rows.push_back({node.label, node.detail, node.x, node.y});
        }
        return table;
    }
    table.columns = {{"series"},
                     {figure.x.label.isEmpty() ? "x" : figure.x.label},
                     {figure.y.label.isEmpty() ? "y" : figure.y.label}};
    const bool hasErrors =
        std::ranges::any_of(figure.series, [](const Series& series) { return !series.error.empty(); });
    if (hasErrors) {
        table.columns.push_back({"error"});
    }
    for (const Series& series : figure.series) {
        for (std::size_t pointIndex = 0; pointIndex < series.x.size(); ++pointIndex) {
            table.rows.push_back(
                {series.name, makeNumberCell(series.x[pointIndex]), makeNumberCell(series.y[pointIndex])});
            if (hasErrors) {
                table.rows.back().push_back(series.error.empty() ? Cell() : makeNumberCell(series.error[pointIndex]));
            }
        }
    }
    return table;
}

} // namespace tiescope
