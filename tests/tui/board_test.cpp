// Tests how the puzzle's board is drawn: its route, its size, and what is shown around it.
#include "logic/puzzle/levels.hpp"
#include "logic/puzzle/solver/solver.hpp"
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tests/tui/big_text_reader.hpp"
#include "tui/games/puzzle/lessons.hpp"

namespace arcade::test {

TEST_CASE("the route is drawn at the ending, in the review and in the solution") {
    const bool has_256_colours = GENERATE(true, false);
    const auto size =
        GENERATE(curses::Extent{50, 14}, curses::Extent{80, 24}, curses::Extent{120, 36});
    Arcade arcade("puzzle $DATA/boards/corner-case.puzzle");
    arcade.app().set_window(size, curses::Charset::unicode, has_256_colours);
    arcade.pick("b1 b2 d2 c2");
    CHECK_THAT(arcade.screen(), !has("▼") && !has("►"));
    arcade.pick("c1");
    CHECK_THAT(arcade.screen(), has("▼") && has("►") && has("◄") && has("▲"));
    arcade.press("wait e End");
    CHECK_THAT(arcade.screen(), has("Review") && has("▼") && has("◄"));
    arcade.press("Esc v End");
    CHECK_THAT(arcade.screen(), has("Solution") && (has("►") || has("◄")));
}

TEST_CASE("a 12x12 board is shown whole at 80x24, to the end of the game") {
    const bool has_256_colours = GENERATE(true, false);
    Arcade arcade("puzzle --size 12x12 --moves 2");
    arcade.app().set_window({80, 24}, curses::Charset::unicode, has_256_colours);
    for (const char* cell : {"l12", "a12", "a1"}) {
        arcade.pick(cell);
        const curses::Picture picture = arcade.app().draw();
        INFO(text_of(picture));
        CHECK(picture.hidden_count == 0);
        CHECK_FALSE(picture.overflowed);
    }
}

TEST_CASE("a projector shows the board's digits, the target and the sum in big digits") {
    Arcade arcade("puzzle", {120, 36});
    const std::vector<std::string> big_words = big_words_in(arcade.app().draw());
    CHECK(std::ssize(big_words) > puzzle::Size().cells());
    CHECK(std::ranges::count(big_words, "161") == 1);
    CHECK(std::ranges::count(big_words, "141") == 1);
}

TEST_CASE("the key that goes to a cell is shown before and after the first pick") {
    Arcade arcade("puzzle");
    CHECK_THAT(arcade.screen(), has("g go to cell"));
    arcade.press("Enter");
    CHECK_THAT(arcade.screen(), has("press g"));
}

TEST_CASE("Enter, Right, Enter wins no lesson") {
    for (int level = 1; level <= puzzle::lesson_count; ++level) {
        Arcade arcade("puzzle --level " + std::to_string(level));
        arcade.press("Enter Right Enter");
        CHECK_THAT(arcade.screen(), !has("Exact!"));
    }
}

TEST_CASE("a level shows its name and tip even when unaided, and a lesson ends with its rule") {
    constexpr int level = 2;
    constexpr std::size_t opening_length = 30;  // The rest of the text may be wrapped.
    Arcade arcade(GENERATE("puzzle --level 2", "puzzle --level 2 --unaided"));
    CHECK_THAT(arcade.screen(), has(puzzle::level_name(level)) &&
                                    has(puzzle::level_tip(level).substr(0, opening_length)));
    arcade.pick(name(hint(puzzle::Position(puzzle::level(level))).picks));
    CHECK_THAT(arcade.screen(), has(puzzle::rule_taught(level).substr(0, opening_length)));
}

}  // namespace arcade::test
