#include "core/project/project_commands.h"
#include "core/ties/analyses/pair_list.h"
#include "core/ties/import/attribute_file.h"
#include "tests/support/fixtures.h"

namespace tiescope {

namespace {

void importFourPersonEvent(const TemporaryProject& fixture) {
    fixture.importLogText("event,time,person\n1,1300000000,1\n1,1300000000,2\n1,1300000000,3\n1,1300000000,4\n");
}

/// Returns one character per pair in the order 1→2, 1→3, 1→4, 2→1...: '1' for friend, '0' for non-friend and '.' for
/// unknown.
std::string encodePairLabels(const TemporaryProject& fixture) {
    std::string labels;
    for (const Label label : listPairs(fixture.loadTiesData(), {{"pair_frequency"}}, {}).labels) {
        labels += ".01"[static_cast<int>(label) + 1];
    }
    return labels;
}

} // namespace

TEST_CASE("Every label layout yields the same labelled pairs") {
    using enum LabelLayout;
    const auto [text, layout] = GENERATE(table<std::string, std::optional<LabelLayout>>(
        {{"person,other\n1,2\n1,3\n1,4\n2,1\n3,\n4,3\n", {}},
         {"Respondent;Age;Friend 1;Friend 2;Friend 3\n1;4;2;3;4\n2;3;1;;\n3;2\n4;1;3;NA\n", {}},
         {"3\n2,1\n4,3\n1,2,3,4\n", Nominations},
         {",pupil,friend1,friend2,friend3\n0,1,2.0,3.0,4.0\n1,2,1.0,-,\n2,3,none,n/a,\n3,4,3.0,,\n", {}},
         {"person,0,1,2\n1,2,3,4\n2,1,,\n3,,,\n4,3,,\n", Nominations},
         {"respondent,friends\n1,\"2, 3; 4\"\n2,1\n3,-\n4,3\n", {}},
         {"Who is whose friend\n\nperson,friends\n1,2,3,4\n2,1\n3\n4,3\n", Nominations},
         {",1,2,3,4\n1,0,1,1,1\n2,1,0,0,0\n3,0,0,0,0\n4,0,0,1,0\n", {}},
         {"id\t4\t3\t2\t1\n1\tx\tx\tx\t-\n2\t\t\t-\tx\n3\t\t-\t\t\n4\t-\tx\t\t\n", Matrix},
         {"\"1\" \"2\" \"3\" \"4\"\n\"1\" NA TRUE TRUE TRUE\n\"2\" TRUE NA FALSE FALSE\n\"3\" FALSE FALSE NA "
          "FALSE\n\"4\" FALSE FALSE TRUE NA\n",
          {}}}));
    CAPTURE(text);
    const TemporaryProject fixture;
    importFourPersonEvent(fixture);
    fixture.importLabelText(text, {.layout = layout});
    CHECK(encodePairLabels(fixture) == "111100000001");
}

TEST_CASE("A label matrix may have unknown cells, and a malformed matrix is rejected") {
    const TemporaryProject fixture;
    importFourPersonEvent(fixture);
    fixture.importLabelText(",1,2,3\n1,,1,0\n2,NA,,\n3,0,1,\n");
    CHECK(encodePairLabels(fixture) == "10....01....");
    for (const auto& [text, expectedFragment] : {std::pair{",1,2\n1,0,1\n2,1,0,1\n", "under no id"},
                                                 {",1,2\n1,0,5\n2,1,0\n", "not a label"},
                                                 {",1,1\n1,0,1\n", "twice"}}) {
        CHECK_THAT(
            captureErrorMessage([&, bytes = text] { fixture.importLabelText(bytes, {.layout = LabelLayout::Matrix}); }),
            Catch::Contains(expectedFragment));
    }
}

TEST_CASE("A label edit overrides the survey and can be reverted") {
    const TemporaryProject fixture;
    importFourPersonEvent(fixture);
    CHECK(!editLabel(fixture.projectPath(), "4", "1", Label::Friend, {}));
    CHECK(encodePairLabels(fixture) == ".........1..");
    fixture.importLabelText("person,other\n1,2\n");
    editLabel(fixture.projectPath(), "1", "2", Label::Unknown, {});
    CHECK(encodePairLabels(fixture) == ".00......1..");
    CHECK(editLabel(fixture.projectPath(), "1", "2", std::nullopt, {}) == Label::Unknown);
    CHECK(encodePairLabels(fixture) == "100......1..");
    const PairTable unlabelledPairs =
        listPairs(fixture.loadTiesData(), {.features = {"occasions"}, .topCount = 10, .score = "uncertainty"}, {});
    CHECK(unlabelledPairs.labels == std::vector(3, Label::Unknown));
}

TEST_CASE("Each attribute yields a feature that indicates equal values within a pair") {
    const auto [text, key] = GENERATE(table<std::string, QString>(
        {{"id,Name,School class\n1,Al,a\n2,Bo,A\n3,Cy,\n4,Di,\n9,Ed,a\n", "same_school_class"},
         {"1\tx\n2\tx\n3\ty\n", "same_2"},
         {"index,sid,class\n0,1,a\n1,2,a\n2,3,#N/A\n3,4,#N/A\n", "same_class"},
         {",class,gender\n1,a,m\n2,a,f\n3,b,x\n", "same_class"},
         {"Pupil;House\n1;x\n2;x\n1;X\n", "same_house"}}));
    const TemporaryProject fixture;
    importFourPersonEvent(fixture);
    const TiesData before = fixture.loadTiesData();
    executeCommand(fixture.projectPath(),
                   makeImportAttributesCommand({fixture.writeFile("people.csv", text)}, {}, false), {});
    CHECK(fixture.loadTiesData().getFeatureKeys() == before.getFeatureKeys() + QStringList{key});
    CHECK(listPairs(fixture.loadTiesData(), {{key}}, {}).columns.front() ==
          std::vector<double>{1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0});
    for (const auto& [invalidCsv, expectedFragment] :
         {std::pair{"id,class\n1,a\n1,b\n", "line 3"}, {"id,class\n7,a\n8,a\n", "in the log"}}) {
        QStringList notices;
        CHECK_THAT(captureErrorMessage([&, bytes = invalidCsv] {
                       AttributeFile(fixture.writeFile("bad.csv", bytes), {}, before.getPersonNames({}), false)
                           .readAttributes(notices, {});
                   }),
                   Catch::Contains(expectedFragment));
    }
}

} // namespace tiescope
