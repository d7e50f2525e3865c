#include "core/ties/log/layer.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/store/column_codec.h"

#include <QRegularExpression>

#include <array>

namespace tiescope {

namespace {

const QStringList& getLogShapeKeys() {
    static const QStringList keys{"groups", "contacts", "check-ins", "positions"};
    return keys;
}

constexpr std::array<std::pair<const char*, Role>, 5> optionalColumns{{{"has_team", Role::Team},
                                                                       {"has_place", Role::Place},
                                                                       {"has_assists", Role::Assists},
                                                                       {"has_indirect_assists", Role::IndirectAssists},
                                                                       {"has_betrayals", Role::Betrayals}}};

constexpr std::array<std::pair<const char*, std::uint64_t LogTotals::*>, 6> storedCounts{
    {{"events", &LogTotals::eventCount},
     {"rows", &LogTotals::rowCount},
     {"derived_meetings", &LogTotals::meetingCount},
     {"memberships", &LogTotals::membershipCount},
     {"meetings", &LogTotals::cooccurrenceCount},
     {"reused_event_ids", &LogTotals::reusedEventIdCount}}};

qint64 requireInRange(qint64 value, qint64 low, qint64 high) {
    if (value < low || value > high) {
        throw CorruptColumnsError();
    }
    return value;
}

} // namespace

QJsonObject LogKind::toJson() const {
    QJsonObject json{{"shape", getShapeKey(shape)}, {"relative", isRelative}};
    for (const auto& [key, role] : optionalColumns) {
        json[key] = hasRole(role);
    }
    return json;
}

LogKind LogKind::fromJson(const QJsonObject& json) {
    LogKind kind{.shape = static_cast<LogShape>(
                     requireInRange(getLogShapeKeys().indexOf(json["shape"].toString()), 0, getLogShapeKeys().size())),
                 .isRelative = json["relative"].toBool()};
    for (const auto& [key, role] : optionalColumns) {
        kind.roles[toIndex(role)] = json[key].toBool();
    }
    return kind;
}

void LogTotals::addTotals(const LogTotals& other) {
    if (other.eventCount > 0) {
        firstTime = eventCount == 0 ? other.firstTime : std::min(firstTime, other.firstTime);
        lastTime = eventCount == 0 ? other.lastTime : std::max(lastTime, other.lastTime);
    }
    for (const auto& [key, countField] : storedCounts) {
        this->*countField += other.*countField;
    }
    contents |= other.contents;
}

void LogTotals::addChunk(const ChunkInfo& chunk, LogShape shape) {
    addTotals({.eventCount = chunk.holdsMeetings ? 0 : chunk.eventCount,
               .rowCount = chunk.holdsMeetings ? 0 : chunk.memberCount / (shape == LogShape::Contacts ? 2 : 1),
               .meetingCount = chunk.holdsMeetings ? chunk.eventCount : 0,
               .membershipCount = chunk.memberCount,
               .cooccurrenceCount = chunk.cooccurrenceCount,
               .firstTime = chunk.firstTime,
               .lastTime = chunk.lastTime,
               .contents = chunk.contents});
}

QJsonObject Layer::toJson() const {
    QJsonObject json = kind.toJson();
    json["name"] = name;
    json["directed"] = isDirected;
    json["radius"] = radius;
    json["first_time"] = qint64{totals.firstTime};
    json["last_time"] = qint64{totals.lastTime};
    json["contents"] = qint64{totals.contents};
    for (const auto& [key, countField] : storedCounts) {
        json[key] = static_cast<qint64>(totals.*countField);
    }
    return json;
}

Layer Layer::fromJson(const QJsonObject& json) {
    Layer layer{.name = json["name"].toString(),
                .kind = LogKind::fromJson(json),
                .isDirected = json["directed"].toBool(),
                .radius = json["radius"].toDouble()};
    LogTotals& totals = layer.totals;
    for (const auto& [key, countField] : storedCounts) {
        totals.*countField = static_cast<std::uint64_t>(requireInRange(json[key].toInteger(-1), 0, qint64{1} << 52));
    }
    totals.firstTime = requireInRange(json["first_time"].toInteger(), earliestTime - oneWeek, latestTime + oneWeek);
    totals.lastTime = requireInRange(json["last_time"].toInteger(), totals.firstTime, latestTime + oneWeek);
    totals.contents = static_cast<std::uint32_t>(requireInRange(json["contents"].toInteger(), 0, UINT8_MAX));
    if (layer.name.isEmpty() || totals.eventCount == 0 || totals.membershipCount < totals.eventCount ||
        (layer.kind.shape == LogShape::Positions && !(layer.radius > 0))) {
        throw CorruptColumnsError();
    }
    return layer;
}

Layer Layer::fromFormat1Json(QJsonObject json) {
    const bool hasContacts = LogKind::fromJson(json).shape == LogShape::Contacts;
    json["name"] = json.value("shape");
    json["derived_meetings"] = 0;
    json["memberships"] = requireInRange(json.value("rows").toInteger(), 0, qint64{1} << 50) * (hasContacts ? 2 : 1);
    // Format 1 did not record whether contacts have durations.
    json["contents"] = (json.value("wall_clock_times").toBool() ? std::to_underlying(LogContent::WallClockTimes) : 0) |
                       (hasContacts ? std::to_underlying(LogContent::Durations) : 0);
    Layer layer = fromJson(json);
    layer.isFormat1 = true;
    return layer;
}

QString getShapeKey(LogShape shape) {
    return getLogShapeKeys()[static_cast<qsizetype>(shape)];
}

QString getShapeTitle(LogShape shape) {
    return std::array{Text::tr("groups"), Text::tr("contacts"), Text::tr("check-ins"),
                      Text::tr("positions")}[toIndex(shape)];
}

QString normalizeLayerName(const QString& text) {
    static const QRegularExpression separators(R"([:,\p{Cc}])");
    constexpr qsizetype maxNameLength = 60;
    return text.simplified()
        .toLower()
        .normalized(QString::NormalizationForm_C)
        .replace(separators, "_")
        .left(maxNameLength);
}

} // namespace tiescope
