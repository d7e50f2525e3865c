#pragma once

#include <QWidget>

class QButtonGroup;
class QLabel;
class QVBoxLayout;

namespace tiescope {

/// The navigation panel: one button per page in workflow order, followed by the name of the open project.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    Sidebar();

    void addSection(const QString& title);
    /// Appends a page button with the icon named `key`. Page indices count from 0 in insertion order.
    void addPage(const QString& key, const QString& title);
    /// Highlights the button at `pageIndex` without emitting pageSelected().
    void setCurrentPage(int pageIndex);
    void setProjectCaption(const QString& name, const QString& note);

Q_SIGNALS:
    void pageSelected(int pageIndex);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_entryLayout;
    QButtonGroup* m_pageButtons;
    QLabel* m_projectLabel;
    QLabel* m_noteLabel;
};

} // namespace tiescope
