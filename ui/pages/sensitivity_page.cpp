#include "ui/pages/sensitivity_page.h"

#include "core/ties/analyses/sensitivity.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/result_cards.h"

#include <QPushButton>
#include <QSplitter>

namespace tiescope {

SensitivityPage::SensitivityPage(Workspace& workspace, const WindowActions& actions)
    : Page({"sensitivity", tr("Sensitivity"), tr("How much the results hang on the settings")}, workspace, actions),
      m_methodLabel(new ElidedLabel(TextStyle::Muted)), m_noticeBanner(new Banner(true)),
      m_figureCards{new FigureCard("by-bin", workspace), new FigureCard("by-lag", workspace)},
      m_tableCard(new TableCard("settings-compared", tr("Settings compared"), workspace, 22)) {
    auto* applyButton = new QPushButton(tr("Use these settings"));
    applyButton->setObjectName("use-settings");
    applyButton->setToolTip(tr("Choosing the best AUC among many settings flatters it a little."));
    applyButton->setEnabled(false);
    m_tableCard->headerLayout()->insertWidget(m_tableCard->headerLayout()->count() - 1, applyButton);
    toolLayout()->addWidget(m_methodLabel);
    contentLayout()->addWidget(m_noticeBanner);
    contentLayout()->addWidget(
        makeSplitter(Qt::Vertical, {{makeSplitter(Qt::Horizontal, {{m_figureCards[0], 1}, {m_figureCards[1], 1}}), 1},
                                    {m_tableCard, 1}}),
        1);

    connect(m_tableCard->view()->selectionModel(), &QItemSelectionModel::selectionChanged, applyButton,
            [this, applyButton] { applyButton->setEnabled(m_tableCard->view()->getSelectedRow() >= 0); });
    connect(applyButton, &QPushButton::clicked, this, [this] {
        if (const int row = m_tableCard->view()->getSelectedRow(); row >= 0) {
            this->workspace().changeSettings(m_rowSettings[static_cast<std::size_t>(row)]);
        }
    });
    connect(&workspace, &Workspace::thresholdChanged, this, [this] {
        if (this->workspace().getThreshold().score != m_scoreKey) {
            invalidateContent();
        }
    });
}

void SensitivityPage::refreshContent() {
    m_scoreKey = workspace().getThreshold().score;
    loadInBackground(
        [data = workspace().getTiesData(), score = m_scoreKey](const RunContext& context) {
            // A saved model is valid only for its training settings, so fall back to the default score, which the page
            // names.
            const TieScorer* scorer = findTieScorer(score);
            return analyseSensitivity(
                *data,
                scorer != nullptr && scorer->isImported ? QString() : getScoreKeyIfAvailable(*data, score, context),
                context);
        },
        [this](const SensitivityAnalysis& result) {
            const Report& report = result.report;
            m_rowSettings = result.settings;
            m_methodLabel->setText(
                tr("Networks of %1, by the default rule").arg(report.getField("score").formatValue()));
            m_noticeBanner->showMessage(Banner::Severity::Info, joinTexts(report.notices));
            for (const auto& [card, suffix] : {std::pair{m_figureCards[0], "-by-bin"}, {m_figureCards[1], "-by-lag"}}) {
                std::vector<Figure> figures = report.figures;
                std::erase_if(figures, [&](const Figure& figure) { return !figure.key.endsWith(suffix); });
                card->setFigures(std::move(figures));
            }
            m_tableCard->model()->setTable(report.getTable("settings"));
            m_tableCard->view()->selectRow(static_cast<int>(
                std::ranges::find(m_rowSettings, workspace().getTiesData()->settings()) - m_rowSettings.begin()));
        });
}

} // namespace tiescope
