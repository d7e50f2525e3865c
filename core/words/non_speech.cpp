#include "core/words/non_speech.h"

#include <QRegularExpression>

namespace tiescope {

// The words and phrases in this file are model-written.

QString removeAnnotations(QString text) {
    static const QRegularExpression bracketPattern(
        R"(\[[^\[\]]{0,200}\]|</?\p{L}[^<>]{0,200}>|\{[^{}]{0,200}\}|\(\([^()]{0,200}\)\)|[♪♫][^♪♫]{0,200}[♪♫]|[♪♫])");
    // Single parentheses and asterisks also enclose spoken words, so only descriptions of sounds are removed.
    static const QRegularExpression soundPattern(
        R"([(*](?:\p{L}{1,20} ){0,2}(?:laugh(?:s|ing|ter)?|chuckl(?:es|ing)|giggl(?:es|ing)|sigh(?:s|ing)?|)"
        R"(cough(?:s|ing)?|sniffs|gasps|groans|clears throat|applause|music(?: playing)?|noise|silence|pause|)"
        R"(inaudible|unintelligible|indistinct|unclear|crosstalk|lacht|lachen|musik)(?: [\d:.]{1,12})?[)*]|)"
        R"(\((?:\.{1,3}|\d{0,3}\.\d{1,2})\))",
        QRegularExpression::CaseInsensitiveOption);
    return text.replace(bracketPattern, " ").replace(soundPattern, " ");
}

QString removeLinks(QString text) {
    // Punctuation at the end of a URL belongs to the sentence. Chinese and Japanese put no space after a URL.
    static const QRegularExpression linkPattern(
        R"((?<![a-z0-9.@_+-])(?:(?:[a-z]{2,10}://|www\.|(?:[a-z0-9-]{1,63}\.){1,4})"
        R"((?:com|org|net|edu|gov|io|gg|tv|ly|be|co|de|uk|ai|me)/)[^\s<>\x{3000}-\x{9fff}\x{ff00}-\x{ffef}]*)"
        R"((?<![.,!?:;"')])|[a-z0-9._+-]{1,64}@(?:[a-z0-9-]{1,63}\.){1,4}[a-z]{2,10}\b))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression markupPattern(
        R"(<(?:[@#][!&]?\w{1,30}|a?:\w{1,40}:\d{1,30})>|(?<!\S):[a-z_]{3,40}:)");
    return text.replace(linkPattern, " ").replace(markupPattern, " ");
}

QString removeQuotedMessages(QString text) {
    static const QRegularExpression quotationPattern(
        R"(^(?:Replying to "[^\n]*"|Reacted to "[^\n]*" with \S+|Removed a \S+ reaction from "[^\n]*")$)",
        QRegularExpression::MultilineOption);
    return text.remove(quotationPattern);
}

bool isNonSpeech(const QString& text) {
    static const QRegularExpression creditPattern(
        R"(^\W{0,3}(?:(?:Transcribed|Transcription|Subtitles|Subtitled|Captions|Captioned|Captioning))"
        R"((?: provided| created| made)? (?:by|with) |Untertitel(?:ung)? (?:der|des|im Auftrag|von) |)"
        R"(Sous-titr(?:es|age) (?:réalisés? )?par |This (?:editable )?transcript was (?:computer |auto-?)?generated|)"
        R"(AI-generated content may be incorrect|(?:Meeting|Transcription) ended after \d))");
    static const QRegularExpression unintelligiblePattern(
        R"(inaudible|indistinct|unin|unclear|\bunk\b|crosstalk|overlap|foreign|mumbl|unverständlich|\bx{2,3}\b|\?|\(\(\s*\)\))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression contentPattern(R"([^\s.,>-])");
    if (text.contains(creditPattern)) {
        return true;
    }
    const QString remainder = removeAnnotations(text);
    return remainder != text && !remainder.contains(contentPattern) && !text.contains(unintelligiblePattern);
}

bool isPresenceLine(const QString& line) {
    static const QRegularExpression presencePattern(
        R"(^(?!(?:I|We|You|He|She|They|It|Who|And|But|So|Then)\b)(?:[^\p{Ll}\s:][^\s:]{0,40} ){1,4}(?:has )?)"
        R"((?:(?:joined|left) the (?:meeting|call|chat|conversation|room|channel|game)|)"
        R"((?:started|stopped) (?:transcription|recording))\.?$)");
    return line.contains(presencePattern);
}

} // namespace tiescope
