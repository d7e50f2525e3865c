#include "ui/pages/data_page.h"

#include "core/ties/analyses/activity.h"
#include "core/ties/analyses/overview.h"
#include "ui/pages/attributes_dialog.h"
#include "ui/pages/imports_card.h"
#include "ui/pages/settings_card.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/result_cards.h"

#include <QMessageBox>
#include <QPushButton>

namespace tiescope {

DataPage::DataPage(Workspace& workspace, const WindowActions& actions)
    : Page({"data", tr("Data"), tr("What the log and the labels hold")}, workspace, actions),
      m_noticeBanner(new Banner(false)), m_rhythmCard(new FigureCard("rhythm", workspace)),
      m_activityCard(new FigureCard("activity", workspace)), m_logFields(new ReportFieldList),
      m_labelFields(new ReportFieldList), m_labelNote(makeWrappedLabel({})),
      m_settingsCard(new SettingsCard(workspace)), m_importsCard(new ImportsCard(workspace)),
      m_attributesButton(new QPushButton(tr("Attributes…"))) {
    m_attributesButton->setObjectName("edit-attributes");
    // The button is visible only once the attributes are loaded.
    connect(m_attributesButton, &QPushButton::clicked, this, [this, &workspace] {
        (new AttributesDialog(workspace.getTiesData()->getPersonAttributes({}), workspace, this))->open();
    });
    toolLayout()->addWidget(makeActionButton(actions.importLog));
    toolLayout()->addWidget(makeActionButton(actions.importLabels));
    toolLayout()->addWidget(makeActionButton(actions.importPeople));

    auto* tileLayout = new QHBoxLayout;
    for (const char* key : {"people", "events", "days", "rows_kept"}) {
        tileLayout->addWidget(m_tiles.emplace_back(new StatTile(key)), 1);
    }
    auto* figureLayout = new QHBoxLayout;
    figureLayout->addWidget(m_importsCard, 4);
    figureLayout->addWidget(m_rhythmCard, 5);
    figureLayout->addWidget(m_activityCard, 3);

    auto* logCard = new Card(tr("Log"));
    logCard->headerLayout()->addWidget(m_attributesButton);
    logCard->headerLayout()->addWidget(makeActionButton(actions.showLeftOut));
    logCard->bodyLayout()->addWidget(m_logFields);
    logCard->bodyLayout()->addStretch();
    auto* labels = new Card(tr("Labels"));
    labels->bodyLayout()->addWidget(m_labelFields);
    labels->bodyLayout()->addWidget(m_labelNote);
    labels->bodyLayout()->addStretch();
    auto* detailLayout = new QHBoxLayout;
    detailLayout->addWidget(logCard, 4);
    detailLayout->addWidget(labels, 5);
    detailLayout->addWidget(m_settingsCard, 3);

    contentLayout()->addWidget(m_noticeBanner);
    contentLayout()->addLayout(tileLayout);
    contentLayout()->addLayout(figureLayout, 1);
    contentLayout()->addLayout(detailLayout);
}

void DataPage::refreshContent() {
    const std::shared_ptr<const TiesData> tiesData = workspace().getTiesData();
    struct Overview {
        Report activity;
        std::optional<Report> labels;
        Report attributes;
    };
    const auto computeOverview = [data = tiesData](const RunContext& context) {
        return Overview{describeActivity(*data, context),
                        data->hasLabels() ? std::optional(describeLabels(*data, context)) : std::nullopt,
                        describeAttributes(*data, context)};
    };
    const Report logReport = describeLog(*tiesData);
    const auto showOverview = [this, logReport](const Overview& overview) {
        showLogSummary(logReport, overview.attributes);
        showLabelSummary(overview.labels);
        showNotices(logReport, overview.labels);
        m_rhythmCard->setFigures({overview.activity.getFigure("weekly-rhythm")});
        m_activityCard->setFigures({overview.activity.getFigure("activity")});
    };

    // Show the stored totals immediately, while a background scan of the log computes the rest.
    setState(State::Ready);
    showLogSummary(logReport, std::nullopt);
    showNotices(logReport, std::nullopt);
    showLabelSummary(std::nullopt);
    if (tiesData->hasLabels()) {
        m_labelNote->setText(tr("Working…"));
    }
    m_rhythmCard->showLoadingPlaceholder(tr("Weekly rhythm"));
    m_activityCard->showLoadingPlaceholder(tr("Activity"));
    m_settingsCard->showSettings();
    m_importsCard->showImports();
    loadInBackground(computeOverview, showOverview, true);
}

void DataPage::showLogSummary(const Report& logReport, const std::optional<Report>& attributes) {
    for (StatTile* tile : m_tiles) {
        tile->setField(logReport.getField(tile->objectName()));
    }
    std::vector<ReportField> fields{logReport.getField("shape"), logReport.getField("first_time"),
                                    logReport.getField("last_time"), logReport.getField("rows_read")};
    const Table& reasons = logReport.getTable("left_out");
    for (std::size_t rowIndex = 0; rowIndex < reasons.rows.size(); ++rowIndex) {
        const QString title = tr("Left out: %1").arg(std::get<QString>(reasons.getCell(rowIndex, "description")));
        fields.push_back({{std::get<QString>(reasons.getCell(rowIndex, "reason")), title, Format::Count},
                          reasons.getCell(rowIndex, "rows")});
    }
    if (reasons.rows.empty()) {
        fields.push_back(makeCountField("left_out", tr("Rows left out"), 0));
    }
    const bool hasAttributes = attributes && !attributes->getTable("attributes").rows.empty();
    m_attributesButton->setVisible(hasAttributes);
    if (attributes && hasAttributes) {
        fields.push_back(makeTextField("attributes", tr("Attributes"),
                                       tr("%1, of %2 people")
                                           .arg(formatCount(attributes->getTable("attributes").rows.size()),
                                                attributes->getField("people").formatValue()),
                                       attributes->getField("names").formatValue()));
    }
    m_logFields->setFields(fields);
}

void DataPage::showNotices(const Report& logReport, const std::optional<Report>& labelReport) {
    // The first label notice is shown in the labels card instead.
    m_noticeBanner->showMessage(
        Banner::Severity::Info,
        joinTexts(logReport.notices + (labelReport ? labelReport->notices.mid(1) : MessageList())));
    const auto hasCaseVariants = [](const Report& report) {
        return report.getField("ids_differing_in_case").value != Cell(0.0);
    };
    if (hasCaseVariants(logReport) || (labelReport && hasCaseVariants(*labelReport))) {
        m_noticeBanner->showActionButton(tr("Ignore letter case…"), [this] { confirmCaseMerge(); });
    }
}

void DataPage::showLabelSummary(const std::optional<Report>& labelReport) {
    m_labelFields->setFields(labelReport ? labelReport->fields : std::vector<ReportField>());
    m_labelNote->setText(labelReport
                             ? labelReport->notices.front().toText()
                             : tr("None yet. Import a survey of who named whom as a friend, to measure how well the "
                                  "log reveals friendship. Pairs can also be labelled one by one on the Pairs page."));
}

void DataPage::confirmCaseMerge() {
    auto* messageBox = new QMessageBox(
        QMessageBox::Question, tr("Merge ids"),
        tr("Ids that differ only in letter case will be one person, in later imports too. This cannot be undone."),
        QMessageBox::Ok | QMessageBox::Cancel, this);
    messageBox->setAttribute(Qt::WA_DeleteOnClose);
    connect(messageBox->button(QMessageBox::Ok), &QAbstractButton::clicked, &workspace(),
            &Workspace::mergeIdsIgnoringCase);
    messageBox->open();
}

} // namespace tiescope
