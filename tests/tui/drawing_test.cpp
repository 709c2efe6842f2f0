// Tests of the layout, the canvas and the basic widgets, drawn on small pictures.
#include "tests/support/catch.hpp"
#include "tests/tui/picture_text.hpp"
#include "tui/curses/widgets/scroller.hpp"
#include "tui/curses/widgets/text_field.hpp"

namespace arcade::curses {
namespace {

/// Draws the view on a picture of this size, as if it were shown, and returns the text.
std::string drawn_text(const View& view, Extent size) {
    Picture picture(size);
    view.draw(Canvas(picture));
    for (const Action& action : picture.when_shown) action();
    return test::text_of(picture);
}

}  // namespace

TEST_CASE("a row centres its views, and gives up its spaces when it is short of room") {
    const View view = row({text("ab"), space(2), text("cd")});
    CHECK(drawn_text(view, {10, 1}) == "  ab  cd\n");
    CHECK(drawn_text(view, {5, 1}) == "ab cd\n");
    CHECK(drawn_text(row_with_centre(left(text("a")), text("b"), right(text("ccc"))), {9, 1}) ==
          "a   b ccc\n");
}

TEST_CASE("a box grows with the text that wraps in it") {
    CHECK(drawn_text(boxed(paragraph({{"the quick brown fox jumps"}}), {}, "T"), {19, 4}) ==
          "╭─────── T ───────╮\n"
          "│ the quick brown │\n"
          "│    fox jumps    │\n"
          "╰─────────────────╯\n");
}

TEST_CASE("a picture knows when something was cut off, or drawn over") {
    Picture cut_off({3, 1});
    text("abcd").draw(Canvas(cut_off));
    CHECK(cut_off.overflowed);
    Picture drawn_twice({3, 1});
    text("a").draw(Canvas(drawn_twice));
    CHECK_FALSE(drawn_twice.overflowed);
    text("b").draw(Canvas(drawn_twice));
    CHECK(drawn_twice.overflowed);
}

TEST_CASE("pixels share a cell, and text on a tile sets both its colours") {
    Picture picture({2, 2});
    const Canvas canvas(picture);
    canvas.paint({0, 1, 2, 3}, shade::blue);
    canvas.paint({1, 0, 1, 1}, shade::amber);
    canvas.write({0, 1}, "a");
    CHECK(picture.at({0, 0}) == Glyph{{U'▄'}, {.foreground = shade::blue}});
    CHECK(picture.at({1, 0}) ==
          Glyph{{U'▀'}, {.foreground = shade::amber, .background = shade::blue}});
    CHECK(picture.at({0, 1}) == Glyph{{U'a'}, {.background = shade::blue}});
    CHECK(colour_pair_of(picture.at({0, 1}).style).foreground == shade::white);
}

TEST_CASE("a dim beak is drawn and named as the bright one of its hue") {
    const Colour olive{128, 128, 0};
    CHECK(shade_of(olive) == shade_of(Colour{255, 255, 0}));
    CHECK(name(olive) == "yellow");
    CHECK(name(Colour{106, 85, 64}) == "pale orange");
    CHECK(name(Colour{85, 85, 85}) == "white");
}

TEST_CASE("a wide character takes two cells, and an accent none") {
    CHECK(drawn_text(right(text("数e\u0301")), {5, 1}) == "  数e\u0301\n");
    CHECK(shorten("数数数数", 6) == "数...");
}

TEST_CASE("a view that is too tall scrolls to its end, and no further") {
    Scroller scroller;
    const View view = scroller.view(column({text("a"), text("b"), text("c")}));
    CHECK(drawn_text(view, {3, 2}) == "a\nb ▼\n");
    for (int times = 0; times < 5; ++times) scroller.press(key::down);
    CHECK(drawn_text(view, {3, 2}) == "b ▲\nc\n");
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
