#include "transcript_summary.h"

#include "core/words/tokens.h"
#include "core/words/transcript.h"
#include "tests/support/fixtures.h"

namespace tiescope {

QString summarizeTranscript(const QString& name, std::string_view bytes, const QStringList& expectedSpeakers) {
    const TemporaryProject fixture;
    QStringList lines;
    for (const Utterance& utterance :
         readTranscript(fixture.writeFile(name, bytes), {.expectedSpeakers = expectedSpeakers}, {}).utterances) {
        const QString time =
            utterance.time ? QString("%1-%2").arg(utterance.time->low).arg(utterance.time->high) : QString();
        lines << (utterance.speaker.name + ' ' + time + ' ' + tokenize(utterance.text).words.join(' ')).simplified();
    }
    return lines.join('|');
}

} // namespace tiescope
