#include "ui/widgets/threshold_slider.h"

#include "ui/widgets/widget_factories.h"

#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QStyleOptionSlider>

#include <ranges>

namespace tiescope {

class MarkedSlider : public QSlider {
public:
    MarkedSlider() : QSlider(Qt::Horizontal) {}

    [[nodiscard]] int positionToPixelX(int position) const {
        QStyleOptionSlider option;
        initStyleOption(&option);
        option.sliderPosition = position;
        return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this).center().x();
    }

    /// Unlike isSliderDown(), this is already true during the handle's initial jump to the mouse press position.
    [[nodiscard]] bool isMousePressed() const { return m_isMousePressed; }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        m_isMousePressed = true;
        QSlider::mousePressEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        QSlider::mouseReleaseEvent(event);
        m_isMousePressed = false;
    }

private:
    bool m_isMousePressed = false;
};

namespace {

/// Clickable labelled marks below a slider. Labels are shifted horizontally to avoid overlap.
class SliderMarks : public QWidget {
public:
    struct PositionedMark {
        int sliderPosition;
        Tick tick;
    };

    SliderMarks(const MarkedSlider& slider, std::function<void(double)> onClick)
        : m_slider(slider), m_onClick(std::move(onClick)) {
        setFixedHeight(24);
        setFont(makeTextFont(11));
        setCursor(Qt::PointingHandCursor);
        setMouseTracking(true);
        connect(&slider, &QSlider::valueChanged, this, qOverload<>(&QWidget::update));
    }

    void setMarks(std::vector<PositionedMark> positionedMarks) {
        m_positionedMarks = std::move(positionedMarks);
        std::ranges::stable_sort(m_positionedMarks, {}, &PositionedMark::sliderPosition);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Theme theme = Theme::fromPalette(palette());
        const std::vector<QRect> labelRects = computeLabelRects();
        for (std::size_t markIndex = 0; markIndex < m_positionedMarks.size(); ++markIndex) {
            const double x = m_slider.positionToPixelX(m_positionedMarks[markIndex].sliderPosition) + 0.5;
            // Only the selected or hovered label gets a leader line, since lines for all labels would overlap.
            const bool isSelected = m_positionedMarks[markIndex].sliderPosition == m_slider.value();
            const bool isHovered = underMouse() && labelRects[markIndex].contains(mapFromGlobal(QCursor::pos()));
            painter.setPen(theme.mutedText);
            painter.drawLine(QLineF(x, 0, x, isSelected || isHovered ? 6.5 : 4));
            if (isSelected || isHovered) {
                const double centerX = labelRects[markIndex].center().x() + 0.5;
                painter.drawPolyline(QPolygonF{{{x, 6.5}, {centerX, 6.5}, {centerX, 10}}});
            }
            painter.setPen(isSelected ? theme.text : theme.accent);
            painter.drawText(labelRects[markIndex], Qt::AlignCenter, m_positionedMarks[markIndex].tick.label);
        }
    }

    void mouseMoveEvent(QMouseEvent* /*event*/) override { update(); }
    void leaveEvent(QEvent* /*event*/) override { update(); }

    void mousePressEvent(QMouseEvent* event) override {
        const std::vector<QRect> labelRects = computeLabelRects();
        for (std::size_t markIndex = 0; markIndex < m_positionedMarks.size(); ++markIndex) {
            if (labelRects[markIndex].contains(event->pos())) {
                m_onClick(m_positionedMarks[markIndex].tick.position);
                return;
            }
        }
    }

private:
    [[nodiscard]] std::vector<QRect> computeLabelRects() const {
        std::vector<QRect> labelRects;
        int edge = 0;
        for (const PositionedMark& positionedMark : m_positionedMarks) {
            const int labelWidth = fontMetrics().horizontalAdvance(positionedMark.tick.label) + spacing::normal;
            labelRects.emplace_back(
                std::max(edge, m_slider.positionToPixelX(positionedMark.sliderPosition) - labelWidth / 2), 9,
                labelWidth, 15);
            edge = labelRects.back().right();
        }
        edge = width();
        for (std::size_t markIndex = labelRects.size(); markIndex-- > 0; edge = labelRects[markIndex].left()) {
            labelRects[markIndex].moveRight(std::min(labelRects[markIndex].right(), edge));
        }
        return labelRects;
    }

    const MarkedSlider& m_slider;
    std::function<void(double)> m_onClick;
    std::vector<PositionedMark> m_positionedMarks;
};

QLocale makeUngroupedLocale() {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    return locale;
}

} // namespace

ThresholdSlider::Steps makeThresholdSteps(const ThresholdCurve& curve) {
    return {curve.cutCount(), [&curve](std::size_t cutIndex) { return curve.getCutScore(cutIndex); },
            [&curve](double value) { return curve.findCutIndex(value); },
            [&curve](std::size_t cutIndex) {
                return curve.getConfusionMatrix(cutIndex).truePositives +
                       curve.getConfusionMatrix(cutIndex).falsePositives;
            }};
}

QString formatThreshold(double value, const ThresholdSlider::Steps& steps) {
    const QLocale locale = makeUngroupedLocale();
    for (int digitCount = 4; digitCount < 17 && value != std::round(value); ++digitCount) {
        // The text must parse back to the same step, so try rounding in both directions at this precision.
        const double unit = std::pow(10, std::floor(std::log10(std::abs(value))) + 1 - digitCount);
        for (const double candidate : {value, value - unit / 2, value + unit / 2}) {
            const QString text = locale.toString(candidate, 'g', digitCount);
            if (steps.findStep(locale.toDouble(text)) == steps.findStep(value)) {
                return text;
            }
        }
    }
    return locale.toString(value, 'f', QLocale::FloatingPointShortest);
}

ThresholdSlider::ThresholdSlider()
    : m_captionLabel(new ElidedLabel(TextStyle::Body)), m_thresholdEdit(new QLineEdit), m_slider(new MarkedSlider),
      m_marksWidget(new SliderMarks(*m_slider, [this](double value) { Q_EMIT thresholdEdited(value, false); })) {
    m_thresholdEdit->setFixedWidth(92);
    m_thresholdEdit->setAlignment(Qt::AlignRight);
    m_thresholdEdit->setAccessibleName(tr("Threshold"));
    m_slider->setAccessibleName(tr("Threshold, by rank"));
    m_slider->setToolTip(tr("The arrow keys move to the next distinct score."));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(0);
    m_thresholdEdit->setObjectName("threshold");
    layout->addWidget(m_captionLabel, 0, 0);
    layout->addWidget(m_thresholdEdit, 0, 1);
    layout->setColumnStretch(2, 1);
    layout->setRowMinimumHeight(1, spacing::tight);
    layout->addWidget(m_slider, 2, 0, 1, 3);
    layout->addWidget(m_marksWidget, 3, 0, 1, 3);

    m_slider->setRange(0, 1000);
    m_slider->setPageStep(50);
    connect(m_slider, &QSlider::actionTriggered, this, &ThresholdSlider::handleSliderAction);
    connect(m_slider, &QSlider::sliderReleased, this, &ThresholdSlider::dragFinished);
    connect(m_thresholdEdit, &QLineEdit::editingFinished, this, &ThresholdSlider::applyTypedThreshold);
}

void ThresholdSlider::setSteps(const QString& caption, Steps steps, const std::vector<Tick>& marks) {
    m_steps = std::move(steps);
    m_captionLabel->setText(caption);

    std::vector<SliderMarks::PositionedMark> positionedMarks;
    positionedMarks.reserve(marks.size());
    for (const Tick& mark : marks) {
        positionedMarks.push_back({stepToPosition(m_steps.findStep(mark.position)), mark});
    }
    dynamic_cast<SliderMarks&>(*m_marksWidget).setMarks(std::move(positionedMarks));
}

void ThresholdSlider::setValue(double value) {
    m_value = value;
    if (!m_slider->isMousePressed()) {
        m_slider->setValue(stepToPosition(m_steps.findStep(value)));
    }
    m_thresholdEdit->setText(formatThreshold(value, m_steps));
}

int ThresholdSlider::stepToPosition(std::size_t step) const {
    const auto computeLogReduction = [&](std::size_t stepIndex) {
        return std::log(static_cast<double>(m_steps.getPairCount(0)) /
                        static_cast<double>(m_steps.getPairCount(stepIndex)));
    };
    const std::size_t lastStep = m_steps.count - 1;
    return lastStep == 0 ? 0
                         : qRound(m_slider->maximum() * computeLogReduction(std::min(step, lastStep)) /
                                  computeLogReduction(lastStep));
}

void ThresholdSlider::handleSliderAction(int action) {
    const std::size_t currentStep = std::min(m_steps.findStep(m_value), m_steps.count - 1);
    std::size_t step = 0;
    if (action == QSlider::SliderSingleStepAdd || action == QSlider::SliderSingleStepSub) {
        step = action == QSlider::SliderSingleStepAdd ? std::min(currentStep + 1, m_steps.count - 1)
                                                      : std::max<std::size_t>(currentStep, 1) - 1;
    } else {
        const auto steps = std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(m_steps.count));
        const auto firstAtOrAfter = std::ranges::partition_point(
            steps, [&](std::size_t candidate) { return stepToPosition(candidate) < m_slider->sliderPosition(); });
        step = std::min(static_cast<std::size_t>(firstAtOrAfter - steps.begin()), m_steps.count - 1);
    }
    if (!m_slider->isMousePressed()) {
        m_slider->setSliderPosition(stepToPosition(step));
    }
    Q_EMIT thresholdEdited(m_steps.getThreshold(step), m_slider->isMousePressed());
}

void ThresholdSlider::applyTypedThreshold() {
    bool isNumber = false;
    const double typedValue = makeUngroupedLocale().toDouble(m_thresholdEdit->text(), &isNumber);
    if (m_thresholdEdit->isModified() && isNumber && std::isfinite(typedValue)) {
        m_thresholdEdit->setModified(false);
        Q_EMIT thresholdEdited(typedValue, false);
    } else if (m_thresholdEdit->isModified()) {
        setValue(m_value);
    }
}

} // namespace tiescope
