#pragma once

#include "core/dyads/study/study.h"
#include "core/learn/model.h"

namespace tiescope {

/// One column of a model's input matrix: a numeric feature, or the 0/1 indicator of `category` if that is set.
struct ModelInput {
    QString feature;
    QString category;
    bool isPartnerFeature = false;

    [[nodiscard]] QString formatName() const {
        return (isPartnerFeature ? "partner:" : "") + feature + (category.isEmpty() ? QString() : '=' + category);
    }
};

/// Returns the matrix of `rows` by `inputs`, with NaN for missing values. Throws Error, naming the features, if
/// `study` lacks some or has them as another type.
Eigen::MatrixXd buildInputMatrix(const Study& study, std::span<const ModelInput> inputs, const RowList& rows);

/// The model inputs, targets and groups of the rows of a study that have an outcome, or of a subset of those rows.
/// The Study must outlive it.
class Design {
public:
    static constexpr std::size_t minDyadCount = 6;

    /// Throws Error if there are too few rated dyads, no features, or an outcome that does not vary.
    explicit Design(const Study& study);

    /// Returns the rows that have a value for an input of `set`. The classes remain those of the whole study.
    [[nodiscard]] Design restrictToSet(const QString& set) const;

    /// Whether there are at least `minDyadCount` groups and the target of `task` is not constant.
    [[nodiscard]] bool supportsTask(Task task) const;

    /// Returns "all", "best", and those of the feature sets, "partner" and "all+partner" that have data.
    [[nodiscard]] QStringList listSetKeys() const;

    /// Returns the non-constant inputs of `set`; for "best", the candidates for selection. Throws Error if `set` is
    /// not in listSetKeys().
    [[nodiscard]] std::vector<ModelInput> getSetInputs(const QString& set) const;
    [[nodiscard]] Eigen::MatrixXd buildMatrix(std::span<const ModelInput> inputs) const {
        return buildInputMatrix(m_study, inputs, m_rows);
    }

    [[nodiscard]] const Eigen::VectorXd& target(Task task) const {
        return task == Task::Classify ? m_classes : m_outcome;
    }
    /// The minimum outcome of the high class in the median split.
    [[nodiscard]] double highClassThreshold() const { return m_highClassThreshold; }
    [[nodiscard]] std::size_t size() const { return m_rows.size(); }
    /// For each row, its index among all rated rows.
    [[nodiscard]] const RowList& ratedIndices() const { return m_ratedIndices; }
    /// For each row, its index into groupPeople(). A group is all rows of the same two people: a dyad, its duplicates,
    /// and their further meetings.
    [[nodiscard]] const std::vector<std::uint32_t>& groups() const { return m_groups; }
    [[nodiscard]] const RowPeople& groupPeople() const { return m_groupPeople; }
    [[nodiscard]] std::size_t groupCount() const { return m_groupPeople.size(); }
    [[nodiscard]] const RowPeople& people() const { return m_people; }
    /// Whether any person belongs to more than one group.
    [[nodiscard]] bool hasRecurringPeople() const { return m_hasRecurringPeople; }

    /// These describe the whole study, also after restrictToSet().
    [[nodiscard]] const Study& study() const { return m_study; }
    [[nodiscard]] std::size_t dyadCount() const { return m_dyadCount; }
    [[nodiscard]] std::size_t variantIdCount() const { return m_variantIdCount; }
    [[nodiscard]] std::size_t duplicateRowCount() const { return m_duplicateRowCount; }

private:
    /// Renumbers `people` from 0 without gaps, and forms the groups.
    void assignPeople(const RowPeople& people);
    void splitAtMedian();
    void collectInputs();

    const Study& m_study;
    RowList m_rows;
    Eigen::VectorXd m_outcome;
    Eigen::VectorXd m_classes;
    double m_highClassThreshold = 0;
    RowList m_ratedIndices;
    std::vector<std::uint32_t> m_groups;
    RowPeople m_groupPeople;
    std::size_t m_variantIdCount = 0;
    std::size_t m_duplicateRowCount = 0;
    std::size_t m_dyadCount = 0;
    RowPeople m_people;
    bool m_hasRecurringPeople = false;
    std::vector<std::pair<QString, ModelInput>> m_inputs; ///< Each input with the key of its feature set.
};

} // namespace tiescope
