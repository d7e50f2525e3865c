#pragma once

#include <QStringList>

#include <string_view>

namespace tiescope {

/// Parses `bytes` as the transcript `name`, and returns "speaker start-end words" for each utterance, joined by '|'.
QString summarizeTranscript(const QString& name, std::string_view bytes, const QStringList& expectedSpeakers = {});

} // namespace tiescope
