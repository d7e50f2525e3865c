#pragma once

#include "ui/widgets/result_cards.h"

class QPushButton;

namespace tiescope {

/// Lists the imported log files by layer, with buttons that remove the selected one or read it again.
class ImportsCard : public Card {
    Q_OBJECT

public:
    explicit ImportsCard(Workspace& workspace);

    /// Shows the imports of the open project, which must have a log.
    void showImports();

private:
    /// Returns null if no row is selected.
    [[nodiscard]] const ImportRecord* findSelectedImport() const;
    void updateButtons();

    Workspace& m_workspace;
    std::vector<ImportRecord> m_imports; ///< In the order of the rows.
    TableModel* m_model;
    TableView* m_view;
    QPushButton* m_changeButton;
    QPushButton* m_removeButton;
};

} // namespace tiescope
