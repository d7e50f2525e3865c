#include "core/dyads/import/study_file.h"
#include "tests/support/fixtures.h"

namespace tiescope {

namespace {

Study readSurveyTable(const QString& text, const StudyOptions& options) {
    const TemporaryProject fixture;
    return StudyFile(fixture.writeFile("study.csv", text.toStdString()), options).read({});
}

/// Returns a table with a person for each of `rows`, which are separated by "|".
QString makeSurveyTable(const QString& header, const QString& rows) {
    QString text = "dyad,person," + header + '\n';
    for (int index = 0; const QString& row : rows.split('|')) {
        text += QString("%1,p%2,%3\n").arg(index / 2).arg(index).arg(row);
        ++index;
    }
    return text;
}

QString formatOutcomes(const Study& study) {
    QStringList outcomes;
    for (const StudyRow& row : study.rows) {
        outcomes << QString::number(row.outcome.value_or(qQNaN()));
    }
    return outcomes.join(' ');
}

QString readOutcomes(const QString& answers, const StudyOptions& options = {}) {
    return formatOutcomes(readSurveyTable(makeSurveyTable("affiliation", answers), options));
}

QString readFeatureColumn(const QString& name, const QString& values, const StudyOptions& options = {}) {
    const Study study = readSurveyTable(makeSurveyTable(name, values), options);
    QStringList texts = study.features.front().categories;
    for (const double number : study.features.front().numbers) {
        texts << QString::number(number);
    }
    return texts.join(' ');
}

} // namespace

TEST_CASE("A code far from the other answers is no answer") {
    const QString code = GENERATE(as<QString>(), "-99", "-9", "99", "999", "-77.0", "−99", "98", "#NULL!", ".a", "NASK",
                                  "Prefer not to say", "8 - Don't know");
    CAPTURE(code);
    CHECK(readOutcomes("1|7|" + code + "|4") == "1 7 nan 4");
    CHECK(readOutcomes("1|7|" + code + "|4", {.scale = "1-7"}) == "1 7 nan 4");
}

TEST_CASE("A number that the scale can hold is an answer") {
    CHECK(readOutcomes("20|99|60|88") == "20 99 60 88");
    CHECK(readOutcomes("-10|-9|-1|6") == "-10 -9 -1 6");
    CHECK(readOutcomes("1|99|3|4", {.scale = "0-100"}) == "1 99 3 4");
    CHECK(readOutcomes("1|99|3|4", {.missingCodes = {"none"}}) == "1 99 3 4");
}

TEST_CASE("A value that may be a code is refused until the codes are given") {
    CHECK_THAT(captureErrorMessage([] { readOutcomes("1|5|-1|4|-99"); }),
               Catch::Contains("-99,-1") && Catch::Contains("--missing-codes"));
    CHECK(readOutcomes("1|5|-1|4|-99", {.missingCodes = {"-99", "-1"}}) == "1 5 nan 4 nan");
    CHECK_THAT(captureErrorMessage([] { readOutcomes(QString("1|2|3|4|5|").repeated(4) + '9'); }),
               Catch::Contains("--missing-codes"));
    CHECK_THAT(captureErrorMessage([] { readFeatureColumn("Age", QString("19|22|").repeated(5) + "99"); }),
               Catch::Contains("column Age"));
    CHECK_THAT(captureErrorMessage([] { readOutcomes("1|2", {.missingCodes = {"x"}}); }),
               Catch::Contains("not a number"));
}

TEST_CASE("A feature keeps a value that only looks like a code") {
    CHECK(readFeatureColumn("Age", "23|-99|999|31") == "23 nan nan 31");
    CHECK(readFeatureColumn("Gender", "f|-99|-99|-99|None") == "f    none");
    CHECK(readFeatureColumn("CountWordsTone", "1|99|5|12") == "1 99 5 12");
    CHECK(readFeatureColumn("ScoreDiffRounds", "-9|-3|4|-1") == "-9 -3 4 -1");
    CHECK(readFeatureColumn("CountTotalWords", "20|99|400|999", {.missingCodes = {"99", "999"}}) == "20 99 400 nan");
    CHECK(readFeatureColumn("Age", "2 - Disagree|5 - Agree|Unknown|4") == "2 5 nan 4");
    CHECK_THAT(captureErrorMessage([] { readFeatureColumn("Age", "20|30|6 months|40"); }), Catch::Contains("line 4"));
}

TEST_CASE("An id with a zero fraction is the same as without") {
    CHECK(readSurveyTable("person,partner\n11,12.0\n12,11.0\n", {}).findPartnerRows().front() == 1);
}

TEST_CASE("A number is read from its label") {
    CHECK(readOutcomes("<b>5\u00a0-\u00a0Agree</b>&nbsp;|2") == "5 2");
    CHECK(readOutcomes("5 - Agree|Agree (5)|7=Very much|(2) Disagree|-3: Not at all|Strongly agree 7|1. Nie") ==
          "5 5 7 2 -3 7 1");
    CHECK_THAT(captureErrorMessage([] { readOutcomes("1|3 or 4"); }), Catch::Contains("line 3"));
}

TEST_CASE("Answers in words are numbered once for all items") {
    const QString table = makeSurveyTable("q1,q2", "Strongly disagree,Somewhat agree|DISAGREE,agree|"
                                                   "Somewhat disagree,Strongly Agree|Neither agree nor disagree,-99");
    CHECK(formatOutcomes(readSurveyTable(table, {.items = {"q1", "q2"}})) == "3 4 5 4");
    CHECK(formatOutcomes(readSurveyTable(table, {.items = {"q1"}, .reversedItems = {"q2"}})) == "2 2 2 4");
    CHECK(readOutcomes("Strongly disagree|Disagree|Neutral|Agree|Strongly agree") == "1 2 3 4 5");
    CHECK(readOutcomes("Strongly disagree|2|3|4|5|6|Strongly agree") == "1 2 3 4 5 6 7");
    CHECK(readOutcomes("Never|Rarely|Often") == "1 2 4");
    CHECK(readOutcomes("trifft eher zu|teils/teils|trifft gar nicht zu", {.scale = "0-4"}) == "3 2 0");
}

TEST_CASE("Answers in words that fit several scales, or none, need the list of answers") {
    for (const char* answers : {"Agree|Strongly agree", "Never|Agree", "cold|warm"}) {
        const auto outcomes = captureError([&] { return readOutcomes(answers); });
        REQUIRE(!outcomes);
        CHECK(outcomes.error().text().contains("--answers"));
        CHECK(outcomes.error().hint() != ErrorHint::SkipBadRows);
    }
    CHECK(readOutcomes("Agree|Strongly agree", {.scale = "1-7"}) == "6 7");
    CHECK(readOutcomes("warm|None|cold", {.answers = {"none", "cold", "mild", " Warm"}}) == "4 1 2");
}

TEST_CASE("Qualtrics' previews and superseded responses are left out") {
    const auto [real, preview, finished, unfinished] = GENERATE(table<QString, QString, QString, QString>(
        {{"IP Address", "Survey Preview", "True", "False"}, {"0", "1", "1", "0"}}));
    const Study study = readSurveyTable(
        QString("Status,Finished,ResponseId,DyadID,PID,affiliation\n%2,%3,R_1,1,test,x\n%1,%4,R_2,1,a,1\n"
                "%1,%3,R_3,1,a,5\n%1,%4,R_4,1,b,6\n%1,%3,R_5,-99,c,2\n")
            .arg(real, preview, finished, unfinished),
        {});
    CHECK(formatOutcomes(study) == "5 6");
    CHECK(study.rows[0].partner == "b");
}

TEST_CASE("The rows of a REDCap record are merged") {
    const QString table = "record_id,redcap_event_name,dyad_id,Age,affiliation\n1,baseline,7,30,\n1,post,,,5\n"
                          "2,baseline,,40,\n2,first,7,,6\n2,second,8,,2\n3,baseline,,50,\n";
    const Study study = readSurveyTable(table, {});
    CHECK(formatOutcomes(study) == "5 6 2");
    CHECK(study.features.front().numbers == std::vector<double>{30, 40, 40});
    CHECK_THAT(captureErrorMessage([&] { readSurveyTable(table + "1,later,,,3\n", {}); }),
               Catch::Contains("Export one event"));
}

} // namespace tiescope
