#include "core/export/html_report.h"

#include "core/base/text.h"
#include "core/io/output_file.h"

#include <QFile>

#include <algorithm>

namespace tiescope {

namespace {

QString makeHtmlElement(const QString& tag, const QString& text, const QString& attributes = {}) {
    return '<' + tag + attributes + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

QString makeTooltipAttribute(const Column& column) {
    return column.help.isEmpty() ? QString() : " title=\"" + column.help.toHtmlEscaped() + '"';
}

QString renderFieldsHtml(const std::vector<ReportField>& fields) {
    QString html;
    for (const ReportField& field : fields) {
        if (!field.column.title.isEmpty() && field.value != Cell()) {
            html += "<div" + makeTooltipAttribute(field.column) + '>' + makeHtmlElement("dt", field.column.title) +
                    makeHtmlElement("dd", field.formatValue()) + "</div>";
        }
    }
    return html.isEmpty() ? html : "<dl>" + html + "</dl>\n";
}

QString renderTableHtml(const Table& table) {
    constexpr std::size_t maxExpandedRowCount = 40;
    QStringList lines(std::ssize(table.rows) + 1);
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        if (const Column& column = table.columns[index]; !column.title.isEmpty()) {
            const QString alignment = isTextFormat(column.format) ? "" : " class=\"number\"";
            lines.front() += makeHtmlElement("th", column.title, alignment + makeTooltipAttribute(column));
            for (qsizetype lineIndex = 1; const std::vector<Cell>& row : table.rows) {
                lines[lineIndex++] += makeHtmlElement("td", formatCell(row[index], column.format), alignment);
            }
        }
    }
    if (table.rows.empty() || lines.front().isEmpty()) {
        return {};
    }
    return (table.rows.size() <= maxExpandedRowCount ? "<details open>" : "<details>") +
           makeHtmlElement("summary", table.title) + "<table>\n<tr>" + lines.join("</tr>\n<tr>") +
           "</tr>\n</table></details>\n";
}

QString renderFigureHtml(const Figure& figure, const QByteArray& svg) {
    // In an img element, an SVG can neither run a script nor restyle the page.
    return (figure.diagram ? "<figure class=\"wide\">" : "<figure>") + ("<img alt=\"" + figure.title.toHtmlEscaped()) +
           "\" src=\"data:image/svg+xml;base64," + QString::fromLatin1(svg.toBase64()) + "\"><figcaption>" +
           makeHtmlElement("b", figure.title + '.') + ' ' + figure.caption.toHtmlEscaped() + "</figcaption></figure>\n";
}

QString renderMethodsHtml(const ReportDocument& document) {
    QString html;
    QStringList fingerprints;
    for (const ReportSection& section : document.sections) {
        if (!section.method.isEmpty()) {
            html += makeHtmlElement("h3", section.title) + makeHtmlElement("p", section.method) +
                    makeHtmlElement("p", formatProvenance(section.report), " class=\"quiet\"") + '\n';
        }
        for (const ReportField& field : section.report.provenance) {
            if (field.column.title.isEmpty()) {
                fingerprints << field.column.key + ' ' + field.formatValue();
            }
        }
    }
    fingerprints.removeDuplicates();
    return html + makeHtmlElement("p", (QStringList{"Tiescope " + getApplicationVersion()} + fingerprints).join(" · "),
                                  " class=\"quiet\"");
}

} // namespace

std::vector<Figure> ReportDocument::collectFigures() const {
    std::vector<Figure> allFigures;
    for (const ReportSection& section : sections) {
        allFigures.insert(allFigures.end(), section.report.figures.begin(), section.report.figures.end());
    }
    return allFigures;
}

void writeHtmlReport(const ReportDocument& document, std::span<const QByteArray> figureSvgs, const QString& path,
                     const QStringList& inputPaths) {
    QString tableOfContents;
    QString body;
    int sectionNumber = 0;
    const auto addSection = [&](const QString& title, const QString& html) {
        tableOfContents += makeHtmlElement("a", title, QString(" href=\"#part-%1\"").arg(++sectionNumber));
        body += QString("<section id=\"part-%1\">").arg(sectionNumber) + makeHtmlElement("h2", title) + '\n' + html +
                "</section>\n";
    };
    auto nextSvg = figureSvgs.begin();
    for (const auto& [title, method, report] : document.sections) {
        QString html = renderFieldsHtml(report.fields);
        for (const QString& notice : toTexts(report.notices)) {
            html += makeHtmlElement("p", notice, " class=\"notice\"");
        }
        html += "<div class=\"figures\">";
        for (const Figure& figure : report.figures) {
            html += renderFigureHtml(figure, *nextSvg++);
        }
        html += "</div>";
        for (const Table& table : report.tables) {
            html += renderTableHtml(table);
        }
        addSection(title, html);
    }
    addSection(Text::tr("Methods"), renderMethodsHtml(document));

    QFile styleSheet(":/report.css");
    styleSheet.open(QIODevice::ReadOnly);
    //: The code of this language.
    const QString page = "<!DOCTYPE html>\n<html lang=\"" + Text::tr("en") + R"("><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">)" +
                         makeHtmlElement("title", document.title) + "\n<style>\n" +
                         QString::fromUtf8(styleSheet.readAll()) + "</style></head><body>\n" +
                         makeHtmlElement("h1", document.title) +
                         makeHtmlElement("p", document.subtitle, " class=\"quiet\"") + "<nav>" + tableOfContents +
                         "</nav>\n" + body + "</body></html>\n";
    OutputFile file(path, inputPaths);
    file.write(replaceNonXmlCharacters(page).toStdString());
    file.commit();
}

} // namespace tiescope
