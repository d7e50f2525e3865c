#pragma once

#include <concepts>
#include <cstdint>
#include <exception>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tiescope {

/// Thrown for packed columns that fail a checksum or are malformed.
class CorruptColumnsError : public std::exception {};

/// Far above a typical row count, so that a corrupt length cannot exhaust memory.
inline constexpr std::size_t maxColumnRowCount = std::size_t{1} << 23;

/// Packs columns of unsigned integers into one byte string. A column is split into byte planes (all lowest bytes, all
/// second bytes...). High planes of zeros are dropped, and each remaining plane is a zstd frame with a checksum.
class ColumnPacker {
public:
    enum class CompressionLevel : std::uint8_t { Default, Fastest };

    explicit ColumnPacker(CompressionLevel compressionLevel = CompressionLevel::Default)
        : m_compressionLevel(compressionLevel) {}

    /// Adds a column with `getValue(row)` for each of `rows`.
    template <typename Rows, typename GetValue>
    void addColumn(const Rows& rows, GetValue getValue) {
        using Value = decltype(getValue(rows[0]));
        static_assert(std::unsigned_integral<Value>);
        std::vector<Value> values(rows.size());
        Value usedBits = 0;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            usedBits |= values[row] = getValue(rows[row]);
        }
        std::string plane(rows.size(), '\0');
        for (int shift = 0; usedBits != 0; shift += 8, usedBits = static_cast<Value>(std::uint64_t{usedBits} >> 8)) {
            extractPlane<Value>(values, shift, plane.data());
            addPlane(plane);
        }
        endColumn();
    }

    /// Adds `bytes` as a column with a single plane.
    void addByteColumn(std::string_view bytes);

    std::string takePackedBytes() { return std::move(m_packed); }

private:
    template <typename Value>
    static void extractPlane(std::span<const Value> values, int shift, char* plane) {
        for (std::size_t row = 0; row < values.size(); ++row) {
            plane[row] = static_cast<char>(values[row] >> shift);
        }
    }
    void addPlane(std::string_view plane);
    void endColumn();

    CompressionLevel m_compressionLevel;
    std::string m_packed;
};

/// Reads the columns that a ColumnPacker wrote, in any order. `packed` must outlive it. Throws CorruptColumnsError.
class ColumnUnpacker {
public:
    /// The last `optionalColumnCount` of the `columnCount` columns may be absent together, and then read as zeros.
    ColumnUnpacker(std::string_view packed, std::size_t columnCount, std::size_t optionalColumnCount = 0);

    /// Returns the row count of a column, or 0 for an integer column of all zeros, which has no planes.
    [[nodiscard]] std::size_t getRowCount(std::size_t columnIndex) const;

    /// Reads a column written by addByteColumn(). The view is valid until this thread next unpacks any column.
    [[nodiscard]] std::string_view readByteColumn(std::size_t columnIndex) const;

    /// Replaces `values` with the `rowCount` values of the column at `columnIndex`.
    template <std::unsigned_integral Value>
    void readColumn(std::size_t columnIndex, std::size_t rowCount, std::vector<Value>& values) const {
        const std::vector<std::string_view>& planes = m_columns[columnIndex];
        if (planes.size() > sizeof(Value) || rowCount > maxColumnRowCount) {
            throw CorruptColumnsError();
        }
        values.assign(rowCount, 0);
        for (std::size_t planeIndex = 0; planeIndex < planes.size(); ++planeIndex) {
            const std::span<const unsigned char> bytes = decompressFrame(planes[planeIndex], rowCount);
            Value* out = values.data();
            for (std::size_t row = 0; row < rowCount; ++row) {
                out[row] |= static_cast<Value>(Value{bytes[row]} << (8 * planeIndex));
            }
        }
    }

private:
    /// The result is valid until this thread's next call.
    static std::span<const unsigned char> decompressFrame(std::string_view frame, std::size_t size);

    std::vector<std::vector<std::string_view>> m_columns;
};

} // namespace tiescope
