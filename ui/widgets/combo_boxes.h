#pragma once

#include <QComboBox>

namespace tiescope {

/// Creates an editable combo box of UTC and the IANA time zones, with substring completion.
QComboBox* makeTimeZoneComboBox();

/// Creates a combo box whose item data are encoding names. The first item's is empty, for UTF-8 or UTF-16.
QComboBox* makeEncodingComboBox();

/// Creates a combo box from (text, item data) `items`.
QComboBox* makeComboBox(const QString& objectName, const QList<std::pair<QString, QVariant>>& items);

} // namespace tiescope
