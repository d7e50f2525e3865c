#include "ui/pages/pair_inspector.h"

#include "ui/models/pair_model.h"
#include "ui/widgets/combo_boxes.h"
#include "ui/widgets/icons.h"

#include <QShortcut>
#include <QStackedLayout>

namespace tiescope {

PairInspector::PairInspector(Workspace& workspace)
    : m_workspace(workspace), m_inspectionChannel(workspace.jobs()), m_stack(new QStackedLayout(this)),
      m_hintLabel(makeWrappedLabel({})), m_featureCard(new TableCard("pair", tr("Pair"), workspace, 23)),
      m_labelBox(makeComboBox("pair-label", {})), m_summaryLabel(makeWrappedLabel({})),
      m_timelineCard(new FigureCard("timeline", workspace)), m_lagCard(new FigureCard("lags", workspace)),
      m_weekCard(new FigureCard("week", workspace)) {
    m_hintLabel->setAlignment(Qt::AlignCenter);
    m_labelBox->setAccessibleName(tr("Label"));
    m_labelBox->setToolTip(tr("Whether the first person counts the other as a friend. Alt+Y says yes, and Alt+N no."));
    m_labelBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_labelBox, &QComboBox::activated, this, [this] {
        const QVariant label = m_labelBox->currentData();
        m_workspace.editLabel(m_displayedPair,
                              label.isValid() ? std::optional(static_cast<Label>(label.toInt())) : std::nullopt);
    });
    for (const auto& [key, label] : {std::pair{Qt::Key_Y, Label::Friend}, {Qt::Key_N, Label::NotFriend}}) {
        connect(new QShortcut(QKeyCombination(Qt::ALT, key), m_labelBox), &QShortcut::activated, this,
                [this, shortcutLabel = label] { m_workspace.editLabel(m_displayedPair, shortcutLabel); });
    }
    m_summaryLabel->setObjectName("story");
    m_featureCard->headerLayout()->insertWidget(2, m_labelBox);
    m_featureCard->bodyLayout()->insertWidget(1, m_summaryLabel);
    m_featureCard->view()->setSelectionMode(QAbstractItemView::NoSelection);
    m_featureCard->setMinimumWidth(430);

    auto* details = new QWidget;
    auto* grid = new QGridLayout(details);
    grid->setContentsMargins({});
    grid->setSpacing(spacing::normal + 2);
    grid->addWidget(m_featureCard, 0, 0, 2, 1);
    grid->addWidget(m_timelineCard, 0, 1, 1, 2);
    grid->addWidget(m_lagCard, 1, 1);
    grid->addWidget(m_weekCard, 1, 2);
    for (const int column : {0, 1, 2}) {
        grid->setColumnStretch(column, 1);
    }
    grid->setRowStretch(0, 1);
    grid->setRowStretch(1, 1);
    m_stack->addWidget(m_hintLabel);
    m_stack->addWidget(details);
    connect(&workspace, &Workspace::selectionChanged, this, &PairInspector::loadSelectedPair);
}

void PairInspector::loadSelectedPair() {
    const std::optional<SelectedPair> pair = m_workspace.getSelectedPair();
    if (!pair) {
        m_inspectionChannel.discardPendingQuery();
        showHint(tr("Choose a pair to see when and how the two met."));
        return;
    }
    const auto computeInspection = [data = m_workspace.getTiesData(), ids = *pair](const RunContext& context) {
        return inspectPair(*data, {data->requirePerson(ids.person, context), data->requirePerson(ids.other, context)},
                           context);
    };
    m_inspectionChannel.startQuery(
        tr("Inspecting the pair"), computeInspection,
        [this](const PairInspection& inspection) { showPair(inspection); },
        [this](const std::optional<Error>& error) {
            showHint(error ? error->text() : tr("Cancelled. Choose a pair to go on."));
        });
}

void PairInspector::showHint(const QString& text) {
    m_hintLabel->setText(text);
    m_stack->setCurrentIndex(0);
}

void PairInspector::showPair(const PairInspection& inspection) {
    m_stack->setCurrentIndex(1);
    m_featureCard->headingLabel()->setText(inspection.person + " → " + inspection.other);
    m_displayedPair = {inspection.person, inspection.other};
    m_labelBox->clear();
    for (const Label label : {Label::Friend, Label::NotFriend, Label::Unknown}) {
        m_labelBox->addItem(formatLabelTitle(label), static_cast<int>(label));
    }
    m_labelBox->setCurrentText(formatLabelTitle(inspection.label));
    if (inspection.isLabelEdited) {
        m_labelBox->addItem(tr("Undo my label"));
    }
    m_summaryLabel->setText(inspection.summary);

    std::vector<TableModel::RowHeader> rowHeaders;
    rowHeaders.reserve(inspection.features.size());
    for (const FeatureRef& feature : inspection.features) {
        rowHeaders.push_back({feature->title, feature->help});
    }
    m_featureCard->model()->setTable(inspection.report.getTable("features"), std::move(rowHeaders), "share_below");
    m_timelineCard->setFigures({inspection.report.getFigure("timeline")});
    m_lagCard->setFigures({inspection.report.getFigure("lags")});
    m_weekCard->setFigures({inspection.report.getFigure("week")});
}

} // namespace tiescope
