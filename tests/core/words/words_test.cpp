#include "core/words/dictionary_file.h"
#include "core/words/tokens.h"
#include "core/words/transcript.h"
#include "core/words/word_counter.h"
#include "tests/support/fixtures.h"
#include "transcript_summary.h"

namespace tiescope {

TEST_CASE("Words are letters and digits with inner apostrophes") {
    const Tokens tokens =
        tokenize("Don’t re-do 'it' [noise] <UNIN/> 42x ((sighs)) (really) Café?! :) :-( 👍 ❤️ 😢 at 10:30, http://x");
    CHECK(tokens.words.join(' ') == "don't re do it 42x really café at 10 30");
    CHECK(std::tuple(tokens.questionMarkCount, tokens.exclamationMarkCount, tokens.positiveEmojiCount,
                     tokens.negativeEmojiCount) == std::tuple(1U, 1U, 3U, 2U));
}

TEST_CASE("Dictionary matching prefers the longest phrase, and an exact entry to a stem") {
    const TemporaryProject fixture;
    const QString name = GENERATE("d.dic", "d.dicx");
    const DictionaryFile file = readDictionary(
        fixture.writeFile(name, name == "d.dic"
                                    ? "%\r\n1\ta (First)\r\n\t02\tb\r\n7 c\r\n%\r\nkind*\t1\r\nkindle 02\r\nkind "
                                      "of\t7\r\nKINDL*\t1\t7\r\nlike\t(02 7)1/2\r\n"
                                    : "DicTerm;a;b;c\nkind*;X;;\nkindle;;x;\nkind of;;;X\nKINDL*;X;;X\n(i) like;X;;\n"),
        {}, {});
    CHECK(file.dictionary.categories() == QStringList{"a", "b", "c"});
    CHECK(file.skippedEntries.size() == 1);
    CHECK(file.dictionary.countWordsByCategory({"kindness", "kindle", "kind", "of", "kindly", "kind", "like"}) ==
          std::vector<std::uint32_t>{3, 1, 3});
}

TEST_CASE("A malformed dictionary is refused with the cause") {
    const TemporaryProject fixture;
    for (const auto& [text, cause] : {std::pair{"%\n1\ta\nword\t1\n", "closing"},
                                      {"%\n1\ta\n1\tb\n%\nx\t1\n", "line 3"},
                                      {"DicTerm,a\nx,X\n,X\n", "line 3"},
                                      {"word,a\nx,1\n", "no dictionary"},
                                      {"%\n1\ta\n%\n", "no entries"}}) {
        CHECK_THAT(captureErrorMessage([&, bytes = text] { readDictionary(fixture.writeFile("d", bytes), {}, {}); }),
                   Catch::Contains(cause));
    }
}

TEST_CASE("The English lists count a word in each class that it belongs to") {
    const std::vector<std::uint32_t> counts =
        WordCounter().countTextMetrics("I'm happy that we didn't lose our 3 friends");
    using enum TextMetric;
    for (const auto& [category, count] : {std::pair{Words, 9U},
                                          {I, 1},
                                          {We, 2},
                                          {PersonalPronouns, 3},
                                          {AuxiliaryVerbs, 2},
                                          {Negations, 1},
                                          {Positive, 1},
                                          {Negative, 1},
                                          {Affect, 2},
                                          {Numbers, 1},
                                          {Affiliation, 3}}) {
        CAPTURE(toIndex(category));
        CHECK(counts[toIndex(category)] == count);
    }
}

TEST_CASE("Every transcript format gives the same turns") {
    const auto [name, bytes] = GENERATE(table<QString, std::string>(
        {{"teams.vtt", "WEBVTT\n\nNOTE a --> b\n\nid/1\n00:01.500 --> 00:03.000 line:0\n<v Ann Lee>Hello "
                       "&amp;\n<i>wel</i>come</v>\n\n01:04.000 --> 01:05.000\n<v.loud Bob>Hi there\n"},
         {"zoom.txt", "\xef\xbb\xbfWEBVTT\r\n\r\n1\r\n00:00:01.500 --> 00:00:03.000\r\nAnn Lee: Hello, "
                      "welcome\r\n\r\n2\r\n00:01:04.000 --> 00:01:05.000\r\nBob: Hi there\r\n"},
         {"a.srt", "1\n00:00:01,500 --> 00:00:03,000\n[Ann Lee]: Hello\nwelcome\n2\n00:01:04,000 --> "
                   "00:01:05,000\n[Bob]: Hi there\n"},
         {"a.json",
          R"({"segments": [{"start": 1.5, "end": 3, "text": " Hello welcome", "speaker": "Ann Lee"}, {"start": 64, "end": 65, "text": "Hi there", "speaker": "Bob"}]})"},
         {"a.csv", "Call 1\n\nSpeaker;Start time;End time;Text\nAnn Lee;1,5;3;\"Hello; "
                   "welcome\"\nBob;1:04;00:01:05,0;Hi there\n"},
         {"b.txt", "speaker\tstart_ms\tduration_ms\tutterance\nAnn Lee\t1500\t1500\tHello "
                   "welcome\nBob\t64000\t1000\tHi there\n"},
         {"a.TextGrid",
          "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\n0\n70\n<exists>\n3\n\"IntervalTier\"\n\"Ann Lee "
          "- words\"\n0\n70\n3\n0\n1.5\n\"\"\n"
          "1.5\n2\n\"\"\"Hello\"\"\"\n2.1\n3\n\"welcome\"\n\"IntervalTier\"\n\"Ann Lee - "
          "phones\"\n0\n70\n1\n1.5\n1.6\n\"h\"\n"
          "\"IntervalTier\"\n\"Bob\"\n0\n70\n2\n64\n64.5\n\"Hi\"\n64.5\n65\n\"there\"\n"},
         {"a.eaf",
          R"(<ANNOTATION_DOCUMENT><TIME_ORDER><TIME_SLOT TIME_SLOT_ID="1" TIME_VALUE="1500"/><TIME_SLOT TIME_SLOT_ID="2" TIME_VALUE="3000"/>
            <TIME_SLOT TIME_SLOT_ID="3" TIME_VALUE="64000"/><TIME_SLOT TIME_SLOT_ID="4" TIME_VALUE="65000"/></TIME_ORDER>
            <TIER TIER_ID="t" PARTICIPANT="Ann Lee"><ANNOTATION><ALIGNABLE_ANNOTATION TIME_SLOT_REF1="1" TIME_SLOT_REF2="2"><ANNOTATION_VALUE>Hello welcome</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION></TIER>
            <TIER TIER_ID="g" PARENT_REF="t"><ANNOTATION><ALIGNABLE_ANNOTATION TIME_SLOT_REF1="1" TIME_SLOT_REF2="2"><ANNOTATION_VALUE>gloss</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION></TIER>
            <TIER TIER_ID="Bob"><ANNOTATION><ALIGNABLE_ANNOTATION TIME_SLOT_REF1="3" TIME_SLOT_REF2="4"><ANNOTATION_VALUE>Hi there</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION></TIER></ANNOTATION_DOCUMENT>)"}}));
    CAPTURE(name);
    CHECK(summarizeTranscript(name, bytes) == "Ann Lee 1.5-3 hello welcome|Bob 64-65 hi there");
}

TEST_CASE("Speakers are parsed from plain text only where labels are unambiguous") {
    CHECK(summarizeTranscript("a.txt", "Look: a gem\nover there\nquick\n") == "look a gem|over there|quick");
    CHECK(summarizeTranscript("a.txt", "Sam: hello\n", {"sam"}) == "Sam hello");
    CHECK(summarizeTranscript("a.txt", "[00:01] A: one\nand then I said: two\nB (0:05): three\n") ==
          "A one|A and then i said two|B three");
    CHECK(summarizeTranscript("a.txt", "Ann Lee  0:03\nHello\n\nBob  0:09\nHi\n") == "Ann Lee hello|Bob hi");
    CHECK(summarizeTranscript("a.txt", "Ann: my plan\nFirst: push\nBob:10 gems\nAnn.:(really)\n", {"Ann", "Bob"}) ==
          "Ann my plan|Ann first push|Bob 10 gems|Ann really");
    for (const char* text : {"12/03/2024, 14:05 - Ann: a b\n12/03/2024, 14:06 - Bob: c\n",
                             "[Ann] 14:05:01\na b\n[Bob] 14:05:09\nc\n", "Ann 0:01\na b\nBob 0:05\nc\n",
                             "14:05:01 From Ann to Everyone:\n\ta b\n14:05:09 From Bob to Everyone:\n\tc\n"}) {
        CHECK(summarizeTranscript("a.txt", text) == "Ann a b|Bob c");
    }
    for (const char* text :
         {"[00:01.000 --> 00:03.000]  a b\n", "1.000000\t3.000000\ta b\n", "0:00:01.000,0:00:03.000\na b\n"}) {
        CHECK(summarizeTranscript("a.txt", text) == "1-3 a b");
    }
    CHECK(summarizeTranscript("a.txt", "Ann\t\t00:00:01.000\t1.0\t00:00:03.000\t3.0\t00:00:02.000\t2.0\ta b\n") ==
          "Ann 1-3 a b");
    CHECK(summarizeTranscript("a.srt", "1\n00:00:01,000 --> 00:00:03,000\nAnn: a b\nBob: c d\n") ==
          "Ann 1-3 a b|Bob 1-3 c d");
}

TEST_CASE("A malformed transcript is refused with the cause") {
    for (const auto& [name, bytes, cause] :
         {std::tuple{"a.vtt", "WEBVTT\n\n00:01.0 --> soon\nHi\n", "line 3"},
          {"a.srt", "1\n00:00:09,000 --> 00:00:03,000\nHi\n", "cannot be"},
          {"a.json", "{\"segments\": [\n", "not valid JSON"},
          {"a.json", "{\"other\": 1}", "not a speech recogniser's"},
          {"a.TextGrid", "File type = \"ooTextFile\"\n\"TextGrid\"\n0\n1\n2\n\"IntervalTier\"\n", "cut short"},
          {"a.eaf", "<ANNOTATION_DOCUMENT><TIER>", "not valid XML"},
          {"a.csv", "speaker,start,end\nA,soon,3\n", "line 2"},
          {"a.txt", "caf\xe9", "not UTF-8"},
          {"a.txt", "\n\n", "empty"}}) {
        CHECK_THAT(captureErrorMessage([file = name, text = bytes] { summarizeTranscript(file, text); }),
                   Catch::Contains(cause));
    }
}

} // namespace tiescope
