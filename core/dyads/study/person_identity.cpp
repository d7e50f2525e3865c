#include "core/dyads/study/person_identity.h"

#include "core/base/string_pool.h"
#include "core/dyads/study/duplicate_rows.h"
#include "core/stats/disjoint_sets.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tiescope {

namespace {

QString normalizeId(const QString& id) {
    // Each run of digits ends in a separator, so that "1-11" and "11-1" stay distinct.
    static const QRegularExpression digitRun("0*([0-9]+)");
    static const QRegularExpression ignored(R"([\p{P}\p{Z}\p{C}\x{300}-\x{36f}])");
    const QString key =
        id.normalized(QString::NormalizationForm_KD).toCaseFolded().replace(digitRun, "\\1|").remove(ignored);
    return key.isEmpty() ? id : key;
}

} // namespace

bool hasRoleIds(std::span<const StudyRow> rows) {
    QSet<QString> people;
    QSet<QString> dyads;
    for (const StudyRow& row : rows) {
        people << normalizeId(row.person);
        dyads << row.dyad;
        if (people.size() > 2) {
            return false;
        }
    }
    return dyads.size() > 2;
}

PersonIdentities resolvePersonIdentities(const Study& study, const RowList& rows) {
    const bool usesRoleIds = hasRoleIds(study.rows);
    PersonIdentities identities;
    StringPool spellings;
    StringPool people;
    for (const std::uint32_t index : rows) {
        const StudyRow& row = study.rows[index];
        const auto internPerson = [&](const QString& id) {
            const QString scope = usesRoleIds || id.isEmpty() ? row.dyad : QString();
            spellings.intern((scope + QChar() + id).toStdString());
            return people.intern((normalizeId(scope) + QChar() + normalizeId(id)).toStdString());
        };
        identities.people.push_back({internPerson(row.person), internPerson(row.partner)});
    }
    identities.variantIdCount = spellings.size() - people.size();

    DisjointSets merged(people.size());
    QSet<std::uint32_t> duplicates;
    for (const RowList& cluster : findDuplicateRows(study, rows, identities.people)) {
        for (const std::uint32_t row : std::span(cluster).subspan(1)) {
            merged.mergeSets(identities.people[cluster.front()][0], identities.people[row][0]);
            duplicates << row;
        }
    }
    identities.duplicateRowCount = static_cast<std::size_t>(duplicates.size());
    for (auto& [person, partner] : identities.people) {
        person = merged.findRoot(person);
        partner = merged.findRoot(partner);
    }
    return identities;
}

} // namespace tiescope
