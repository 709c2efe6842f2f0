// Carries on in a data folder that the first release wrote.
#include "tests/support/catch.hpp"
#include "tests/support/tmux.hpp"

namespace arcade::test {
namespace {

void copy_released_data(const Sandbox& home) {
    const Finished copied = home.run(
        "mkdir -p .local/share && cp -r $DATA/release/data-folder .local/share/finch-arcade");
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

TEST_CASE("a puzzle that the first release recorded is not recorded again", "[terminal][release]") {
    const Sandbox home;
    copy_released_data(home);
    const std::string history = ".local/share/finch-arcade/history.jsonl";
    const std::string before = home.read(history);
    const Tmux terminal(home, "finch-arcade puzzle --json $DATA/boards/corner-case.puzzle");
    terminal.see("prompt");
    terminal.send("b1\rb2\rd2\rc2\rc1\rquit\r");
    CHECK_THAT(terminal.see("status=0"), has("exact"));
    CHECK(home.read(history) == before);
}

}  // namespace arcade::test
