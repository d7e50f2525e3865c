#pragma once

#include "ui/widgets/widget_factories.h"
#include "ui/workspace/workspace.h"

class QStackedLayout;

namespace tiescope {

struct ReportOptions;

/// The main window's actions. Each is created once, and any page may show a button for it.
struct WindowActions {
    QAction* importLog = nullptr;
    QAction* importLabels = nullptr;
    QAction* importPeople = nullptr;
    QAction* importStudy = nullptr;
    QAction* showLeftOut = nullptr;
    QAction* openStudySample = nullptr;
    QAction* openProject = nullptr;
    QAction* openSample = nullptr;
};

/// The base class of pages. A page loads its content when it is first shown, and again after the project data changes.
class Page : public QWidget {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Empty, Working, Ready, Failed };

    /// The data that the project must contain before the page can load.
    enum class RequiredInput : std::uint8_t { Log, Study, Either };

    /// The static properties of a page.
    struct Descriptor {
        QString key; ///< Also the name of the page's icon.
        QString title;
        QString subtitle;
        RequiredInput requiredInput = RequiredInput::Log;
    };

    [[nodiscard]] const Descriptor& descriptor() const { return m_descriptor; }
    [[nodiscard]] State state() const { return m_state; }
    /// Copies the page's current settings into the report options. Works even if the page has never been shown.
    virtual void fillReportOptions(ReportOptions& /*options*/) const {}

protected:
    Page(Descriptor descriptor, Workspace& workspace, const WindowActions& actions);

    /// Reloads the page. Called only if the project contains the page's RequiredInput.
    virtual void refreshContent() = 0;

    /// Discards a pending load, and refreshes the page now if it is visible, and otherwise when it is next shown.
    void invalidateContent();

    /// Runs `compute` on a worker thread, passes its result to `showResult` on the main thread, and updates state().
    /// With `shouldKeepContent`, a page in State::Ready keeps showing its content during the load.
    template <typename Compute, typename ShowResult>
    void loadInBackground(const Compute& compute, const ShowResult& showResult, bool shouldKeepContent = false) {
        if (!shouldKeepContent || m_state != State::Ready) {
            setState(State::Working);
        }
        const auto onFinished = [this, showResult](auto&& result) {
            setState(State::Ready);
            showResult(std::forward<decltype(result)>(result));
        };
        m_loadChannel.startQuery(m_descriptor.title, compute, onFinished,
                                 [this](const std::optional<Error>& error) { showErrorOrCancellation(error); });
    }

    /// Keeps the tools visible in every state, for tools that select the computation and are needed after a failure.
    void keepToolsVisible() { m_shouldKeepToolsVisible = true; }

    void setState(State state);
    /// Replaces the content with `error` and an import or retry button. An empty `error` means cancellation.
    void showErrorOrCancellation(const std::optional<Error>& error);
    void showEvent(QShowEvent* event) override;

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] const WindowActions& windowActions() const { return m_actions; }
    /// Returns the layout to the right of the title. It is visible only in State::Ready, unless keepToolsVisible() was
    /// called.
    [[nodiscard]] QHBoxLayout* toolLayout() const { return m_toolLayout; }
    [[nodiscard]] QVBoxLayout* contentLayout() const { return m_contentLayout; }

private:
    [[nodiscard]] bool hasRequiredInput() const;
    void showPlaceholder(const QString& title, const QString& text, QAction* action);

    Descriptor m_descriptor;
    Workspace& m_workspace;
    const WindowActions& m_actions;
    JobChannel m_loadChannel;
    State m_state = State::Empty;
    bool m_isStale = true;
    bool m_shouldKeepToolsVisible = false;
    QHBoxLayout* m_toolLayout;
    QVBoxLayout* m_contentLayout;
    QStackedLayout* m_stack;
    QAction* m_retryAction;
};

} // namespace tiescope
