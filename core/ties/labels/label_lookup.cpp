#include "core/ties/labels/label_lookup.h"

#include "core/base/text.h"
#include "core/ties/features/attributes.h"

#include <numeric>
#include <unordered_map>

namespace tiescope {

namespace {

using OptionalPersonIndexes = std::vector<std::optional<std::size_t>>;

/// Returns the case-insensitive match in `personNames` for each of `names` that has no entry in `exactMatches`.
OptionalPersonIndexes matchIdsIgnoringCase(const StringList& names, const OptionalPersonIndexes& exactMatches,
                                           const StringList& personNames) {
    std::unordered_map<std::string, std::vector<std::size_t>> unmatchedByFoldedName;
    for (std::size_t nameIndex = 0; nameIndex < names.size(); ++nameIndex) {
        if (!exactMatches[nameIndex]) {
            unmatchedByFoldedName[foldCase(names[nameIndex])].push_back(nameIndex);
        }
    }
    OptionalPersonIndexes matches(names.size());
    for (std::size_t person = 0; person < personNames.size() && !unmatchedByFoldedName.empty(); ++person) {
        if (const auto match = unmatchedByFoldedName.find(foldCase(personNames[person]));
            match != unmatchedByFoldedName.end()) {
            for (const std::size_t nameIndex : match->second) {
                matches[nameIndex] = person;
            }
        }
    }
    return matches;
}

} // namespace

OptionalPersonIndexes LabelLookup::matchIds(const StringList& names, const StringList& personNames,
                                            bool shouldIgnoreCase) {
    OptionalPersonIndexes personIndexes(names.size());
    for (std::size_t nameIndex = 0; nameIndex < names.size(); ++nameIndex) {
        personIndexes[nameIndex] = findPersonById(personNames, names[nameIndex]);
    }
    const OptionalPersonIndexes foldedMatches = matchIdsIgnoringCase(names, personIndexes, personNames);
    for (std::size_t nameIndex = 0; nameIndex < names.size(); ++nameIndex) {
        if (foldedMatches[nameIndex] && shouldIgnoreCase) {
            personIndexes[nameIndex] = foldedMatches[nameIndex];
        } else if (foldedMatches[nameIndex]) {
            m_caseMismatchedIds << toQString(names[nameIndex]);
        }
    }
    for (const std::optional<std::size_t>& person : personIndexes) {
        if (person) {
            m_isInFile[*person] = true;
        } else {
            ++m_unmatchedIdCount;
        }
    }

    return personIndexes;
}

LabelLookup::LabelLookup(const Survey& survey, const StringList& personNames, bool shouldIgnoreCase)
    : m_coverage(survey.info.coverage), m_isRespondent(personNames.size()), m_isInFile(personNames.size()),
      m_answerOffsets(personNames.size() + 1) {
    const OptionalPersonIndexes personIndexes = matchIds(survey.list.names, personNames, shouldIgnoreCase);
    std::vector<std::tuple<std::size_t, std::size_t, bool>> answers;
    for (const LabelEntry& entry : survey.list.entries) {
        const std::optional<std::size_t> person = personIndexes[entry.person];
        if (person) {
            m_isRespondent[*person] = true;
        }
        if (entry.other == LabelEntry::noPerson) {
            continue;
        }
        if (const std::optional<std::size_t> other = personIndexes[entry.other]; person && other) {
            answers.emplace_back(*person, *other, !entry.isFriend);
        } else {
            m_listedFriendCount += entry.isFriend ? 1 : 0;
        }
    }
    // Merging letter case can repeat a pair, or make a self-pair.
    std::ranges::sort(answers);
    for (const auto& [person, other, isNonFriend] : answers) {
        if (person != other && (m_answerOffsets[person + 1] == 0 || toIndex(m_answers.back().other) != other)) {
            m_answers.push_back({fromIndex<PersonId>(other), isNonFriend ? Label::NotFriend : Label::Friend});
            ++m_answerOffsets[person + 1];
            m_listedFriendCount += isNonFriend ? 0 : 1;
        }
    }
    std::partial_sum(m_answerOffsets.begin(), m_answerOffsets.end(), m_answerOffsets.begin());
    for (std::size_t person = 0; person < personNames.size(); ++person) {
        if (m_isRespondent[person]) {
            m_respondents.push_back(fromIndex<PersonId>(person));
        }
    }
}

void LabelLookup::applyEdits(std::span<const LabelEdit> edits, const StringList& personNames, bool isUndirected,
                             bool shouldIgnoreCase) {
    StringList names;
    OptionalPersonIndexes exactMatches;
    for (const LabelEdit& edit : edits) {
        for (const QString& id : {edit.person, edit.other}) {
            names.add(id.toStdString());
            exactMatches.push_back(personNames.findSorted(id.toStdString()));
        }
    }
    const OptionalPersonIndexes foldedMatches =
        shouldIgnoreCase ? matchIdsIgnoringCase(names, exactMatches, personNames) : exactMatches;
    const auto findPerson = [&](std::size_t nameIndex) {
        return exactMatches[nameIndex] ? exactMatches[nameIndex] : foldedMatches[nameIndex];
    };
    for (std::size_t index = 0; index < edits.size(); ++index) {
        const std::optional<std::size_t> person = findPerson(2 * index);
        const std::optional<std::size_t> other = findPerson(2 * index + 1);
        const std::optional<bool> isFriend = edits[index].isFriend;
        if (person && other && person != other) {
            const Label label = isFriend ? static_cast<Label>(*isFriend) : Label::Unknown;
            m_edits[{fromIndex<PersonId>(*person), fromIndex<PersonId>(*other)}] = label;
            if (isUndirected) {
                m_edits.try_emplace({fromIndex<PersonId>(*other), fromIndex<PersonId>(*person)}, label);
            }
        }
    }
    m_hasEdits.resize(m_edits.empty() ? 0 : personNames.size());
    for (const auto& [pair, label] : m_edits) {
        m_hasEdits[toIndex(pair.first)] = true;
        if (label != Label::Unknown) {
            m_respondents.push_back(pair.first);
        }
        m_listedFriendCount += label == Label::Friend ? 1 : 0;
        m_listedFriendCount -= getSurveyLabel(pair.first, pair.second) == Label::Friend ? 1 : 0;
    }
    std::ranges::sort(m_respondents);
    m_respondents.erase(std::ranges::unique(m_respondents).begin(), m_respondents.end());
}

std::vector<DirectedPair> LabelLookup::listSurveyFriends() const {
    std::vector<DirectedPair> friends;
    for (std::size_t person = 0; person + 1 < m_answerOffsets.size(); ++person) {
        for (std::uint32_t index = m_answerOffsets[person]; index < m_answerOffsets[person + 1]; ++index) {
            if (m_answers[index].label == Label::Friend) {
                friends.push_back({fromIndex<PersonId>(person), m_answers[index].other});
            }
        }
    }
    return friends;
}

std::vector<bool> LabelLookup::findNameablePeople() const {
    const bool isClosedList = m_coverage == Coverage::Listed &&
                              10 * std::ranges::count(m_isRespondent, true) >= 9 * std::ranges::count(m_isInFile, true);
    return m_coverage == Coverage::Closed || isClosedList ? m_isInFile : std::vector<bool>();
}

Label LabelLookup::getLabel(PersonId person, PersonId other) const {
    if (!m_hasEdits.empty() && m_hasEdits[toIndex(person)] && isEdited(person, other)) {
        return m_edits.at({person, other});
    }
    return getSurveyLabel(person, other);
}

Label LabelLookup::getSurveyLabel(PersonId person, PersonId other) const {
    if (m_isRespondent.empty() || !m_isRespondent[toIndex(person)]) {
        return Label::Unknown;
    }
    if (!m_isInFile[toIndex(other)]) {
        return m_coverage == Coverage::Open ? Label::NotFriend : Label::Unknown;
    }
    const std::span answers(m_answers.data() + m_answerOffsets[toIndex(person)],
                            m_answers.data() + m_answerOffsets[toIndex(person) + 1]);
    const auto answer = std::ranges::lower_bound(answers, other, {}, &Answer::other);
    if (answer != answers.end() && answer->other == other) {
        return answer->label;
    }
    return m_coverage == Coverage::Listed ? Label::Unknown : Label::NotFriend;
}

} // namespace tiescope
