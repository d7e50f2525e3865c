#include "core/dyads/simulation/recording_simulator.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/dyads/simulation/simulated_conversation.h"
#include "core/export/csv_writer.h"
#include "core/io/output_file.h"
#include "core/runtime/parallel.h"

#include <QDir>

#include <algorithm>

namespace tiescope {

namespace {

void writeSimulatedFile(const QString& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

/// Returns face scores in the CSV format of the AFFDEX SDK, at 10 frames per second.
std::string simulateFaceScoresCsv(double closeness, Random& random) {
    CsvBuilder csv;
    for (const char* name : {"TimeStamp", "joy", "surprise", "contempt", "anger", "sadness", "disgust", "fear",
                             "engagement", "eyeClosure"}) {
        csv.addText(name);
    }
    csv.endRow();
    const std::array<double, 7> onsetProbabilities{
        0.006 * std::exp(0.5 * closeness), 0.002, 0.0006, 0.0005, 0.0004, 0.0005, 0.0003};
    const double blinkProbability = 0.028 * std::exp(0.35 * random.nextNormal());
    // In the paper, a quarter of the videos were of no use for blinks.
    const double trackingLossProbability = random.nextBernoulli(0.25) ? 0.004 : 0;
    std::array<double, 7> strengths{};
    int lostFrameCount = 0;
    for (int frame = 0; frame < 10 * simulatedSeconds; ++frame) {
        lostFrameCount =
            random.nextBernoulli(trackingLossProbability) ? random.nextGeometric(30) : std::max(0, lostFrameCount - 1);
        csv.addNumber(frame / 10.0);
        const auto addScore = [&](double score) {
            lostFrameCount > 0 ? csv.endField() : csv.addNumber(std::round(score));
        };
        for (std::size_t expression = 0; expression < strengths.size(); ++expression) {
            strengths[expression] = random.nextBernoulli(onsetProbabilities[expression])
                                        ? 40 + 60 * random.nextUniform()
                                        : 0.97 * strengths[expression];
            addScore(strengths[expression]);
        }
        addScore(std::max(std::ranges::max(strengths), 10 * random.nextUniform()));
        addScore(random.nextBernoulli(blinkProbability) ? 95 : 5 * random.nextUniform());
        csv.endRow();
    }
    return std::string(csv.bytes());
}

std::string simulateGameLogCsv(std::size_t participantIndex, double skill, Random& random) {
    CsvBuilder csv;
    csv.addText("time").addText("round").addText("role").addText("action").endRow();
    for (int second = 0; second < simulatedSeconds; ++second) {
        const std::size_t round = 2 * second < simulatedSeconds ? 1 : 2;
        const bool isCollector = round == participantIndex + 1;
        if (random.nextBernoulli(isCollector ? 0.08 * skill : 0.25)) {
            const char* push = random.nextBernoulli(0.55) ? "push_horizontal" : "push_vertical";
            csv.addNumber(second)
                .addNumber(static_cast<double>(round))
                .addText(isCollector ? "collector" : "pusher")
                .addText(isCollector ? "gem" : push)
                .endRow();
        }
    }
    return std::string(csv.bytes());
}

const std::vector<const char*>& getLikertTraitNames() {
    static const std::vector names{"GamerIdentification", "Extraversion",       "Agreeableness",
                                   "Conscientiousness",   "EmotionalStability", "Openness"};
    return names;
}

std::vector<Cell> simulateTraits(double closeness, Random& random) {
    const auto toLikertScore = [](double deviation) {
        return std::round(10 * std::clamp(4.4 + deviation, 1.0, 7.0)) / 10;
    };
    std::vector<Cell> cells{18.0 + random.nextGeometric(12), random.nextBernoulli(0.4) ? "female" : "male"};
    std::generate_n(std::back_inserter(cells), 3, [&] { return random.nextBernoulli(0.5) ? 1.0 : 0.0; });
    cells.emplace_back(toLikertScore(0.6 * closeness + 0.8 * random.nextNormal()));
    std::generate_n(std::back_inserter(cells), getLikertTraitNames().size(),
                    [&] { return toLikertScore(random.nextNormal()); });
    return cells;
}

/// The ids of one simulated dyad, and the paths of its files relative to the table.
struct SimulatedDyadPaths {
    std::size_t dyadIndex;

    [[nodiscard]] QString getDyadId() const { return QString("d%1").arg(dyadIndex + 1, 2, 10, QChar('0')); }
    [[nodiscard]] QString getPersonId(std::size_t participantIndex) const {
        return QString("p%1").arg(2 * dyadIndex + participantIndex + 1, 2, 10, QChar('0'));
    }
    [[nodiscard]] QString getAudioPath() const { return getDyadId() + "/call.wav"; }
    [[nodiscard]] QString getTranscriptPath() const { return getDyadId() + "/call.vtt"; }
    [[nodiscard]] QString getFacePath(std::size_t participantIndex) const {
        return getDyadId() + '/' + getPersonId(participantIndex) + "-face.csv";
    }
    [[nodiscard]] QString getGamePath(std::size_t participantIndex) const {
        return getDyadId() + '/' + getPersonId(participantIndex) + "-game.csv";
    }
};

std::vector<std::vector<Cell>> simulateDyad(const QDir& directory, std::size_t dyadIndex,
                                            const StudySimulationOptions& options) {
    Random random = Random::createForTask(options.seed, dyadIndex);
    const SimulatedDyadPaths paths{dyadIndex};
    const QString dyad = paths.getDyadId();
    const double rapport = random.nextNormal();
    const double skill = std::exp(0.3 * random.nextNormal());
    std::array<SimulatedSpeaker, 2> speakers;
    std::vector<std::vector<Cell>> rows;
    directory.mkpath(dyad);
    for (std::size_t participantIndex = 0; participantIndex < 2; ++participantIndex) {
        const auto& [person, closeness] = speakers[participantIndex] = {paths.getPersonId(participantIndex),
                                                                        0.6 * rapport + 0.8 * random.nextNormal()};
        const double latentRating = std::sqrt(options.explainedVariance) * closeness +
                                    std::sqrt(1 - options.explainedVariance) * random.nextNormal();

        writeSimulatedFile(directory.filePath(paths.getFacePath(participantIndex)),
                           simulateFaceScoresCsv(closeness, random));
        writeSimulatedFile(directory.filePath(paths.getGamePath(participantIndex)),
                           simulateGameLogCsv(participantIndex, skill, random));
        rows.push_back({dyad, person, std::round(100 * std::clamp(4.4 + latentRating, 1.0, 7.0)) / 100,
                        paths.getAudioPath(), static_cast<double>(participantIndex + 1), paths.getTranscriptPath(),
                        paths.getFacePath(participantIndex), paths.getGamePath(participantIndex)});
        rows.back().append_range(simulateTraits(closeness, random));
    }
    const SimulatedConversation talk = simulateConversation(speakers, random);
    writeSimulatedFile(directory.filePath(paths.getAudioPath()), talk.waveBytes);
    writeSimulatedFile(directory.filePath(paths.getTranscriptPath()), talk.webVtt);
    return rows;
}

} // namespace

QStringList listSimulatedFiles(const QString& directory, std::size_t dyadCount) {
    QStringList files{"study.csv"};
    for (std::size_t dyadIndex = 0; dyadIndex < dyadCount; ++dyadIndex) {
        const SimulatedDyadPaths paths{dyadIndex};
        files += {paths.getAudioPath(), paths.getTranscriptPath(), paths.getFacePath(0),
                  paths.getFacePath(1), paths.getGamePath(0),      paths.getGamePath(1)};
    }
    for (QString& file : files) {
        file = QDir(directory).filePath(file);
    }
    return files;
}

QString simulateRecordings(const QString& directory, const StudySimulationOptions& options, const RunContext& context) {
    if (options.dyadCount > maxRecordedDyadCount) {
        throw Error(Text::tr("Recordings are simulated for at most %L1 dyads. Ready features have no such limit.")
                        .arg(maxRecordedDyadCount),
                    ErrorHint::Usage);
    }
    Table table;
    for (const char* name :
         {"dyad", "person", "affiliation", "audio", "channel", "transcript", "face_scores", "game_log", "Age", "Gender",
          "GenrePuzzles", "GenreCasual", "BrainhexSocializer", "PropensityToTrust"}) {
        table.columns.push_back({name});
    }
    for (const char* name : getLikertTraitNames()) {
        table.columns.push_back({name});
    }
    Stage stage(context, Text::tr("Simulating recordings"), options.dyadCount);
    mapInOrder(
        context, options.dyadCount,
        [&](std::size_t dyadIndex, std::size_t /*worker*/) {
            return simulateDyad(QDir(directory), dyadIndex, options);
        },
        [&](const std::vector<std::vector<Cell>>& rows) {
            table.rows.insert(table.rows.end(), rows.begin(), rows.end());
            stage.advance();
        });
    const QString path = QDir(directory).filePath("study.csv");
    writeCsv(table, path);
    return path;
}

} // namespace tiescope
