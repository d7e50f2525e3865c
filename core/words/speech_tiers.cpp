#include "core/words/speech_tiers.h"

#include "core/base/error.h"
#include "core/base/intervals.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <map>
#include <ranges>

namespace tiescope {

namespace {

/// What a tier holds, from the least to the most likely to be the transcription.
enum class TierContent : std::uint8_t { Other, References, Codes, Unspecified, Words, Speech, Requested };

/// Returns a pattern for one of `terms` as a whole word of a tier's name, in which "_" separates words.
QRegularExpression makeTierTermPattern(const QString& terms) {
    return QRegularExpression(R"((?<!\p{L})(?:)" + terms + R"()s?(?!\p{L}))",
                              QRegularExpression::CaseInsensitiveOption);
}

// The three lists of terms are model-written.
const QRegularExpression& getSpeechTermPattern() {
    static const QRegularExpression pattern = makeTierTermPattern(
        "tx|txt|text|transcript|transcription|orth|ort|orthography|orthographic|utt|utterance|speech|spch|verbal|"
        "phrase|sentence|ipu|word|wd|token");
    return pattern;
}

const QRegularExpression& getReferenceTermPattern() {
    static const QRegularExpression pattern = makeTierTermPattern("ref|reference|id|segnum");
    return pattern;
}

const QRegularExpression& getOtherTermPattern() {
    static const QRegularExpression pattern = makeTierTermPattern(
        "gaze|gesture|gest|head|hand|nod|face|facial|eye|eyebrow|blink|smile|laugh|laughter|posture|body|movement|"
        "action|event|noise|nonverbal|comment|note|nt|translation|ft|gloss|gls|ge|pos|ps|mb|mor|gra|morph|morpheme|"
        "lemma|"
        "phone|phoneme|phonetic|syllable|ipa|prosody|pitch|tone|topic|task|phase|code|coding|emotion|act");
    return pattern;
}

/// Returns the participant, or else the part of the tier's name that does not describe its content.
QString getTierOwner(const AnnotationTier& tier) {
    static const QRegularExpression outerSeparatorPattern(R"(^[\s_.:()\[\]-]+|[\s_.:()\[\]-]+$)");
    if (!tier.participant.isEmpty()) {
        return tier.participant;
    }
    if (tier.name.contains('@')) {
        return tier.name.section('@', -1);
    }
    return tier.name.section(" - ", 0, 0)
        .remove(getSpeechTermPattern())
        .remove(getReferenceTermPattern())
        .remove(outerSeparatorPattern);
}

TierContent classifyTierValues(const AnnotationTier& tier) {
    static const QRegularExpression identifierPattern(R"(^(?:\S*\d\S*)?$)");
    QSet<QString> values;
    for (const Utterance& annotation : tier.annotations) {
        values << annotation.text;
    }
    if (std::ranges::all_of(values, [](const QString& value) { return value.contains(identifierPattern); })) {
        return TierContent::References;
    }
    const bool isRepetitive = 4 * values.size() <= std::ssize(tier.annotations) && values.size() <= 12 &&
                              std::ranges::all_of(values, [](const QString& value) { return value.count(' ') < 2; });
    return tier.hasVocabulary || isRepetitive ? TierContent::Codes : TierContent::Unspecified;
}

TierContent classifyTier(const AnnotationTier& tier, const QStringList& expectedSpeakers) {
    static const QRegularExpression camelCaseBoundary(R"((?<=\p{Ll})(?=\p{Lu}))");
    static const QRegularExpression wordTermPattern = makeTierTermPattern("word|wd|token");
    // A tier that only bears its participant's name says nothing of its content.
    const bool isNamedAfterOwner = getTierOwner(tier).compare(tier.name, Qt::CaseInsensitive) == 0;
    const bool isExpected = expectedSpeakers.contains(tier.name, Qt::CaseInsensitive);
    if (isExpected && !isNamedAfterOwner) {
        return TierContent::Requested;
    }
    QString name = isExpected ? QString() : tier.name.section('@', 0, 0);
    if (tier.participant.size() > 1) {
        name.remove(makeTierTermPattern(QRegularExpression::escape(tier.participant.left(100))));
    }
    const auto hasDigit = [](const Utterance& annotation) {
        return std::ranges::any_of(annotation.text, [](QChar character) { return character.isDigit(); });
    };
    const TierContent valueContent = classifyTierValues(tier);
    for (const QString& description : {name.replace(camelCaseBoundary, " "), tier.type}) {
        if (!isExpected && description.contains(getOtherTermPattern())) {
            return TierContent::Other;
        }
        if (valueContent == TierContent::References ||
            (description.contains(getReferenceTermPattern()) && std::ranges::all_of(tier.annotations, hasDigit))) {
            return TierContent::References;
        }
        if (description.contains(getSpeechTermPattern())) {
            return description.contains(wordTermPattern) ? TierContent::Words : TierContent::Speech;
        }
    }
    return valueContent;
}

struct ClassifiedTier {
    const AnnotationTier* tier = nullptr;
    TierContent content{};
};

/// Returns `root`, or its best descendant if `root` only holds references or the descendant is requested.
ClassifiedTier findTextTier(const ClassifiedTier& root, const std::multimap<QString, ClassifiedTier>& tiersByParent) {
    ClassifiedTier best = root;
    std::vector family{root};
    QSet<QString> visitedNames{root.tier->name};
    for (std::size_t index = 0; index < family.size(); ++index) {
        const auto [first, last] = tiersByParent.equal_range(family[index].tier->name);
        for (const auto& [parentName, child] : std::ranges::subrange(first, last)) {
            if (visitedNames.contains(child.tier->name)) {
                continue;
            }
            visitedNames << child.tier->name;
            family.push_back(child);
            const bool isEligible = root.content == TierContent::References || child.content == TierContent::Requested;
            best = isEligible && child.content > best.content ? child : best;
        }
    }
    return best;
}

Intervals mergeTierIntervals(const AnnotationTier& tier) {
    Intervals intervals;
    for (const Utterance& annotation : tier.annotations) {
        intervals.push_back(annotation.time.value_or(Interval()));
    }
    return mergeIntervals(intervals);
}

/// Whether more than half of the shorter tier's time is also annotated in the other.
bool areTiersParallel(const AnnotationTier& first, const AnnotationTier& second) {
    Intervals intervals = mergeTierIntervals(first);
    const Intervals secondIntervals = mergeTierIntervals(second);
    const double firstLength = sumIntervalLengths(intervals);
    const double secondLength = sumIntervalLengths(secondIntervals);
    intervals.append_range(secondIntervals);
    return 2 * (firstLength + secondLength - sumIntervalLengths(mergeIntervals(intervals))) >
           std::min(firstLength, secondLength);
}

/// Keeps those of one participant's `candidates` that are the most likely to be the transcription.
void keepBestTiers(std::vector<ClassifiedTier>& candidates, const QString& path) {
    constexpr std::size_t maxComparedTierCount = 16;
    const TierContent bestContent = std::ranges::max(candidates, {}, &ClassifiedTier::content).content;
    std::erase_if(candidates, [&](const ClassifiedTier& candidate) { return candidate.content != bestContent; });
    for (const ClassifiedTier& other : candidates | std::views::drop(1) | std::views::take(maxComparedTierCount)) {
        if (bestContent != TierContent::Requested && areTiersParallel(*candidates.front().tier, *other.tier)) {
            throw Error({path}, Message(Text::tr("Either of the tiers %1 and %2 may hold one person's speech. Give the "
                                                 "name of the right tier in the column speaker."))
                                    .arg(quoteValue(candidates.front().tier->name), quoteValue(other.tier->name)));
        }
    }
}

} // namespace

std::vector<Utterance> selectSpeechAnnotations(const std::vector<AnnotationTier>& tiers,
                                               const QStringList& expectedSpeakers, const QString& path) {
    std::multimap<QString, ClassifiedTier> tiersByParent;
    std::vector<ClassifiedTier> roots;
    for (const AnnotationTier& tier : tiers) {
        const ClassifiedTier classified{&tier, classifyTier(tier, expectedSpeakers)};
        if (!tier.annotations.empty() && tier.parentName.isEmpty()) {
            roots.push_back(classified);
        } else if (!tier.annotations.empty()) {
            tiersByParent.emplace(tier.parentName, classified);
        }
    }
    QStringList owners;
    std::map<QString, std::vector<ClassifiedTier>> candidatesByOwner;
    for (const ClassifiedTier& root : roots) {
        if (const ClassifiedTier candidate = findTextTier(root, tiersByParent);
            candidate.content != TierContent::Other) {
            const QString owner =
                getTierOwner(*root.tier).isEmpty() ? getTierOwner(*candidate.tier) : getTierOwner(*root.tier);
            candidatesByOwner[owner].push_back(candidate);
            owners << owner;
        }
    }
    owners.removeDuplicates();
    std::vector<Utterance> utterances;
    for (const QString& owner : owners) {
        std::vector<ClassifiedTier>& candidates = candidatesByOwner[owner];
        keepBestTiers(candidates, path);
        for (const auto& [tier, content] : candidates) {
            for (const Utterance& annotation : tier->annotations) {
                // References without any text tier still time the speech.
                utterances.push_back({{owner.isEmpty() ? tier->name : owner, tier->name},
                                      annotation.time,
                                      content == TierContent::References ? QString() : annotation.text});
            }
        }
    }
    return utterances;
}

} // namespace tiescope
