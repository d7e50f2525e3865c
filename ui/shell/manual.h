#pragma once

class QWidget;

namespace tiescope {

/// Shows the README and the pages under docs/, which are compiled in as resources, in a modeless dialog.
void showManual(QWidget* parent);

} // namespace tiescope
