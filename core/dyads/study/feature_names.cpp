#include "core/dyads/study/feature_names.h"

#include "core/base/text.h"

namespace tiescope {

const std::vector<FeatureSetInfo>& getPaperFeatureSets() {
    const auto splitNames = [](const char* text) { return QString(text).split(' '); };
    static const std::vector<FeatureSetInfo> sets{
        {"chronemics", Text::tr("Chronemics"),
         splitNames(
             "TimeSpeaking CountSpeechSegments CountConversationalTurns AvgSpeechSegmentLength AvgPauseSegmentLength "
             "SDSpeechSegmentLength "
             "IsDominantSpeakTime IsDominantConvTurns TimeSilence FractionTimeSilence AverageSilenceLength "
             "FirstSilenceLength")},
        {"content", Text::tr("Content"),
         splitNames("CountTotalWords CountWordsAnalytic CountWordsClout CountWordsAuthentic CountWordsTone "
                    "CountWordsPronounI CountWordsPronounWe "
                    "CountWordsPronounYou CountWordsNumber CountWordsAffect CountWordsPosEmo CountWordsNegEmo "
                    "CountWordsSocial CountWordsAffiliation "
                    "CountWordsMotion CountWordsSpace CountWordsTime")},
        {"blink", Text::tr("Blinks"), splitNames("MeanBlinkRate StdBlinkRate")},
        {"expression", Text::tr("Expression"),
         splitNames("EngagementMean EngagementPeaks ContemptMean ContemptPeaks SurpriseMean SurprisePeaks AngerMean "
                    "AngerPeaks SadnessMean SadnessPeaks "
                    "DisgustMean DisgustPeaks FearMean FearPeaks JoyMean JoyPeaks")},
        {"performance", Text::tr("Performance"),
         splitNames(
             "ScoreRound1 ScoreRound2 ScoreCollector ScorePusher ScoreDiffRounds ScoreAbsDiffRounds ScoreDiffRole "
             "ScoreAbsDiffRole ScoreOverall "
             "ScoreMean ScoreMin ScoreMax")},
        {"behaviour", Text::tr("Behaviour"), splitNames("CountVerticalPushes CountHorizontalPushes")},
        {"traits", Text::tr("Traits"),
         splitNames(
             "Age GamerIdentification GenrePuzzles GenreCasual SameGenderCoPlayer Gender GenderCoPlayer Extraversion "
             "Agreeableness "
             "Conscientiousness EmotionalStability Openness PropensityToTrust BrainhexSocializer")}};
    return sets;
}

} // namespace tiescope
