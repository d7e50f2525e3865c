#pragma once

#include "core/base/error.h"
#include "core/words/transcript.h"

namespace tiescope {

/// The nesting limit for XML. Qt's JSON parser has the same limit.
inline constexpr int maxTranscriptNestingDepth = 1024;
/// Returns the error for a file that exceeds `maxTranscriptNestingDepth`.
Error makeNestingDepthError(const QString& path);

/// Parses lines that may start with a time and with "Name:".
Transcript parsePlainTextTranscript(const QString& text, const QStringList& expectedSpeakers);

/// Parses the text that WhatsApp, Discord, Teams or Zoom's chat exports. Returns nullopt if `text` is none of these.
std::optional<Transcript> parseChatExport(const QString& text, const QStringList& expectedSpeakers);

/// Parses WebVTT or SRT. This parser and the following ones throw an Error that names `path` if `text` is malformed.
Transcript parseSubtitles(const QString& text, const QString& path, const QStringList& expectedSpeakers);

/// Parses the JSON of Whisper and its variants, AssemblyAI, Deepgram and Amazon Transcribe.
Transcript parseRecognizerJson(const QString& text, const QString& path);
Transcript parseTextGrid(const QString& text, const QString& path, const QStringList& expectedSpeakers);
Transcript parseElanDocument(const QString& text, const QString& path, const QStringList& expectedSpeakers);
/// Parses TalkBank's CHAT, the format of CLAN.
Transcript parseTalkBankChat(const QString& text, const QString& path);
Transcript parseRttm(const QString& text, const QString& path);

/// Whether one of the first five non-empty lines of `text` is the header of a table of turns.
bool isTurnTable(const QString& text);
/// Parses a table whose every line has times and a text, which may have unbalanced quotation marks, as Whisper and
/// whisper.cpp write it. Returns nullopt for any other `text`, and for one without quotation marks.
std::optional<Transcript> parseUnquotedTurnTable(const QString& text);
/// Reads a table with one turn per row. Throws Error if it has neither a text column nor time columns.
Transcript readTurnTable(const QString& path, const QString& encoding, const RunContext& context);

} // namespace tiescope
