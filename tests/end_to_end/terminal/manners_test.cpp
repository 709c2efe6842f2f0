#include "logic/base/random.hpp"
#include "tests/end_to_end/common.hpp"

namespace arcade::test {
namespace {

/// A command that runs a duel, and saves the terminal's modes in the files "before" and "after". It
/// is a script because an interactive shell would restore the modes itself after a signal.
const std::string duel_between_sttys = R"(sh -c 'trap : INT; stty -g >before
    sh -c "echo \$\$ >pid; exec finch-arcade duel --finch sim"; code=$?; stty -g >after; exit $code')";

std::string modes(const Tmux& terminal) {
    return terminal.tmux(
        "display -p 'alternate=#{alternate_on} cursor=#{cursor_flag} mouse=#{mouse_any_flag}'");
}
const std::string shell_modes = "alternate=0 cursor=1 mouse=0\n";
const std::string game_modes = "alternate=1 cursor=0 mouse=1\n";

bool has_ended(int pid) {
    const std::string status = Sandbox().read("/proc/" + std::to_string(pid) + "/stat");
    return status.empty() || status.find(") Z") != std::string::npos;
}

}  // namespace

TEST_CASE("however it ends, the terminal is as it was and the statistics stay", "[terminal]") {
    const int signal = GENERATE(0, SIGINT, SIGTERM, SIGHUP);
    const Sandbox home;
    const Tmux terminal(home, duel_between_sttys);
    terminal.see("Round 1");
    CHECK(modes(terminal) == game_modes);
    if (signal == 0 || signal == SIGINT) {
        terminal.press(signal == 0 ? "q" : "C-c");
    } else {
        kill(std::stoi(home.read("pid")), signal);
    }
    CHECK_THAT(terminal.see("status=" + std::to_string(signal == 0 ? 0 : 128 + signal)),
               has("You had 0 wins"));
    CHECK(modes(terminal) == shell_modes);
    CHECK(home.read("after") == home.read("before"));
}

TEST_CASE("with no alternate screen, as in GNU screen, quitting erases the picture", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "read; finch-arcade --finch sim");
    terminal.tmux("set -w alternate-screen off");
    terminal.press("Enter");
    terminal.see("Scores");
    terminal.press("q");
    CHECK_THAT(terminal.see("status=0"), !has("Scores"));
}

TEST_CASE("after a crash, the terminal is as it was", "[terminal]") {
    const int signal = GENERATE(SIGABRT, SIGSEGV);
    const Sandbox home;
    const Tmux terminal(home, "ulimit -c 0; " + duel_between_sttys);
    terminal.see("Round 1");
    kill(std::stoi(home.read("pid")), signal);
    terminal.see("status=" + std::to_string(128 + signal));
    CHECK(modes(terminal) == shell_modes);
    CHECK(home.read("after") == home.read("before"));
}

TEST_CASE("Ctrl-Z gives the terminal back, fg takes it again, and kill ends it", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "sh -c 'echo $$ >pid; exec finch-arcade duel --finch sim'");
    terminal.see("Round 1");
    terminal.press("C-z");
    terminal.see("Stopped");
    CHECK(modes(terminal) == shell_modes);
    terminal.send("fg\r");
    terminal.see("Round 1");
    terminal.press("r r");
    terminal.see("Round 2");
    CHECK(modes(terminal) == game_modes);
    terminal.press("C-z");
    terminal.see_no("Round 2");
    terminal.send("kill %1\r");
    CHECK(eventually([&] { return has_ended(std::stoi(home.read("pid"))); }));
}

TEST_CASE("after kill -STOP and fg, keys work as before", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "sh -c 'echo $$ >pid; exec finch-arcade duel --finch sim'");
    terminal.see("Round 1");
    kill(std::stoi(home.read("pid")), SIGSTOP);
    terminal.see("Stopped");
    terminal.send("fg\r");
    terminal.see_no("Stopped");
    terminal.press("w");
    terminal.see("wheels off");
}

TEST_CASE("when the terminal goes away, even with no SIGHUP, it saves and exits", "[terminal]") {
    const Sandbox home;
    {
        const Tmux terminal(
            home,
            "setsid -w sh -c 'echo $$ >pid; exec finch-arcade duel --finch sim --robot-log log'");
        terminal.see("Round 1");
        terminal.press("r");
        terminal.see_no("has chosen");
    }
    REQUIRE(eventually([&] { return has_ended(std::stoi(home.read("pid"))); }));
    CHECK(last_event(home.read("log"))["event"] == "idle");
    CHECK_THAT(home.read(data_folder + "history.jsonl"), has("duel"));
}

TEST_CASE("a window too small says what it needs, and a dialog survives it", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade puzzle --finch sim" + corner_case);
    terminal.see("Sum 49");
    terminal.press("Enter s End X");
    const std::string before = terminal.see("Corner caseX");
    terminal.resize(49, 24);
    terminal.see("50x14");
    terminal.resize(1, 1);
    terminal.see_no("too small");
    terminal.resize(160, 50);
    terminal.see("Corner caseX");
    terminal.resize(80, 24);
    CHECK(eventually([&] { return terminal.screen() == before; }));
}

TEST_CASE("Ctrl-L repairs a screen that something else wrote on", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade --finch sim");
    const std::string before = terminal.see("? help");
    home.run("echo JUNK >" + terminal.tmux("display -p '#{pane_tty}'"));
    terminal.see("JUNK");
    terminal.press("C-l");
    CHECK(eventually([&] { return terminal.screen() == before; }));
}

TEST_CASE("the cursor rests on the selection, and the mouse can point or be left alone",
          "[terminal]") {
    const Sandbox home;
    const std::string term = GENERATE("xterm-256color", "tmux-256color");
    const Tmux terminal(home, "TERM=" + term + " finch-arcade puzzle --finch sim" + corner_case);
    terminal.see("Sum 49");
    std::string pointing = terminal.click_on("8");
    pointing = "\x1b[<35" + pointing.substr(4, pointing.find('M') - 3);
    terminal.send(pointing);
    terminal.see("c2: start here?");
    CHECK(terminal.tmux("display -p '#{cursor_character}'") == "8\n");

    const Tmux mouseless(home, "finch-arcade --finch sim --no-mouse");
    mouseless.see("Scores");
    CHECK_THAT(modes(mouseless), has("mouse=0"));
}

TEST_CASE("a click lands past column 223", "[terminal]") {
    const Sandbox home;
    const std::string term = GENERATE("xterm-256color", "tmux-256color", "screen");
    const Tmux terminal(home, "TERM=" + term + " finch-arcade --finch sim", 500, 24);
    terminal.click("Scores");
    CHECK_THAT(terminal.see("Not played yet"), has("Puzzle"));
}

TEST_CASE("it plays on any terminal", "[terminal]") {
    const std::string setting = GENERATE("TERM=tmux-256color", "TERM=linux", "TERM=vt100",
                                         "TERM=no-such-terminal", "NO_COLOR=1", "LC_ALL=C");
    const Sandbox home;
    const Tmux terminal(home, setting + " finch-arcade puzzle --finch sim" + corner_case);
    terminal.see("Sum 49");
    terminal.press("Enter Right Enter");
    const std::string shown = terminal.see("Sum 46");
    const bool coloured = terminal.tmux("capture-pane -pe | grep -c '\\[3[1-8]'") != "0\n";
    CHECK(coloured == (setting != "NO_COLOR=1" && setting != "TERM=vt100"));
    CHECK(std::ranges::all_of(shown, [](char byte) { return (byte & 0x80) == 0; }) ==
          (setting == "LC_ALL=C"));
    terminal.press("q");
    terminal.see("status=0");
}

TEST_CASE("with TERM=dumb or none it goes headless", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home,
                        GENERATE("TERM=dumb finch-arcade duel", "env -u TERM finch-arcade duel"));
    CHECK_THAT(terminal.see("Rock, paper or scissors?"), has("Type quit"));
}

TEST_CASE("a paste of 100 KB is not played", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade duel --finch sim");
    terminal.see("Round 1");
    terminal.send("\x1b[200~" + std::string(100'000, 'r') + "q\x1b[201~w");
    CHECK_THAT(terminal.see("wheels off"), has("choose below"));
}

TEST_CASE("random keys, clicks and resizes cause no crash or hang", "[terminal]") {
    const std::string game = GENERATE("", "guess --rules classic --max 9", "duel --rules cards",
                                      "duel --rules fighters", "puzzle --size 3x4");
    const Sandbox home;
    // A normal quit restarts the program. Any other exit returns to the shell.
    const Tmux terminal(home, "while finch-arcade --finch sim --seed 1 " + game + "; do :; done");
    const std::vector<std::string> keys{"\x1b[A",   "\x1b[B",  "\x1b[C", "\x1b[D",
                                        "\x1b\x0c", "\x1b[3~", "\x1b[",  "é"};
    const std::string letters = "\r\r\r  0123456789hjklHurRnvsomfgdpcy?x\x7f\x15\xff";
    Random random(game.size());
    for (int burst = 0; burst < 12; ++burst) {
        CHECK(eventually(
            [&] { return terminal.screen().find_first_not_of(" \n") != std::string::npos; }));
        std::string bytes;
        for (int count = 0; count < 200; ++count) {
            const std::string click = "\x1b[<0;" + std::to_string(random.between(1, 90)) + ';' +
                                      std::to_string(random.between(1, 22)) + 'M';
            bytes += random.pick(std::array{click, random.pick(keys),
                                            std::string(1, random.pick(letters)),
                                            std::string(1, random.pick(letters))});
        }
        terminal.send(bytes);
        terminal.resize(random.between(50, 200), random.between(14, 56));
    }
    CHECK(eventually([&] {
        // A click straight after an Esc shows that it was not the start of Alt with a key.
        terminal.send("\x1b\x1b[<0;1;1M\x1b[<0;1;1mw");
        return terminal.screen().find("wheels off") != std::string::npos;
    }));
}

TEST_CASE("with 256 colours or more it paints its page, and with 8 no letter is coloured",
          "[terminal]") {
    const auto [term, page] =
        GENERATE(table<std::string, std::string>({{"xterm-256color", "48;5;234m"},
                                                  {"screen-256color", "48;5;234m"},
                                                  {"xterm-direct", "48;2;28;28;28m"},
                                                  {"xterm", ""}}));
    const Sandbox home;
    const Tmux terminal(home, "TERM=" + term + " finch-arcade puzzle --finch sim" + corner_case);
    terminal.see("Sum 49");
    if (page.empty()) {
        CHECK(terminal.tmux(R"(capture-pane -pe | grep -cP '\[3[0-7]m[A-Za-z0-9]|\[4[0-8]')") ==
              "0\n");
    } else {
        // The second row is empty, so it is the page that shows there.
        CHECK_THAT(terminal.tmux("capture-pane -peN -S 1 -E 1"), has(page + std::string(80, ' ')));
    }
    terminal.press("q");
    terminal.see("status=0");
    CHECK_THAT(terminal.tmux("capture-pane -peN"), !has("48;"));
}

TEST_CASE("a sentence is sent with no codes between its words, to spare a slow link",
          "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "TERM=xterm-256color finch-arcade puzzle --level 1 --finch sim");
    terminal.see("Target");
    terminal.press("Enter");
    terminal.see("Now pick");
    terminal.tmux("pipe-pane 'cat >" + (home.path() / "sent").string() + "'");
    terminal.press("C-l");
    REQUIRE(eventually([&] { return home.read("sent").find("help") != std::string::npos; }));
    CHECK_THAT(home.read("sent"), has("Now pick a cell in the same row"));
}

TEST_CASE("c puts the result to share on the terminal's clipboard", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade puzzle --finch sim --date 2026-12-23");
    terminal.tmux("set -g set-clipboard on");
    terminal.see("Target");
    terminal.press("Enter l Enter l Enter l Enter c");
    terminal.see("clipboard");
    CHECK(terminal.tmux("show-buffer") == "Finch Arcade 2026-12-23: 25 over, no help ×··");
}

}  // namespace arcade::test
