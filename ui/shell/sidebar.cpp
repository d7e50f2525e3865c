#include "ui/shell/sidebar.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/widget_factories.h"

#include <QButtonGroup>
#include <QPainter>

namespace tiescope {

namespace {

constexpr int logoHeight = 54;

class PageButton : public QAbstractButton {
public:
    PageButton(const QString& key, const QString& title)
        : m_icon(loadThemedIcon(key)), m_selectedIcon(loadThemedIcon(key, &Theme::accent)) {
        setObjectName("go-" + key);
        setText(title);
        setCheckable(true);
        setFixedHeight(34);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Theme theme = Theme::fromPalette(palette());
        const bool hasKeyboardFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        if (isChecked() || underMouse() || hasKeyboardFocus) {
            const QColor fill = isChecked() ? theme.card : theme.window;
            paintRoundedPanel(painter, rect(), fill, hasKeyboardFocus ? theme.accent : fill);
        }
        (isChecked() ? m_selectedIcon : m_icon).paint(&painter, 10, 8, 18, 18);
        painter.setFont(makeTextFont(14, isChecked() ? QFont::Medium : QFont::Normal));
        painter.setPen(isChecked() ? theme.accent : theme.text);
        painter.drawText(rect().adjusted(38, 0, 0, 0), Qt::AlignVCenter, text());
    }

private:
    QIcon m_icon;
    QIcon m_selectedIcon;
};

} // namespace

Sidebar::Sidebar()
    : m_entryLayout(new QVBoxLayout), m_pageButtons(new QButtonGroup(this)),
      m_projectLabel(new ElidedLabel(TextStyle::Heading)), m_noteLabel(makeWrappedLabel({})) {
    setFixedWidth(164);
    m_entryLayout->setSpacing(2);
    m_noteLabel->setFont(makeTextFont(12));
    auto* projectLayout = new QVBoxLayout;
    projectLayout->setContentsMargins(10, 0, 0, 0);
    projectLayout->setSpacing(2);
    projectLayout->addWidget(m_projectLabel);
    projectLayout->addWidget(m_noteLabel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(spacing::normal, logoHeight, spacing::normal, spacing::wide);
    layout->addLayout(m_entryLayout);
    layout->addStretch();
    layout->addLayout(projectLayout);
    connect(m_pageButtons, &QButtonGroup::idClicked, this, &Sidebar::pageSelected);
}

void Sidebar::addSection(const QString& title) {
    QLabel* label = makeLabel(title.toUpper(), TextStyle::Muted);
    label->setFont(makeTextFont(11, QFont::Medium));
    label->setContentsMargins(10, spacing::wide, 0, spacing::tight);
    m_entryLayout->addWidget(label);
}

void Sidebar::addPage(const QString& key, const QString& title) {
    auto* button = new PageButton(key, title);
    m_pageButtons->addButton(button, static_cast<int>(m_pageButtons->buttons().size()));
    m_entryLayout->addWidget(button);
}

void Sidebar::setCurrentPage(int pageIndex) {
    m_pageButtons->button(pageIndex)->setChecked(true);
}

void Sidebar::setProjectCaption(const QString& name, const QString& note) {
    m_projectLabel->setText(name);
    m_noteLabel->setText(note);
}

void Sidebar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme = Theme::fromPalette(palette());
    painter.fillRect(rect(), theme.sidebar);
    loadThemedIcon("tiescope").paint(&painter, 14, 13, 26, 26);
    painter.setFont(makeTextFont(17, QFont::Medium));
    painter.setPen(theme.text);
    painter.drawText(QRect(47, 13, width(), 26), Qt::AlignVCenter, "Tiescope");
}

} // namespace tiescope
