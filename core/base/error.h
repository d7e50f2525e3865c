#pragma once

#include "core/base/message.h"

#include <QString>

#include <cstdint>
#include <exception>
#include <expected>
#include <string>

namespace tiescope {

/// Identifies the option or action that resolves an Error. The CLI maps it to a flag or command, the GUI to a control.
enum class ErrorHint : std::uint8_t {
    None,
    Usage, ///< An option has an invalid value.
    Columns,
    LabelColumns,
    TimeFormat,
    TimeUnit,
    Encoding,
    SkipBadRows,
    Direction,
    StudyColumns,
    Labels,
    Log,
    Study,
    Extraction,
    Memory,
    Shards, ///< A cluster run needs another round.
    TimeZone,
    ExistingFile,
    Sheet,
};

/// The location of an error in an input file. `file` is "-" for standard input.
struct FilePosition {
    QString file;
    std::uint64_t line = 0; ///< 1-based; 0 refers to the whole file.
    QString column;
};

/// An error that the user can correct, with a translated message.
class Error : public std::exception {
public:
    explicit Error(Message message, ErrorHint hint = ErrorHint::None);
    Error(const FilePosition& position, const Message& message, ErrorHint hint = ErrorHint::None);

    /// The message, after the file, line and column if there are any.
    [[nodiscard]] QString text() const { return m_message.toText(); }
    [[nodiscard]] const Message& message() const { return m_message; }
    [[nodiscard]] ErrorHint hint() const { return m_hint; }
    [[nodiscard]] bool hasFilePosition() const { return m_hasFilePosition; }
    [[nodiscard]] const char* what() const noexcept override { return m_text.c_str(); }

private:
    Message m_message;
    std::string m_text;
    ErrorHint m_hint;
    bool m_hasFilePosition = false;
};

/// Thrown to unwind a job that the user cancelled. It does not derive from Error.
class Cancelled : public std::exception {};

/// Converts any exception to an Error, for the top-level handler of a job or a command.
Error convertToError(const std::exception& exception);

/// Returns the result of `compute`, or the Error that it throws, for callers to whom an error is an ordinary outcome.
/// Cancellation and other exceptions propagate.
template <typename Compute>
std::expected<std::invoke_result_t<Compute>, Error> captureError(const Compute& compute) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Compute>>) {
            compute();
            return {};
        } else {
            return compute();
        }
    } catch (const Error& error) {
        return std::unexpected(error);
    }
}

} // namespace tiescope
