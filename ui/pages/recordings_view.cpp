#include "ui/pages/recordings_view.h"

#include <QComboBox>
#include <QSplitter>

namespace tiescope {

RecordingsView::RecordingsView(Workspace& workspace)
    : m_workspace(workspace), m_timelineJob(workspace.jobs()),
      m_streamsCard(new TableCard("streams", tr("Streams"), workspace, 22)),
      m_timelineCard(new FigureCard("timeline", workspace)), m_placeholderCard(new Card(tr("Timeline"))),
      m_placeholderLabel(makeWrappedLabel({})), m_notesLabel(makeWrappedLabel({})), m_featureBox(new QComboBox) {
    m_notesLabel->setObjectName("stream-notes");
    m_notesLabel->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_streamsCard->bodyLayout()->addWidget(m_notesLabel);
    m_featureBox->setObjectName("course-feature");
    m_featureBox->setAccessibleName(tr("Feature over time"));
    m_featureBox->setMaxVisibleItems(20);
    m_timelineCard->headerLayout()->insertWidget(m_timelineCard->headerLayout()->count() - 2, m_featureBox);
    m_placeholderLabel->setAlignment(Qt::AlignCenter);
    m_placeholderCard->bodyLayout()->addWidget(m_placeholderLabel, 1);
    auto* rightLayout = new QVBoxLayout(new QWidget);
    rightLayout->setContentsMargins({});
    rightLayout->addWidget(m_timelineCard);
    rightLayout->addWidget(m_placeholderCard);
    m_timelineCard->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeSplitter(Qt::Horizontal, {{m_streamsCard, 5}, {rightLayout->parentWidget(), 7}}));

    connect(m_streamsCard->view()->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                if (row.isValid()) {
                    m_timelineOptions.dyad = std::get<QString>(
                        m_streamsCard->model()->table().rows[static_cast<std::size_t>(row.row())].front());
                    m_workspace.setViewValue("dyad", m_timelineOptions.dyad);
                    loadDyadTimeline();
                }
            });
    connect(m_featureBox, &QComboBox::textActivated, this, [this](const QString& feature) {
        m_timelineOptions.feature = feature;
        loadDyadTimeline();
    });
    connect(m_timelineCard, &FigureCard::figureSelected, this,
            [this](const QString& key) { m_featureBox->setVisible(key == "over-time"); });
    connect(&workspace, &Workspace::dataAboutToChange, this, [this] {
        m_timelineJob.discardPendingQuery();
        m_timelineOptions.modelPath.clear();
    });
}

void RecordingsView::showStreams(Table streams) {
    const auto storedDyadRow = std::ranges::find(
        streams.rows, Cell(m_workspace.getViewValue("dyad").toString()),
        [dyadIndex = streams.getColumnIndex("dyad")](const std::vector<Cell>& row) { return row[dyadIndex]; });
    const int row = storedDyadRow == streams.rows.end() ? 0 : static_cast<int>(storedDyadRow - streams.rows.begin());
    m_streamsCard->model()->setTable(std::move(streams));
    m_streamsCard->view()->setCurrentIndex(m_streamsCard->model()->index(row, 0));
}

void RecordingsView::setPredictionModel(const QString& modelPath) {
    m_timelineOptions.modelPath = modelPath;
    loadDyadTimeline();
}

void RecordingsView::loadDyadTimeline() {
    const auto computeTimelineReport = [project = m_workspace.getTiesData()->projectPath(), study = m_workspace.study(),
                                        options = m_timelineOptions](const RunContext& context) {
        return computeDyadTimeline(project, *study, options, context);
    };
    m_timelineJob.startQuery(
        tr("Timeline"), computeTimelineReport, [this](const Report& report) { showDyadTimeline(report); },
        [this](const std::optional<Error>& error) {
            showDyadTimeline(
                {.tables = {{"windows"}, {"notes"}}, .notices = {error ? error->message() : tr("Cancelled")}});
        });
}

void RecordingsView::showDyadTimeline(const Report& report) {
    QStringList notes;
    const Table& noteTable = report.getTable("notes");
    for (std::size_t rowIndex = 0; rowIndex < noteTable.rows.size(); ++rowIndex) {
        const auto getText = [&](const char* key) { return std::get<QString>(noteTable.getCell(rowIndex, key)); };
        notes << tr("%1, %2: %3").arg(getText("person"), getText("stream_title"), getText("note"));
    }
    m_notesLabel->setText(notes.join('\n'));
    m_notesLabel->setHidden(notes.isEmpty());
    m_featureBox->clear();
    m_featureBox->addItems(listWindowFeatures(report));
    m_featureBox->setCurrentText(m_timelineOptions.feature);
    m_placeholderLabel->setText(joinTexts(report.notices));
    m_placeholderCard->setVisible(report.figures.empty());
    m_timelineCard->setHidden(report.figures.empty());
    if (!report.figures.empty()) {
        m_timelineCard->setFigures(report.figures);
    }
}

} // namespace tiescope
