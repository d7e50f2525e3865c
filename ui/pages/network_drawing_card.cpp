#include "ui/pages/network_drawing_card.h"

#include "core/base/text.h"
#include "core/ties/analyses/network_figures.h"
#include "ui/widgets/combo_boxes.h"
#include "ui/widgets/icons.h"

#include <QLineEdit>

namespace tiescope {

NetworkDrawingCard::NetworkDrawingCard(Workspace& workspace)
    : FigureCard("network", workspace), m_workspace(workspace), m_layoutChannel(workspace.jobs()),
      m_centreEdit(new QLineEdit), m_colouringBox(makeComboBox("colouring", {})) {
    m_colouringBox->setAccessibleName(tr("Colour by"));
    m_colouringBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_colouringBox->setToolTip(m_colouringBox->accessibleName());
    connect(m_colouringBox, &QComboBox::activated, this, [this] {
        m_workspace.setViewValue("colouring", m_colouringBox->currentData().toString());
        setFigures({buildFigure()}, true);
    });
    addSubtitle(tr("Click a tie or a person."));
    m_centreEdit->setObjectName("network-centre");
    m_centreEdit->setPlaceholderText(tr("Centre on a person"));
    m_centreEdit->setAccessibleName(m_centreEdit->placeholderText());
    m_centreEdit->setClearButtonEnabled(true);
    m_centreEdit->addAction(loadThemedIcon("search"), QLineEdit::LeadingPosition);
    m_centreEdit->setFixedWidth(180);
    headerLayout()->insertWidget(headerLayout()->count() - 2, m_colouringBox);
    headerLayout()->insertWidget(headerLayout()->count() - 2, m_centreEdit);

    // Throttle redraws during a slider drag; only the counts are updated immediately.
    m_redrawTimer.setSingleShot(true);
    m_redrawTimer.setInterval(30);
    connect(&m_redrawTimer, &QTimer::timeout, this, [this] { setFigures({buildFigure()}, true); });
    connect(m_centreEdit, &QLineEdit::returnPressed, this, [this] { centreOnPerson(m_centreEdit->text()); });
    connect(m_centreEdit, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty()) {
            centreOnPerson({});
        }
    });
    connect(view(), &FigureView::nodeClicked, this,
            [this](std::size_t nodeIndex) { centreOnPerson(getNodeName(fromIndex<PersonId>(nodeIndex))); });
    connect(view(), &FigureView::linkClicked, this, [this](std::size_t linkIndex) {
        Q_EMIT m_workspace.pairRequested(
            {getNodeName(m_layout.edges[linkIndex].first), getNodeName(m_layout.edges[linkIndex].second)});
    });
}

QString NetworkDrawingCard::getNodeName(PersonId nodeIndex) const {
    return toQString(m_explorer->personNames()[toIndex(m_layout.people[toIndex(nodeIndex)])]);
}

Figure NetworkDrawingCard::buildFigure() const {
    const auto colouringIndex = static_cast<std::size_t>(m_colouringBox->currentIndex());
    return makeNetworkFigure(m_layout, m_threshold, m_explorer->personNames(),
                             colouringIndex > 0 ? m_explorer->attributes().attributes[colouringIndex - 1].get()
                                                : nullptr);
}

void NetworkDrawingCard::setNetwork(std::shared_ptr<const NetworkExplorer> explorer, NetworkLayout layout,
                                    double threshold) {
    m_layoutChannel.discardPendingQuery();
    m_explorer = std::move(explorer);
    m_layout = std::move(layout);
    m_threshold = threshold;
    m_colouringBox->clear();
    m_colouringBox->addItem(tr("By community"));
    for (const auto& attribute : m_explorer->attributes().attributes) {
        m_colouringBox->addItem(
            (attribute->name.toUInt() > 0 ? tr("By column %1") : tr("By %1")).arg(attribute->name.left(16)),
            attribute->name);
    }
    m_colouringBox->setCurrentIndex(
        std::max(0, m_colouringBox->findData(m_workspace.getViewValue("colouring").toString())));
    m_colouringBox->setVisible(m_colouringBox->count() > 1);
    m_centreEdit->clear();
    setFigures({buildFigure()});
}

void NetworkDrawingCard::showThreshold(double threshold) {
    if (std::exchange(m_threshold, threshold) != threshold && !m_redrawTimer.isActive()) {
        m_redrawTimer.start();
    }
}

void NetworkDrawingCard::centreOnPerson(const QString& person) {
    m_centreEdit->setText(person);
    const auto showLayout = [this](NetworkLayout layout) {
        m_layout = std::move(layout);
        setFigures({buildFigure()});
    };
    m_layoutChannel.startQuery(
        tr("Laying out the network"),
        [explorer = m_explorer, person](const RunContext& context) { return explorer->computeLayout(person, context); },
        showLayout, m_workspace.makeFailureReporter());
}

} // namespace tiescope
