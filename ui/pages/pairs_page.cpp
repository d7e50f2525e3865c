#include "ui/pages/pairs_page.h"

#include "core/ties/analyses/pair_list.h"
#include "ui/models/pair_model.h"
#include "ui/pages/pair_inspector.h"
#include "ui/widgets/combo_boxes.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>

namespace tiescope {

namespace {

constexpr int firstFeatureColumn = 2;
constexpr int builtInFilterCount = 5;

} // namespace

PairsPage::PairsPage(Workspace& workspace, const WindowActions& actions)
    : Page({"pairs", tr("Pairs"), tr("Who met whom, and how often")}, workspace, actions),
      m_filterBox(makeComboBox("pair-filter", {})), m_searchEdit(new QLineEdit),
      m_summaryLabel(new ElidedLabel(TextStyle::Muted)), m_model(new PairModel(this)),
      m_tableView(new TableView(m_model, tr("Pairs"), 22)), m_inspector(new PairInspector(workspace)) {
    m_filterBox->setAccessibleName(tr("Pairs to show"));
    m_filterBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_searchEdit->setObjectName("pair-search");
    m_searchEdit->setPlaceholderText(tr("Find a person"));
    m_searchEdit->setAccessibleName(m_searchEdit->placeholderText());
    m_searchEdit->setClearButtonEnabled(true);
    m_searchEdit->addAction(loadThemedIcon("search"), QLineEdit::LeadingPosition);
    m_searchEdit->setFixedWidth(200);
    m_summaryLabel->setObjectName("pair-summary");
    QToolButton* exportButton = makeIconButton("export", tr("Export these pairs as CSV or a workbook"));
    exportButton->setObjectName("export-pairs");
    for (QWidget* tool : std::initializer_list<QWidget*>{m_summaryLabel, m_filterBox, m_searchEdit, exportButton}) {
        toolLayout()->addWidget(tool);
    }

    m_tableView->setObjectName("pair-table");
    QHeaderView* header = m_tableView->horizontalHeader();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(firstFeatureColumn, Qt::DescendingOrder);
    auto* tableCard = new Card;
    tableCard->bodyLayout()->addWidget(m_tableView);
    contentLayout()->addWidget(makeSplitter(Qt::Vertical, {{tableCard, 235}, {m_inspector, 375}}));

    m_searchDebounceTimer.setSingleShot(true);
    m_searchDebounceTimer.setInterval(200);
    const auto reloadListing = [this] {
        m_shouldKeepSelection = false;
        loadListing(true);
    };
    connect(m_searchEdit, &QLineEdit::textEdited, &m_searchDebounceTimer, qOverload<>(&QTimer::start));
    connect(&m_searchDebounceTimer, &QTimer::timeout, this, reloadListing);
    connect(m_filterBox, &QComboBox::activated, this, [header, reloadListing] {
        // Reset the sort column, since the columns depend on the filter.
        const QSignalBlocker signalBlocker(header);
        header->setSortIndicator(firstFeatureColumn, Qt::DescendingOrder);
        reloadListing();
    });
    connect(header, &QHeaderView::sortIndicatorChanged, this, &PairsPage::sortListing);
    connect(m_tableView->selectionModel(), &QItemSelectionModel::selectionChanged, this, &PairsPage::onRowSelected);
    connect(exportButton, &QToolButton::clicked, this, &PairsPage::exportListing);

    // A filter from another page is valid only for the data that it was created from.
    connect(&workspace, &Workspace::dataAboutToChange, this, [this](bool hasOnlyLabelEdits) {
        m_hasOnlyLabelEdits =
            hasOnlyLabelEdits && !m_filters.empty() && m_filterBox->currentIndex() < builtInFilterCount;
        if (!m_hasOnlyLabelEdits) {
            m_filters.clear();
            m_searchEdit->clear();
        }
    });
    connect(&workspace, &Workspace::pairsRequested, this, [this](const PairFilter& filter) {
        populateFilters(filter);
        m_searchEdit->clear();
        m_shouldKeepSelection = false;
        invalidateContent();
    });
    connect(&workspace, &Workspace::pairRequested, this, [this](const SelectedPair& pair) {
        populateFilters(std::nullopt);
        m_searchEdit->setText(pair.person);
        this->workspace().selectPair(pair);
        invalidateContent();
    });
}

void PairsPage::populateFilters(const std::optional<PairFilter>& linkedFilter) {
    m_hasOnlyLabelEdits = m_hasOnlyLabelEdits && !linkedFilter;
    const auto makeLabelPredicate = [](std::optional<Label> label) {
        return [label](const PairTable& pairs, std::size_t row) { return !label || pairs.labels[row] == *label; };
    };
    m_filters = {{tr("All pairs")}, {.title = tr("To label: most uncertain first"), .ranksByUncertainty = true}};
    if (workspace().getTiesData()->hasLabels()) {
        m_filters.insert(m_filters.end(), {{tr("Labelled pairs"), makeLabelPredicate(std::nullopt)},
                                           {tr("Friends"), makeLabelPredicate(Label::Friend)},
                                           {tr("Non-friends"), makeLabelPredicate(Label::NotFriend)}});
    }
    if (linkedFilter) {
        m_filters.push_back(*linkedFilter);
    }
    m_filterBox->clear();
    for (const PairFilter& filter : m_filters) {
        m_filterBox->addItem(filter.title);
    }
    m_filterBox->setCurrentIndex(linkedFilter ? m_filterBox->count() - 1 : 0);
}

void PairsPage::refreshContent() {
    if (m_filters.empty()) {
        populateFilters(std::nullopt);
        const QSignalBlocker signalBlocker(m_tableView->horizontalHeader());
        m_tableView->horizontalHeader()->setSortIndicator(firstFeatureColumn, Qt::DescendingOrder);
    }
    if (m_hasOnlyLabelEdits) {
        const int filterIndex = m_filterBox->currentIndex();
        populateFilters(std::nullopt);
        m_filterBox->setCurrentIndex(filterIndex < m_filterBox->count() ? filterIndex : 0);
    }
    loadListing(m_hasOnlyLabelEdits);
    m_inspector->loadSelectedPair();
}

void PairsPage::loadListing(bool shouldKeepContent) {
    if (m_filters.empty()) {
        return;
    }
    const QHeaderView* header = m_tableView->horizontalHeader();
    const auto computeListing = [data = workspace().getTiesData(),
                                 filter = m_filters[static_cast<std::size_t>(m_filterBox->currentIndex())],
                                 search = m_searchEdit->text().trimmed(), column = header->sortIndicatorSection(),
                                 order = header->sortIndicatorOrder()](const RunContext& context) {
        PairListing listing = buildPairListing(data, filter, search, context);
        sortPairListing(listing, static_cast<std::size_t>(column), order);
        return listing;
    };
    m_isLoadingListing = true;
    loadInBackground(
        computeListing, [this](PairListing listing) { showListing(std::move(listing)); }, shouldKeepContent);
}

void PairsPage::sortListing() {
    m_shouldKeepSelection = false;
    if (m_isLoadingListing) {
        loadListing(true);
        return;
    }
    const QHeaderView* header = m_tableView->horizontalHeader();
    const auto computeSortedListing = [currentListing = m_model->listing(), column = header->sortIndicatorSection(),
                                       order = header->sortIndicatorOrder()](const RunContext& /*context*/) {
        PairListing listing = *currentListing;
        sortPairListing(listing, static_cast<std::size_t>(column), order);
        return listing;
    };
    loadInBackground(computeSortedListing, [this](PairListing listing) { showListing(std::move(listing)); }, true);
}

void PairsPage::showListing(PairListing listing) {
    m_isLoadingListing = false;
    m_summaryLabel->setText(listing.summary);
    const std::optional<SelectedPair> selected =
        std::exchange(m_shouldKeepSelection, true) ? workspace().getSelectedPair() : std::nullopt;
    std::optional<std::size_t> row = selected ? listing.findRowIndex(selected->person, selected->other) : 0;
    // A newly labelled pair drops out of the most uncertain pairs, so select the next one to label.
    if (std::exchange(m_hasOnlyLabelEdits, false) && !row &&
        m_filters[static_cast<std::size_t>(m_filterBox->currentIndex())].ranksByUncertainty) {
        row = 0;
    }
    QHeaderView* header = m_tableView->horizontalHeader();
    const int lastColumn = header->count() - 1;
    header->moveSection(header->visualIndex(lastColumn), lastColumn);
    const bool hasLabels = listing.data->hasLabels();
    m_model->setListing(std::move(listing));
    if (hasLabels) {
        // Move the label column next to the ids, so that it is visible without scrolling.
        header->moveSection(header->count() - 1, firstFeatureColumn);
    }
    m_tableView->scrollToTop();
    if (row) {
        m_tableView->setCurrentIndex(m_model->index(static_cast<int>(*row), 0));
    }
}

void PairsPage::onRowSelected() {
    if (const int row = m_tableView->getSelectedRow(); row >= 0) {
        workspace().selectPair({m_model->index(row, 0).data().toString(), m_model->index(row, 1).data().toString()});
    }
}

void PairsPage::exportListing() {
    showTableSaveDialog(this, tr("Export pairs"), "pairs", [this](const QString& path) {
        workspace().exportFile(path, [listing = m_model->listing(), path,
                                      pseudonyms = workspace().getPseudonyms()](const RunContext& context) {
            exportPairs(*listing->data, *listing->table, listing->rows, path, pseudonyms, context);
        });
    });
}

} // namespace tiescope
