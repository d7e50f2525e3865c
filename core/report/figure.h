#pragma once

#include "core/base/intervals.h"
#include "core/report/table.h"

#include <optional>

namespace tiescope {

/// How an axis transforms and labels its values.
enum class Scale : std::uint8_t {
    Linear,
    Log,
    LogFromZero, ///< log(1 + x), for counts
    HourOfWeek,  ///< With a tick for each day
    Date,        ///< Seconds since 1970 on the project's wall clock
    DayNumber,   ///< Seconds since the start of a study
};

/// Maps a data value to its coordinate on an axis with `scale`. Only the logarithmic scales change it.
double toAxisPosition(Scale scale, double value);
/// The inverse of toAxisPosition().
double fromAxisPosition(Scale scale, double position);

/// An explicit axis tick.
struct Tick {
    double position = 0;
    QString label;
    QString personId; ///< The id of the person that the tick refers to, if any.

    /// Returns `personId` and `label`. If both are set, `personId` is truncated to 16 characters.
    [[nodiscard]] QString toText() const {
        return personId.isEmpty() || label.isEmpty() ? personId + label : personId.left(16) + " · " + label;
    }
};

/// The label, scale and ticks of one axis.
struct Axis {
    QString label;
    Scale scale = Scale::Linear;
    Format format = Format::Number; ///< Count keeps ticks on whole numbers.
    std::optional<Interval> range;  ///< If unset, the range fits the data.
    std::vector<Tick> ticks;        ///< If empty, ticks are placed at round numbers.
};

/// How the points of a Series are drawn.
enum class Mark : std::uint8_t {
    Line,
    Area,  ///< A line, filled down to zero
    Steps, ///< Each value holds from the previous x up to its own, as in a CCDF
    Points,
    LinePoints,
    Whiskers, ///< Points with a line of x ± error
    Bars,     ///< Of `width`, centred on x
    Lane,     ///< A stripe of `width` from each x, in the row at y
    Spans,    ///< A stripe over each x ± error, in the row at y
    Guide,    ///< A thin reference line, such as chance
};

/// An index into the theme's series colours and dash patterns. Each feature has its own index; the named values have
/// the same meaning in every figure.
enum class SeriesStyle : std::uint8_t { Primary = 100, Secondary, Tertiary, Neutral };

/// One data series. `x`, `y` and a non-empty `error` have the same size.
struct Series {
    QString name;
    Mark mark = Mark::Line;
    SeriesStyle style = SeriesStyle::Primary;
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> error; ///< If given, a band of y ± error.
    double width = 1;
    bool isPersonId = false;    ///< `name` is a person's id.
    bool isIdentifying = false; ///< `name` is withheld from exports with pseudonyms.

    void addPoint(double pointX, double pointY) {
        x.push_back(pointX);
        y.push_back(pointY);
    }
};

/// Marks the threshold: a point, or a vertical line if `y` is unset.
struct Marker {
    double x = 0;
    std::optional<double> y;
};

/// Nodes and links, drawn without axes: boxes if the nodes have a `detail`, and otherwise dots for people.
struct Diagram {
    struct Node {
        double x = 0;
        double y = 0;
        double size = 0; ///< The width of a box in the units of x, or of a dot in pixels.
        SeriesStyle style = SeriesStyle::Primary;
        QString label;
        QString detail;
        QString help;
        std::optional<double> fillIntensity; ///< The colour intensity, from 0 to 1.
        bool isLabelAlwaysVisible = false;   ///< Applies to dots only.
    };

    /// An edge between two indices into `nodes`.
    struct Link {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        QString label;
    };

    std::vector<Node> nodes;
    std::vector<Link> links;

    [[nodiscard]] bool hasBoxes() const { return !nodes.empty() && !nodes.front().detail.isEmpty(); }
};

/// The content of a plot, independent of the renderer.
struct Figure {
    QString key; ///< The file name on export.
    QString title;
    QString caption;
    Axis x;
    Axis y;
    std::vector<Series> series;
    bool isSquare = false; ///< Both axes have the same length.
    std::optional<Marker> marker;
    std::optional<Diagram> diagram; ///< Replaces the axes; `series` is then only the legend.
};

/// Returns the data of `figure`, with one row for each point or node.
Table makeFigureDataTable(const Figure& figure);

} // namespace tiescope
