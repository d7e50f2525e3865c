#include "core/dyads/extraction/tracer.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/dyads/extraction/extractors.h"
#include "core/io/text_source.h"
#include "core/media/video_trace.h"
#include "core/tabular/table_reader.h"
#include "core/words/dictionary_file.h"

#include <QFileInfo>

namespace tiescope {

namespace {

/// Tiescope 0.1.0 hashed its own version for every extractor.
constexpr std::string_view firstExtractorVersion = "0.1.0";

} // namespace

std::vector<TraceKey> listTraceKeys(const Recordings& recordings) {
    std::vector<TraceKey> keys;
    for (const Extractor& extractor : getExtractors()) {
        if (const QString path = recordings.getFile(extractor.kind); !path.isEmpty()) {
            keys.push_back({path, extractor.kind});
        }
    }
    return keys;
}

std::vector<TraceJob> listTraceJobs(const Study& study) {
    std::map<TraceKey, TraceJob> jobsByKey;
    for (const StudyRow& row : study.rows) {
        const Recordings& files = row.recordings;
        for (const TraceKey& key : listTraceKeys(files)) {
            TraceJob& job = jobsByKey.try_emplace(key, key).first->second;
            if (key.kind == TraceKind::Words) {
                job.speakers << (files.speaker.isEmpty() ? row.person : files.speaker);
                job.dyads << row.dyad;
            } else if (key.kind == TraceKind::FaceScores) {
                job.fps = files.fps;
            }
        }
    }
    std::vector<TraceJob> jobs;
    for (auto& [key, job] : jobsByKey) {
        for (QStringList* names : {&job.speakers, &job.dyads}) {
            names->removeDuplicates();
            names->sort();
        }
        jobs.push_back(std::move(job));
    }
    return jobs;
}

Tracer::Tracer(const ExtractionSettings& settings, std::span<const TraceJob> jobs, const RunContext& context)
    : m_settings(parseExtractionSettings(toJson(settings))),
      m_dictionaryHash(WordCounter::computeBuiltInListFingerprint() + settings.encoding) {
    const auto hasJobOfKind = [&](TraceKind kind) {
        return std::ranges::any_of(jobs, [&](const TraceJob& job) { return job.key.kind == kind; });
    };
    if (settings.dictionary.isEmpty()) {
        m_wordsMethod = "english-" + WordCounter::computeBuiltInListFingerprint();
        m_notices[TraceKind::Words] << Text::tr(
            "Words are counted with Tiescope's model-written English lists, which approximate LIWC.");
    } else if (!findMissingDependency(TraceKind::Words)) {
        loadDictionary(settings.dictionary, context);
    }
    if (hasJobOfKind(TraceKind::Video) && settings.expressionModel != noColumnKeyword &&
        !findMissingDependency(TraceKind::Video)) {
        m_expressionModel = findExpressionModel(settings.expressionModel);
    }
    if (m_expressionModel) {
        validateModel(*m_expressionModel);
        m_notices[TraceKind::Video] << Text::tr("Expressions in videos are scored by %1, and are not AFFDEX's scores.")
                                           .arg(QFileInfo(m_expressionModel->file).fileName());
    }
}

void Tracer::loadDictionary(const QString& path, const RunContext& context) {
    DictionaryFile file = readDictionary(path, m_settings.encoding, context);
    m_wordCounter = WordCounter(std::move(file.dictionary));
    const QString text = readTextFile(path, m_settings.encoding);
    const auto hashText = [](const QString& value) {
        Fingerprint fingerprint;
        fingerprint.addBytes(value.toStdString());
        return fingerprint.toHex();
    };
    m_dictionaryHash = hashText(m_dictionaryHash + text);
    m_wordsMethod = "dictionary-" + hashText(WordCounter::computeBuiltInListFingerprint() + text);

    MessageList& notices = m_notices[TraceKind::Words];
    const QString name = QFileInfo(path).fileName();
    const QStringList builtInCategories = m_wordCounter.listCategoriesBySource(true);
    if (m_wordCounter.listCategoriesBySource(false).isEmpty()) {
        notices << Text::tr("%1 adds its categories. The paper's come from Tiescope's model-written English lists.")
                       .arg(name);
    } else if (builtInCategories.isEmpty()) {
        notices << Text::tr("Words are counted with %1.").arg(name);
    } else {
        notices << Text::tr("Words are counted with %1, and with Tiescope's model-written English lists for the "
                            "categories that it lacks: %2.")
                       .arg(name, builtInCategories.join(", "));
    }
    if (!file.skippedEntries.isEmpty()) {
        QStringList examples = file.skippedEntries.mid(0, 5);
        for (QString& example : examples) {
            example = quoteValue(example).toText();
        }
        notices << Message(Text::tr("Entries of %1 that cannot be read, and were left out: %2, such as %3."))
                       .arg(name, formatCount(file.skippedEntries.size()), markPrivate(examples.join(", ")));
    }
}

Fingerprint Tracer::hashSettings(const TraceJob& job, std::string_view extractorVersion) const {
    Fingerprint inputHash;
    inputHash.addBytes(extractorVersion);
    const Extractor& extractor = getExtractor(job.key.kind);
    if (const auto settingsText =
            extractor.formatSettings != nullptr ? extractor.formatSettings(job, *this) : std::nullopt) {
        inputHash.addBytes(*settingsText);
    }
    return inputHash;
}

QString Tracer::computeInputHash(const TraceJob& job) const {
    Fingerprint inputHash = hashSettings(job, getExtractor(job.key.kind).version);
    inputHash.addBytes(job.dyads.join('\n').toStdString());
    return inputHash.toHex();
}

QString Tracer::getMethod(TraceKind kind) const {
    if (kind == TraceKind::Video && m_expressionModel) {
        return getExpressionMethod(*m_expressionModel);
    }
    return kind == TraceKind::Words ? m_wordsMethod : QString();
}

QString Tracer::identifyMethod(const TraceJob& job, const Trace& trace, const QString& inputHash) const {
    QString method;
    if (const auto* words = std::any_cast<WordTrace>(&trace); words != nullptr && words->hasWords) {
        method = words->method;
    } else if (const auto* face = std::any_cast<FaceTrace>(&trace);
               face != nullptr && face->expressions && job.key.kind == TraceKind::Video) {
        method = face->expressionMethod;
    } else {
        return {};
    }
    if (!method.isEmpty() && method != unknownMethod) {
        return method;
    }
    const QString currentMethod = getMethod(job.key.kind);
    return !currentMethod.isEmpty() && inputHash == hashSettings(job, firstExtractorVersion).toHex() ? currentMethod
                                                                                                     : unknownMethod;
}

std::optional<Error> Tracer::findMissingDependency(TraceKind kind) const {
    const auto isMissing = [](const QString& path) { return !path.isEmpty() && !QFileInfo::exists(path); };
    if (kind == TraceKind::Words && isMissing(m_settings.dictionary)) {
        return Error(Text::tr("The dictionary %1 does not exist. Locate it, choose another, or go back to the "
                              "English lists.")
                         .arg(m_settings.dictionary));
    }
    if (kind == TraceKind::Video && m_settings.expressionModel != noColumnKeyword &&
        isMissing(m_settings.expressionModel)) {
        return Error(Text::tr("The expression model %1 does not exist. Locate it, or choose another or none.")
                         .arg(m_settings.expressionModel));
    }
    return std::nullopt;
}

Trace Tracer::extractTrace(const TraceJob& job, const RunContext& context, const ProgressCallback& onProgress) const {
    const QString& path = job.key.file;
    if (!QFileInfo(path).isFile()) {
        throw Error(Text::tr("There is no file %1.").arg(path));
    }
    return getExtractor(job.key.kind)
        .extractTrace({.job = job, .tracer = *this, .context = context, .onProgress = onProgress});
}

} // namespace tiescope
