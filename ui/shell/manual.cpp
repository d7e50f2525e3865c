#include "ui/shell/manual.h"

#include "core/base/text.h"
#include "ui/theme/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace tiescope {

namespace {

/// A text browser that scales every image to a fixed width.
class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        constexpr int imageWidth = 800;
        QVariant content = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return content;
        }
        QImage image = QImage::fromData(content.toByteArray())
                           .scaledToWidth(qRound(imageWidth * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }
};

} // namespace

void showManual(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Text::tr("Manual"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(940, 660);
    auto* browser = new ManualBrowser;
    browser->setAccessibleName(dialog->windowTitle());
    browser->setFont(makeTextFont(14));
    browser->document()->setDocumentMargin(spacing::page);
    browser->setSource(QUrl("qrc:/manual/README.md"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons->addButton(Text::tr("Back"), QDialogButtonBox::ResetRole), &QPushButton::clicked, browser,
                     &QTextBrowser::backward);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(browser);
    layout->addWidget(buttons);
    dialog->show();
}

} // namespace tiescope
