#include "core/dyads/modeling/design.h"

#include "core/base/string_pool.h"
#include "core/base/text.h"
#include "core/dyads/study/person_identity.h"

#include <map>
#include <set>

namespace tiescope {

namespace {

bool hasDistinctValues(const Eigen::VectorXd& column) {
    const auto first = std::ranges::find_if_not(toSpan(column), [](double value) { return std::isnan(value); });
    return std::any_of(first, toSpan(column).end(),
                       [&](double value) { return !std::isnan(value) && value != *first; });
}

} // namespace

Eigen::MatrixXd buildInputMatrix(const Study& study, std::span<const ModelInput> inputs, const RowList& rows) {
    const std::vector<std::optional<std::size_t>> partners = study.findPartnerRows();
    Eigen::MatrixXd matrix(std::ssize(rows), std::ssize(inputs));
    QStringList missingFeatures;
    for (Eigen::Index column = 0; const ModelInput& input : inputs) {
        const StudyFeature* studyFeature = study.findFeature(input.feature);
        if (studyFeature == nullptr || studyFeature->isCategorical() == input.category.isEmpty()) {
            missingFeatures << input.feature;
            continue;
        }
        const StudyFeature values =
            input.isPartnerFeature ? study.makePartnerFeature(*studyFeature, partners) : *studyFeature;
        for (Eigen::Index position = 0; const std::uint32_t row : rows) {
            const bool isValueMissing = values.isMissing(row);
            matrix(position++, column) =
                isValueMissing ? qQNaN()
                               : (values.isCategorical() ? static_cast<double>(values.categories[row] == input.category)
                                                         : values.numbers[row]);
        }
        ++column;
    }
    if (missingFeatures.removeDuplicates(); !missingFeatures.isEmpty()) {
        throw Error(Text::tr("The study lacks %L1 of the model's features, or has them as another type: %2.")
                        .arg(missingFeatures.size())
                        .arg(missingFeatures.mid(0, 10).join(", ") + (missingFeatures.size() > 10 ? ", …" : "")));
    }
    return matrix;
}

Design::Design(const Study& study) : m_study(study) {
    StringPool dyads;
    for (std::uint32_t row = 0; row < study.rows.size(); ++row) {
        if (study.rows[row].outcome) {
            m_rows.push_back(row);
            dyads.intern(study.rows[row].dyad.toStdString());
        }
    }
    m_dyadCount = dyads.size();
    if (m_dyadCount < minDyadCount) {
        throw Error(Text::tr("There are too few dyads with an outcome: %1, where models need at least %2.")
                        .arg(m_dyadCount)
                        .arg(minDyadCount),
                    ErrorHint::Study);
    }
    m_outcome = Eigen::VectorXd::NullaryExpr(std::ssize(m_rows), [&](Eigen::Index row) {
        return study.rows[m_rows[static_cast<std::size_t>(row)]].outcome.value_or(0);
    });
    if (!hasDistinctValues(m_outcome)) {
        throw Error(
            Text::tr("The outcome is constant: every rating is %1, so there is nothing to predict.").arg(m_outcome[0]),
            ErrorHint::Study);
    }
    m_ratedIndices = makeIndexSequence(m_rows.size());
    const PersonIdentities identities = resolvePersonIdentities(study, m_rows);
    m_variantIdCount = identities.variantIdCount;
    m_duplicateRowCount = identities.duplicateRowCount;
    assignPeople(identities.people);
    if (groupCount() < minDyadCount) {
        throw Error(Text::tr("There are too few dyads once duplicates and meetings of the same two people count as "
                             "one: %1, where models need at least %2.")
                        .arg(groupCount())
                        .arg(minDyadCount),
                    ErrorHint::Study);
    }
    splitAtMedian();
    collectInputs();
}

void Design::assignPeople(const RowPeople& people) {
    std::map<std::uint32_t, std::uint32_t> personIndices;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> groupIndices;
    const auto internPerson = [&](std::uint32_t person) {
        return personIndices.emplace(person, static_cast<std::uint32_t>(personIndices.size())).first->second;
    };
    m_people.clear();
    m_groups.clear();
    m_groupPeople.clear();
    for (const auto& [person, partner] : people) {
        m_people.push_back({internPerson(person), internPerson(partner)});
        const auto [group, isNew] =
            groupIndices.emplace(std::minmax(person, partner), static_cast<std::uint32_t>(groupCount()));
        m_groups.push_back(group->second);
        if (isNew) {
            m_groupPeople.push_back(m_people.back());
        }
    }
    const auto selfPairCount =
        std::ranges::count_if(m_groupPeople, [](const auto& pair) { return pair[0] == pair[1]; });
    m_hasRecurringPeople = personIndices.size() + static_cast<std::size_t>(selfPairCount) < 2 * groupCount();
}

Design Design::restrictToSet(const QString& set) const {
    const Eigen::MatrixXd raw = buildMatrix(getSetInputs(set));
    RowList indices = makeIndexSequence(size());
    std::erase_if(indices, [&](std::uint32_t row) { return raw.row(row).array().isNaN().all(); });
    Design subset = *this;
    subset.m_outcome = m_outcome(indices);
    subset.m_classes = m_classes(indices);
    subset.m_rows.clear();
    subset.m_ratedIndices.clear();
    RowPeople people;
    for (const std::uint32_t index : indices) {
        subset.m_rows.push_back(m_rows[index]);
        subset.m_ratedIndices.push_back(m_ratedIndices[index]);
        people.push_back(m_people[index]);
    }
    subset.assignPeople(people);
    return subset;
}

bool Design::supportsTask(Task task) const {
    return groupCount() >= minDyadCount && hasDistinctValues(target(task));
}

/// Values on the median go to the side that gives the more even split.
void Design::splitAtMedian() {
    const RankedColumn ranked = rankColumn(toSpan(m_outcome));
    const auto computeImbalance = [&](double threshold) {
        return std::abs(2 * (m_outcome.array() >= threshold).count() - m_outcome.size());
    };
    const auto firstAboveMedian = std::ranges::partition_point(ranked.distinctValues, [&](double value) {
        return 2 * (m_outcome.array() >= value).count() > m_outcome.size();
    });
    m_highClassThreshold = firstAboveMedian == ranked.distinctValues.end() ||
                                   computeImbalance(firstAboveMedian[-1]) < computeImbalance(*firstAboveMedian)
                               ? firstAboveMedian[-1]
                               : *firstAboveMedian;
    m_classes = (m_outcome.array() >= m_highClassThreshold).cast<double>();
}

void Design::collectInputs() {
    std::vector<ModelInput> ownInputs;
    QStringList sets;
    for (const StudyFeature& feature : m_study.features) {
        std::set<QString> categories(feature.categories.begin(), feature.categories.end());
        categories.erase(QString());
        // With two categories, the second indicator is redundant.
        if (categories.size() == 2) {
            categories.erase(categories.begin());
        }
        for (const QString& category : feature.isCategorical() ? categories : std::set{QString()}) {
            ownInputs.push_back({feature.name, category});
            sets << feature.set;
        }
    }
    std::vector<ModelInput> partnerInputs = ownInputs;
    for (ModelInput& input : partnerInputs) {
        input.isPartnerFeature = true;
    }
    const Eigen::MatrixXd ownValues = buildMatrix(ownInputs);
    const Eigen::MatrixXd partnerValues = buildMatrix(partnerInputs);
    for (Eigen::Index column = 0; column < ownValues.cols(); ++column) {
        if (hasDistinctValues(ownValues.col(column))) {
            m_inputs.emplace_back(sets[column], ownInputs[static_cast<std::size_t>(column)]);
        }
        // A partner input that always equals the person's own is redundant.
        if (hasDistinctValues(partnerValues.col(column)) &&
            ((partnerValues.col(column) - ownValues.col(column)).array().abs() > 0).any()) {
            m_inputs.emplace_back("partner", partnerInputs[static_cast<std::size_t>(column)]);
        }
    }
    if (m_inputs.empty() && m_study.hasPendingExtraction()) {
        throw Error(Text::tr("Features have not been extracted from the recordings yet."), ErrorHint::Extraction);
    }
    if (std::ranges::all_of(m_inputs, [](const auto& input) { return input.second.isPartnerFeature; })) {
        throw Error(Text::tr("The study has no features that vary. Name its columns as in the paper or as SET:name, or "
                             "pick them as features."),
                    ErrorHint::Study);
    }
}

QStringList Design::listSetKeys() const {
    QStringList sets{"all", "best"};
    for (const auto& input : m_inputs) {
        sets << input.first;
    }
    sets.removeDuplicates();
    return sets.removeAll("partner") > 0 ? sets + QStringList{"partner", "all+partner"} : sets;
}

std::vector<ModelInput> Design::getSetInputs(const QString& set) const {
    if (!listSetKeys().contains(set)) {
        throw Error(Message(Text::tr("The study has no data for a set %1. Its sets are %2."))
                        .arg(quoteValue(set), listSetKeys().join(", ")));
    }
    std::vector<ModelInput> inputs;
    for (const auto& [inputSet, input] : m_inputs) {
        if (inputSet == set || set == "all+partner" || ((set == "all" || set == "best") && !input.isPartnerFeature)) {
            inputs.push_back(input);
        }
    }
    return inputs;
}

} // namespace tiescope
