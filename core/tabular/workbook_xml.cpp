#include "core/tabular/workbook_xml.h"

#include "core/base/text.h"
#include "core/tabular/record_source.h"

#include <QRegularExpression>

namespace tiescope {

namespace {

constexpr int maxXmlDepth = 1024;

} // namespace

WorkbookXml::WorkbookXml(std::unique_ptr<ProgressByteSource> source, QString path)
    : m_source(std::move(source)), m_path(std::move(path)) {}

Error WorkbookXml::makeDamageError(const QString& cause) const {
    return makeDamagedFileError(m_path, "Excel", cause);
}

QXmlStreamReader::TokenType WorkbookXml::readToken() {
    QXmlStreamReader::TokenType token = m_reader.readNext();
    for (std::size_t tokenBytes = 0; token == QXmlStreamReader::Invalid; token = m_reader.readNext()) {
        if (m_reader.error() != QXmlStreamReader::PrematureEndOfDocumentError) {
            throw makeDamageError(m_reader.errorString());
        }
        QByteArray block(qsizetype{1} << 16, Qt::Uninitialized);
        block.resize(static_cast<qsizetype>(m_source->read(block)));
        tokenBytes += static_cast<std::size_t>(block.size());
        if (block.isEmpty() || tokenBytes > maxRowBytes) {
            throw makeDamageError(m_reader.errorString());
        }
        m_reader.addData(block);
    }
    if (token == QXmlStreamReader::StartElement) {
        m_attributes = m_reader.attributes();
        ++m_depth;
    } else if (token == QXmlStreamReader::EndElement && --m_depth == 0) {
        // The archive verifies its checksum only at the end of an entry.
        for (std::array<char, 4096> rest{}; m_source->read(rest) > 0;) {
        }
    }
    // A document type can define entities that expand without bound.
    if (token == QXmlStreamReader::DTD || m_depth > maxXmlDepth) {
        throw makeDamageError(Text::tr("its XML has a document type or is nested too deeply"));
    }
    return token;
}

bool WorkbookXml::readNextElement() {
    while (m_reader.tokenType() != QXmlStreamReader::EndElement || m_depth > 0) {
        if (readToken() == QXmlStreamReader::StartElement) {
            return true;
        }
    }
    return false;
}

bool WorkbookXml::readNextDescendant(int parentDepth) {
    while (m_depth >= parentDepth) {
        // A copy that is still held would make the reader reallocate its own list.
        m_attributes = {};
        if (readToken() == QXmlStreamReader::StartElement) {
            return true;
        }
    }
    return false;
}

QStringView WorkbookXml::getAttribute(QStringView name) const {
    const auto attribute = std::ranges::find(m_attributes, name, &QXmlStreamAttribute::name);
    return attribute == m_attributes.end() ? QStringView() : attribute->value();
}

void WorkbookXml::appendElementText(QString& text) {
    for (const int elementDepth = m_depth; m_depth >= elementDepth;) {
        if (readToken() == QXmlStreamReader::Characters) {
            text += m_reader.text();
        }
        if (std::cmp_greater(text.size(), maxRowBytes)) {
            throw makeDamageError(Text::tr("a cell is longer than %1 MB").arg(maxRowBytes >> 20));
        }
    }
}

std::string WorkbookXml::readText() {
    QString text;
    appendElementText(text);
    return decodeWorkbookEscapes(std::move(text)).toStdString();
}

std::string WorkbookXml::readRichText() {
    QString text;
    for (const int stringDepth = m_depth; readNextDescendant(stringDepth);) {
        if (hasName(u"rPh")) {
            std::ignore = readText();
        } else if (hasName(u"t")) {
            appendElementText(text);
        }
    }
    return decodeWorkbookEscapes(std::move(text)).toStdString();
}

QString decodeWorkbookEscapes(QString text) {
    if (!text.contains(u"_x")) {
        return text;
    }
    static const QRegularExpression escapePattern("_x([0-9A-Fa-f]{4})_");
    QString decoded;
    qsizetype copiedLength = 0;
    for (const QRegularExpressionMatch& match : escapePattern.globalMatch(text)) {
        decoded += text.sliced(copiedLength, match.capturedStart() - copiedLength) +
                   QChar(match.capturedView(1).toUShort(nullptr, 16));
        copiedLength = match.capturedEnd();
    }
    return decoded + text.sliced(copiedLength);
}

} // namespace tiescope
