#pragma once

#include "core/base/intervals.h"
#include "core/media/sound_trace.h"

namespace tiescope {

/// The levels of one person's microphone.
struct AudioTrack {
    std::span<const std::uint8_t> levels;
    double offset = 0; ///< The start of the track on the dyad's clock, in seconds.
};

/// Returns the speech intervals of `own`, in seconds on the dyad's clock. A non-empty `partner` track is used to reject
/// the partner's voice, which may be as loud as the own, and up to 1 s late.
Intervals detectSpeech(const AudioTrack& own, const AudioTrack& partner = {});

/// Whether the tracks share a voice that detectSpeech() cannot attribute, as with an echo of varying gain or delay.
bool hasInseparableLeakage(const AudioTrack& first, const AudioTrack& second);

/// Whether the levels of `first` and `second` differ by a small, nearly constant gain, as copies of one mix do.
bool isSameMix(const AudioTrack& first, const AudioTrack& second);

} // namespace tiescope
