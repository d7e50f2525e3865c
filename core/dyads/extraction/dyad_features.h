#pragma once

#include "core/dyads/extraction/conversation.h"

namespace tiescope {

/// The value of one feature for one person.
struct DyadFeatureValue {
    /// How a value from a window compares with one from the whole conversation.
    enum class WindowScaling : std::uint8_t {
        None,                  ///< A mean or a fraction, independent of the window's length.
        Cumulative,            ///< A sum, which grows with the window's length.
        WholeConversationOnly, ///< Undefined for a window.
    };

    QString name;
    double value = 0; ///< NaN where it is undefined.
    WindowScaling windowScaling = WindowScaling::None;
    QString set;
};
using DyadFeatureValues = std::vector<DyadFeatureValue>;

/// What the features of one participant are computed from.
struct DyadFeatureInput {
    const Conversation& conversation;
    const ParticipantStreams& own;
    const ParticipantStreams& partner;
    std::optional<Interval> window; ///< In seconds; nullopt for the whole conversation.

    /// Returns the part of `span` within `window`. Its `high` is below its `low` if they do not overlap.
    [[nodiscard]] Interval clipToWindow(Interval span) const;
};

/// Computes the features of the usable streams of participant `participantIndex` (0 or 1), over the whole conversation
/// or over `window`, in seconds. The paper's features keep its names; those that Tiescope adds are named SET:name.
DyadFeatureValues computeDyadFeatures(const Conversation& conversation, std::size_t participantIndex,
                                      std::optional<Interval> window = {});

/// Computes speech timing features within `span`. Turn-taking and silence features require `partner`.
DyadFeatureValues computeChronemicFeatures(const Intervals& own, const std::optional<Intervals>& partner,
                                           Interval span);
/// Computes word category features. Returns none if `window` is set and a turn of `own` has no time.
DyadFeatureValues computeContentFeatures(const TranscriptWords& own, const std::optional<TranscriptWords>& partner,
                                         std::optional<Interval> window);

/// Returns the mean, or NaN if `values` is empty.
double computeMeanOrNan(std::span<const double> values);
/// Returns the standard deviation, or NaN for fewer than two `values`.
double computeDeviationOrNan(std::span<const double> values);

} // namespace tiescope
