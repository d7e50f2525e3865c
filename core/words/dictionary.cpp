#include "core/words/dictionary.h"

#include "core/words/tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace tiescope {

namespace {

constexpr qsizetype maxPhraseWordCount = 16;
constexpr qsizetype maxStemLength = 64;

} // namespace

bool Dictionary::addEntry(const QString& entry, const CategoryIndices& categories) {
    static const QRegularExpression unsupportedPattern(R"([()<>\[\]{}:;=]|\*[^\s-])");
    static const QRegularExpression separators(R"([\s-]+)");
    if (entry.contains(unsupportedPattern)) {
        return false;
    }
    std::vector<std::pair<QString, bool>> steps;
    for (const QString& part : entry.split(separators, Qt::SkipEmptyParts)) {
        const QStringList words = tokenize(part).words;
        if (words.isEmpty()) {
            return false;
        }
        for (const QString& word : words) {
            steps.emplace_back(word, false);
        }
        steps.back().second = part.endsWith('*');
    }
    if (steps.empty() || std::ssize(steps) > maxPhraseWordCount) {
        return false;
    }
    std::size_t node = 0;
    for (const auto& [word, isStem] : steps) {
        std::size_t& child = (isStem ? m_nodes[node].childByStem : m_nodes[node].childByWord)[word];
        node = child = child == 0 ? m_nodes.size() : child;
        m_nodes.resize(std::max(m_nodes.size(), node + 1));
    }
    m_nodes[node].isEntry = true;
    CategoryIndices& entryCategories = m_nodes[node].categories;
    entryCategories.insert(entryCategories.end(), categories.begin(), categories.end());
    std::ranges::sort(entryCategories);
    entryCategories.erase(std::ranges::unique(entryCategories).begin(), entryCategories.end());
    return true;
}

void Dictionary::addUnionCategory(const QString& name, const CategoryIndices& parts) {
    for (TrieNode& node : m_nodes) {
        if (std::ranges::find_first_of(node.categories, parts) != node.categories.end()) {
            node.categories.push_back(static_cast<std::uint32_t>(m_categories.size()));
        }
    }
    m_categories << name;
}

QStringList Dictionary::listWords() const {
    QStringList words;
    for (const TrieNode& node : m_nodes) {
        words << node.childByWord.keys() << node.childByStem.keys();
    }
    words.removeDuplicates();
    words.sort();
    return words;
}

void Dictionary::findLongestMatch(const TrieNode& node, const QStringList& words, qsizetype wordIndex,
                                  Match& best) const {
    if (node.isEntry && wordIndex > best.end) {
        best = {wordIndex, &node};
    }
    if (wordIndex == words.size()) {
        return;
    }
    const QString& word = words[wordIndex];
    if (const std::size_t child = node.childByWord.value(word)) {
        findLongestMatch(m_nodes[child], words, wordIndex + 1, best);
    }
    for (qsizetype length = node.childByStem.isEmpty() ? 0 : std::min(word.size(), maxStemLength); length > 0;
         --length) {
        if (const std::size_t child = node.childByStem.value(QString::fromRawData(word.constData(), length))) {
            findLongestMatch(m_nodes[child], words, wordIndex + 1, best);
        }
    }
}

std::vector<std::uint32_t> Dictionary::countWordsByCategory(const QStringList& words) const {
    std::vector<std::uint32_t> counts(static_cast<std::size_t>(m_categories.size()));
    for (qsizetype first = 0; first < words.size();) {
        Match best{first};
        findLongestMatch(m_nodes.front(), words, first, best);
        if (best.node != nullptr) {
            for (const std::uint32_t category : best.node->categories) {
                counts[category] += static_cast<std::uint32_t>(best.end - first);
            }
        }
        first = std::max(best.end, first + 1);
    }
    return counts;
}

} // namespace tiescope
