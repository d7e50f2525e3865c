#include "ui/models/pair_model.h"

#include "core/base/text.h"
#include "core/ties/analyses/pair_list.h"
#include "ui/models/table_model.h"

namespace tiescope {

QString formatLabelTitle(Label label) {
    if (label == Label::Unknown) {
        return Text::tr("Unknown");
    }
    return label == Label::Friend ? Text::tr("Friend") : Text::tr("Non-friend");
}

void PairModel::setListing(PairListing listing) {
    beginResetModel();
    m_columns = makePairColumns(*listing.data, listing.table->features);
    if (listing.data->hasLabels()) {
        m_columns.back().format = Format::Text;
    }
    m_fetchedRowCount = std::min(listing.rows.size(), maxBrowsedPairCount);
    m_listing = std::make_shared<const PairListing>(std::move(listing));
    endResetModel();
}

int PairModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_fetchedRowCount);
}

int PairModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QString PairModel::formatCellText(std::size_t row, std::size_t column) const {
    const PairTable& table = *m_listing->table;
    if (column < 2) {
        return toQString((*m_listing->personNames)[toIndex((column == 0 ? table.people : table.others)[row])]);
    }
    if (column - 2 < table.columns.size()) {
        return formatNumber(table.columns[column - 2][row], m_columns[column].format);
    }
    return table.labels[row] == Label::Unknown ? QString() : formatLabelTitle(table.labels[row]);
}

QVariant PairModel::data(const QModelIndex& index, int role) const {
    const auto column = static_cast<std::size_t>(index.column());
    const std::size_t row = m_listing->rows[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Qt::DisplayRole:
        return formatCellText(row, column);
    case Qt::ToolTipRole:
        return column < 2 ? makePlainTooltip(formatCellText(row, column)) : QVariant();
    case Qt::TextAlignmentRole:
        return getColumnAlignment(m_columns[column].format).toInt();
    default:
        return {};
    }
}

QVariant PairModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    Column column = m_columns[static_cast<std::size_t>(section)];
    column.title = wrapAtLastSpace(column.title);
    return getColumnHeaderData(column, role);
}

bool PairModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && m_listing && m_fetchedRowCount < m_listing->rows.size();
}

void PairModel::fetchMore(const QModelIndex& /*parent*/) {
    const std::size_t fetchedRowCount = std::min(m_listing->rows.size(), m_fetchedRowCount + maxBrowsedPairCount);
    beginInsertRows({}, rowCount(), static_cast<int>(fetchedRowCount) - 1);
    m_fetchedRowCount = fetchedRowCount;
    endInsertRows();
}

} // namespace tiescope
