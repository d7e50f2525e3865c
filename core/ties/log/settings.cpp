#include "core/ties/log/settings.h"

#include "core/base/text.h"

#include <QJsonArray>

namespace tiescope {

void TiesSettings::setBinWidth(const QString& text) {
    const Micros width = parseDuration(text).value_or(0);
    if (width < oneSecond || width > 366 * oneDay || width % oneSecond != 0) {
        throw Error(Message(Text::tr("%1 is not a bin width. Give whole seconds from 1s to 366d, such as 10m or 1h."))
                        .arg(quoteValue(text)));
    }
    binWidth = width;
}

void TiesSettings::setMaxLag(const QString& text) {
    const std::optional<Micros> lag = parseDuration(text);
    if (lag ? *lag < oneSecond || *lag % oneSecond != 0 : text.trimmed().compare("all", Qt::CaseInsensitive) != 0) {
        throw Error(Message(Text::tr("%1 is not a maximum lag. Give a length such as 12h or 7d, or “all”."))
                        .arg(quoteValue(text)));
    }
    maxLag = lag;
}

void TiesSettings::setTimeZone(const QString& name) {
    timeZone = QString::fromUtf8(parseTimeZone(name).id());
    isZoneInferred = false;
}

void TiesSettings::validate() const {
    if (maxLagInBins() == 0) {
        throw Error(Text::tr("The maximum lag (%1) is shorter than a bin (%2), so every autocorrelation would be 0.")
                        .arg(formatMaxLag(), formatDuration(binWidth)));
    }
}

std::vector<ReportField> TiesSettings::makeReportFields() const {
    std::vector<ReportField> fields{
        makeTextField("bin", Text::tr("Bin width"), formatDuration(binWidth),
                      Text::tr("Time is cut into bins of this length. A pair is active in a bin if they met in it.")),
        makeTextField("max_lag", Text::tr("Maximum lag"), formatMaxLag(),
                      Text::tr("Autocorrelation counts pairs of active bins that are at most this far apart.")),
        makeTextField(
            "time_zone", Text::tr("Time zone"), timeZone,
            Text::tr("Days and weekdays are those of this zone. Dates written without a zone are read in it."))};
    if (!excludedInputs.isEmpty()) {
        fields.push_back(
            makeTextField("excluded_inputs", Text::tr("Not in the combined model"), excludedInputs.join(", ")));
    }
    return fields;
}

TiesSettings readSettings(const Project& project) {
    const QJsonObject stored = project.getProperty("ties.settings");
    TiesSettings settings;
    if (!stored.isEmpty()) {
        settings.setBinWidth(stored["bin"].toString());
        settings.setMaxLag(stored["max_lag"].toString());
        settings.setTimeZone(stored["time_zone"].toString());
        settings.isZoneInferred = stored["time_zone_inferred"].toBool();
        settings.excludedInputs = stored["excluded_inputs"].toVariant().toStringList();
    }
    return settings;
}

void writeSettings(Project& project, const TiesSettings& settings) {
    settings.validate();
    project.setProperty("ties.settings", {{"bin", formatDuration(settings.binWidth)},
                                          {"max_lag", settings.formatMaxLag()},
                                          {"time_zone", settings.timeZone},
                                          {"time_zone_inferred", settings.isZoneInferred},
                                          {"excluded_inputs", QJsonArray::fromStringList(settings.excludedInputs)}});
}

} // namespace tiescope
