#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace tiescope {

// The dialog functions return immediately, and call `onAccepted` only if the user accepts the dialog.

/// Asks for one existing file, or for several if `allowsMultipleFiles`.
void showOpenDialog(QWidget* parent, const QString& title, const QString& nameFilter, bool allowsMultipleFiles,
                    const std::function<void(const QStringList&)>& onAccepted);

/// Asks for an existing directory.
void showDirectoryDialog(QWidget* parent, const QString& title, const std::function<void(const QString&)>& onAccepted);

/// Asks for an output path. A `suggestedPath` without a directory is relative to the last used directory. Its suffix
/// is appended to a file name that has none.
void showSaveDialog(QWidget* parent, const QString& title, const QString& suggestedPath, const QString& nameFilter,
                    const std::function<void(const QString&)>& onAccepted);

/// Asks where to export a table, as CSV or as a workbook. `baseName` has no suffix.
void showTableSaveDialog(QWidget* parent, const QString& title, const QString& baseName,
                         const std::function<void(const QString&)>& onAccepted);

/// Returns the default directory for new files: the user's documents directory if it exists, else the home directory.
QString getDocumentsDirectory();

} // namespace tiescope
