#include "ui/widgets/table_view.h"

#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tiescope {

namespace {

constexpr int cellPadding = 6;

class FlatHeaderView : public QHeaderView {
public:
    FlatHeaderView() : QHeaderView(Qt::Horizontal) { setFont(makeTextFont(12, QFont::Medium)); }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const Theme theme = Theme::fromPalette(palette());
        const bool isSortColumn = isSortIndicatorShown() && sortIndicatorSection() == section;
        painter->fillRect(rect, theme.card);
        painter->fillRect(QRect(rect.left(), rect.bottom() - (isSortColumn ? 1 : 0), rect.width(), 2),
                          isSortColumn ? theme.accent : theme.border);
        painter->setFont(font());
        painter->setPen(isSortColumn ? theme.accent : theme.mutedText);
        const int alignment =
            model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).toInt() & Qt::AlignHorizontal_Mask;
        const QString arrow = sortIndicatorOrder() == Qt::AscendingOrder ? " ↑" : " ↓";
        painter->drawText(rect.adjusted(cellPadding, 0, -cellPadding, -4), alignment | Qt::AlignBottom,
                          getSectionTitle(section) + (isSortColumn ? arrow : QString()));
    }

    [[nodiscard]] QSize sectionSizeFromContents(int section) const override {
        const bool isSortColumn = isSortIndicatorShown() && sortIndicatorSection() == section;
        return fontMetrics().size(0, getSectionTitle(section)) + QSize(2 * cellPadding + (isSortColumn ? 12 : 1), 7);
    }

private:
    [[nodiscard]] QString getSectionTitle(int section) const {
        return model()->headerData(section, Qt::Horizontal).toString();
    }
};

class FlatCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme theme = Theme::fromPalette(option.palette);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme.blendOverCard(theme.accent, option.widget->hasFocus() ? 0.22 : 0.14));
        }
        if (const QVariant barFraction = index.data(barRole); barFraction.isValid()) {
            const QRect track(option.rect.left() + 2 * cellPadding, option.rect.center().y() - 2,
                              option.rect.width() - barLabelWidth - 3 * cellPadding, 6);
            painter->fillRect(track, theme.blendOverCard(theme.text, 0.09));
            painter->fillRect(
                QRect(track.topLeft(), QSize(qRound(barFraction.toDouble() * track.width()), track.height())),
                theme.blendOverCard(theme.accent, 0.8));
        }
        QStyleOptionViewItem textOption = option;
        textOption.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        textOption.features &= ~QStyleOptionViewItem::Alternate;
        textOption.rect.adjust(cellPadding / 2, 0, -cellPadding / 2, 0);
        QStyledItemDelegate::paint(painter, textOption, index);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = QStyledItemDelegate::sizeHint(option, index).width() + cellPadding + 2;
        return {index.data(barRole).isValid() ? barLabelWidth + 60 : std::min(width, 420), option.rect.height()};
    }

private:
    static constexpr int barLabelWidth = 50;
};

} // namespace

TableView::TableView(QAbstractItemModel* model, const QString& accessibleName, int rowHeight) {
    setHorizontalHeader(new FlatHeaderView);
    setItemDelegate(new FlatCellDelegate(this));
    QTableView::setModel(model);
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setIconSize({22, 16});
    horizontalHeader()->setResizeContentsPrecision(40);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(rowHeight);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(model, &QAbstractItemModel::modelReset, this, [this] {
        distributeColumnWidths();
        updateGeometry();
    });
}

QSize TableView::sizeHint() const {
    return {300, horizontalHeader()->sizeHint().height() +
                     std::min(model()->rowCount(), 9) * verticalHeader()->defaultSectionSize() + 1};
}

int TableView::getSelectedRow() const {
    const QItemSelection selection = selectionModel()->selection();
    return selection.isEmpty() ? -1 : selection.front().top();
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    distributeColumnWidths();
}

void TableView::distributeColumnWidths() {
    const int columnCount = model()->columnCount();
    QList<int> widths;
    int extraWidth = viewport()->width();
    for (int column = 0; column < columnCount; ++column) {
        widths << std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        extraWidth -= widths.back();
    }
    extraWidth = std::max(extraWidth, 0);
    for (int column = 0; column < columnCount; ++column) {
        setColumnWidth(column,
                       widths[column] + extraWidth / columnCount + (column == 0 ? extraWidth % columnCount : 0));
    }
}

} // namespace tiescope
