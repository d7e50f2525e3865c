#include "ui/pages/history_page.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/result_cards.h"

#include <QAction>
#include <QSplitter>

namespace tiescope {

HistoryPage::HistoryPage(Workspace& workspace, const WindowActions& actions)
    : Page({"history", tr("History"), tr("How many events it takes to tell a friend")}, workspace, actions),
      m_missingLabelsBanner(new Banner(false)), m_methodLabel(new ElidedLabel(TextStyle::Muted)),
      m_curveCard(new FigureCard("history", workspace)), m_lengthCard(new FigureCard("history-lengths", workspace)),
      m_tableCard(new TableCard("by-history", tr("AUC in each bin"), workspace, 22)) {
    toolLayout()->addWidget(m_methodLabel);
    m_tableCard->addSubtitle(tr("Click a row, or a point above, to see its pairs."));
    contentLayout()->addWidget(m_missingLabelsBanner);
    contentLayout()->addWidget(
        makeSplitter(Qt::Vertical,
                     {{makeSplitter(Qt::Horizontal, {{m_curveCard, 72}, {m_lengthCard, 28}}), 62}, {m_tableCard, 38}}),
        1);

    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated}) {
        connect(m_tableCard->view(), signal, this,
                [this](const QModelIndex& index) { requestPairsInBin(static_cast<std::size_t>(index.row())); });
    }
    connect(m_curveCard->view(), &FigureView::pointClicked, this, [this](QPointF point) {
        requestPairsInBin(static_cast<std::size_t>(std::ranges::find(m_bins, point.x(), &HistoryBin::medianEventCount) -
                                                   m_bins.begin()));
    });
}

void HistoryPage::showLengthsWithoutLabels(const Figure& lengthFigure) {
    m_missingLabelsBanner->showMessage(
        Banner::Severity::Info,
        tr("With labels, this page also shows how many events each feature needs to tell a friend."));
    m_missingLabelsBanner->showActionButton(tr("Import labels…"), [this] { windowActions().importLabels->trigger(); });
    m_methodLabel->clear();
    m_lengthCard->setFigures({lengthFigure});
}

void HistoryPage::refreshContent() {
    const bool hasSurvey = workspace().getTiesData()->hasSurvey();
    m_missingLabelsBanner->hide();
    m_curveCard->setVisible(hasSurvey);
    m_tableCard->setVisible(hasSurvey);
    if (!hasSurvey) {
        loadInBackground([data = workspace().getTiesData()](
                             const RunContext& context) { return makeHistoryLengthFigure(*data, context); },
                         [this](const Figure& lengthFigure) { showLengthsWithoutLabels(lengthFigure); });
        return;
    }
    loadInBackground(
        [data = workspace().getTiesData()](const RunContext& context) { return analyseHistory(*data, {}, context); },
        [this](HistoryAnalysis history) {
            m_bins = std::move(history.bins);
            m_methodLabel->setText(formatProvenance(history.report));
            m_curveCard->setFigures({history.report.getFigure("history")});
            m_lengthCard->setFigures({history.report.getFigure("history-lengths")});
            m_tableCard->model()->setTable(wrapColumnTitles(history.report.getTable("by_history")));
        });
}

void HistoryPage::requestPairsInBin(std::size_t binIndex) {
    const auto isInBin = [respondents = m_bins.at(binIndex).respondents](const PairTable& pairs, std::size_t row) {
        return std::ranges::binary_search(respondents, pairs.people[row]);
    };
    Q_EMIT workspace().pairsRequested(
        {tr("Respondents with %1 events")
             .arg(formatCell(m_tableCard->model()->table().getCell(binIndex, "events"), Format::Text)),
         isInBin});
}

} // namespace tiescope
