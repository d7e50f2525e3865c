#include "core/ties/analyses/overview.h"
#include "tests/support/fixtures.h"

namespace tiescope {

namespace {

/// Imports `labelCsv` for one event of the people a to d, and formats the labelled pairs: "ab" for a friend and "a-c"
/// for a non-friend.
std::string importAndFormatLabels(std::string_view labelCsv, const LabelOptions& options = {}) {
    const TemporaryProject fixture;
    fixture.importLogText("event,time,person\n1,1301061600,a\n1,1301061600,b\n1,1301061600,c\n1,1301061600,d\n");
    fixture.importLabelText(labelCsv, options);
    const TiesData data = fixture.loadTiesData();
    const PairTable& table = data.getLabelledPairs({}).table;
    std::string text;
    for (std::size_t row = 0; row < table.size(); ++row) {
        text.append(row == 0 ? "" : " ")
            .append(data.getPersonNames({})[toIndex(table.people[row])])
            .append(table.labels[row] == Label::Friend ? "" : "-");
        text.append(data.getPersonNames({})[toIndex(table.others[row])]);
    }
    return text;
}

} // namespace

TEST_CASE("Unlisted pairs are labelled according to survey type and direction") {
    CHECK(importAndFormatLabels("a,b\n") == "ab a-c a-d");
    CHECK(importAndFormatLabels("Friend;Respondent\nb;a\n;c\n") == "ab a-c a-d c-a c-b c-d");
    CHECK(importAndFormatLabels("a b\nb a\nc a\nd d\n") == "ab a-c ba b-c ca c-b");
    CHECK(importAndFormatLabels("a b\nb a\n", {.isClosed = false}) == "ab a-c a-d ba b-c b-d");
    CHECK(importAndFormatLabels("a,b\nb,c\n", {.isUndirected = true}) == "ab a-c ba bc c-a cb");
}

TEST_CASE("With a label column, only the listed pairs are labelled") {
    CHECK(importAndFormatLabels("person,other,friend\na,b,Yes\na,c,0\nb,c,NA\n") == "ab a-c");
    CHECK(importAndFormatLabels("a b 1\nc d 0\n", {.labelColumn = "3", .isUndirected = true}) == "ab ba c-d d-c");
    CHECK_THAT(captureErrorMessage([] { importAndFormatLabels("person,other,label\na,b,1\na,c,maybe\n"); }),
               Catch::Contains("Which values of column “label” mean friendship?"));
    CHECK_THAT(captureErrorMessage([] { importAndFormatLabels("person,other,label\na,b,1\na,b,0\n"); }),
               Catch::Contains("both as friends and as non-friends"));
}

TEST_CASE("Ambiguous label files require explicit options") {
    std::string chain;
    for (int person = 0; person < 12; ++person) {
        chain += std::to_string(person) + ',' + std::to_string(person + 1) + '\n';
    }
    CHECK_THAT(captureErrorMessage([&] { importAndFormatLabels(chain); }), Catch::Contains("No pair is returned"));
    CHECK(importAndFormatLabels(chain + "a,b\n", {.isUndirected = false, .isClosed = true}) == "ab");
    CHECK_THAT(captureErrorMessage([] { importAndFormatLabels("a,b,1\na,c,0\n"); }), Catch::Contains("Which columns"));
}

TEST_CASE("Labels persist across log imports, and friends without co-occurrences are counted") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1301061600,m,n\n1301061600,x,y\n");
    fixture.importLabelText("m,n\nm,x\nm,007\n");
    const Report before = describeLabels(fixture.loadTiesData(), {});
    CHECK(getNumericValue(before, "friends") == 1);
    CHECK(getNumericValue(before, "friends_never_met") == 2);
    CHECK(getNumericValue(before, "ids_not_in_log") == 1);

    fixture.importLogText("time,person,other\n1301061700,m,007\n1301061700,m,7\n");
    const Report after = describeLabels(fixture.loadTiesData(), {});
    CHECK(getNumericValue(after, "friends") == 2);
    CHECK(getNumericValue(after, "labelled_pairs") == 3);
}

} // namespace tiescope
