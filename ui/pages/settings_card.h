#pragma once

#include "ui/widgets/widget_factories.h"
#include "ui/workspace/workspace.h"

class QComboBox;

namespace tiescope {

/// Edits the bin width, maximum lag and time zone. Each change is saved to the project immediately.
class SettingsCard : public Card {
    Q_OBJECT

public:
    explicit SettingsCard(Workspace& workspace);

    void showSettings();

private:
    void applySettings();

    Workspace& m_workspace;
    QComboBox* m_binWidthBox;
    QComboBox* m_maxLagBox;
    QComboBox* m_timeZoneBox;
    TiesSettings m_displayedSettings;
};

} // namespace tiescope
