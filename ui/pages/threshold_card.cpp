#include "ui/pages/threshold_card.h"

#include "core/charts/agreement_fields.h"
#include "core/charts/score_figures.h"
#include "ui/widgets/threshold_slider.h"

namespace tiescope {

ThresholdCard::ThresholdCard(Workspace& workspace)
    : Card(tr("Threshold")), m_workspace(workspace), m_slider(new ThresholdSlider),
      m_baselineLabel(new ElidedLabel(TextStyle::Muted)) {
    auto* cellLayout = new QGridLayout;
    cellLayout->setSpacing(spacing::tight + 2);
    auto* scoreLayout = new QHBoxLayout;
    for (const ReportField& field : makeConfusionFields({})) {
        const auto tileIndex = static_cast<int>(m_tiles.size());
        const bool isCell = tileIndex < 4;
        const StatTile::Appearance cellLook =
            tileIndex == 0 || tileIndex == 3 ? StatTile::Appearance::Correct : StatTile::Appearance::Incorrect;
        StatTile* tile =
            m_tiles.emplace_back(new StatTile(field.column.key, isCell ? cellLook : StatTile::Appearance::Plain));
        if (isCell) {
            cellLayout->addWidget(tile, tileIndex / 2, tileIndex % 2);
            connect(tile, &StatTile::clicked, this,
                    [this, tileIndex] { requestPairsInCell(static_cast<std::size_t>(tileIndex)); });
        } else {
            scoreLayout->addWidget(tile, 1);
        }
    }
    bodyLayout()->addWidget(m_slider);
    bodyLayout()->addStretch();
    bodyLayout()->addLayout(cellLayout);
    bodyLayout()->addLayout(scoreLayout);
    m_baselineLabel->setObjectName("baselines");
    bodyLayout()->addWidget(m_baselineLabel);
    bodyLayout()->addStretch();

    connect(m_slider, &ThresholdSlider::thresholdEdited, this, [this](double value, bool isDragging) {
        m_workspace.setThreshold({m_predictor->feature->key, value}, isDragging);
    });
    connect(m_slider, &ThresholdSlider::dragFinished, &workspace, &Workspace::endThresholdDrag);
}

void ThresholdCard::setPredictor(std::shared_ptr<const Predictor> predictor, std::size_t unmetFriendCount) {
    m_unmetFriendCount = unmetFriendCount;
    m_predictor = std::move(predictor);
    const ThresholdCurve& curve = m_predictor->curve;
    const QString captionTemplate = curve.isReversed() ? tr("%1 at or below") : tr("%1 at or above");
    m_slider->setSteps(captionTemplate.arg(m_predictor->feature->title), makeThresholdSteps(curve),
                       {{m_predictor->bestF1Threshold, tr("Best F1")}});
}

void ThresholdCard::showThreshold(double threshold) {
    m_threshold = threshold;
    m_slider->setValue(threshold);
    const ConfusionMatrix confusion = m_predictor->curve.getConfusionMatrix(m_predictor->curve.findCutIndex(threshold));
    m_baselineLabel->setText(formatReportFields(makeBaselineFields(confusion, m_unmetFriendCount)));
    const std::vector<ReportField> fields = makeConfusionFields(confusion);
    for (std::size_t tileIndex = 0; tileIndex < fields.size(); ++tileIndex) {
        m_tiles[tileIndex]->setField(fields[tileIndex]);
    }
}

void ThresholdCard::requestPairsInCell(std::size_t cellIndex) {
    const auto isInCell = [predictor = m_predictor, threshold = m_threshold,
                           label = cellIndex < 2 ? Label::Friend : Label::NotFriend,
                           isPredictedFriend = cellIndex % 2 == 0](const PairTable& pairs, std::size_t row) {
        return pairs.labels[row] == label &&
               predictor->curve.isPredictedPositive(
                   (predictor->scores.empty() ? pairs.getColumn(predictor->feature) : predictor->scores)[row],
                   threshold) == isPredictedFriend;
    };
    Q_EMIT m_workspace.pairsRequested({makeConfusionFields({})[cellIndex].column.title, isInCell});
}

} // namespace tiescope
