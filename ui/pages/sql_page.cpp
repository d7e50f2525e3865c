#include "ui/pages/sql_page.h"

#include "core/project/project_query.h"
#include "core/store/query.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/table_view.h"

#include <QAction>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

namespace tiescope {

namespace {

QString makeExampleQuery(const Table& table) {
    return table.key == "study"
               ? "SELECT dyad, avg(affiliation) AS affiliation\nFROM study\nGROUP BY dyad\nORDER BY affiliation DESC"
               : "SELECT *\nFROM log\nLIMIT 100";
}

} // namespace

SqlPage::SqlPage(Workspace& workspace, const WindowActions& actions)
    : Page({"sql", tr("SQL"), tr("Ask the project anything; a query can only read"), RequiredInput::Either}, workspace,
           actions),
      m_queryChannel(workspace.jobs()), m_editor(new QPlainTextEdit), m_tableTree(new QTreeWidget),
      m_errorBanner(new Banner(true)), m_summaryLabel(new ElidedLabel(TextStyle::Muted)),
      m_exportButton(makeIconButton("export", tr("Export as CSV or a workbook"))), m_resultModel(new TableModel(this)) {
    auto* tables = new Card(tr("Tables"));
    tables->bodyLayout()->addWidget(m_tableTree);
    m_tableTree->setAccessibleName(tr("Tables"));
    m_tableTree->setToolTip(tr("Double-click a name to put it into the query."));
    m_tableTree->setHeaderHidden(true);
    m_tableTree->setFrameShape(QFrame::NoFrame);
    m_tableTree->setExpandsOnDoubleClick(false);
    m_errorBanner->setObjectName("query-problem");
    contentLayout()->addWidget(m_errorBanner);
    contentLayout()->addWidget(
        makeSplitter(Qt::Horizontal,
                     {{makeSplitter(Qt::Vertical, {{makeEditorCard(), 3}, {makeResultCard(), 7}}), 78}, {tables, 22}}),
        1);

    connect(m_tableTree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        m_editor->insertPlainText(quoteSqlIdentifier(item->text(0)));
        m_editor->setFocus();
    });
    connect(&workspace, &Workspace::dataAboutToChange, this, [this] { m_queryChannel.discardPendingQuery(); });
}

Card* SqlPage::makeEditorCard() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(13);
    m_editor->setFont(font);
    m_editor->setObjectName("query");
    m_editor->setAccessibleName(tr("Query"));
    m_editor->setFrameShape(QFrame::NoFrame);
    m_editor->setTabChangesFocus(true);
    auto* runAction = new QAction(tr("Run"), this);
    runAction->setObjectName("run-query");
    runAction->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    addAction(runAction);
    connect(runAction, &QAction::triggered, this, &SqlPage::runQuery);
    connect(m_editor, &QPlainTextEdit::textChanged, this,
            [this] { workspace().setViewValue("query", m_editor->toPlainText()); });

    auto* card = new Card(tr("Query"));
    card->addSubtitle(
        tr("In SQLite's dialect. %1 runs it.").arg(runAction->shortcut().toString(QKeySequence::NativeText)));
    card->headerLayout()->addWidget(makeActionButton(runAction));
    card->bodyLayout()->addWidget(m_editor);
    return card;
}

Card* SqlPage::makeResultCard() {
    auto* card = new Card(tr("Result"));
    auto* view = new TableView(m_resultModel, tr("Result"), 22);
    view->setObjectName("query-result");
    m_exportButton->setObjectName("export-query");
    card->headerLayout()->addWidget(m_summaryLabel);
    card->headerLayout()->addWidget(m_exportButton);
    card->bodyLayout()->addWidget(view);
    connect(m_exportButton, &QToolButton::clicked, this, &SqlPage::exportResult);
    return card;
}

void SqlPage::refreshContent() {
    loadInBackground(
        [data = workspace().getTiesData()](const RunContext& context) { return describeQueryTables(*data, context); },
        [this](const std::vector<Table>& tables) { showTables(tables); });
}

void SqlPage::showTables(const std::vector<Table>& tables) {
    m_tableTree->clear();
    for (const Table& table : tables) {
        auto* item = new QTreeWidgetItem(m_tableTree, {table.key});
        item->setFont(0, makeTextFont(13, QFont::Medium));
        item->setToolTip(0, makePlainTooltip(table.title));
        for (const Column& column : table.columns) {
            (new QTreeWidgetItem(item, {column.key}))->setToolTip(0, makePlainTooltip(column.help));
        }
        item->setExpanded(table.key == "log");
    }
    const QString example = makeExampleQuery(workspace().getTiesData()->hasLog() ? tables.front() : tables.back());
    m_editor->setPlainText(workspace().getViewValue("query").toString(example));
    m_errorBanner->hide();
    // Only the example runs automatically: a stored query may be slow, or come from someone else's project.
    showResult({}, {}, tr("Not run yet"));
    if (m_editor->toPlainText() == example) {
        runQuery();
    }
}

void SqlPage::runQuery() {
    if (state() != State::Ready) {
        return;
    }
    constexpr std::size_t maxDisplayedRowCount = 100'000;
    const QString sql = m_editor->toPlainText();
    m_errorBanner->hide();
    showResult({}, {}, tr("Working…"));
    const auto onFinished = [this, sql](Report report) {
        const QString rowCountText = tr("Rows: %L1").arg(report.getTable("rows").rows.size());
        showResult(sql, std::move(report.tables.front()), report.notices.value(0, rowCountText).toText());
    };
    const auto onStopped = [this](const std::optional<Error>& error) {
        showResult({}, {}, error ? tr("No result") : tr("Cancelled"));
        m_errorBanner->showMessage(Banner::Severity::Critical, error ? error->text() : QString());
    };
    m_queryChannel.startQuery(
        tr("Query"),
        [data = workspace().getTiesData(), sql](const RunContext& context) {
            return queryProject(*data, {.sql = sql, .maxRowCount = maxDisplayedRowCount}, context);
        },
        onFinished, onStopped);
}

void SqlPage::showResult(const QString& sql, Table rows, const QString& summary) {
    m_resultSql = sql;
    m_resultModel->setTable(std::move(rows));
    m_summaryLabel->setText(summary);
    m_exportButton->setEnabled(!sql.isEmpty());
}

void SqlPage::exportResult() {
    showTableSaveDialog(this, tr("Export table"), "query", [this](const QString& path) {
        workspace().exportFile(path, [data = workspace().getTiesData(),
                                      options = QueryOptions{m_resultSql, workspace().getPseudonyms()},
                                      path](const RunContext& context) { exportQuery(*data, options, path, context); });
    });
}

} // namespace tiescope
