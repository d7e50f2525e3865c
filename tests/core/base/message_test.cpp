#include "core/base/message.h"
#include "core/report/pseudonyms.h"
#include "tests/support/fixtures.h"

namespace tiescope {

TEST_CASE("Pseudonyms replace a message's typed arguments, whatever its wording") {
    const Pseudonyms pseudonyms("key");
    const Message message = Message("%2 before %1").arg(quoteId("ana"), markPrivate("ana.wav")) +
                            Message(", %1 and %2").arg(3).arg(quoteValue("50%1"));
    CHECK(message.toText() == "ana.wav before “ana”, 3 and “50%1”");
    CHECK(Pseudonyms().applyPseudonyms(message) == message);
    CHECK(pseudonyms.applyPseudonyms(message).toText() ==
          "(withheld) before “" + pseudonyms.pseudonymize("ana") + "”, 3 and (withheld)");
    CHECK(Message::fromJson(message.toJson()) == message);
    CHECK(pseudonyms.applyPseudonyms(Error({"ana.csv", 2}, Message("bad")).message()).toText() == "(withheld): bad");
}

TEST_CASE("Quoted values in the notices that version 0.1.0 stored are private") {
    const Pseudonyms pseudonyms("key");
    CHECK(Message::fromJson("See “ana”, “bo”.").toText() == "See “ana”, “bo”.");
    for (const char* stored : {"See “ana”, “bo”.", "See „ana“, „bo“."}) {
        CHECK(pseudonyms.applyPseudonyms(Message::fromJson(stored)).toText() == "See (withheld), (withheld).");
    }
}

} // namespace tiescope
