#include "core/ties/labels/pair_table.h"

namespace tiescope {

namespace {

template <typename Value>
void appendRows(std::vector<Value>& target, std::span<const Value> source, std::span<const std::uint32_t> rows) {
    target.resize(target.size() + rows.size());
    std::ranges::transform(rows, target.end() - std::ssize(rows), [&](std::uint32_t row) { return source[row]; });
}

} // namespace

const std::vector<double>& PairTable::getColumn(const FeatureRef& feature) const {
    return columns.at(
        static_cast<std::size_t>(std::ranges::find(features, feature->key, &Feature::key) - features.begin()));
}

void PairTable::appendFromBatch(const PairBatch& batch, std::span<const std::uint32_t> positions) {
    if (positions.empty()) {
        return;
    }
    const std::size_t firstNewRow = size();
    const PairSelection selection(batch, positions);
    others.append_range(selection.batch().others);
    people.resize(others.size(), batch.person);
    labels.resize(others.size(), Label::Unknown);

    for (std::size_t index = 0; index < features.size(); ++index) {
        columns[index].resize(size());
        features[index]->compute(selection.batch(), &columns[index][firstNewRow]);
    }
}

void PairTable::append(const PairTable& other) {
    const auto appendVector = [](auto& target, const auto& source) {
        target.insert(target.end(), source.begin(), source.end());
    };
    appendVector(people, other.people);
    appendVector(others, other.others);
    appendVector(labels, other.labels);
    for (std::size_t index = 0; index < other.columns.size(); ++index) {
        appendVector(columns[index], other.columns[index]);
    }
}

bool PairTable::isValid(const PairEngine& engine) const {
    const auto isValidPerson = [&](PersonId person) { return toIndex(person) < engine.getPersonCount(); };
    return others.size() == size() && std::ranges::all_of(people, isValidPerson) &&
           std::ranges::all_of(others, isValidPerson) &&
           std::ranges::all_of(columns, [&](const std::vector<double>& values) { return values.size() == size(); });
}

PairTable PairTable::selectRows(std::span<const std::uint32_t> rows) const {
    PairTable selected(features);
    appendRows<PersonId>(selected.people, people, rows);
    appendRows<PersonId>(selected.others, others, rows);
    appendRows<Label>(selected.labels, labels, rows);
    for (std::size_t index = 0; index < columns.size(); ++index) {
        appendRows<double>(selected.columns[index], columns[index], rows);
    }
    return selected;
}

} // namespace tiescope
