#include "core/dyads/analyses/timeline_figure.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/dyads/analyses/stream_overview.h"

namespace tiescope {

namespace {

class TimelineRowBuilder {
public:
    explicit TimelineRowBuilder(Figure& figure) : m_figure(figure) {}

    /// Starts a row below the previous one.
    void startRow(const QString& label, const QString& person = {}) {
        m_figure.y.ticks.push_back({--m_rowY, label, person});
    }
    void addRowGap() { m_rowY -= 0.4; }

    void addSpans(const QString& name, SeriesStyle style, const Intervals& spans) {
        Series series{.name = name, .mark = Mark::Spans, .style = style};
        for (const Interval& span : spans) {
            series.addPoint((span.low + span.high) / 2, m_rowY);
            series.error.push_back((span.high - span.low) / 2);
        }
        if (!spans.empty()) {
            m_figure.series.push_back(series);
        }
    }

    [[nodiscard]] Interval getYRange() const { return {m_rowY - 0.7, -0.3}; }

private:
    Figure& m_figure;
    double m_rowY = 0;
};

// Words and facial expressions share the styles for positive and negative valence.
constexpr SeriesStyle positiveValenceStyle = fromIndex<SeriesStyle>(2);
constexpr SeriesStyle negativeValenceStyle = fromIndex<SeriesStyle>(1);

void addWordRow(TimelineRowBuilder& rowBuilder, const TranscriptWords& words, const QString& person) {
    std::array<Intervals, 3> turnsByValence;
    for (const SpokenTurn& turn : words.turns) {
        const std::array counts{turn.counts[toIndex(TextMetric::Positive)], turn.counts[toIndex(TextMetric::Negative)]};
        const auto valence =
            std::ranges::contains(counts, missingWordCount) ? std::strong_ordering::equal : counts[0] <=> counts[1];
        if (turn.time) {
            turnsByValence[std::is_eq(valence) ? 0 : (std::is_gt(valence) ? 1 : 2)].push_back(*turn.time);
        }
    }
    if (!std::ranges::all_of(turnsByValence, &Intervals::empty)) {
        rowBuilder.startRow(getStreamTitle(Stream::Words), person);
        rowBuilder.addSpans(Text::tr("Neutral words"), SeriesStyle::Neutral, turnsByValence[0]);
        rowBuilder.addSpans(Text::tr("Positive words, joy"), positiveValenceStyle, turnsByValence[1]);
        rowBuilder.addSpans(Text::tr("Negative words or expression"), negativeValenceStyle, turnsByValence[2]);
    }
}

void addExpressionRow(TimelineRowBuilder& rowBuilder, const std::vector<ExpressionSample>& samples) {
    using enum Expression;
    Intervals negativePeaks;
    for (const Expression expression : {Contempt, Anger, Sadness, Disgust, Fear}) {
        negativePeaks.append_range(findExpressionPeaks(samples, expression));
    }
    rowBuilder.addSpans(Text::tr("Positive words, joy"), positiveValenceStyle, findExpressionPeaks(samples, Joy));
    rowBuilder.addSpans(Text::tr("Negative words or expression"), negativeValenceStyle, mergeIntervals(negativePeaks));
    rowBuilder.addSpans(getExpressionTitle(Surprise), fromIndex<SeriesStyle>(5),
                        findExpressionPeaks(samples, Surprise));
}

void addParticipantRows(TimelineRowBuilder& rowBuilder, const ParticipantStreams& participant, const QString& name) {

    if (participant.speech) {
        rowBuilder.startRow(getStreamTitle(Stream::Speech), name);
        rowBuilder.addSpans({}, SeriesStyle::Primary, *participant.speech);
    }
    if (participant.words) {
        addWordRow(rowBuilder, *participant.words, name);
    }
    if (participant.blinks) {
        rowBuilder.startRow(getStreamTitle(Stream::Blinks), name);
        rowBuilder.addSpans({}, SeriesStyle::Neutral, *participant.blinks);
    }
    if (participant.expressions && participant.hasExpressionTimestamps) {
        rowBuilder.startRow(getStreamTitle(Stream::Expressions), name);
        addExpressionRow(rowBuilder, *participant.expressions);
    }
    rowBuilder.addRowGap();
}

} // namespace

Figure makeTimelineFigure(const Conversation& conversation, const QStringList& personNames) {
    Figure figure{
        .key = "timeline",
        .title = Text::tr("Timeline"),
        .caption = Text::tr("A row for each stream that was recorded. Expressions are shown where they score over 50."),
        .x = {.label = Text::tr("Time (s)"), .range = Interval{0, std::max(1.0, conversation.computeDuration())}}};
    TimelineRowBuilder rowBuilder(figure);
    for (std::size_t participantIndex = 0; const QString& name : personNames) {
        addParticipantRows(rowBuilder, conversation.participants[participantIndex++], name);
    }
    const auto* gameplay = conversation.participants[0].findStreamData<GameplayData>(Stream::Play);
    if (gameplay == nullptr) {
        gameplay = conversation.participants[1].findStreamData<GameplayData>(Stream::Play);
    }
    if (gameplay != nullptr && !gameplay->gemTimes.empty()) {
        Intervals gems;
        for (const double time : gameplay->gemTimes) {
            gems.push_back({time, time});
        }
        rowBuilder.startRow(Text::tr("Score: %L1 gems").arg(gems.size()));
        rowBuilder.addSpans({}, fromIndex<SeriesStyle>(6), gems);
    }
    figure.y.range = rowBuilder.getYRange();
    return figure;
}

} // namespace tiescope
