#include "ui/shell/appearance.h"

#include "core/base/language.h"
#include "ui/widgets/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>

namespace tiescope {

namespace {

constexpr const char* systemIsDarkProperty = "systemIsDark";

/// The Fusion style with larger controls and flat scroll bars.
class WorkbenchStyle : public QProxyStyle {
public:
    WorkbenchStyle() : QProxyStyle("fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_Popup:
        case SH_UnderlineShortcut:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        const bool isControl =
            type == CT_PushButton || type == CT_ComboBox || type == CT_LineEdit || type == CT_SpinBox;
        return isControl ? QSize(size.width() + (type == CT_PushButton ? 12 : 0), std::max(size.height(), 26)) : size;
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        const Theme theme = Theme::fromPalette(option->palette);
        painter->fillRect(option->rect, theme.card);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme.blendOverCard(theme.text, option->state.testFlag(State_MouseOver) ? 0.45 : 0.25));
        painter->drawRoundedRect(subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(4, 4, -3, -3),
                                 3.5, 3.5);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_PanelScrollAreaCorner) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        // Fusion's outlines are darker than the window colour, and so are invisible in the dark theme.
        if (const Theme theme = Theme::fromPalette(option->palette);
            theme.isDark && !option->state.testFlag(State_HasFocus) &&
            (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck ||
             element == PE_FrameLineEdit)) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(theme.blendOverCard(theme.text, 0.35));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
            painter->restore();
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        // Splitter handles are not drawn, since the gap between two cards marks them.
        if (element != CE_Splitter) {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }
};

void applyTheme() {
    const bool isDark = loadThemeSetting() == "dark" ||
                        (loadThemeSetting() != "light" && qApp->property(systemIsDarkProperty).toBool());
    const QPalette palette = (isDark ? Theme::makeDark() : Theme::makeLight()).makePalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace

void setUpAppearance() {
    installLanguage(qEnvironmentVariable("TIESCOPE_LANGUAGE", loadLanguageSetting()));
    qApp->setProperty(systemIsDarkProperty, Theme::fromPalette(QApplication::palette()).isDark);
    QApplication::setStyle(new WorkbenchStyle);
    QApplication::setFont(makeTextFont());
    QApplication::setWindowIcon(loadThemedIcon("tiescope").pixmap(128));
    applyTheme();
}

QString loadLanguageSetting() {
    return QSettings().value("language", "system").toString();
}

void saveLanguageSetting(const QString& language) {
    QSettings().setValue("language", language);
}

QString loadThemeSetting() {
    return QSettings().value("theme", "system").toString();
}

void saveAndApplyTheme(const QString& theme) {
    QSettings().setValue("theme", theme);
    applyTheme();
}

} // namespace tiescope
