// Tests continuing games from the data folders that earlier releases wrote.
#include "tests/support/catch.hpp"
#include "tests/support/tmux.hpp"

namespace arcade::test {
namespace {

void copy_released_data(const Sandbox& home, const std::string& folder = "data-folder") {
    const Finished copied = home.run("mkdir -p .local/share && cp -r $DATA/release/" + folder +
                                     " .local/share/finch-arcade");
    REQUIRE(copied.status == 0);
}

}  // namespace

TEST_CASE("the first release's autosave can be continued", "[terminal][release]") {
    const Sandbox home;
    copy_released_data(home);
    const Tmux terminal(home, "finch-arcade --finch sim");
    terminal.click("Continue");
    terminal.see("Sum 188");
}

TEST_CASE("each player's autosave from the second release can be continued",
          "[terminal][release]") {
    const Sandbox home;
    copy_released_data(home, "second/data-folder");
    const auto [flag, sum] = GENERATE(table<std::string, std::string>(
        {{"--player ''", "Sum 135"}, {"--player Νίκος", "Sum 167"}}));
    const Tmux terminal(home, "finch-arcade --finch sim " + flag);
    terminal.click("Continue");
    terminal.see(sum);
}

TEST_CASE("one person's two autosaves from the second release can both be continued",
          "[terminal][release]") {
    const Sandbox home;
    copy_released_data(home, "second/data-folder");
    const auto [name, other_name, sum, other_sum] =
        GENERATE(table<std::string, std::string, std::string, std::string>(
            {{"Ann", "Ann", "Sum 180", "Sum 172"},
             {"Zo\u00eb", "Zoe\u0308", "Sum 151", "Sum 147"}}));
    // The first copy holds the newer game, so the second gets the other. Git keeps no file times,
    // so either may be the newer.
    const Tmux one(home, "finch-arcade --finch sim --player " + name);
    one.click("Continue");
    one.see("Moves left 8");
    const Tmux other(home, "finch-arcade --finch sim --player " + other_name);
    other.click("Continue");
    for (const std::string& text : {sum, other_sum}) {
        CAPTURE(text);
        CHECK(eventually([&] { return has(text).match(one.screen() + other.screen()); }));
    }
}

TEST_CASE("a puzzle that the first release recorded is not counted again", "[terminal][release]") {
    const Sandbox home;
    copy_released_data(home);
    const std::string before = home.run("finch-arcade stats").out;
    const Tmux terminal(home, "finch-arcade puzzle --json $DATA/boards/corner-case.puzzle");
    terminal.see("prompt");
    terminal.send("b1\rb2\rd2\rc2\rc1\rquit\r");
    CHECK_THAT(terminal.see("status=0"), has("exact"));
    CHECK(home.run("finch-arcade stats").out == before);
}

}  // namespace arcade::test
