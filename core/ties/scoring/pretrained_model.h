#pragma once

#include "core/ties/labels/pair_table.h"
#include "core/ties/scoring/combined_model.h"

namespace tiescope {

/// Returns the features of `log` that the pretrained model uses.
FeatureList getPretrainedInputs(const LogSummary& log);

/// Returns the passes that adaptPretrainedModel() needs, as features that require them.
FeatureList listPretrainedRequirements(const LogSummary& log);

/// The counts of one log from which the number of its ties is estimated.
struct RecurrenceSummary {
    double personCount = 0; ///< Those who met anyone.
    double pairCount = 0;   ///< Directed.
    /// The directed pairs who met again, without those for whom random mixing accounts.
    double recurringPairCount = 0;
};
RecurrenceSummary summarizeRecurrence(const PairEngine& engine, const RunContext& context);

/// Applies the shipped parameters to the log of `engine`, without labels. The slopes are those of features that are
/// standardised over the pairs of `sampledPeople`. The intercept gives as many ties as the log's recurrence suggests.
CombinedModel adaptPretrainedModel(const PairEngine& engine, const std::vector<PersonId>& sampledPeople,
                                   const RunContext& context);

} // namespace tiescope
