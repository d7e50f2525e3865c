#include "ui/widgets/combo_boxes.h"

#include "core/base/text.h"

#include <QCompleter>
#include <QTimeZone>

namespace tiescope {

QComboBox* makeTimeZoneComboBox() {
    auto* box = new QComboBox;
    box->setObjectName("time-zone");
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    QStringList zones{"UTC"};
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds()) {
        if (id.contains('/')) {
            zones << QString::fromUtf8(id);
        }
    }
    box->addItems(zones);
    box->completer()->setFilterMode(Qt::MatchContains);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    return box;
}

QComboBox* makeEncodingComboBox() {
    return makeComboBox("encoding", {{Text::tr("UTF-8 or UTF-16"), ""},
                                     {Text::tr("Western (windows-1252)"), "windows-1252"},
                                     {Text::tr("Central European (windows-1250)"), "windows-1250"},
                                     {Text::tr("Cyrillic (windows-1251)"), "windows-1251"},
                                     {Text::tr("Mac Roman"), "macintosh"},
                                     {Text::tr("Japanese (Shift JIS)"), "Shift_JIS"},
                                     {Text::tr("Chinese (GB 18030)"), "GB18030"},
                                     {Text::tr("Chinese (Big5)"), "Big5"},
                                     {Text::tr("Korean (EUC-KR)"), "EUC-KR"},
                                     {Text::tr("UTF-16 without a mark"), "UTF-16LE"}});
}

QComboBox* makeComboBox(const QString& objectName, const QList<std::pair<QString, QVariant>>& items) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    for (const auto& [title, value] : items) {
        box->addItem(title, value);
    }
    return box;
}

} // namespace tiescope
