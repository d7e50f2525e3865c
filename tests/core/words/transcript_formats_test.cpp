#include "tests/support/fixtures.h"
#include "transcript_summary.h"

namespace tiescope {

namespace {

/// Returns an ELAN tier with one annotation from 1 s to 3 s, or one that refers to the annotation of `parent`.
QString makeElanTier(const QString& name, const QString& attributes, const QString& text, const QString& parent = {}) {
    const QString element = parent.isEmpty() ? "ALIGNABLE_ANNOTATION" : "REF_ANNOTATION";
    return QString(R"(<TIER TIER_ID="%1" PARENT_REF="%2" %3><ANNOTATION><%4 ANNOTATION_ID="%1" ANNOTATION_REF="%2" %5>)"
                   "<ANNOTATION_VALUE>%6</ANNOTATION_VALUE></%4></ANNOTATION></TIER>")
        .arg(name, parent, attributes, element, parent.isEmpty() ? R"(TIME_SLOT_REF1="1" TIME_SLOT_REF2="2")" : "",
             text);
}

QString summarizeElanTiers(const QString& tiers, const QStringList& expectedSpeakers = {}) {
    const QString document = R"(<ANNOTATION_DOCUMENT><TIME_SLOT TIME_SLOT_ID="1" TIME_VALUE="1000"/>)"
                             R"(<TIME_SLOT TIME_SLOT_ID="2" TIME_VALUE="3000"/>)" +
                             tiers + "</ANNOTATION_DOCUMENT>";
    return summarizeTranscript("a.eaf", document.toStdString(), expectedSpeakers);
}

} // namespace

TEST_CASE("The output of each speech recogniser gives the same turns") {
    const auto [name, bytes] = GENERATE(table<QString, std::string>(
        {{"whisper-cpp.json",
          R"({"transcription": [{"offsets": {"from": 1500, "to": 3000}, "text": " a b", "speaker": "0"},
              {"offsets": {"from": 3000, "to": 4000}, "text": " [BLANK_AUDIO]", "speaker": "0"},
              {"offsets": {"from": 4000, "to": 5000}, "text": " c d", "speaker": "1"}]})"},
         {"assemblyai.json",
          R"({"text": "a b c d", "utterances": [{"speaker": "0", "start": 1500, "end": 3000, "text": "a b",
              "words": [{"text": "a", "start": 1500, "end": 2900}, {"text": "b", "start": 2920, "end": 3000}]},
              {"speaker": "1", "start": 4000, "end": 5000, "text": "c d"}]})"},
         {"words.json",
          R"({"text": "a b c d", "utterances": null, "words": [{"text": "a", "start": 1500, "end": 2000, "speaker": "0"},
              {"text": "b", "start": 2400, "end": 3000, "speaker": "0"}, {"text": "c d", "start": 4000, "end": 5000, "speaker": "1"}]})"},
         {"deepgram.json",
          R"({"results": {"utterances": [{"start": 1.5, "end": 3, "channel": 0, "speaker": 0, "transcript": "a b"},
              {"start": 4, "end": 5, "channel": 0, "speaker": 1, "transcript": "c d"}]}})"},
         {"amazon.json",
          R"({"results": {"audio_segments": [{"start_time": "1.5", "end_time": "3.0", "speaker_label": "0", "transcript": "a b"},
              {"start_time": "4.0", "end_time": "5.0", "speaker_label": "1", "transcript": "c d"}]}})"},
         {"whisper-cpp.csv", "start,end,speaker,text\n1500,3000,0,\" \\\"a, b\\\"\"\n4000,5000,1,\" c d\"\n"},
         {"whisper.tsv", "start\tend\tspeaker\ttext\n1500\t3000\t0\t\"a b\n4000\t5000\t1\tc d\"\n"},
         {"titled.tsv",
          "Call 1\n\ntext\tstart\tend\tspeaker\n\"a \x1b[32mb\x1b[0m\t1500\t3000\t0.0\n \nc d\"\t4000\t5000\t1.0\n"},
         {"quoted.tsv", "start\tend\tspeaker\ttext\n1500\t3000\t0\t\"a\nb\"\n4000\t5000\t1\tc d\n"}}));
    CAPTURE(name);
    CHECK(summarizeTranscript(name, bytes) == "0 1.5-3 a b|1 4-5 c d");
}

TEST_CASE("Word times split a segment at its pauses") {
    CHECK(summarizeTranscript("a.json",
                              R"({"segments": [{"start": 0, "end": 30, "text": "1 a 2 b c", "words": [{"word": "1"},
        {"word": "a", "start": 1, "end": 2}, {"word": "2"}, {"word": "b", "start": 2.4, "end": 3},
        {"word": "c", "start": 3.5, "end": 4}]}]})") == "1-3 1 a 2 b|3.5-4 c");
    // Whole seconds are not milliseconds, however long the turn is.
    CHECK(summarizeTranscript("a.json", R"([{"start": 0, "end": 210, "text": "a b c d e f"}])") == "0-210 a b c d e f");
}

TEST_CASE("Diarization labels in brackets name the speaker") {
    CHECK(summarizeTranscript("a.txt",
                              "[00:00:01.000 --> 00:00:02.000]  (speaker 1) a b\n"
                              "[00:00:02.000 --> 00:00:03.000]  (speaker ?) c d\n") == "speaker 1 1-2 a b|2-3 c d");
    CHECK(summarizeTranscript("a.txt", "[SPEAKER_00]\na b\n[SPEAKER_01] c\n") == "SPEAKER_00 a b|SPEAKER_01 c");
}

TEST_CASE("Character references are decoded in names and words") {
    CHECK(summarizeTranscript(
              "a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ren&eacute;e &#x1F600;>I&amp;#39;m f&#252;r &foo; x\n") ==
          "Renée 😀 1-2 i'm für foo x");
}

TEST_CASE("Rolling captions count each word once") {
    const QString cues = "1\n00:00:01,000 --> 00:00:02,000\n%1\n\n2\n00:00:02,000 --> 00:00:03,000\n%2\n\n"
                         "3\n00:00:03,000 --> 00:00:04,000\n%3\n";
    const auto summarizeCues = [&](const char* first, const char* second, const char* third) {
        return summarizeTranscript("a.srt", cues.arg(first, second, third).toStdString());
    };
    CHECK(summarizeCues("\na b", "a b\nc d", "c d\ne f") == "1-2 a b|2-3 c d|3-4 e f");
    CHECK(summarizeCues("a b", "a b c d", "a b c d e f") == "1-2 a b|2-3 c d|3-4 e f");
    CHECK(summarizeCues("Ann: a b", "Ann: a b c d", "Ann: a b c d e f") == "Ann 1-2 a b|Ann 2-3 c d|Ann 3-4 e f");
    CHECK(summarizeCues("go on", "go on", "go on") == "1-2 go on|2-3 go on|3-4 go on");
    CHECK(summarizeCues("go on", "go on then", "all right") == "1-2 go on|2-3 go on then|3-4 all right");
    CHECK(summarizeCues("[Music]", "a b (laughs)", "Subtitles by the Amara.org community") == "2-3 a b");
    CHECK(summarizeCues("♪ la la ♪", "a b", "[inaudible]") == "2-3 a b|3-4");
}

TEST_CASE("A chat export gives only what its senders wrote") {
    const std::string text = GENERATE(
        as<std::string>(),
        "04.03.24, 19:02 - Nachrichten sind verschlüsselt.\n04.03.24, 19:03 - Ann Lee: a b\nPS: c\n"
        "04.03.24, 19:04 - Bob: <Medien ausgeschlossen>\n04.03.24, 19:04 - Bob: Diese Nachricht wurde gelöscht.\n"
        "04.03.24, 19:05 - Ann Lee hat den Betreff zu Plan: B geändert\n04.03.24, 19:06 - Bob: IMG-1.jpg (Datei "
        "angehängt)\nd\n",
        "[3/4/24, 7:02:01\u202fPM] Ann Lee: \u200eMessages are encrypted.\n[3/4/24, 7:03:01\u202fPM] Ann Lee: a b PS "
        "c\n"
        "\u200e[3/4/24, 7:04:01\u202fPM] Bob: \u200eimage omitted\n"
        "[3/4/24, 7:05:01\u202fPM] Bob: d \u200e<This message was edited>\n",
        "==============================\nGuild: Direct Messages\nChannel: Bob\n==============================\n\n"
        "[3/4/2024 7:03 PM] Ann Lee (pinned)\na b\nPS: c\n\n{Embed}\nA title\n\n{Reactions}\n👍\n\n"
        "[3/4/2024 7:04 PM] Bob#0042\nPinned a message.\n\n[04-Mar-24 07:05 PM] Bob#0042\nd <:wave:123> :smile:\n\n"
        "==============================\nExported 3 message(s)\n==============================\n",
        "Ann Lee — Today at 7:03 PM\na b (edited)\n[7:04 PM]\nPS: c\nBob — 3/4/24, 7:05 PM\nd\nImage\n",
        "Transcript\nAnn Lee started transcription\nAL\n\nAnn Lee\n0 minutes 3 seconds0:03\nAnn Lee 0 minutes 3 "
        "seconds\n"
        "a b PS c\nB\nBob\n1 Stunde 2 Minuten1:02:00\nBob 1 Stunde 2 Minuten\nd\nAnn Lee stopped transcription\n",
        "2024-03-04 19:03:00 From Ann Lee to Everyone:\n\ta b PS c\n2024-03-04 19:04:00 From Bob to Everyone:\n"
        "\tReplying to \"a b PS...\"\n\td\n2024-03-04 19:05:00 From Bob to Everyone:\n\tReacted to \"a b\" with 👍\n",
        "Ann Lee   0:03\na b PS c\nBob joined the meeting\nBob   0:09\nd\n\nThis transcript was generated by "
        "https://otter.ai\n");
    CAPTURE(text);
    CHECK(summarizeTranscript("a.txt", text, {"Ann Lee", "Bob"}) == "Ann Lee a b ps c|Bob d");
}

TEST_CASE("Text that only resembles a chat export is read as a transcript") {
    CHECK(summarizeTranscript("a.txt", "2024-03-04 10:00 Session: one\nAnn: a\nBob: I left the game\n", {"Ann", "Bob"})
              .endsWith("Ann a|Bob i left the game"));
    CHECK(summarizeTranscript("a.txt", "0:0:1.0 --> 0:0:2.5\nAnn\na b\n0:0:3.0 --> 0:0:4.0\nBob\nc d\n", {"Ann"}) ==
          "Ann 1-2.5 a b|Bob 3-4 c d");
}

TEST_CASE("CHAT's codes are not words") {
    CHECK(summarizeTranscript(
              "a.txt", "@UTF8\n@Begin\n@Comment:\tsome\n\tnotes\n"
                       "*CHI:\t<I want> [/] &-uh (be)cause 0is &=laughs go:od@c (1.5)\n\tice+cream [= a note] . \x15"
                       "1000_3000\x15\n"
                       "%mor:\tpro|I\n\tv|want\n*MOT:\t0 [=! nods] . \x15"
                       "3000_4000\x15\n*MOT:\txxx . \x15"
                       "4000_5000\x15\n"
                       "*MOT:\tno way \x15"
                       "6000_7000\x15 at all +... \x15"
                       "8000_9000\x15\n@End\n") ==
          "CHI 1-3 i want because good ice cream|MOT 4-5|MOT 6-7 no way|MOT 8-9 at all");
    CHECK_THAT(captureErrorMessage([] { summarizeTranscript("a.cha", "@Begin\nhello\n"); }), Catch::Contains("CHAT"));
}

TEST_CASE("Only the speech tiers of an ELAN document are read") {
    const QString ann = R"(PARTICIPANT="Ann")";
    CHECK(summarizeElanTiers(makeElanTier("ref@Ann", "", "call 001") + makeElanTier("ft@Ann", "", "x y", "ref@Ann") +
                             makeElanTier("tx@Ann", "", "a b", "ref@Ann")) == "Ann 1-3 a b");
    CHECK(summarizeElanTiers(makeElanTier("top", ann, "") + makeElanTier("child", "", "a b", "top")) == "Ann 1-3 a b");
    CHECK(summarizeElanTiers(makeElanTier("AnnGaze", ann, "at Bob") + makeElanTier("Ann", ann, "a b")) ==
          "Ann 1-3 a b");
    CHECK(summarizeElanTiers(makeElanTier("Ann_gesture", "", "points") + makeElanTier("Ann_speech", "", "a b")) ==
          "Ann 1-3 a b");
    CHECK(summarizeElanTiers(
              makeElanTier("Blick", ann + R"( LINGUISTIC_TYPE_REF="t")", "weg") + makeElanTier("Rede", ann, "a b") +
              R"(<LINGUISTIC_TYPE LINGUISTIC_TYPE_ID="t" CONTROLLED_VOCABULARY_REF="v"/>)") == "Ann 1-3 a b");
    CHECK(summarizeElanTiers(makeElanTier("Hand", "", "a b"), {"Hand"}) == "Hand 1-3 a b");

    const QString parallelTiers = makeElanTier("first", ann, "a b") + makeElanTier("second", ann, "c d");
    CHECK_THAT(captureErrorMessage([&] { summarizeElanTiers(parallelTiers); }), Catch::Contains("column speaker"));
    CHECK(summarizeElanTiers(parallelTiers, {"second"}) == "Ann 1-3 c d");
}

TEST_CASE("A TextGrid's pauses and second segmentation are not speech") {
    CHECK(summarizeTranscript("a.TextGrid", R"x(File type = "ooTextFile" "TextGrid" 0 9 2
        "IntervalTier" "Ann - words" 0 9 2  1 2 "a"  2 3 "b"
        "IntervalTier" "Ann - utterances" 0 9 5  0 1 "SIL"  1 3 "a b"  3 4 "(.)"  4 5 "{NS}"  5 9 "<pause>")x") ==
          "Ann 1-3 a b");
}

} // namespace tiescope
