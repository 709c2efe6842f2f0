#include <thread>

#include <fcntl.h>
#include <sys/file.h>

#include "robot/clock.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"
#include "tui/arcade/games.hpp"
#include "tui/games/puzzle/store/autosave.hpp"
#include "tui/games/puzzle/store/saves.hpp"
#include "tui/storage/players.hpp"

namespace arcade {
namespace {

using Bests = std::vector<std::pair<std::string, long long>>;
const Record one_try{"guess", "1 to 50", {{"tries", 1}}, "", 1};

Scores scores_in(const Path& history) {
    return load_scores(history, scorings(list_games()));
}

/// Autosaves one move of a new game. Returns the name that an earlier game was given in the saves.
std::optional<std::string> autosave_game(const Path& folder, int target) {
    const puzzle::Puzzle board{{{1, 2}, {3, 4}}, target, std::vector(3, puzzle::Operation::add)};
    return puzzle::Autosave(folder, {board}).write({board, {{0, 0}, {0, 1}}});
}

}  // namespace

TEST_CASE("a history of format 1 opens whole") {
    const Scores scores = scores_in(TEST_DATA "/formats/history-1.jsonl");
    CHECK(scores.unreadable == 0);
    CHECK(scores.games[0].totals == Counts{{"tries", 13}});
    CHECK(scores.games[0].bests() == Bests{{"1 to 100", 5}});
    CHECK(scores.games[1].totals == Counts{{"wins", 8}, {"losses", 4}, {"ties", 2}});
    CHECK(scores.games[1].bests() == Bests{{"rps, learning", 5}});
    CHECK(scores.games[2].totals == Counts{{"exact", 1}, {"under", 1}, {"over", 0}});
    CHECK(scores.games[2].bests() == Bests{{"6x6, 9 moves", 3}});
}

TEST_CASE("a torn last line loses only itself, wherever it is torn") {
    const test::Sandbox home;
    const Path path = home.path() / "history";
    append_history(path, one_try);
    const std::string line = home.read("history");
    for (std::size_t kept = 1; kept + 1 < line.size(); ++kept) {
        home.write("history", line + line.substr(0, kept));
        append_history(path, one_try);
        const Scores scores = scores_in(path);
        REQUIRE(scores.games[0].played == 2);
        REQUIRE(scores.unreadable == 1);
    }
}

TEST_CASE("a record with an id is kept once") {
    const test::Sandbox home;
    for (const char* id : {"12", "112", "12", "1"}) {
        append_history(home.path() / "history", {.game = "puzzle", .id = id});
    }
    CHECK(scores_in(home.path() / "history").games[2].played == 3);
}

TEST_CASE("a writer waits for another that has the history locked, and then sees its record") {
    /// The other writer finishes while this one sleeps.
    struct OtherWriter : VirtualClock {
        explicit OtherWriter(const Path& path) : file(open_or_create(path, O_RDWR)) {}
        void sleep_until(Time time) override {
            write_all(file.get(), R"({"v":1,"game":"puzzle","id":"12"})"
                                  "\n");
            flock(file.get(), LOCK_UN);
            VirtualClock::sleep_until(time);
        }
        FileDescriptor file;
    };
    const test::Sandbox home;
    OtherWriter other(home.path() / "history");
    REQUIRE(flock(other.file.get(), LOCK_SH) == 0);  // Only an exclusive lock waits for this one.
    append_history(home.path() / "history", {.game = "puzzle", .id = "12"}, other);
    CHECK(home.read("history") == R"({"v":1,"game":"puzzle","id":"12"})"
                                  "\n");
}

TEST_CASE("a history that something else has locked is still written to") {
    const test::Sandbox home;
    const FileDescriptor holder(open_or_create(home.path() / "history", O_RDWR));
    REQUIRE(flock(holder.get(), LOCK_EX) == 0);
    append_history(home.path() / "history", one_try);
    CHECK(scores_in(home.path() / "history").games[0].played == 1);
}

TEST_CASE("games that save at the same instant all keep an autosave") {
    const test::Sandbox home;
    setenv("XDG_DATA_HOME", home.path().c_str(), 1);
    std::vector<std::thread> copies;
    copies.reserve(8);
    for (int target = 0; target < 8; ++target) {
        copies.emplace_back(autosave_game, home.path() / "games", target);
    }
    for (std::thread& copy : copies) copy.join();
    CHECK(home.run("cat games/* finch-arcade/saves/* | grep target | sort -u | wc -l").out ==
          "8\n");
}

TEST_CASE("a draft is cleared when it is old, whatever number is in its name") {
    const test::Sandbox home;
    const auto draft = [](int number) {
        return ".finch-arcade-" + std::to_string(number) + ".tmp";
    };
    // Another machine's process may have our id, or one that is not in use here.
    for (const int number : {getpid(), 999'999'999, getppid()}) home.write(draft(number), "half");
    home.run("touch -d 2020-01-01 notes.tmp " + draft(getppid()));
    write_file(home.path() / "save", "whole");
    CHECK(home.read(draft(getpid())) == "half");
    CHECK(home.read(draft(999'999'999)) == "half");
    CHECK_FALSE(exists(home.path() / draft(getppid())));
    CHECK(exists(home.path() / "notes.tmp"));
}

TEST_CASE("autosave goes on when the saves are on another file system") {
    const test::Sandbox home;
    const test::Sandbox share("/dev/shm");
    setenv("XDG_DATA_HOME", home.path().c_str(), 1);
    make_folder(folder(Home::data));
    create_directory_symlink(share.path(), puzzle::saves_folder());
    autosave_game(folder(Home::data), 1);
    CHECK(autosave_game(folder(Home::data), 2) == "Unfinished 1");
    CHECK(share.run("ls").out == "Unfinished 1.puzzle\n");
    CHECK(puzzle::load_puzzle(share.path() / "Unfinished 1.puzzle").save.puzzle.target == 1);
    CHECK(puzzle::find_unfinished(folder(Home::data))->puzzle.target == 2);
}

TEST_CASE("autosave goes on in the next file when the earlier game cannot be moved") {
    const test::Sandbox home;
    setenv("XDG_DATA_HOME", home.path().c_str(), 1);
    home.run(GENERATE("mkdir -p finch-arcade/autosave.puzzle",
                      "mkdir finch-arcade; cd finch-arcade; ln -s not-mounted saves; "
                      "cp $DATA/boards/half-played.puzzle autosave.puzzle"));
    const std::string earlier = home.read("finch-arcade/autosave.puzzle");
    CHECK_FALSE(autosave_game(folder(Home::data), 2));
    CHECK_THAT(home.read("finch-arcade/autosave-2.puzzle"), has("target: 2"));
    CHECK(home.read("finch-arcade/autosave.puzzle") == earlier);
    CHECK(home.run("ls finch-arcade/saves/").out.empty());
}

TEST_CASE("a player's folder is named for the small letters of the name, in any script") {
    CHECK(player_folder("ZOË ДА") == player_folder("zoë да"));
    CHECK(player_folder("ZOË ДА") != player_folder("zoe да"));
}

TEST_CASE("new folders are private, and what is made belongs to the home's owner") {
    const test::Sandbox home;
    const uid_t owner = geteuid() == 0 ? 12345 : geteuid();
    REQUIRE(chown(home.path().c_str(), owner, -1) == 0);
    append_history(home.path() / "a/b/history", one_try);
    write_file(home.path() / "a/b/save", "whole");
    CHECK(home.run("stat -c %a a a/b").out == "700\n700\n");
    CHECK(home.run("find a -printf '%U\\n' | uniq").out == std::to_string(owner) + '\n');
}

TEST_CASE("a save's name cannot lead out of the saves folder") {
    for (const char* name : {"../x", "/tmp/x", "..", " "}) CHECK_THROWS(puzzle::save_path(name));
    CHECK(puzzle::save_path(" Café ") == puzzle::saves_folder() / "Café.puzzle");
}

TEST_CASE("writing through a link keeps the link") {
    const test::Sandbox home;
    home.write("real", "old");
    create_symlink(home.path() / "real", home.path() / "link");
    write_file(home.path() / "link", "new");
    CHECK(home.read("real") == "new");
}

}  // namespace arcade
