#pragma once

#include "core/io/text_source.h"

#include <QXmlStreamReader>

namespace tiescope {

/// Streams one XML part of a workbook. Names are compared without their namespace, which differs between the strict and
/// the transitional format. Every failure throws Error.
class WorkbookXml {
public:
    WorkbookXml(std::unique_ptr<ProgressByteSource> source, QString path);

    /// Advances to the next start tag at any depth. Returns false at the end of the part, whose checksum has then been
    /// verified.
    bool readNextElement();
    /// Advances to the next start tag inside the element at `parentDepth`. Returns false at that element's end.
    bool readNextDescendant(int parentDepth);

    /// The number of open elements, including the current one.
    [[nodiscard]] int depth() const { return m_depth; }
    [[nodiscard]] bool hasName(QStringView name) const { return m_reader.name() == name; }
    /// Returns an attribute of the current start tag, or an empty string. Valid until the next read.
    [[nodiscard]] QStringView getAttribute(QStringView name) const;

    /// Reads to the end of the current element, and returns its text.
    std::string readText();
    /// Reads to the end of a shared or inline string, and returns its runs without phonetic guides.
    std::string readRichText();

    [[nodiscard]] double getReadFraction() const { return m_source->getReadFraction(); }
    [[nodiscard]] Error makeDamageError(const QString& cause) const;

private:
    QXmlStreamReader::TokenType readToken();
    void appendElementText(QString& text);

    std::unique_ptr<ProgressByteSource> m_source;
    QString m_path;
    QXmlStreamReader m_reader;
    QXmlStreamAttributes m_attributes;
    int m_depth = 0;
};

/// Replaces the escapes _x000D_ by which a workbook stores characters that XML cannot hold.
QString decodeWorkbookEscapes(QString text);

} // namespace tiescope
