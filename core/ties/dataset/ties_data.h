#pragma once

#include "core/report/pseudonyms.h"
#include "core/runtime/run_context.h"
#include "core/store/import_tables.h"
#include "core/ties/features/attributes.h"
#include "core/ties/scoring/combined_training.h"

namespace tiescope {

/// A snapshot of a project's log, labels and settings: the input of every analysis of ties. The constructor reads only
/// metadata. Everything else is loaded on first use, from any thread, and then cached.
class TiesData {
public:
    /// Shares the cache of `previous`, which must be of the same project, and holds its results that are still valid.
    /// `seed` determines the combined model's splits.
    TiesData(QString projectPath, const RunContext& context, const TiesData* previous = nullptr,
             std::uint64_t seed = defaultSeed);

    /// Returns a copy with empty caches that uses `settings`, and stores neither them nor its results in the project.
    /// If the log derives meetings, the bin width must be unchanged.
    [[nodiscard]] TiesData copyWithSettings(const TiesSettings& settings) const;
    /// Returns a copy with empty caches that stores and shards its results according to `policy`.
    [[nodiscard]] TiesData copyWithPolicy(const ResultPolicy& policy) const;

    [[nodiscard]] const QString& projectPath() const { return m_projectPath; }
    [[nodiscard]] const TiesSettings& settings() const { return m_settings; }
    [[nodiscard]] std::uint64_t seed() const { return m_seed; }
    [[nodiscard]] const std::vector<ImportRecord>& imports() const { return m_imports; }
    [[nodiscard]] const std::vector<LabelEdit>& labelEdits() const { return m_labelEdits; }
    [[nodiscard]] bool hasLog() const { return m_logView.has_value(); }
    [[nodiscard]] bool hasLabels() const { return m_surveyInfo || !m_labelEdits.empty(); }
    [[nodiscard]] bool hasSurvey() const { return m_surveyInfo.has_value(); }
    [[nodiscard]] bool hasAttributes() const { return !m_attributeInfo.isEmpty(); }
    [[nodiscard]] bool isSimulated() const { return m_isSimulated; }

    /// A copy of a model from another project; empty if there is none.
    [[nodiscard]] const QJsonObject& savedModel() const { return m_savedModel; }

    /// Throws Error if the project has no log.
    [[nodiscard]] const LogView& getLogView() const;
    [[nodiscard]] const LogSummary& getLogSummary() const { return getLogView().summary(); }
    /// Throws Error if the project has no labels. With label edits but no survey, the coverage is Coverage::Listed.
    [[nodiscard]] SurveyInfo getSurveyInfo() const;

    /// Returns the person ids in byte order, indexed by PersonId.
    [[nodiscard]] const StringList& getPersonNames(const RunContext& context) const;
    [[nodiscard]] const PairEngine& getPairEngine(const RunContext& context) const;
    [[nodiscard]] const PersonAttributes& getPersonAttributes(const RunContext& context) const;
    [[nodiscard]] const LabelLookup& getLabelLookup(const RunContext& context) const;

    /// Returns the set "all": the features that the log supports, the main ones of its layers, and those of the
    /// attributes.
    [[nodiscard]] FeatureList getFeatures(const RunContext& context) const;

    /// Returns getFeatures(), followed by the features that are used only when they are named.
    [[nodiscard]] FeatureList getNamedFeatures(const RunContext& context) const;
    /// Returns the one of getNamedFeatures() with `key`. Throws Error with the reason if there is none.
    [[nodiscard]] FeatureRef requireFeature(const QString& key, const RunContext& context) const;

    /// Returns the keys of getFeatures() without loading the attribute values.
    [[nodiscard]] QStringList getFeatureKeys() const;

    /// Returns the labelled pairs that met, with at least `requestedFeatures`, or with all features if that is empty.
    [[nodiscard]] const LabelledPairs& getLabelledPairs(const RunContext& context,
                                                        const FeatureList& requestedFeatures = {}) const;

    /// Returns the pretrained model as it applies to this log.
    [[nodiscard]] const std::shared_ptr<const CombinedModel>& getPretrainedModel(const RunContext& context) const;

    /// Whether the labelled pairs were chosen, by hand or for their uncertainty, and so do not stand for all pairs.
    [[nodiscard]] bool hasChosenLabels(const RunContext& context) const;

    /// Returns how the score `key`, "combined" or "combined_log_only", is trained. `inputs` are its features, by
    /// default all that are not excluded. It uses other people's answers only if `allowsAnswers`.
    [[nodiscard]] CombinedRecipe makeRecipe(const QString& key, const RunContext& context,
                                            const std::optional<FeatureList>& inputs = {},
                                            bool allowsAnswers = true) const;

    /// Returns the model of makeRecipe(), training it on first use. Throws Error if the labels are insufficient.
    [[nodiscard]] const CombinedTrainingResult& getTrainedCombination(const RunContext& context,
                                                                      const QString& key = combinedScoreKey) const;

    /// Returns all pairs of a small log, or the pairs of a fixed random sample of people in a large log.
    [[nodiscard]] const PairTable& getSampledPairs(const RunContext& context) const;

    /// Looks up `id`, ignoring letter case if the log merges it. Throws Error if the log has no such person.
    [[nodiscard]] PersonId requirePerson(const QString& id, const RunContext& context) const;

    /// The files that the project was imported from, which no export may overwrite.
    [[nodiscard]] const QStringList& inputFiles() const { return m_inputFiles; }

    /// Returns the project's pseudonyms if `isEnabled`, and otherwise a mapping that leaves ids unchanged.
    [[nodiscard]] Pseudonyms makePseudonyms(bool isEnabled) const {
        return Pseudonyms(isEnabled ? m_pseudonymKey : QByteArray());
    }

    /// Throws Error if the log is corrupt, so that callers do not write to such a project. Checks a large log only
    /// partially.
    void verifyLog(const RunContext& context) const;

    /// Returns the settings and the fingerprints of the data as report fields.
    [[nodiscard]] std::vector<ReportField> makeProvenance() const;

private:
    /// What a result depends on. Each level includes those before it.
    enum class InputLevel : std::uint8_t { Log, Attributes, Labels };

    /// Returns all people of a small log, or a fixed random sample with about `targetPairCount` pairs, in ascending
    /// order.
    [[nodiscard]] std::vector<PersonId> samplePeople(std::size_t targetPairCount, const RunContext& context) const;
    void updateInputHashes();
    [[nodiscard]] CacheKey makeCacheKey(const QString& name, InputLevel level) const;
    /// Returns the cached result `name`, which stays in memory for as long as this snapshot does.
    template <typename Compute>
    const std::invoke_result_t<Compute>& getOrCompute(const QString& name, InputLevel level, const RunContext& context,
                                                      Compute computeResult) const;

    QString m_projectPath;
    std::uint64_t m_seed;
    TiesSettings m_settings;
    ResultPolicy m_policy;
    std::optional<LogView> m_logView;
    std::optional<SurveyInfo> m_surveyInfo;
    std::vector<LabelEdit> m_labelEdits;
    QJsonObject m_attributeInfo;
    QJsonObject m_savedModel;
    std::vector<ImportRecord> m_imports;
    QStringList m_inputFiles;
    QByteArray m_pseudonymKey;
    bool m_isSimulated = false;
    QStringList m_inputHashes; ///< Indexed by InputLevel.
    std::shared_ptr<ResultCache> m_cache;
    std::shared_ptr<PinnedResults> m_pinnedResults = std::make_shared<PinnedResults>();
};

} // namespace tiescope
