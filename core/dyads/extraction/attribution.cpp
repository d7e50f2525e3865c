#include "core/dyads/extraction/attribution.h"

#include "core/base/text.h"

#include <algorithm>

namespace tiescope {

namespace {

bool isSameName(const QString& first, const QString& second) {
    return !first.isEmpty() && first.compare(second, Qt::CaseInsensitive) == 0;
}

} // namespace

QStringList listPartyNames(const std::vector<SpeakerIdentity>& parties, const std::vector<SpeakerOwnership>& ownership,
                           SpeakerOwnership requestedOwnership) {
    QStringList names;
    for (std::size_t partyIndex = 0; partyIndex < parties.size(); ++partyIndex) {
        if (ownership[partyIndex] == requestedOwnership &&
            !names.contains(parties[partyIndex].name, Qt::CaseInsensitive) && names.size() < 12) {
            names << parties[partyIndex].name;
        }
    }
    return names;
}

std::vector<SpeakerOwnership> attributeParties(const std::vector<SpeakerIdentity>& parties, const QString& dyad,
                                               const QString& name, bool isSharedFile, const QString& file) {
    const bool hasDyadIds =
        std::ranges::any_of(parties, [&](const SpeakerIdentity& party) { return !party.dyad.isEmpty(); });
    std::vector<SpeakerOwnership> ownership(parties.size());
    std::ranges::transform(parties, ownership.begin(), [&](const SpeakerIdentity& party) {
        if (hasDyadIds && !isSameName(party.dyad, dyad)) {
            return SpeakerOwnership::OtherDyad;
        }
        return party.name.isEmpty() ? SpeakerOwnership::Unnamed : SpeakerOwnership::Others;
    });
    if (hasDyadIds && std::ranges::count(ownership, SpeakerOwnership::OtherDyad) == std::ssize(ownership)) {
        throw Error(
            {file},
            Message(Text::tr("The file names dyads or sessions, and %1 is not among them.")).arg(quoteId(dyad)));
    }
    const auto markOwnParties = [&](const auto& isOwnParty) {
        for (std::size_t party = 0; party < parties.size(); ++party) {
            ownership[party] = ownership[party] != SpeakerOwnership::OtherDyad && isOwnParty(parties[party])
                                   ? SpeakerOwnership::Own
                                   : ownership[party];
        }
        return std::ranges::count(ownership, SpeakerOwnership::Own) > 0;
    };
    const qsizetype otherNameCount = listPartyNames(parties, ownership, SpeakerOwnership::Others).size();
    const bool isNameFound =
        markOwnParties([&](const SpeakerIdentity& party) { return isSameName(party.alias, name); }) ||
        markOwnParties([&](const SpeakerIdentity& party) { return isSameName(party.name, name); });
    if (!isSharedFile && (otherNameCount == 0 || (otherNameCount == 1 && (isNameFound || name.isEmpty())))) {
        markOwnParties([](const SpeakerIdentity& /*party*/) { return true; });
    }
    return ownership;
}

} // namespace tiescope
