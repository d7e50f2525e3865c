#pragma once

#include "ui/pages/page.h"

class QPlainTextEdit;
class QToolButton;
class QTreeWidget;

namespace tiescope {

class Banner;
class TableModel;

/// Shows an editor for one SQL query, the tables that it can read, and its result.
class SqlPage : public Page {
    Q_OBJECT

public:
    SqlPage(Workspace& workspace, const WindowActions& actions);

private:
    void refreshContent() override;
    Card* makeEditorCard();
    Card* makeResultCard();
    void showTables(const std::vector<Table>& tables);
    void runQuery();
    void showResult(const QString& sql, Table rows, const QString& summary);
    void exportResult();

    JobChannel m_queryChannel;
    QString m_resultSql; ///< The query that produced the displayed result.
    QPlainTextEdit* m_editor;
    QTreeWidget* m_tableTree;
    Banner* m_errorBanner;
    QLabel* m_summaryLabel;
    QToolButton* m_exportButton;
    TableModel* m_resultModel;
};

} // namespace tiescope
