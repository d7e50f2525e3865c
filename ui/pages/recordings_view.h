#pragma once

#include "core/dyads/analyses/dyad_timeline.h"
#include "ui/widgets/result_cards.h"

class QComboBox;

namespace tiescope {

/// Shows the state of each person's streams, and the timeline of the selected dyad.
class RecordingsView : public QWidget {
    Q_OBJECT

public:
    explicit RecordingsView(Workspace& workspace);

    /// Fills the table with `streams` and selects the dyad stored in the view state, or else the first row.
    void showStreams(Table streams);
    /// Adds the predictions of the saved model at `modelPath` to each dyad's figures, until the project data changes.
    void setPredictionModel(const QString& modelPath);

private:
    void loadDyadTimeline();
    void showDyadTimeline(const Report& report);

    Workspace& m_workspace;
    JobChannel m_timelineJob;
    TimelineOptions m_timelineOptions;
    TableCard* m_streamsCard;
    FigureCard* m_timelineCard;
    Card* m_placeholderCard;
    QLabel* m_placeholderLabel;
    QLabel* m_notesLabel;
    QComboBox* m_featureBox;
};

} // namespace tiescope
