#include "ui/models/table_model.h"

namespace tiescope {

QString makePlainTooltip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped() + "</qt>";
}

QString wrapAtLastSpace(QString title) {
    if (const qsizetype spaceIndex = title.lastIndexOf(' '); spaceIndex > 0) {
        title[spaceIndex] = '\n';
    }
    return title;
}

Table wrapColumnTitles(Table table) {
    for (Column& column : table.columns) {
        column.title = wrapAtLastSpace(column.title);
    }
    return table;
}

Qt::Alignment getColumnAlignment(Format format) {
    return Qt::AlignVCenter | (isTextFormat(format) ? Qt::AlignLeft : Qt::AlignRight);
}

QVariant getColumnHeaderData(const Column& column, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return column.title;
    case Qt::ToolTipRole:
        return makePlainTooltip(column.help);
    case Qt::TextAlignmentRole:
        return getColumnAlignment(column.format).toInt();
    default:
        return {};
    }
}

void TableModel::setTable(Table table, std::vector<RowHeader> rowHeaders, QString barColumnKey) {
    beginResetModel();
    m_table = std::move(table);
    m_rowHeaders = std::move(rowHeaders);
    m_barColumnKey = std::move(barColumnKey);
    m_visibleColumns.clear();
    for (std::size_t column = 0; column < m_table.columns.size(); ++column) {
        if (!m_table.columns[column].title.isEmpty()) {
            m_visibleColumns.push_back(column);
        }
    }
    endResetModel();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_visibleColumns.size());
}

const TableModel::RowHeader* TableModel::findRowHeader(const QModelIndex& index) const {
    return index.column() == 0 && !m_rowHeaders.empty() ? &m_rowHeaders[static_cast<std::size_t>(index.row())]
                                                        : nullptr;
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const std::size_t columnIndex = m_visibleColumns[static_cast<std::size_t>(index.column())];
    const Column& column = m_table.columns[columnIndex];
    const Cell& cell = m_table.rows[static_cast<std::size_t>(index.row())][columnIndex];
    const RowHeader* rowHeader = findRowHeader(index);
    switch (role) {
    case Qt::DisplayRole:
        return rowHeader != nullptr ? rowHeader->title : formatCell(cell, column.format);
    case Qt::ToolTipRole:
        if (const auto* text = std::get_if<QString>(&cell);
            rowHeader == nullptr && text != nullptr && text->size() > 24) {
            return makePlainTooltip(*text);
        }
        return makePlainTooltip(rowHeader != nullptr ? rowHeader->help : column.help);
    case Qt::DecorationRole:
        return rowHeader != nullptr && !rowHeader->icon.isNull() ? rowHeader->icon : QVariant();
    case Qt::CheckStateRole:
        return rowHeader != nullptr && rowHeader->isChecked
                   ? QVariant(*rowHeader->isChecked ? Qt::Checked : Qt::Unchecked)
                   : QVariant();
    case Qt::TextAlignmentRole:
        return getColumnAlignment(column.format).toInt();
    case barRole:
        return column.key == m_barColumnKey && std::holds_alternative<double>(cell) ? std::get<double>(cell)
                                                                                    : QVariant();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool isValidSection = orientation == Qt::Horizontal && section >= 0 && section < columnCount();
    return isValidSection
               ? getColumnHeaderData(m_table.columns[m_visibleColumns[static_cast<std::size_t>(section)]], role)
               : QVariant();
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    const RowHeader* rowHeader = findRowHeader(index);
    return QAbstractTableModel::flags(index) |
           (rowHeader != nullptr && rowHeader->isChecked ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || findRowHeader(index) == nullptr) {
        return false;
    }
    m_rowHeaders[static_cast<std::size_t>(index.row())].isChecked = value.toInt() == Qt::Checked;
    Q_EMIT dataChanged(index, index);
    Q_EMIT checkStateChanged();
    return true;
}

} // namespace tiescope
