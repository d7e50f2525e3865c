#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace tiescope {

/// A person's index in the log's sorted list of ids.
enum class PersonId : std::uint32_t {};

/// Converts a typed id to an array index.
template <typename Id>
    requires std::is_enum_v<Id>
constexpr std::size_t toIndex(Id id) {
    return static_cast<std::size_t>(id);
}

/// Converts an array index to a typed id.
template <typename Id>
    requires std::is_enum_v<Id>
constexpr Id fromIndex(std::size_t index) {
    return static_cast<Id>(index);
}

/// An ordered pair of people, from `person` to `other`.
struct DirectedPair {
    PersonId person;
    PersonId other;

    bool operator==(const DirectedPair&) const = default;
};

} // namespace tiescope
