// strace makes each of a command's file calls fail in turn, as a network home or a full disk can.
#include <csignal>
#include <map>

#include "logic/base/random.hpp"
#include "logic/base/text.hpp"
#include "tests/end_to_end/common.hpp"

namespace arcade::test {
namespace {

// The leak checker cannot work in a process that is being traced.
const std::string strace = "ASAN_OPTIONS=detect_leaks=0 strace -o trace ";
const std::string start_again = "rm -rf .local/share; cp -a before .local/share; ";

/// Traces `command`, and returns one command line for each system call that it makes on the data
/// folder. Each command line restores the folder, and runs `command` with that one call failing.
std::vector<std::string> with_each_call_failing(const Sandbox& home, const std::string& command,
                                                int seed) {
    home.run("cp -a .local/share before; " + strace + "-y -e trace=%file,%desc " + command);
    Random random(seed);
    std::vector<std::string> commands;
    std::map<std::string, int> call_counts;
    const std::string trace = home.read("trace");
    for (const std::string_view line : split(trace, "\n")) {
        const std::string call(line.substr(0, line.find('(')));
        const int number = ++call_counts[call];
        if (line.find("share/finch-arcade") == std::string_view::npos) continue;
        commands.push_back(
            join({start_again, strace, "-f --seccomp-bpf -e trace=", call, " -e inject=", call,
                  ":error=", random.pick(std::array{"EIO", "ESTALE", "ENOSPC"}),
                  ":when=", std::to_string(number), " ", command},
                 ""));
    }
    REQUIRE(commands.size() > 20);
    return commands;
}

/// A command that prints each recorded attempt's player, game, try and outcome, sorted.
const std::string rows =
    R"(finch-arcade stats --players --csv | sed -E '1d; s/"[^"]*"//' | cut -d, -f1,3,5,6 | sort)";

}  // namespace

TEST_CASE("whichever file call of a rename fails, running it again loses and doubles nothing",
          "[pipes][slow]") {
    const std::string who = GENERATE("", "Robni");
    const Sandbox home;
    home.run("finch-arcade duel --history --player Robin", "r\n");
    home.run("finch-arcade duel --history --player '" + who + "'", "r\n");
    home.run("finch-arcade puzzle --history --level 9 --player '" + who + "'", "a1 a2\n");
    const std::string rename =
        "finch-arcade stats --rename Robin --player '" + who + "' >/dev/null 2>&1";
    // It is run again only if it says that it failed.
    const std::string and_then =
        " || " + rename + "; " + rows + "; find .local -name '*.puzzle' | wc -l";
    for (const std::string& failing : with_each_call_failing(home, rename, 1)) {
        INFO(failing);
        CHECK(home.run(failing + and_then).out ==
              "Robin,duel,1,finished\nRobin,duel,1,finished\nRobin,puzzle,1,left\n1\n");
    }
}

TEST_CASE("whichever file call of a game's ending fails, it is kept, and counts once",
          "[pipes][slow]") {
    const Sandbox home;
    home.run("finch-arcade puzzle --history --player Ann" + corner_case,
             "b1 b2 d2 c2\nsave mine\n");
    const std::string finish =
        "finch-arcade puzzle --history --player Ann mine <<<c1 >/dev/null 2>&1";
    const std::string and_then =
        "; finch-arcade stats --player Ann | grep ^Puzzle; " + rows + " | grep -c exact";
    for (const std::string& failing : with_each_call_failing(home, finish, 2)) {
        INFO(failing);
        CHECK(home.run(failing + and_then).out ==
              "Puzzle  1 puzzle: 1 exact, 0 under, 0 over\n1\n");
    }
}

TEST_CASE("if the disk stays full at the last move, the game can be finished later", "[pipes]") {
    const Sandbox home;
    home.run("finch-arcade puzzle --history" + corner_case, "b1 b2 d2 c2\n");
    const std::string finish =
        "finch-arcade puzzle --history --json " + data_folder + "unfinished/*.puzzle";
    // ThreadSanitizer would die writing a file of its own, if it had a folder for that.
    const std::string said =
        home.run("(ulimit -f 0; TMPDIR=none " + finish + ") 2>&1 | cat", "c1\n").out;
    CHECK_THAT(said, has("is not saved yet"));
    const Json result = events(home.run(finish, "c1\n").out, "result").at(0);
    CHECK(Json{result["try"], result["helped"]} == Json{1, false});
    CHECK(home.run(rows).out == ",puzzle,1,exact\n");
}

TEST_CASE("each result that cannot be saved is reported, and is tried again on leaving",
          "[pipes]") {
    const Sandbox home;
    home.write(".local", "a file where a folder should be");
    Process game(home,
                 "exec finch-arcade guess --rules classic --history --secrets 7,8,9 2>errors");
    game.type("7\ny\n1\n8\n");
    REQUIRE(eventually([&] { return home.read("errors").find("(2 tries)") != std::string::npos; }));
    CHECK_THAT(home.read("errors"), has("This result (1 try) is not saved yet"));

    SECTION("the exit status is 1 if they still cannot be saved") {
        CHECK(game.finish().status == 1);
        CHECK_THAT(home.read("errors"), has("2 games could not be saved"));
    }
    SECTION("the loss is reported after a signal too") {
        kill(game.pid(), SIGTERM);
        game.wait();
        CHECK(game.killed_by() == SIGTERM);
        CHECK_THAT(home.read("errors"), has("2 games could not be saved"));
    }
    SECTION("nothing is lost if there is room by then") {
        home.run("rm .local");
        CHECK(game.finish().status == 0);
        CHECK_THAT(home.read("errors"), !has("could not be saved"));
        CHECK(home.run(rows).out == ",guess,1,finished\n,guess,1,finished\n");
    }
}

}  // namespace arcade::test
