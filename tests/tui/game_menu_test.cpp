// The puzzle's game menu, and its dialogs for saving and opening.
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tests/tui/steps.hpp"

namespace arcade::test {

TEST_CASE("a smaller size in the game menu puts the target back on auto") {
    Arcade arcade("puzzle --target 70");
    arcade.press("m Down Down 2x2 Enter");
    CHECK_THAT(arcade.screen(), has("A target of 70 is too high for 2x2"));
    arcade.press("Down Down 70 Enter");
    CHECK_THAT(arcade.screen(), has("from 0 to 36"));
}

TEST_CASE("the game menu dims the commands that cannot be used") {
    Arcade arcade("puzzle");
    const auto is_dim = [&](const std::string& label) {
        return arcade.app().render().at(arcade.place_of(label)).style.tone == curses::Tone::dim;
    };
    arcade.press("m");
    CHECK((is_dim("Redo") && is_dim("Restart") && !is_dim("Save")));
    CHECK(arcade.place_of("Redo").x == arcade.place_of("Save").x);
    arcade.press("Esc");
    arcade.pick("a1 b1");
    arcade.press("m");
    CHECK((is_dim("Redo") && !is_dim("Restart")));
    arcade.press("u m");
    CHECK_FALSE(is_dim("Redo"));
}

TEST_CASE("in the plain look, the game menu points to the selected setting and reverses its name") {
    constexpr bool has_256_colours = false;
    Arcade arcade("puzzle");
    arcade.app().set_window({80, 24}, curses::Charset::unicode, has_256_colours);
    arcade.press("m Down");
    CHECK_THAT(arcade.screen(), has("► Operations") && !has("► Difficulty"));
    CHECK(arcade.app().render().at(arcade.place_of("Operations")).style.reverse);
    CHECK_FALSE(arcade.app().render().at(arcade.place_of("Difficulty")).style.reverse);
}

TEST_CASE("pointing at a save shows its own board") {
    Arcade arcade("puzzle --size 2x2");
    const std::string deal_a_3x3_board = "m Down Down 3x3 Enter n";
    const std::string list_the_saves = "o";
    arcade.press(steps::save_as("small"));
    arcade.press(deal_a_3x3_board);
    arcade.press(steps::save_as("large"));
    arcade.press(list_the_saves);
    for (const auto& [save, size] : {std::pair{"small", "2x2,"}, {"large", "3x3,"}}) {
        arcade.hover(save);
        CHECK_THAT(arcade.screen(), has(size));
    }
    arcade.hover("Other file");
    CHECK_THAT(arcade.screen(), has("by its path") && !has("3x3,"));
}

TEST_CASE("a setting that waits for the next game says so") {
    Arcade arcade("puzzle");
    arcade.press("m Down 4x4 Enter Esc");
    CHECK_THAT(arcade.screen(), has("Press n for a new game with these settings"));
}

TEST_CASE("autosave goes on when the saves are on another file system") {
    Arcade arcade("puzzle --level 9");
    const Sandbox share = Sandbox::on_other_file_system();
    arcade.home().run("mkdir -p finch-arcade; ln -s " + share.path().string() +
                      " finch-arcade/saves");
    arcade.press(steps::make_the_first_move);
    arcade.press(steps::open_a_medium_puzzle);
    arcade.press(steps::make_the_first_move);
    arcade.press(steps::save_as("mine"));
    CHECK(arcade.home().run("grep -h title finch-arcade/unfinished/* | sort").out ==
          "title: Level 9\ntitle: medium, seed 7\n");
    CHECK(share.run("ls").out == "mine.puzzle\n");
}

TEST_CASE("a typed name replaces the suggested one, and an arrow keeps it") {
    Arcade arcade("puzzle --level 9");
    arcade.press(steps::save_as("mine"));
    arcade.press("s End 2 Enter");  // Adds a 2 to the suggested name.
    CHECK(arcade.home().run("LC_ALL=C ls finch-arcade/saves").out == "mine.puzzle\nmine2.puzzle\n");
}

TEST_CASE("every choice of the game menu is in view, and a click takes one") {
    Arcade arcade("puzzle");
    arcade.press("m");
    arcade.click("hard");
    arcade.click("+ only");
    arcade.click("Deal");
    CHECK_THAT(arcade.screen(), has("hard, seed") && has("Moves left 6") && !has("×") && !has("÷"));
}

TEST_CASE("a board can be opened by its path, and a damaged save shows why it cannot") {
    Arcade arcade("puzzle");
    arcade.home().write("finch-arcade/saves/broken.puzzle", "12\n345\n");
    arcade.home().write("board", "title: By path\ntarget: 9\nmoves: 1\n12\n34\n");
    arcade.press("o");
    CHECK_THAT(arcade.screen(), has("above"));  // "...where the row above has 2"
    arcade.press("f " + (arcade.home().path() / "board").string() + " Enter");
    CHECK_THAT(arcade.screen(), has("By path") && has("Target 9"));
}

}  // namespace arcade::test
