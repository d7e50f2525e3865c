#pragma once

#include <QHash>
#include <QStringList>

#include <cstdint>
#include <span>
#include <vector>

namespace tiescope {

/// Maps words, stems such as "friend*" and phrases of both to categories.
class Dictionary {
public:
    using CategoryIndices = std::vector<std::uint32_t>;

    explicit Dictionary(QStringList categories = {}) : m_categories(std::move(categories)), m_nodes(1) {}

    [[nodiscard]] const QStringList& categories() const { return m_categories; }
    [[nodiscard]] bool isEmpty() const { return m_nodes.size() == 1; }

    /// Adds `entry` to `categories`. Returns false if the entry is unsupported: an emoticon, a condition, a leading
    /// wildcard or a phrase of more than 16 words.
    bool addEntry(const QString& entry, const CategoryIndices& categories);

    /// Adds the category `name`, which contains every entry of the categories in `parts`.
    void addUnionCategory(const QString& name, const CategoryIndices& parts);

    /// Returns the number of `words` in each category. The longest matching phrase takes precedence and counts with all
    /// its words. An exact entry takes precedence over a stem, and a longer stem over a shorter one.
    [[nodiscard]] std::vector<std::uint32_t> countWordsByCategory(const QStringList& words) const;

    /// Returns the distinct words and stems of the entries, sorted.
    [[nodiscard]] QStringList listWords() const;

private:
    struct TrieNode {
        QHash<QString, std::size_t> childByWord;
        QHash<QString, std::size_t> childByStem;
        bool isEntry = false;
        CategoryIndices categories;
    };

    struct Match {
        qsizetype end = 0;
        const TrieNode* node = nullptr;
    };

    /// Updates `best` with the longest entry that continues from `node` with the words from `wordIndex` on.
    void findLongestMatch(const TrieNode& node, const QStringList& words, qsizetype wordIndex, Match& best) const;

    QStringList m_categories;
    std::vector<TrieNode> m_nodes;
};

} // namespace tiescope
