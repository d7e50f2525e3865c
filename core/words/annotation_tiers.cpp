#include "core/base/error.h"
#include "core/base/text.h"
#include "core/words/non_speech.h"
#include "core/words/speech_tiers.h"
#include "core/words/transcript_formats.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

#include <algorithm>

namespace tiescope {

namespace {

/// Reads the numbers and quoted strings of a Praat file. Skips labels, so it handles both the long and the short
/// format.
class PraatValueReader {
public:
    PraatValueReader(const QString& text, QString path) : m_text(text), m_path(std::move(path)) {}

    double readNumber() {
        bool isNumber = false;
        const double value = readToken(false).toDouble(&isNumber);
        if (!isNumber || !qIsFinite(value)) {
            throwSyntaxError();
        }
        return value;
    }

    QString readString() { return readToken(true); }

private:
    [[noreturn]] void throwSyntaxError() const {
        throw Error({m_path, static_cast<std::uint64_t>(m_text.left(m_position).count('\n')) + 1},
                    Text::tr("The TextGrid is cut short or malformed here."));
    }

    QString readToken(bool isStringExpected) {
        static const QRegularExpression tokenPattern(R"(![^\n]*|(?<![^\s=])("|[-+]?[\d.][^\s"]*))");
        QRegularExpressionMatch match;
        while (match.captured(1).isEmpty()) {
            match = tokenPattern.match(m_text, m_position, QRegularExpression::NormalMatch,
                                       QRegularExpression::DontCheckSubjectStringMatchOption);
            if (!match.hasMatch()) {
                throwSyntaxError();
            }
            m_position = match.capturedEnd();
        }
        if ((match.captured(1) == '"') != isStringExpected) {
            throwSyntaxError();
        }
        return isStringExpected ? readStringRemainder() : match.captured(1);
    }

    QString readStringRemainder() {
        qsizetype end = m_text.indexOf('"', m_position);
        while (end >= 0 && m_text.mid(end + 1, 1) == '"') {
            end = m_text.indexOf('"', end + 2);
        }
        if (end < 0) {
            throwSyntaxError();
        }
        const qsizetype first = std::exchange(m_position, end + 1);
        return m_text.mid(first, end - first).replace("\"\"", "\"");
    }

    const QString& m_text;
    QString m_path;
    qsizetype m_position = 0;
};

void checkXmlNestingDepth(const QString& text, const QString& path) {
    int depth = 0;
    for (QXmlStreamReader xml(text); !xml.atEnd(); xml.readNext()) {
        depth += (xml.isStartElement() ? 1 : 0) - (xml.isEndElement() ? 1 : 0);
        if (depth > maxTranscriptNestingDepth) {
            throw makeNestingDepthError(path);
        }
    }
}

/// Returns the intervals that are not labelled as pauses. A point tier has none.
AnnotationTier readPraatTier(PraatValueReader& reader) {
    // The labels of Praat's silence detector and of forced aligners.
    static const QStringList pauseLabels{"",      "sil", "sp", "silent", "silence", "pause", "pau",
                                         "noise", "#",   "_",  "-",      "+",       "*"};
    const bool hasIntervals = reader.readString() == "IntervalTier";
    AnnotationTier tier{.name = reader.readString().trimmed()};
    reader.readNumber();
    reader.readNumber();
    for (auto remainingCount = static_cast<std::int64_t>(std::clamp(reader.readNumber(), 0.0, 1e9)); remainingCount > 0;
         --remainingCount) {
        const double start = reader.readNumber();
        const double end = hasIntervals ? reader.readNumber() : start;
        const QString text = reader.readString().trimmed();
        if (hasIntervals && !pauseLabels.contains(text, Qt::CaseInsensitive) && !isNonSpeech(text)) {
            tier.annotations.push_back({.time = Interval{start, end}, .text = text});
        }
    }
    return tier;
}

/// Whether `utterances` have words, and not only a label that marks each of them as speech.
bool hasTranscribedWords(const std::vector<Utterance>& utterances) {
    static const QStringList speechLabels{"", "sounding", "speech", "speaking"};
    return !std::ranges::all_of(utterances, [](const Utterance& utterance) {
        return speechLabels.contains(utterance.text, Qt::CaseInsensitive);
    });
}

class ElanTierReader {
public:
    explicit ElanTierReader(QXmlStreamReader& xml) : m_xml(xml) {}

    std::vector<AnnotationTier> readTiers() {
        while (!m_xml.atEnd()) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement) {
                readElement();
            }
        }
        const Annotation* previousAligned = nullptr;
        // An annotation may refer to one that comes later in the file.
        for (const Annotation& annotation : m_annotations) {
            std::vector<Utterance>& annotations = m_tiers[annotation.tierIndex].annotations;
            const Annotation& aligned = findAlignedAncestor(annotation);
            // The parts of a subdivision share their ancestor's time.
            if (!annotations.empty() && &aligned == previousAligned) {
                annotations.back().text += ' ' + annotation.text;
            } else {
                annotations.push_back({.time = aligned.time, .text = annotation.text});
            }
            previousAligned = &aligned;
        }
        for (AnnotationTier& tier : m_tiers) {
            tier.hasVocabulary = m_vocabularyTypes.contains(tier.type);
        }
        return std::move(m_tiers);
    }

private:
    struct Annotation {
        std::size_t tierIndex = 0;
        QString parentId;
        std::optional<Interval> time;
        QString text;
    };

    [[nodiscard]] QString getAttribute(const char* name) const {
        return m_xml.attributes().value(QLatin1StringView(name)).toString();
    }

    void readElement() {
        const QStringView name = m_xml.name();
        if (name == u"TIME_SLOT" && !getAttribute("TIME_VALUE").isEmpty()) {
            m_secondsByTimeSlot[getAttribute("TIME_SLOT_ID")] =
                static_cast<double>(getAttribute("TIME_VALUE").toLongLong()) / 1000;
        } else if (name == u"TIER") {
            m_tiers.push_back({.name = getAttribute("TIER_ID"),
                               .participant = getAttribute("PARTICIPANT"),
                               .type = getAttribute("LINGUISTIC_TYPE_REF"),
                               .parentName = getAttribute("PARENT_REF")});
        } else if (name == u"LINGUISTIC_TYPE" && !getAttribute("CONTROLLED_VOCABULARY_REF").isEmpty()) {
            m_vocabularyTypes << getAttribute("LINGUISTIC_TYPE_ID");
        } else if ((name == u"ALIGNABLE_ANNOTATION" || name == u"REF_ANNOTATION") && !m_tiers.empty()) {
            const Interval time{m_secondsByTimeSlot.value(getAttribute("TIME_SLOT_REF1"), qQNaN()),
                                m_secondsByTimeSlot.value(getAttribute("TIME_SLOT_REF2"), qQNaN())};
            m_indexById[getAttribute("ANNOTATION_ID")] = m_annotations.size();
            m_annotations.push_back({m_tiers.size() - 1, getAttribute("ANNOTATION_REF"),
                                     qIsNaN(time.low + time.high) ? std::nullopt : std::optional(time)});
            m_annotations.back().text = m_xml.readNextStartElement() ? m_xml.readElementText().trimmed() : QString();
        }
    }

    [[nodiscard]] const Annotation& findAlignedAncestor(const Annotation& annotation) const {
        // The limit ends a cycle of references.
        constexpr int maxReferenceDepth = 16;
        const Annotation* ancestor = &annotation;
        for (int depth = 0;
             depth < maxReferenceDepth && !ancestor->parentId.isEmpty() && m_indexById.contains(ancestor->parentId);
             ++depth) {
            ancestor = &m_annotations[m_indexById[ancestor->parentId]];
        }
        return *ancestor;
    }

    QXmlStreamReader& m_xml;
    std::vector<AnnotationTier> m_tiers;
    std::vector<Annotation> m_annotations;
    QHash<QString, std::size_t> m_indexById;
    QHash<QString, double> m_secondsByTimeSlot;
    QSet<QString> m_vocabularyTypes;
};

} // namespace

Transcript parseTextGrid(const QString& text, const QString& path, const QStringList& expectedSpeakers) {
    PraatValueReader reader(text, path);
    reader.readString();
    if (reader.readString() != "TextGrid") {
        throw Error({path}, Text::tr("The Praat file is not a TextGrid."));
    }
    Transcript transcript;
    reader.readNumber();
    transcript.duration = reader.readNumber();
    std::vector<AnnotationTier> tiers;
    for (auto remainingTierCount = static_cast<int>(std::clamp(reader.readNumber(), 0.0, 1e6)); remainingTierCount > 0;
         --remainingTierCount) {
        tiers.push_back(readPraatTier(reader));
    }
    transcript.utterances = selectSpeechAnnotations(tiers, expectedSpeakers, path);
    transcript.hasWords = hasTranscribedWords(transcript.utterances);
    return transcript;
}

Transcript parseElanDocument(const QString& text, const QString& path, const QStringList& expectedSpeakers) {
    QXmlStreamReader xml(text);
    if (!xml.readNextStartElement() || xml.name() != u"ANNOTATION_DOCUMENT") {
        throw Error({path}, Text::tr("The file is not an ELAN document."));
    }
    checkXmlNestingDepth(text, path);
    const std::vector<AnnotationTier> tiers = ElanTierReader(xml).readTiers();
    if (xml.hasError()) {
        throw Error({path, static_cast<std::uint64_t>(xml.lineNumber())},
                    Text::tr("The file is not valid XML: %1").arg(xml.errorString()));
    }
    Transcript transcript{selectSpeechAnnotations(tiers, expectedSpeakers, path)};
    transcript.hasWords = hasTranscribedWords(transcript.utterances);
    return transcript;
}

} // namespace tiescope
