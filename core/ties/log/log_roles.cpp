#include "core/ties/log/log_roles.h"

#include "core/base/text.h"

namespace tiescope {

namespace {

/// Returns each of the space-separated `stems` with the suffixes "id", none, "name", "no" and "number", followed by the
/// space-separated `extraAliases`.
QStringList makeIdHeaderAliases(const char* stems, const char* extraAliases = "") {
    QStringList names;
    for (const QString& stem : QString(stems).split(' ')) {
        names << stem + "id" << stem << stem + "name" << stem + "no" << stem + "number";
    }
    return names + QString(extraAliases).split(' ', Qt::SkipEmptyParts);
}

} // namespace

const std::vector<RoleInfo>& getLogRoles() {
    static const std::vector<RoleInfo> roles{
        {Role::Event, "event", Text::tr("Event"), Text::tr("The id of the match, meeting or sighting"),
         makeIdHeaderAliases("event match game meeting session sighting encounter lobby gathering group",
                             "messageid msgid")},
        {Role::Time, "time", Text::tr("Time"), Text::tr("When it began"),
         QString("time timestamp datetime starttime start startedat startdatetime begin unixtime unixtimestamp epoch "
                 "ts t timeutc "
                 "timestamputc timestampms timems times timestamps utctime eventtime matchtime gametime checkintime "
                 "calltime createdat sentat "
                 "timeofday clock when onset arrival arrivaltime arrived checkin entrytime datetimeutc dateandtime "
                 "dateandtimeutc sent date startdate day")
             .split(' ')},
        {Role::Date,
         "date",
         Text::tr("Date"),
         Text::tr("The date, if the time column holds only the time of day"),
         {"date", "startdate", "day"}},
        {Role::Person, "person", Text::tr("Person"), Text::tr("Who took part"),
         makeIdHeaderAliases(
             "person player gamertag caller sender source user from ego individual participant member account "
             "student actor animal subject",
             "steamid puuid xuid individuallocalidentifier author persona person1 playera player1 usera user1 nodea "
             "node1 id1 src tail i u participants players members attendees name id")},
        {Role::Other, "other", Text::tr("Other person"), Text::tr("Whom they were in contact with"),
         makeIdHeaderAliases("other callee recipient receiver target to alter partner contact otherperson",
                             "personb person2 playerb player2 userb user2 nodeb node2 id2 dst dest destination head "
                             "recipients receivers targets j v")},
        {Role::Team, "team", Text::tr("Team"), Text::tr("Their side in the event"),
         makeIdHeaderAliases("team side squad faction")},
        {Role::Place, "place", Text::tr("Place"), Text::tr("Where it happened, such as a venue or a playlist"),
         makeIdHeaderAliases("place playlist location venue room site gamemode gametype mode map")},
        {Role::Assists,
         "assists",
         Text::tr("Assists"),
         Text::tr("How often they helped a teammate directly"),
         {"assists", "directassists", "assist"}},
        {Role::IndirectAssists,
         "indirect-assists",
         Text::tr("Indirect assists"),
         Text::tr("How often they helped a teammate indirectly"),
         {"indirectassists", "indirectassist", "vehicleassists"}},
        {Role::Betrayals,
         "betrayals",
         Text::tr("Betrayals"),
         Text::tr("How often they harmed their own team"),
         {"betrayals", "betrayal", "teamkills"}},
        {Role::Duration,
         "duration",
         Text::tr("Duration"),
         Text::tr("How long the contact, stay or event lasted"),
         {"duration", "callduration", "dur"}},
        {Role::End,
         "end",
         Text::tr("End"),
         Text::tr("When it ended"),
         {"end", "endtime", "endedat", "stop", "stoptime", "endtimestamp", "enddatetime", "terminus", "departure",
          "departuretime", "departed", "checkout", "checkouttime", "exittime", "until"}},
        {Role::EndDate,
         "end-date",
         Text::tr("End date"),
         Text::tr("The date, if the end column holds only the time of day"),
         {"enddate", "stopdate"}},
        {Role::Weight,
         "weight",
         Text::tr("Weight"),
         Text::tr("How many contacts the row stands for"),
         {"weight", "edgeweight"}},
        {Role::Latitude,
         "latitude",
         Text::tr("Latitude"),
         Text::tr("Degrees north"),
         {"latitude", "lat", "locationlat", "decimallatitude", "gpslatitude", "latdd"}},
        {Role::Longitude,
         "longitude",
         Text::tr("Longitude"),
         Text::tr("Degrees east"),
         {"longitude", "lon", "lng", "long", "locationlong", "decimallongitude", "gpslongitude", "londd"}},
        {Role::Layer,
         "layer-column",
         Text::tr("Layer"),
         Text::tr("The type of each row, by which the file is split into layers"),
         {}},
        {Role::Members,
         "members",
         Text::tr("Member"),
         Text::tr(
             "With a row for each event: the columns that name its members, or one column of 0 and 1 for each person"),
         {}},
    };
    return roles;
}

} // namespace tiescope
