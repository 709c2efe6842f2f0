#include "tui/curses/terminal/input.hpp"

#include "tests/support/catch.hpp"
#include "tui/curses/widgets/text_field.hpp"

namespace arcade::curses {
namespace {

using Inputs = std::vector<Input>;

/// A byte at a time, as over a slow line.
Inputs decoded(std::string_view bytes) {
    InputDecoder decoder;
    Inputs inputs;
    for (const char& byte : bytes) {
        decoder.feed({&byte, 1}, Time());
        while (const auto input = decoder.next(Time())) inputs.push_back(*input);
    }
    return inputs;
}

}  // namespace

TEST_CASE("keys are read in the spelling of any common terminal") {
    CHECK(decoded("\x1b[A\x1bOA\x1b[1;5A") == Inputs(3, key::up));
    CHECK(decoded("\x1b[H\x1bOH\x1b[1~\x1b[7~") == Inputs(4, key::home));
    CHECK(decoded("\b\x7f") == Inputs(2, key::backspace));
    CHECK(decoded("\r\n\x1bOM") == Inputs(3, key::enter));
    CHECK(decoded("é数") == Inputs{U'é', U'数'});
}

TEST_CASE("an unknown key is not taken for Esc and some letters") {
    CHECK(decoded("\x1b[15~\x1bOP\x1b[[A\x1b[Z").empty());
}

TEST_CASE("Esc on its own comes within 25 ms") {
    InputDecoder decoder;
    decoder.feed("\x1b", Time());
    CHECK_FALSE(decoder.next(Time()));
    CHECK(decoder.next(Time(25ms)) == Input(key::escape));
    CHECK_FALSE(decoder.due());
}

TEST_CASE("a press of the left button is a click, in either encoding") {
    CHECK(decoded("\x1b[<0;300;7M\x1b[<0;300;7m\x1b[<2;1;1M") == Inputs{Point{299, 6}});
    CHECK(decoded("\x1b[M !\xff\x1b[M#!!") == Inputs{Point{0, 222}});
    CHECK(decoded("\x1b[<65;1;1M") == Inputs{key::down});
}

TEST_CASE("a paste is text, not keys") {
    CHECK(decoded("\x1b[200~q\x1b[A\x1b[201~q") == Inputs{Pasted{'q'}, U'q'});
    CHECK(decoded("\x1b[200~5\r2\n\x1b[201~") == Inputs{Pasted{'5'}});
}

TEST_CASE("a text field edits by characters, not bytes") {
    TextField field(5);
    for (const Key pressed : {U'Z', U'o', U'ë', U'!', key::left, key::backspace, key::home,
                              key::del, U'N', key::end, U'1', U'2', U'3'}) {
        CHECK(field.press(pressed));
    }
    CHECK(field.text() == "No!12");
    field.press(key::ctrl('u'));
    CHECK(field.empty());
}

}  // namespace arcade::curses
