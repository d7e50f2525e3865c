#include "core/ties/features/attributes.h"

#include "core/base/fingerprint.h"
#include "core/base/text.h"
#include "core/io/numbers.h"
#include "core/report/disclosure.h"
#include "core/ties/features/attribute_edits.h"
#include "core/ties/features/features.h"

#include <QHash>
#include <QRegularExpression>

#include <ranges>

namespace tiescope {

namespace {

PersonAttribute encodeAttribute(const QString& name, const QStringList& values,
                                std::span<const std::optional<std::size_t>> rowPersonIndices,
                                const StringList& personNames) {
    std::map<QString, std::pair<std::size_t, QString>> countsByFoldedValue;
    for (qsizetype row = 0; const std::optional<std::size_t>& person : rowPersonIndices) {
        if (const QString& value = values[row++]; person && !value.isEmpty()) {
            ++countsByFoldedValue.try_emplace(value.toCaseFolded(), 0, value).first->second.first;
        }
    }
    auto sortedCounts = countsByFoldedValue | std::views::values | std::ranges::to<std::vector>();
    std::ranges::stable_sort(sortedCounts, std::greater(), [](const auto& entry) { return entry.first; });
    PersonAttribute attribute{name, {}, std::vector(personNames.size(), PersonAttribute::unknownCode)};
    QHash<QString, std::uint32_t> codes;
    std::vector<AttributeValueCount> counts;
    for (const auto& [count, value] : sortedCounts) {
        codes[value.toCaseFolded()] = static_cast<std::uint32_t>(attribute.values.size());
        attribute.values << value;
        // Ages and class numbers can equal short numeric ids by coincidence.
        const bool isSmallNumber = value.size() < 4 && parseDigits(value.toStdString());
        counts.push_back({.value = value,
                          .personCount = count,
                          .isPersonId = !isSmallNumber && personNames.findSorted(value.toStdString())});
    }
    attribute.isIdentifying = findIdentifyingValues(counts);
    for (qsizetype row = 0; const std::optional<std::size_t>& person : rowPersonIndices) {
        if (const QString& value = values[row++]; person && !value.isEmpty()) {
            attribute.codes[*person] = codes[value.toCaseFolded()];
        }
    }
    return attribute;
}

QString makeAttributeKey(const QString& prefix, const PersonAttribute& attribute, const FeatureList& existingFeatures) {
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    QString key = prefix + attribute.name.toLower().split(separators, Qt::SkipEmptyParts).join('_');
    while (findFeature(getLogFeatures(), key) || findFeature(existingFeatures, key)) {
        key += '_';
    }
    return key;
}

QString getAttributeTitle(const PersonAttribute& attribute) {
    return attribute.name.toUInt() > 0 ? Text::tr("column %1").arg(attribute.name) : attribute.name;
}

/// Returns the mean absolute difference over all pairs of `numbers`, or 0 if there is no pair.
double computeMeanDifference(std::vector<double> numbers) {
    std::erase_if(numbers, [](double number) { return qIsNaN(number); });
    std::ranges::sort(numbers);
    const auto count = static_cast<double>(numbers.size());
    double sum = 0;
    for (double rank = 0; const double number : numbers) {
        sum += number * (2 * rank++ + 1 - count);
    }
    return count < 2 ? 0 : std::max(0.0, sum / (count * (count - 1) / 2));
}

FeatureRef makeDifferenceFeature(const PersonAttribute& attribute, const FeatureList& existingFeatures) {
    const auto numbers = std::make_shared<std::vector<double>>();
    for (const std::uint32_t code : attribute.codes) {
        constexpr double maxMagnitude = 1e30;
        const std::optional<double> number =
            code == PersonAttribute::unknownCode ? std::nullopt : parseAttributeNumber(attribute.values[code]);
        numbers->push_back(number ? std::clamp(*number, -maxMagnitude, maxMagnitude) : qQNaN());
    }
    Fingerprint numbersHash;
    numbersHash.addValues<double>(*numbers);
    const QString name = getAttributeTitle(attribute);
    return std::make_shared<const Feature>(Feature{
        .key = makeAttributeKey("difference_", attribute, existingFeatures),
        .title = Text::tr("Difference in %1").arg(name),
        .help = Text::tr(
                    "How far apart the two are in %1. If a value is unknown, it is the mean difference between people.")
                    .arg(name),
        .family = FeatureFamily::Attribute,
        .format = Format::Number,
        .scale = Scale::Linear,
        .isSymmetric = true,
        .compute =
            [numbers, meanDifference = computeMeanDifference(*numbers)](const PairBatch& pairs, double* values) {
                std::ranges::transform(pairs.others, values, [&](PersonId other) {
                    const double difference = std::abs((*numbers)[toIndex(pairs.person)] - (*numbers)[toIndex(other)]);
                    return qIsNaN(difference) ? meanDifference : difference;
                });
            },
        .style = fromIndex<SeriesStyle>(getLogFeatures().size() + existingFeatures.size() % 30),
        .inputHash = numbersHash.toHex()});
}

FeatureRef makeSameAttributeFeature(const std::shared_ptr<const PersonAttribute>& attribute,
                                    const FeatureList& existingFeatures) {
    const QString name = getAttributeTitle(*attribute);
    Fingerprint codesHash;
    codesHash.addValues(std::span(attribute->codes));
    return std::make_shared<const Feature>(Feature{
        .key = makeAttributeKey("same_", *attribute, existingFeatures),
        .title = Text::tr("Same %1").arg(name),
        .help = Text::tr("1 if the table of people gives both the same %1, and otherwise 0.").arg(name),
        .family = FeatureFamily::Attribute,
        .format = Format::Count,
        .scale = Scale::Linear,
        .isSymmetric = true,
        .compute =
            [attribute](const PairBatch& pairs, double* values) {
                const std::uint32_t personCode = attribute->codes[toIndex(pairs.person)];
                std::ranges::transform(pairs.others, values, [&](PersonId other) {
                    return personCode != PersonAttribute::unknownCode && attribute->codes[toIndex(other)] == personCode
                               ? 1
                               : 0;
                });
            },
        .style = fromIndex<SeriesStyle>(getLogFeatures().size() + existingFeatures.size() % 30),
        .inputHash = codesHash.toHex()});
}

} // namespace

QString PersonAttribute::getExportedValue(std::size_t person, bool usesPseudonyms) const {
    const std::uint32_t code = codes[person];
    return code == unknownCode || (usesPseudonyms && isIdentifying[code]) ? QString() : values[code];
}

MessageList describeWithheldAttributes(const PersonAttributes& attributes) {
    QStringList names;
    for (const auto& attribute : attributes.attributes) {
        if (std::ranges::contains(attribute->isIdentifying, true)) {
            names << attribute->name;
        }
    }
    if (names.isEmpty()) {
        return {};
    }
    return {
        Text::tr(
            "With pseudonyms, values that come near to identifying a person are withheld from these attributes: %1.")
            .arg(names.join(", "))};
}

bool PersonAttribute::isNumeric() const {
    static const QRegularExpression numberPattern(R"(\A-?(0|[1-9]\d{0,14})(\.\d+)?\z)");
    return values.filter(numberPattern).size() == values.size();
}

PersonAttributes matchAttributes(const Attributes& table, const StringList& personNames, bool shouldIgnoreCase) {
    QHash<QString, std::size_t> byFoldedId;
    for (std::size_t person = 0; shouldIgnoreCase && !table.personIds.isEmpty() && person < personNames.size();
         ++person) {
        byFoldedId[toQString(foldCase(personNames[person]))] = person;
    }
    PersonAttributes matched;
    std::vector<std::optional<std::size_t>> rowPersonIndices;
    for (const QString& id : table.personIds) {
        const auto folded =
            shouldIgnoreCase ? byFoldedId.constFind(toQString(foldCase(id.toStdString()))) : byFoldedId.cend();
        rowPersonIndices.push_back(folded != byFoldedId.cend() ? *folded
                                                               : findPersonById(personNames, id.toStdString()));
        ++(rowPersonIndices.back() ? matched.matchedPersonCount : matched.unmatchedIdCount);
    }
    for (std::size_t column = 0; const QString& name : table.names) {
        const auto attribute = std::make_shared<PersonAttribute>(
            encodeAttribute(name, table.values[column++], rowPersonIndices, personNames));
        attribute->isQuantity = table.numericNames.contains(name);
        matched.attributes.push_back(attribute);
        const FeatureRef matchFeature = makeSameAttributeFeature(attribute, matched.features);
        matched.features.push_back(attribute->isQuantity ? makeDifferenceFeature(*attribute, matched.features)
                                                         : matchFeature);
        if (attribute->isQuantity) {
            matched.matchFeaturesOfNumbers.push_back(matchFeature);
        }
    }
    return matched;
}

std::optional<std::size_t> findPersonById(const StringList& personNames, std::string_view id) {
    return personNames.findSorted(id).or_else([&] { return personNames.findSorted(stripZeroFraction(id)); });
}

} // namespace tiescope
