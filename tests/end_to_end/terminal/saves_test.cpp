#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("a game is saved under a name, asks before replacing, and opens from the list",
          "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade puzzle --finch sim" + corner_case);
    terminal.see("Sum 49");
    terminal.press("Enter s C-u");
    terminal.send("../x\r");
    terminal.see("cannot have a /");
    terminal.send("\025Café 数xy\b\x7f\r");
    terminal.see("Saved as Café 数.");
    terminal.press("l Enter s C-u");
    terminal.send("Café 数\r");
    terminal.see("already a save");
    const std::string file = data_folder + "saves/Café 数.puzzle";
    CHECK_THAT(home.read(file), has("played: a1\n"));
    terminal.press("y");
    CHECK(eventually([&] { return has("played: a1 b1\n").match(home.read(file)); }));

    terminal.press("n o");
    CHECK_THAT(terminal.see("Target 62, sum 46"), has("5       1       8       2"));
    terminal.press("f");
    terminal.send("/dev/zero\r");
    terminal.see("it is a device");
    terminal.press("Escape");
    terminal.see_no("Path of the file");
    terminal.press("Enter");
    terminal.see("Moves left 3");
    terminal.press("l Enter");
    terminal.see("Moves left 2");
}

TEST_CASE("a game can be continued after kill -9, and a new one does not destroy it",
          "[terminal]") {
    const Sandbox home;
    const Tmux terminal(
        home, "sh -c 'echo $$ >pid; exec finch-arcade puzzle --finch sim" + corner_case + "'");
    terminal.see("Sum 49");
    terminal.press("Enter l Enter");
    terminal.see("Sum 46");
    kill(std::stoi(home.read("pid")), SIGKILL);

    const Tmux next(home, "finch-arcade --finch sim");
    next.click("Continue");
    next.see("Sum 46");
    next.press("Escape");
    next.click("Puzzle");
    next.press("4 Enter l Enter");
    next.see("Moves left 8");
    CHECK_THAT(home.run("grep -hA9 Corner " + data_folder + "unfinished/*").out,
               has("played: a1 b1\n"));
}

TEST_CASE("two copies at once each keep their own game, and leave no spare saves", "[terminal]") {
    const Sandbox home;
    const Tmux one(home, "finch-arcade puzzle --finch sim --seed 1");
    const Tmux other(home, "finch-arcade puzzle --finch sim --seed 2");
    for (const Tmux* terminal : {&one, &other}) terminal->see("Moves left 9");
    for (const Tmux* terminal : {&one, &other}) terminal->press("Enter l Enter");
    for (int left = 7; left > 4; --left) {
        for (const Tmux* terminal : {&one, &other}) {
            terminal->press("l Enter");
            terminal->see("Moves left " + std::to_string(left));
        }
    }
    const Tmux third(home, "finch-arcade --finch sim");
    CHECK_THAT(third.see("Scores"), !has("Continue"));
    CHECK(home.run("ls " + data_folder + "unfinished | wc -l").out == "2\n");
    CHECK(home.run("cat " + data_folder + "unfinished/* | grep -c 'a1 b1 c1 d1 e1$'").out == "2\n");
}

TEST_CASE("a first pick alone is not kept", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade puzzle --finch sim");
    terminal.see("Moves left");
    terminal.press("Enter q");
    terminal.see("status=0");
    CHECK_FALSE(exists(home.path() / data_folder));
}

TEST_CASE("a restart does not throw away the autosave", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade puzzle --finch sim" + corner_case);
    terminal.see("Sum 49");
    terminal.press("Enter l Enter R Escape");
    terminal.click("Continue");
    CHECK_THAT(terminal.see("Moves left"), has("Sum 46"));
}

TEST_CASE("with --no-history nothing is written, so leaving a game asks first", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade puzzle --finch sim --no-history");
    terminal.see("Moves left");
    terminal.press("Enter l Enter q");
    terminal.see("will be lost");
    terminal.press("y");
    terminal.see("status=0");
    CHECK_FALSE(exists(home.path() / data_folder));
}

TEST_CASE("a game whose only save is deleted is at risk again", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade puzzle --finch sim --no-history");
    terminal.see("Moves left");
    terminal.press("Enter l Enter s x Enter o d y q q");
    CHECK_THAT(terminal.see("Leave now?"), has("will be lost"));
}

TEST_CASE("quit stops the game, even as the answer to a question about a save", "[terminal]") {
    const Sandbox home;
    home.write("mine", "kept");
    const Tmux terminal(home, "finch-arcade puzzle --headless" + corner_case);
    terminal.see("first pick?");
    terminal.send("save mine\rquit\r");
    CHECK_THAT(terminal.see("status=0"), has("Not saved."));
    CHECK(home.read("mine") == "kept");
}

TEST_CASE("an unwritable home gives a game that still plays, and says what was not saved",
          "[terminal]") {
    const Sandbox home;
    home.write(".local", "a file where a folder should be");
    const Tmux terminal(home, "finch-arcade puzzle --headless 2>errors" + corner_case);
    terminal.see("first pick?");
    terminal.send("b1\rb2\rd2\rc2\rc1\rquit\r");
    CHECK_THAT(terminal.see("status=1"), has("Exact!"));
    CHECK_THAT(home.read("errors"), has("not being kept"));
    CHECK_THAT(home.read("errors"), has("is not saved yet"));
    CHECK_THAT(home.read("errors"), has("1 game could not be saved"));
    CHECK(std::ranges::count(home.read("errors"), '\n') == 3);
}

TEST_CASE("a result that is not saved is reported on the screen, and again on leaving",
          "[terminal]") {
    const Sandbox home;
    home.write(".local", "a file where a folder should be");
    const Tmux terminal(home, "finch-arcade guess --rules classic --secrets 7");
    terminal.see("Guess");
    terminal.send("7\r");
    terminal.see("This result (1 try) is not saved yet");
    terminal.press("q");
    terminal.see("Overall results");
    terminal.press("q");
    CHECK_THAT(terminal.see("status=1"), has("1 game could not be saved"));
}

}  // namespace arcade::test
