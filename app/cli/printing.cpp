#include "printing.h"

#include "core/base/text.h"
#include "core/export/table_file.h"
#include "core/io/output_file.h"

#include <QJsonDocument>

#include <unistd.h>

#include <iostream>
#include <mutex>

namespace tiescope {

namespace {

/// Replaces control characters, so that an id cannot inject terminal escape sequences.
QString replaceControlCharacters(QString text) {
    std::ranges::replace_if(text, [](QChar character) { return character.category() == QChar::Other_Control; }, u'�');
    return text;
}

QString formatAlignedColumns(const std::vector<QStringList>& rows, const std::vector<bool>& isRightAligned) {
    std::vector<qsizetype> widths(isRightAligned.size());
    for (const QStringList& row : rows) {
        std::ranges::transform(row, widths, widths.begin(),
                               [](const QString& cell, qsizetype width) { return std::max(cell.size(), width); });
    }
    QString text;
    for (const QStringList& row : rows) {
        QString line;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const QString cell = replaceControlCharacters(row[static_cast<qsizetype>(column)]);
            line +=
                (isRightAligned[column] ? cell.rightJustified(widths[column]) : cell.leftJustified(widths[column])) +
                "  ";
        }
        while (line.endsWith(' ')) {
            line.chop(1);
        }
        text += line + '\n';
    }
    return text;
}

QString formatTableAsText(const Table& table) {
    std::vector<QStringList> rows(table.rows.size() + 1);
    std::vector<bool> isRightAligned;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const Column& column = table.columns[index];
        if (!column.title.isEmpty()) {
            isRightAligned.push_back(!isTextFormat(column.format));
            rows.front() << column.title;
            for (std::size_t row = 0; row < table.rows.size(); ++row) {
                rows[row + 1] << formatCell(table.rows[row][index], column.format);
            }
        }
    }
    return table.rows.empty() || isRightAligned.empty() ? QString() : formatAlignedColumns(rows, isRightAligned);
}

QString formatReportAsText(const Report& report) {
    std::vector<QStringList> fields;
    for (const ReportField& field : report.fields) {
        if (!field.column.title.isEmpty()) {
            fields.push_back({field.column.title, field.formatValue()});
        }
    }
    QStringList parts{formatAlignedColumns(fields, {false, false})};
    for (const Table& table : report.tables) {
        parts << formatTableAsText(table);
    }
    if (const QString provenanceText = formatProvenance(report); !provenanceText.isEmpty()) {
        parts << provenanceText + '\n';
    }
    parts.removeAll(QString());
    return parts.join('\n');
}

QString formatCommandLineHint(ErrorHint hint) {
    switch (hint) {
    case ErrorHint::Columns:
        return Text::tr(
            "Name columns with --time, --person, --event, --other or --place; “none” leaves a role unused.");
    case ErrorHint::LabelColumns:
        return Text::tr("Specify the columns with --person, --other and --label, or with --layout.");
    case ErrorHint::TimeFormat:
        return Text::tr("Specify the date order with --time-format dmy, mdy or ymd.");
    case ErrorHint::TimeUnit:
        return Text::tr(
            "Specify the unit with --time-unit s, ms, us, ns, min, h or d. For a spreadsheet's day numbers, use "
            "--time-format excel.");
    case ErrorHint::Encoding:
        return Text::tr("Name the file's encoding, as in --encoding windows-1252.");
    case ErrorHint::SkipBadRows:
        return Text::tr("Correct the file, or leave such rows out with --skip-bad-rows.");
    case ErrorHint::Direction:
        return Text::tr("Specify the direction with --undirected or --directed.");
    case ErrorHint::Labels:
        return Text::tr("Labels are imported with: tiescope-cli labels PROJECT FILE");
    case ErrorHint::Log:
        return Text::tr("A log is imported with: tiescope-cli import PROJECT LOG");
    case ErrorHint::StudyColumns:
        return Text::tr("Specify the columns with --person, --dyad, --partner, --outcome or --items.");
    case ErrorHint::Study:
        return Text::tr("A study is imported with: tiescope-cli dyads import PROJECT TABLE");
    case ErrorHint::Extraction:
        return Text::tr("Run “dyads extract” first.");
    case ErrorHint::Memory:
        return Text::tr("Raise the limit with --memory.");
    case ErrorHint::Shards:
        return Text::tr("Run the missing shards with “cluster shard”, and merge again.");
    case ErrorHint::TimeZone:
        return Text::tr("Name the zone whose days count with --time-zone, as in --time-zone Europe/Berlin or UTC.");
    case ErrorHint::ExistingFile:
        return Text::tr("Choose another path, or overwrite it with --force.");
    case ErrorHint::Sheet:
        return Text::tr("Name the sheet with --sheet NAME.");
    case ErrorHint::None:
    case ErrorHint::Usage:
        break;
    }
    return {};
}

void rewriteStatusLine(const QString& text) {
    static std::mutex outputMutex;
    if (isatty(STDERR_FILENO) != 0) {
        const std::scoped_lock lock(outputMutex);
        std::cerr << "\r\033[K" + replaceControlCharacters(text).toStdString();
    }
}

} // namespace

void printReport(const Report& report, bool isJsonOutput) {
    OutputFile output("-");
    output.write(isJsonOutput ? QJsonDocument(toJson(report)).toJson().toStdString()
                              : formatReportAsText(report).toStdString());
    output.commit();
    for (const QString& notice : toTexts(report.notices)) {
        printNotice(notice);
    }
}

std::optional<Report> moveFirstTableToCsv(Report report, const QString& outputPath, const QStringList& inputPaths) {
    if (!outputPath.isEmpty()) {
        writeTable(report.tables.front(), outputPath, inputPaths);
        report.fields.push_back(
            makeCountField("rows_written", Text::tr("Rows written"), report.tables.front().rows.size()));
        report.tables.erase(report.tables.begin());
    }
    if (outputPath == "-") {
        for (const QString& notice : toTexts(report.notices)) {
            printNotice(notice);
        }
        return std::nullopt;
    }
    return report;
}

Report appendMergeCaseNotice(Report report) {
    if (report.getField("ids_differing_in_case").value != Cell(0.0)) {
        report.notices << Text::tr("To ignore letter case in ids, run: tiescope-cli settings PROJECT --merge-case");
    }
    return report;
}

void printError(const Error& error) {
    printNotice(("tiescope-cli: " + error.text() + ' ' + formatCommandLineHint(error.hint())).trimmed());
}

void printNotice(const QString& text) {
    clearProgress();
    std::cerr << replaceControlCharacters(text).toStdString() << '\n';
}

void printProgress(const Progress& progress) {
    rewriteStatusLine(progress.stageTitle +
                      (progress.fraction < 0 ? QString("…") : QString(" %1%").arg(qRound(100 * progress.fraction))));
}

void clearProgress() {
    rewriteStatusLine({});
}

} // namespace tiescope
