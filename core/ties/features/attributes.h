#pragma once

#include "core/base/message.h"
#include "core/base/string_list.h"
#include "core/store/person_tables.h"
#include "core/ties/features/feature.h"

namespace tiescope {

/// One attribute, dictionary-encoded for the people of a log.
struct PersonAttribute {
    static constexpr std::uint32_t unknownCode = UINT32_MAX;

    QString name;
    QStringList values;               ///< Distinct ignoring letter case; the most frequent first.
    std::vector<std::uint32_t> codes; ///< For each person, an index into `values`, or `unknownCode`.
    bool isQuantity = false;          ///< It gives a difference in place of a match.
    std::vector<bool> isIdentifying;  ///< For each value, whether exports with pseudonyms withhold it.

    /// Empty if the value is unknown, or identifying and `usesPseudonyms`.
    [[nodiscard]] QString getExportedValue(std::size_t person, bool usesPseudonyms) const;

    /// Whether every value is a plain decimal number. One with leading zeros, such as 007, is not.
    [[nodiscard]] bool isNumeric() const;
};

/// A table of people after matching its ids against a log.
struct PersonAttributes {
    std::vector<std::shared_ptr<const PersonAttribute>> attributes;
    FeatureList features; ///< For each attribute, difference_NAME if it is a number, and otherwise same_NAME.
    FeatureList matchFeaturesOfNumbers; ///< The same_NAME features of the numbers, which saved models may use.
    std::size_t matchedPersonCount = 0;
    std::size_t unmatchedIdCount = 0;
};

/// Matches the ids in `table` against the log's sorted `personNames`, and encodes each attribute.
PersonAttributes matchAttributes(const Attributes& table, const StringList& personNames, bool shouldIgnoreCase);

/// A notice that names the attributes with withheld values, if there are any.
MessageList describeWithheldAttributes(const PersonAttributes& attributes);

/// Returns the index of `id` in the sorted `personNames`. An id that pandas wrote as 205.0 also matches 205.
std::optional<std::size_t> findPersonById(const StringList& personNames, std::string_view id);

} // namespace tiescope
