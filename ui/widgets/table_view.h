#pragma once

#include "ui/models/table_model.h"

#include <QTableView>

namespace tiescope {

/// The application's table view: no grid lines, single-row selection, and extra width divided evenly among the columns.
class TableView : public QTableView {
public:
    TableView(QAbstractItemModel* model, const QString& accessibleName, int rowHeight = 23);

    [[nodiscard]] QSize sizeHint() const override;

    /// Returns the index of the selected row, or -1 if there is no selection.
    [[nodiscard]] int getSelectedRow() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void distributeColumnWidths();
};

} // namespace tiescope
