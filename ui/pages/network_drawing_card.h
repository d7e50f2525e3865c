#pragma once

#include "core/ties/analyses/network_explorer.h"
#include "ui/widgets/result_cards.h"

class QComboBox;
class QLineEdit;

namespace tiescope {

/// Draws the network or one person's neighbourhood. Clicking a tie opens its pair, and clicking a person shows their
/// neighbourhood.
class NetworkDrawingCard : public FigureCard {
    Q_OBJECT

public:
    explicit NetworkDrawingCard(Workspace& workspace);

    void setNetwork(std::shared_ptr<const NetworkExplorer> explorer, NetworkLayout layout, double threshold);
    /// Schedules a redraw at `threshold`, keeping the layout and the zoom.
    void showThreshold(double threshold);

private:
    /// Lays out the neighbourhood of `person` in the background, or the whole network if `person` is empty.
    void centreOnPerson(const QString& person);
    [[nodiscard]] Figure buildFigure() const;
    [[nodiscard]] QString getNodeName(PersonId nodeIndex) const;

    Workspace& m_workspace;
    JobChannel m_layoutChannel;
    std::shared_ptr<const NetworkExplorer> m_explorer;
    NetworkLayout m_layout;
    double m_threshold = 0;
    QTimer m_redrawTimer;
    QLineEdit* m_centreEdit;
    QComboBox* m_colouringBox;
};

} // namespace tiescope
