#include "ui/widgets/file_dialogs.h"

#include "core/base/text.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace tiescope {

namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& nameFilter,
                            const std::function<void(const QStringList&)>& onAccepted) {
    auto* dialog =
        new QFileDialog(parent, title, QSettings().value("folder", getDocumentsDirectory()).toString(), nameFilter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, onAccepted] {
        const QStringList files = dialog->selectedFiles();
        QSettings().setValue("folder", QFileInfo(files.front()).absolutePath());
        onAccepted(files);
    });
    return dialog;
}

} // namespace

void showOpenDialog(QWidget* parent, const QString& title, const QString& nameFilter, bool allowsMultipleFiles,
                    const std::function<void(const QStringList&)>& onAccepted) {
    QFileDialog* dialog = makeFileDialog(parent, title, nameFilter, onAccepted);
    dialog->setFileMode(allowsMultipleFiles ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    dialog->open();
}

void showDirectoryDialog(QWidget* parent, const QString& title, const std::function<void(const QString&)>& onAccepted) {
    QFileDialog* dialog =
        makeFileDialog(parent, title, {}, [onAccepted](const QStringList& files) { onAccepted(files.front()); });
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void showSaveDialog(QWidget* parent, const QString& title, const QString& suggestedPath, const QString& nameFilter,
                    const std::function<void(const QString&)>& onAccepted) {
    QFileDialog* dialog = makeFileDialog(parent, title, nameFilter,
                                         [onAccepted](const QStringList& files) { onAccepted(files.front()); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedPath).suffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", -1).remove(')'));
    });
    dialog->selectFile(suggestedPath);
    dialog->open();
}

void showTableSaveDialog(QWidget* parent, const QString& title, const QString& baseName,
                         const std::function<void(const QString&)>& onAccepted) {
    showSaveDialog(parent, title, baseName + ".csv", Text::tr("CSV (*.csv);;Excel workbook (*.xlsx)"), onAccepted);
}

QString getDocumentsDirectory() {
    const QString documentsPath = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(documentsPath).isDir() ? documentsPath : QDir::homePath();
}

} // namespace tiescope
