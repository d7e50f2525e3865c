#include "core/tabular/workbook_styles.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <map>

namespace tiescope {

namespace {

constexpr std::size_t maxStyleCount = 1'000'000;

/// The formats that a workbook need not define, from ECMA-376, part 1, 18.8.30. Those from 27 to 36 and from 50 are
/// East Asian and Thai.
CellFormat getBuiltInFormat(unsigned id) {
    const auto isBetween = [id](unsigned first, unsigned last) { return id >= first && id <= last; };
    if (isBetween(18, 21) || isBetween(32, 33) || isBetween(45, 47) || isBetween(75, 76) || isBetween(78, 80)) {
        return {CellFormat::Kind::ClockTime};
    }
    if (isBetween(14, 22) || isBetween(27, 36) || isBetween(50, 58) || isBetween(71, 81)) {
        return {CellFormat::Kind::Date};
    }
    return {id == 49 ? CellFormat::Kind::Text : CellFormat::Kind::Number};
}

} // namespace

CellFormat parseFormatCode(const QString& code) {
    // Literals, padding, and brackets with a colour, condition or locale. Brackets with elapsed time stay.
    static const QRegularExpression ignoredPattern(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am/pm)");
    static const QRegularExpression datePattern("[dy]");
    static const QRegularExpression clockPattern("[hs]|\\[m");
    const QString symbols = code.toLower().remove(ignoredPattern).section(';', 0, 0);
    if (symbols.contains(datePattern) || (symbols.contains('m') && !symbols.contains(clockPattern))) {
        return {CellFormat::Kind::Date};
    }
    if (symbols.contains(clockPattern)) {
        return {CellFormat::Kind::ClockTime};
    }
    const bool hasOnlyZeros = code.size() <= 30 && code.count('0') == code.size();
    return {code == "@" ? CellFormat::Kind::Text : CellFormat::Kind::Number,
            static_cast<std::uint8_t>(hasOnlyZeros ? code.size() : 0)};
}

std::vector<CellFormat> readCellFormats(WorkbookXml& styles) {
    std::map<unsigned, CellFormat> customFormats;
    std::vector<CellFormat> formats;
    while (styles.readNextElement()) {
        const bool isFormatList = styles.hasName(u"numFmts");
        if (!isFormatList && !styles.hasName(u"cellXfs")) {
            continue;
        }
        for (const int listDepth = styles.depth(); styles.readNextDescendant(listDepth);) {
            const unsigned id = styles.getAttribute(u"numFmtId").toUInt();
            if (isFormatList) {
                customFormats[id] = parseFormatCode(styles.getAttribute(u"formatCode").left(255).toString());
            } else if (styles.hasName(u"xf")) {
                formats.push_back(customFormats.contains(id) ? customFormats[id] : getBuiltInFormat(id));
            }
            if (customFormats.size() + formats.size() > maxStyleCount) {
                throw styles.makeDamageError(Text::tr("it has more than %L1 styles").arg(maxStyleCount));
            }
        }
    }
    return formats;
}

} // namespace tiescope
