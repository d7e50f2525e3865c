#pragma once

#include "core/base/string_list.h"
#include "core/io/zip_archive.h"
#include "core/runtime/run_context.h"
#include "core/tabular/workbook_styles.h"

namespace tiescope {

/// What the sheets of an .xlsx file share: their list, the cell formats and the strings. Every failure throws Error.
class Workbook {
public:
    struct Sheet {
        QString name;
        QString partName;
        bool isHidden = false;
    };

    explicit Workbook(const QString& path);

    [[nodiscard]] const QString& path() const { return m_path; }
    /// The worksheets, without chart sheets.
    [[nodiscard]] const std::vector<Sheet>& sheets() const { return m_sheets; }
    [[nodiscard]] QStringList getSheetNames() const;
    [[nodiscard]] bool usesDateSystem1904() const { return m_usesDateSystem1904; }
    [[nodiscard]] CellFormat getCellFormat(std::size_t styleIndex) const {
        return styleIndex < m_cellFormats.size() ? m_cellFormats[styleIndex] : CellFormat();
    }

    [[nodiscard]] std::unique_ptr<WorkbookXml> openPart(const QString& partName) const;

    /// Reads the shared strings only as far as `index`, so that a preview is quick. Valid until the next call.
    std::string_view getSharedString(std::size_t index);
    /// Reads the remaining shared strings, within the memory limit of `context`.
    void loadSharedStrings(const RunContext& context);

private:
    struct Relationship {
        QString type; ///< The last segment of its URI.
        QString partName;
    };

    [[nodiscard]] std::map<QString, Relationship> readRelationships(const QString& partName) const;
    void readSheetList(const QString& partName, const std::map<QString, Relationship>& relationships);
    bool readNextSharedString(const RunContext& context);

    QString m_path;
    ZipArchive m_archive;
    std::vector<Sheet> m_sheets;
    std::vector<CellFormat> m_cellFormats;
    bool m_usesDateSystem1904 = false;
    std::unique_ptr<WorkbookXml> m_sharedStringPart; ///< Null once all strings have been read.
    StringList m_sharedStrings;
};

} // namespace tiescope
