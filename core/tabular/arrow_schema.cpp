#include "core/tabular/arrow_schema.h"

#include <array>
#include <cstring>
#include <stdexcept>

namespace tiescope {

namespace {

/// Reads a FlatBuffer by byte positions. Throws std::out_of_range for one outside the buffer.
class FlatBuffer {
public:
    explicit FlatBuffer(std::string_view bytes) : m_bytes(bytes) {}

    template <typename Value>
    [[nodiscard]] Value readValue(std::size_t position) const {
        if (m_bytes.substr(position).size() < sizeof(Value)) {
            throw std::out_of_range("FlatBuffer position");
        }
        Value value{};
        std::memcpy(&value, m_bytes.data() + position, sizeof value);
        return value;
    }

    [[nodiscard]] std::size_t followOffset(std::size_t position) const {
        return position + readValue<std::uint32_t>(position);
    }

    /// Returns the position of the member `index` of `table`, or npos if it has its default value.
    [[nodiscard]] std::size_t findMember(std::size_t table, std::size_t index) const {
        const std::size_t vtable = table - static_cast<std::size_t>(readValue<std::int32_t>(table));
        const std::size_t entry = 4 + 2 * index;
        const std::size_t offset =
            entry < readValue<std::uint16_t>(vtable) ? readValue<std::uint16_t>(vtable + entry) : 0;
        return offset == 0 ? std::string_view::npos : table + offset;
    }

private:
    std::string_view m_bytes;
};

// From Arrow's Message.fbs and Schema.fbs.
constexpr std::size_t messageHeaderMember = 2;
constexpr std::size_t schemaFieldsMember = 1;
constexpr std::size_t fieldTypeTagMember = 2;
constexpr std::size_t fieldTypeMember = 3;
constexpr std::uint8_t durationTypeTag = 18;
constexpr std::array<std::int64_t, 4> nanosecondsPerArrowUnit{1'000'000'000, 1'000'000, 1000, 1};

std::optional<std::int64_t> readDurationUnit(const FlatBuffer& buffer, std::size_t field) {
    if (buffer.readValue<std::uint8_t>(buffer.findMember(field, fieldTypeTagMember)) != durationTypeTag) {
        return std::nullopt;
    }
    const std::size_t unit = buffer.findMember(buffer.followOffset(buffer.findMember(field, fieldTypeMember)), 0);
    return nanosecondsPerArrowUnit.at(unit == std::string_view::npos ? 1 : buffer.readValue<std::uint16_t>(unit));
}

} // namespace

std::vector<std::optional<std::int64_t>> readArrowDurationUnits(std::string_view message) {
    try {
        // The length comes first, since Arrow 0.15 after a marker.
        const FlatBuffer buffer(message.substr(message.starts_with("\xff\xff\xff\xff") ? 8 : 4));
        const std::size_t schema = buffer.followOffset(buffer.findMember(buffer.followOffset(0), messageHeaderMember));
        const std::size_t fields = buffer.followOffset(buffer.findMember(schema, schemaFieldsMember));
        std::vector<std::optional<std::int64_t>> units;
        while (units.size() < buffer.readValue<std::uint32_t>(fields)) {
            units.push_back(readDurationUnit(buffer, buffer.followOffset(fields + 4 + 4 * units.size())));
        }
        return units;
    } catch (const std::out_of_range&) {
        return {};
    }
}

} // namespace tiescope
