#include "core/ties/engine/shard_files.h"

#include "core/base/text.h"

#include <QDir>
#include <QScopeGuard>
#include <QUuid>

namespace tiescope {

QString getShardFilePath(const ShardRun& run, const QString& passName, std::size_t shardIndex) {
    return QDir(run.directory)
        .filePath(QString("%1-%2-of-%3.shard").arg(passName).arg(shardIndex + 1).arg(run.shardCount));
}

std::vector<std::size_t> findMissingShards(const ShardRun& run, const QString& passName) {
    std::vector<std::size_t> missingShards;
    for (std::size_t shardIndex = 0; shardIndex < run.shardCount; ++shardIndex) {
        if (!QFile::exists(getShardFilePath(run, passName, shardIndex))) {
            missingShards.push_back(shardIndex);
        }
    }
    return missingShards;
}

void publishShardFile(const QString& temporaryPath, const QString& path) {
    // A concurrent run of the same shard may have created `path` first.
    if (QFile file(temporaryPath); !file.rename(path) && !QFile::exists(path)) {
        throw Error(Text::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
    }
}

void writeShardFile(const QString& path, const RunContext& context, const std::function<void(Project&)>& writeContent) {
    const QString temporaryPath = path + '.' + QUuid::createUuid().toString(QUuid::Id128) + ".part";
    const auto cleanupGuard = qScopeGuard([&] { QFile::remove(temporaryPath); });
    changeOrCreateProject(temporaryPath, context, writeContent);
    publishShardFile(temporaryPath, path);
}

PersonBlock getShardPeople(const PairEngine& engine, std::size_t shardIndex, std::size_t shardCount) {
    std::uint64_t membershipCount = 0;
    std::size_t first = 0;
    std::size_t end = 0;
    for (const PersonId person : engine.getPersonIds()) {
        const std::size_t owningShard =
            std::min(membershipCount * shardCount / engine.summary().membershipCount, shardCount - 1);
        first += owningShard < shardIndex ? 1 : 0;
        end += owningShard <= shardIndex ? 1 : 0;
        membershipCount += engine.getEventCount(person);
    }
    return std::span(engine.getPersonIds()).subspan(first, end - first);
}

Error makeInvalidShardError(const QString& path) {
    return {
        {path},
        Text::tr(
            "The shard output is damaged, or comes from other data or another version. Delete it, and submit again.")};
}

} // namespace tiescope
