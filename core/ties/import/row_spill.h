#pragma once

#include "core/runtime/run_context.h"
#include "core/store/spill_file.h"
#include "core/ties/import/staged_rows.h"

#include <compare>
#include <functional>

namespace tiescope {

/// The sort key of a spilled entry, compared by `major` and then by `minor`.
struct SpillKey {
    std::int64_t major;
    std::uint64_t minor;

    auto operator<=>(const SpillKey&) const = default;
};

/// A reference to an entry of StagedRows, with its sort key.
struct KeyedEntry {
    SpillKey key;
    std::uint32_t piece;
    std::uint32_t entry;

    auto operator<=>(const KeyedEntry&) const = default;
};

/// An external sort for log rows: writes sorted runs to a temporary file and reads them back one key range at a time.
class RowSpill {
public:
    RowSpill(const QString& projectPath, const RunContext& context) : m_file(projectPath), m_context(context) {}

    /// Writes `rows` as one run. `order` lists its entries in ascending order of key.
    void addRun(const StagedRows& rows, std::span<const KeyedEntry> order);

    /// For each key range in ascending order, adds about `targetBytes` of entries to `rows` and calls `consumeRange`,
    /// which must remove the rows that it has processed. Entries with equal keys arrive in one range, in insertion
    /// order. Requires at least one non-empty run, and discards the spilled data as it goes.
    void forEachRange(std::uint64_t targetBytes, const QString& title, StagedRows& rows,
                      const std::function<void()>& consumeRange);

private:
    struct Piece {
        SpillKey firstKey;
        SpillKey lastKey;
        std::uint64_t bytes; ///< The unpacked size in memory.
        SpillFile::Extent rows;
        SpillFile::Extent keys;
    };

    [[nodiscard]] std::vector<SpillKey> computeRangeStarts(std::uint64_t targetBytes) const;
    [[nodiscard]] LogChunk readKeyRange(const Piece& piece, SpillKey from, SpillKey to) const;

    SpillFile m_file;
    const RunContext& m_context;
    std::vector<Piece> m_pieces;
};

} // namespace tiescope
