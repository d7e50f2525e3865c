#include "core/tabular/workbook.h"

#include "core/base/text.h"
#include "core/tabular/record_source.h"

#include <QDir>

#include <ranges>

namespace tiescope {

namespace {

constexpr std::size_t maxPartCount = 10'000;

} // namespace

Workbook::Workbook(const QString& path) : m_path(path), m_archive(path) {
    QString mainPartName;
    for (const Relationship& relationship : readRelationships({}) | std::views::values) {
        mainPartName = relationship.type == "officeDocument" ? relationship.partName : mainPartName;
    }
    if (mainPartName.endsWith(".xml", Qt::CaseInsensitive)) {
        const std::map<QString, Relationship> relationships = readRelationships(mainPartName);
        readSheetList(mainPartName, relationships);
        for (const auto& [type, partName] : relationships | std::views::values) {
            // Some programs list these parts without writing them.
            if (type == "styles" && m_archive.hasEntry(partName)) {
                m_cellFormats = readCellFormats(*openPart(partName));
            } else if (type == "sharedStrings" && m_archive.hasEntry(partName)) {
                m_sharedStringPart = openPart(partName);
            }
        }
    }
    if (m_sheets.empty()) {
        throw Error({path}, Text::tr("The file is a ZIP archive, but not a workbook in .xlsx format. Unpack it, or "
                                     "save the sheet as .xlsx or CSV."));
    }
}

std::unique_ptr<WorkbookXml> Workbook::openPart(const QString& partName) const {
    return std::make_unique<WorkbookXml>(m_archive.openEntry(partName), m_path);
}

std::map<QString, Workbook::Relationship> Workbook::readRelationships(const QString& partName) const {
    const QString directory = partName.left(partName.lastIndexOf('/') + 1);
    const QString listName = directory + "_rels/" + partName.mid(directory.size()) + ".rels";
    std::map<QString, Relationship> relationships;
    if (!m_archive.hasEntry(listName)) {
        return relationships;
    }
    for (const std::unique_ptr<WorkbookXml> xml = openPart(listName); xml->readNextElement();) {
        if (xml->hasName(u"Relationship")) {
            const QString target = xml->getAttribute(u"Target").left(1000).toString();
            relationships[xml->getAttribute(u"Id").left(1000).toString()] = {
                .type = xml->getAttribute(u"Type").right(100).toString().section('/', -1),
                .partName = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : directory + target)};
        }
        if (relationships.size() > maxPartCount) {
            throw xml->makeDamageError(Text::tr("it has more than %L1 parts").arg(maxPartCount));
        }
    }
    return relationships;
}

void Workbook::readSheetList(const QString& partName, const std::map<QString, Relationship>& relationships) {
    for (const std::unique_ptr<WorkbookXml> xml = openPart(partName); xml->readNextElement();) {
        // An extension of Excel 2013 has a deeper element of the same name.
        if (xml->hasName(u"workbookPr") && xml->depth() == 2) {
            m_usesDateSystem1904 = xml->getAttribute(u"date1904") == u"1" || xml->getAttribute(u"date1904") == u"true";
        } else if (xml->hasName(u"sheet")) {
            const auto relationship = relationships.find(xml->getAttribute(u"id").toString());
            if (relationship == relationships.end() || m_sheets.size() == relationships.size()) {
                throw xml->makeDamageError(Text::tr("a sheet is missing"));
            }
            if (relationship->second.type == "worksheet") {
                m_sheets.push_back({.name = decodeWorkbookEscapes(xml->getAttribute(u"name").left(1000).toString()),
                                    .partName = relationship->second.partName,
                                    .isHidden = xml->getAttribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive)});
            }
        }
    }
}

QStringList Workbook::getSheetNames() const {
    QStringList names;
    for (const Sheet& sheet : m_sheets) {
        names << sheet.name;
    }
    return names;
}

bool Workbook::readNextSharedString(const RunContext& context) {
    while (m_sharedStringPart && m_sharedStringPart->readNextElement()) {
        if (m_sharedStringPart->hasName(u"si")) {
            m_sharedStrings.add(m_sharedStringPart->readRichText());
            // The list doubles its buffers as it grows.
            context.requireMemory(2 * (m_sharedStrings.bytes().size() + sizeof(std::size_t) * m_sharedStrings.size()));
            return true;
        }
    }
    m_sharedStringPart.reset();
    return false;
}

std::string_view Workbook::getSharedString(std::size_t index) {
    static const RunContext defaultLimits;
    while (index >= m_sharedStrings.size()) {
        if (!readNextSharedString(defaultLimits)) {
            throw makeDamagedFileError(m_path, "Excel", Text::tr("a cell refers to a string that is missing"));
        }
    }
    return m_sharedStrings[index];
}

void Workbook::loadSharedStrings(const RunContext& context) {
    while (readNextSharedString(context)) {
        context.throwIfCancelled();
    }
}

} // namespace tiescope
