#pragma once

#include <QString>

namespace tiescope {

/// Replaces each annotation with a space: [noise], <laugh>, {cough}, ((sighs)), (laughs), pauses such as (0.5), and
/// lyrics between note signs.
QString removeAnnotations(QString text);

/// Replaces each URL, e-mail address and chat markup for a mention or a custom emoji with a space.
QString removeLinks(QString text);

/// Removes the lines in which Zoom's chat quotes the message that a reply or a reaction refers to.
QString removeQuotedMessages(QString text);

/// Whether `text` is not empty and records no speech: it is a captioner's credit, a meeting program's status line, or
/// has only annotations, none of which stands for unintelligible speech.
bool isNonSpeech(const QString& text);

/// Whether `line`, which has no speaker label, is a status line such as "Ann has joined the meeting".
bool isPresenceLine(const QString& line);

} // namespace tiescope
