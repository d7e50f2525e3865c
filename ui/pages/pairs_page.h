#pragma once

#include "ui/pages/page.h"

class QComboBox;
class QLineEdit;

namespace tiescope {

class PairInspector;
class PairModel;
class TableView;

/// Shows a table of pairs with filtering, search and sorting, above the inspector of the selected pair.
class PairsPage : public Page {
    Q_OBJECT

public:
    PairsPage(Workspace& workspace, const WindowActions& actions);

private:
    void refreshContent() override;
    /// Fills the filter box with the built-in filters. Appends and selects `linkedFilter`, if another page sent one.
    void populateFilters(const std::optional<PairFilter>& linkedFilter);
    void loadListing(bool shouldKeepContent);
    void sortListing();
    void showListing(PairListing listing);
    void onRowSelected();
    void exportListing();

    std::vector<PairFilter> m_filters;
    QComboBox* m_filterBox;
    QLineEdit* m_searchEdit;
    QTimer m_searchDebounceTimer;
    QLabel* m_summaryLabel;
    PairModel* m_model;
    TableView* m_tableView;
    PairInspector* m_inspector;
    bool m_isLoadingListing = false; ///< True while loadListing() has not delivered its result.
    bool m_shouldKeepSelection = true;
    bool m_hasOnlyLabelEdits = false; ///< Only labels changed, so the filter and search are kept.
};

} // namespace tiescope
