#include "core/dyads/simulation/study_simulator.h"

#include "core/dyads/study/feature_names.h"

#include <algorithm>

namespace tiescope {

namespace {

bool hasSimulatedEffect(const QString& name) {
    return name == "CountConversationalTurns" || name == "CountWordsPosEmo" || name == "PropensityToTrust";
}

bool isDerivedFeature(const QString& name) {
    return name.endsWith("CoPlayer");
}

Cell makeSimulatedCell(const QString& name, double zScore) {
    if (name == "Gender") {
        return zScore > 0.4 ? "female" : "male";
    }
    if (name.startsWith("Is") || name.startsWith("Genre") || name.startsWith("Brainhex")) {
        return zScore > 0 ? 1.0 : 0.0;
    }
    return std::round(500 + 100 * zScore) / 10;
}

} // namespace

Table simulateStudy(const StudySimulationOptions& options) {
    Table table{.key = "study", .columns = {{"dyad"}, {"person"}, {"affiliation"}}};
    Random random(options.seed);
    for (std::size_t row = 0; row < 2 * options.dyadCount; ++row) {
        std::vector<Cell>& cells = table.rows.emplace_back();
        cells = {
            QString("d%1").arg(row / 2 + 1, 2, 10, QChar('0')), QString("p%1").arg(row + 1, 2, 10, QChar('0')), {}};
        double signal = 0;
        for (const FeatureSetInfo& set : getPaperFeatureSets()) {
            // In the paper, a quarter of the videos were unusable for blink detection.
            const bool isSetMissing =
                random.nextBernoulli(set.key == "blink" ? 0.25 : (set.key == "expression" ? 0.1 : 0));
            for (const QString& name : set.names) {
                const double zScore = random.nextNormal();
                signal += hasSimulatedEffect(name) ? zScore / std::numbers::sqrt3 : 0;
                if (!isDerivedFeature(name)) {
                    cells.push_back(isSetMissing ? Cell() : makeSimulatedCell(name, zScore));
                    table.columns.resize(std::max(table.columns.size(), cells.size()), {name});
                }
            }
        }
        const double zScore = std::sqrt(options.explainedVariance) * signal +
                              std::sqrt(1 - options.explainedVariance) * random.nextNormal();
        cells[2] = std::round(100 * std::clamp(4.4 + zScore, 1.0, 7.0)) / 100;
    }
    return table;
}

} // namespace tiescope
