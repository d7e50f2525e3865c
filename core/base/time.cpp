#include "core/base/time.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDateTime>
#include <QFile>
#include <QRegularExpression>

#include <array>
#include <chrono>
#include <cmath>

namespace tiescope {

namespace {

struct DurationUnit {
    char letter;
    Micros duration;
};
constexpr std::array<DurationUnit, 4> durationUnits{
    {{'d', oneDay}, {'h', oneHour}, {'m', oneMinute}, {'s', oneSecond}}};

} // namespace

namespace {

/// Qt lists only the zones of zone.tab, and takes any unknown word for a zone with offset 0.
std::optional<QTimeZone> findTzdataZone(const QByteArray& id) {
    const auto isRequested = [&](const auto& entry) { return id.compare(entry.name(), Qt::CaseInsensitive) == 0; };
    const std::chrono::tzdb& database = std::chrono::get_tzdb();
    std::vector<std::string_view> names;
    if (const auto zone = std::ranges::find_if(database.zones, isRequested); zone != database.zones.end()) {
        names = {zone->name()};
    } else if (const auto link = std::ranges::find_if(database.links, isRequested); link != database.links.end()) {
        names = {link->name(), link->target()};
    }
    for (const std::string_view name : names) {
        if (QFile::exists("/usr/share/zoneinfo/" + toQString(name))) {
            return QTimeZone(QByteArrayView(name).toByteArray());
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Micros> parseDuration(const QString& text) {
    static const QRegularExpression pattern(
        R"(^(\d{1,7}(?:\.\d+)?) *(s|sec|seconds?|m|min|minutes?|h|hours?|d|days?|w|weeks?)$)");
    const QRegularExpressionMatch match = pattern.match(text.trimmed().toLower());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto* unit = std::ranges::find(durationUnits, match.captured(2).front().toLatin1(), &DurationUnit::letter);
    const Micros duration = unit == durationUnits.end() ? oneWeek : unit->duration;
    return std::llround(match.captured(1).toDouble() * static_cast<double>(duration));
}

QString formatDuration(Micros duration) {
    const auto* unit = std::find_if(durationUnits.begin(), durationUnits.end() - 1,
                                    [&](const DurationUnit& candidate) { return duration % candidate.duration == 0; });
    return QString::number(duration / unit->duration) + unit->letter;
}

QString formatDurationForDisplay(Micros duration) {
    const QString code = formatDuration(duration);
    return code.chopped(1) + ' ' + (code.endsWith('m') ? Text::tr("min") : code.right(1));
}

QTimeZone parseTimeZone(const QString& name) {
    if (name.compare("UTC", Qt::CaseInsensitive) == 0) {
        return QTimeZone::utc();
    }
    const QByteArray id = name.trimmed().toUtf8();
    if (QTimeZone::isTimeZoneIdAvailable(id)) {
        return QTimeZone(id);
    }
    static const QRegularExpression offsetPattern(R"(\AUTC[+-](0\d|1[0-4])(:[0-5]\d)?\z)");
    if (offsetPattern.match(id.toUpper()).hasMatch() && QTimeZone(id.toUpper()).isValid()) {
        return QTimeZone(id.toUpper());
    }
    if (std::optional<QTimeZone> zone = findTzdataZone(id)) {
        return *zone;
    }
    throw Error(Message(Text::tr("%1 is not a time zone. Zones have names such as Europe/Berlin, UTC or UTC+02:00."))
                    .arg(quoteValue(name)));
}

Micros ZoneClock::toInstant(Micros wallTime) {
    const UtcOffsetInterval earlierInterval = getOffsetInterval(wallTime - oneDay);
    const Micros instantWithEarlierOffset = wallTime - earlierInterval.offset;
    if (instantWithEarlierOffset < earlierInterval.to) {
        return instantWithEarlierOffset;
    }
    const Micros instantWithLaterOffset = wallTime - getOffsetInterval(earlierInterval.to).offset;
    return instantWithLaterOffset >= earlierInterval.to ? instantWithLaterOffset : instantWithEarlierOffset;
}

ZoneClock::UtcOffsetInterval ZoneClock::findOffsetInterval(Micros instant) {
    if (const auto cached = m_intervalsByEnd.upper_bound(instant);
        cached != m_intervalsByEnd.end() && cached->second.from <= instant) {
        return cached->second;
    }
    const QDateTime dateTime = QDateTime::fromSecsSinceEpoch(floorDivide(instant, oneSecond), Qt::UTC);
    const auto getTransitionTime = [](const QTimeZone::OffsetData& transition, Micros fallback) {
        const bool hasTransition =
            transition.atUtc.isValid() && transition.atUtc.toSecsSinceEpoch() > earliestTime / oneSecond;
        return hasTransition ? transition.atUtc.toSecsSinceEpoch() * oneSecond : fallback;
    };
    const UtcOffsetInterval interval{getTransitionTime(m_zone.previousTransition(dateTime.addSecs(1)), INT64_MIN),
                                     getTransitionTime(m_zone.nextTransition(dateTime), INT64_MAX),
                                     m_zone.offsetFromUtc(dateTime) * oneSecond};
    return m_intervalsByEnd[interval.to] = interval;
}

} // namespace tiescope
