#include "core/ties/dataset/ties_data.h"

#include "core/base/fingerprint.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/ties/dataset/scores.h"
#include "core/ties/features/layer_features.h"
#include "core/ties/labels/pair_queries.h"
#include "core/ties/scoring/pretrained_model.h"
#include "core/ties/scoring/survey_answers.h"

namespace tiescope {

namespace {

template <typename Info>
QString getFingerprintOrEmpty(const std::optional<Info>& info) {
    return info ? info->fingerprint : QString();
}

QString hashLabelEdits(std::span<const LabelEdit> labelEdits) {
    Fingerprint fingerprint;
    for (const LabelEdit& edit : labelEdits) {
        fingerprint.addBytes(
            QStringList{edit.person, edit.other, edit.isFriend ? QString::number(static_cast<int>(*edit.isFriend)) : ""}
                .join('\n')
                .toStdString());
    }
    return fingerprint.toHex();
}

} // namespace

TiesData::TiesData(QString projectPath, const RunContext& context, const TiesData* previous, std::uint64_t seed)
    : m_projectPath(std::move(projectPath)), m_seed(seed) {
    readProject(m_projectPath, context, [&](const Project& transaction) {
        m_settings = readSettings(transaction);
        if (std::optional<LogSummary> summary = readLogSummary(transaction)) {
            m_logView.emplace(m_projectPath, std::move(*summary), m_settings);
        }
        m_surveyInfo = readSurveyInfo(transaction);
        m_labelEdits = readLabelEdits(transaction);
        m_attributeInfo = transaction.getProperty("ties.attributes");
        m_savedModel = transaction.getProperty("ties.model");
        m_imports = readImports(transaction);
        m_inputFiles = transaction.listInputFiles();
        m_pseudonymKey = transaction.readPseudonymKey();
        m_isSimulated = transaction.getProperty("origin")["simulated"].toBool();
    });
    updateInputHashes();
    m_cache = previous != nullptr ? previous->m_cache : std::make_shared<ResultCache>();
    if (previous != nullptr) {
        m_pinnedResults->inheritResults(*previous->m_pinnedResults, m_inputHashes);
    }
}

void TiesData::updateInputHashes() {
    const QString logHash = m_logView ? m_logView->computeInputHash() : QString();
    const QString attributesHash = logHash + (m_logView && getLogSummary().isCaseMerged ? " merged " : " ") +
                                   m_attributeInfo.value("fingerprint").toString();
    const QString surveyHash =
        m_surveyInfo ? m_surveyInfo->fingerprint + (m_surveyInfo->isUndirected ? "-undirected" : "") : QString();
    m_inputHashes = {logHash, attributesHash,
                     QStringList{attributesHash, surveyHash, hashLabelEdits(m_labelEdits), QString::number(m_seed),
                                 m_settings.excludedInputs.join(',')}
                         .join(' ')};
}

CacheKey TiesData::makeCacheKey(const QString& name, InputLevel level) const {
    return {.name = name, .inputHash = m_inputHashes[static_cast<qsizetype>(level)]};
}

template <typename Compute>
const std::invoke_result_t<Compute>& TiesData::getOrCompute(const QString& name, InputLevel level,
                                                            const RunContext& context, Compute computeResult) const {
    const CacheKey key = makeCacheKey(name, level);
    return m_pinnedResults->pinResult(key, m_cache->getOrCompute(key, context, computeResult));
}

TiesData TiesData::copyWithSettings(const TiesSettings& settings) const {
    TiesData copy = copyWithPolicy({.writeMode = ResultStorage::WriteMode::Never});
    copy.m_settings = settings;
    copy.m_logView.emplace(m_projectPath, getLogSummary(), settings);
    copy.updateInputHashes();
    return copy;
}

TiesData TiesData::copyWithPolicy(const ResultPolicy& policy) const {
    TiesData copy = *this;
    copy.m_policy = policy;
    copy.m_cache = std::make_shared<ResultCache>();
    copy.m_pinnedResults = std::make_shared<PinnedResults>();
    return copy;
}

const LogView& TiesData::getLogView() const {
    if (!m_logView) {
        throw Error(Text::tr("The project has no log yet."), ErrorHint::Log);
    }
    return *m_logView;
}

SurveyInfo TiesData::getSurveyInfo() const {
    if (!hasLabels()) {
        throw Error(Text::tr("The project has no labels, so it is not known which pairs are friends."),
                    ErrorHint::Labels);
    }
    return m_surveyInfo.value_or(SurveyInfo{.coverage = Coverage::Listed});
}

const StringList& TiesData::getPersonNames(const RunContext& context) const {
    return getOrCompute("person-names", InputLevel::Log, context,
                        [&] { return getLogView().readPersonNames(context); });
}

const PairEngine& TiesData::getPairEngine(const RunContext& context) const {
    return getOrCompute("engine", InputLevel::Log, context,
                        [&] { return PairEngine(getLogView(), m_policy, m_cache, context); });
}

const PersonAttributes& TiesData::getPersonAttributes(const RunContext& context) const {
    return getOrCompute("attributes", InputLevel::Attributes, context, [&] {
        if (!hasAttributes()) {
            return PersonAttributes();
        }
        Attributes stored;
        getLogView().readInTransaction(context, [&](const Project& transaction) {
            if (transaction.getProperty("ties.attributes") != m_attributeInfo) {
                throw makeConflictError(m_projectPath);
            }
            stored = readAttributes(transaction);
        });
        return matchAttributes(stored, getPersonNames(context), getLogSummary().isCaseMerged);
    });
}

const LabelLookup& TiesData::getLabelLookup(const RunContext& context) const {
    return getOrCompute("labels", InputLevel::Labels, context, [&] {
        if (!hasLabels()) {
            return LabelLookup();
        }
        Survey stored{.info = getSurveyInfo()};
        getLogView().readInTransaction(context, [&](const Project& transaction) {
            if (getFingerprintOrEmpty(readSurveyInfo(transaction)) != getFingerprintOrEmpty(m_surveyInfo)) {
                throw makeConflictError(m_projectPath);
            }
            stored.list = readLabelList(transaction);
        });
        LabelLookup lookup(stored, getPersonNames(context), getLogSummary().isCaseMerged);
        lookup.applyEdits(m_labelEdits, getPersonNames(context), stored.info.isUndirected,
                          getLogSummary().isCaseMerged);
        return lookup;
    });
}

FeatureList TiesData::getFeatures(const RunContext& context) const {
    FeatureList allFeatures = getAvailableFeatures(getLogSummary());
    allFeatures.append_range(makeMainLayerFeatures(getLogSummary()));
    allFeatures.append_range(getPersonAttributes(context).features);
    return allFeatures;
}

FeatureList TiesData::getNamedFeatures(const RunContext& context) const {
    FeatureList features = getFeatures(context);
    const FeatureList mainFeatures = features;
    for (const FeatureRef& feature : makeLayerFeatures(getLogSummary())) {
        if (!findFeature(mainFeatures, feature->key)) {
            features.push_back(feature);
        }
    }
    features.append_range(getPersonAttributes(context).matchFeaturesOfNumbers);
    return features;
}

FeatureRef TiesData::requireFeature(const QString& key, const RunContext& context) const {
    const qsizetype separatorIndex = key.lastIndexOf(':');
    if (separatorIndex < 0) {
        const FeatureRef feature = findFeature(getPersonAttributes(context).matchFeaturesOfNumbers, key);
        return feature ? feature : tiescope::requireFeature(getFeatures(context), key);
    }
    const LogSummary& log = getLogSummary();
    const LogSummary layerLog = log.selectLayer(requireLayer(log, key.left(separatorIndex)));
    const FeatureRef base = tiescope::requireFeature(getAvailableFeatures(layerLog), key.mid(separatorIndex + 1));
    return findFeature(makeLayerFeatures(log), layerLog.layers.front().name + ':' + base->key);
}

QStringList TiesData::getFeatureKeys() const {
    Attributes namesOnly{.names = m_attributeInfo["names"].toVariant().toStringList(),
                         .numericNames = m_attributeInfo["numeric"].toVariant().toStringList()};
    namesOnly.values.resize(static_cast<std::size_t>(namesOnly.names.size()));
    return collectFeatureKeys(getAvailableFeatures(getLogSummary())) +
           collectFeatureKeys(makeMainLayerFeatures(getLogSummary())) +
           collectFeatureKeys(matchAttributes(namesOnly, {}, false).features);
}

const LabelledPairs& TiesData::getLabelledPairs(const RunContext& context, const FeatureList& requestedFeatures) const {
    std::ignore = getLogSummary();
    std::ignore = getSurveyInfo();
    const auto isPaperFeature = [](const FeatureRef& feature) { return feature->family <= FeatureFamily::Cooperative; };
    const bool usesPaperFeaturesOnly =
        !requestedFeatures.empty() && std::ranges::all_of(requestedFeatures, isPaperFeature) &&
        !m_cache->findCached<LabelledPairs>(makeCacheKey("labelled-pairs", InputLevel::Labels));
    // Pinning the attributes first makes their features the same objects as those of a cached table.
    FeatureList columns = getFeatures(context);
    QString name = usesPaperFeaturesOnly ? "labelled-pairs-paper" : "labelled-pairs";
    for (const FeatureRef& feature : requestedFeatures) {
        if (feature->family != FeatureFamily::Score && !findFeature(columns, feature->key)) {
            columns.push_back(feature);
            name += ' ' + feature->key;
        }
    }
    return getOrCompute(name, InputLevel::Labels, context, [&] {
        std::erase_if(columns,
                      [&](const FeatureRef& feature) { return usesPaperFeaturesOnly && !isPaperFeature(feature); });
        return collectLabelledPairs(getPairEngine(context), columns, getLabelLookup(context), context);
    });
}

const std::shared_ptr<const CombinedModel>& TiesData::getPretrainedModel(const RunContext& context) const {
    return getOrCompute("pretrained-model", InputLevel::Log, context, [&] {
        constexpr std::size_t targetPairCount = 100'000;
        return std::make_shared<const CombinedModel>(
            adaptPretrainedModel(getPairEngine(context), samplePeople(targetPairCount, context), context));
    });
}

bool TiesData::hasChosenLabels(const RunContext& context) const {
    return getOrCompute("has-chosen-labels", InputLevel::Labels, context, [&] {
        constexpr double minSurveyShare = 0.8;
        return !m_surveyInfo ||
               (m_surveyInfo->coverage == Coverage::Listed &&
                computeLabelledShare(getPairEngine(context), getLabelledPairs(context, {getLogFeatures().front()}),
                                     context) < minSurveyShare);
    });
}

CombinedRecipe TiesData::makeRecipe(const QString& key, const RunContext& context,
                                    const std::optional<FeatureList>& inputs, bool allowsAnswers) const {
    CombinedRecipe recipe{.key = key,
                          .inputs = inputs.value_or(getFeatures(context)),
                          .start = getPretrainedModel(context).get(),
                          .personCount = getLogSummary().personCount};
    const QStringList excludedKeys = inputs ? QStringList() : m_settings.excludedInputs;
    std::erase_if(recipe.inputs, [&](const FeatureRef& input) {
        return excludedKeys.contains(input->key) ||
               (key == logOnlyScoreKey && input->family == FeatureFamily::Attribute);
    });
    if (hasChosenLabels(context)) {
        const QString name = "population " + collectFeatureKeys(recipe.inputs).join(' ');
        recipe.population = &getOrCompute(name, InputLevel::Attributes, context, [&] {
            constexpr std::size_t targetPairCount = 100'000;
            return collectPairs(getPairEngine(context),
                                {samplePeople(targetPairCount, context), addPretrainedInputs(*this, recipe.inputs)}, {},
                                context);
        });
    } else if (key == combinedScoreKey && allowsAnswers && !excludedKeys.contains(answersInputKey)) {
        recipe.survey = &getLabelLookup(context);
    }
    return recipe;
}

const CombinedTrainingResult& TiesData::getTrainedCombination(const RunContext& context, const QString& key) const {
    const LabelledPairs& pairs = getLabelledPairs(context);
    return getOrCompute(key + "-model", InputLevel::Labels, context, [&] {
        const std::vector<Split> splits = makeRespondentSplits(pairs, defaultRepeatCount, m_seed);
        return trainCombinedModel(pairs, makeRecipe(key, context), splits, m_seed, context);
    });
}

std::vector<PersonId> TiesData::samplePeople(std::size_t targetPairCount, const RunContext& context) const {
    const PairEngine& engine = getPairEngine(context);
    const LogSummary& log = getLogSummary();
    std::vector<PersonId> people = engine.getPersonIds();
    Random(defaultSeed).shuffle(people);
    const double othersPerEvent =
        static_cast<double>(log.cooccurrenceCount) / static_cast<double>(log.membershipCount - 2 * log.meetingCount);
    std::size_t sampledCount = 0;
    for (double pairCount = 0; sampledCount < people.size() && pairCount < static_cast<double>(targetPairCount);
         ++sampledCount) {
        pairCount += std::min(static_cast<double>(engine.getEventCount(people[sampledCount])) * othersPerEvent,
                              static_cast<double>(log.personCount));
    }
    people.resize(sampledCount);
    std::ranges::sort(people);
    return people;
}

const PairTable& TiesData::getSampledPairs(const RunContext& context) const {
    return getOrCompute("sampled-pairs", InputLevel::Attributes, context, [&] {
        constexpr std::size_t targetPairCount = 500'000;
        return collectPairs(getPairEngine(context), {samplePeople(targetPairCount, context), getFeatures(context)}, {},
                            context);
    });
}

PersonId TiesData::requirePerson(const QString& id, const RunContext& context) const {
    const StringList& names = getPersonNames(context);
    const std::string name = id.trimmed().normalized(QString::NormalizationForm_C).toStdString();
    std::optional<std::size_t> person = names.findSorted(name);
    for (std::size_t candidate = 0; !person && getLogSummary().isCaseMerged && candidate < names.size(); ++candidate) {
        if (foldCase(names[candidate]) == foldCase(name)) {
            person = candidate;
        }
    }
    if (!person) {
        throw Error(Message(Text::tr("There is no person %1 in the log.")).arg(quoteId(id)));
    }
    return fromIndex<PersonId>(*person);
}

void TiesData::verifyLog(const RunContext& context) const {
    if (hasLog() && !getPersonNames(context).bytes().empty() && !getPairEngine(context).isLarge()) {
        getPairEngine(context).preloadIndex(context);
    }
}

std::vector<ReportField> TiesData::makeProvenance() const {
    std::vector<ReportField> fields = m_settings.makeReportFields();
    if (m_logView) {
        fields.push_back(makeTextField("log_fingerprint", {}, getLogSummary().fingerprint));
    }
    if (m_surveyInfo) {
        fields.push_back(makeTextField("labels_fingerprint", {}, m_surveyInfo->fingerprint));
    }
    if (!m_labelEdits.empty()) {
        fields.push_back(makeCountField("edited_labels", Text::tr("Labels set one by one"), m_labelEdits.size()));

        fields.push_back(makeTextField("edits_fingerprint", {}, hashLabelEdits(m_labelEdits)));
    }
    if (hasAttributes()) {
        fields.push_back(makeTextField("attributes_fingerprint", {}, m_attributeInfo["fingerprint"].toString()));
    }
    return fields;
}

} // namespace tiescope
