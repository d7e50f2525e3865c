#include "core/charts/agreement_fields.h"

#include "core/base/text.h"

namespace tiescope {

std::vector<ReportField> makeBaselineFields(const ConfusionMatrix& counts, std::size_t unmetFriendCount) {
    ConfusionMatrix withUnmetFriends = counts;
    withUnmetFriends.falseNegatives += unmetFriendCount;
    return {
        {{"f1_keep_all", Text::tr("F1 keeping all"), Format::Score,
          Text::tr(
              "The F1 of taking every labelled pair that met for a tie. A threshold is useful only if it beats this.")},
         counts.computeKeepAllF1()},
        {{"recall_all_friends", Text::tr("Recall of all friends"), Format::Percent,
          Text::tr("The share of friends who pass, when friends who never met in the log count as missed.")},
         withUnmetFriends.recall()}};
}

} // namespace tiescope
