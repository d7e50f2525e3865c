#pragma once

#include "core/store/study_tables.h"
#include "core/words/transcript.h"

namespace tiescope {

/// How a party named in a file relates to one person of one dyad.
enum class SpeakerOwnership : std::uint8_t { OtherDyad, Unnamed, Others, Own };

/// Returns the ownership of each of `parties` for the person `name` in `dyad`. No party is Own if the person cannot be
/// identified. `isSharedFile` means that the partner's row lists the same `file`. Throws Error if the file has dyad ids
/// and `dyad` is not among them.
std::vector<SpeakerOwnership> attributeParties(const std::vector<SpeakerIdentity>& parties, const QString& dyad,
                                               const QString& name, bool isSharedFile, const QString& file);

/// Returns up to 12 distinct names of the `parties` whose `ownership` is `requestedOwnership`.
QStringList listPartyNames(const std::vector<SpeakerIdentity>& parties, const std::vector<SpeakerOwnership>& ownership,
                           SpeakerOwnership requestedOwnership);

} // namespace tiescope
