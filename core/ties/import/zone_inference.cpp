#include "core/ties/import/zone_inference.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>
#include <format>
#include <ranges>

namespace tiescope {
namespace {

QString formatFixedZone(int offsetMinutes) {
    const int minutes = std::abs(offsetMinutes);
    return offsetMinutes == 0 ? "UTC"
                              : QString::fromStdString(std::format("UTC{}{:02}:{:02}", offsetMinutes < 0 ? '-' : '+',
                                                                   minutes / 60, minutes % 60));
}

/// Many zones share their offsets, so the best known of each group comes first.
QList<QByteArray> listCandidateZoneIds() {
    return QList<QByteArray>{"Europe/Berlin",    "Europe/London",   "Europe/Athens",       "America/New_York",
                             "America/Chicago",  "America/Denver",  "America/Los_Angeles", "America/Sao_Paulo",
                             "Australia/Sydney", "Pacific/Auckland"} +
           QTimeZone::availableTimeZoneIds();
}

} // namespace

void UtcOffsetSamples::addRange(int offsetMinutes, const Range& range) {
    const auto [entry, isNew] = m_ranges.try_emplace({floorDivide(range.firstTime, 4 * oneWeek), offsetMinutes}, range);
    if (Range& known = entry->second; !isNew) {
        known = {std::min(known.firstTime, range.firstTime), std::max(known.lastTime, range.lastTime),
                 known.rowCount + range.rowCount};
    }
}

void UtcOffsetSamples::merge(const UtcOffsetSamples& other) {
    for (const auto& [key, range] : other.m_ranges) {
        addRange(key.second, range);
    }
}

std::int64_t UtcOffsetSamples::countAgreeingRows(const QTimeZone& zone) const {
    ZoneClock clock(zone);
    std::int64_t rowCount = 0;
    for (const auto& [key, range] : m_ranges) {
        const auto hasOffsetAt = [&](Micros time) { return clock.toWallTime(time) - time == key.second * oneMinute; };
        rowCount += hasOffsetAt(range.firstTime) && hasOffsetAt(range.lastTime) ? range.rowCount : 0;
    }
    return rowCount;
}

QString UtcOffsetSamples::inferZoneName() const {
    std::map<int, std::int64_t> rowCountByOffset;
    std::int64_t totalCount = 0;
    for (const auto& [key, range] : m_ranges) {
        rowCountByOffset[key.second] += range.rowCount;
        totalCount += range.rowCount;
    }
    if (totalCount == 0) {
        return "UTC";
    }
    const auto mostFrequent =
        std::ranges::max_element(rowCountByOffset, {}, [](const auto& entry) { return entry.second; });
    QByteArray bestId = formatFixedZone(mostFrequent->first).toUtf8();
    std::int64_t bestCount = mostFrequent->second;
    for (const QByteArray& id : bestCount < totalCount ? listCandidateZoneIds() : QList<QByteArray>()) {
        if (const std::int64_t rowCount = bestCount < totalCount ? countAgreeingRows(QTimeZone(id)) : 0;
            rowCount > bestCount) {
            bestId = id;
            bestCount = rowCount;
        }
    }
    // Offsets an hour apart are one clock, even if it changed on a date that the tz database does not have.
    const bool isOneClock = rowCountByOffset.rbegin()->first - rowCountByOffset.begin()->first <= 60;
    if (!isOneClock && bestCount < totalCount - totalCount / 10) {
        QStringList offsets;
        for (const int offsetMinutes : rowCountByOffset | std::views::keys | std::views::take(8)) {
            offsets << formatFixedZone(offsetMinutes);
        }
        throw Error(Text::tr("The dates are written with the offsets of several time zones (%1), so it is unclear when "
                             "a day begins.")
                        .arg(offsets.join(", ")),
                    ErrorHint::TimeZone);
    }
    return QString::fromUtf8(parseTimeZone(bestId).id());
}

QJsonArray UtcOffsetSamples::toJson() const {
    QJsonArray json;
    for (const auto& [key, range] : m_ranges) {
        json.append(QJsonArray{key.second, qint64{range.firstTime}, qint64{range.lastTime}, qint64{range.rowCount}});
    }
    return json;
}

UtcOffsetSamples UtcOffsetSamples::fromJson(const QJsonArray& json) {
    constexpr int maxOffsetMinutes = 16 * 60;
    constexpr qint64 maxRowCount = qint64{1} << 40;
    UtcOffsetSamples samples;
    for (const QJsonValue range : json) {
        const auto readTime = [&](int index) {
            return std::clamp<Micros>(range[index].toInteger(), earliestTime, latestTime);
        };
        samples.addRange(std::clamp(range[0].toInt(), -maxOffsetMinutes, maxOffsetMinutes),
                         {readTime(1), readTime(2), std::clamp<qint64>(range[3].toInteger(), 0, maxRowCount)});
    }
    return samples;
}

} // namespace tiescope
