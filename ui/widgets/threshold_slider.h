#pragma once

#include "core/report/figure.h"
#include "core/stats/roc.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace tiescope {

class MarkedSlider;

/// A threshold slider with a text field. Scores are heavy-tailed, so the position is logarithmic in the number of
/// selected pairs. The arrow keys step through the distinct scores, and the text field accepts any finite threshold.
class ThresholdSlider : public QWidget {
    Q_OBJECT

public:
    /// The selectable thresholds, ordered from the one that selects the most pairs to the one that selects the fewest.
    struct Steps {
        std::size_t count = 0;
        std::function<double(std::size_t step)> getThreshold;
        std::function<std::size_t(double value)> findStep;
        std::function<std::size_t(std::size_t step)> getPairCount; ///< Selected pairs; at least 1.
    };

    ThresholdSlider();

    /// `caption` precedes the text field and states the direction of the comparison. Clicking one of `marks` selects
    /// its threshold.
    void setSteps(const QString& caption, Steps steps, const std::vector<Tick>& marks);
    /// Displays the threshold `value` without emitting thresholdEdited(). Requires a prior setSteps().
    void setValue(double value);

Q_SIGNALS:
    /// Emitted for user input only. `isDragging` is true while the mouse button is held on the slider.
    void thresholdEdited(double value, bool isDragging);
    void dragFinished();

private:
    [[nodiscard]] int stepToPosition(std::size_t step) const;
    void handleSliderAction(int action);
    void applyTypedThreshold();

    Steps m_steps;
    double m_value = 0;
    QLabel* m_captionLabel;
    QLineEdit* m_thresholdEdit;
    MarkedSlider* m_slider;
    QWidget* m_marksWidget;
};

/// Returns one step per cut of `curve`, which must outlive the result.
ThresholdSlider::Steps makeThresholdSteps(const ThresholdCurve& curve);

/// Formats `value` with the fewest significant digits, from 4 up, that parse back to the same step. Integers are exact.
QString formatThreshold(double value, const ThresholdSlider::Steps& steps);

} // namespace tiescope
