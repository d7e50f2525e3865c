#pragma once

#include "core/ties/analyses/pair_browsing.h"

#include <QAbstractTableModel>

namespace tiescope {

/// Returns the translated display name of `label`.
QString formatLabelTitle(Label label);

/// A table model for a listing of up to millions of pairs. Cells are formatted on demand.
class PairModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setListing(PairListing listing);
    /// Returns null before the first setListing(). The listing is immutable, so worker threads may hold it.
    [[nodiscard]] std::shared_ptr<const PairListing> listing() const { return m_listing; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    [[nodiscard]] QString formatCellText(std::size_t row, std::size_t column) const;

    std::shared_ptr<const PairListing> m_listing;
    std::vector<Column> m_columns;
    /// The number of rows exposed to views. A view allocates an entry per row, so rows are fetched a million at a time.
    std::size_t m_fetchedRowCount = 0;
};

} // namespace tiescope
