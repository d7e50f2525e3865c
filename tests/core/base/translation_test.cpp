#include "tests/support/fixtures.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tiescope {

TEST_CASE("Each translation has the same placeholders and quotation marks as its source") {
    const auto extractPlaceholdersAndQuotes = [](const QString& text) {
        static const QRegularExpression tokenPattern(R"(%L?\d|“)");
        QStringList tokens;
        for (const QRegularExpressionMatch& match : tokenPattern.globalMatch(text)) {
            tokens << match.captured();
        }
        tokens.sort();
        tokens.removeDuplicates();
        return tokens.join(' ');
    };
    QXmlStreamReader xml(readFileBytes(getTestDataPath("../../translations/tiescope_de.ts")));
    QString source;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"translation") {
            CAPTURE(source);
            CHECK(extractPlaceholdersAndQuotes(xml.readElementText()) == extractPlaceholdersAndQuotes(source));
        }
    }
    CHECK((!xml.hasError() && !source.isEmpty()));
}

} // namespace tiescope
