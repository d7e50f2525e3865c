#include "ui/widgets/widget_factories.h"

#include "ui/models/table_model.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QApplication>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

namespace tiescope {

namespace {

void applyTextStyle(QLabel& label, TextStyle style) {
    label.setTextFormat(Qt::PlainText);
    label.setForegroundRole(style == TextStyle::Muted ? QPalette::PlaceholderText : QPalette::WindowText);
    if (style == TextStyle::Heading || style == TextStyle::Title) {
        label.setFont(makeTextFont(style == TextStyle::Title ? 20 : 14, QFont::Medium));
    }
}

} // namespace

QLabel* makeLabel(const QString& text, TextStyle style) {
    auto* label = new QLabel;
    applyTextStyle(*label, style);
    label->setText(text);
    return label;
}

QLabel* makeWrappedLabel(const QString& text, TextStyle style) {
    QLabel* label = makeLabel(text, style);
    label->setWordWrap(true);
    return label;
}

QPushButton* makeActionButton(QAction* action) {
    auto* button = new QPushButton(action->icon(), action->iconText());
    button->setObjectName(action->objectName());
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QToolButton* makeIconButton(const QString& iconName, const QString& accessibleName) {
    auto* button = new QToolButton;
    button->setIcon(loadThemedIcon(iconName));
    button->setAutoRaise(true);
    button->setToolTip(accessibleName);
    button->setAccessibleName(accessibleName);
    return button;
}

QSplitter* makeSplitter(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> panes) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(spacing::normal + 2);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    int totalWeight = 0;
    for (const auto& pane : panes) {
        totalWeight += pane.second;
    }
    for (const auto& [pane, weight] : panes) {
        splitter->addWidget(pane);
        // QSplitter scales sizes that exceed the available space down proportionally.
        sizes << 20'000 * weight / totalWeight;
    }
    splitter->setSizes(sizes);
    return splitter;
}

void resizeFirstPaneToContent(QSplitter& splitter) {
    splitter.setStretchFactor(0, 0);
    splitter.setStretchFactor(1, 1);
    splitter.setSizes({std::min(splitter.widget(0)->sizeHint().height(), splitter.window()->height() * 2 / 5), 1});
}

void paintRoundedPanel(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& border) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), spacing::cornerRadius, spacing::cornerRadius);
}

ElidedLabel::ElidedLabel(TextStyle style, const QString& text) {
    applyTextStyle(*this, style);
    setText(text);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    const QString elidedText = fontMetrics().elidedText(text(), Qt::ElideRight, width() + 1);
    if (elidedText != text()) {
        setToolTip(makePlainTooltip(text()));
    }
    QPainter(this).drawText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine, elidedText);
}

Card::Card(const QString& title)
    : m_headingLabel(new ElidedLabel(TextStyle::Heading, title)), m_headerLayout(new QHBoxLayout),
      m_bodyLayout(new QVBoxLayout(this)) {
    m_bodyLayout->setContentsMargins(spacing::wide, spacing::normal, spacing::wide, spacing::normal + 2);
    m_bodyLayout->setSpacing(spacing::tight);
    m_headingLabel->setMinimumHeight(24);
    m_headerLayout->setSpacing(spacing::tight);
    m_headerLayout->addWidget(m_headingLabel);
    m_headerLayout->addStretch();
    m_bodyLayout->addLayout(m_headerLayout);
    m_headingLabel->setHidden(title.isEmpty());
    connect(qApp, &QApplication::focusChanged, this,
            [this](const QWidget* previousWidget, const QWidget* currentWidget) {
                if (previousWidget == nullptr || isAncestorOf(previousWidget) != isAncestorOf(currentWidget)) {
                    update();
                }
            });
}

void Card::addSubtitle(const QString& text) {
    const int insertIndex = m_headerLayout->indexOf(m_headingLabel) + 1;
    m_headerLayout->insertWidget(insertIndex, new ElidedLabel(TextStyle::Muted, text));
    m_headerLayout->insertSpacing(insertIndex, spacing::normal);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme = Theme::fromPalette(palette());
    // Plots draw no focus indicator, so the card's border shows it.
    const bool hasKeyboardFocus =
        isAncestorOf(QApplication::focusWidget()) && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    paintRoundedPanel(painter, rect(), theme.card, hasKeyboardFocus ? theme.accent : theme.border);
}

StatTile::StatTile(const QString& key, Appearance appearance) : m_appearance(appearance) {
    const bool isClickable = appearance == Appearance::Correct || appearance == Appearance::Incorrect;
    setObjectName(key);
    setFocusPolicy(isClickable ? Qt::StrongFocus : Qt::NoFocus);
    setCursor(isClickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAttribute(Qt::WA_Hover, isClickable);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void StatTile::setField(const ReportField& field) {
    m_title = field.column.title;
    setText(field.formatValue());
    setToolTip(makePlainTooltip(field.column.help));
    setAccessibleName(m_title + ' ' + text());
    update();
}

QSize StatTile::sizeHint() const {
    return {110, m_appearance == Appearance::Card ? 60 : 46};
}

void StatTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme = Theme::fromPalette(palette());
    if (m_appearance == Appearance::Card) {
        paintRoundedPanel(painter, rect(), theme.card, theme.border);
    } else if (m_appearance != Appearance::Plain) {
        const QColor colour =
            theme.getSeriesColour(m_appearance == Appearance::Correct ? SeriesStyle::Primary : SeriesStyle::Secondary);
        const QColor fill = theme.blendOverCard(colour, underMouse() ? 0.2 : 0.11);
        paintRoundedPanel(painter, rect(), fill, hasFocus() ? colour : fill);
    }
    const int inset = m_appearance == Appearance::Card ? spacing::wide : spacing::normal + 2;
    const QRect textRect(inset, height() / 2 - (m_appearance == Appearance::Card ? 22 : 19),
                         width() - inset - spacing::tight, m_appearance == Appearance::Card ? 45 : 39);
    painter.setFont(makeTextFont(12));
    painter.setPen(theme.mutedText);
    painter.drawText(textRect, Qt::AlignTop,
                     painter.fontMetrics().elidedText(m_title, Qt::ElideRight, textRect.width()));
    for (int pixelSize = m_appearance == Appearance::Card ? 22 : 17; pixelSize > 9; --pixelSize) {
        painter.setFont(makeTextFont(pixelSize, QFont::Medium));
        if (painter.fontMetrics().horizontalAdvance(text()) <= textRect.width()) {
            break;
        }
    }
    painter.setPen(theme.text);
    painter.drawText(textRect, Qt::AlignBottom, text());
}

ReportFieldList::ReportFieldList() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(spacing::tight);
    grid->setColumnStretch(0, 1);
}

void ReportFieldList::setFields(const std::vector<ReportField>& fields) {
    qDeleteAll(findChildren<QLabel*>());
    auto& grid = dynamic_cast<QGridLayout&>(*layout());
    int row = 0;
    for (const ReportField& field : fields) {
        if (!field.column.title.isEmpty()) {
            auto* titleLabel = new ElidedLabel(TextStyle::Muted, field.column.title);
            titleLabel->setToolTip(makePlainTooltip(field.column.help));
            QLabel* valueLabel = makeLabel(field.formatValue());
            valueLabel->setObjectName(field.column.key);
            titleLabel->setBuddy(valueLabel);
            grid.addWidget(titleLabel, row, 0);
            grid.addWidget(valueLabel, row++, 1, Qt::AlignRight);
            // Show immediately instead of in the next event loop iteration, to avoid flicker.
            titleLabel->show();
            valueLabel->show();
        }
    }
}

} // namespace tiescope
