#include "ui/pages/start_page.h"

#include "ui/widgets/icons.h"

#include <QAction>
#include <QDir>
#include <QPainter>
#include <QSettings>

namespace tiescope {

namespace {

constexpr qsizetype maxRecentProjectCount = 4;

/// A button with an icon, a title and a detail text, drawn as a card if `isLarge` and otherwise as a single row.
class ChoiceButton : public QAbstractButton {
public:
    ChoiceButton(const QString& icon, QString title, QString detail, bool isLarge)
        : m_title(std::move(title)), m_detail(std::move(detail)), m_isLarge(isLarge) {
        setIcon(loadThemedIcon(icon, isLarge ? &Theme::accent : &Theme::mutedText));
        setAccessibleName(m_title);
        setAccessibleDescription(m_detail);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setFixedHeight(isLarge ? 92 : 40);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Theme theme = Theme::fromPalette(palette());
        paintRoundedPanel(painter, rect(), underMouse() ? theme.blendOverCard(theme.accent, 0.06) : theme.card,
                          underMouse() || hasFocus() ? theme.accent : theme.border);
        icon().paint(&painter, m_isLarge ? QRect(18, 18, 30, 30) : QRect(12, 11, 18, 18));
        const QRect titleRect = m_isLarge ? QRect(62, 15, width() - 76, 24) : QRect(40, 0, width() / 3, height());
        painter.setFont(makeTextFont(m_isLarge ? 16 : 13, QFont::Medium));
        painter.setPen(theme.text);
        painter.drawText(titleRect, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(m_title, Qt::ElideRight, titleRect.width()));
        painter.setFont(makeTextFont());
        painter.setPen(theme.mutedText);
        if (m_isLarge) {
            painter.drawText(rect().adjusted(62, 42, -14, 0), Qt::TextWordWrap, m_detail);
        } else {
            const QRect pathRect = rect().adjusted(titleRect.right() + spacing::wide, 0, -spacing::wide, 0);
            painter.drawText(pathRect, Qt::AlignVCenter | Qt::AlignRight,
                             painter.fontMetrics().elidedText(m_detail, Qt::ElideMiddle, pathRect.width()));
        }
    }

private:
    QString m_title;
    QString m_detail;
    bool m_isLarge;
};

} // namespace

StartPage::StartPage(Workspace& workspace, const WindowActions& actions)
    : m_workspace(workspace), m_recentProjectList(new QWidget) {
    setObjectName("start-page");
    QLabel* title = makeLabel(tr("Study social ties from behaviour"));
    title->setFont(makeTextFont(30, QFont::Medium));
    QLabel* introduction =
        makeWrappedLabel(tr("Find the friendships hidden in a log of who met whom, or predict how close two "
                            "people felt. Your data stays here."));
    introduction->setFont(makeTextFont(15));

    auto* choiceLayout = new QGridLayout;
    choiceLayout->setSpacing(spacing::wide);
    const auto addChoiceButton = [&](const QString& key, const QString& icon, const QString& name,
                                     const QString& detail, QAction* action) {
        auto* button = new ChoiceButton(icon, name, detail, true);
        button->setObjectName("start-" + key);
        connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
        choiceLayout->addWidget(button, choiceLayout->count() / 2, choiceLayout->count() % 2);
    };
    addChoiceButton("import", "pairs", tr("Import a log"),
                    tr("Matches, meetings, calls or check-ins, as a table. You can also drop the file on this window."),
                    actions.importLog);
    addChoiceButton(
        "study", "study", tr("Import a study"),
        tr("A table with a row for each person in each dyad: their rating, and features of their behaviour."),
        actions.importStudy);
    addChoiceButton("sample", "sample", tr("Try the sample log"),
                    tr("A month of simulated online matches, with a friendship survey."), actions.openSample);
    addChoiceButton("sample-study", "sample", tr("Try the sample study"),
                    tr("23 simulated dyads with 75 features of speech, words, faces and play."),
                    actions.openStudySample);
    auto* openButton =
        new ChoiceButton("open", tr("Open a project…"), tr("A project is one file, and saves itself."), false);
    connect(openButton, &QAbstractButton::clicked, actions.openProject, &QAction::trigger);
    choiceLayout->addWidget(openButton, 2, 0, 1, 2);

    auto* column = new QWidget;
    column->setMaximumWidth(820);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(spacing::normal);
    layout->addStretch(2);
    layout->addWidget(title);
    layout->addWidget(introduction);
    layout->addSpacing(spacing::page);
    layout->addLayout(choiceLayout);
    layout->addSpacing(spacing::page);
    layout->addWidget(m_recentProjectList);
    layout->addStretch(3);
    (new QVBoxLayout(m_recentProjectList))->setContentsMargins({});
    (new QHBoxLayout(this))->addWidget(column);

    connect(&workspace, &Workspace::projectOpened, this, &StartPage::addToRecentProjects);
    showRecentProjects();
}

void StartPage::addToRecentProjects() {
    QStringList projects = QSettings().value("recent").toStringList();
    projects.removeAll(m_workspace.getTiesData()->projectPath());
    projects.prepend(m_workspace.getTiesData()->projectPath());
    QSettings().setValue("recent", projects.mid(0, maxRecentProjectCount));
    showRecentProjects();
}

void StartPage::showRecentProjects() {
    qDeleteAll(m_recentProjectList->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    QStringList projects = QSettings().value("recent").toStringList();
    projects.removeIf([](const QString& project) { return !QFile::exists(project); });
    if (!projects.isEmpty()) {
        m_recentProjectList->layout()->addWidget(makeLabel(tr("Recent projects"), TextStyle::Heading));
    }
    for (const QString& project : projects) {
        const QFileInfo file(project);
        auto* button = new ChoiceButton("open", file.completeBaseName(), QDir::toNativeSeparators(file.path()), false);
        button->setObjectName("recent-project");
        connect(button, &QAbstractButton::clicked, this, [this, project] { m_workspace.openProject(project); });
        m_recentProjectList->layout()->addWidget(button);
    }
}

} // namespace tiescope
