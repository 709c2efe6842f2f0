#include <thread>

#include <fcntl.h>
#include <sys/file.h>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"
#include "tui/arcade/games.hpp"
#include "tui/games/puzzle/store/autosave.hpp"
#include "tui/games/puzzle/store/saves.hpp"

namespace arcade {
namespace {

using Bests = std::vector<std::pair<std::string, long long>>;
const Record one_try{"guess", "1 to 50", {{"tries", 1}}, "", 1};

Scores scores_in(const Path& history) {
    return load_scores(history, scorings(list_games()));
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

TEST_CASE("writers at the same time lose nothing") {
    const test::Sandbox home;
    const auto write_many = [&] {
        for (int game = 0; game < 100; ++game) append_history(home.path() / "history", one_try);
    };
    std::thread other(write_many);
    write_many();
    other.join();
    CHECK(scores_in(home.path() / "history").games[0].played == 200);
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
        copies.emplace_back([&home, target] {
            const puzzle::Puzzle board{
                {{1, 2}, {3, 4}}, target, std::vector(3, puzzle::Operation::add)};
            puzzle::Autosave(home.path() / "games", {board}).write({board, {{0, 0}, {0, 1}}});
        });
    }
    for (std::thread& copy : copies) copy.join();
    CHECK(home.run("cat games/* finch-arcade/saves/* | grep target | sort -u | wc -l").out ==
          "8\n");
}

TEST_CASE("a draft that a killed program left is cleared, but not one being written") {
    const test::Sandbox home;
    const std::string live = ".finch-arcade-" + std::to_string(getppid()) + ".tmp";
    home.write(".finch-arcade-999999999.tmp", "half");
    home.write(live, "half");
    write_file(home.path() / "save", "whole");
    CHECK(home.run("ls -A | grep tmp").out == live + '\n');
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
