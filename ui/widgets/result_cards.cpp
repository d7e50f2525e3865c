#include "ui/widgets/result_cards.h"

#include "ui/widgets/export_dialog.h"

#include <QButtonGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace tiescope {

namespace {

/// A tab button styled as a card heading.
class HeadingTab : public QAbstractButton {
public:
    HeadingTab() {
        setCheckable(true);
        setFont(makeTextFont(14, QFont::Medium));
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(text()) + spacing::wide, 24};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return {40, 24}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Theme theme = Theme::fromPalette(palette());
        const int textWidth = width() - spacing::wide;
        painter.setPen(hasFocus() ? theme.accent : (isChecked() ? theme.text : theme.mutedText));
        painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, textWidth + 2));
        painter.fillRect(0, height() - 2, textWidth, 2, isChecked() ? theme.accent : theme.grid);
    }
};

} // namespace

FigureCard::FigureCard(const QString& objectName, Workspace& workspace)
    : m_view(new FigureView), m_pendingLabel(makeLabel(tr("Working…"), TextStyle::Muted)),
      m_exportButton(makeIconButton("export", tr("Export"))), m_tabs(new QButtonGroup(this)) {
    setObjectName(objectName);
    bodyLayout()->addWidget(m_view, 1);
    bodyLayout()->addWidget(m_pendingLabel, 1, Qt::AlignCenter);
    m_pendingLabel->hide();
    connect(m_tabs, &QButtonGroup::idClicked, this, [this](int tab) { selectFigure(static_cast<std::size_t>(tab)); });

    QToolButton* resetButton = makeIconButton("reset", tr("Reset the zoom"));
    headerLayout()->addWidget(resetButton);
    resetButton->hide();
    connect(resetButton, &QToolButton::clicked, m_view, &FigureView::resetZoom);
    connect(m_view, &FigureView::zoomChanged, resetButton, &QWidget::setVisible);

    auto* menu = new QMenu(this);
    menu->addAction(tr("Export figure…"), this,
                    [this, &workspace] { (new ExportDialog(m_view->getZoomedFigure(), workspace, this))->open(); })
        ->setObjectName("export-figure");
    menu->addAction(tr("Copy figure"), this, [this, &workspace] {
        QGuiApplication::clipboard()->setImage(
            renderFigure(workspace.getPseudonyms().applyPseudonyms(m_view->getZoomedFigure()),
                         computeNaturalSize(m_view->getZoomedFigure())));
        Q_EMIT workspace.statusMessagePosted(tr("The figure is on the clipboard."));
    });
    menu->addAction(tr("Export its data…"), this,
                    [this, &workspace] {
                        showTableExportDialog(
                            makeFigureDataTable(workspace.getPseudonyms().applyPseudonyms(m_view->getZoomedFigure())),
                            workspace, this);
                    })
        ->setObjectName("export-data");
    headerLayout()->addWidget(m_exportButton);
    connect(m_exportButton, &QToolButton::clicked, this,
            [this, menu] { menu->popup(m_exportButton->mapToGlobal(m_exportButton->rect().bottomLeft())); });
}

void FigureCard::showLoadingPlaceholder(const QString& title) {
    headingLabel()->setText(title);
    m_view->hide();
    m_pendingLabel->show();
    m_exportButton->setEnabled(false);
}

void FigureCard::setFigures(std::vector<Figure> figures, bool shouldKeepZoom) {
    m_pendingLabel->hide();
    m_view->show();
    m_exportButton->setEnabled(true);
    m_figures = std::move(figures);
    const int tabCount = m_figures.size() > 1 ? static_cast<int>(m_figures.size()) : 0;
    for (auto tabIndex = static_cast<int>(m_tabs->buttons().size()); tabIndex < tabCount; ++tabIndex) {
        m_tabs->addButton(new HeadingTab, tabIndex);
        headerLayout()->insertWidget(tabIndex, m_tabs->button(tabIndex));
    }
    for (int tabIndex = 0; tabIndex < m_tabs->buttons().size(); ++tabIndex) {
        m_tabs->button(tabIndex)->setVisible(tabIndex < tabCount);
        if (tabIndex < tabCount) {
            m_tabs->button(tabIndex)->setText(m_figures[static_cast<std::size_t>(tabIndex)].title);
            m_tabs->button(tabIndex)->setToolTip(
                makePlainTooltip(m_figures[static_cast<std::size_t>(tabIndex)].caption));
        }
    }
    headingLabel()->setVisible(tabCount == 0);
    selectFigure(m_currentFigureIndex < m_figures.size() ? m_currentFigureIndex : 0, shouldKeepZoom);
}

void FigureCard::selectFigure(std::size_t figureIndex, bool shouldKeepZoom) {
    m_currentFigureIndex = figureIndex;
    if (QAbstractButton* tab = m_tabs->button(static_cast<int>(figureIndex))) {
        tab->setChecked(true);
    }
    headingLabel()->setText(m_figures[figureIndex].title);
    headingLabel()->setToolTip(makePlainTooltip(m_figures[figureIndex].caption));
    m_view->setFigure(m_figures[figureIndex], shouldKeepZoom);
    Q_EMIT figureSelected(m_figures[figureIndex].key);
}

void FigureCard::setMarker(std::size_t figureIndex, const std::optional<Marker>& marker) {
    m_figures[figureIndex].marker = marker;
    if (figureIndex == m_currentFigureIndex) {
        m_view->setMarker(marker);
    }
}

TableCard::TableCard(const QString& objectName, const QString& title, Workspace& workspace, int rowHeight)
    : Card(title), m_model(new TableModel(this)), m_view(new TableView(m_model, title, rowHeight)) {
    setObjectName(objectName);
    bodyLayout()->addWidget(m_view, 1);
    QToolButton* exportButton = makeIconButton("export", tr("Export as CSV or a workbook"));
    exportButton->setObjectName("export-" + objectName);
    headerLayout()->addWidget(exportButton);
    connect(exportButton, &QToolButton::clicked, this,
            [this, &workspace] { showTableExportDialog(m_model->table(), workspace, this); });
}

} // namespace tiescope
