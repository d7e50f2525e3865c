#include "ui/widgets/banner.h"

#include "core/base/ids.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widget_factories.h"

#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace tiescope {

Banner::Banner(bool isDismissible)
    : m_messageLabel(makeWrappedLabel({}, TextStyle::Body)), m_actionButton(new QPushButton) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(38, spacing::normal - 2, spacing::normal, spacing::normal - 2);
    m_messageLabel->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_messageLabel->setMinimumHeight(22);
    m_actionButton->setAutoDefault(false);
    layout->addWidget(m_messageLabel, 1);
    layout->addWidget(m_actionButton);
    connect(m_actionButton, &QPushButton::clicked, this, [this] { m_action(); });
    if (isDismissible) {
        QToolButton* closeButton = makeIconButton("close", tr("Dismiss"));
        connect(closeButton, &QToolButton::clicked, this, &QWidget::hide);
        layout->addWidget(closeButton);
    }
    hide();
}

void Banner::showMessage(Severity severity, const QString& text) {
    m_severity = severity;
    m_messageLabel->setText(text);
    m_actionButton->hide();
    setHidden(text.isEmpty());
    update();
}

void Banner::showActionButton(const QString& title, std::function<void()> action) {
    m_action = std::move(action);
    m_actionButton->setText(title);
    m_actionButton->show();
}

QString Banner::text() const {
    return m_messageLabel->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme = Theme::fromPalette(palette());
    const auto colour = std::array{&Theme::accent, &Theme::warning, &Theme::danger}[toIndex(m_severity)];
    paintRoundedPanel(painter, rect(), theme.blendOverCard(theme.*colour, 0.09),
                      theme.blendOverCard(theme.*colour, 0.4));
    loadThemedIcon(m_severity == Severity::Info ? "info" : "warning", colour)
        .paint(&painter, spacing::wide, height() / 2 - 9, 18, 18);
}

} // namespace tiescope
