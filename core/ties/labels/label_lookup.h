#pragma once

#include "core/ties/labels/pair_table.h"
#include "core/ties/labels/survey.h"

#include <QStringList>

#include <map>

namespace tiescope {

/// Looks up the label of a directed pair by the log's person ids, from a survey and manual edits.
class LabelLookup {
public:
    /// Creates a lookup in which every label is unknown.
    LabelLookup() = default;
    /// Matches the ids of `survey` to `personNames`, the log's sorted ids.
    LabelLookup(const Survey& survey, const StringList& personNames, bool shouldIgnoreCase);

    /// Overrides survey labels with manual `edits`, skipping ids that are not in the log. If `isUndirected`, an edit
    /// also applies to the reverse pair unless that pair has its own edit.
    void applyEdits(std::span<const LabelEdit> edits, const StringList& personNames, bool isUndirected,
                    bool shouldIgnoreCase);

    /// Returns the label that `person` gives `other`. An edit takes precedence over the survey.
    [[nodiscard]] Label getLabel(PersonId person, PersonId other) const;
    [[nodiscard]] bool isEdited(PersonId person, PersonId other) const { return m_edits.contains({person, other}); }

    /// The respondents who occur in the log, in ascending order.
    [[nodiscard]] const std::vector<PersonId>& respondents() const { return m_respondents; }

    /// Returns the survey's friend labels between people of the log, sorted by person. Edits are left out.
    [[nodiscard]] std::vector<DirectedPair> listSurveyFriends() const;
    /// Returns, for each person, whether respondents could name them. It is empty if they could name anyone.
    [[nodiscard]] std::vector<bool> findNameablePeople() const;

    /// The number of directed friend labels after edits, including those with an id that is not in the log.
    [[nodiscard]] std::size_t listedFriendCount() const { return m_listedFriendCount; }
    /// The number of survey ids that match no person in the log.
    [[nodiscard]] std::size_t unmatchedIdCount() const { return m_unmatchedIdCount; }

    /// The unmatched survey ids that would match if letter case were ignored.
    [[nodiscard]] const QStringList& caseMismatchedIds() const { return m_caseMismatchedIds; }

private:
    struct Answer {
        PersonId other;
        Label label;
    };

    /// Returns the log's person index for each of `names`, or nullopt, and records the unmatched ids.
    std::vector<std::optional<std::size_t>> matchIds(const StringList& names, const StringList& personNames,
                                                     bool shouldIgnoreCase);

    [[nodiscard]] Label getSurveyLabel(PersonId person, PersonId other) const;

    std::map<std::pair<PersonId, PersonId>, Label> m_edits;
    std::vector<bool> m_hasEdits;
    Coverage m_coverage = Coverage::Listed;
    std::vector<PersonId> m_respondents;
    std::vector<bool> m_isRespondent;
    std::vector<bool> m_isInFile;
    /// Each person's start index in `m_answers`, followed by the end index.
    std::vector<std::uint32_t> m_answerOffsets;
    std::vector<Answer> m_answers;
    std::size_t m_listedFriendCount = 0;
    std::size_t m_unmatchedIdCount = 0;
    QStringList m_caseMismatchedIds;
};

} // namespace tiescope
