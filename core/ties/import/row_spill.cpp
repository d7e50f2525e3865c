#include "core/ties/import/row_spill.h"

#include "core/runtime/parallel.h"

#include <algorithm>
#include <utility>

namespace tiescope {

namespace {

constexpr SpillKey endSpillKey{INT64_MAX, UINT64_MAX};

std::string packSpillKeys(std::span<const KeyedEntry> entries) {
    ColumnPacker packer(ColumnPacker::CompressionLevel::Fastest);
    packer.addColumn(
        entries, [previous = static_cast<std::uint64_t>(entries.front().key.major)](const KeyedEntry& entry) mutable {
            const auto major = static_cast<std::uint64_t>(entry.key.major);
            return major - std::exchange(previous, major);
        });
    packer.addColumn(entries,
                     [first = entries.front().key.minor](const KeyedEntry& entry) { return entry.key.minor ^ first; });
    return packer.takePackedBytes();
}

} // namespace

void RowSpill::addRun(const StagedRows& rows, std::span<const KeyedEntry> order) {
    if (order.empty()) {
        return;
    }
    // A key range reads at least one piece of each run, so pieces must be much smaller than a run.
    const std::uint64_t pieceBytes = std::min<std::uint64_t>(rows.byteCount() / 256, std::uint64_t{1} << 20);
    const std::size_t entriesPerPiece = std::max<std::uint64_t>(pieceBytes * order.size() / rows.byteCount(), 16);

    struct PackedPiece {
        Piece piece;
        std::string rows;
        std::string keys;
    };
    PerWorker<LogChunk> chunks(m_context);
    const auto packPiece = [&](std::size_t index, std::size_t worker) {
        const std::span part =
            order.subspan(index * entriesPerPiece, std::min(entriesPerPiece, order.size() - index * entriesPerPiece));
        LogChunk& chunk = chunks.getOrCreate(worker);
        chunk.clear();
        for (const KeyedEntry& source : part) {
            rows.chunks()[source.piece].copyEntry(source.entry, chunk);
        }
        return PackedPiece{
            {part.front().key, part.back().key,
             StagedRows::estimateBytes(part.size(), chunk.members.size(), chunk.eventIds.bytes().size())},
            packChunk(chunk, ColumnPacker::CompressionLevel::Fastest),
            packSpillKeys(part)};
    };
    mapInOrder(m_context, (order.size() + entriesPerPiece - 1) / entriesPerPiece, packPiece, [&](PackedPiece packed) {
        packed.piece.rows = m_file.append(packed.rows);
        packed.piece.keys = m_file.append(packed.keys);
        m_pieces.push_back(packed.piece);
    });
}

std::vector<SpillKey> RowSpill::computeRangeStarts(std::uint64_t targetBytes) const {
    std::vector<Piece> byFirstKey = m_pieces;
    std::ranges::sort(byFirstKey, {}, &Piece::firstKey);
    std::vector<SpillKey> starts{byFirstKey.front().firstKey};
    std::uint64_t rangeBytes = 0;
    for (const Piece& piece : byFirstKey) {
        if (rangeBytes + piece.bytes > targetBytes && piece.firstKey > starts.back()) {
            starts.push_back(piece.firstKey);
            rangeBytes = 0;
            for (const Piece& earlier : m_pieces) {
                rangeBytes +=
                    earlier.firstKey < piece.firstKey && earlier.lastKey >= piece.firstKey ? earlier.bytes : 0;
            }
            rangeBytes = std::min(rangeBytes, targetBytes / 2);
        }
        rangeBytes += piece.bytes;
    }
    starts.push_back(endSpillKey);
    return starts;
}

LogChunk RowSpill::readKeyRange(const Piece& piece, SpillKey from, SpillKey to) const {
    LogChunk fullChunk = PackedChunk(m_file.read(piece.rows)).unpackAll();
    if (piece.firstKey >= from && piece.lastKey < to) {
        return fullChunk;
    }
    const std::string packedKeys = m_file.read(piece.keys);
    const ColumnUnpacker keys(packedKeys, 2);
    std::vector<std::uint64_t> majorDeltas;
    std::vector<std::uint64_t> minors;
    keys.readColumn(0, fullChunk.entries.size(), majorDeltas);
    keys.readColumn(1, fullChunk.entries.size(), minors);

    const StagedRows::ChunkCopy source{fullChunk.entries, fullChunk.members, std::move(fullChunk.eventIds)};
    LogChunk part;
    auto major = static_cast<std::uint64_t>(piece.firstKey.major);
    for (std::size_t entry = 0; entry < majorDeltas.size(); ++entry) {
        major += majorDeltas[entry];
        if (const SpillKey key{static_cast<std::int64_t>(major), minors[entry] ^ piece.firstKey.minor};
            key >= from && key < to) {
            source.copyEntry(entry, part);
        }
    }
    return part;
}

void RowSpill::forEachRange(std::uint64_t targetBytes, const QString& title, StagedRows& rows,
                            const std::function<void()>& consumeRange) {
    const std::vector<SpillKey> starts = computeRangeStarts(targetBytes);
    Stage stage(m_context, title, m_pieces.size());
    for (std::size_t range = 0; range + 1 < starts.size(); ++range) {
        const SpillKey from = starts[range];
        const SpillKey to = starts[range + 1];
        std::vector<Piece> overlappingPieces = m_pieces;
        std::erase_if(overlappingPieces,
                      [&](const Piece& piece) { return piece.lastKey < from || piece.firstKey >= to; });
        const std::uint64_t carriedOverBytes = rows.byteCount();
        std::size_t consumedCount = 0;
        mapInOrder(
            m_context, overlappingPieces.size(),
            [&](std::size_t piece, std::size_t /*worker*/) { return readKeyRange(overlappingPieces[piece], from, to); },
            [&](const LogChunk& chunk) {
                rows.addChunk(chunk);
                m_context.requireMemory(rows.byteCount() - carriedOverBytes);
                if (const Piece& piece = overlappingPieces[consumedCount++]; piece.lastKey < to) {
                    m_file.discard({piece.rows.offset, piece.rows.size + piece.keys.size});
                    stage.advance();
                }
            });
        consumeRange();
    }
}

} // namespace tiescope
