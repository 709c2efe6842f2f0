#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("arrows are read in either spelling, whatever the terminal says it is", "[terminal]") {
    const std::string term = GENERATE("xterm-256color", "linux", "tmux-256color");
    const Sandbox home;
    const Tmux terminal(home, "TERM=" + term + " finch-arcade puzzle --finch sim");
    terminal.see("a1: start");
    terminal.send("\x1b[B\x1bOB\x1b[C\x1bOC\x1bOC");
    terminal.see("d3: start");
}

TEST_CASE("Alt with a key, and a sequence that we do not know, do nothing", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade puzzle --finch sim" + corner_case);
    terminal.see("Sum 49");
    terminal.press("s End");
    terminal.see("Name for this game");
    terminal.send(
        "\033b\033q\033é\033[99;9z\033Oz\033[[A\033[15~\033]11;rgb:0/0/"
        "0\a\033\033[A\033\033[99~\033[M !!\033_G\033\\!");
    CHECK_THAT(terminal.see("Corner case!"), !has("sound"));
}

TEST_CASE("a key whose bytes arrive separately is reassembled, for as long as ESCDELAY says",
          "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "ESCDELAY=60000 finch-arcade puzzle --finch sim");
    terminal.see("a1: start");
    for (const char* piece : {"\x1b", "[", "B"}) terminal.send(piece);
    terminal.see("a2: start");
}

TEST_CASE("clicks that come together are taken in order, and the wheel moves", "[terminal]") {
    const std::string term = GENERATE("xterm-256color", "tmux-256color");
    const Sandbox home;
    const Tmux terminal(home, "TERM=" + term + " finch-arcade puzzle --finch sim");
    terminal.see("a1: start");
    terminal.send("\x1b[<65;9;9M\x1b[<65;9;9M\x1b[<64;9;9M\x1b[<2;9;9M\x1b[<2;9;9m");
    terminal.see("a2: start");
    terminal.send(terminal.click_on("m menu") + terminal.click_on("? help"));
    terminal.see("choose Deal");
}

TEST_CASE("a name can be in any script in any locale", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "LC_ALL=C finch-arcade puzzle --finch sim");
    terminal.see("Moves left");
    terminal.send("sZoë\r");
    CHECK(eventually([&] { return exists(home.path() / data_folder / "saves/Zoë.puzzle"); }));
}

TEST_CASE("a text field takes the first line of a paste, as text", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade puzzle --finch sim" + corner_case);
    terminal.see("Sum 49");
    terminal.send("s\025\x1b[200~数?\x1b[A\x1b[1mé\rq\x1b[201~!");
    terminal.see("数?é!");
}

}  // namespace arcade::test
