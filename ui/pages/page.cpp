#include "ui/pages/page.h"

#include "ui/widgets/icons.h"

#include <QAction>
#include <QPainter>
#include <QPushButton>
#include <QStackedLayout>

namespace tiescope {

namespace {

template <typename Layout>
Layout* makeLayoutOnNewWidget() {
    auto* layout = new Layout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::normal + 2);
    return layout;
}

class IconWidget : public QWidget {
public:
    explicit IconWidget(QIcon icon) : m_icon(std::move(icon)) { setFixedSize(48, 48); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

} // namespace

Page::Page(Descriptor descriptor, Workspace& workspace, const WindowActions& actions)
    : m_descriptor(std::move(descriptor)), m_workspace(workspace), m_actions(actions), m_loadChannel(workspace.jobs()),
      m_toolLayout(makeLayoutOnNewWidget<QHBoxLayout>()), m_contentLayout(makeLayoutOnNewWidget<QVBoxLayout>()),
      m_stack(new QStackedLayout), m_retryAction(new QAction(tr("Try again"), this)) {
    setObjectName(m_descriptor.key + "-page");
    setAccessibleName(m_descriptor.title);
    auto* header = new QHBoxLayout;
    header->setSpacing(spacing::wide);
    QLabel* title = makeLabel(m_descriptor.title, TextStyle::Title);
    title->setMinimumHeight(28);
    auto* subtitleLabel = new ElidedLabel(TextStyle::Muted, m_descriptor.subtitle);
    header->addWidget(title);
    header->addWidget(subtitleLabel, 1);
    header->addWidget(m_toolLayout->parentWidget());
    m_stack->addWidget(m_contentLayout->parentWidget());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(spacing::page, spacing::wide, spacing::page, 0);
    layout->setSpacing(spacing::normal + 2);
    layout->addLayout(header);
    layout->addLayout(m_stack, 1);
    connect(&workspace, &Workspace::dataChanged, this, &Page::invalidateContent);
    connect(m_retryAction, &QAction::triggered, this, &Page::invalidateContent, Qt::QueuedConnection);
}

bool Page::hasRequiredInput() const {
    return (m_descriptor.requiredInput != RequiredInput::Log && m_workspace.study()) ||
           (m_descriptor.requiredInput != RequiredInput::Study && m_workspace.getTiesData() &&
            m_workspace.getTiesData()->hasLog());
}

void Page::invalidateContent() {
    m_loadChannel.discardPendingQuery();
    m_isStale = !isVisible();
    if (m_isStale) {
        return;
    }
    if (hasRequiredInput()) {
        refreshContent();
    } else if (m_descriptor.requiredInput == RequiredInput::Study) {
        showErrorOrCancellation(Error(
            tr("Import a table with a row for each person in each dyad, or open the sample study from the Start page."),
            ErrorHint::Study));
    } else {
        showErrorOrCancellation(
            Error(tr("Import a log of who interacted with whom and when, or open the sample from the Start page."),
                  ErrorHint::Log));
    }
}

void Page::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (m_isStale) {
        invalidateContent();
    }
}

void Page::setState(State state) {
    m_state = state;
    m_toolLayout->parentWidget()->setVisible(state == State::Ready || (m_shouldKeepToolsVisible && hasRequiredInput()));
    if (state == State::Ready) {
        m_stack->setCurrentIndex(0);
    } else if (state == State::Working) {
        showPlaceholder(tr("Working…"), tr("The other pages can be used meanwhile."), nullptr);
    }
}

void Page::showErrorOrCancellation(const std::optional<Error>& error) {
    const ErrorHint hint = error ? error->hint() : ErrorHint::None;
    const QString text = error ? error->text() : tr("Nothing has changed.");
    const std::map<ErrorHint, std::pair<QString, QAction*>> missingInputPrompts{
        {ErrorHint::Log, {tr("This page needs a log"), m_actions.importLog}},
        {ErrorHint::Labels, {tr("This page needs labels"), m_actions.importLabels}},
        {ErrorHint::Study,
         {hasRequiredInput() ? tr("This study is not enough") : tr("This page needs a study"), m_actions.importStudy}}};
    if (const auto prompt = missingInputPrompts.find(hint); prompt != missingInputPrompts.end()) {
        setState(State::Empty);
        showPlaceholder(prompt->second.first, text, prompt->second.second);
    } else {
        setState(error ? State::Failed : State::Empty);
        showPlaceholder(error ? tr("This could not be computed") : tr("Cancelled"), text, m_retryAction);
    }
}

void Page::showPlaceholder(const QString& title, const QString& text, QAction* action) {
    if (QWidget* previous = m_stack->widget(1)) {
        m_stack->removeWidget(previous);
        previous->hide();
        previous->deleteLater();
    }
    auto* layout = makeLayoutOnNewWidget<QVBoxLayout>();
    QLabel* explanation = makeWrappedLabel(text);
    explanation->setObjectName("explanation");
    explanation->setAlignment(Qt::AlignHCenter);
    explanation->setFixedWidth(460);
    explanation->setMinimumHeight(explanation->heightForWidth(explanation->width()));
    layout->addStretch(2);
    layout->addWidget(new IconWidget(m_state == State::Failed ? loadThemedIcon("warning", &Theme::danger)
                                                              : loadThemedIcon(m_descriptor.key)),
                      0, Qt::AlignHCenter);
    layout->addWidget(makeLabel(title, TextStyle::Title), 0, Qt::AlignHCenter);
    layout->addWidget(explanation, 0, Qt::AlignHCenter);
    if (action != nullptr) {
        layout->addWidget(makeActionButton(action), 0, Qt::AlignHCenter);
    }
    layout->addStretch(3);
    m_stack->setCurrentIndex(m_stack->addWidget(layout->parentWidget()));
}

} // namespace tiescope
