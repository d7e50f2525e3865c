#pragma once

#include "core/store/person_tables.h"

namespace tiescope {

inline constexpr qsizetype maxAttributeCount = 50;

/// Parses the value of a numeric attribute, with either decimal mark.
std::optional<double> parseAttributeNumber(const QString& value);
/// Returns the first of `values` that is neither empty nor a number, if any.
std::optional<QString> findNonNumber(const QStringList& values);

/// What happens to an attribute that both tables of a join have.
enum class AttributeJoin : std::uint8_t {
    ReplaceAttribute,
    KeepOtherPeople, ///< People without a value in the added table keep theirs.
};

/// Returns `table` with the attributes and the people of `added`. Throws Error above maxAttributeCount attributes.
Attributes joinAttributes(Attributes table, const Attributes& added, AttributeJoin join);

// These throw Error if `table` has no attribute `name`.

/// Also throws if `newName` is empty or in use.
void renameAttribute(Attributes& table, const QString& name, const QString& newName);
/// Also throws if `isNumeric` and a value is not a number.
void setAttributeNumeric(Attributes& table, const QString& name, bool isNumeric);
void removeAttribute(Attributes& table, const QString& name);

/// Replaces the project's table of people with `attributes`, and returns the previous table.
Attributes exchangeAttributes(Project& project, const Attributes& attributes);

} // namespace tiescope
