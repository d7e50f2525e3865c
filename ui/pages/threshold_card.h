#pragma once

#include "core/ties/analyses/evaluation.h"
#include "ui/widgets/widget_factories.h"
#include "ui/workspace/workspace.h"

namespace tiescope {

class ElidedLabel;
class ThresholdSlider;

/// Shows the threshold slider and the resulting confusion matrix of the labelled pairs. Clicking a cell opens its
/// pairs.
class ThresholdCard : public Card {
    Q_OBJECT

public:
    explicit ThresholdCard(Workspace& workspace);

    void setPredictor(std::shared_ptr<const Predictor> predictor, std::size_t unmetFriendCount);
    void showThreshold(double threshold);

private:
    void requestPairsInCell(std::size_t cellIndex);

    Workspace& m_workspace;
    std::shared_ptr<const Predictor> m_predictor;
    double m_threshold = 0;
    std::size_t m_unmetFriendCount = 0;
    ThresholdSlider* m_slider;
    std::vector<StatTile*> m_tiles; ///< The four matrix cells in row-major order, then the scores.
    ElidedLabel* m_baselineLabel;
};

} // namespace tiescope
