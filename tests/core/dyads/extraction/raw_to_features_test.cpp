#include "core/dyads/extraction/feature_sets.h"
#include "tests/support/recordings.h"

namespace tiescope {

namespace {

/// Returns a CSV of 310 s at 10 frames per second. Expression n has n one-second peaks of 80 over a baseline of 10.
/// The eyes close every 10 s, starting at 7 s.
std::string makeKnownFaceScores() {
    std::string csv = "TimeStamp,engagement,contempt,surprise,anger,sadness,disgust,fear,joy,eyeClosure\n";
    for (int frame = 0; frame < 3100; ++frame) {
        csv += QString::number(frame / 10.0).toStdString();
        for (int expression = 1; expression <= 8; ++expression) {
            csv += frame / 20 < expression && frame % 20 < 10 ? ",80" : ",10";
        }
        csv += frame % 100 == 70 || frame % 100 == 71 ? ",90\n" : ",3\n";
    }
    return csv;
}

double computeExpectedPercentile(double z) {
    return 50 * (1 + std::erf(z / std::numbers::sqrt2));
}

} // namespace

TEST_CASE("Synthetic raw files yield the expected values of all 75 features") {
    const TemporaryProject fixture;
    // Detection pads by 40 ms, so Ann's segments are 2-5, 6-8, 11-12 (a backchannel) and 15-19, and Bob's 9-14 and
    // 18-24.
    std::ignore =
        fixture.writeFile("ann.wav", makeToneWav({{{2.04, 4.96}, {6.04, 7.96}, {11.04, 11.96}, {15.04, 18.96}}}, 30));
    std::ignore = fixture.writeFile("bob.wav", makeToneWav({{{8.04, 12.96}, {17.04, 22.96}}}, 29));
    std::ignore = fixture.writeFile("talk.txt", "Ann: I think we are a good team [laughs]\nBob: Yes\n"
                                                "Ann: You walk up today, I hate the two red gems at the left!\n");
    std::ignore = fixture.writeFile("face.csv", makeKnownFaceScores());
    std::ignore =
        fixture.writeFile("ann.csv", "time,round,role,action\n1,1,collector,gem\n2,1,collector,gem\n3,1,collector,gem\n"
                                     "4,1,collector,gem\n5,1,collector,gem\n11,2,pusher,push_vertical\n"
                                     "12,2,pusher,push_horizontal\n13,2,pusher,push_horizontal\n");
    std::ignore = fixture.writeFile(
        "bob.csv", "time,round,role,action\n1,1,pusher,push_vertical\n14,2,collector,gem\n15,2,collector,gem\n");
    const Study study = importAndExtractStudy(
        fixture,
        "dyad,person,affiliation,audio,offset,transcript,face_scores,game_log,Age,GamerIdentification,GenrePuzzles,"
        "GenreCasual,Gender,Extraversion,Agreeableness,Conscientiousness,EmotionalStability,Openness,"
        "PropensityToTrust,BrainhexSocializer\n"
        "1,Ann,5,ann.wav,,talk.txt,face.csv,ann.csv,31,70,1,0,1,2,3,4,5,6,4.5,1\n"
        "1,Bob,4,bob.wav,1,talk.txt,,bob.csv,25,10,0,0,2,1,1,1,1,1,1,0\n",
        {.usesPaperFeaturesOnly = true});

    // Of Ann's 20 words each is 5%: 2 I, 1 we, 1 you, 3 articles, "up" and "at", "are", "think", "two", "good", "hate",
    // "walk", "today", "up", "at" and "left" for space, and "we", "team" and "you" for social.
    std::map<QString, double> expected{
        {"TimeSpeaking", 10},
        {"CountSpeechSegments", 4},
        {"CountConversationalTurns", 2},
        {"AvgSpeechSegmentLength", 2.5},
        {"AvgPauseSegmentLength", 7.0 / 3},
        {"SDSpeechSegmentLength", std::sqrt(5.0 / 3)},
        {"IsDominantSpeakTime", 0},
        {"IsDominantConvTurns", 0},
        {"TimeSilence", 11},
        {"FractionTimeSilence", 11.0 / 30},
        {"AverageSilenceLength", 2.2},
        {"FirstSilenceLength", 2},
        {"CountTotalWords", 20},
        {"CountWordsAnalytic", computeExpectedPercentile((30 + 15 + 10 - 20 - 5 - 9.5) / 14)},
        {"CountWordsClout", computeExpectedPercentile((5 + 5 + 15 - 10) / 10.0)},
        {"CountWordsAuthentic", 99},
        {"CountWordsTone", computeExpectedPercentile(-1.3 / 2)},
        {"CountWordsPronounI", 10},
        {"CountWordsPronounWe", 5},
        {"CountWordsPronounYou", 5},
        {"CountWordsNumber", 5},
        {"CountWordsAffect", 10},
        {"CountWordsPosEmo", 5},
        {"CountWordsNegEmo", 5},
        {"CountWordsSocial", 15},
        {"CountWordsAffiliation", 10},
        {"CountWordsMotion", 5},
        {"CountWordsSpace", 15},
        {"CountWordsTime", 5},
        // 306 windows, of which 153 hold a blink: 5 for each of 30 blinks, and 3 for the last.
        {"MeanBlinkRate", 6},
        {"StdBlinkRate", 6 * std::sqrt(306.0 / 305)},
        {"ScoreRound1", 5},
        {"ScoreRound2", 2},
        {"ScoreCollector", 5},
        {"ScorePusher", 2},
        {"ScoreDiffRounds", -3},
        {"ScoreAbsDiffRounds", 3},
        {"ScoreDiffRole", 3},
        {"ScoreAbsDiffRole", 3},
        {"ScoreOverall", 7},
        {"ScoreMean", 3.5},
        {"ScoreMin", 2},
        {"ScoreMax", 5},
        {"CountVerticalPushes", 1},
        {"CountHorizontalPushes", 2},
        {"Age", 31},
        {"GamerIdentification", 70},
        {"GenrePuzzles", 1},
        {"GenreCasual", 0},
        {"SameGenderCoPlayer", 0},
        {"Gender", 1},
        {"GenderCoPlayer", 2},
        {"Extraversion", 2},
        {"Agreeableness", 3},
        {"Conscientiousness", 4},
        {"EmotionalStability", 5},
        {"Openness", 6},
        {"PropensityToTrust", 4.5},
        {"BrainhexSocializer", 1}};
    for (double peakCount = 0;
         const QString name : {"Engagement", "Contempt", "Surprise", "Anger", "Sadness", "Disgust", "Fear", "Joy"}) {
        expected[name + "Peaks"] = ++peakCount;
        expected[name + "Mean"] = 10 + 70 * peakCount / 310;
    }
    REQUIRE(expected.size() == 75);
    REQUIRE(study.features.size() == 75);
    for (const auto& [name, value] : expected) {
        CAPTURE(name);
        CHECK(getFeatureValue(study, 0, name) == Approx(value).margin(1e-6));
        CHECK(parseFeatureHeader(name).value_or(NamedFeature()).set == study.findFeature(name)->set);
    }
    CHECK(getFeatureValue(study, 1, "IsDominantSpeakTime") == 1);
    CHECK(getFeatureValue(study, 1, "ScoreDiffRole") == -3);
    CHECK(qIsNaN(getFeatureValue(study, 1, "JoyMean")));

    const Study extendedStudy = extractFeatures(fixture.projectPath(), {}, {}).first;
    for (const auto& [name, value] : {std::pair{"chronemics:response_gap", 1.0},
                                      {"chronemics:overlap", 2},
                                      {"chronemics:backchannels", 1},
                                      {"chronemics:balance", 20.0 / 21},
                                      {"content:utterances", 2},
                                      {"content:exclamation_marks", 1},
                                      {"content:style_matching", 0.5}}) {
        CHECK(getFeatureValue(extendedStudy, 0, name) == Approx(value).margin(1e-4));
    }
}

} // namespace tiescope
