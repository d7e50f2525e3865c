#pragma once

#include "core/dyads/analyses/dyad_evaluation.h"
#include "ui/pages/page.h"

class QComboBox;
class QMenu;

namespace tiescope {

class Banner;
class FigureCard;
class ResultDetails;
class TableCard;

/// Shows scores and evidence by feature set and model. Each result appears as soon as it is computed.
class ModelsPage : public Page {
    Q_OBJECT

public:
    ModelsPage(Workspace& workspace, const WindowActions& actions);

    void fillReportOptions(ReportOptions& options) const override;

private:
    void refreshContent() override;
    void createToolbarControls();
    /// Stores the checked models and the protocol in the view state, and invalidates the page.
    void storeSelectedOptions();
    [[nodiscard]] DyadOptions buildDyadOptions() const;
    /// Returns the result in the selected table row, or null if no row is selected.
    [[nodiscard]] const DyadResult* getSelectedResult() const;
    void showEvaluation(DyadEvaluation evaluation);
    void showSelectedTaskResults();
    void showSelectedResult();
    void trainAndSaveSelectedModel();

    DyadEvaluation m_evaluation;
    std::vector<std::size_t> m_resultIndexByRow;     ///< For each table row, the index of its result in `m_evaluation`.
    std::optional<std::size_t> m_detailsResultIndex; ///< The result that `m_resultDetails` shows.
    int m_runId = 0; ///< Identifies the current evaluation. Partial results with another id are discarded.
    QComboBox* m_taskBox;
    QComboBox* m_protocolBox;
    QMenu* m_modelMenu;
    Banner* m_noticeBanner;
    FigureCard* m_scoresCard;
    TableCard* m_resultsCard;
    TableCard* m_selectedFeaturesCard;
    ResultDetails* m_resultDetails;
};

} // namespace tiescope
