#include "core/ties/analyses/overview.h"

#include "core/base/text.h"
#include "core/store/excluded_rows_table.h"

#include <QFileInfo>

namespace tiescope {

namespace {

Table makeExclusionCountTable(const ImportRowCounts& total, std::uint64_t duplicateCount, const LogSummary& log) {
    Table table{"left_out",
                Text::tr("Rows left out"),
                {{"reason"}, {"description", Text::tr("Left out")}, {"rows", Text::tr("Rows"), Format::Count}}};
    const auto addReason = [&](const char* key, const QString& description, std::uint64_t rowCount) {
        if (rowCount > 0) {
            table.rows.push_back({key, description, makeNumberCell(rowCount)});
        }
    };
    addReason("no_person", Text::tr("No person"), total.missingPersonCount);
    addReason("no_place", Text::tr("No place"), total.missingPlaceCount);
    addReason("no_time", Text::tr("No time"), total.missingTimeCount);
    addReason("no_weight", Text::tr("Weight of 0"), total.zeroWeightCount);
    addReason("oneself", Text::tr("Contact with oneself"), total.selfContactCount);
    // Merging letter case can turn a contact into one with oneself.
    const QString contactDescription =
        log.isCaseMerged ? Text::tr("Repeated, or with oneself") : Text::tr("Repeated contact");
    addReason("repeat",
              std::ranges::all_of(log.layers, [](const Layer& layer) { return layer.kind.shape == LogShape::Contacts; })
                  ? contactDescription
                  : Text::tr("Person repeated in an event"),
              duplicateCount);
    addReason("bad", Text::tr("Bad row, skipped"), total.malformedCount);
    return table;
}

QString joinShapeTitles(const LogSummary& log) {
    QStringList titles;
    for (const Layer& layer : log.layers) {
        titles << getShapeTitle(layer.kind.shape);
    }
    titles.removeDuplicates();
    return titles.join(", ");
}

Table makeLayerTable(const LogSummary& log) {
    Table table{"layers",
                Text::tr("Layers"),
                {{"layer", Text::tr("Layer")},
                 {"shape", Text::tr("Shape")},
                 {"direction", Text::tr("Direction")},
                 {"directed", {}, Format::Count},
                 {"radius", log.derivesMeetings() ? Text::tr("Radius (m)") : QString(), Format::Exact},
                 {"events", Text::tr("Events"), Format::Count},
                 {"rows", Text::tr("Rows kept"), Format::Count},
                 {"meetings", log.derivesMeetings() ? Text::tr("Further meetings") : QString(), Format::Count,
                  Text::tr("Meetings between visits that began at different times or coordinates.")}}};
    for (const Layer& layer : log.layers) {
        table.rows.push_back({layer.name, getShapeTitle(layer.kind.shape),
                              layer.isDirected ? Text::tr("directed") : Text::tr("undirected"),
                              makeNumberCell(layer.isDirected), layer.radius > 0 ? Cell(layer.radius) : Cell(),
                              makeNumberCell(layer.totals.eventCount), makeNumberCell(layer.totals.rowCount),
                              makeNumberCell(layer.totals.meetingCount)});
    }
    return table;
}

Message describeImportOutcome(const FileImportResult& result) {
    const QString file = QFileInfo(result.record.file).fileName();
    if (result.outcome == ImportOutcome::Skipped) {
        return Message(Text::tr("%1 was imported before, and adds nothing.")).arg(markPrivate(file));
    }
    const QString columns = Text::tr("Columns: %1.").arg(result.columnMapping);
    return result.outcome == ImportOutcome::Added
               ? Message(columns)
               : Message(Text::tr("%1 was imported before, and this reading replaces that one."))
                         .arg(markPrivate(file)) +
                     (' ' + columns);
}

} // namespace

Report describeImports(const TiesData& data) {
    Table table{"imports",
                Text::tr("Imported files"),
                {{"id", Text::tr("Id"), Format::Count},
                 {"file", Text::tr("File"), Format::Private},
                 {"layer", Text::tr("Layer")},
                 {"rows", Text::tr("Rows read"), Format::Count},
                 {"rows_left_out", Text::tr("Left out"), Format::Count, Text::tr("Without repeats.")}}};
    if (!data.hasLog()) {
        return {.tables = {table}, .notices = {Text::tr("The project has no log yet.")}};
    }
    for (const ImportRecord& record : data.imports()) {
        table.rows.push_back(
            {makeNumberCell(record.id), record.file, readImportDetails(record, data.getLogSummary()).layers.join(", "),
             makeNumberCell(record.rowCounts.readRowCount), makeNumberCell(record.rowCounts.countExcludedRows())});
    }
    return {.tables = {table, makeLayerTable(data.getLogSummary())}};
}

Report describeLog(const TiesData& data) {
    if (!data.hasLog()) {
        return {.fields = {makeCountField("people", Text::tr("People"), 0),
                           makeCountField("events", Text::tr("Events"), 0)},
                .provenance = data.makeProvenance()};
    }
    const LogSummary& log = data.getLogSummary();
    ImportRowCounts total;
    for (const ImportRecord& record : data.imports()) {
        total.addRowCounts(record.rowCounts);
    }
    const std::uint64_t duplicateCount =
        total.readRowCount - std::min(total.readRowCount, total.countExcludedRows() + log.rowCount);
    ZoneClock clock = log.makeClock(data.settings());
    const auto formatLogTime = [&](Micros time) { return formatWallTime(clock.toWallTime(time), log.isRelative); };

    Report report{.provenance = data.makeProvenance()};
    report.fields = {
        makeCountField("people", Text::tr("People"), log.personCount, Text::tr("Distinct ids in the log.")),
        makeCountField(
            "events", Text::tr("Events"), log.eventCount,
            Text::tr("Matches, meetings or contacts; for check-ins, the people who arrive at one place at one time.")),
        makeCountField("days", Text::tr("Days"),
                       floorDivide(clock.toWallTime(log.lastTime), oneDay) -
                           floorDivide(clock.toWallTime(log.firstTime), oneDay) + 1,
                       Text::tr("From the first event to the last.")),
        makeTextField("shape", Text::tr("Shape"), joinShapeTitles(log)),
        makeTextField("first_time", Text::tr("First event"), formatLogTime(log.firstTime)),
        makeTextField("last_time", Text::tr("Last event"), formatLogTime(log.lastTime)),
        makeCountField("rows_read", Text::tr("Rows read"), total.readRowCount,
                       Text::tr("In all imported files: the rows kept and those left out.")),
        makeCountField("rows_kept", Text::tr("Rows kept"), log.rowCount),
        makeCountField("reused_event_ids", {}, log.reusedEventIdCount),
        makeCountField("ids_differing_in_case", {}, log.caseVariantCount)};
    report.tables = {makeExclusionCountTable(total, duplicateCount, log), makeLayerTable(log)};
    if (log.derivesMeetings() && log.layers.front().isFormat1) {
        report.notices << Text::tr("These check-ins are still grouped by bin, as Tiescope 0.1.0 stored them. The next "
                                   "import, or a change of the bin width, lets them meet by the time between them.");
    }
    if (data.isSimulated()) {
        report.notices << Text::tr("This log is simulated. It describes no real people.");
    }
    if (log.reusedEventIdCount > 0) {
        report.notices << Text::tr("Event ids that came back after more than 6 hours and started a new event: %L1.")
                              .arg(log.reusedEventIdCount);
    }
    if (log.caseVariantCount > 0) {
        report.notices
            << Message(
                   Text::tr(
                       "Ids that differ from another only in letter case count as different people: %L1, such as %2."))
                   .arg(log.caseVariantCount)
                   .arg(log.caseVariantExample);
    }
    return report;
}

Report describeImport(const std::vector<FileImportResult>& outcomes) {
    Table badRows{"bad_rows",
                  Text::tr("Bad rows"),
                  {{"file", Text::tr("File")},
                   {"line", Text::tr("Line"), Format::Count},
                   {"column", Text::tr("Column")},
                   {"problem", Text::tr("Problem")}}};
    MessageList notices;
    for (const FileImportResult& outcome : outcomes) {
        const QString file = QFileInfo(outcome.record.file).fileName();
        MessageList fileNotices{describeImportOutcome(outcome)};
        if (!outcome.offeredAttributes.isEmpty()) {
            fileNotices << Text::tr("These columns are constant for each person, and can be kept as attributes "
                                    "(--keep-attributes): %1.")
                               .arg(outcome.offeredAttributes.join(", "));
        }
        for (const Message& notice : fileNotices) {
            if (!notices.contains(notice)) {
                notices << notice;
            }
        }
        for (const ExcludedRow& row : outcome.excludedRows) {
            constexpr std::size_t maxExampleCount = 100;
            if (row.isMalformed && badRows.rows.size() < maxExampleCount) {
                badRows.rows.push_back({file, makeNumberCell(row.line), row.column, row.reason});
            }
        }
    }

    return {.tables = {badRows}, .notices = notices};
}

Report describeExcludedRows(const QString& projectPath, const RunContext& context) {
    Report report;
    readProject(projectPath, context,
                [&](const Project& transaction) { report.tables = {readExcludedRows(transaction)}; });
    if (report.tables.front().rows.empty()) {
        report.notices << Text::tr("No row was left out.");
    } else if (report.tables.front().rows.size() >= maxListedRowCount) {
        report.notices << Text::tr("Up to %L1 rows of each file are listed, and as many repeats. The totals count all.")
                              .arg(maxListedRowCount);
    }
    return report;
}

Report describeAttributes(const TiesData& data, const RunContext& context) {
    const PersonAttributes& matched = data.getPersonAttributes(context);
    Table table{"attributes",
                Text::tr("Attributes"),
                {{"name", Text::tr("Attribute")},
                 {"feature", Text::tr("Feature")},
                 {"kind", Text::tr("Kind")},
                 {"values", Text::tr("Values"), Format::Count}}};
    QStringList names;
    for (const auto& attribute : matched.attributes) {
        table.rows.push_back({attribute->name, matched.features[table.rows.size()]->key,
                              attribute->isQuantity ? Text::tr("number") : Text::tr("category"),
                              makeNumberCell(attribute->values.size())});
        names << attribute->name;
    }
    Report report{.fields = {makeCountField("people", Text::tr("People with attributes"), matched.matchedPersonCount),
                             makeCountField("ids_not_in_log", Text::tr("Ids not in the log"), matched.unmatchedIdCount),
                             makeTextField("names", {}, names.join(", "))},
                  .tables = {table},
                  .provenance = data.makeProvenance()};
    if (matched.matchedPersonCount < data.getLogSummary().personCount) {
        report.notices << Text::tr("People in the log without attributes, who count as sharing none: %L1.")
                              .arg(data.getLogSummary().personCount - matched.matchedPersonCount);
    }
    return report;
}

Report describeLabels(const TiesData& data, const RunContext& context) {
    const LabelledPairs& pairs = data.getLabelledPairs(context, {getLogFeatures().front()});
    const LabelLookup& labels = data.getLabelLookup(context);
    const SurveyInfo survey = data.getSurveyInfo();
    const std::size_t friendCount = pairs.groupedLabels.countPositives();
    Report report{.notices = {describeCoverage(survey.coverage)}, .provenance = data.makeProvenance()};
    report.fields = {
        makeCountField("respondents", Text::tr("Respondents"), labels.respondents().size(),
                       Text::tr("People in the log who gave labels.")),
        makeCountField("labelled_pairs", Text::tr("Labelled pairs"), pairs.groupedLabels.size(),
                       Text::tr("Directed pairs that met and are known to be friends or non-friends.")),
        makeCountField("friends", Text::tr("Friends"), friendCount,
                       Text::tr("Labelled pairs in which the person named the other as a friend.")),
        makeCountField("friends_never_met", Text::tr("Friends who never met"), labels.listedFriendCount() - friendCount,
                       Text::tr("Friends without a shared event in the log. They cannot be scored.")),
        makeCountField("ids_not_in_log", Text::tr("Ids not in the log"), labels.unmatchedIdCount(),
                       Text::tr("People in the label file who are not in the log.")),
        makeCountField("self_pairs", Text::tr("Self-pairs dropped"), survey.selfPairCount,
                       Text::tr("Rows in which someone named themselves.")),
        makeCountField("label_rows_left_out", survey.excludedRowCount > 0 ? Text::tr("Rows left out") : QString(),
                       survey.excludedRowCount),
        makeCountField("ids_differing_in_case", {}, labels.caseMismatchedIds().size()),
        makeTextField("survey", {}, getCoverageKey(survey.coverage))};
    if (!labels.caseMismatchedIds().isEmpty()) {
        report.notices << Message(
                              Text::tr(
                                  "Labelled ids that are in the log only in another letter case, and so do not count: "
                                  "%L1, such as %2."))
                              .arg(labels.caseMismatchedIds().size())
                              .arg(quoteId(labels.caseMismatchedIds().front()));
    }
    if (data.hasSurvey() && !data.labelEdits().empty()) {
        report.notices
            << Text::tr("Labels that were set one by one, and override the survey: %L1.").arg(data.labelEdits().size());
    }
    if (survey.isUndirected) {
        report.notices << Text::tr("Each entry holds both ways.");
    }
    if (pairs.groupedLabels.size() == 0) {
        report.notices << Text::tr("No labelled pair met in the log. Do the labels use the same ids?");
    }
    return report;
}

} // namespace tiescope
