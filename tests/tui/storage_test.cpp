#include <fcntl.h>
#include <sys/file.h>

#include "robot/clock.hpp"
#include "robot/file_descriptor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"
#include "tui/arcade/games.hpp"
#include "tui/games/puzzle/store/saves.hpp"
#include "tui/storage/history.hpp"
#include "tui/storage/past.hpp"
#include "tui/storage/players.hpp"

namespace arcade {
namespace {

using Bests = std::vector<std::pair<std::string, long long>>;
const Record one_try{"guess", "1 to 50", {{"tries", 1}}, "", 1};

Past past_in(const Path& history) {
    return read_past({history}, scorings(list_games()));
}

Scores scores_in(const Path& history) {
    return past_in(history).scores;
}

}  // namespace

TEST_CASE("a history of format 1 opens whole") {
    const Scores scores = scores_in(TEST_DATA "/formats/history-1.jsonl");
    CHECK(past_in(TEST_DATA "/formats/history-1.jsonl").unreadable_lines == 0);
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
        REQUIRE(past_in(path).unreadable_lines == 1);
    }
}

TEST_CASE("a history is read once, and after that only what is new") {
    const test::Sandbox home;
    const Path path = home.path() / "history";
    HistoryReader reader({path});
    int taken = 0;
    for (int written = 1; written <= 3; ++written) {
        append_history(path, one_try);
        CHECK_FALSE(reader.is_outdated());
        reader.read_new([&](const Record&) { ++taken; });
        CHECK(taken == written);
    }
    clear_history(path);
    for (int written = 1; written <= 9; ++written) append_history(path, {.game = "duel"});
    CHECK(reader.is_outdated());
}

TEST_CASE("a writer waits for another that has the history locked") {
    /// The other writer finishes while this one sleeps.
    struct OtherWriter : VirtualClock {
        explicit OtherWriter(const Path& path) : file(open_or_create(path, O_RDWR)) {}
        void sleep_until(Time time) override {
            write_all(file.get(), "theirs\n");
            flock(file.get(), LOCK_UN);
            VirtualClock::sleep_until(time);
        }
        FileDescriptor file;
    };
    const test::Sandbox home;
    OtherWriter other(home.path() / "history");
    REQUIRE(flock(other.file.get(), LOCK_SH) == 0);  // Only an exclusive lock waits for this one.
    append_lines(home.path() / "history", "ours\n", other);
    CHECK(home.read("history") == "theirs\nours\n");
}

TEST_CASE("a history that something else has locked is still written to") {
    const test::Sandbox home;
    const FileDescriptor holder(open_or_create(home.path() / "history", O_RDWR));
    REQUIRE(flock(holder.get(), LOCK_EX) == 0);
    append_history(home.path() / "history", one_try);
    CHECK(scores_in(home.path() / "history").games[0].played == 1);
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

TEST_CASE("each way to type one name is one player") {
    CHECK(player_key("Zo\u00eb") == player_key("ZOE\u0308"));
    CHECK(player_key("Νίκος") == player_key("ΝΊΚΟΣ"));
    CHECK(player_key("Mary\u00a0 Ann") == player_key("mary ann"));
    CHECK(player_key("Zoë") != player_key("Zoe"));
    for (const char* unseen : {"\u200b", "\u00a0", "\u3164", "\u2800"})
        CHECK_THROWS(read_player_name(unseen));
}

TEST_CASE("names are sorted as in a register") {
    const std::vector<std::string> names{"Álvaro", "bea", "Łukasz", "Øystein", "Zoë"};
    CHECK(std::ranges::is_sorted(names, comes_before));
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
