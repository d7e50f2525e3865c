#pragma once

#include "core/report/table.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace tiescope {

/// The item data role of a fraction from 0 to 1, which a view draws as a bar behind the cell.
inline constexpr int barRole = Qt::UserRole;

/// Returns `text` as a word-wrapped tooltip, with HTML markup escaped.
QString makePlainTooltip(const QString& text);

/// Replaces the last space in `title` with a line break, so that more columns fit side by side.
QString wrapAtLastSpace(QString title);
/// Applies wrapAtLastSpace() to each column title.
Table wrapColumnTitles(Table table);

/// Returns the title, tooltip or alignment of `column` for the item data `role`.
QVariant getColumnHeaderData(const Column& column, int role);
Qt::Alignment getColumnAlignment(Format format);

/// A table model for a report Table. Columns without a title are for machine-readable output only, and are hidden.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Overrides the text and tooltip of the first cell of a row, and optionally adds an icon and a check box.
    struct RowHeader {
        QString title;
        QString help;
        QIcon icon;
        std::optional<bool> isChecked; ///< Absent for a row without a check box.
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// `rowHeaders` is empty or has one entry per row. `barColumnKey` names the column that provides `barRole`.
    void setTable(Table table, std::vector<RowHeader> rowHeaders = {}, QString barColumnKey = {});
    [[nodiscard]] const Table& table() const { return m_table; }
    [[nodiscard]] bool isRowChecked(std::size_t row) const { return m_rowHeaders[row].isChecked.value_or(false); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void checkStateChanged();

private:
    [[nodiscard]] const RowHeader* findRowHeader(const QModelIndex& index) const;

    Table m_table;
    std::vector<std::size_t> m_visibleColumns;
    std::vector<RowHeader> m_rowHeaders;
    QString m_barColumnKey;
};

} // namespace tiescope
