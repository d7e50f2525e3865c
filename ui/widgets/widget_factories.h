#pragma once

#include "core/report/report.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>

class QPushButton;
class QSplitter;
class QToolButton;

namespace tiescope {

/// Selects a label's font and colour.
enum class TextStyle : std::uint8_t { Body, Muted, Heading, Title };

/// Creates a plain-text label, so ids and file names are never interpreted as markup.
QLabel* makeLabel(const QString& text, TextStyle style = TextStyle::Body);
/// Creates a plain-text label with word wrap.
QLabel* makeWrappedLabel(const QString& text, TextStyle style = TextStyle::Muted);

/// Creates a button that triggers `action` and follows its enabled state.
QPushButton* makeActionButton(QAction* action);
/// Creates a flat tool button. `accessibleName` is also its tooltip.
QToolButton* makeIconButton(const QString& iconName, const QString& accessibleName);

/// Creates a splitter from (widget, weight) `panes`. Initial sizes are proportional to the weights.
QSplitter* makeSplitter(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> panes);

/// Resizes the first pane of a vertical `splitter` to its size hint, at most 40% of the window height. The second pane
/// gets the remaining height.
void resizeFirstPaneToContent(QSplitter& splitter);

void paintRoundedPanel(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& border);

/// A single-line label. Text that does not fit is elided and shown in full in the tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(TextStyle style, const QString& text = {});

    [[nodiscard]] QSize minimumSizeHint() const override { return {20, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A rounded panel with a header row (the heading, then tool buttons) above a body layout.
class Card : public QWidget {
public:
    explicit Card(const QString& title = {});

    /// Inserts muted `text` to the right of the heading.
    void addSubtitle(const QString& text);

    [[nodiscard]] QLabel* headingLabel() const { return m_headingLabel; }
    [[nodiscard]] QHBoxLayout* headerLayout() const { return m_headerLayout; }
    [[nodiscard]] QVBoxLayout* bodyLayout() const { return m_bodyLayout; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_headingLabel;
    QHBoxLayout* m_headerLayout;
    QVBoxLayout* m_bodyLayout;
};

/// Displays one report field as a title above a large value. text() returns the formatted value.
class StatTile : public QAbstractButton {
public:
    /// `Correct` and `Incorrect` are the coloured cells of a confusion matrix.
    enum class Appearance : std::uint8_t { Card, Plain, Correct, Incorrect };

    /// `key` becomes the object name. Only `Correct` and `Incorrect` tiles are styled and focusable as buttons.
    explicit StatTile(const QString& key, Appearance appearance = Appearance::Card);

    void setField(const ReportField& field);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Appearance m_appearance;
    QString m_title;
};

/// A two-column list of report fields: titles on the left, values on the right.
class ReportFieldList : public QWidget {
public:
    ReportFieldList();

    /// Replaces all rows. Fields with an empty title are skipped.
    void setFields(const std::vector<ReportField>& fields);
};

} // namespace tiescope
