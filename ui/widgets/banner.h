#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace tiescope {

/// An inline, non-modal message in a page or dialog. Hidden while its text is empty.
class Banner : public QWidget {
    Q_OBJECT

public:
    /// Selects the banner's colour and icon.
    enum class Severity : std::uint8_t { Info, Warning, Critical };

    explicit Banner(bool isDismissible);

    /// Replaces the message and hides the action button. An empty `text` hides the banner.
    void showMessage(Severity severity, const QString& text);
    /// Shows a button that calls `action`, until the next showMessage().
    void showActionButton(const QString& title, std::function<void()> action);
    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Severity m_severity = Severity::Info;
    QLabel* m_messageLabel;
    QPushButton* m_actionButton;
    std::function<void()> m_action;
};

} // namespace tiescope
