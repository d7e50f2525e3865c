#include "core/ties/simulation/simulator.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/export/table_file.h"
#include "core/ties/simulation/sim_matchmaker.h"

#include <QFileInfo>

#include <numeric>
#include <set>

namespace tiescope {

namespace {

/// Monday, 13 September 2010.
constexpr Micros simulationStartTime = 1'284'336'000 * oneSecond;
constexpr std::size_t roundsPerDay = oneDay / SimMatchmaker::roundLength;

/// Returns the relative number of games in `round`: lowest at 05:00, highest at 19:00, and raised from Friday evening
/// to Sunday afternoon.
double computeRelativeLoad(std::size_t round) {
    const double day = static_cast<double>(round % (7 * roundsPerDay)) / roundsPerDay;
    const double angle = 2 * std::numbers::pi * (day - 17.0 / 24);
    const double dailyLoad = 1 + 0.62 * std::cos(angle) + 0.14 * std::sin(2 * angle);
    return dailyLoad * (1 + 0.5 * std::exp(-std::pow((day - 5.75) / 0.95, 4)));
}

/// Distributes `eventCount` games over the rounds of `dayCount` days, in proportion to computeRelativeLoad().
std::vector<std::size_t> computeGamesPerRound(std::uint64_t eventCount, std::size_t dayCount) {
    std::vector<double> cumulativeLoad(dayCount * roundsPerDay);
    double totalLoad = 0;
    for (std::size_t round = 0; round < cumulativeLoad.size(); ++round) {
        cumulativeLoad[round] = totalLoad += computeRelativeLoad(round);
    }
    std::vector<std::size_t> gameCounts(cumulativeLoad.size());
    std::ranges::transform(cumulativeLoad, gameCounts.begin(), [&](double sum) {
        return static_cast<std::size_t>(std::llround(sum / totalLoad * static_cast<double>(eventCount)));
    });
    std::adjacent_difference(gameCounts.begin(), gameCounts.end(), gameCounts.begin());
    return gameCounts;
}

/// A TableFile that is written in blocks of rows.
class BufferedTableFile {
public:
    BufferedTableFile(const QString& path, std::initializer_list<std::string_view> header)
        : m_file(path), m_rows(m_file.makeBlock()) {
        for (const std::string_view name : header) {
            m_rows.addText(name);
        }
        m_rows.endRow();
    }

    ExportBlock& beginRow() {
        if (constexpr std::size_t rowsPerBlock = 2048; ++m_rowCount % rowsPerBlock == 0) {
            m_file.writeBlock(std::exchange(m_rows, m_file.makeBlock()));
        }
        return m_rows;
    }

    void commit() {
        m_file.writeBlock(m_rows);
        m_file.commit();
    }

private:
    TableFile m_file;
    ExportBlock m_rows;
    std::size_t m_rowCount = 0;
};

void writeSimulatedLog(BufferedTableFile& file, const SimPopulation& population,
                       std::span<const std::size_t> gameCounts, const SimulationOptions& options,
                       const RunContext& context) {
    static constexpr std::array<std::string_view, SimPopulation::playlistCount> playlistNames{
        "slayer", "big_team", "arena", "objective", "invasion", "snipers", "rumble"};
    Stage stage(context, Text::tr("Simulating games"), options.eventCount);
    SimMatchmaker matchmaker(population, Random::createForTask(options.seed, 1));
    std::uint64_t eventId = 0;
    const std::function<void(const SimGame&)> writeGame = [&](const SimGame& game) {
        ++eventId;
        for (const SimGame::Participant& participant : game.players) {
            ExportBlock& row = file.beginRow().addNumber(static_cast<double>(eventId)).addNumber(toSeconds(game.time));
            row.addText(SimPopulation::makePlayerName(participant.player))
                .addText(participant.isBlue ? "blue" : "red")
                .addText(playlistNames[game.playlist]);
            row.addNumber(participant.counts[0])
                .addNumber(participant.counts[1])
                .addNumber(participant.counts[2])
                .endRow();
        }
    };
    for (std::size_t round = 0; round < gameCounts.size(); ++round) {
        matchmaker.playRound(simulationStartTime + static_cast<Micros>(round) * SimMatchmaker::roundLength,
                             gameCounts[round], writeGame);
        stage.advance(gameCounts[round]);
    }
}

/// Writes the friend lists of `respondentCount` players. As in the paper, active players are more likely to respond.
void writeSimulatedSurvey(const QString& path, const SimPopulation& population, std::size_t respondentCount,
                          Random random) {
    std::set<std::uint32_t> respondents;
    while (respondents.size() < respondentCount) {
        respondents.insert(random.nextBernoulli(0.7)
                               ? population.drawPlayer(random)
                               : static_cast<std::uint32_t>(random.nextIntegerBelow(population.size())));
    }
    BufferedTableFile file(path, {"person", "other"});
    for (const std::uint32_t respondent : respondents) {
        for (const SimPopulation::Friend& companion : population.getFriends(respondent)) {
            file.beginRow()
                .addText(SimPopulation::makePlayerName(respondent))
                .addText(SimPopulation::makePlayerName(companion.player))
                .endRow();
        }
        if (population.getFriends(respondent).empty()) {
            file.beginRow().addText(SimPopulation::makePlayerName(respondent)).addCell({}).endRow();
        }
    }
    file.commit();
}

void writeTrueFriendships(const QString& path, const SimPopulation& population) {
    BufferedTableFile file(path, {"person", "other"});
    for (std::uint32_t player = 0; player < population.size(); ++player) {
        for (const SimPopulation::Friend& companion : population.getFriends(player)) {
            if (player < companion.player) {
                file.beginRow()
                    .addText(SimPopulation::makePlayerName(player))
                    .addText(SimPopulation::makePlayerName(companion.player))
                    .endRow();
            }
        }
    }
    file.commit();
}

} // namespace

Report simulateMatchLog(const SimulationOptions& options, const SimulationFiles& files, const RunContext& context) {
    QStringList paths;
    for (const QString& path : {files.logPath, files.surveyPath, files.friendshipsPath}) {
        if (!path.isEmpty() && !path.startsWith("/dev/")) {
            paths << QFileInfo(path).absoluteFilePath();
        }
    }
    if (paths.removeDuplicates() > 0) {
        throw Error(Text::tr("The log, the survey and the friendships each need a path of their own."),
                    ErrorHint::Usage);
    }
    const std::size_t playerCount =
        options.playerCount.value_or(std::clamp<std::size_t>(options.eventCount / 12, 200, 17'000'000));
    const std::size_t dayCount = options.dayCount.value_or(std::clamp<std::size_t>(options.eventCount / 2000, 14, 305));
    const std::size_t respondentCount =
        std::min(options.respondentCount.value_or(std::min<std::size_t>(playerCount / 10, 847)), playerCount);
    const std::vector<std::size_t> gameCounts = computeGamesPerRound(options.eventCount, dayCount);
    if (const std::size_t minPlayerCount = 3 * SimGame::playerCount * std::ranges::max(gameCounts);
        minPlayerCount > playerCount) {
        throw Error(Text::tr("So many games in %L1 days need at least %L2 players.").arg(dayCount).arg(minPlayerCount),
                    ErrorHint::Usage);
    }
    context.requireMemory(playerCount * static_cast<std::uint64_t>(60 + 40 * options.meanFriendCount));

    BufferedTableFile logFile(files.logPath,
                              {"event", "time", "person", "team", "place", "assists", "indirect_assists", "betrayals"});
    const SimPopulation population(playerCount, options.meanFriendCount, Random::createForTask(options.seed, 0));
    writeSimulatedLog(logFile, population, gameCounts, options, context);
    if (!files.surveyPath.isEmpty()) {
        writeSimulatedSurvey(files.surveyPath, population, respondentCount, Random::createForTask(options.seed, 2));
    }
    if (!files.friendshipsPath.isEmpty()) {
        writeTrueFriendships(files.friendshipsPath, population);
    }
    logFile.commit();

    return {.fields = {makeCountField("events", Text::tr("Events"), options.eventCount),
                       makeCountField("rows", Text::tr("Rows"), options.eventCount * SimGame::playerCount),
                       makeCountField("players", Text::tr("Players"), playerCount),
                       makeCountField("days", Text::tr("Days"), dayCount)},
            .notices = {Text::tr("This log is simulated. It describes no real people.")},
            .provenance = {makeCountField("seed", Text::tr("Seed"), options.seed)}};
}

} // namespace tiescope
