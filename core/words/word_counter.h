#pragma once

#include "core/words/dictionary.h"

#include <optional>

namespace tiescope {

/// The counts computed for every text. The enumerators before `Words` are word categories.
enum class TextMetric : std::uint8_t {
    I,
    We,
    You,
    SheHe,
    They,
    ImpersonalPronouns,
    Articles,
    Prepositions,
    AuxiliaryVerbs,
    Adverbs,
    Conjunctions,
    Negations,
    Numbers,
    Swearing,
    Differentiation,
    Discrepancy,
    Positive,
    Negative,
    Social,
    Affiliation,
    Motion,
    Space,
    Time,
    Insight,
    PersonalPronouns,
    Affect,
    Relativity,
    Words,
    QuestionMarks,
    ExclamationMarks,
    PositiveEmoji,
    NegativeEmoji,
};
inline constexpr std::size_t textMetricCount = static_cast<std::size_t>(TextMetric::NegativeEmoji) + 1;

/// Stands for the count of a category whose word list does not fit the language of the text.
inline constexpr std::uint32_t missingWordCount = UINT32_MAX;

/// Counts words with the built-in English word lists. A category of the user's dictionary replaces the list with the
/// same LIWC name; its other categories are counted as extra categories.
class WordCounter {
public:
    explicit WordCounter(Dictionary userDictionary = Dictionary());

    /// Returns the counts for `text`: one per TextMetric, followed by one per element of extraCategoryNames().
    [[nodiscard]] std::vector<std::uint32_t> countTextMetrics(const QString& text) const;

    /// Replaces those of the `counts` from countTextMetrics() that come from English lists with `missingWordCount`.
    void discardEnglishCounts(std::span<std::uint32_t> counts) const;

    /// Whether so few of `words` are in the built-in lists that they cannot be English. False for a short text.
    [[nodiscard]] static bool lacksEnglishWords(const QStringList& words);

    [[nodiscard]] const QStringList& extraCategoryNames() const { return m_extraCategoryNames; }

    /// Returns the LIWC names of the categories that use the built-in lists if `isBuiltIn`, and otherwise of those that
    /// use the user's dictionary.
    [[nodiscard]] QStringList listCategoriesBySource(bool isBuiltIn) const;

    /// Returns a hash of the built-in word lists.
    [[nodiscard]] static QString computeBuiltInListFingerprint();

private:
    Dictionary m_userDictionary;
    bool m_isUserDictionaryEnglish;
    /// For each word category, the index of the category in `m_userDictionary` that replaces it.
    std::vector<std::optional<std::size_t>> m_userCategoryIndices;
    std::vector<std::size_t> m_extraCategoryIndices;
    QStringList m_extraCategoryNames;
};

} // namespace tiescope
