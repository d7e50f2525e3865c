#include "core/ties/import/role_detection.h"

namespace tiescope {

namespace {

/// Two adjacent columns of people, and a column of times before or after them.
struct ContactLayout {
    std::size_t time = 0;
    std::size_t person = 0;
};

bool isNumberColumn(const ColumnProfile& profile, std::size_t column) {
    return profile.holdsForMost(column, [](std::string_view text) { return parseNumber(text, {}); });
}

/// Whether the two columns from `person` on draw on one set of ids, and seldom name the same one in a row.
bool sharesPeople(const ColumnProfile& profile, std::size_t person) {
    return profile.computeOverlap(person, person + 1) > 0 && profile.computeAgreement(person, person + 1) < 0.2;
}

double findLargestNumber(const ColumnProfile& profile, std::size_t column) {
    double largest = 0;
    for (const std::string_view text : profile.getValues(column)) {
        largest = std::max(largest, parseNumber(text, {}).value_or(0));
    }
    return largest;
}

bool fitsTimestamps(const ColumnProfile& profile, ContactLayout layout) {
    const auto hasTimestamps = [&](std::size_t column) { return profile.holdsForMost(column, isPlausibleTimestamp); };
    const auto hasSmallIds = [&](std::size_t column) {
        return profile.holdsForMost(column, parseDigits) && !hasTimestamps(column);
    };
    return hasTimestamps(layout.time) && profile.computeOverlap(layout.time, layout.person) == 0 &&
           (sharesPeople(profile, layout.person) || (hasSmallIds(layout.person) && hasSmallIds(layout.person + 1)));
}

/// Times from the start of a study can be as small as ids, but they are sorted or reach far beyond them.
bool fitsElapsedTimes(const ColumnProfile& profile, ContactLayout layout) {
    const auto parseValue = [](std::string_view text) { return parseNumber(text, {}); };
    const double largestId =
        std::max(findLargestNumber(profile, layout.person), findLargestNumber(profile, layout.person + 1));
    const double largestTime = findLargestNumber(profile, layout.time);
    const bool isSorted = std::ranges::is_sorted(profile.getValues(layout.time), {}, parseValue);
    const bool hasNumericIds = isNumberColumn(profile, layout.person) && isNumberColumn(profile, layout.person + 1);
    const bool hasLikeIds = hasNumericIds && findLargestNumber(profile, layout.person) * 10 >= largestId &&
                            findLargestNumber(profile, layout.person + 1) * 10 >= largestId;
    return isNumberColumn(profile, layout.time) &&
           (sharesPeople(profile, layout.person) ||
            (hasLikeIds && profile.computeAgreement(layout.person, layout.person + 1) == 0)) &&
           (isSorted ? profile.getDistinctValues(layout.time).size() > 1 || largestTime > largestId
                     : largestTime > 10 * largestId);
}

/// Whether `column` holds numbers that are never below those before it, and of the same size.
bool holdsEndTimes(const ColumnProfile& profile, std::size_t column) {
    return column < profile.layout().columnCount() && isNumberColumn(profile, column) &&
           findLargestNumber(profile, column) <= 2 * findLargestNumber(profile, column - 1) &&
           std::ranges::all_of(
               profile.layout().sampleRows,
               [&](const std::vector<std::string>& row) {
                   return parseNumber(row[column], {}) >= parseNumber(row[column - 1], {});
               });
}

} // namespace

void detectHeaderlessContacts(RoleDetection& detection) {
    const ColumnProfile& profile = detection.profile;
    // SocioPatterns writes "t i j", SNAP and Haggle "i j t", and KONECT "i j weight t".
    std::vector<ContactLayout> layouts{{.time = 0, .person = 1}, {.time = 2, .person = 0}, {.time = 3, .person = 0}};
    std::erase_if(layouts, [&](ContactLayout layout) {
        return std::max(layout.time, layout.person + 1) >= profile.layout().columnCount();
    });
    if (layouts.size() == 3 && holdsEndTimes(profile, 3) && findLargestNumber(profile, 2) > 1) {
        layouts.pop_back();
    }
    const bool hasTimestamps = std::ranges::any_of(layouts, std::bind_front(fitsTimestamps, std::cref(profile)));
    std::erase_if(layouts, [&](ContactLayout layout) {
        return !(hasTimestamps ? fitsTimestamps : fitsElapsedTimes)(profile, layout);
    });
    if (layouts.size() != 1) {
        return;
    }
    LogColumns& columns = detection.columns;
    const auto [time, person] = layouts.front();
    columns[Role::Time] = time;
    columns[Role::Person] = person;
    columns[Role::Other] = person + 1;
    if (time == 2 && !detection.isChosen(Role::End) && !columns[Role::Duration] && holdsEndTimes(profile, 3)) {
        columns[Role::End] = 3;
    }
}

} // namespace tiescope
