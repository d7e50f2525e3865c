#pragma once

#include "core/store/study_tables.h"
#include "core/store/trace_table.h"

#include <span>

namespace tiescope {

/// Returns the text to store for `error` in reading `key`. A parser's error may quote a text file, whose content may
/// be speech, so it is replaced with one that does not.
QString redactFileError(const TraceKey& key, const Error& error);

/// Reads the files again to add to the notes of `rows` what the project does not store: each parser's error, and a
/// transcript's speakers. The result is for display only.
void addFileDiagnostics(std::span<StudyRow> rows, const QString& encoding, const RunContext& context);

} // namespace tiescope
