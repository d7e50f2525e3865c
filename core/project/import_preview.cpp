#include "core/project/import_preview.h"

#include "core/base/text.h"
#include "core/dyads/analyses/study_overview.h"
#include "core/io/output_file.h"
#include "core/ties/import/log_attributes.h"
#include "core/ties/import/reading_totals.h"

#include <set>

namespace tiescope {

namespace {

/// Returns what `fillPreview` has filled in, with the Error that it throws, if any, as the question.
ImportPreview buildPreview(const std::function<void(ImportPreview&)>& fillPreview) {
    ImportPreview preview;
    if (const auto outcome = captureError([&] { fillPreview(preview); }); !outcome) {
        preview.blockingError = outcome.error();
    }
    return preview;
}

void assignPreviewRole(ImportPreview& preview, std::optional<std::size_t> column, std::size_t role) {
    if (column) {
        preview.roles[*column] = role;
    }
}

QString describeReading(const LogFile& file, const TimeColumn& times, const RunContext& context) {
    const ReadingTotals totals = countReadingTotals(file, times, context);
    const QString counts =
        Text::tr("People: %1. Events: %2. Days: %3.")
            .arg(formatCount(totals.personCount), formatCount(totals.eventCount), formatCount(totals.dayCount));
    return totals.isWholeFile ? counts
                              : Text::tr("In the first %1 rows:").arg(formatCount(totals.rowCount)) + ' ' + counts;
}

} // namespace

ImportPreview previewLog(const QString& path, const ImportOptions& options, const RunContext& context,
                         const QString& projectPath) {
    return buildPreview([&](ImportPreview& preview) {
        const LogFile file(path, options.file, context);
        preview.layout = file.layout();
        for (const RoleInfo& info : getLogRoles()) {
            assignPreviewRole(preview, file.columns()[info.role], toIndex(info.role));
        }
        for (const std::size_t column : file.columns().members) {
            assignPreviewRole(preview, column, toIndex(Role::Members));
        }
        const TimeColumn timeColumn = file.detectTimeColumn(context);
        preview.offeredAttributes = listLogAttributeNames(file);
        UtcOffsetSamples offsets;
        for (const std::string& text : file.getSampleTimeTexts()) {
            offsets.addTime(timeColumn.parseTime(text).value_or(ParsedTime()));
        }
        const QString zoneName =
            options.timeZone ? *options.timeZone : predictImportZone(projectPath, offsets, context);
        ZoneClock clock(timeColumn.isRelative() ? QTimeZone::utc() : parseTimeZone(zoneName));
        for (const std::string& text : file.getSampleTimeTexts()) {
            const std::optional<ParsedTime> time = timeColumn.parseTime(text);
            preview.times << (time ? formatWallTime(time->isWallClock ? time->time : clock.toWallTime(time->time),
                                                    timeColumn.isRelative())
                                   : QString());
        }
        preview.summary = Text::tr("A log of %1, with times as %2.")
                              .arg(getShapeTitle(file.columns().shape()), timeColumn.describeFormat());
        if (!timeColumn.isRelative()) {
            preview.summary += ' ' + Text::tr("Days are those of the zone %1.").arg(zoneName);
        }
        if (file.columns().shape() == LogShape::Contacts) {
            preview.summary += ' ' + (file.isDirected(context) ? Text::tr("The contacts are directed.")
                                                               : Text::tr("The contacts are undirected."));
        }
        file.requireRadius();
        preview.summary += ' ' + describeReading(file, timeColumn, context);
    });
}

ImportPreview previewLabels(const TiesData& data, const QString& path, LabelOptions options,
                            const RunContext& context) {
    return buildPreview([&](ImportPreview& preview) {
        options.logIds = &data.getPersonNames(context);
        LabelFile file(path, options);
        preview.layout = file.layout();
        assignPreviewRole(preview, file.columns().person, 0);
        assignPreviewRole(preview, file.columns().other, 1);
        assignPreviewRole(preview, file.columns().label, 2);
        const Survey survey = file.readSurvey(context);
        const std::array layoutDescriptions{QString(), Text::tr("Each row holds one respondent's nominations."),
                                            Text::tr("A square matrix.")};
        preview.summary =
            (layoutDescriptions[toIndex(file.labelLayout())] + ' ' + describeCoverage(survey.info.coverage)).trimmed();
    });
}

ImportPreview previewAttributes(const TiesData& data, const QString& path, const AttributeOptions& options,
                                const RunContext& context) {
    return buildPreview([&](ImportPreview& preview) {
        AttributeFile file(path, options, data.getPersonNames(context), data.getLogSummary().isCaseMerged);
        preview.layout = file.layout();
        assignPreviewRole(preview, file.personColumn(), 0);
        for (const std::size_t column : file.attributeColumns()) {
            assignPreviewRole(preview, column, 1);
        }
        QStringList notices;
        const Attributes table = file.readAttributes(notices, context);
        preview.summary = Text::tr("People: %1. Columns that become attributes: %2.")
                              .arg(formatCount(table.personIds.size()), table.names.join(", ")) +
                          ' ' + notices.join(' ');
    });
}

ImportPreview previewStudy(const QString& path, const StudyOptions& options, const RunContext& context) {
    return buildPreview([&](ImportPreview& preview) {
        StudyFile file(path, options);
        preview.layout = file.layout();
        for (std::size_t column = 0; column < file.roles().size(); ++column) {
            if (const std::optional<StudyRole> role = file.roles()[column]) {
                assignPreviewRole(preview, column, getStudyRoleIndex(*role));
            }
        }
        const Report report = describeStudy(file.read(context));
        preview.summary = Text::tr("Dyads: %1. Ratings: %2. Features: %3.")
                              .arg(report.getField("dyads").formatValue(), report.getField("rated_rows").formatValue(),
                                   report.getField("feature_count").formatValue()) +
                          ' ' + joinTexts(report.notices);
    });
}

namespace {

bool isAttributeTable(const TableLayout& layout) {
    const auto countDistinctValues = [&](std::size_t column) {
        std::set<std::string> values;
        for (const auto& row : layout.sampleRows) {
            values.insert(row[column]);
        }
        return values.size();
    };
    return layout.columnCount() > 1 && countDistinctValues(0) == layout.sampleRows.size() &&
           3 * countDistinctValues(1) <= layout.sampleRows.size();
}

} // namespace

ClassifiedFiles classifyFiles(const QStringList& files) {
    enum class Kind : std::uint8_t { Log, Labels, AttributeTable, Study };
    const auto detectKind = [&](const QString& path) {
        return captureError([&] {
                   const LogFile file(path, {}, {});
                   // A survey's export has dates too.
                   if (SurveyColumns(file.layout()).isSurveyExport() &&
                       std::ranges::contains(StudyFile(path, {}).roles(), StudyRole::Dyad)) {
                       return Kind::Study;
                   }
                   if (file.columns()[Role::Time]) {
                       return Kind::Log;
                   }
                   if (std::ranges::max(StudyFile(path, {}).roles()) >= StudyRole::Outcome) {
                       return Kind::Study;
                   }
                   const bool hasPairLayout = LabelFile(path, {}).labelLayout() == LabelLayout::Pairs;
                   if (hasPairLayout && isAttributeTable(file.layout())) {
                       return Kind::AttributeTable;
                   }
                   return file.layout().columnCount() <= 3 || !hasPairLayout ? Kind::Labels : Kind::Log;
               })
            .value_or(Kind::Log);
    };
    ClassifiedFiles classified;
    for (const QString& path : files) {
        if (path.endsWith(".tiescope") || isSqliteFile(path)) {
            classified.projectPath = path;
        } else if (const Kind kind = detectKind(path); kind == Kind::Study) {
            classified.studyPath = path;
        } else if (kind == Kind::AttributeTable) {
            classified.attributesPath = path;
        } else if (kind == Kind::Labels && classified.labelsPath.isEmpty()) {
            classified.labelsPath = path;
        } else {
            classified.logPaths << path;
        }
    }
    return classified;
}

} // namespace tiescope
