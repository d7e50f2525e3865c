#include "core/words/speaker_languages.h"
#include "core/words/tokens.h"
#include "tests/support/recordings.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tiescope {

TEST_CASE("Scripts without spaces are segmented into words") {
    CHECK(tokenize("我们今天很开心。OK吗").words.join('|') == "我们|今天|很|开心|ok|吗");
    CHECK(tokenize("你好我也很喜欢").words.join('|') == "你好|我|也|很|喜欢");
    CHECK(tokenize("我慢する").words.front() == "我慢");
    CHECK(tokenize("今日は天気がいいです").words.join('|') == "今日|は|天気|が|いい|です");
    CHECK(tokenize("ฉันรักแมว").words.size() == 3);
    CHECK(tokenize("나는 학생입니다").words.size() == 2);
}

TEST_CASE("Links are not words") {
    const Tokens tokens =
        tokenize("see www.example.org/i?x=1, example.com/we or me@example.org. Is it http://example.org/a? and/or");
    CHECK(tokens.words.join(' ') == "see or is it and or");
    CHECK(tokens.questionMarkCount == 1);
}

TEST_CASE("Language is detected for each speaker, or for the dyad if a speaker says little") {
    const QString english = "I think that we should push the second row to the left and then take the gem";
    const QString text = GENERATE(as<QString>(), "Ich glaube, wir sollten die zweite Reihe nach links schieben",
                                  "Je pense que nous devrions pousser la deuxième rangée vers la gauche",
                                  "Creo que deberíamos empujar la segunda fila hacia la izquierda",
                                  "Ik denk dat we de tweede rij naar links moeten duwen", "Я думаю", "好的",
                                  "ngarri kunwok bininj daluk manme kunred kukku ngaye");
    CAPTURE(text);
    CHECK(findNonEnglishUtterances({{{"a"}, {}, text}, {{"b"}, {}, english}}) == std::vector{true, false});
    CHECK(findNonEnglishUtterances({{{"a"}, {}, text}, {{"b"}, {}, "ok"}, {{"b", "", "other dyad"}, {}, "ok"}}) ==
          std::vector{true, true, false});
}

TEST_CASE("Categories are missing where their lists do not fit the language") {
    const TemporaryProject fixture;
    std::ignore = fixture.writeFile(
        "talk.txt", "a: Ich finde das Spiel wirklich schön, und die Runde war toll! Wir gewinnen bestimmt.\n"
                    "b: I think that this is a really good game, and we are going to win it\n");
    const std::string table = "dyad,person,transcript\n1,a,talk.txt\n1,b,talk.txt\n";
    const Study study = importAndExtractStudy(fixture, table);
    CHECK(getFeatureValue(study, 0, "CountTotalWords") == 14);
    CHECK(getFeatureValue(study, 0, "content:exclamation_marks") == 1);
    for (const char* feature :
         {"CountWordsTone", "CountWordsPronounI", "CountWordsAnalytic", "content:style_matching"}) {
        CHECK(qIsNaN(getFeatureValue(study, 0, feature)));
    }
    CHECK_THAT(getStreamNote(study, 0, Stream::Words), Catch::Contains("--dictionary"));
    CHECK(getFeatureValue(study, 1, "CountWordsPronounI") == Approx(100.0 / 16));
    CHECK(qIsNaN(getFeatureValue(study, 1, "content:style_matching")));

    ExtractionSettings settings;
    settings.dictionary = fixture.writeFile("german.dic", "%\n1\tposemo\n%\nschön\t1\ntoll\t1\n");
    const Study germanStudy = importAndExtractStudy(fixture, table, settings);
    CHECK(getFeatureValue(germanStudy, 0, "CountWordsPosEmo") == Approx(200.0 / 14));
    CHECK(qIsNaN(getFeatureValue(germanStudy, 0, "CountWordsNegEmo")));

    std::string englishEntries = "%\n1\tposemo\n%\n";
    for (const char* word : {"happy", "wonderful", "beautiful", "lovely", "friendly", "thankful", "laughing",
                             "cheerful", "good", "the", "with"}) {
        englishEntries += std::string(word) + "\t1\n";
    }
    settings.dictionary = fixture.writeFile("english.dic", englishEntries);
    CHECK(qIsNaN(getFeatureValue(importAndExtractStudy(fixture, table, settings), 0, "CountWordsPosEmo")));
}

TEST_CASE("No English negotiator is taken for a speaker of another language", "[datasets]") {
    std::vector<Utterance> utterances;
    for (int dyad = 0; const QJsonValue dialogue :
                       QJsonDocument::fromJson(readFileBytes(getDatasetPath("casino/casino_train.json"))).array()) {
        for (const QJsonValue message : dialogue["chat_logs"].toArray()) {
            utterances.push_back(
                {{message["id"].toString(), {}, QString::number(dyad)}, {}, message["text"].toString()});
        }
        ++dyad;
    }
    REQUIRE(utterances.size() > 10'000);
    CHECK(std::ranges::count(findNonEnglishUtterances(utterances), true) == 0);
}

} // namespace tiescope
