#include "core/dyads/analyses/dyad_timeline.h"
#include "core/dyads/extraction/extraction.h"
#include "core/store/excluded_rows_table.h"
#include "core/ties/analyses/overview.h"
#include "tests/support/recordings.h"

namespace tiescope {

// tests/data/make_project generated format-1.tiescope. Never regenerate it: it represents users' existing projects.
TEST_CASE("A format 1 project opens with all its data") {
    const TemporaryProject fixture;
    const QString project =
        fixture.writeFile("test.tiescope", readFileBytes(getTestDataPath("format-1.tiescope")).toStdString());
    requireSamePairs(fixture.computePairValues(), readPairCsv(getTestDataPath("clean-pairs.csv")));

    const TiesData data = fixture.loadTiesData();
    CHECK(getNumericValue(describeLabels(data, {}), "friends") == 4);
    CHECK(data.labelEdits().size() == 1);
    CHECK(data.getFeatureKeys().contains("same_class"));
    readProject(project, {}, [](const Project& transaction) { CHECK(readExcludedRows(transaction).rows.size() == 1); });

    // The recordings do not exist, so the features can only come from the stored traces.
    const Study study = requireStudy(project, {});
    CHECK(study.rows.size() == 4);
    CHECK(study.rows[0].outcome == 5.16);
    CHECK(extractFeatures(project, {.minTrackedSeconds = 1}, {}).first.fingerprint == study.fingerprint);
    CHECK(!computeDyadTimeline(project, study, {.dyad = "d01"}, {}).figures.empty());

    fixture.importLogText(
        "event,time,person,team,place,assists,indirect_assists,betrayals\nnew,1401061600,ana,red,x,0,0,0\n");
    CHECK(fixture.loadTiesData().getLogSummary().eventCount == data.getLogSummary().eventCount + 1);
}

} // namespace tiescope
