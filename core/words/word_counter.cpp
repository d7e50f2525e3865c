#include "core/words/word_counter.h"

#include "core/base/fingerprint.h"
#include "core/base/ids.h"
#include "core/tabular/table_layout.h"
#include "core/words/language_detection.h"
#include "core/words/tokens.h"

#include <QFile>
#include <QSet>

#include <algorithm>

namespace tiescope {

namespace {

/// Returns the names of each word category, in the order of TextMetric. The first is the name in LIWC2015 and of the
/// built-in list; the others are from other LIWC versions.
const std::vector<QStringList>& getWordCategoryAliases() {
    static const std::vector<QStringList> names{{"i"},
                                                {"we"},
                                                {"you"},
                                                {"shehe"},
                                                {"they"},
                                                {"ipron"},
                                                {"article"},
                                                {"prep", "preps"},
                                                {"auxverb"},
                                                {"adverb"},
                                                {"conj"},
                                                {"negate"},
                                                {"number"},
                                                {"swear"},
                                                {"differ", "excl"},
                                                {"discrep"},
                                                {"posemo", "tonepos"},
                                                {"negemo", "toneneg"},
                                                {"social"},
                                                {"affiliation"},
                                                {"motion"},
                                                {"space"},
                                                {"time"},
                                                {"insight"},
                                                {"ppron"},
                                                {"affect"},
                                                {"relativ"}};
    return names;
}

constexpr std::size_t wordListCount = toIndex(TextMetric::PersonalPronouns);

std::optional<std::size_t> findDictionaryCategory(const Dictionary& dictionary, TextMetric category) {
    const QStringList& names = dictionary.categories();
    const auto found = std::ranges::find_if(names, [&](const QString& name) {
        return getWordCategoryAliases()[toIndex(category)].contains(normalizeColumnName(name));
    });
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

/// Adds each composite category that `dictionary` lacks, if it has all of the category's parts.
void addCompositeCategories(Dictionary& dictionary) {
    using enum TextMetric;
    for (const auto& [composite, parts] : {std::pair{PersonalPronouns, std::vector{I, We, You, SheHe, They}},
                                           {Affect, {Positive, Negative}},
                                           {Relativity, {Motion, Space, Time}}}) {
        Dictionary::CategoryIndices partIndices;
        for (const TextMetric part : parts) {
            if (const std::optional<std::size_t> category = findDictionaryCategory(dictionary, part)) {
                partIndices.push_back(static_cast<std::uint32_t>(*category));
            }
        }
        if (partIndices.size() == parts.size() && !findDictionaryCategory(dictionary, composite)) {
            dictionary.addUnionCategory(getWordCategoryAliases()[toIndex(composite)].front(), partIndices);
        }
    }
}

QByteArray readBuiltInWordList(std::size_t category) {
    QFile file(":/words/english/" + getWordCategoryAliases()[category].front() + ".txt");
    file.open(QIODevice::ReadOnly);
    return file.readAll();
}

const Dictionary& getBuiltInDictionary() {
    static const Dictionary builtInDictionary = [] {
        QStringList names;
        QHash<QString, Dictionary::CategoryIndices> entries;
        for (std::uint32_t category = 0; category < wordListCount; ++category) {
            names << getWordCategoryAliases()[category].front();
            for (const QString& entry : QString::fromUtf8(readBuiltInWordList(category)).split(',')) {
                entries[entry.simplified()].push_back(category);
            }
        }
        Dictionary dictionary(names);
        for (auto entry = entries.cbegin(); entry != entries.cend(); ++entry) {
            // The lists are independent, so an exact entry in one must not shadow a stem in another.
            Dictionary::CategoryIndices categories = entry.value();
            for (qsizetype length = entry.key().contains(' ') ? 0 : entry.key().size(); length > 0; --length) {
                std::ranges::copy(entries.value(entry.key().left(length) + '*'), std::back_inserter(categories));
            }
            dictionary.addEntry(entry.key(), categories);
        }
        addCompositeCategories(dictionary);
        return dictionary;
    }();
    return builtInDictionary;
}

} // namespace

WordCounter::WordCounter(Dictionary userDictionary)
    : m_userDictionary(std::move(userDictionary)),
      m_isUserDictionaryEnglish(detectLanguage(m_userDictionary.listWords()) == TextLanguage::English) {
    addCompositeCategories(m_userDictionary);
    for (std::size_t category = 0; category < getWordCategoryAliases().size(); ++category) {
        m_userCategoryIndices.push_back(findDictionaryCategory(m_userDictionary, fromIndex<TextMetric>(category)));
    }
    for (std::size_t userCategoryIndex = 0; const QString& name : m_userDictionary.categories()) {
        if (std::ranges::count(m_userCategoryIndices, std::optional(userCategoryIndex)) == 0) {
            m_extraCategoryIndices.push_back(userCategoryIndex);
            m_extraCategoryNames << name;
        }
        ++userCategoryIndex;
    }
}

std::vector<std::uint32_t> WordCounter::countTextMetrics(const QString& text) const {
    const Tokens tokens = tokenize(text);
    const std::vector<std::uint32_t> userCounts = m_userDictionary.countWordsByCategory(tokens.words);
    std::vector<std::uint32_t> counts = getBuiltInDictionary().countWordsByCategory(tokens.words);
    for (std::size_t category = 0; category < counts.size(); ++category) {
        if (const std::optional<std::size_t> replacement = m_userCategoryIndices[category]) {
            counts[category] = userCounts[*replacement];
        }
    }
    counts[toIndex(TextMetric::Numbers)] +=
        static_cast<std::uint32_t>(std::ranges::count_if(tokens.words, [](const QString& word) {
            return std::ranges::all_of(word, [](QChar character) { return character.isDigit(); });
        }));
    counts.insert(counts.end(), {static_cast<std::uint32_t>(tokens.words.size()), tokens.questionMarkCount,
                                 tokens.exclamationMarkCount, tokens.positiveEmojiCount, tokens.negativeEmojiCount});
    std::ranges::transform(m_extraCategoryIndices, std::back_inserter(counts),
                           [&](std::size_t category) { return userCounts[category]; });
    return counts;
}

void WordCounter::discardEnglishCounts(std::span<std::uint32_t> counts) const {
    for (std::size_t category = 0; category < m_userCategoryIndices.size(); ++category) {
        if (m_isUserDictionaryEnglish || !m_userCategoryIndices[category]) {
            counts[category] = missingWordCount;
        }
    }
    if (m_isUserDictionaryEnglish) {
        std::ranges::fill(counts.subspan(textMetricCount), missingWordCount);
    }
}

bool WordCounter::lacksEnglishWords(const QStringList& words) {
    // A listener who only repeats "mhm" has too few distinct words to tell.
    constexpr qsizetype minDistinctWordCount = 8;
    constexpr double minListedFraction = 0.15;
    const QSet distinctWords(words.begin(), words.end());
    const auto isListed = [](const QString& word) {
        return word.front().isDigit() || std::ranges::max(getBuiltInDictionary().countWordsByCategory({word})) > 0;
    };
    return distinctWords.size() >= minDistinctWordCount && static_cast<double>(std::ranges::count_if(words, isListed)) <
                                                               minListedFraction * static_cast<double>(words.size());
}

QStringList WordCounter::listCategoriesBySource(bool isBuiltIn) const {
    QStringList names;
    for (std::size_t category = 0; category < getWordCategoryAliases().size(); ++category) {
        if (m_userCategoryIndices[category].has_value() != isBuiltIn) {
            names << getWordCategoryAliases()[category].front();
        }
    }
    return names;
}

QString WordCounter::computeBuiltInListFingerprint() {
    Fingerprint fingerprint;
    for (std::size_t category = 0; category < wordListCount; ++category) {
        fingerprint.addBytes(readBuiltInWordList(category).toStdString());
    }
    return fingerprint.toHex();
}

} // namespace tiescope
