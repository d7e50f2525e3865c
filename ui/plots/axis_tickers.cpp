#include "ui/plots/axis_tickers.h"

#include "core/base/text.h"

#include <qcustomplot.h>

namespace tiescope {

namespace {

constexpr double secondsPerDay = 86'400;

QString formatPowerOfTen(int exponent) {
    QString text = "10";
    for (const QChar character : QString::number(exponent)) {
        text += character == '-' ? u'⁻' : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[character.digitValue()];
    }
    return text;
}

QDateTime toWallClockDateTime(double seconds) {
    return QDateTime::fromSecsSinceEpoch(std::llround(seconds), Qt::UTC);
}

QString formatDayNumber(double seconds) {
    return Text::tr("Day %1").arg(static_cast<qint64>(std::floor(seconds / secondsPerDay)) + 1);
}

class NumberTicker : public QCPAxisTicker {
public:
    explicit NumberTicker(Format format) : m_format(format) {}

protected:
    double getTickStep(const QCPRange& range) override {
        double magnitude = 1;
        const double mantissa = getMantissa(range.size() / tickCount(), &magnitude);
        m_step = std::max(pickClosest(mantissa, {1, 2, 5, 10}) * magnitude, m_format == Format::Count ? 1.0 : 0.0);
        return m_step;
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*formatChar*/, int /*precision*/) override {
        const double factor = m_format == Format::Percent ? 100 : 1;
        const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(m_step * factor) + 1e-9)));
        const double value = std::abs(tick) < m_step / 2 ? 0 : tick * factor;
        return QLocale().toString(value, 'f', decimals) +
               (m_format == Format::Percent ? QLocale().percent() : QString());
    }

private:
    Format m_format;
    double m_step = 1;
};

class LogTicker : public QCPAxisTicker {
public:
    explicit LogTicker(Scale scale) : m_scale(scale) {}

protected:
    QVector<double> createTickVector(double /*tickStep*/, const QCPRange& range) override {
        const double decades = range.size();
        const bool isDense = decades * 3 <= tickCount() + 2;
        const int stride = std::max(1, static_cast<int>(std::ceil(decades / (tickCount() + 2))));
        const int minExponent =
            m_scale == Scale::LogFromZero ? 0 : static_cast<int>(std::floor(range.lower / stride)) * stride;
        const QList<double> multiples =
            decades < 0.7 ? QList<double>{1, 2, 3, 4, 5, 6, 8} : (isDense ? QList<double>{1, 2, 5} : QList<double>{1});
        m_usesPowerLabels = range.lower < -4 || range.upper >= 6;
        QVector<double> ticks(m_scale == Scale::LogFromZero ? 1 : 0, 0);
        for (int exponent = minExponent; exponent <= std::min(range.upper + 1, 300.0); exponent += stride) {
            for (const double multiple : multiples) {
                ticks << toAxisPosition(m_scale, multiple * std::pow(10, exponent));
            }
        }
        // The label at 1 would overlap the label at 0.
        if (m_scale == Scale::LogFromZero && decades > 0.6 * tickCount() && ticks.size() > 2) {
            ticks.removeAt(1);
        }
        m_usesPowerLabels = m_usesPowerLabels && !isDense;
        return ticks;
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*formatChar*/, int /*precision*/) override {
        const double value = fromAxisPosition(m_scale, tick);
        const int exponent = value > 0 ? static_cast<int>(std::floor(std::log10(value) + 1e-9)) : 0;
        return m_usesPowerLabels && value > 0 ? formatPowerOfTen(exponent)
                                              : QLocale().toString(value, 'f', std::max(0, -exponent));
    }

private:
    Scale m_scale;
    bool m_usesPowerLabels = false;
};

class TimeTicker : public QCPAxisTickerDateTime {
public:
    explicit TimeTicker(bool usesDayNumbers) : m_usesDayNumbers(usesDayNumbers) { setDateTimeSpec(Qt::UTC); }

protected:
    QVector<double> createTickVector(double tickStep, const QCPRange& range) override {
        m_step = tickStep;
        // QCustomPlot's calendar steps use the system time zone, so month ticks are computed here in UTC.
        if (m_usesDayNumbers || tickStep < 28 * secondsPerDay) {
            // NOLINTNEXTLINE(bugprone-parent-virtual-call)
            return QCPAxisTicker::createTickVector(
                tickStep < secondsPerDay ? tickStep : std::round(tickStep / secondsPerDay) * secondsPerDay, range);
        }
        const int monthsPerTick = qRound(tickStep / (30.4375 * secondsPerDay));
        QVector<double> ticks;
        for (QDateTime tick({toWallClockDateTime(range.lower).date().year(), 1, 1}, {0, 0}, Qt::UTC);
             tick.isValid() && static_cast<double>(tick.toSecsSinceEpoch()) <= range.upper;
             tick = tick.addMonths(monthsPerTick)) {
            ticks << static_cast<double>(tick.toSecsSinceEpoch());
        }
        return ticks;
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*formatChar*/, int /*precision*/) override {
        const QDateTime time = toWallClockDateTime(tick);
        if (m_step >= 28 * secondsPerDay && !m_usesDayNumbers) {
            return QLocale().toString(time.date(), "MMM yyyy");
        }
        const QString day = m_usesDayNumbers ? formatDayNumber(tick) : QLocale().toString(time.date(), "d MMM");
        return m_step >= secondsPerDay ? day : day + ' ' + time.toString(m_step < 60 ? "HH:mm:ss" : "HH:mm");
    }

private:
    bool m_usesDayNumbers;
    double m_step = 1;
};

} // namespace

QSharedPointer<QCPAxisTicker> makeAxisTicker(const Axis& axis) {
    if (!axis.ticks.empty()) {
        auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const Tick& tick : axis.ticks) {
            const qsizetype maxLabelLength = tick.label.isEmpty() ? 22 : 32;
            const QString text = tick.toText();
            ticker->addTick(toAxisPosition(axis.scale, tick.position),
                            text.size() > maxLabelLength ? text.left(maxLabelLength - 1) + u'…' : text);
        }
        return ticker;
    }
    if (axis.scale == Scale::Date || axis.scale == Scale::DayNumber) {
        return QSharedPointer<TimeTicker>::create(axis.scale == Scale::DayNumber);
    }
    if (axis.scale == Scale::Linear) {
        return QSharedPointer<NumberTicker>::create(axis.format);
    }
    return QSharedPointer<LogTicker>::create(axis.scale);
}

QString formatAxisValue(const Axis& axis, double value) {
    if (axis.scale == Scale::Date) {
        return QLocale().toString(toWallClockDateTime(value), "ddd d MMM yyyy, HH:mm");
    }
    if (axis.scale == Scale::DayNumber) {
        return formatDayNumber(value) + toWallClockDateTime(value).toString(", HH:mm");
    }
    const auto tick = std::ranges::find_if(axis.ticks.rbegin(), axis.ticks.rend(),
                                           [&](const Tick& candidate) { return candidate.position <= value; });
    if (tick == axis.ticks.rend()) {
        return formatNumber(value, axis.format);
    }
    return axis.scale == Scale::HourOfWeek
               ? tick->label + toWallClockDateTime((value - tick->position) * 3600).toString(" HH:mm")
               : tick->toText();
}

} // namespace tiescope
